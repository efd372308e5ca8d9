"""`/game options`: the modules, the variants, the seats and the table's own options.

The table's own are declared in `bot.tables.model.options`.
"""

from collections.abc import Callable
from typing import Any

from bot.screens.kit import names, text
from bot.screens.kit.game_commands import game_command
from bot.screens.kit.press import Press, Pressed
from bot.screens.kit.refusals import refusal_text
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import MENU_OPTIONS, Button, Control, Menu, Option, Picker, Screen
from bot.screens.kit.verbs import Verb, number_in, verb_named
from bot.screens.play.moves import show_panel
from bot.tables.model import game_setup, options
from bot.tables.model.refusals import Clash
from bot.tables.model.table import Change, Table
from bot.tables.seats import inviting, lobby
from engine.corrections.schema import Components
from engine.modules import OWN_MIX, solo_levels
from render.catalogue import N_, _
from render.words import solo
from render.words.variants import advice, option_about, option_name, stand_ins_text

LOBBY_OPTIONS = Verb("options", label=N_("Options"))
# Unlike the lobby's button, it also works once the game has begun. Its subject is a page.
TABLE_OPTIONS = Verb("table_options")
SET_SWITCHES = Verb("set_options")
SET_SOLO = Verb("set_solo")
SET_SOLO_OPTIONS = Verb("set_solo_options")
REMOVE_SEAT = Verb("remove")
INVITE = Verb("invite")

NO_SOLO = "together"
# Stands in that menu for options that are none of the levels.
AS_TICKED = "as_ticked"
# So many menus fit on one screen, and one fewer beside the button that turns the page.
MENUS_AT_ONCE = 5


@game_command(
    "game options",
    N_("The table's options, such as keeping only the latest picture"),
    ask_with=TABLE_OPTIONS,
    in_lobby=True,
)
async def show_options(request: Request, table: Table, page: int = 0) -> Screen:
    lobby.require_may_set_options(table, request.person)
    return _screen(table, request.services.components, page)


@LOBBY_OPTIONS.on_press
async def show_lobby_options(request: Request, table: Table) -> Screen:
    lobby.require_lobby(table)
    return await show_options(request, table)


@TABLE_OPTIONS.on_choice
async def show_page(request: Request, table: Table, pressed: Pressed) -> Screen:
    return await show_options(request, table, number_in(pressed.subject or "0"))


# Changing them.


@SET_SWITCHES.on_choice
async def set_switches(request: Request, table: Table, pressed: Pressed) -> Screen:
    return await _set(
        request, table, pressed, lambda c: lobby.set_options(c, request.person, pressed.values)
    )


@SET_SOLO.on_choice
async def set_solo(request: Request, table: Table, pressed: Pressed) -> Screen:
    if pressed.picked == AS_TICKED:
        return await show_options(request, table)
    level = None if pressed.picked == NO_SOLO else pressed.picked
    return await _set(request, table, pressed, lambda c: lobby.set_solo(c, request.person, level))


@SET_SOLO_OPTIONS.on_choice
async def set_solo_options(request: Request, table: Table, pressed: Pressed) -> Screen:
    person, ticked = request.person, pressed.values
    return await _set(request, table, pressed, lambda c: lobby.set_solo_options(c, person, ticked))


@REMOVE_SEAT.on_choice
async def remove_seat(request: Request, table: Table, pressed: Pressed) -> Screen:
    who = pressed.picked
    return await _set(request, table, pressed, lambda c: lobby.remove(c, request.person, who))


@INVITE.on_choice
async def invite(request: Request, table: Table, pressed: Pressed) -> Screen:
    if any(person.is_bot for person in pressed.people):
        raise Declined(_("A bot cannot be invited. The lobby has a button to add a computer."))
    invited = [person.id for person in pressed.people]
    return await _set(
        request, table, pressed, lambda c: inviting.invite(c, request.person, invited)
    )


def declare_verb(option: options.MenuOption[Any]) -> None:
    """Declares the verb of an option's menu, which is named after the option."""

    @Verb(f"set_{option.key}").on_choice
    async def set_option(request: Request, table: Table, pressed: Pressed) -> Screen:
        person, key = request.person, pressed.picked
        return await _set(
            request, table, pressed, lambda c: lobby.set_option(c, person, option, key)
        )


for _option in options.menus():
    declare_verb(_option)


async def _set(
    request: Request, table: Table, pressed: Pressed, alter: Callable[[Change], None]
) -> Screen:
    """Makes a change, and shows the page again on which it was asked for."""
    notice, status = "", table.row.status
    try:
        table = await request.tables.change(table.id, alter)
    except Clash as clash:
        # Drawn again all the same, so that the menus stop showing what was refused.
        notice = _("⚠️ {why} Nothing was changed.").format(why=refusal_text(clash))
        table = await request.tables.get(table.id)
    if table.row.status != status:
        return await show_panel(request, table)
    components = request.services.components
    verbs = [[menu.press.verb for menu in page] for page in _pages(table, components)]
    page = next((number for number, on_it in enumerate(verbs) if pressed.verb in on_it), 0)
    return _screen(table, components, page, notice)


# Showing them.


def setup_notes(table: Table, components: Components) -> list[str]:
    """The small print on what the table has chosen: made-up numbers, and the rulebook's advice."""
    chosen = game_setup.chosen(table)
    notes = advice(chosen)
    if stand_ins := game_setup.with_stand_ins(chosen, components):
        notes = [stand_ins_text(stand_ins), *notes]
    return [f"-# {note}" for note in notes]


def _screen(table: Table, components: Components, page: int, notice: str = "") -> Screen:
    lines = text.unless_empty(notice)
    if table.row.status == "lobby":
        lines += [_("**Options.** Changes are saved at once."), *setup_notes(table, components)]
    else:
        lines.append(_("**Options.** Any player can change these; the rest were set in the lobby."))
        lines += [f"-# {m.label_at(table)}" for m in options.menus() if m.is_announced_at(table)]
    pages = _pages(table, components)
    controls: list[Control] = [*pages[page % len(pages)]]
    if len(pages) > 1:
        turn_page = TABLE_OPTIONS.press(table.id, subject=str((page + 1) % len(pages)))
        controls.append([Button(_("More options…"), turn_page)])
        following = ", ".join(menu.placeholder for menu in pages[(page + 1) % len(pages)])
        if page % len(pages) + 1 < len(pages):
            lines.append(_("-# On the next page: {options}").format(options=following))
    return Screen(*lines, controls=controls)


def _pages(table: Table, components: Components) -> list[list[Menu]]:
    """The menus that can be used now, page by page."""
    if table.row.status == "lobby":
        switches = switches_menu(table, components, SET_SWITCHES.press(table.id))
        menus = [switches, _seats_menu(table) or _solo_menu(table)]
        menus += _solo_options_menu(table)
        is_alone = game_setup.solo_level(table) is not None
        for option in options.menus():
            if not (option.needs_company and is_alone):
                menus.append(_own_menu(table, option))
            if option is options.STARTS_AT and not is_alone:
                menus.append(_invitations_menu(table))
    else:
        menus = [_own_menu(table, one) for one in options.menus() if one.set_by == "players"]
    size = MENUS_AT_ONCE if len(menus) <= MENUS_AT_ONCE else MENUS_AT_ONCE - 1
    return [menus[start : start + size] for start in range(0, len(menus), size)]


def switches_menu(table: Table, components: Components, press: Press) -> Menu:
    """One menu for all that is simply on or off."""
    chosen, entries = game_setup.chosen(table), []
    stand_ins = game_setup.with_stand_ins(game_setup.on_offer(), components)
    for key in game_setup.on_offer():
        label = option_name(key)
        if key in stand_ins:
            label = _("{option} (stand-in numbers)").format(option=label)
        entries.append(Option(label, key, option_about(key), default=key in chosen))
    for switch in options.switches():
        entries.append(Option(_(switch.name), switch.key, _(switch.about), switch.of(table)))
    placeholder = _("Modules, variants and hints: none")
    return Menu(placeholder, press, entries, least=0, most=len(entries))


def _seats_menu(table: Table) -> Menu | None:
    """The menu for removing a seat, or None while the host is alone."""
    entries = [
        Option(who, lobby.occupant(seat))
        for who, seat in zip(names.seat_names(table), table.seats, strict=True)
        if seat.user_id != table.row.author_id
    ]
    if not entries:
        return None
    return Menu(_("Remove a seat"), REMOVE_SEAT.press(table.id), entries)


def _solo_menu(table: Table) -> Menu:
    chosen = game_setup.solo_level(table)
    entries = [Option(_("With friends or computers"), NO_SOLO, default=chosen is None)]
    for level in solo_levels().values():
        label, about = solo.short_label(level), solo.level_about(level)
        entries.append(Option(label, level.key, about, level == chosen, icon=level.modules[0]))
    if chosen and chosen.key == OWN_MIX:
        entries.append(Option(solo.short_label(chosen), AS_TICKED, default=True))
    return Menu(_("Solo"), SET_SOLO.press(table.id), entries)


def _solo_options_menu(table: Table) -> list[Menu]:
    """The menu of the solo opponent's own options, if it has any."""
    chosen = game_setup.chosen(table)
    entries = [
        Option(option_name(key), key, option_about(key), default=key in chosen)
        for key in game_setup.solo_options(table)[:MENU_OPTIONS]
    ]
    press, placeholder = SET_SOLO_OPTIONS.press(table.id), _("Ways to make it harder: none")
    return [Menu(placeholder, press, entries, least=0, most=len(entries))] if entries else []


def _invitations_menu(table: Table) -> Menu:
    invited, press = [user for user in table.row.invited if user], INVITE.press(table.id)
    most = inviting.MOST_INVITED
    return Picker(_("Admit only these people"), press, least=0, most=most, picked=invited)


def _own_menu(table: Table, option: options.MenuOption[Any]) -> Menu:
    return option_menu(table, option, verb_named(f"set_{option.key}").press(table.id))


def option_menu(table: Table, option: options.MenuOption[Any], press: Press) -> Menu:
    entries = [
        Option(value.label, value.key, value.about, default=value.value == option.of(table))
        for value in option.values()[:MENU_OPTIONS]
    ]
    return Menu(_(option.name), press, entries)
