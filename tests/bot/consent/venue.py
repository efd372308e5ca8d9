"""One game behind the real commands and buttons, with no Discord and a clock of its own."""

from dataclasses import asdict, dataclass, field
from itertools import count

from bot.chat.session.downtime import DOUBT_SECONDS, Downtime
from bot.screens.kit.commands import COMMANDS
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Menu, News, Question, Screen
from bot.screens.kit.verbs import VERBS
from bot.screens.routes import answer_form, answer_press
from bot.screens.table.notices import notice_screen, vote_screen
from bot.screens.table.stakes import stake_screen
from bot.services import Services
from bot.tables.model.posts import NoticePost, StakePost, VotePost, decode_post
from bot.tables.model.refusals import Refused
from bot.tables.model.table import Person, Place
from bot.tables.play import votes
from bot.tables.play.thinking import Thinker


@dataclass
class Building:
    """A server in which the bot may do anything. It is a `bot.club.premises.Premises`."""

    guild_id: int
    threads = count(10**6)

    def lacks(self, channel_id, use):
        return []

    def can_ping(self, role_id):
        return True

    def is_more_private(self, channel_id, parent_id, than):
        return False

    def threads_named(self, home_id, name):
        return []

    def lacks_tags(self, home_id):
        return False

    async def add_tags(self, home_id):
        return False

    async def open_thread(self, home_id, name, tag):
        return Place(self.guild_id, next(self.threads), f"#{name}", parent_id=home_id)

    async def member(self, user_id):
        return Person(user_id, "someone", "someone")


@dataclass
class Room:
    """A channel as one person is in it. It is a `bot.screens.kit.request.Channel`."""

    place: Place
    is_managed_by_asker: bool = False
    # Whether the game's own channel is closed to the bot just now.
    game_is_shut_out: bool = False
    obstacle = None
    asker_may_post = True

    @property
    def asker_manages_server(self):
        return self.is_managed_by_asker

    @property
    def premises(self):
        return Building(self.place.guild_id)

    def asker_has_role(self, role_id):
        return False

    def asker_sees(self, channel_id, parent_id=None):
        return True

    @property
    def kind(self):
        return "thread" if self.place.guild_id else "dm"

    def allows_bot(self, permission):
        return True

    async def see_posted(self, channel_id, opening):
        return await opening, None

    async def post(self, screen):
        return None

    async def is_lost(self, table):
        return self.game_is_shut_out


def dm_with(person):
    return Room(Place(0, person.id, "DM"))


@dataclass
class Message:
    """What the channel or one person was sent."""

    screen: Screen
    # Whose DM it is, if it is one.
    reader: int | None = None
    is_warning: bool = False


def presses_on(screen):
    """Every press that the screen offers, and for a menu each of its values."""
    found = [Pressed(**asdict(button.press)) for button in screen.buttons()]
    for part in (*screen.controls, *screen.body):
        if isinstance(part, Menu):
            found += [Pressed(**asdict(part.press), values=(o.value,)) for o in part.options]
        elif isinstance(part, Question):
            found += [Pressed(**asdict(part.answer), values=(c.key,)) for c in part.prompt.choices]
    return found


def text_of(screen):
    parts = [part.within(4000) if isinstance(part, News) else str(part) for part in screen.body]
    return "\n".join([*parts, str(screen.controls), str(screen.download)])


@dataclass
class Venue:
    path: object
    now: int = 1_800_000_000
    game: int = 0
    _slept: int = 0
    messages: list[Message] = field(default_factory=list)

    async def open(self):
        self.services = await Services.open(self.path, lambda: self.now, lambda game: None)
        self.tables = self.services.tables
        self.tables.thinker = Thinker()
        uptime = self.services.uptime
        self._downtime = Downtime(
            uptime, lambda: self.now, await uptime.seen_at(), lambda: self.now - self._slept
        )
        await self._downtime.connected()

    async def is_down_for(self, seconds):
        await self.services.close()
        self.now += seconds
        await self.open()

    async def sleeps_for(self, seconds):
        """The host sleeps, and on waking the timer comes before anything else."""
        self.now += seconds
        self._slept += seconds
        await self._downtime.tick()
        await self.tables.remind()

    async def lets_pass(self, seconds):
        """Lets time pass, and then the timer do what is due."""
        for step in (seconds - DOUBT_SECONDS, DOUBT_SECONDS):
            self.now += step
            await self._downtime.tick()
        await self.tables.remind()

    async def table(self):
        return await self.tables.get(self.game)

    async def request(self, person, room, arguments=None):
        preferences = await self.services.personal.preferences(person.id)
        return Request(self.services, person, preferences, room, arguments or {})

    async def types(self, person, room, command, **arguments):
        request = await self.request(person, room, arguments)
        return await self._reply(COMMANDS[command].answer(request, **arguments))

    async def presses(self, person, room, pressed):
        verb = VERBS[pressed.verb]
        answer = answer_form if verb.handle_form else answer_press
        return await self._reply(answer(await self.request(person, room), pressed))

    @staticmethod
    async def _reply(answering):
        try:
            return await answering
        except Declined as declined:
            return declined.screen
        except Refused as refused:
            return Screen(refused.why.name)

    async def deliver(self, table):
        """Turns the outbox's questions and warnings into messages, and returns the new ones."""
        database, new = self.services.database, []
        for row in await database.run("DELETE FROM outbox RETURNING game_id, post"):
            post = decode_post(row["post"])
            if row["game_id"] != self.game or not table.is_open:
                continue
            if isinstance(post, NoticePost):
                new.append(Message(notice_screen(table, post)))
            elif isinstance(post, VotePost) and (vote := votes.still_open(table, post.number)):
                new.append(Message(await vote_screen(self.tables.archive, table, vote)))
            elif isinstance(post, StakePost) and (screen := stake_screen(table, post, by_dm=True)):
                new.append(Message(screen, post.user_id, post.stake == "warning"))
        self.messages += new
        return new
