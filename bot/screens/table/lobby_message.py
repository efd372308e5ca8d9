"""The lobby's message in the channel, which stays there as the record of who plays what."""

from bot.screens.kit import names, text
from bot.screens.kit.icons import icon
from bot.screens.kit.screen import Control, Menu, Option, Screen
from bot.screens.play.moves import PLAY
from bot.screens.table import lobby
from bot.screens.table.options import LOBBY_OPTIONS, setup_notes
from bot.store.rows import SeatRow
from bot.tables.model import game_setup, options
from bot.tables.model.table import Table
from engine.corrections.schema import Components
from engine.model.state import MAX_PLAYERS
from engine.model.terms import PATHS
from render.catalogue import _
from render.words.names import name
from render.words.variants import option_name


def lobby_screen(table: Table, components: Components) -> Screen:
    """The seats and the options. `components` are the host's corrections for a new game."""
    started = table.snapshot is not None
    if table.row.status == "ended" and not started:
        return Screen(_("This lobby is closed. `/game new` opens another."))
    paths = [seat.path for seat in table.seats]
    if started:
        paths = [player.path for player in table.view().position.players]
        components = table.view().setup.components

    title = _("the game is on") if started else _("who is in?")
    lines = [f"## Anachrony · {title}"]
    for seat, player, path in zip(table.seats, names.players(table), paths, strict=True):
        lines.append(" · ".join([f"• {player}", *_seat_notes(table, seat, path)]))
    lines += _option_lines(table, components)
    if started:
        return Screen(*lines, controls=[[PLAY.button(table)]])
    if not game_setup.solo_level(table):
        hint = _("-# {taken} of {seats} seats taken. The host starts; the seat order is dealt.")
        lines.append(hint.format(taken=len(table.seats), seats=MAX_PLAYERS))
    return Screen(*lines, controls=_controls(table))


def unposted_screen(table: Table) -> Screen:
    """The DM that says that Discord refused the lobby's message in the end."""
    line = _("⚠️ Discord did not let me post your lobby in {title}, so I have closed it.")
    title = text.escaped(text.plain(table.row.title, 80))
    return Screen(line.format(title=title), _("`/game new` opens another."))


def _seat_notes(table: Table, seat: SeatRow, path: str | None) -> list[str]:
    notes = [icon(path) + name(path) if path else _("any Path")]
    if seat.user_id == table.row.author_id and table.snapshot is None:
        notes.append(_("host"))
    if seat.agent in lobby.COMPUTER_LEVELS and not seat.has_caretaker:
        level, _about = lobby.COMPUTER_LEVELS[seat.agent]
        notes.append(_(level))
    return notes


def _option_lines(table: Table, components: Components) -> list[str]:
    lines = []
    turned_on = [option_name(key) for key in game_setup.chosen(table)]
    turned_on += [_(switch.name) for switch in options.switches() if switch.of(table)]
    if turned_on:
        lines.append(_("Options: {options}").format(options=", ".join(turned_on)))
    lines += setup_notes(table, components)
    announced = [menu for menu in options.menus() if menu.is_announced_at(table)]
    return [*lines, *(f"-# {menu.label_at(table)}" for menu in announced)]


def _controls(table: Table) -> list[Control]:
    verbs = [lobby.JOIN, lobby.LEAVE, lobby.ADD_COMPUTER, LOBBY_OPTIONS, lobby.START]
    if game_setup.solo_level(table):
        verbs = [lobby.LEAVE, LOBBY_OPTIONS, lobby.START]
    taken = {seat.path for seat in table.seats}
    paths = [Option(name(path), path, icon=path) for path in PATHS if path not in taken]
    paths.append(Option(_("Any Path"), lobby.ANY_PATH))
    return [
        [verb.button(table) for verb in verbs],
        Menu(_("Pick your Path, if you like"), lobby.PICK_PATH.press(table.id), paths),
    ]
