"""`/settings`: how and when a person is pinged, and whether they get pictures."""

from collections.abc import Mapping
from datetime import datetime

from msgspec.structs import replace

from bot.chat.wire.languages import own_name
from bot.screens.kit import text
from bot.screens.kit.buttons import links
from bot.screens.kit.forms import Field, Form
from bot.screens.kit.press import Press
from bot.screens.kit.request import Request
from bot.screens.kit.screen import MENU_OPTIONS, Button, Menu, Option, Row, Screen
from bot.store.rows import DAY, Preferences
from bot.tables.model.table import Table
from bot.tables.play.reminders import MOST_REMINDERS
from bot.times import NotUnderstood, read_duration, read_quiet_hours, read_until, read_zone, zone_of
from render import catalogue
from render.catalogue import N_, _, nearest_language, ngettext, speaking

HOUR = 3600
SHORTEST_INTERVAL, LONGEST_INTERVAL = HOUR, 14 * DAY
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


def _read_interval(typed: str) -> int | None:
    seconds = read_duration(typed)
    if seconds is not None and not SHORTEST_INTERVAL <= seconds <= LONGEST_INTERVAL:
        raise NotUnderstood(_("Reminders come every hour to every 14 days. Try `12h`, or `off`."))
    return seconds


def _read_snooze(typed: str, now: int, zone: str) -> int | None:
    try:
        # "18:00" is a time of day here, not eighteen hours.
        seconds = None if ":" in typed else read_duration(typed)
    except NotUnderstood:
        seconds = None
    until = now + seconds if seconds else read_until(typed, now, zone)
    if until is not None and until - now > LONGEST_INTERVAL:
        raise NotUnderstood(_("A snooze lasts up to 14 days. Try `8h`, or set `away_until`."))
    return until


def _read(key: str, typed: str, now: int, zone: str) -> dict[str, object]:
    """An empty text turns the setting off."""
    match key:
        case "time_zone":
            return {"time_zone": read_zone(typed or "UTC")}
        case "language":
            return {"language": nearest_language(typed)}
        case "tips":
            return {"tips": typed == "on"}
        case "ping":
            return {"ping_by_dm": typed == "dm"}
        case "remind_every":
            return {"remind_every": _read_interval(typed or "off")}
        case "quiet_hours":
            start, end = read_quiet_hours(typed or "off") or (None, None)
            return {"quiet_from": start, "quiet_until": end}
        case "snooze":
            return {"snoozed_until": _read_snooze(typed or "off", now, zone)}
        case "away_until":
            return {"away_until": read_until(typed or "off", now, zone)}
        case _:
            return {"text_only": typed == "text"}


async def change(request: Request, typed: Mapping[str, str]) -> Screen:
    """Saves all that can be read, and says why not for the rest."""
    now, user_id = request.tables.clock(), request.person.id
    changes: dict[str, object] = {}
    refusals = []
    # A box that comes back as it was shown is not read again: "11:30-07:00" would change.
    shown = _as_typed(request.preferences, now)
    for key in (key for key in _LABELS if key in typed and typed[key].strip() != shown.get(key)):
        zone = replace(request.preferences, **changes).time_zone
        try:
            changes |= _read(key, typed[key].strip(), now, zone)
        except NotUnderstood as reason:
            refusal = _("⚠️ **{setting}**: not changed. {why}")
            refusals.append(refusal.format(setting=_(_LABELS[key]), why=reason))
    preferences = request.preferences
    if changes:
        preferences = await request.personal.change_preferences(user_id, changes)
        await request.tables.reschedule(user_id)
    if changes.get("ping_by_dm"):
        # They may have just opened their DMs for this.
        await request.interaction.client.outbox.set_dm_refused_at(user_id, None)
    with speaking(preferences.speaks):
        saved = _("✅ The rest is saved.") if refusals else _("✅ Saved.")
        return _screen(preferences, now, refusals + [saved] * bool(changes))


async def snooze_for_a_day(request: Request, table: Table) -> Screen:
    now, earlier = request.tables.clock(), request.preferences.snoozed_until or 0
    if earlier < now + DAY:
        await change(request, {"snooze": "24h"})
    content = _("No pings from any of your games until {date}. `/settings` ends that sooner.")
    return Screen(
        content.format(date=_until(max(earlier, now + DAY), now)), rows=[links(table, "play")]
    )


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
    return f"<t:{moment}:f>" if moment and moment > now else ""


def _screen(preferences: Preferences, now: int, notices: list[str]) -> Screen:
    local = datetime.fromtimestamp(now, zone_of(preferences.time_zone))
    every, by_dm, as_text = preferences.remind_every, preferences.ping_by_dm, preferences.text_only
    reminders = _("{often}, at most {most} for one move").format(
        often=_every(every or 0), most=MOST_REMINDERS
    )
    zone = _("{zone}, where it is {time:%H:%M}").format(
        zone=f"`{preferences.time_zone}`", time=local
    )
    facts = {
        _("Pings"): _("by DM") if by_dm else _("in the game's channel"),
        _("Reminders"): reminders if every else _("off"),
        _("Time zone"): zone,
        _("Quiet hours"): _quiet_hours(preferences) or _("none"),
        _("Snoozed until"): _until(preferences.snoozed_until, now),
        _("Away until"): _until(preferences.away_until, now),
        _("Language"): own_name(preferences.speaks),
        _("Boards"): _("as text") if as_text else _("as pictures"),
        _("Tips"): _("on") if preferences.tips else _("off"),
    }
    lines = [
        *notices,
        _("**Your settings**, for all your games"),
        *(f"• {label}: {fact}" for label, fact in facts.items() if fact),
        _("-# While you are quiet, snoozed or away, pings wait. Other players see only Away."),
    ]
    intervals = [
        Option(_("Remind me {often}").format(often=_every(seconds)), f"{seconds // HOUR}h")
        for seconds in _INTERVALS
    ]
    snoozes = [
        Option(_("Snooze for {time}").format(time=text.duration(seconds)), f"{seconds // HOUR}h")
        for seconds in _SNOOZES
    ]
    toggles = [
        Button(
            _("Ping me in the channel") if by_dm else _("Ping me by DM"),
            Press("set", subject="ping/channel" if by_dm else "ping/dm"),
        ),
        Button(
            _("Use pictures") if as_text else _("Use text only"),
            Press("set", subject="boards/pictures" if as_text else "boards/text"),
        ),
        Button(
            _("No tips") if preferences.tips else _("Show tips"),
            Press("set", subject="tips/off" if preferences.tips else "tips/on"),
        ),
    ]
    rows: list[Row] = [
        Menu(
            _("Reminders…"),
            Press("set", subject="remind_every"),
            [*intervals, Option(_("No reminders"), "off")],
        ),
        Menu(
            _("Snooze…"),
            Press("set", subject="snooze"),
            [*snoozes, Option(_("End the snooze"), "off")],
        ),
        Menu(
            _("Language…"),
            Press("set", subject="language"),
            [
                Option(_("The language of my Discord"), "auto"),
                *(Option(own_name(tag), tag) for tag in catalogue.LANGUAGES[: MENU_OPTIONS - 1]),
            ],
        ),
        [
            Button(_("Time zone, quiet hours, away…"), Press("edit_times")),
            Button(_("My data…"), Press("my_data")),
        ],
        toggles,
    ]
    return Screen("\n".join(lines), rows=rows)


async def form(request: Request, press: Press) -> Form:
    examples = {
        "time_zone": _("Berlin, New York, UTC+2"),
        "quiet_hours": _("22-8, 11pm to 7am"),
        "away_until": _("Monday, 3 Jan, in 2 weeks"),
    }
    shown = _as_typed(request.preferences, request.tables.clock())
    fields = [Field(key, _(_LABELS[key]), examples[key], value) for key, value in shown.items()]
    return Form(_("Your times"), Press("save_times"), fields)
