"""`/settings`: how and when a person is pinged, what they are shown, and what is done for them."""

import asyncio
from collections.abc import Mapping
from datetime import datetime
from functools import partial
from typing import Annotated

from msgspec.structs import replace

from bot.screens.account import settings_pages as pages
from bot.screens.account.long_breaks import games_at_risk
from bot.screens.account.reading_settings import read_setting
from bot.screens.kit.commands import Argument, Section, Suggestion, command
from bot.screens.kit.forms import Field, Form
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Screen
from bot.screens.kit.verbs import Verb, unknown_button
from bot.screens.play.moves import PLAY, show_panel
from bot.store.rows import DAY, Preferences
from bot.tables.model.table import Table
from bot.tables.play.run import pass_empty_turn
from bot.times import NotUnderstood, suggest_zones, zone_of
from render.catalogue import N_, _, speaking

# Its subject is a setting's key and, for a button, the value too, as in "tips/off".
SET = Verb("set")
# Its subject is the page's name.
SETTINGS_PAGE = Verb("settings_page")
EDIT_TIMES = Verb("edit_times")
SAVE_TIMES = Verb("save_times")
SNOOZE = Verb("snooze", label=N_("Snooze for a day"))
AUTO_PASS = Verb("auto_pass", label=N_("Pass empty turns for me"))


async def _suggest_zones(request: Request, typed: str) -> list[Suggestion]:
    return [Suggestion(zone, zone) for zone in await asyncio.to_thread(suggest_zones, typed)]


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
    choices=lambda: {"auto": N_("The language of my Discord")} | pages.own_languages(),
)
_AUTO_PASS = Argument(
    N_("Whether I pass for you when nothing useful is left"),
    choices=lambda: {"on": N_("Pass empty turns for me"), "off": N_("Ask me on empty turns")},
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
    auto_pass: Annotated[str | None, _AUTO_PASS] = None,
) -> Screen:
    return await _change(request, {key: str(typed) for key, typed in request.arguments.items()})


@SET.on_press_anywhere
async def change_one(request: Request, pressed: Pressed) -> Screen:
    key, _slash, value = pressed.subject.partition("/")
    typed = pressed.values[0] if pressed.values else value
    return await _change(request, {key: typed}, pages.page_with(key))


@SETTINGS_PAGE.on_press_anywhere
async def show_page(request: Request, pressed: Pressed) -> Screen:
    if pressed.subject not in pages.PAGES:
        raise unknown_button()
    return await _change(request, {}, pages.PAGES[pressed.subject])


@SAVE_TIMES.on_submit
async def save_times(request: Request, pressed: Pressed) -> Screen:
    return await _change(request, pressed.answers)


async def _change(
    request: Request, typed: Mapping[str, str], page: pages.Page | None = None
) -> Screen:
    """Saves all that can be read, says why not for the rest, and shows a page or all settings."""
    screen = partial(pages.shown, page) if page else pages.overview
    services, now, user_id = request.services, request.tables.clock(), request.person.id
    changes: dict[str, object] = {}
    notices = []
    shown = _as_typed(request.preferences, now)
    for key, label in pages.LABELS.items():
        # A box that comes back as it was shown is not read again: "11:30-07:00" would change.
        if key not in typed or typed[key].strip() == shown.get(key):
            continue
        zone = replace(request.preferences, **changes).time_zone
        try:
            changes |= read_setting(key, typed[key].strip(), now, zone)
        except NotUnderstood as reason:
            refusal = _("⚠️ **{setting}**: not changed. {why}")
            notices.append(refusal.format(setting=_(label), why=reason))
    if not changes:
        return screen(request.preferences, now, notices)

    preferences = await services.personal.change_preferences(user_id, changes)
    await request.tables.reschedule(user_id)
    if changes.get("auto_pass"):
        await _pass_empty_turns(request)
    if changes.get("ping_by_dm"):
        # They may have just opened their DMs for this.
        await services.outbox.set_dm_refused_at(user_id, None)
    with speaking(preferences.speaks):
        notices.append(_("✅ The rest is saved.") if notices else _("✅ Saved."))
        shown_settings = screen(preferences, now, notices)
        if changes.keys() & {"away_until", "snoozed_until"}:
            shown_settings.body[:0] = await games_at_risk(request, preferences)
        return shown_settings


async def _pass_empty_turns(request: Request, shown: Table | None = None) -> None:
    """Passes in each of the person's games that waits for them on an empty turn.

    `shown` is the game whose panel they are about to see.
    """
    for table in await request.tables.played_by(request.person.id):
        seat = table.require_seat(request.person.id)
        if table.seats[seat].clocks.waiting_since:
            present = shown is not None and shown.id == table.id
            passing = partial(pass_empty_turn, seat=seat, present=present)
            await request.tables.change(table.id, passing)


@AUTO_PASS.on_press
async def pass_for_me_from_now_on(request: Request, table: Table) -> Screen:
    await request.services.personal.change_preferences(request.person.id, {"auto_pass": True})
    await _pass_empty_turns(request, table)
    notice = _("✅ I will pass your empty turns, in all your games. `/settings` turns that off.")
    return await show_panel(request, await request.tables.get(table.id), notice)


@SNOOZE.on_press
async def snooze_for_a_day(request: Request, table: Table) -> Screen:
    now, earlier = request.tables.clock(), request.preferences.snoozed_until or 0
    if earlier < now + DAY:
        await _change(request, {"snooze": "24h"})
    line = _("No pings from any of your games until {date}. `/settings` ends that sooner.")
    until = pages.until(max(earlier, now + DAY), now)
    return Screen(line.format(date=until), controls=[[PLAY.button(table)]])


def _as_typed(preferences: Preferences, now: int) -> dict[str, str]:
    """What the form's boxes hold when it opens."""
    away = ""
    if preferences.away_until and preferences.away_until > now:
        back = datetime.fromtimestamp(preferences.away_until, zone_of(preferences.time_zone))
        away = f"{back:%Y-%m-%d %H:%M}"
    return {
        "time_zone": preferences.time_zone,
        "quiet_hours": pages.quiet_hours(preferences),
        "away_until": away,
    }


@EDIT_TIMES.opens_form
async def times_form(request: Request, pressed: Pressed) -> Form:
    examples = {
        "time_zone": _("Berlin, New York, UTC+2"),
        "quiet_hours": _("22-8, 11pm to 7am"),
        "away_until": _("Monday, 3 Jan, in 2 weeks"),
    }
    shown = _as_typed(request.preferences, request.tables.clock())
    about = {
        "time_zone": _("Your quiet hours and the dates that you type are read in it."),
        "quiet_hours": _("Pings wait until these hours are over, every day."),
        "away_until": _("No pings until then, and the other players see it."),
    }
    fields = [
        Field(key, _(pages.LABELS[key]), examples[key], value, about=about[key])
        for key, value in shown.items()
    ]
    return Form(_("Your times"), SAVE_TIMES.press(), fields)
