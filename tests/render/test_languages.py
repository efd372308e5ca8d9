"""Whole games in other languages: nothing is left in English, and options can still be typed."""

import re
from fractions import Fraction

import pytest

from render import catalogue
from render.pictures.kit.icons import icon
from render.words.boards.speech import aloud
from render.words.names import counted
from render.words.odds import percent_text
from render.words.options.prompts import closed_choices, heading, prompt_for, task_text
from render.words.options.resolve import NotAnOption, resolve, resolve_placement, resolve_warp
from render.words.options.typed import meant, suggested
from render.words.story import Setting, tell
from tests.pseudo import speaking_pseudo, translate, untranslated
from tests.render.language_samples import PLAYERS, drawn, games, moments, text_boards
from tests.render.picture_positions import at_phase

# A message's 2000 characters and its embed's 4096, less a heading.
BOARD_ROOM = 5500
# An Action tile's slot, number and side, which are printed the same in every language.
TILE_CODE = re.compile(r"(I{1,3} · )?C\d\d( [AB]\b)?")


def left_in_english(texts):
    return {word: text for text in texts for word in untranslated(text, PLAYERS)}


def questions():
    """Each kind of question a few times, since most are the same turn again."""
    for moves in games():
        by_kind = {}
        for move in moves:
            by_kind.setdefault(move.question, []).append(move)
        for same in by_kind.values():
            yield from (move.before.view(move.seat) for move in same[:: len(same) // 5 + 1])


def test_a_forgotten_word_would_be_found():
    text = translate("Use `/game new`, /board or {what} for 2[water]").format(what="this")
    assert untranslated(f"Marta: {text}", PLAYERS) == ["this"]


def test_the_story_is_all_translated():
    with speaking_pseudo():
        for moves in games():
            events = [event for move in moves for event in move.events]
            game = moves[0].before
            told = tell(events, PLAYERS[: game.setup.players], Setting(game.position.box))
            assert left_in_english(told) == {}


def test_questions_and_options_are_all_translated():
    with speaking_pseudo():
        for view in questions():
            prompt = prompt_for(view)
            texts = [prompt.question, *prompt.notes, task_text(view), heading(view)]
            for choice in (*prompt.choices, *prompt.parts, *closed_choices(view)):
                texts += [choice.label, choice.detail, choice.warning, choice.group]
            assert left_in_english(texts) == {}


def test_boards_are_all_translated_as_text_and_as_pictures():
    with speaking_pseudo():
        for moment in moments():
            assert left_in_english(text_boards(moment.view)) == {}
            for _file, canvas, alt in drawn(moment):
                worded = (TILE_CODE.sub("", each.text) for each in canvas.writings)
                assert left_in_english([alt, *worded]) == {}


@pytest.mark.parametrize("language", catalogue.LANGUAGES[1:])
def test_options_fit_a_menu_and_can_be_told_apart(language):
    long, alike = set(), set()
    with catalogue.speaking(language):
        for choices in (prompt_for(view).choices for view in questions()):
            long |= {label for c in choices if len(label := c.marked(c.label)) > 100}
            alike |= {c.label for c in choices if meant(c.label, choices) != [c]}
    assert (long, alike) == (set(), set())


@pytest.mark.parametrize("language", catalogue.LANGUAGES[1:])
def test_text_boards_fit_a_message(language):
    with catalogue.speaking(language):
        texts = [text for moment in moments() for text in text_boards(moment.view)]
    assert [(len(text), text[:80]) for text in texts if len(text) > BOARD_ROOM] == []


@pytest.fixture
def german(monkeypatch):
    """A few words that, unlike the pseudo-language's, are not the English with accents."""
    words = {
        "Purify Water": "Wasser reinigen",
        "Scientist": "Wissenschaftler",
        "Evacuation": "Räumung",
        "Energy Core": "Energiekern",
        "No Warp": "Kein Warp",
        "{n} Water": "{n} Wasser",
        "{n} T/U/G": "{n} T/U/O",
        "G": "O",
        ".": ",",
    }
    with speaking_pseudo(), monkeypatch.context() as patch:
        patch.setattr(catalogue.translations(catalogue.language()), "gettext", _or_same(words))
        yield


def _or_same(words):
    return lambda text: words.get(text, text.replace("{n} Water", "{n} Wasser"))


@pytest.mark.parametrize("space", ["wasser reinigen", "reini", "Purify Water", "wat pur", "purify"])
@pytest.mark.parametrize("worker", ["Wissenschaftler", "scientist"])
def test_a_name_is_typed_in_the_players_language_in_english_or_by_key(german, space, worker):
    game = at_phase("action_rounds", players=2)
    view = game.view(game.waiting()[0])
    prompt = prompt_for(view)
    assert resolve_placement(view, prompt, space, worker) == ["place:purify", "worker:scientist"]
    assert suggested(space, prompt.choices)[0].name == "Wasser reinigen"
    for closed in ("raumung", "Evacuation"):
        with pytest.raises(NotAnOption, match="Räumung"):
            resolve(view, prompt, closed)


def test_warp_tiles_are_typed_in_either_language(german):
    view = at_phase("warp", players=2).view(0)
    prompt = prompt_for(view)
    for one, other in (("2 Wasser", "2 Water"), ("kein warp", "No Warp")):
        assert resolve_warp(view, prompt, [one]) == resolve_warp(view, prompt, [other])


def test_numbers_and_letters_follow_the_language(german):
    assert percent_text(Fraction(1, 6)) == "16,7%"
    assert aloud(counted("tug", 2)) == "2 Titanium, Uranium or Gold"
    for name in ("gold", "tug"):
        with catalogue.speaking("en"):
            english = icon(name, 40).tobytes()
        assert icon(name, 40).tobytes() != english
