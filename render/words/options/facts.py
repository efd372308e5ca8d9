"""The facts that a question needs and its options do not give, as a few short lines."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction

from engine import View
from engine.forecasts import ledger
from engine.model.goods import bundle
from engine.model.measures import measure
from engine.model.terms import ICONS, ROWS, SHAPES, TOP_MORALE, WARP_TILES, Obstacle
from engine.rules.actions.evacuate import (
    LAST_EVACUEE_PENALTY,
    evacuation_of,
    evacuation_vp,
    meets_condition,
)
from engine.rules.actions.placement import main_board_obstacles, ready_workers
from engine.rules.actions.research import WILDCARD
from engine.rules.anomalies import paradox_limit
from engine.rules.phases.scoring import UNPAID_WARP_VP
from engine.rules.phases.warp import Warp
from render.catalogue import _, ngettext
from render.words.components import brief_breakthrough_price, brief_tile_text
from render.words.hooks import first_text, in_play
from render.words.kit.question import Asked, Fact
from render.words.names import all_of, counted, goods_text, name, warp_tile_text
from render.words.odds import percent_text, unsigned
from render.words.options.questions import question_for
from render.words.pools import mine_pool_text, recruit_pool_text


def facts_for(view: View, pictured: str = "") -> list[str]:
    """Markdown lines for the question before the view's seat. Empty if it is not being asked.

    `pictured` is the board that is shown with them. The offer need not then be listed too.
    """
    if view.seat is None or view.over:
        return []
    asked = Asked(view, view.seat)
    if not view.simultaneous and asked.actor.seat != view.seat:
        return []
    needed = question_for(type(asked.step)).facts
    if pictured == "offer":
        needed = tuple(fact for fact in needed if fact != "offer")
    tables = [_FACTS, *(words.facts for words in in_play(view.setup))]
    writers = (table[fact] for fact in needed for table in tables if fact in table)
    return [line for write in writers for line in write(asked)]


def _line(lead: str, *parts: str) -> str:
    return f"**{lead}** {' · '.join(filter(None, parts))}"


# Translators: Lines of facts about how long the game will last. {vp} is a number.
def _clock(asked: Asked) -> list[str]:
    """What is about to change the game: the Impact, the Capital's fall, or the end."""
    position, state = asked.position, asked.position.state
    if ledger.is_last_era(position):
        text = _("each Warp tile that you cannot repay at the end costs {vp} VP")
        owes = asked.player.warps or state.phase == "warp"
        return [_line(_("Last Era"), text.format(vp=-UNPAID_WARP_VP))] if owes else []
    if state.after_impact:
        text = ngettext(
            "{n} tile is unused; whoever takes it makes this Era the last",
            "{n} tiles are unused; once all are taken, that Era is the last",
            ledger.unused_capital_tiles(position),
        )
        return [_line(_("Capital"), text)]
    if state.era != state.impact_after_era:
        return []
    unsettled = first_text(words.impact_text(asked.view) for words in in_play(asked.view.setup))
    return [unsettled or _line(_("Impact"), _("at the end of this Era"))]


# Translators: The bold lead of a line of facts, which goes on with spaces of the Main board.
def _unaffordable(asked: Asked) -> list[str]:
    """The Actions that are missing from the options for want of goods, and not because taken."""
    spaces = asked.position.box.spaces
    obstacles = main_board_obstacles(
        asked.position, asked.seat, ready_workers(asked.position, asked.seat)
    )
    by_action: dict[str, set[Obstacle | None]] = defaultdict(set)
    for space, obstacle in obstacles:
        by_action[spaces[space].group].add(obstacle)
    too_dear = [
        name(action)
        for action, found in by_action.items()
        if None not in found and found & {"cannot_pay", "nothing_to_build"}
    ]
    return [_line(_("Beyond your means"), ", ".join(too_dear))] if too_dear else []


def _offer(asked: Asked) -> list[str]:
    """A line for each type of building that the player has room for."""
    position, lines = asked.position, []
    spots = position.abilities(asked.seat).next_spots
    for row in ROWS:
        tiles = [position.box.tiles[tile] for tile in position.state.stacks[row].on_offer()]
        if tiles and row in spots:
            price = goods_text(position.board(asked.seat).spot_costs[spots[row]])
            texts = (f"`{t.id}` ({counted('vp', t.vp)}) {brief_tile_text(t)}" for t in tiles)
            lines.append(_line(name(row), price, *texts))
    return lines


# Translators: The bold lead of a line of facts: what the next building of each type costs.
def _prices(asked: Asked) -> list[str]:
    spots = asked.position.abilities(asked.seat).next_spots
    costs = asked.position.board(asked.seat).spot_costs
    prices = [f"{name(row)}: {goods_text(costs[spots[row]])}" for row in ROWS if row in spots]
    return [_line(_("To build"), *prices)] if prices else []


def _pools(asked: Asked) -> list[str]:
    state = asked.position.state
    return [
        _line(_("Recruit pool"), recruit_pool_text(state)),
        _line(_("Mine pool"), mine_pool_text(state)),
    ]


# Translators: The bold lead of a line of facts, which goes on with Workers.
def _tired(asked: Asked) -> list[str]:
    tired = bundle(asked.player.tired)
    return [_line(_("Tired"), goods_text(tired))] if tired else []


# Translators: Follows "Morale" in a line of facts. {vp} is a number, perhaps below zero.
def _morale(asked: Asked) -> list[str]:
    step = asked.player.morale
    vp = asked.position.board(asked.seat).morale_vp[step - 1]
    if asked.position.passives(asked.seat).spared_low_morale:
        vp = max(0, vp)
    text = _("{step} of {top}, worth {vp} VP").format(step=step, top=TOP_MORALE, vp=unsigned(vp))
    return [_line(_("Morale"), text)]


# Translators: A line of facts. {tiles} is such as "Gold and 2 Water"; {chance} is a percentage.
def _debts(asked: Asked) -> list[str]:
    position, player = asked.position, asked.player
    owed = [
        _("{tiles} (Era {era})").format(
            tiles=all_of(warp_tile_text(t) for t in WARP_TILES if player.warps.get(t) == era),
            era=era,
        )
        for era in sorted(set(player.warps.values()))
    ]
    lines = [_line(_("You owe"), *owed)] if owed else []
    is_warping = isinstance(asked.step, Warp)
    if (owed or player.paradoxes) and ledger.has_next_era(position):
        limit = paradox_limit(position, asked.seat)
        held = _("{held} of {limit}").format(held=player.paradoxes, limit=limit)
        chance = ledger.anomaly_chance(position, asked.seat)
        risk = _("{chance} risk of an Anomaly next Era").format(chance=percent_text(chance))
        if is_warping:
            risk = _("{risk}, and more if nobody warps more than you now").format(risk=risk)
        if chance or player.paradoxes:
            lines.append(_line(name("paradox"), held, risk))
    return lines


# Translators: Follows "Evacuation" in a line of facts. {condition} is an amount: "3 Factories".
def _evacuation(asked: Asked) -> list[str]:
    position, seat = asked.position, asked.seat
    if asked.player.evacuation is None or seat in position.state.evacuated:
        return []
    what, needed = evacuation_of(position, seat).needs
    if meets_condition(position, seat):
        condition = _("condition met")
    else:
        held = measure(position.box, asked.player, what)
        condition = _("needs {condition}, you have {held}")
        condition = condition.format(condition=counted(what, needed), held=held)
    worth = _("worth {vp} VP now").format(vp=evacuation_vp(position, seat))
    return [_line(name("evacuation"), condition, worth, _last_evacuee(asked))]


# Translators: Ends that line. {vp} is a number.
def _last_evacuee(asked: Asked) -> str:
    state = asked.position.state
    if not state.after_impact or asked.position.box.automata:
        return ""
    if len(state.evacuated) == len(state.players) - 1:
        return _("with {vp} VP taken off, since you are the last").format(vp=LAST_EVACUEE_PENALTY)
    return _("the last player to evacuate gets {vp} VP less").format(vp=LAST_EVACUEE_PENALTY)


def _open_evacuation(asked: Asked) -> list[str]:
    return _evacuation(asked) if asked.position.state.after_impact else []


# Translators: Follows "Evacuation" in a line of facts. {condition} and {set} are amounts.
def _evacuation_terms(asked: Asked) -> list[str]:
    if asked.player.evacuation is None or asked.seat in asked.position.state.evacuated:
        return []
    side = evacuation_of(asked.position, asked.seat)
    text = _("needs {condition}; {vp} VP, and {more} more per {set}").format(
        condition=counted(*side.needs),
        vp=side.vp,
        more=side.set_vp,
        set=all_of(counted(*part) for part in side.set_of),
    )
    return [_line(name("evacuation"), text)]


def _endgame_cards(asked: Asked) -> list[str]:
    cards = asked.position.state.endgame_cards
    return [_line(_("Endgame cards"), ", ".join(map(name, cards)))] if cards else []


def _unbuilt(asked: Asked, eras: set[int]) -> dict[int, str]:
    """The face-up Superprojects of these Eras that nobody has built, by Era."""
    state = asked.position.state
    laid = enumerate(state.superprojects, start=1)
    return {era: tile for era, tile in laid if era in eras and state.builder_of(tile) is None}


def _superproject(asked: Asked) -> list[str]:
    """The whole price of the Superproject in Focus, unless it is among the options."""
    lines = []
    for tile in _unbuilt(asked, {asked.player.focus}).values():
        if f"construct:{tile}" not in asked.view.options():
            project = asked.position.box.superprojects[tile]
            price = goods_text(project.cost), brief_breakthrough_price(project)
            lines.append(_line(name(tile), *price, counted("vp", project.vp)))
    return lines


def _superprojects(asked: Asked) -> list[str]:
    """The Breakthroughs for each Superproject that the player's Focus can still come to."""
    position, now = asked.position, asked.view.era
    eras = {asked.player.focus}
    if ledger.has_next_era(position):
        eras.add(now + 1)
    for rift in ledger.rifts(position, asked.seat):
        if not rift.covered:
            eras.update(rift.now, rift.next_era)
    return [
        _line(
            _("Era {era}").format(era=era),
            f"{name(tile)}: {brief_breakthrough_price(position.box.superprojects[tile])}",
        )
        for era, tile in _unbuilt(asked, eras).items()
    ]


# Translators: The bold lead of a line of facts, which goes on with Breakthroughs.
def _breakthroughs(asked: Asked) -> list[str]:
    held = ", ".join(map(name, asked.player.breakthroughs))
    return [_line(_("You hold"), held or _("no Breakthrough"))]


# Translators: A line of facts about the Research dice. {shape} and {icon} are percentages.
def _dice(asked: Asked) -> list[str]:
    dice = asked.position.box.dice
    shapes = {Fraction(dice.shape.count(shape), len(dice.shape)) for shape in SHAPES}
    wild = dice.icon.count(WILDCARD)
    icons = {Fraction(dice.icon.count(icon) + wild, len(dice.icon)) for icon in ICONS}
    text = _("a given shape {shape}, a given icon {icon} (with the wildcard)").format(
        shape=_span(shapes), icon=_span(icons)
    )
    return [_line(_("Odds"), text)]


def _span(chances: set[Fraction]) -> str:
    """One percentage, or the least and the most if a host's dice are uneven."""
    return "–".join(map(percent_text, sorted({min(chances), max(chances)})))


_FACTS: dict[Fact, Callable[[Asked], list[str]]] = {
    "clock": _clock,
    "unaffordable": _unaffordable,
    "offer": _offer,
    "prices": _prices,
    "pools": _pools,
    "tired": _tired,
    "morale": _morale,
    "debts": _debts,
    "evacuation": _evacuation,
    "open_evacuation": _open_evacuation,
    "evacuation_terms": _evacuation_terms,
    "endgame_cards": _endgame_cards,
    "superproject": _superproject,
    "superprojects": _superprojects,
    "breakthroughs": _breakthroughs,
    "dice": _dice,
}
