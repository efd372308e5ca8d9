"""Every question of many rich games, with the longest names, fits in a Discord message."""

from random import Random

import pytest

from bot.chat import boards, lookups, panel, text
from bot.chat.press import Press
from bot.chat.viewer import Viewer
from bot.store.rows import GameRow, SeatRow
from bot.tables.table import Table
from engine import Game, Setup
from engine.terms import ASSETS, BREAKTHROUGHS, WORKERS
from render.words.prompts import prompt_for
from render.words.typed import meant

LONGEST_NAME = "*" * 32


class History:
    def __init__(self):
        self.so_far = []

    async def events(self, table, after=-1):
        return self.so_far[-150:]

    async def scores_by_era(self, table):
        return [[100] * 4] * 7


@pytest.fixture(autouse=True)
def without_pictures(monkeypatch):
    async def nothing(*_):
        return None

    monkeypatch.setattr(boards, "draw", nothing)


def rich_game(seed):
    variants = dict.fromkeys(
        ("choose_evacuation", "endgame_draft", "simultaneous_power_up"), seed > 3
    )
    game = Game(Setup(players=4, side="ab"[seed % 2], **variants), seed)
    random = Random(seed)
    for player in game.position.players:
        player.stock = dict.fromkeys(ASSETS, 30)
        player.active = dict.fromkeys(WORKERS, 3)
        player.breakthroughs = tuple(sorted(random.sample(BREAKTHROUGHS, 7)))
    return game


def table_of(game):
    row = GameRow(
        id=10**9,
        guild_id=2**62,
        channel_id=2**62,
        title="_" * 200,
        author_id=1,
        status="playing",
        head=1,
        created_at=0,
        touched_at=0,
    )
    table = Table(row, [SeatRow(user_id=n + 1, name=LONGEST_NAME, prompt=9999) for n in range(4)])
    table.game = game
    return table


def check(screen):
    """Returns the controls, as Discord gets them."""
    assert text.length(screen.content) <= 2000
    assert text.length(screen.overflow) <= 4096
    rows = screen.to_edit({})["view"].to_components()
    controls = [control for row in rows for control in row["components"]]
    assert len(rows) <= 5
    assert len({control["custom_id"] for control in controls}) == len(controls)
    for control in controls:
        assert len(control["custom_id"]) <= 100
        assert text.length(control.get("label", "")) <= 80
        assert 1 <= len(control.get("options", [None])) <= 25
        for option in control.get("options", []):
            assert all(
                text.length(option.get(k, "")) <= 100 for k in ("label", "value", "description")
            )
    return controls


@pytest.mark.parametrize("seed", range(6))
async def test_every_option_is_on_a_panel_that_fits_and_can_be_typed(seed):
    game, random, history = rich_game(seed), Random(seed), History()
    table = table_of(game)
    while not game.over:
        seat = game.waiting()[0]
        options = game.options(seat)
        screen = await panel.panel(
            history, table, Viewer(seat + 1), notice="n" * 150, note="*" * 999
        )
        controls = check(screen)
        prompt = prompt_for(game.view(seat))
        assert prompt.question in screen.content
        assert len({choice.label for choice in prompt.choices}) == len(options)
        carried = {Press.parse(control["custom_id"]).subject for control in controls}
        carried |= {
            option["value"] for control in controls for option in control.get("options", [])
        }
        assert prompt.parts or carried >= set(options)

        building = [key for key in options if key.startswith("construct:") and key[-1].isalpha()]
        key = random.choice(building or [key for key in options if key != "pass"] or options)
        choice = prompt.choice(key)
        for typed in (key.upper(), choice.label, text.clip(choice.marked(choice.suggestion), 100)):
            assert meant(typed, prompt.choices) == [choice]
        history.so_far += game.apply(seat, key)

    for board in boards.board_choices(table):
        check(await lookups.board_screen(table, board.key, as_text=True))
    check(await lookups.score_screen(history, table, Viewer(1)))
