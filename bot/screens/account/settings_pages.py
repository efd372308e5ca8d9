"""What `/settings` shows: all the values at a glance, and a page for each group of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.screens.account.my_data import MY_DATA
from bot.screens.account.reading_settings import HOUR
from bot.screens.kit import text
from bot.screens.kit.screen import MENU_OPTIONS, Button, Control, Menu, Option, Screen
from bot.screens.kit.verbs import verb_named
from bot.store.rows import DAY, Preferences
from bot.tables.model.languages import own_name
from bot.tables.play.reminders import MOST_REMINDERS
from bot.times import zone_of
from render import catalogue
from render.catalogue import N_, _, ngettext

# Each setting's name by its key, in the order of reading: a date is read in the time zone that
# comes with it.
LABELS = {
    "time_zone": N_("Time zone"),
    "ping": N_("Pings"),
    "remind_every": N_("Reminders"),
    "quiet_hours": N_("Quiet hours"),
    "snooze": N_("Snooze"),
    "away_until": N_("Away until"),
    "boards": N_("Boards"),
    "tips": N_("Tips"),
    "language": N_("Language"),
    "auto_pass": N_("Empty turns"),
}

_INTERVALS = (4 * HOUR, 8 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY)
_SNOOZES = (HOUR, 4 * HOUR, 8 * HOUR, DAY, 3 * DAY)


@dataclass(frozen=True)
class Page:
    """A group of settings that are changed together."""

    title: str
    # A sentence on each setting, by its key.
    about: dict[str, str]
    controls: Callable[[Preferences], list[Control]]


def own_languages() -> dict[str, str]:
    """As many of our languages as fit in a menu beside one other option, each by its own name."""
    return {tag: own_name(tag) for tag in catalogue.LANGUAGES[: MENU_OPTIONS - 1]}


def quiet_hours(preferences: Preferences) -> str:
    ends = (preferences.quiet_from, preferences.quiet_until)
    return "–".join(f"{end // 60:02}:{end % 60:02}" for end in ends if end is not None)


def until(moment: int | None, now: int) -> str:
    """A moment as Discord shows it in the reader's time, or nothing if it is past."""
    return f"<t:{moment}:f>" if moment and moment > now else ""


def _every(seconds: int) -> str:
    if seconds % (7 * DAY) == 0:
        return ngettext("every week", "every {n} weeks", seconds // (7 * DAY))
    if seconds % DAY == 0:
        return ngettext("every day", "every {n} days", seconds // DAY)
    if seconds % HOUR == 0:
        return ngettext("every hour", "every {n} hours", seconds // HOUR)
    return ngettext("every minute", "every {n} minutes", round(seconds / 60))


def _values(preferences: Preferences, now: int) -> dict[str, str]:
    """Each setting in words, by its key. An empty one is not worth a line at a glance."""
    reminders = _("off")
    if every := preferences.remind_every:
        reminders = _("{often}, at most {most} for one move")
        reminders = reminders.format(often=_every(every), most=MOST_REMINDERS)
    local = datetime.fromtimestamp(now, zone_of(preferences.time_zone))
    zone = _("{zone}, where it is {time:%H:%M}")
    return {
        "ping": _("by DM") if preferences.ping_by_dm else _("in the game's channel"),
        "remind_every": reminders,
        "snooze": until(preferences.snoozed_until, now),
        "time_zone": zone.format(zone=f"`{preferences.time_zone}`", time=local),
        "quiet_hours": quiet_hours(preferences) or _("none"),
        "away_until": until(preferences.away_until, now),
        "language": own_name(preferences.speaks),
        "boards": _("as text") if preferences.text_only else _("as pictures"),
        "auto_pass": _("I pass for you") if preferences.auto_pass else _("I ask you"),
        "tips": _("on") if preferences.tips else _("off"),
    }


def _line(key: str, value: str) -> str:
    label = _("Snoozed until") if key == "snooze" and value else _(LABELS[key])
    return f"• {label}: {value or _('off')}"


def _button(label: str, subject: str) -> Button:
    return Button(label, verb_named("set").press(subject=subject))


def _menu(placeholder: str, key: str, options: Sequence[Option]) -> Menu:
    return Menu(placeholder, verb_named("set").press(subject=key), options)


def _ping_controls(preferences: Preferences) -> list[Control]:
    if preferences.ping_by_dm:
        where = _button(_("Ping me in the channel"), "ping/channel")
    else:
        where = _button(_("Ping me by DM"), "ping/dm")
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
    return [
        [where],
        _menu(_("Reminders…"), "remind_every", intervals),
        _menu(_("Snooze…"), "snooze", snoozes),
    ]


def _display_controls(preferences: Preferences) -> list[Control]:
    languages = [Option(_("The language of my Discord"), "auto")]
    languages += [Option(name, tag) for tag, name in own_languages().items()]
    if preferences.text_only:
        boards = _button(_("Use pictures"), "boards/pictures")
    else:
        boards = _button(_("Use text only"), "boards/text")
    return [_menu(_("Language…"), "language", languages), [boards]]


def _play_controls(preferences: Preferences) -> list[Control]:
    if preferences.auto_pass:
        passing = _button(_("Ask me on empty turns"), "auto_pass/off")
    else:
        passing = _button(_("Pass empty turns for me"), "auto_pass/on")
    if preferences.tips:
        tips = _button(_("No tips"), "tips/off")
    else:
        tips = _button(_("Show tips"), "tips/on")
    return [[passing, tips]]


# By the name that their buttons carry.
PAGES = {
    "pings": Page(
        N_("Pings and reminders"),
        {
            "ping": N_("Where you are told that it is your move"),
            "remind_every": N_("How often you are told again while a game waits for you"),
            "snooze": N_("Holds all pings for a while. Other players do not see it"),
        },
        _ping_controls,
    ),
    "display": Page(
        N_("Display and language"),
        {
            "language": N_("The language of your panels and DMs"),
            "boards": N_("Pictures, or text only for screen readers"),
        },
        _display_controls,
    ),
    "play": Page(
        N_("Passing and tips"),
        {
            "auto_pass": N_(
                "I can pass for you when nothing useful is left in an Era. That never gives up "
                "a point, a good or an Evacuation"
            ),
            "tips": N_("A line of advice as each phase first comes up"),
        },
        _play_controls,
    ),
}


def page_with(key: str) -> Page | None:
    return next((page for page in PAGES.values() if key in page.about), None)


def overview(preferences: Preferences, now: int, notices: Sequence[str] = ()) -> Screen:
    """The first screen: every value, and the way to each group."""
    pages = [
        Button(_(page.title) + "…", verb_named("settings_page").press(subject=name))
        for name, page in PAGES.items()
    ]
    others = [
        Button(_("Time zone, quiet hours, away…"), verb_named("edit_times").press()),
        Button(_("My data…"), MY_DATA.press()),
    ]
    return Screen(
        *notices,
        _("**Your settings**, for all your games"),
        *(_line(key, value) for key, value in _values(preferences, now).items() if value),
        _("-# While you are quiet, snoozed or away, pings wait. Other players see only Away."),
        controls=[pages, others],
    )


def shown(page: Page, preferences: Preferences, now: int, notices: Sequence[str] = ()) -> Screen:
    """One group's values, each with its sentence, and the controls that change them."""
    values = _values(preferences, now)
    lines = [*notices, f"**{_(page.title)}**"]
    for key, sentence in page.about.items():
        lines += [_line(key, values[key]), f"-# {_(sentence)}."]
    return Screen(*lines, controls=[*page.controls(preferences), [_button(_("Back"), "")]])
