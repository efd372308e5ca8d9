import pytest

from bot.times import NotUnderstood, read_duration, read_quiet_hours

QUIET = {
    (1320, 480): ["22-8", "from 22 until 8", "22 8", "between 10pm and 8am", "von 22 bis 8 Uhr",
                  "das 22h às 8h", "10-8", "22:00-8am"],
    (1320, 450): ["22:00 – 07:30", "22h-7h30"],
    (1320, 420): ["10pm to 7am", "2200-0700", "10-7", "10pm-7"],
    (1380, 360): ["11 p.m.-6 a.m."],
    (1380, 420): ["23h-7h", "11-7", "11-7am"],
    (1350, 420): ["22.30-7", "10:30-7"],
    (0, 480): ["midnight to 8", "12-8", "0-8", "24-8", "12am-8am"],
    (60, 540): ["1-9", "1-9am"],
    (540, 1020): ["9-17", "9-5pm", "9am-5", "09:00-17:00"],
    (720, 0): ["noon till midnight"],
    None: ["off", "None", "no", "never", "aus"],
}  # fmt: skip
DURATIONS = {
    1800: ["30m", "half an hour", "0.5", "½ hour"],
    5400: ["90 min", "1.5 hours", "1,5h", "1h30", "1:30", "1h 30m", "an hour and a half", "1½ h"],
    21600: ["every 6 hours", "alle 6 Stunden", "a cada 6 horas", "4x a day", "once every 6h"],
    28800: ["8", "8h", "eight hours", "3 times a day"],
    43200: ["twice a day", "twice daily", "half a day", "zweimal am Tag"],
    86400: ["a day", "daily", "every day", "once a day", "um dia", "täglich"],
    129600: ["1d 12h", "1d12h", "1 day and 12 hours", "1 day, 12 hours"],
    172800: ["2 days", "every other day"],
    604800: ["weekly", "1w"],
    None: ["off", "never", "0", "0h"],
}


@pytest.mark.parametrize(
    ("read", "value", "typed"),
    [(read_quiet_hours, *row) for row in QUIET.items()]
    + [(read_duration, *row) for row in DURATIONS.items()],
)
def test_taken(read, value, typed):
    assert {text: read(text) for text in typed} == dict.fromkeys(typed, value)


@pytest.mark.parametrize(
    ("read", "said", "typed"),
    [
        (read_quiet_hours, "when they start", ["8-8", "0-24", "10pm-22:00"]),
        (read_quiet_hours, "morning or evening", ["9-5", "9-7", "8pm-9", "11:30-07:00", "10-11"]),
        (read_quiet_hours, "start and an end", ["", "22", "25-8", "22:60-8", "13pm-7", "1-2-3"]),
        (read_duration, "could not read", ["", "soon", "-8", "1,500 min", "1e9", "2h 3h", "h"]),
        (read_duration, "too long", ["9" * 99, "11 years"]),
        (read_duration, "too short", ["0.1 s"]),
    ],
)
def test_refused(read, said, typed):
    for text in typed:
        with pytest.raises(NotUnderstood, match=said):
            read(text)
