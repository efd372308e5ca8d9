"""The Chronobot's board as text, and what it may do next."""

from collections.abc import Sequence

from engine import View
from engine.model.goods import bundle
from engine.modules.automata.terms import SEAT
from engine.modules.chronobot.actions import SET_VP
from engine.modules.chronobot.board import CHRONOBOT, Place
from engine.modules.chronobot.steps import FEWEST_TURNS
from render.catalogue import _
from render.words.boards.holdings import identity
from render.words.boards.speech import points
from render.words.modules.automata import board as shared
from render.words.names import counted, goods_text, name, one_of


# Translators: About the Chronobot. {morale} and {held} are bare numbers; most others are amounts:
# "1 of 3 Paradoxes".
def summary(view: View, seat: int) -> str:
    if seat != SEAT:
        return ""
    return _(
        "Holds {stock}. Exosuits out on: {spaces}. Morale {morale}, {travels}, "
        "{held} of {paradoxes}, {anomalies}, {breakthroughs}. Warp tiles: {tiles}."
    ).format(morale=view.position.players[SEAT].morale, **shared.holdings(view))


# Translators: "It" is the Chronobot. {morale}, {travel} and {water} are amounts: "3 VP".
def lines(view: View, players: Sequence[str]) -> list[str]:
    position, bot, board = view.position, view.position.players[SEAT], view.position.board(SEAT)
    beginner = "chronobot-beginner" in view.setup.modules
    return [
        identity(view, players, SEAT),
        summary(view, SEAT),
        *shared.gathered_lines(view),
        _(
            "Its Morale is worth {morale} and its Time Travel {travel}. Supply costs {water}."
        ).format(
            morale=points(board.morale_vp[bot.morale - 1]),
            travel=points(board.time_travel_vp[bot.time_travel]),
            water=counted("water", board.supply_water[bot.morale - 1]),
        ),
        _("A die picks a token. It takes that token's Action, and the token moves on."),
        *(_place_text(view, place) for place in CHRONOBOT.numbers(position.box).positions),
        _("An Action that it cannot take gives it {goods}.").format(
            goods=goods_text(bundle({"water": 2, "vp": 0 if beginner else 1}))
        ),
        _("It trades one of each Worker, or one of each Resource, for {vp} VP.").format(vp=SET_VP),
        _turns_text(view),
    ]


def _place_text(view: View, place: Place) -> str:
    places = CHRONOBOT.state(view.position).places
    tokens = [token for token, at in enumerate(places, start=1) if at == place.id]
    return shared.place_text(place.id, place.action, place.next, tokens)


def _turns_text(view: View) -> str:
    return shared.turns_text(CHRONOBOT.state(view.position).turns_this_era, FEWEST_TURNS)


# Translators: "It" is the Chronobot.
def ledger_lines(view: View, seat: int) -> list[str]:
    if view.over:
        return []
    acting = view.position.state.phase == "action_rounds"
    if acting and not shared.ready(view):
        return [_("It has no Exosuit left, and rolls no more this Era.")]
    numbers, places = CHRONOBOT.numbers(view.position.box), CHRONOBOT.state(view.position).places
    faces: dict[str, list[str]] = {}
    for token in sorted(set(numbers.die)):
        faces.setdefault(numbers.place(places[token - 1]).action, []).append(str(token))
    rolls = "; ".join(
        # Translators: What a roll of the die would do: "on 2 or 5, Recruit".
        _("on {faces}, {action}").format(faces=one_of(shown), action=name(action))
        for action, shown in faces.items()
    )
    found = [_("Its next roll: {rolls}.").format(rolls=rolls)]
    if acting:
        found.append(_turns_text(view))
    return found
