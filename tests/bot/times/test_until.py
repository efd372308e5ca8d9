from datetime import datetime

import pytest

from bot.times import NotUnderstood, read_until, zone_of

WEDNESDAY = "2026-10-14 12:00+02:00"


def read(text, now=WEDNESDAY, zone="Europe/Berlin"):
    moment = read_until(text, int(datetime.fromisoformat(now).timestamp()), zone)
    return moment and datetime.fromtimestamp(moment, zone_of(zone)).isoformat(" ", "minutes")


TAKEN = {
    "2026-10-14 14:00+02:00": ["2h", "in 2 hours", "120m", "2pm", "for two hours", "in 2h"],
    "2026-10-14 18:00+02:00": ["18:00", "until 18:00", "18.00", "today 6pm", "wednesday 18:00",
                               "bis 18 Uhr", "até às 18h", "at 18", "tonight"],
    "2026-10-15 00:00+02:00": ["tomorrow", "until tomorrow", "morgen", "amanhã", "midnight",
                               "through today", "through Wednesday", "through tonight"],
    "2026-10-15 09:00+02:00": ["tomorrow 9am", "9am tomorrow", "tomorrow at 9", "9:00",
                               "morgen um 9 Uhr", "amanhã às 9h", "tomorrow, 9 a.m.",
                               "tomorrow morning at 9", "9 tomorrow morning", "9 in the morning",
                               "tomorrow at 9 in the morning", "Thursday morning 9am",
                               "morgen früh um 9", "morgen um 9 Uhr morgens",
                               "Donnerstagmorgen um 9", "amanhã de manhã às 9",
                               "amanhã às 9 da manhã", "<t:1792047600>", "<t:1792047600:f>",
                               "until <t:1792047600:R>", "bis <t:1792047600:D>"],
    "2026-10-14 23:00+02:00": ["tonight at 11", "11 at night", "heute Abend um 11 Uhr",
                               "hoje à noite às 11", "this evening at 23:00"],
    "2026-10-15 15:30+02:00": ["tomorrow afternoon at 3:30", "morgen Nachmittag um 3:30",
                               "amanhã às 3:30 da tarde", "through tomorrow 3:30pm"],
    "2026-10-16 00:00+02:00": ["next friday", "Fri.", "the day after tomorrow", "sexta-feira"],
    "2026-10-17 00:00+02:00": ["friday midnight", "through Friday", "thru Fri", "through 16 Oct",
                               "up to and including Friday", "until Friday (inclusive)",
                               "until the end of Friday", "through Friday evening",
                               "away through the 16th", "bis einschließlich Freitag",
                               "bis Freitag einschließlich", "bis inkl. 16.10.",
                               "até sexta, inclusive", "até o fim de sexta-feira"],
    "2026-10-26 00:00+01:00": ["through next week", "until the end of next week"],
    "2026-11-01 00:00+01:00": ["through October", "bis Ende Oktober", "até o final de outubro"],
    "2026-10-19 00:00+02:00": ["monday", "back on Monday", "next week", "am Montag"],
    "2026-10-19 08:00+02:00": ["monday morning"],
    "2026-10-20 00:00+02:00": ["the 20th", "Tuesday the 20th"],
    "2026-10-23 00:00+02:00": ["friday next week"],
    "2026-10-21 00:00+02:00": ["wednesday"],
    "2026-10-24 12:00+02:00": ["10 days", "10d", "1 week and 3 days", "10 days from now"],
    "2026-10-28 12:00+01:00": ["in 2 weeks", "a fortnight", "in zwei Wochen"],
    "2026-11-14 12:00+01:00": ["a month"],
    "2026-12-25 00:00+01:00": ["25/12", "12/25", "25.12", "25-12-2026", "12/25/26"],
    "2027-01-01 00:00+01:00": ["January", "1/1", "Jan 2027"],
    "2027-01-03 00:00+01:00": ["3 Jan", "January 3rd", "2027-01-03", "3.1.", "3.1.2027", "3.1.27",
                               "the 3rd of January", "Jan 3, 2027", "Sunday, 3 Jan", "3. 1. 2027"],
    "2027-01-03 09:30+01:00": ["Jan 3 9:30am", "2027-01-03T09:30", "3.1. 9:30", "3 Jan at 9:30"],
    "2027-03-03 00:00+01:00": ["3. März", "3 de março", "3/3"],
    "2027-10-14 12:00+02:00": ["a year"],
    None: ["off", "back", "now", "none", "I'm back!"],
}  # fmt: skip
REFUSED = {
    "either way round": ["3/1", "03/01/2027", "3-1"],
    "already passed": [
        "today",
        "14 Oct",
        "Oct",
        "2026-01-03",
        "0001-01-01",
        "yesterday",
        "2 days ago",
        "<t:1700000000:f>",
        "through 2026-01-03",
    ],
    "more than a year": ["2027-10-15", "9999-12-31", "13 months", "9" * 90 + " days", "29 Feb",
                         "through 9999-12-31", f"<t:{'9' * 30}>"],
    "no such day": ["31 Feb", "13/13", "2027-02-29", "0.1."],
    "another weekday": ["Monday 3 Jan"],
    "morning or afternoon": ["tomorrow at 5", "5:30"],
    "time of day or a length": ["18h30", "until 18h"],
    "date or a time": ["18.10", "12.25"],
    "minutes or months": ["2m"],
    "could not read": ["", "soon", "13", "2027", "3 Jan 27", "monday 19", "tomorrow 25:00",
                       "tomorrow morning at 9pm", "tonight at 2", "<t:1792047600> 9am", "@"],
}  # fmt: skip


@pytest.mark.parametrize("moment", TAKEN)
def test_taken(moment):
    assert {text: read(text) for text in TAKEN[moment]} == dict.fromkeys(TAKEN[moment], moment)


@pytest.mark.parametrize(
    ("text", "said"), [(text, said) for said, typed in REFUSED.items() for text in typed]
)
def test_refused(text, said):
    with pytest.raises(NotUnderstood, match=said):
        read(text)


@pytest.mark.parametrize(
    ("text", "now", "zone", "moment"),
    [
        ("24h", "2026-10-24 12:00+02:00", "Europe/Berlin", "2026-10-25 11:00+01:00"),
        ("1 day", "2026-10-24 12:00+02:00", "Europe/Berlin", "2026-10-25 12:00+01:00"),
        ("02:30", "2026-10-25 01:00+02:00", "Europe/Berlin", "2026-10-25 02:30+02:00"),
        ("02:30", "2026-10-25 02:45+02:00", "Europe/Berlin", "2026-10-25 02:30+01:00"),
        ("30 min", "2026-10-25 02:15+01:00", "Europe/Berlin", "2026-10-25 02:45+01:00"),
        ("02:30", "2027-03-28 01:00+01:00", "Europe/Berlin", "2027-03-28 03:30+02:00"),
        # That day has no midnight.
        ("tomorrow", "2024-09-07 12:00-04:00", "America/Santiago", "2024-09-08 01:00-03:00"),
        ("tomorrow", "2026-12-31 20:00+00:00", "UTC+05:30", "2027-01-02 00:00+05:30"),
        ("03/01/2027", "2027-02-01 12:00+00:00", "UTC", "2027-03-01 00:00+00:00"),
        ("29 Feb", "2027-06-01 12:00+00:00", "UTC", "2028-02-29 00:00+00:00"),
        ("1 month", "2027-01-31 12:00+00:00", "UTC", "2027-02-28 12:00+00:00"),
    ],
)
def test_edges_of_the_calendar(text, now, zone, moment):
    assert read(text, now, zone) == moment
