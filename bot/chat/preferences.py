"""`/settings`: how and when a person is pinged, and whether they get pictures."""

from collections.abc import Mapping
from datetime import datetime

from msgspec.structs import replace

from bot.chat import text
from bot.chat.buttons import links
from bot.chat.forms import Field, Form
from bot.chat.press import Press
from bot.chat.request import Request
from bot.chat.screen import Button, Menu, Option, Row, Screen
from bot.store.rows import DAY, Preferences
from bot.tables.reminders import MOST_REMINDERS
from bot.tables.table import Table
from bot.times import NotUnderstood, read_duration, read_quiet_hours, read_until, read_zone, zone_of
from render.words.catalogue import _

HOUR = 3600
SHORTEST_INTERVAL, LONGEST_INTERVAL = HOUR, 14 * DAY
_INTERVALS = (4 * HOUR, 8 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY)
_SNOOZES = (HOUR, 4 * HOUR, 8 * HOUR, DAY, 3 * DAY)
# In the order of reading: dates are read in the time zone that comes with them.
_KEYS = ("time_zone", "ping", "remind_every", "quiet_hours", "snooze", "away_until", "boards")


def _read_interval(typed: str) -> int | None:
    seconds = read_duration(typed)
    if seconds is not None and not SHORTEST_INTERVAL <= seconds <= LONGEST_INTERVAL:
        raise NotUnderstood(_("Reminders come every hour to every 14 days. Try `12h`, or `off`."))
    return seconds


def _read_snooze(typed: str, now: int, zone: str) -> int | None:
    try:
        seconds = read_duration(typed)
    except NotUnderstood:
        return read_until(typed, now, zone)
    if seconds is not None and seconds > LONGEST_INTERVAL:
        raise NotUnderstood(_("A snooze lasts up to 14 days. Try `8h`, or set `away_until`."))
    return seconds and now + seconds


def _read(key: str, typed: str, now: int, zone: str) -> dict[str, object]:
    """An empty text turns the setting off."""
    match key:
        case "time_zone":
            return {"time_zone": read_zone(typed or "UTC")}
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
    for key in (key for key in _KEYS if key in typed):
        zone = replace(request.preferences, **changes).time_zone
        try:
            changes |= _read(key, typed[key].strip(), now, zone)
        except NotUnderstood as reason:
            refusals.append(_("⚠️ `{setting}` is unchanged. {why}").format(setting=key, why=reason))
    preferences = request.preferences
    if changes:
        preferences = await request.personal.change_preferences(user_id, changes)
        await request.tables.reschedule(user_id)
    if changes.get("ping_by_dm"):
        # They may have just opened their DMs for this.
        await request.interaction.client.outbox.set_dm_refused_at(user_id, None)
    return _screen(preferences, now, refusals + [_("✅ Saved.")] * bool(changes))


async def snooze_for_a_day(request: Request, table: Table) -> Screen:
    await change(request, {"snooze": "24h"})
    content = _("No pings from any of your games for a day. `/settings` ends that sooner.")
    return Screen(content, rows=[links(table, "play")])


def _quiet_hours(preferences: Preferences) -> str:
    ends = (preferences.quiet_from, preferences.quiet_until)
    return "–".join(f"{end // 60:02}:{end % 60:02}" for end in ends if end is not None)


def _until(moment: int | None, now: int) -> str:
    return f"<t:{moment}:f>" if moment and moment > now else ""


def _screen(preferences: Preferences, now: int, notices: list[str]) -> Screen:
    local = datetime.fromtimestamp(now, zone_of(preferences.time_zone))
    every, by_dm, as_text = preferences.remind_every, preferences.ping_by_dm, preferences.text_only
    reminders = _("every {time}, at most {most} for one move").format(
        time=text.duration(every or 0), most=MOST_REMINDERS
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
        _("Boards"): _("as text") if as_text else _("as pictures"),
    }
    lines = [
        *notices,
        _("**Your settings**, for all your games"),
        *(f"• {label}: {fact}" for label, fact in facts.items() if fact),
        _("-# While you are quiet, snoozed or away, pings wait. Other players see only Away."),
    ]
    intervals = [
        Option(
            _("Remind me every {time}").format(time=text.duration(seconds)), f"{seconds // HOUR}h"
        )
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
        [Button(_("Time zone, quiet hours, away…"), Press("edit_times"))],
        toggles,
    ]
    return Screen("\n".join(lines), rows=rows)


async def form(request: Request, press: Press) -> Form:
    preferences, away = request.preferences, ""
    if preferences.away_until and preferences.away_until > request.tables.clock():
        back = datetime.fromtimestamp(preferences.away_until, zone_of(preferences.time_zone))
        away = f"{back:%Y-%m-%d %H:%M}"
    fields = [
        Field("time_zone", _("Time zone"), _("Berlin, New York, UTC+2"), preferences.time_zone),
        Field("quiet_hours", _("Quiet hours"), _("22-8, 11pm to 7am"), _quiet_hours(preferences)),
        Field("away_until", _("Away until"), _("Monday, 3 Jan, in 2 weeks"), away),
    ]
    return Form(_("Your times"), Press("save_times"), fields)
