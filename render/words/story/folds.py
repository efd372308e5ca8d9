"""Several lines of the story told as one. The reader is the seat for which they are told."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from engine import events as ev
from engine.model.goods import total
from render.catalogue import _, ngettext
from render.words.hooks import Rank
from render.words.names import all_of, counted, name, warp_tile_text
from render.words.story.deeds import deed_text
from render.words.story.lines import Deed, Line
from render.words.story.table import table_texts

E = TypeVar("E", bound=ev.Event)


def fold_routine(lines: Sequence[Line], reader: int | None, *, is_solo: bool) -> list[Line]:
    """The lines, with one an Era for each player's Paradox rolls, for Power ups and for passes."""
    folded = _fold(lines, _roller, _paradox_rolls)
    folded = _fold(folded, _plain(ev.PoweredUp), lambda group: _power_ups(group, reader))
    if is_solo:
        # The player's pass explains why the opponent takes several turns in a row.
        return folded
    return _fold(folded, _plain(ev.Passed), lambda group: _passes(group, reader))


def fold_warps(lines: Sequence[Line], reader: int | None) -> list[Line]:
    """The lines, with one in each Era for everyone's Warp."""
    return _fold(lines, _plain(ev.Warped), lambda group: _warps(group, reader))


def _fold(
    lines: Sequence[Line], key: Callable[[Line], Hashable], join: Callable[[list[Line]], Line]
) -> list[Line]:
    """Joins the lines that have the same key, other than None, in the place of the last of them."""
    groups: dict[Hashable, list[Line]] = defaultdict(list)
    keys = [key(line) for line in lines]
    for line, its_key in zip(lines, keys, strict=True):
        groups[its_key].append(line)
    folded = []
    for line, its_key in zip(lines, keys, strict=True):
        if its_key is None or len(groups[its_key]) == 1:
            folded.append(line)
        elif line is groups[its_key][-1]:
            folded.append(join(groups[its_key]))
    return folded


def _roller(line: Line) -> Hashable:
    return (line.era, line.seat) if line.opens_with(ev.ParadoxRolled) else None


def _plain(kind: type[ev.Event]) -> Callable[[Line], Hashable]:
    """A key for the lines of an Era that begin with such an event, and hold nothing of note."""

    def key(line: Line) -> Hashable:
        is_plain = line.seat is not None and line.opens_with(kind) and line.rank < Rank.NOTABLE
        return line.era if is_plain else None

    return key


def _events(lines: Sequence[Line], kind: type[E]) -> list[E]:
    return [deed.event for line in lines for deed in line.deeds if isinstance(deed.event, kind)]


def _paradox_rolls(lines: list[Line]) -> Line:
    rolls = _events(lines, ev.ParadoxRolled)
    # Translators: What a player did, to follow their name. {paradoxes} is an amount, {eras} is such
    # as "1 and 3", and {held} is a bare number of Paradoxes.
    text = _("gets {paradoxes} for Eras {eras} and now has {held}").format(
        paradoxes=counted("paradox", sum(roll.paradoxes for roll in rolls)),
        eras=all_of(str(roll.era) for roll in rolls),
        held=rolls[-1].held,
    )
    rest = [deed for line in lines for deed in line.deeds[1:]]
    return replace(lines[-1], deeds=[Deed(rolls[-1], text, Rank.ROUTINE), *rest])


def _everyones(lines: list[Line], reader: int | None, text: str) -> Line:
    """A line for what several players did. It must show if the reader is one of them."""
    rank = Rank.ESSENTIAL if any(line.seat == reader for line in lines) else Rank.ORDINARY
    return Line([Deed(lines[-1].deeds[0].event, text, rank)], era=lines[-1].era)


def _each(lines: list[Line], reader: int | None, what: Callable[[Any], str]) -> list[str]:
    """Each player with what they chose, and for the reader what came of it."""
    parts = []
    for line in lines:
        first, *rest = line.deeds
        part = f"{line.who} {what(first.event)}".rstrip()
        if rest and line.seat == reader:
            part += f" ({' · '.join(deed.text for deed in rest)})"
        parts.append(part)
    return parts


def _power_ups(lines: list[Line], reader: int | None) -> Line:
    each = _each(lines, reader, lambda event: str(event.exosuits))
    # Translators: {players} is a number for each player: "Ann 2, Bob 0".
    text = _("Exosuits powered up: {players}").format(players=", ".join(each))
    return _everyones(lines, reader, text)


def _warps(lines: list[Line], reader: int | None) -> Line:
    each = _each(lines, reader, lambda e: all_of(map(warp_tile_text, e.tiles)) or _("nothing"))
    # Translators: {players} is what each player borrowed: "Ann Gold and 2 Water; Bob nothing".
    return _everyones(lines, reader, _("Warped in: {players}").format(players="; ".join(each)))


def _passes(lines: list[Line], reader: int | None) -> Line:
    # Translators: {players} are two or more.
    text = _("{players} pass").format(players=all_of(_each(lines, reader, lambda event: "")))
    return _everyones(lines, reader, text)


def tally(actions: Sequence[Line], reader: int | None) -> str:
    """One player's Actions as a count, with what they gained, and for the reader what it cost."""
    if len(actions) == 1:
        return actions[0].text(explained=False)
    return replace(actions[-1], deeds=_tallied(actions, reader)).text()


def _tallied(lines: Sequence[Line], reader: int | None) -> list[Deed]:
    last, count = lines[-1], sum(line.is_action for line in lines)
    assert last.seat is not None
    deeds = []
    if count:
        # Translators: What a player did, to follow their name.
        text = ngettext("takes {n} Action", "takes {n} Actions", count)
        deeds.append(Deed(last.deeds[0].event, text, Rank.ESSENTIAL))
    paid = ev.Paid(last.seat, total(event.goods for event in _events(lines, ev.Paid)))
    gained = ev.Gained(last.seat, total(event.goods for event in _events(lines, ev.Gained)))
    sums: list[ev.Paid | ev.Gained] = [paid, gained] if last.seat == reader else [gained]
    return deeds + [Deed(one, deed_text(one), Rank.ORDINARY) for one in sums if one.goods]


def occasions(lines: Sequence[Line]) -> list[Line]:
    """What must be told of the table, with one line for all that collapsed, and none outdated."""
    kept = [line for line in lines if line.seat is None and line.rank == Rank.OCCASION]
    kept = _fold(kept, lambda line: line.opens_with(ev.Collapsed) or None, _collapses)
    return _fold(kept, _kind_of_occasion, lambda group: group[-1])


def _kind_of_occasion(line: Line) -> Hashable:
    """The same for two occasions of which the later outdates the earlier."""
    match event := line.deeds[0].event:
        case ev.GameEnded():
            return None
        case ev.PhaseBegan(phase=phase):
            return phase, line.title
        case _:
            return type(event)


def _collapses(lines: list[Line]) -> Line:
    each = _events(lines, ev.Collapsed)
    whole = ev.Collapsed(tuple(space for one in each for space in one.spaces), each[-1].tiles_left)
    return Line([Deed(whole, text, Rank.OCCASION) for text in table_texts(whole, ())])


def tersest_occasion(line: Line) -> str:
    """The least that can be said of one of the `occasions`, to follow any title."""
    event = line.deeds[0].event
    if isinstance(event, ev.Collapsed):
        count = len(event.spaces)
        return ngettext("{n} Capital space collapses.", "{n} Capital spaces collapse.", count)
    return "" if line.title else line.text()


def summaries(lines: Sequence[Line], reader: int | None) -> list[str]:
    """One player's lines as one, in three lengths: with counts, with names, and with the rest.

    There are none if nothing must be told.
    """
    built, rest = _events(lines, ev.Built), _standing(lines, reader)
    if not (built or rest):
        return []

    def summary(tiles: str, at_least: Rank) -> str:
        # Translators: What a player did, to follow their name. {tiles} is a list or an amount.
        text = _("builds {tiles}").format(tiles=tiles)
        builds = [Deed(built[-1], text, Rank.ESSENTIAL)] if built else []
        return replace(lines[-1], deeds=[*builds, *rest]).text(at_least, explained=False)

    buildings = sum(event.tile.isdigit() for event in built)
    counts = {"buildings": buildings, "superprojects": len(built) - buildings}
    amounts = all_of(counted(kind, n) for kind, n in counts.items() if n)
    names = all_of(name(event.tile) for event in built)
    return [
        summary(amounts, Rank.ESSENTIAL),
        summary(names, Rank.ESSENTIAL),
        summary(names, Rank.ROUTINE),
    ]


def _standing(lines: Sequence[Line], reader: int | None) -> list[Deed]:
    """A player's deeds other than builds: of each kind that matters, the latest or a count."""
    is_own = lines[-1].seat == reader
    latest: dict[type[ev.Event], Deed] = {}
    for deed in (deed for line in lines for deed in line.deeds):
        kind = type(deed.event)
        is_essential = deed.rank >= Rank.ESSENTIAL and kind not in (ev.Built, ev.BecameFirstPlayer)
        if kind in (ev.AnomalySealed, ev.BuildingGivenUp):
            latest[kind] = replace(deed, rank=Rank.NOTABLE)
        elif is_essential or (is_own and kind in (ev.ParadoxRolled, ev.Warped, ev.WorkerDied)):
            latest[kind] = deed
    if len(struck := _events(lines, ev.AnomalyStruck)) > 1:
        # Translators: What befell a player, to follow their name. {anomalies} is an amount.
        text = _("suffers {anomalies}!").format(anomalies=counted("anomalies", len(struck)))
        latest[ev.AnomalyStruck] = Deed(struck[-1], text, Rank.ESSENTIAL)
    return [*latest.values(), *(_tallied(lines, reader) if is_own else [])]
