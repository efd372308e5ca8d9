"""The menus with which options are set for tables that do not exist yet."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.screens.kit.press import Press
from bot.screens.kit.refusals import refusal_text
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Menu
from bot.screens.kit.verbs import unknown_button
from bot.screens.table.options import option_menu, switches_menu
from bot.tables.model import options, templates
from bot.tables.model.refusals import Clash
from render.catalogue import _

SWITCHES = "switches"


def menus(
    request: Request,
    template: str,
    offered: Sequence[options.MenuOption[Any]],
    press_for: Callable[[str], Press],
) -> list[Menu]:
    """The menu of all that is on or off, and one for each option. `press_for` is given its key."""
    table = templates.sample(template)
    return [
        switches_menu(table, request.services.components, press_for(SWITCHES)),
        *(option_menu(table, option, press_for(option.key)) for option in offered),
    ]


def changed(template: str, key: str, values: Sequence[str]) -> tuple[str, list[str]]:
    """The template after a pick in one of those menus, and a line if the pick was refused."""
    option = next((one for one in options.menus() if one.key == key), None)
    try:
        if key == SWITCHES:
            return templates.with_switches(template, values), []
        if option and values:
            return templates.with_value(template, option, values[0]), []
    except Clash as clash:
        return template, [_("⚠️ {why} Nothing was changed.").format(why=refusal_text(clash))]
    raise unknown_button()
