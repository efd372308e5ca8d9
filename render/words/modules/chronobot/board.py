"""The Chronobot's board as text, and what it may do next."""

from collections import Counter
from collections.abc import Sequence

from engine import View
from engine.model.goods import bundle
from engine.modules.automata.terms import SEAT
from engine.modules.chronobot.actions import SET_VP
from engine.modules.chronobot.board import CHRONOBOT, Place
from engine.modules.chronobot.steps import FEWEST_TURNS
from engine.rules.anomalies import paradox_limit
from render.catalogue import _, ngettext
from render.words.boards.holdings import identity
from render.words.boards.speech import listing, points
from render.words.names import all_of, counted, goods_text, name, one_of


def ready(view: View) -> int:
    """How many Exosuits the Chronobot may still place in this Era."""
    bot = view.position.players[SEAT]
    return 0 if bot.passed else bot.exosuits


# Translators: About the Chronobot. {morale} and {held} are bare numbers; most others are amounts:
# "1 of 3 Paradoxes".
def summary(view: View, seat: int) -> str:
    if seat != SEAT:
        return ""
    bot = view.position.players[SEAT]
    eras = sorted(Counter(bot.warps.values()).items())
    return _(
        "Holds {stock}. Exosuits out on: {spaces}. Morale {morale}, {travels}, "
        "{held} of {paradoxes}, {anomalies}, {breakthroughs}. Warp tiles: {tiles}."
    ).format(
        stock=goods_text(bundle({**bot.stock, **bot.active, "vp": 0, "exosuit": bot.exosuits})),
        spaces=listing(name(placed.space) for placed in bot.busy),
        morale=bot.morale,
        travels=counted("time_travel", bot.time_travel),
        held=bot.paradoxes,
        paradoxes=counted("paradox", paradox_limit(view.position, SEAT)),
        anomalies=counted("anomalies", len(bot.anomalies)),
        breakthroughs=counted("breakthroughs", len(bot.breakthroughs)),
        tiles=listing(_("{n} in Era {era}").format(n=n, era=era) for era, n in eras),
    )


# Translators: "It" is the Chronobot. {morale}, {travel} and {water} are amounts: "3 VP".
def lines(view: View, players: Sequence[str]) -> list[str]:
    position, bot, board = view.position, view.position.players[SEAT], view.position.board(SEAT)
    built = (
        _("{tile} ({vp})").format(tile=name(tile), vp=points(position.box.tiles[tile].vp))
        for tile in bot.spots
        if tile
    )
    beginner = "chronobot-beginner" in view.setup.modules
    return [
        identity(view, players, SEAT),
        summary(view, SEAT),
        _("VP tokens: {n}.").format(n=bot.stock["vp"]),
        _("Built: {tiles}.").format(tiles=listing(built)),
        _("Breakthroughs: {tiles}.").format(tiles=listing(map(name, bot.breakthroughs))),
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


# Translators: A position on the Chronobot's board. {place}, {next} and {tokens} are numbers.
def _place_text(view: View, place: Place) -> str:
    places = CHRONOBOT.state(view.position).places
    tokens = [str(token) for token, at in enumerate(places, start=1) if at == place.id]
    text = _("Position {place}: {action}, then to {next}.").format(
        place=place.id, action=name(place.action), next=place.next
    )
    here = ngettext("Token {tokens}.", "Tokens {tokens}.", len(tokens), tokens=all_of(tokens))
    return f"{text} {here}" if tokens else text


# Translators: "It" is the Chronobot.
def _turns_text(view: View) -> str:
    text = _("Turns this Era: {turns}. Once it has had {fewest}, your pass ends the Era.")
    return text.format(turns=CHRONOBOT.state(view.position).turns_this_era, fewest=FEWEST_TURNS)


def era_text(view: View, era: int) -> str:
    tiles = list(view.position.players[SEAT].warps.values()).count(era)
    text = _("The Chronobot has {tiles} here.").format(tiles=counted("warp_tiles", tiles))
    return text if tiles else ""


# Translators: "It" is the Chronobot.
def score_note(view: View, seat: int) -> str:
    if seat == SEAT and view.position.players[SEAT].warps:
        return _("Its Warp tiles cost it nothing.")
    return ""


# Translators: "It" is the Chronobot.
def ledger_lines(view: View, seat: int) -> list[str]:
    if view.over:
        return []
    acting = view.position.state.phase == "action_rounds"
    if acting and not ready(view):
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
