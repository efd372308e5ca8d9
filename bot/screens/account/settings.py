"""`/settings`: how and when a person is pinged, and whether they get pictures."""

import asyncio
from collections.abc import Mapping
from datetime import datetime
from typing import Annotated

from msgspec.structs import replace

from bot.screens.account.my_data import MY_DATA
from bot.screens.account.reading_settings import HOUR, read_setting
from bot.screens.kit import text
from bot.screens.kit.commands import Argument, Section, Suggestion, command
from bot.screens.kit.forms import Field, Form
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Request
from bot.screens.kit.screen import MENU_OPTIONS, Button, Menu, Option, Screen
from bot.screens.kit.verbs import Verb
from bot.screens.play.moves import PLAY
from bot.store.rows import DAY, Preferences
from bot.tables.model.languages import own_name
from bot.tables.model.table import Table
from bot.tables.play.reminders import MOST_REMINDERS
from bot.times import (
    NotUnderstood,
    suggest_zones,
    zone_of,
)
from render import catalogue
from render.catalogue import N_, _, ngettext, speaking

# Its subject is a setting's key and, for a button, the value too, as in "tips/off".
SET = Verb("set")
EDIT_TIMES = Verb("edit_times")
SAVE_TIMES = Verb("save_times")
SNOOZE = Verb("snooze", label=N_("Snooze for a day"))

_INTERVALS = (4 * HOUR, 8 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY)
_SNOOZES = (HOUR, 4 * HOUR, 8 * HOUR, DAY, 3 * DAY)
# In the order of reading: dates are read in the time zone that comes with them.
_LABELS = {
    "time_zone": N_("Time zone"),
    "ping": N_("Pings"),
    "remind_every": N_("Reminders"),
    "quiet_hours": N_("Quiet hours"),
    "snooze": N_("Snooze"),
    "away_until": N_("Away until"),
    "boards": N_("Boards"),
    "tips": N_("Tips"),
    "language": N_("Language"),
}


async def _suggest_zones(request: Request, typed: str) -> list[Suggestion]:
    return [Suggestion(zone, zone) for zone in await asyncio.to_thread(suggest_zones, typed)]


def _own_languages() -> dict[str, str]:
    """As many of our languages as fit in a menu beside one other option, each by its own name."""
    return {tag: own_name(tag) for tag in catalogue.LANGUAGES[: MENU_OPTIONS - 1]}


_PING = Argument(
    N_("Where you are told that it is your move"),
    choices=lambda: {"channel": N_("In the game's channel"), "dm": N_("By DM")},
)
_REMIND_EVERY = Argument(N_("Such as 12h, 2 days or off"))
_TIME_ZONE = Argument(N_("Such as Berlin, America/New_York or UTC+2"), suggest=_suggest_zones)
_QUIET_HOURS = Argument(N_("Such as 22-8, 11pm to 7am or off"))
_SNOOZE = Argument(N_("No pings for a while: 4h, tomorrow 9am or off"))
_AWAY_UNTIL = Argument(N_("No pings until then, and the others see it: Monday, 3 Jan or off"))
_BOARDS = Argument(
    N_("Pictures, or text only for screen readers"),
    choices=lambda: {"pictures": N_("Pictures"), "text": N_("Text only")},
)
_TIPS = Argument(
    N_("A line of advice as each phase first comes up"),
    choices=lambda: {"on": N_("Show tips"), "off": N_("No tips")},
)
_LANGUAGE = Argument(
    N_("The language of your panels and DMs"),
    choices=lambda: {"auto": N_("The language of my Discord")} | _own_languages(),
)


@command(
    "settings",
    N_("Your pings, reminders, language, text-only mode and data"),
    section=Section.YOURS,
)
async def show_or_change(
    request: Request,
    ping: Annotated[str | None, _PING] = None,
    remind_every: Annotated[str | None, _REMIND_EVERY] = None,
    time_zone: Annotated[str | None, _TIME_ZONE] = None,
    quiet_hours: Annotated[str | None, _QUIET_HOURS] = None,
    snooze: Annotated[str | None, _SNOOZE] = None,
    away_until: Annotated[str | None, _AWAY_UNTIL] = None,
    boards: Annotated[str | None, _BOARDS] = None,
    tips: Annotated[str | None, _TIPS] = None,
    language: Annotated[str | None, _LANGUAGE] = None,
) -> Screen:
    return await _change(request, {key: str(typed) for key, typed in request.arguments.items()})


@SET.on_press_anywhere
async def change_one(request: Request, pressed: Pressed) -> Screen:
    key, _slash, value = pressed.subject.partition("/")
    return await _change(request, {key: pressed.values[0] if pressed.values else value})


@SAVE_TIMES.on_submit
async def save_times(request: Request, pressed: Pressed) -> Screen:
    return await _change(request, pressed.answers)


async def _change(request: Request, typed: Mapping[str, str]) -> Screen:
    """Saves all that can be read, says why not for the rest, and shows the settings."""
    services, now, user_id = request.services, request.tables.clock(), request.person.id
    changes: dict[str, object] = {}
    notices = []
    shown = _as_typed(request.preferences, now)
    for key in _LABELS:
        # A box that comes back as it was shown is not read again: "11:30-07:00" would change.
        if key not in typed or typed[key].strip() == shown.get(key):
            continue
        zone = replace(request.preferences, **changes).time_zone
        try:
            changes |= read_setting(key, typed[key].strip(), now, zone)
        except NotUnderstood as reason:
            refusal = _("⚠️ **{setting}**: not changed. {why}")
            notices.append(refusal.format(setting=_(_LABELS[key]), why=reason))
    if not changes:
        return _screen(request.preferences, now, notices)

    preferences = await services.personal.change_preferences(user_id, changes)
    await request.tables.reschedule(user_id)
    if changes.get("ping_by_dm"):
        # They may have just opened their DMs for this.
        await services.outbox.set_dm_refused_at(user_id, None)
    with speaking(preferences.speaks):
        notices.append(_("✅ The rest is saved.") if notices else _("✅ Saved."))
        return _screen(preferences, now, notices)


@SNOOZE.on_press
async def snooze_for_a_day(request: Request, table: Table) -> Screen:
    now, earlier = request.tables.clock(), request.preferences.snoozed_until or 0
    if earlier < now + DAY:
        await _change(request, {"snooze": "24h"})
    line = _("No pings from any of your games until {date}. `/settings` ends that sooner.")
    until = _until(max(earlier, now + DAY), now)
    return Screen(line.format(date=until), controls=[[PLAY.button(table)]])


def _quiet_hours(preferences: Preferences) -> str:
    ends = (preferences.quiet_from, preferences.quiet_until)
    return "–".join(f"{end // 60:02}:{end % 60:02}" for end in ends if end is not None)


def _as_typed(preferences: Preferences, now: int) -> dict[str, str]:
    """What the form's boxes hold when it opens."""
    away = ""
    if preferences.away_until and preferences.away_until > now:
        back = datetime.fromtimestamp(preferences.away_until, zone_of(preferences.time_zone))
        away = f"{back:%Y-%m-%d %H:%M}"
    return {
        "time_zone": preferences.time_zone,
        "quiet_hours": _quiet_hours(preferences),
        "away_until": away,
    }


def _every(seconds: int) -> str:
    if seconds % (7 * DAY) == 0:
        return ngettext("every week", "every {n} weeks", seconds // (7 * DAY))
    if seconds % DAY == 0:
        return ngettext("every day", "every {n} days", seconds // DAY)
    if seconds % HOUR == 0:
        return ngettext("every hour", "every {n} hours", seconds // HOUR)
    return ngettext("every minute", "every {n} minutes", round(seconds / 60))


def _until(moment: int | None, now: int) -> str:
    """A moment as Discord shows it in the reader's time, or nothing if it is past."""
    return f"<t:{moment}:f>" if moment and moment > now else ""


def _screen(preferences: Preferences, now: int, notices: list[str]) -> Screen:
    others = [
        Button(_("Time zone, quiet hours, away…"), EDIT_TIMES.press()),
        Button(_("My data…"), MY_DATA.press()),
    ]
    return Screen(
        *notices,
        _("**Your settings**, for all your games"),
        *(f"• {label}: {fact}" for label, fact in _facts(preferences, now).items() if fact),
        _("-# While you are quiet, snoozed or away, pings wait. Other players see only Away."),
        controls=[*_menus(), others, _toggles(preferences)],
    )


def _facts(preferences: Preferences, now: int) -> dict[str, str]:
    """Each setting in words, by its label. An empty one is not worth a line."""
    reminders = _("off")
    if every := preferences.remind_every:
        reminders = _("{often}, at most {most} for one move")
        reminders = reminders.format(often=_every(every), most=MOST_REMINDERS)
    local = datetime.fromtimestamp(now, zone_of(preferences.time_zone))
    zone = _("{zone}, where it is {time:%H:%M}")
    return {
        _("Pings"): _("by DM") if preferences.ping_by_dm else _("in the game's channel"),
        _("Reminders"): reminders,
        _("Time zone"): zone.format(zone=f"`{preferences.time_zone}`", time=local),
        _("Quiet hours"): _quiet_hours(preferences) or _("none"),
        _("Snoozed until"): _until(preferences.snoozed_until, now),
        _("Away until"): _until(preferences.away_until, now),
        _("Language"): own_name(preferences.speaks),
        _("Boards"): _("as text") if preferences.text_only else _("as pictures"),
        _("Tips"): _("on") if preferences.tips else _("off"),
    }


def _menus() -> list[Menu]:
    intervals = [
        Option(_("Remind me {often}").format(often=_every(seconds)), f"{seconds // HOUR}h")
        for seconds in _INTERVALS
    ]
    intervals.append(Option(_("No reminders"), "off"))
    snoozes = [
        Option(_("Snooze for {time}").format(time=text.duration(seconds)), f"{seconds // HOUR}h")
        for seconds in _SNOOZES
    ]
    snoozes.append(Option(_("End the snooze"), "off"))
    languages = [Option(_("The language of my Discord"), "auto")]
    languages += [Option(name, tag) for tag, name in _own_languages().items()]
    return [
        Menu(_("Reminders…"), SET.press(subject="remind_every"), intervals),
        Menu(_("Snooze…"), SET.press(subject="snooze"), snoozes),
        Menu(_("Language…"), SET.press(subject="language"), languages),
    ]


def _toggles(preferences: Preferences) -> list[Button]:
    """For each setting with two values, a button for the one that it does not have."""
    if preferences.ping_by_dm:
        pings = _("Ping me in the channel"), "ping/channel"
    else:
        pings = _("Ping me by DM"), "ping/dm"
    if preferences.text_only:
        boards = _("Use pictures"), "boards/pictures"
    else:
        boards = _("Use text only"), "boards/text"
    tips = (_("No tips"), "tips/off") if preferences.tips else (_("Show tips"), "tips/on")
    return [Button(label, SET.press(subject=subject)) for label, subject in (pings, boards, tips)]


@EDIT_TIMES.opens_form
async def times_form(request: Request, pressed: Pressed) -> Form:
    examples = {
        "time_zone": _("Berlin, New York, UTC+2"),
        "quiet_hours": _("22-8, 11pm to 7am"),
        "away_until": _("Monday, 3 Jan, in 2 weeks"),
    }
    shown = _as_typed(request.preferences, request.tables.clock())
    fields = [Field(key, _(_LABELS[key]), examples[key], value) for key, value in shown.items()]
    return Form(_("Your times"), SAVE_TIMES.press(), fields)
