"""The lobby's message in the channel, which stays there as the record of who plays what."""

from bot.screens.kit import names, text
from bot.screens.kit.icons import icon
from bot.screens.kit.screen import Control, Menu, Option, Screen
from bot.screens.play.moves import PLAY
from bot.screens.table import lobby
from bot.screens.table.invitations import still_invited
from bot.screens.table.options import LOBBY_OPTIONS, setup_notes
from bot.store.club.rating import is_rated
from bot.store.rows import SeatRow
from bot.tables.model import game_setup, options, paces
from bot.tables.model.table import Table
from bot.tables.seats.lobby import seats_to_start
from engine.corrections.schema import Components
from engine.model.state import MAX_PLAYERS
from engine.model.terms import PATHS
from engine.modules import OWN_MIX
from render.catalogue import _
from render.words.names import all_of, name
from render.words.solo import level_label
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
    if table.row.invited:
        invited = all_of(f"<@{user}>" for user in still_invited(table))
        lines.append(
            _("By invitation: {players}").format(players=invited) if invited else _("By invitation")
        )
    if not game_setup.solo_level(table):
        hint = _("-# {taken} of {seats} seats taken. The host starts; the seat order is dealt.")
        if seats_to_start(table):
            hint = _("-# {taken} of {seats} seats taken. It starts when all are.")
        lines.append(
            hint.format(taken=len(table.seats), seats=seats_to_start(table) or MAX_PLAYERS)
        )
    return Screen(*lines, controls=_controls(table))


def option_names(table: Table) -> list[str]:
    """The modules, variants and switches that are on."""
    chosen, level = game_setup.chosen(table), game_setup.solo_level(table)
    turned_on = list(map(option_name, chosen))
    if level and level.automaton.options and level.key != OWN_MIX:
        # A difficulty's name stands for its many options.
        others = (option_name(key) for key in chosen if key not in level.modules)
        turned_on = [level_label(level), *others]
    return turned_on + [_(switch.name) for switch in options.switches() if switch.of(table)]


def terms_of(table: Table) -> list[str]:
    """In a few words each, what someone agrees to by joining."""
    terms = [paces.pace_label(options.PACE.of(table)), *option_names(table)]
    if is_rated(table.row, table.seats):
        terms.append(_("Rated"))
    return terms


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
    if turned_on := option_names(table):
        lines.append(_("Options: {options}").format(options=", ".join(turned_on)))
    lines += setup_notes(table, components)
    announced = [menu for menu in options.menus() if menu.is_announced_at(table)]
    lines += [f"-# {menu.label_at(table)}" for menu in announced]
    if is_rated(table.row, table.seats) and not game_setup.solo_level(table):
        lines.append(_("-# It counts for this server's `/leaderboard`"))
    return lines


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
