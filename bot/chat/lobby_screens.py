"""The lobby's message, and its host's options."""

from discord import ButtonStyle

from bot.chat import text
from bot.chat.buttons import links
from bot.chat.icons import icon
from bot.chat.press import Press
from bot.chat.screen import Button, Menu, Option, Row, Screen
from bot.tables import lobby
from bot.tables.table import Table
from engine.state import MAX_PLAYERS
from engine.terms import PATHS
from render.words.catalogue import _, ngettext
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
        notes = [icon(path) + name(path) if path else _("any Path")]
        notes += [_("host")] if seat.user_id == table.row.author_id and not started else []
        lines.append(f"• {player} · {' · '.join(notes)}")
    if chosen := lobby.chosen_options(table):
        listed = ", ".join(_(VARIANTS[key][0]) for key in chosen)
        lines.append(_("Options: {options}").format(options=listed))
    lines.append(f"-# {_absence_text(table.row.absence_days)}")
    if started:
        return Screen("\n".join(lines), rows=[links(table, "play")])

    hint = _("-# {taken} of {seats} seats taken. The host starts; the seat order is dealt.")
    lines.append(hint.format(taken=len(table.seats), seats=MAX_PLAYERS))
    buttons = [
        Button(_("Join"), Press("join", table.id), ButtonStyle.primary),
        Button(_("Leave"), Press("leave", table.id)),
        Button(_("Add computer"), Press("add_computer", table.id)),
        Button(_("Options"), Press("options", table.id)),
        Button(_("Start"), Press("start", table.id), ButtonStyle.success),
    ]
    free = [Option(name(path), path, icon=path) for path in PATHS if path not in paths]
    free.append(Option(_("Any Path"), ANY_PATH))
    picker = Menu(_("Pick your Path, if you like"), Press("path", table.id), free)
    return Screen("\n".join(lines), rows=[buttons, picker])


def _absence_text(days: int) -> str:
    return ngettext(
        "Absent after {n} day, when a seat can be voted on",
        "Absent after {n} days, when a seat can be voted on",
        days,
    )


def _pictures_menu(table: Table) -> Menu:
    latest_only = table.row.latest_picture_only
    options = [
        Option(_("Keep every picture in the channel"), "all", default=not latest_only),
        Option(_("Keep only the latest picture"), "latest", default=latest_only),
    ]
    return Menu(_("Pictures"), Press("set_pictures", table.id), options)


def options_screen(table: Table) -> Screen:
    if table.row.status != "lobby":
        content = _("**Options.** Any player can change this one; the rest were set in the lobby.")
        absence = _absence_text(table.row.absence_days)
        return Screen(f"{content}\n-# {absence}", rows=[_pictures_menu(table)])
    chosen = lobby.chosen_options(table)
    variants = [
        Option(_(label), key, _(detail), default=key in chosen)
        for key, (label, detail) in VARIANTS.items()
    ]
    absences = [
        Option(_absence_text(days), str(days), default=days == table.row.absence_days)
        for days in lobby.ABSENCE_DAYS
    ]
    placeholder = _("Base game, side A, no variants")
    rows: list[Row] = [
        Menu(placeholder, Press("set_options", table.id), variants, 0, len(variants)),
        Menu(_("Absence"), Press("set_absence", table.id), absences),
        _pictures_menu(table),
    ]
    others = [seat for seat in table.seats if seat.user_id != table.row.author_id]
    if others:
        seats = [Option(text.seat_name(seat), lobby.occupant(seat)) for seat in others]
        rows.append(Menu(_("Remove a seat"), Press("remove", table.id), seats))
    return Screen(_("**Options.** Changes are saved at once."), rows=rows)
