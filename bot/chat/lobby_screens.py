"""The lobby's message, and its host's options."""

from discord import ButtonStyle

from bot.chat import text
from bot.chat.press import Press
from bot.chat.screen import Screen, button, menu, option
from bot.tables import lobby
from bot.tables.table import Table
from engine.state import MAX_PLAYERS
from engine.terms import PATHS
from render.words.catalogue import _
from render.words.names import name
from render.words.variants import VARIANTS

ANY_PATH = "any"


def lobby_screen(table: Table) -> Screen:
    if table.row.status == "ended" and table.snapshot is None:
        return Screen(_("This lobby is closed. `/game new` opens another."))
    started = table.snapshot is not None
    paths = [seat.path for seat in table.seats]
    if started:
        paths = [player.path for player in table.view().position.players]
    title = _("the game is on") if started else _("who is in?")
    lines = [f"## Anachrony · {title}"]
    for seat, player, path in zip(table.seats, text.players(table), paths, strict=True):
        notes = [name(path) if path else _("any Path")]
        notes += [_("host")] if seat.user_id == table.row.author_id and not started else []
        lines.append(f"• {player} · {' · '.join(notes)}")
    if chosen := lobby.chosen_options(table):
        listed = ", ".join(_(VARIANTS[key][0]) for key in chosen)
        lines.append(_("Options: {options}").format(options=listed))
    if started:
        play = button(_("Play"), Press("play", table.id), ButtonStyle.primary)
        return Screen("\n".join(lines), rows=[[play]])

    hint = _("-# {taken} of {seats} seats taken. The host starts; the seat order is dealt.")
    lines.append(hint.format(taken=len(table.seats), seats=MAX_PLAYERS))
    buttons = [
        button(_("Join"), Press("join", table.id), ButtonStyle.primary),
        button(_("Leave"), Press("leave", table.id)),
        button(_("Add computer"), Press("add_computer", table.id)),
        button(_("Options"), Press("options", table.id)),
        button(_("Start"), Press("start", table.id), ButtonStyle.success),
    ]
    free = [option(name(path), path) for path in PATHS if path not in paths]
    free.append(option(_("Any Path"), ANY_PATH))
    picker = menu(_("Pick your Path, if you like"), Press("path", table.id), free)
    return Screen("\n".join(lines), rows=[buttons, picker])


def options_screen(table: Table) -> Screen:
    chosen = lobby.chosen_options(table)
    options = [
        option(_(label), key, _(detail), default=key in chosen)
        for key, (label, detail) in VARIANTS.items()
    ]
    placeholder = _("Base game, side A, no variants")
    rows = [menu(placeholder, Press("set_options", table.id), options, 0, len(options))]
    others = [seat for seat in table.seats if seat.user_id != table.row.author_id]
    if others:
        seats = [option(text.seat_name(seat), lobby.occupant(seat)) for seat in others]
        rows.append(menu(_("Remove a seat"), Press("remove", table.id), seats))
    return Screen(_("**Options.** Changes are saved at once and shown in the lobby."), rows=rows)
