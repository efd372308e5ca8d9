"""What the Chronossus has of Doomsday, Pioneers and Guardians, as text."""

from engine import View
from engine.modules.automata.terms import SEAT
from engine.modules.chronossus.board import CHRONOSSUS
from engine.modules.chronossus.with_doomsday import own_tracker
from engine.modules.chronossus.with_pioneers import power
from engine.modules.doomsday.board import DOOMSDAY
from engine.modules.guardians import GUARDIANS
from engine.modules.pioneers.board import PIONEERS
from render.catalogue import _
from render.words.boards.speech import listing
from render.words.kit.question import Asked
from render.words.modules.pieces import is_sending_to
from render.words.names import counted, name


# Translators: {tracker} is "Save Earth" or "Seal Fate"; {eras} is a list of numbers, or "none".
def _doomsday_lines(view: View) -> list[str]:
    marked = CHRONOSSUS.state(view.position).marked
    text = _("The Chronossus moves {tracker}. Eras whose Experiment it has marked: {eras}.")
    return [text.format(tracker=name(own_tracker(view.position)), eras=listing(map(str, marked)))]


# Translators: About the Chronossus. {resources} and {cards} are lists; the others are numbers.
def _pioneers_lines(view: View) -> list[str]:
    state = CHRONOSSUS.state(view.position)
    board = CHRONOSSUS.numbers(view.position.box).upgrade_board
    empty = (resource for resource in board.slot_power if resource not in state.upgrades)
    text = _(
        "The Chronossus has Power {power}. On its Upgrade board: {resources}. Tokens there: "
        "{tokens}. From Power {harder} it draws from the harder deck."
    )
    slots = "; ".join(
        _("{price} for {power} Power").format(price=counted(one, 1), power=board.slot_power[one])
        for one in empty
    )
    parts = [
        text.format(
            power=power(view.position),
            resources=listing(map(name, state.upgrades)),
            tokens=state.power_tokens,
            harder=board.harder_deck_from,
        ),
        _("Empty Upgrade slots: {slots}.").format(slots=slots or _("none")),
        _("Succeeded at: {cards}.").format(cards=listing(map(name, state.adventures))),
    ]
    return [" ".join(parts)]


# Translators: {guardians} is an amount: "2 Guardians".
def _guardians_lines(view: View) -> list[str]:
    bot = view.position.players[SEAT]
    text = _("The Chronossus has {guardians}. Among its ready Exosuits: {ready}.")
    return [text.format(guardians=counted("guardian", bot.drones_owned), ready=bot.drones)]


BOARDS = {
    DOOMSDAY.name: _doomsday_lines,
    PIONEERS.name: _pioneers_lines,
    GUARDIANS.name: _guardians_lines,
}


def lines(view: View) -> list[str]:
    return [line for key, of in BOARDS.items() if key in view.setup.modules for line in of(view)]


def marker_text(view: View, era: int) -> str:
    is_marked = era in CHRONOSSUS.state(view.position).marked
    return _("The Chronossus has marked this Era's Experiment.") if is_marked else ""


def notes(asked: Asked) -> list[str]:
    is_marked = asked.player.focus in CHRONOSSUS.state(asked.position).marked
    if is_marked and is_sending_to(asked, "experiment"):
        return [_("The Chronossus has marked it. Its marker then goes to a later one, or is lost.")]
    return []
