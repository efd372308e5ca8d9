"""Games, wins, scores by Path and time to move, over finished games."""

from dataclasses import dataclass, field

from bot.store.results import Played
from engine import Game, Unreadable
from engine.events import GameEnded
from engine.model.luck import NoLuck
from engine.snapshot import decode_events


@dataclass
class Tally:
    """The scores and the number of wins of one person or one Path."""

    scores: list[int] = field(default_factory=list)
    wins: int = 0

    def add(self, score: int, won: bool) -> None:
        self.scores.append(score)
        if won:
            self.wins += 1


@dataclass
class Stats:
    """What `/stats` tells of a server or a person."""

    running: int
    finished: int
    ended_early: int
    by_path: dict[str, Tally]
    by_user: dict[int, Tally]
    names: dict[int, str]
    # By user: the seconds that each of their turns was waited for.
    waits: dict[int, list[int]]
    # By user: how many turns a caretaker took for them.
    caretaken: dict[int, int]


def tally(played: Played, user_id: int | None) -> Stats:
    """Counts the results of all people, or of one. A game counts for whoever finished it."""
    counts = played.by_status
    waits = {user: seconds for user, seconds in played.waits.items() if user_id in (None, user)}
    caretaken = {user: n for user, n in played.caretaken.items() if user_id in (None, user)}
    statuses = counts["playing"], counts["finished"], counts["ended"]
    stats = Stats(*statuses, {}, {}, {}, waits, caretaken)
    for game in played.finished:
        try:
            result = next(e for e in decode_events(game.events) if isinstance(e, GameEnded))
            players = Game.load(game.snapshot, NoLuck()).position.players
        except Unreadable:
            continue
        for number, (seat, player) in enumerate(zip(game.seats, players, strict=True)):
            if seat.user_id is not None and user_id in (None, seat.user_id):
                outcome = result.totals[number], number in result.winners
                stats.by_path.setdefault(player.path, Tally()).add(*outcome)
                stats.by_user.setdefault(seat.user_id, Tally()).add(*outcome)
                stats.names[seat.user_id] = seat.name
    return stats
