"""What a player did, in words that follow their name."""

from engine import events as ev
from engine.model.goods import less
from engine.model.terms import ASSETS
from render.catalogue import _
from render.words.hooks import WORDS
from render.words.names import all_of, counted, goods_text, name, spot_name, warp_tile_text


def loss_text(event: ev.Event, cause: ev.Event | None) -> str:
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


# Translators: What a player did, to follow their name or an earlier deed: "Ann passes". Start with
# the verb, in lower case.
def deed_text(event: ev.SeatEvent) -> str:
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
    """Like `deed_text`, for Warps, Time Travel, Paradoxes and Anomalies."""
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
