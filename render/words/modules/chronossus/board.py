"""The Chronossus's board as text, and what it may do next."""

from collections.abc import Sequence

from engine import View
from engine.forecasts.ledger import has_next_era
from engine.model.position import Position
from engine.modules.automata.revised import TOKENS
from engine.modules.automata.terms import RIVAL, SEAT, TileId
from engine.modules.chronossus import closing_vp, routes
from engine.modules.chronossus.board import CHRONOSSUS
from engine.modules.chronossus.energy import exosuit_odds
from engine.modules.chronossus.turns import failure_vp, would_fail
from render.catalogue import N_, _
from render.words.boards.speech import listing
from render.words.kit.choice import Choice
from render.words.kit.question import Asked
from render.words.modules.automata import board as any_board
from render.words.modules.automata import revised_board as shared
from render.words.modules.chronossus import objectives, with_modules
from render.words.modules.chronossus.tiles import side_text
from render.words.names import counted, name
from render.words.odds import percent_text
from render.words.options.results.result import joined


def _outcome(position: Position, token: int) -> str:
    stop = routes.action_of(position, token)
    is_spent = position.state.phase == "action_rounds" and not position.players[SEAT].exosuits
    if is_spent and routes.needs_exosuit(position, stop):
        return _("Pass")
    return shared.action_text(stop, fails=would_fail(position, stop))


def lines(view: View, players: Sequence[str]) -> list[str]:
    position = view.position
    stops = (stop for token in TOKENS for stop in routes.stops_of(position, token))
    tiles = sorted({stop for stop in stops if routes.is_tile(stop)})
    return [
        *shared.holding_lines(view, players),
        *_outlook_lines(view),
        *(_route_text(position, token) for token in TOKENS),
        *(_tile_text(position, tile) for tile in tiles),
        shared.failure_text(failure_vp(position)),
        # Translators: "It" is the Chronossus.
        _("It passes when it rolls an Action for which it has no Exosuit."),
        *with_modules.lines(view),
        *objectives.lines(view),
    ]


def _route_text(position: Position, token: int) -> str:
    stops, step = routes.stops_of(position, token), CHRONOSSUS.state(position).step_of(token)
    # Translators: {action} is where the token stands; {route} is a list of the Actions to come.
    return _("Token {token}: {action}. Then: {route}.").format(
        token=token,
        action=name(stops[step]),
        route=listing(map(name, stops[step + 1 :] + stops[:step])),
    )


def _tile_text(position: Position, tile: TileId) -> str:
    # Translators: An Action tile. {effect} is a list.
    side_a, side_b = _("{tile}, side A: {effect}."), _("{tile}, side B: {effect}.")
    text = side_b if routes.is_on_side_b(position, tile) else side_a
    return text.format(tile=name(tile), effect=side_text(routes.side_of(position, tile)))


def bag_text(charged: int, exhausted: int) -> str:
    # Translators: Each is an amount of cores.
    return _("Energy Pool: {charged} and {exhausted}.").format(
        charged=counted("charged_cores", charged), exhausted=counted("exhausted_cores", exhausted)
    )


# Translators: "Its" is the Chronossus's. {odds} is a list such as "3 Exosuits 8.3%".
def energy_lines(view: View) -> list[str]:
    """Its bag, and the odds of its next Power up if there will be one."""
    position, state, bag = view.position, view.position.state, CHRONOSSUS.state(view.position)
    found = [bag_text(bag.charged, bag.exhausted)]
    is_first = state.first_player == SEAT
    is_due = state.phase in ("setup", "preparation", "paradox") or (
        state.phase == "power_up" and not is_first and not position.players[SEAT].exosuits
    )
    if view.over or not (is_due or has_next_era(position)):
        return found
    after = state.after_impact or (not is_due and state.era == state.impact_after_era)
    odds = sorted(exosuit_odds(position, after_impact=after).items())
    listed = listing(f"{counted('exosuit', n)} {percent_text(chance)}" for n, chance in odds)
    if after and not state.after_impact:
        return [*found, _("Its next Power up, if after the Impact: {odds}.").format(odds=listed)]
    return [*found, _("Its next Power up: {odds}.").format(odds=listed)]


def _outlook_lines(view: View) -> list[str]:
    if view.over:
        return energy_lines(view)
    if shared.is_acting(view) and view.position.players[SEAT].passed:
        return [_("It has passed."), *energy_lines(view)]
    return [shared.next_roll_text(view.position, _outcome), *energy_lines(view)]


def ledger_lines(view: View, seat: int) -> list[str]:
    return [*([] if view.over else _outlook_lines(view)), *objectives.lines(view)]


def player_lines(view: View, seat: int) -> list[str]:
    return objectives.lines(view)


def summary(view: View, seat: int) -> str:
    if seat == RIVAL:
        return objectives.summary(view)
    bag = CHRONOSSUS.state(view.position)
    return f"{shared.summary(view, seat)} {bag_text(bag.charged, bag.exhausted)}"


def era_text(view: View, era: int) -> str:
    tiles = any_board.era_text(view, era, N_("The Chronossus has {tiles} here."))
    return f"{with_modules.marker_text(view, era)} {tiles}".strip()


# Translators: "Its" is the Chronossus's.
def score_note(view: View, seat: int) -> str:
    if seat == RIVAL:
        return objectives.score_note(view)
    text = _("Its VP tokens include {vp} VP that its options give it at the end.")
    closing = text.format(vp=vp) if (vp := closing_vp(view.position)) else ""
    return f"{closing} {shared.score_note(view, seat)}".strip()


def facts(asked: Asked) -> list[str]:
    return [*shared.next_roll_fact(asked.view, _outcome), *objectives.facts(asked)]


def amend(asked: Asked, choice: Choice) -> None:
    """Tells a player who could pass that this does not stop the Chronossus."""
    bot = asked.position.players[SEAT]
    if choice.key == "pass" and not bot.passed:
        # Translators: The detail of an option in a menu. {exosuits} is an amount.
        text = _("The Chronossus plays on, with {exosuits} left")
        then = text.format(exosuits=counted("exosuit", bot.exosuits))
        if not bot.exosuits:
            # Translators: The detail of an option in a menu.
            then = _("The Chronossus plays on until a roll needs an Exosuit")
        choice.detail = joined(choice.detail, then)
