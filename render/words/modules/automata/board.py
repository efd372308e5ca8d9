"""What any automaton holds, as text."""

from collections import Counter
from collections.abc import Sequence

from engine import View
from engine.model.goods import bundle
from engine.modules.automata.terms import SEAT
from engine.rules.anomalies import paradox_limit
from render.catalogue import N_, _, ngettext
from render.words.boards.speech import listing, points
from render.words.names import all_of, counted, goods_text, name


def ready(view: View) -> int:
    """How many Exosuits it may still place in this Era."""
    bot = view.position.players[SEAT]
    return 0 if bot.passed else bot.exosuits


def holdings(view: View) -> dict[str, object]:
    """The parts of its summary, by their names in the message."""
    bot = view.position.players[SEAT]
    eras = sorted(Counter(bot.warps.values()).items())
    return {
        "stock": goods_text(bundle({**bot.stock, **bot.active, "vp": 0, "exosuit": bot.exosuits})),
        "spaces": listing(name(placed.space) for placed in bot.busy),
        "travels": counted("time_travel", bot.time_travel),
        "held": bot.paradoxes,
        "paradoxes": counted("paradox", paradox_limit(view.position, SEAT)),
        "anomalies": counted("anomalies", len(bot.anomalies)),
        "breakthroughs": counted("breakthroughs", len(bot.breakthroughs)),
        "tiles": listing(_("{n} in Era {era}").format(n=n, era=era) for era, n in eras),
    }


def gathered_lines(view: View) -> list[str]:
    """Its VP tokens, buildings and Breakthroughs."""
    bot, tiles = view.position.players[SEAT], view.position.box.tiles
    built = (
        _("{tile} ({vp})").format(tile=name(tile), vp=points(tiles[tile].vp))
        for tile in bot.spots
        if tile
    )
    return [
        _("VP tokens: {n}.").format(n=bot.stock["vp"]),
        _("Built: {tiles}.").format(tiles=listing(built)),
        _("Breakthroughs: {tiles}.").format(tiles=listing(map(name, bot.breakthroughs))),
    ]


_TILES_HERE = N_("The Chronobot has {tiles} here.")


def era_text(view: View, era: int, message: str = _TILES_HERE) -> str:
    """Its Warp tiles on an Era. The message, which names it, is untranslated."""
    tiles = list(view.position.players[SEAT].warps.values()).count(era)
    return _(message).format(tiles=counted("warp_tiles", tiles)) if tiles else ""


# Translators: "It" is the solo opponent.
def score_note(view: View, seat: int) -> str:
    if seat == SEAT and view.position.players[SEAT].warps:
        return _("Its Warp tiles cost it nothing.")
    return ""


# Translators: A position on the Chronobot's board. {place}, {next} and {tokens} are numbers.
def place_text(place: int, action: str, next_place: int, tokens: Sequence[int]) -> str:
    """A position on either Chronobot's board, with the tokens that stand there."""
    text = _("Position {place}: {action}, then to {next}.")
    text = text.format(place=place, action=name(action), next=next_place)
    listed = all_of(map(str, tokens))
    here = ngettext("Token {tokens}.", "Tokens {tokens}.", len(tokens), tokens=listed)
    return f"{text} {here}" if tokens else text


# Translators: "It" is the Chronobot.
def turns_text(turns: int, fewest: int) -> str:
    text = _("Turns this Era: {turns}. Once it has had {fewest}, your pass ends the Era.")
    return text.format(turns=turns, fewest=fewest)


# Translators: The detail of an option in a menu, cut at 100 characters.
def after_pass_text(turns: int) -> str:
    """What a pass leads to, when either Chronobot has so many turns to come."""
    if turns <= 0:
        return _("Ends the Era for the Chronobot too")
    return ngettext(
        "The Chronobot takes {n} more turn, and then the Era ends",
        "The Chronobot takes {n} more turns, and then the Era ends",
        turns,
    )
