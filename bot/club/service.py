"""All that the servers keep, in one place for the screens and for delivery."""

from collections.abc import Callable

from bot.club.leagues import Leagues
from bot.club.matching import Matchmaker
from bot.club.opening import Opener
from bot.store.club.bulletins import Bulletins
from bot.store.club.directory import Directory
from bot.store.club.ladder import Ladder
from bot.store.club.servers import Servers
from bot.store.club.wishes import Wishes
from bot.store.database import Database
from bot.tables.service import Tables


class Club:
    """The servers' settings, ladders, wishes and leagues. A running bot has one."""

    def __init__(self, database: Database, tables: Tables, on_work: Callable[[], None]) -> None:
        """`on_work` is called whenever there may be a game to open or a bulletin to send."""
        self.on_work = on_work
        self.servers = Servers(database)
        self.directory = Directory(database)
        self.ladder = Ladder(database)
        self.wishes = Wishes(database)
        self.bulletins = Bulletins(database)
        opener = Opener(tables, self.directory)
        self.matchmaker = Matchmaker(self.wishes, self.servers, opener)
        self.leagues = Leagues(database, self.servers, opener, on_work)
