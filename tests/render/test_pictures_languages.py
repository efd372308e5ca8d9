"""No translation is cut short in a picture. For one language, add `-k '[de]'`."""

import re
from contextlib import nullcontext

import pytest

from render import catalogue
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.fonts import can_draw
from render.pictures.kit.typesetting import Style
from tests.pseudo import installed
from tests.render.language_samples import PLAYERS, Moment, drawn, moments
from tests.render.picture_checks import collisions
from tests.render.picture_solo_positions import fullest, turns

LONGER = "a third longer"


class Spy:
    """Remembers the English of all that it translates."""

    def __init__(self, translations):
        self._translations = translations
        self.english = {}

    def gettext(self, message):
        return self._seen(self._translations.gettext(message), repr(message))

    def pgettext(self, context, message):
        return self._seen(self._translations.pgettext(context, message), f"{message!r} ({context})")

    def ngettext(self, singular, plural, n):
        return self._seen(self._translations.ngettext(singular, plural, n), repr(singular))

    def _seen(self, text, english):
        self.english.setdefault(text, set()).add(english)
        return text

    def messages_in(self, text):
        """The longest first, each taking its words out of the text."""
        found, rest = [], text.upper()
        for translation in sorted(self.english, key=_weight, reverse=True):
            words = [part.strip() for part in re.split(r"\{\w+\}", translation.upper())]
            if len(re.findall(r"\w", "".join(words))) > 1 and all(part in rest for part in words):
                found += sorted(self.english[translation])
                for part in filter(None, words):
                    rest = rest.replace(part, " ", 1)
        return ", ".join(found)


def _weight(translation):
    return len(re.sub(r"\{\w+\}", "", translation).strip()), "{" not in translation


def as_shown(block):
    pieces = (piece for line in block.lines for piece in line)
    return "".join(f"[{value}]" if kind == "icon" else value for kind, value in pieces)


def solo_moments():
    for key in ("revised_brutal", "doomsday", "pioneers_guardians"):
        played = turns(key)
        yield Moment(key, *played[len(played) // 2])
        yield Moment(f"{key}, full", fullest(key), [])


def faults_in(canvas):
    for text, block, rect in canvas.writings:
        if block.cut and text not in PLAYERS:
            yield text, f"is cut to {as_shown(block)!r}"
        if not 0 <= rect.x <= rect.right <= canvas.width:
            yield text, "leaves the picture"
        if lacking := [letter for letter in set(text) if not can_draw(letter)]:
            yield text, f"has letters that the font lacks: {lacking}"
    for one, other in collisions(canvas):
        yield f"{one} | {other}", "overlap"


@pytest.mark.parametrize("language", [*catalogue.LANGUAGES[1:], LONGER])
def test_all_text_fits(language, monkeypatch):
    faults = {}
    with installed(stretch=4 / 3) if language == LONGER else nullcontext(language) as tag:
        spy = Spy(catalogue.translations(tag))
        with monkeypatch.context() as patch, catalogue.speaking(tag):
            patch.setattr(catalogue, "translations", lambda _tag: spy)
            for moment in (*moments(), *solo_moments()):
                for file, canvas, _alt in drawn(moment):
                    for text, fault in faults_in(canvas):
                        line = f"{file}: {text!r} {fault}\n    from {spy.messages_in(text)}"
                        faults.setdefault((file.partition("-")[0], spy.messages_in(text)), line)
    if faults:
        pytest.fail("\n".join(["Shorten these:", *sorted(faults.values())]), pytrace=False)


def test_a_long_word_breaks_at_its_hyphen_or_is_narrowed_before_it_is_cut():
    canvas, style = Canvas(), Style(30)
    halves = canvas.fit("Neutronium-Forschungszentrum", style, 260, lines=2)
    assert [line[0].value for line in halves.lines] == ["Neutronium-", "Forschungszentrum"]
    full = canvas.fit("Evakuierung", style, 500).width
    assert not canvas.fit("Evakuierung", style, full * 85 // 100).cut
    assert canvas.fit("Evakuierung", style, full * 70 // 100).cut
