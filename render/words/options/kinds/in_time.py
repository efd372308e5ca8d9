"""The options of Time Travel and of Anomalies in words."""

from engine.model.terms import BESIDE_BOARD, WARP_TILES, WarpTile
from engine.rules.actions.time_travel import WARP_GOODS, Repay
from engine.rules.phases.scoring import UNPAID_WARP_VP
from render.catalogue import _, ngettext
from render.words.components import sentence, tile_text
from render.words.kit.choice import Choice
from render.words.names import all_of, goods_text, name, spot_name, warp_tile_text
from render.words.options.option import Describers, Option
from render.words.options.results.cautions import cautioned
from render.words.options.results.result import Result, own_price_text


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _focus(option: Option) -> Choice:
    era = option.subject
    state = option.position.state
    owed = [tile for tile in WARP_TILES if option.player.warps.get(tile) == int(era)]
    # Translators: {debts} is such as "Gold and 2 Water".
    debts = all_of(map(warp_tile_text, owed))
    if any(isinstance(met.step, Repay) and met.options for met in option.outcome.met[:1]):
        detail = _("You owe {debts} there").format(debts=debts)
    elif owed:
        detail = cautioned([_("You cannot repay {debts} now").format(debts=debts)], "")
    else:
        detail = cautioned([_("Nothing to repay")], "")
    superproject = state.superprojects[int(era) - 1]
    if state.builder_of(superproject) is None:
        # Translators: {tile} is a Superproject.
        detail += " · " + _("{tile} is unbuilt").format(tile=name(superproject))
    title = _("Era {era}").format(era=era)
    return Choice(name=title, terms=own_price_text(option), detail=detail)


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _amount(option: Option) -> Choice:
    count: int = option.value
    return Result(option).described(ngettext("{n} Era back", "{n} Eras back", count))


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _repay(option: Option) -> Choice:
    tile: WarpTile = option.value
    title = _("Repay {goods}").format(goods=goods_text(WARP_GOODS[tile]))
    track, was = option.position.board(option.seat).time_travel_vp, option.player.time_travel
    if was == len(track) - 1:
        saved = _("Spares you the {vp} VP of an unpaid tile").format(vp=-UNPAID_WARP_VP)
        at_its_end = _("Your Time Travel track is at its end")
        return Choice(name=title, detail=cautioned([at_its_end], saved))
    vp = track[was + 1] - track[was] + option.position.passives(option.seat).vp_per_time_travel
    return Choice(name=title, detail=_("A Time Travel step, worth {vp} VP").format(vp=vp))


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _retrieve(option: Option) -> Choice:
    tile: WarpTile = option.value
    era = _("Era {era}").format(era=option.player.warps[tile])
    return Choice(name=warp_tile_text(tile), terms=era)


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _anomaly(option: Option) -> Choice:
    spot, _gives_up = option.value
    covered = None if spot == BESIDE_BOARD else option.player.spots[spot]
    # Translators: The Anomaly would cover that building.
    terms = _("covers {tile}").format(tile=name(covered)) if covered else ""
    return Choice(name=sentence(spot_name(spot)), terms=terms)


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _give_up(option: Option) -> Choice:
    building = option.subject
    # Translators: Instead of taking an Anomaly.
    title = _("Give up {tile} instead").format(tile=name(building))
    return Choice(name=title, detail=tile_text(option.box.tiles[building]))


def _seal(option: Option) -> Choice:
    spot: int = option.value
    return Result(option).choice(sentence(spot_name(spot)))


DESCRIBERS: Describers = {
    "focus": _focus,
    "amount": _amount,
    "repay": _repay,
    "retrieve": _retrieve,
    "anomaly": _anomaly,
    "give_up": _give_up,
    "seal": _seal,
}
