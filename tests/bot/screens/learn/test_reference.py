"""Every topic is found, drawn and fits; every question has one."""

from gettext import NullTranslations
from random import Random

import pytest

from bot.chat.wire.layout import lay_out
from bot.screens.kit import text
from bot.screens.learn import rules
from engine import Game, Setup
from engine.assembly import box_for
from render import catalogue
from render.pictures import draw_entry, draw_short_key
from render.pictures.kit import canvas
from render.words.reference import entry_for, find, option_topics, present_topic, search, topics
from render.words.reference.rulings import every_ruling
from render.words.reference.tips import TIPS, tip_due
from tests.bot.screens.test_limits import EVERY_MODULE, check, rich_game, table_of


@pytest.fixture
def writings(monkeypatch):
    """Lays pictures out without encoding them, and lists what was written."""
    written = []

    def finish(self, filename, alt):
        written.extend(self.writings)
        return canvas.Picture(filename, b"", alt)

    monkeypatch.setattr(canvas.Canvas, "finish", finish)
    return written


def test_everything_in_the_box_has_a_topic():
    box = box_for(Setup(players=4, modules=EVERY_MODULE))
    parts = (box.tiles, box.leaders, box.evacuations, box.capital_tiles, box.endgame_cards)
    keys = {key for part in (*parts, box.cards, box.spaces, box.boards) for key in part}
    keys |= {f"asset_{card.number}" for card in box.numbers["asset-draft"].cards}
    keys |= {slot for tile in box.numbers["alternate-timeline"].tiles for slot in tile} - {"blank"}
    keys |= {key for touched, _text in every_ruling() for key in touched.split()}
    assert [key for key in keys if not find(key)] == []


@pytest.mark.parametrize("language", catalogue.LANGUAGES)
def test_every_topic_is_found_by_its_name_is_drawn_and_fits(language, writings):
    with catalogue.speaking(language):
        draw_short_key()
        for topic in topics().values():
            assert search(topic.title())[0].topic.key == topic.key
            assert search(rules.label(topic))[0].topic.key == topic.key
            entry = entry_for(topic)
            assert draw_entry(entry).alt
            screen = rules.entry_screen(entry, None)
            offered = [o["value"] for c in check(screen) for o in c.get("options", [])]
            assert offered == [other.key for other in entry.related]
            assert text.length(rules.label(topic)) <= 100
    assert [writing.text for writing in writings if writing.block.cut] == []


@pytest.mark.parametrize("seed", [7, 8])
def test_each_question_of_a_game_is_explained_and_every_topic_fits_in_it(seed, writings):
    game, random = rich_game(seed), Random(seed)
    table, seen, era = table_of(game), [], 0
    while not game.over:
        seat = game.waiting()[0]
        view = game.view(seat)
        entry = entry_for(present_topic(view), view)
        assert entry.scope.view
        check(rules.entry_screen(entry, table, rules.EXPLAIN, option_topics(view)))
        seen += filter(None, [tip_due(view, seen)])
        if game.era > era:
            era = game.era + 4
            for topic in topics().values():
                check(rules.entry_screen(entry_for(topic, view), table))
        options = game.options(seat)
        game.apply(seat, random.choice([key for key in options if key != "pass"] or options))
    assert sorted(seen) == sorted(TIPS)
    for topic in topics().values():
        entry_for(topic, game.view())


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("208", "208"),
        ("  FÁCTORY208", "208"),
        ("factroy 208", "208"),
        ("quantum camelion", "quantum_chameleon"),
        ("wolf", "wolfe"),
        ("workers", "worker"),
        ("anomalies", "anomaly"),
        ("super project", "superproject"),
        ("mine gold", "mine"),
        ("factory 299", None),
        ("moon", None),
    ],
)
def test_typos_are_forgiven_but_not_in_numbers(typed, key):
    assert next((match.topic.key for match in search(typed)), None) == key


def test_a_name_in_any_language_finds_it_and_the_askers_own_wins(monkeypatch):
    class Words(NullTranslations):
        def gettext(self, message):
            own = {"Grand Reservoir": "Großer Stausee", "Water": "Gold", "Gold": "Aurum"}
            return own.get(message, message)

    monkeypatch.setattr(catalogue, "LANGUAGES", ("en", "xx"))
    monkeypatch.setattr(catalogue, "translations", {"en": NullTranslations(), "xx": Words()}.get)
    found = search("grosser stause")[0].topic
    assert entry_for(found).title == "Grand Reservoir"
    assert search("gold")[0].topic.key == "gold"
    with catalogue.speaking("xx"):
        assert entry_for(found).title == "Großer Stausee"
        assert search("grand reservoir")[0].topic is found
        assert search("gold")[0].topic.key == "water"


def test_the_numbers_are_the_games_own():
    def said(key, view=None, components=None):
        return lay_out(rules.entry_screen(entry_for(find(key), view, components), None)).content

    corrected = {"superprojects": {"exocrawler": {"vp": 9}}}
    game = Game(Setup(players=2, paths=("dominance",), side="b", components=corrected), 1)
    player = game.position.players[0]
    player.spots = ("102", *[None] * 5, "311", None, None, "402", None, None)
    view = game.view(0)
    assert "Worth 6 VP" in said("exocrawler")
    assert "Worth 9 VP" in said("exocrawler", view)
    assert "Worth 9 VP" in said("exocrawler", components=corrected)
    assert "Supply costs you 2 Water now." in said("supply", view)
    assert "Supply is a Free Action" in said("supply", view)
    assert "For you, Power Plant 102 has range 4." in said("range", view)
    assert "costs 2 Titanium, 1 Neutronium, 2 Water, before" in said("105", view)
    assert "Stand-in numbers" in said("guardian_1")
    confirmed = {"guardians": {"confirmed": ["costs"]}}
    assert "Stand-in numbers" not in said("guardian_1", components=confirmed)
