"""Events as narration: a line for each thing that a player did, or that befell the table."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from msgspec.structs import replace

from engine import events as ev
from engine.components.main_board import CAPITAL_TILES
from engine.model.goods import bundle, less, total
from engine.model.terms import ASSETS
from render.catalogue import _, ngettext
from render.words.components import effects_text
from render.words.hooks import WORDS
from render.words.names import all_of, counted, goods_text, name, spot_name, warp_tile_text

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


def tell(events: Iterable[ev.Event], players: Sequence[str]) -> list[str]:
    """The public events as lines of narration.

    `players` are written as given, so escape them first.
    """
    lines: list[str] = []
    speaker: int | None = None
    cause: ev.Event | None = None
    told = _worth_telling(events)
    for event, following in zip_longest(told, told[1:]):
        match event:
            case ev.BuildingRevealed() if isinstance(cause, ev.Built):
                # Translators: {deed} ends with "builds Factory 201"; {tile} lay under it.
                text = _("{deed} (revealing {tile})")
                lines[-1] = text.format(deed=lines[-1], tile=name(event.building))
            case ev.Gained() if isinstance(cause, ev.Warped):
                continue
            case ev.TurnEnded():
                speaker = None
            case ev.Impact() if isinstance(following, ev.PhaseBegan) and following.phase == "ended":
                lines.append(_("☄️ The Impact! It ends the last Era, so nobody can evacuate."))
            case ev.SeatEvent(seat=seat):
                deed = _loss(event, cause) or _deed(event)
                if seat == speaker and not _opens_a_line(event):
                    lines[-1] += f" · {deed}"
                else:
                    # Translators: {deed} is such as "passes". More deeds may follow, after dots.
                    lines.append(_("{player} {deed}").format(player=players[seat], deed=deed))
                speaker = seat
            case _:
                lines += _news(event, players)
                speaker = None
        cause = event
    return lines


def _opens_a_line(event: ev.Event) -> bool:
    return isinstance(event, _OPENS_A_LINE) or any(w.opens_a_line(event) for w in WORDS)


def _loss(event: ev.Event, cause: ev.Event | None) -> str:
    """The deed for a payment that follows a setback, which is lost and not paid. Else empty."""
    match event:
        case ev.Paid(goods=goods):
            lost = goods_text(goods)
        case ev.BreakthroughsSpent(breakthroughs=tiles):
            lost = all_of(map(name, tiles))
        case _:
            return ""
    is_setback = cause and any(words.is_setback(cause) for words in WORDS)
    # Translators: What a player did, to follow their name or an earlier deed: "Ann passes". Start
    # with the verb, in lower case.
    return _("loses {goods}").format(goods=lost) if is_setback else ""


def _worth_telling(events: Iterable[ev.Event]) -> list[ev.Event]:
    """Public events, with one player's payments or gains in a row added up."""
    kept: list[ev.Event] = []
    for event in events:
        if event.private_to is not None or isinstance(event, ev.Chance):
            continue
        last = kept[-1] if kept else None
        if (
            isinstance(event, ev.Paid | ev.Gained)
            and isinstance(last, ev.Paid | ev.Gained)
            and (type(last), last.seat) == (type(event), event.seat)
        ):
            kept[-1] = replace(last, goods=total([last.goods, event.goods]))
        else:
            kept.append(event)
    return kept


# Translators: What a player did, to follow their name or an earlier deed: "Ann passes". Start with
# the verb, in lower case.
def _deed(event: ev.SeatEvent) -> str:
    """What a player did, to follow their name."""
    kind: type[ev.Event] = type(event)
    if deed := WORDS.look_up(lambda words: words.deeds, kind):
        return deed(event)
    match event:
        case ev.Placed(space=space, worker=worker):
            # Translators: {worker} is such as "a Scientist"; {space} is an Action, a space or a
            # building.
            return _("sends {worker} to {space}").format(
                worker=_with_article(worker), space=name(space)
            )
        case ev.SentOut(space=space, piece=piece):
            return _("sends {worker} to {space}").format(
                worker=_with_article(piece), space=name(space)
            )
        case ev.FreeActionUsed(space=source) | ev.LeaderActed(leader=source):
            # Translators: {ability} is a building, a Leader or a Free Action.
            return _("uses {ability}").format(ability=name(source))
        case ev.Passed():
            return _("passes")
        case ev.Paid(goods=goods):
            price = tuple(part for part in goods if part[0] in ASSETS)
            parts = []
            if price:
                parts.append(_("pays {goods}").format(goods=goods_text(price)))
            if price != goods:
                parts.append(_("loses {goods}").format(goods=goods_text(less(goods, price))))
            return " · ".join(parts)
        case ev.Gained(goods=goods):
            return _("gains {goods}").format(goods=goods_text(goods))
        case ev.Wasted(goods=goods):
            return _("has no room for {goods}").format(goods=goods_text(goods))
        case ev.Refreshed(workers=count):
            # Translators: {workers} is an amount: "2 Workers". Also describes an option.
            return _("wakes {workers}").format(workers=counted("workers", count))
        case ev.WorkerDied(worker=worker, space=space):
            # Translators: {worker} is such as "a Scientist".
            return _("loses {worker} on {space}").format(
                worker=_with_article(worker), space=name(space)
            )
        case ev.Copied(action=action):
            return _("copies {action}").format(action=name(action))
        case ev.BecameFirstPlayer():
            return _("becomes First Player")
        case ev.Built(tile=tile):
            return _("builds {tile}").format(tile=name(tile))
        case ev.DieRolled(face=face):
            # Translators: {face} is a shape or an icon of the Research dice.
            return _("rolls {face}").format(face=name(face))
        case ev.Researched(breakthrough=tile):
            # Translators: {tile} is such as "Genetics Circle".
            return _("takes the {tile} Breakthrough").format(tile=name(tile))
        case ev.BreakthroughsSpent(breakthroughs=tiles):
            return _("spends {tiles}").format(tiles=all_of(map(name, tiles)))
        case ev.Evacuated(vp=vp):
            return _("evacuates for {vp} VP").format(vp=vp)
        case ev.LeaderChosen(leader=leader):
            return _("is led by {leader}").format(leader=name(leader))
        case ev.EvacuationChosen(evacuation=side):
            # Translators: {condition} is the name of an Evacuation condition.
            return _("will evacuate by {condition}").format(condition=name(side))
        case ev.PoweredUp(exosuits=count):
            return _("powers up {exosuits}").format(exosuits=counted("exosuit", count))
        case _:
            return _deed_in_time(event)


# Translators: What a player did, to follow their name or an earlier deed: "Ann passes". Start with
# the verb, in lower case.
def _deed_in_time(event: ev.SeatEvent) -> str:
    """Like `_deed`, for Warps, Time Travel, Paradoxes and Anomalies."""
    match event:
        case ev.Warped(tiles=()):
            return _("does not warp")
        case ev.Warped(tiles=tiles):
            # Translators: {tiles} are what is borrowed: "Gold and 2 Water".
            return _("warps in {tiles}").format(tiles=all_of(map(warp_tile_text, tiles)))
        case ev.FocusSet(era=era):
            return _("moves Focus to Era {era}").format(era=era)
        case ev.Repaid(tile=tile, time_travel=step):
            text = _("repays {tile} (Time Travel step {step})")
            return text.format(tile=warp_tile_text(tile), step=step)
        case ev.Retrieved(tile=tile, era=era):
            return _("takes back the {tile} tile from Era {era}").format(tile=name(tile), era=era)
        case ev.ParadoxRolled(era=era, paradoxes=rolled, held=held):
            # Translators: {paradoxes} is an amount; {held} is a bare number of Paradoxes.
            text = _("gets {paradoxes} for Era {era} and now has {held}")
            return text.format(paradoxes=counted("paradox", rolled), era=era, held=held)
        case ev.AnomalyStruck():
            return _("suffers an Anomaly!")
        case ev.AnomalyPlaced(spot=spot):
            # Translators: {spot} is such as "Factory spot 2".
            return _("puts the Anomaly on {spot}").format(spot=spot_name(spot))
        case ev.AnomalySealed(spot=spot):
            return _("seals the Anomaly on {spot}").format(spot=spot_name(spot))
        case ev.BuildingGivenUp(building=building):
            return _("gives up {building} instead").format(building=name(building))
        case ev.Untangled(repaid=repaid, unpaid=unpaid):
            parts = []
            if paid := all_of(map(warp_tile_text, repaid)):
                parts.append(_("repays {tiles}").format(tiles=paid))
            if owed := all_of(map(warp_tile_text, unpaid)):
                parts.append(_("cannot repay {tiles}").format(tiles=owed))
            return " · ".join(parts)
        case _:
            raise NotImplementedError(type(event).__name__)


# Translators: The object of "sends {worker} to {space}" and "loses {worker} on {space}".
def _with_article(piece: str) -> str:
    if own := WORDS.look_up(lambda words: words.with_article, piece):
        return _(own)
    return {
        "scientist": _("a Scientist"),
        "engineer": _("an Engineer"),
        "administrator": _("an Administrator"),
        "genius": _("a Genius"),
        "exosuit": _("an Exosuit"),
    }[piece]


def _news(event: ev.Event, players: Sequence[str]) -> list[str]:
    """The lines for an event that is no player's deed. Some events need none."""
    if news := WORDS.look_up(lambda words: words.news, type(event)):
        return [news(event)]
    match event:
        case ev.PhaseBegan(era=era, phase="preparation"):
            return [_("⏳ Era {era} begins.").format(era=era)]
        case ev.PhaseBegan(era=era, phase="clean_up"):
            return [_("All have passed. Era {era} ends and the Workers come home.").format(era=era)]
        case ev.PhaseBegan(phase="ended"):
            return [_("🏁 The game is over. Debts to the past fall due.")]
        case ev.SuperprojectRevealed(era=era, superproject=tile):
            return [_("The Superproject of Era {era} is {tile}.").format(era=era, tile=name(tile))]
        case ev.PoolsFilled(recruit_pool=workers, mine_pool=cubes):
            mined = goods_text(bundle({cube: cubes.count(cube) for cube in cubes}))
            text = _("To recruit: {workers}. In the Mine: {mined}.")
            return [text.format(workers=goods_text(workers), mined=mined)]
        case ev.EndgameCardsLaid(cards=cards):
            return [_("Endgame cards: {cards}.").format(cards=", ".join(map(name, cards)))]
        case ev.Impact():
            return _impact(event, players)
        case ev.Collapsed(spaces=spaces, tiles_left=left):
            text = ngettext(
                "Collapsed: {spaces}. {n} Capital space is left.",
                "Collapsed: {spaces}. {n} Capital spaces are left.",
                left,
                spaces=all_of(map(name, spaces)),
            )
            return [text]
        case ev.GameEnded(totals=totals, winners=winners):
            return [totals_text(totals, players), _winners_text(totals, winners, players)]
        case _:
            return []


def _impact(impact: ev.Impact, players: Sequence[str]) -> list[str]:
    effects = {tile.id: tile.effects for tile in CAPITAL_TILES}
    lost = (f"{who} {n}" for who, n in zip(players, impact.slots_lost, strict=True))
    return [
        # Translators: {lost} is a number for each player: "Ann 2, Bob 0".
        _("☄️ The Impact! Evacuation opens. Exosuit slots lost: {lost}.").format(
            lost=", ".join(lost)
        ),
        _("Each Capital space now has a bonus, and works only once more:"),
        *(
            f"• {name(space)}: {effects_text(effects[tile])}"
            for space, tile in impact.capital_tiles
        ),
    ]


def totals_text(totals: Sequence[int], players: Sequence[str]) -> str:
    """The players' totals in a line, the highest first."""
    ranked = sorted(range(len(totals)), key=lambda seat: -totals[seat])
    return " · ".join(f"{players[seat]} {counted('vp', totals[seat])}" for seat in ranked)


def _winners_text(totals: Sequence[int], winners: Sequence[int], players: Sequence[str]) -> str:
    if len(winners) > 1:
        text = _("🏆 {players} share the victory!")
    elif totals.count(max(totals)) > 1:
        text = _("🏆 {players} wins on the tie-break: most Water, then most Resources.")
    else:
        text = _("🏆 {players} wins!")
    return text.format(players=all_of(players[seat] for seat in winners))
