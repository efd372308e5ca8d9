import random
import re

import pytest

from bot import times
from bot.times import NotUnderstood
from bot.times.vocabulary import LANGUAGES

NOW = 1_800_000_000


def read_until(text):
    return times.read_until(text, NOW, "Europe/Berlin")


SAMPLES = {
    times.read_zone: "utc +2",
    times.read_quiet_hours: "10pm to 7am",
    times.read_duration: "90 min",
    read_until: "3 jan",
}
WIDE = {ord("0") + digit: 0xFF10 + digit for digit in range(10)}
WORDS = [word for table in LANGUAGES.values() for row in table.values() for word in row.split("|")]
PIECES = [
    *"0 00 1 2 3 7 9 12 13 24 29 31 60 0000 0001 2027 9999 99999999999999999999".split(),  # noqa: SIM905
    *"-+/.:,hm  \0\n\ud800\u0663\u00b2½ß\U0001f600\ufdfa{",
    *("utc", "etc/gmt", "berlin", "time", "in", "at", "jan", "pm"),
]


@pytest.mark.parametrize("read", SAMPLES)
def test_sloppy_typing_is_forgiven(read):
    text = SAMPLES[read]
    spaced = text.replace(" ", "\u00a0 ")
    for typed in (text.upper(), f" {spaced}\u200b ", f"“{text}”.", text.translate(WIDE)):
        assert read(typed) == read(text)


@pytest.mark.parametrize("read", SAMPLES)
def test_long_text_is_refused(read):
    assert read(SAMPLES[read].ljust(100)) == read(SAMPLES[read])
    with pytest.raises(NotUnderstood, match="too long"):
        read(SAMPLES[read].ljust(101))


@pytest.mark.parametrize("read", SAMPLES)
def test_any_text_is_read_or_refused_with_examples_that_work(read):
    messages = set()
    for text in _noise(3000):
        try:
            value = read(text)
        except NotUnderstood as refusal:
            messages.add(str(refusal))
        else:
            if read is read_until and value is not None:
                assert NOW < value <= NOW + 366 * 86400, text
    assert len(messages) > 1
    for message in messages:
        examples = re.findall("`(.+?)`", message)
        assert examples, message
        for example in examples:
            read(example)


def test_any_text_gets_suggestions_that_work():
    for text in _noise(100):
        for zone in times.suggest_zones(text):
            assert times.read_zone(zone) == zone


def _noise(count):
    rng = random.Random(1)
    for _ in range(count):
        pools = rng.choices([PIECES, WORDS], [4, 1], k=rng.randint(1, 6))
        yield rng.choice(["", " "]).join(map(rng.choice, pools))
