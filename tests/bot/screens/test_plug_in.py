"""Modules from outside the source reach the lobby, the panel, the pictures and `/rules`."""

from contextlib import ExitStack

import pytest

import engine.agents.modules
import engine.modules
import render.pictures.modules
import render.words.modules
from tests.bot.backstage import skip_to_the_last_move
from tests.bot.driver import menu_options, running_bot, words
from tests.plug_in import agents, pictures, rules
from tests.plug_in.words import WORDS


@pytest.fixture
async def server(tmp_path, seed, errors):
    with ExitStack() as stack:
        stack.enter_context(engine.modules.plugged_in(*rules.MODULES))
        stack.enter_context(engine.agents.modules.plugged_in(*agents.KNOWLEDGE))
        stack.enter_context(render.words.modules.plugged_in(*WORDS))
        stack.enter_context(render.pictures.modules.plugged_in(*pictures.PICTURES))
        async with running_bot(tmp_path / "games.sqlite3") as running:
            yield running


async def test_the_lobby_offers_the_module_and_both_automata(server, ann, bob):
    await ann.types("game new")
    options = await ann.presses("Options", on=server.latest)
    offered = {option["value"]: option["label"] for option in menu_options(options)}
    assert offered["orchard"] == "Orchard"
    assert offered["scarecrow-wild"] == "Scarecrow: Wild"
    assert offered["expert"] == "Chronobot: Expert"

    await ann.selects("orchard")
    await ann.selects("scarecrow-wild")
    assert "Options: Orchard, Solo against the Scarecrow, Wild" in server.latest.content
    assert "Solo against the Scarecrow" in (await bob.types("game join")).content
    assert "cannot be played with" in (await ann.selects("guardians")).content


async def test_a_game_with_the_building_against_the_second_automaton(server, ann):
    await ann.types("game new", path="harmony", solo="scarecrow")
    await ann.presses("Options", on=server.latest)
    await ann.selects("orchard")
    await ann.types("game start")
    assert [seat.name for seat in (await server.table()).seats] == ["Scarecrow", "ann"]
    await server.play_until("action_rounds")
    stacks = (await server.table()).view().position.state.stacks
    assert "316" in stacks["life_support"].on_offer(), "this seed deals it in the first Era"

    assert "**Scarecrow** scares 1 crow" in words(server.latest)
    (offer,) = (await ann.types("board", which="offer")).attachments
    assert "316" in offer.description
    (table,) = (await ann.types("board")).attachments
    assert "Scarecrow" in table.description

    await ann.types("place", space="construct_1", worker="engineer")
    await ann.picks("construct:316")
    assert "arvest 4 Water" in words(ann.panel).partition("Your turn")[2]
    (board,) = (await ann.types("board", which="harmony")).attachments
    assert "316" in board.description
    await ann.types("place", space="316", worker="scientist")
    assert "harvests 4 Water" in words(server.latest)

    await ann.types("choose", option=await skip_to_the_last_move(server))
    assert "🏆" in words(server.latest)
    await ann.presses("Rematch", on=server.latest)
    await ann.types("game start")
    assert (await server.table()).game.setup.modules == ("orchard", "scarecrow")


@pytest.mark.parametrize(
    ("typed", "said"), [("316", "arvest 4 Water"), ("scarecrow", "It scares crows")]
)
async def test_the_rules_have_an_entry_with_a_picture(ann, typed, said):
    entry = await ann.types("rules", topic=typed)
    assert said in words(entry)
    assert entry.attachments
