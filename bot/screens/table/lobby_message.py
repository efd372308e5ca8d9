"""The lobby's message, and its host's options."""

from discord import ButtonStyle

from bot.chat.wire.emoji import icon
from bot.chat.wire.languages import own_name
from bot.screens.kit import text
from bot.screens.kit.buttons import links
from bot.screens.kit.press import Press
from bot.screens.kit.screen import MENU_OPTIONS, Button, Menu, Option, Row, Screen
from bot.tables.model import options
from bot.tables.model.table import Table
from bot.tables.seats import lobby
from engine.corrections.schema import Components
from engine.model.state import MAX_PLAYERS
from engine.model.terms import PATHS
from render import catalogue
from render.catalogue import N_, _, ngettext
from render.words.names import name
from render.words.variants import OPTIONS, advice, option_name, stand_ins_text

ANY_PATH = "any"
NO_SOLO = "together"
LEVEL_NAMES = {"beginner": N_("Beginner"), "normal": N_("Normal"), "expert": N_("Expert")}

_COMPUTER_LEVELS = {
    "easy": (N_("Easy"), N_("for a first game")),
    "normal": (N_("Normal"), N_("a steady opponent")),
    "hard": (N_("Hard"), N_("our best")),
}


def lobby_screen(table: Table, components: Components) -> Screen:
    if table.row.status == "ended" and table.snapshot is None:
        return Screen(_("This lobby is closed. `/game new` opens another."))
    started = table.snapshot is not None
    paths = [seat.path for seat in table.seats]
    if started:
        paths = [player.path for player in table.view().position.players]
        components = table.view().setup.components
    title = _("the game is on") if started else _("who is in?")
    lines = [f"## Anachrony · {title}"]
    for seat, player, path in zip(table.seats, text.players(table), paths, strict=True):
        notes = [icon(path) + name(path) if path else _("any Path")]
        notes += [_("host")] if seat.user_id == table.row.author_id and not started else []
        if seat.agent in _COMPUTER_LEVELS and not seat.has_caretaker:
            notes.append(_(_COMPUTER_LEVELS[seat.agent][0]))
        lines.append(f"• {player} · {' · '.join(notes)}")
    if chosen := [*options.chosen(table), *[lobby.HINTS] * table.row.hints]:
        lines.append(_("Options: {options}").format(options=", ".join(map(option_name, chosen))))
    lines += _notes(chosen, components)
    solo = options.solo_level(table) is not None
    lines += [] if solo else [f"-# {_absence_text(table.row.absence_days)}"]
    if started:
        return Screen("\n".join(lines), rows=[links(table, "play")])

    hint = _("-# {taken} of {seats} seats taken. The host starts; the seat order is dealt.")
    lines += [] if solo else [hint.format(taken=len(table.seats), seats=MAX_PLAYERS)]
    buttons = [
        Button(_("Join"), Press("join", table.id), ButtonStyle.primary),
        Button(_("Leave"), Press("leave", table.id)),
        Button(_("Add computer"), Press("add_computer", table.id)),
        Button(_("Options"), Press("options", table.id)),
        Button(_("Start"), Press("start", table.id), ButtonStyle.success),
    ]
    if solo:
        buttons = [
            button for button in buttons if button.press.verb not in ("join", "add_computer")
        ]
    free = [Option(name(path), path, icon=path) for path in PATHS if path not in paths]
    free.append(Option(_("Any Path"), ANY_PATH))
    picker = Menu(_("Pick your Path, if you like"), Press("path", table.id), free)
    return Screen("\n".join(lines), rows=[buttons, picker])


def level_screen(table: Table, computer: str) -> Screen:
    seat = next(seat for seat in table.seats if seat.agent and seat.name == computer)
    chosen = seat.agent or ""
    row = [
        Button(
            _(label),
            Press("set_level", table.id, subject=f"{level}/{computer}"),
            ButtonStyle.success if level == chosen else ButtonStyle.secondary,
        )
        for level, (label, _about) in _COMPUTER_LEVELS.items()
    ]
    label, about = _COMPUTER_LEVELS.get(chosen, _COMPUTER_LEVELS["normal"])
    content = _("{who} has sat down, at **{level}**: {about}. Remove it under Options.")
    return Screen(
        content.format(who=text.bold(text.seat_name(seat)), level=_(label), about=_(about)),
        rows=[row],
    )


def _absence_text(days: int) -> str:
    return ngettext(
        "Absent after {n} day, when a seat can be voted on",
        "Absent after {n} days, when a seat can be voted on",
        days,
    )


def _notes(chosen: list[str], components: Components) -> list[str]:
    stand_ins = options.with_stand_ins(chosen, components)
    notes = [*([stand_ins_text(stand_ins)] if stand_ins else []), *advice(chosen)]
    return [f"-# {note}" for note in notes]


def _solo_menu(table: Table) -> Menu:
    chosen = options.solo_level(table)
    levels = [
        Option(
            _("Solo against the Chronobot: {level}").format(level=_(LEVEL_NAMES[level])),
            level,
            _(OPTIONS[modules[-1]][1]),
            default=level == chosen,
            icon=options.AUTOMATON,
        )
        for level, modules in options.SOLO_LEVELS.items()
    ]
    together = Option(_("With friends or computers"), NO_SOLO, default=chosen is None)
    return Menu(_("Solo"), Press("set_solo", table.id), [together, *levels])


def _pictures_menu(table: Table) -> Menu:
    latest_only = table.row.latest_picture_only
    choices = [
        Option(_("Keep every picture in the channel"), "all", default=not latest_only),
        Option(_("Keep only the latest picture"), "latest", default=latest_only),
    ]
    return Menu(_("Pictures"), Press("set_pictures", table.id), choices)


def _language_menu(table: Table) -> Menu:
    choices = [
        Option(own_name(tag), tag, _("For the channel's messages"), tag == table.row.language)
        for tag in catalogue.LANGUAGES
    ]
    return Menu(_("Language"), Press("set_language", table.id), choices[:MENU_OPTIONS])


def _seats_menu(table: Table) -> Menu:
    """Solo is on offer for as long as the host is alone."""
    others = [seat for seat in table.seats if seat.user_id != table.row.author_id]
    seats = [Option(text.seat_name(seat), lobby.occupant(seat)) for seat in others]
    return (
        Menu(_("Remove a seat"), Press("remove", table.id), seats) if seats else _solo_menu(table)
    )


def options_screen(table: Table, components: Components, notice: str = "") -> Screen:
    if table.row.status != "lobby":
        content = _("**Options.** Any player can change these; the rest were set in the lobby.")
        absence = _absence_text(table.row.absence_days)
        return Screen(
            f"{content}\n-# {absence}", rows=[_pictures_menu(table), _language_menu(table)]
        )
    chosen = [*options.chosen(table), *[lobby.HINTS] * table.row.hints]
    stand_ins = options.with_stand_ins(options.SWITCHES, components)
    variants = [
        Option(
            _("{option} (stand-in numbers)").format(option=option_name(key))
            if key in stand_ins
            else option_name(key),
            key,
            _(OPTIONS[key][1]),
            default=key in chosen,
        )
        for key in (*options.SWITCHES, lobby.HINTS)
    ]
    absences = [
        Option(_absence_text(days), str(days), default=days == table.row.absence_days)
        for days in lobby.ABSENCE_DAYS
    ]
    placeholder = _("Modules, variants and hints: none")
    rows: list[Row] = [
        Menu(placeholder, Press("set_options", table.id), variants, 0, len(variants)),
        _seats_menu(table),
        Menu(_("Absence"), Press("set_absence", table.id), absences),
        _pictures_menu(table),
        _language_menu(table),
    ]
    lines = [notice, _("**Options.** Changes are saved at once."), *_notes(chosen, components)]
    return Screen("\n".join(filter(None, lines)), rows=rows)
