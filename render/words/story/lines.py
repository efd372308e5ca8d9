"""Events as lines: one for each thing that a player did, or that befell the table."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from msgspec.structs import replace

from engine import events as ev
from engine.forecasts.ledger import is_last_era
from engine.model.box import Box
from engine.model.goods import total
from engine.model.position import Position
from engine.model.terms import ERAS
from render.catalogue import _
from render.words.components import tile_text
from render.words.hooks import WORDS, Rank, first_text, in_box
from render.words.names import name
from render.words.story import table
from render.words.story.deeds import deed_text, loss_text
from render.words.story.ranks import rank_of

ACTIONS = (ev.Placed, ev.SentOut, ev.FreeActionUsed)
# Each of these opens a line; a player's other events carry on the one before.
_OPENS_A_LINE = (
    ev.Placed,
    ev.FreeActionUsed,
    ev.Passed,
    ev.PoweredUp,
    ev.Warped,
    ev.ParadoxRolled,
    ev.LeaderChosen,
)


@dataclass(frozen=True)
class Setting:
    """What the story needs to know that is not in the events."""

    # It says what the tiles do and which modules are in play. Without it, tiles are only named.
    box: Box | None = None
    # The very event by which an Era became the last.
    last_era_cause: ev.Event | None = None

    @classmethod
    def of(cls, position: Position, events: Sequence[ev.Event]) -> Self:
        """The setting of any of these events, the last of which led to the position."""
        return cls(position.box, _last_era_cause(position, events))


def _last_era_cause(position: Position, events: Sequence[ev.Event]) -> ev.Event | None:
    if not is_last_era(position):
        return None
    is_early, capital = position.state.era < ERAS, dict(position.state.capital_tiles)
    for event in reversed(events):
        if isinstance(event, ev.PhaseBegan) and event.phase == "preparation":
            return event
        # Once every Capital space is taken nobody goes there, so the latest took the last.
        takes_tile = isinstance(event, ev.Placed | ev.SentOut) and event.space in capital
        if is_early and (takes_tile or any(words.ends_game(event) for words in WORDS)):
            return event
    return None


@dataclass(frozen=True)
class Deed:
    """One event in words."""

    event: ev.Event
    text: str
    rank: Rank
    # What the tile that it names does.
    effect: str = ""

    @property
    def explained(self) -> str:
        return f"{self.text} — {self.effect}" if self.effect else self.text


@dataclass
class Line:
    """What one player did in one go, or one thing that befell the table."""

    deeds: list[Deed]
    seat: int | None = None
    who: str = ""
    # An occasion's name, which stands before the rest.
    title: str = ""
    # How many Eras' Action rounds have ended before it, in the events that are being told.
    era: int = field(default=0, kw_only=True)

    @property
    def rank(self) -> Rank:
        return max(deed.rank for deed in self.deeds)

    @property
    def is_action(self) -> bool:
        return any(isinstance(deed.event, ACTIONS) for deed in self.deeds)

    def opens_with(self, kind: type[ev.Event]) -> bool:
        return isinstance(self.deeds[0].event, kind)

    def text(self, at_least: Rank = Rank.ROUTINE, *, explained: bool = True) -> str:
        """The deeds of at least this rank, without the title. Empty if there are none."""
        deeds = [deed for deed in self.deeds if deed.rank >= at_least]
        told = " · ".join(deed.explained if explained else deed.text for deed in deeds)
        if self.seat is None or not told:
            return told
        # Translators: {deed} is such as "passes". More deeds may follow, after dots.
        return _("{player} {deed}").format(player=self.who, deed=told)


def tell(
    events: Iterable[ev.Event], players: Sequence[str], setting: Setting | None = None
) -> list[str]:
    """The public events as lines of narration, in full.

    `players` are written as given, so escape them first.
    """
    texts = (
        f"{line.title} {line.text()}" if line.title else line.text()
        for line in narrate(events, players, setting or Setting())
    )
    return [part for text in texts for part in text.split("\n")]


def narrate(
    events: Iterable[ev.Event],
    players: Sequence[str],
    setting: Setting,
    movers: Mapping[int, str] | None = None,
) -> list[Line]:
    """The public events as lines. `movers` says, by an event's index, who did it for its player."""
    lines: list[Line] = []
    # The line that the same player's next deed carries on.
    going: Line | None = None
    cause: ev.Event | None = None
    earlier: list[ev.Event] = []
    era, told = 0, _worth_telling(events)
    for place, (index, event) in enumerate(told):
        following = told[place + 1][1] if place + 1 < len(told) else None
        match event:
            case ev.BuildingRevealed(building=tile) if going and isinstance(cause, ev.Built):
                # Translators: Follows "builds Factory 201"; {tile} lay under it. In lower case.
                text = _("reveals {tile}").format(tile=name(tile))
                going.deeds.append(Deed(event, text, Rank.ORDINARY, _effect(tile, setting)))
            case ev.Gained() if isinstance(cause, ev.Warped):
                continue
            case ev.TurnEnded():
                going = None
            case ev.SeatEvent(seat=seat):
                if going is None or going.seat != seat or _opens_a_line(event, cause):
                    going = Line([], seat, (movers or {}).get(index, players[seat]), era=era)
                    lines.append(going)
                text, effect = _retold(event, earlier, setting.box), ""
                if not text:
                    text = loss_text(event, cause) or deed_text(event)
                    effect = _effect(_tile_to_explain(event, following), setting)
                going.deeds.append(Deed(event, text, rank_of(event), effect))
            case _:
                if isinstance(event, ev.PhaseBegan) and event.phase == "clean_up":
                    era += 1
                lines += _table_lines(event, following, players, setting, era)
                going = None
        if event is setting.last_era_cause:
            deed = Deed(event, table.last_era_text(event), Rank.OCCASION)
            lines.append(Line([deed], title=_("⌛ The last Era!"), era=era))
        cause = event
        earlier.append(event)
    return lines


def _retold(event: ev.SeatEvent, earlier: Sequence[ev.Event], box: Box | None) -> str:
    """A module's own words for a deed, if it has any. They need no tile's text after them."""
    return first_text(words.retell(event, earlier, box) for words in in_box(box)) if box else ""


def _opens_a_line(event: ev.Event, cause: ev.Event | None) -> bool:
    if any(words.carries_on(event, cause) for words in WORDS):
        return False
    return isinstance(event, _OPENS_A_LINE) or any(w.opens_a_line(event) for w in WORDS)


def _worth_telling(events: Iterable[ev.Event]) -> list[tuple[int, ev.Event]]:
    """Public events with their indices. One player's payments or gains in a row are added up."""
    kept: list[tuple[int, ev.Event]] = []
    for index, event in enumerate(events):
        if event.private_to is not None or isinstance(event, ev.Chance):
            continue
        last = kept[-1][1] if kept else None
        if (
            isinstance(event, ev.Paid | ev.Gained)
            and isinstance(last, ev.Paid | ev.Gained)
            and (type(last), last.seat) == (type(event), event.seat)
        ):
            kept[-1] = kept[-1][0], replace(last, goods=total([last.goods, event.goods]))
        else:
            kept.append((index, event))
    return kept


def _tile_to_explain(event: ev.SeatEvent, following: ev.Event | None) -> str:
    """The id in a deed that may be a tile's, unless the deeds after it show what the tile does."""
    match event:
        case ev.Built(tile=tile) | ev.BuildingGivenUp(building=tile):
            return tile
        case ev.Placed(space=tile) | ev.FreeActionUsed(space=tile) | ev.Copied(action=tile):
            has_result = isinstance(following, ev.SeatEvent) and not ev.ends_turn(following)
            return "" if has_result else tile
        case _:
            return ""


def _effect(tile: str, setting: Setting) -> str:
    """What a building or Superproject does. Empty for any other id."""
    known = setting.box.tiles.get(tile) if setting.box else None
    return tile_text(known) if known else ""


def _table_lines(
    event: ev.Event, following: ev.Event | None, players: Sequence[str], setting: Setting, era: int
) -> list[Line]:
    """The lines for an event that is no player's deed."""

    def line(text: str, rank: Rank, title: str = "", effect: str = "") -> Line:
        return Line([Deed(event, text, rank, effect)], title=title, era=era)

    match event:
        case ev.Impact() if isinstance(following, ev.PhaseBegan) and following.phase == "ended":
            # Translators: Follows "The Impact!".
            text = _("It ends the last Era, so nobody can evacuate.")
            return [line(text, Rank.OCCASION, _("☄️ The Impact!"))]
        case ev.Impact():
            return [
                line(
                    table.impact_text(event, players, setting.box),
                    Rank.OCCASION,
                    _("☄️ The Impact!"),
                ),
                line(table.capital_text(event), Rank.ORDINARY),
            ]
        case ev.SuperprojectRevealed(superproject=tile):
            (text,) = table.table_texts(event, players)
            return [line(text.removesuffix("."), rank_of(event), effect=_effect(tile, setting))]
        case _:
            texts = table.table_texts(event, players, setting.box)
            return [line(text, rank_of(event)) for text in texts]
