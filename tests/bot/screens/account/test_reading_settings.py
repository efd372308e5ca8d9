"""A snooze, typed at 15:00 UTC on Thursday 1 January 2026."""

import pytest

from bot.screens.account.reading_settings import read_setting
from bot.times import NotUnderstood

NOW = 1_767_279_600


def read(key, typed):
    (moment,) = read_setting(key, typed, NOW, "UTC").values()
    return moment


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        *[(typed, 105) for typed in ("6.1.", "6.1", "06.01.", "6 Jan", "through Monday")],
        *[(typed, 3.5) for typed in ("18.30", "18:30", "6.30pm", f"<t:{NOW + 12600}:t>")],
        ("9.00", 18),
        ("in 2 days", 48),
    ],
)
def test_a_date_or_a_time_of_day_is_read_as_for_being_away(typed, hours):
    assert read("snooze", typed) == read("away_until", typed) == NOW + hours * 3600


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [("4", 240), ("1.5", 90), ("1,5", 90), ("0.5", 30), ("1.5h", 90), ("1h30", 90), ("5m", 5)],
)
def test_a_length_is_still_a_length(typed, minutes):
    assert read("snooze", typed) == NOW + minutes * 60


@pytest.mark.parametrize("typed", ["off", "0", "", "aus"])
def test_it_can_be_ended(typed):
    assert read("snooze", typed) is None


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("18.10", "date or a time"),
        ("18h30", "time of day or a length"),
        ("6.30", "date or a time"),
        ("1.5.", "up to 14 days"),
        ("6.2.", "up to 14 days"),
        ("400", "up to 14 days"),
    ],
)
def test_what_could_be_misread_is_refused(typed, said):
    with pytest.raises(NotUnderstood, match=said):
        read("snooze", typed)
