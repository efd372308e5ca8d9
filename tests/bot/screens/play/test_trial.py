"""The private copy of a game."""

from itertools import count
from types import SimpleNamespace

import pytest

from bot.practice import trials
from tests.bot.driver import controls, custom_id, labels, running_bot, whole_text, words
from tests.bot.screens.play.test_undo import changes_nothing, places, seated


@pytest.fixture(autouse=True)
def copy_seeds(monkeypatch):
    """Starts the copies' seeds anew."""

    def reset():
        seeds = count(100)
        monkeypatch.setattr(trials, "secrets", SimpleNamespace(randbits=lambda bits: next(seeds)))

    reset()
    return reset


async def test_one_player_plays_every_seat_and_the_game_is_untouched(server, ann, bob, cy):
    first, second = await seated(server, ann, bob, phase="action_rounds")
    assert "no seat" in (await cy.types("try")).content
    before = server.stored(), len(server.messages), len(first.dms), len(second.dms)

    await second.presses("Try it", on=await second.types("play"))
    assert "Private copy: nothing here counts" in second.panel.content
    assert f"playing for **{first.name}**" in second.panel.content
    await second.picks("place:purify")
    scientist = next(c["custom_id"] for c in controls(second.panel) if "scien" in c["custom_id"])
    await second.sends_press(scientist)
    assert f"**{first.name}** sends a Scientist to Purify" in words(second.panel)
    assert "moved on" in (await second.sends_press(scientist)).content
    assert "gone" in (await first.sends_press(scientist, on=server.latest)).content
    forged = custom_id(second.panel, "Back").replace("try_back", "try_pick") + "warp:gold"
    assert "not one of your options" in (await second.sends_press(forged)).content

    await server.restart()
    assert f"playing for **{second.name}**" in second.panel.content
    await second.picks("pass")
    assert "Era 2 · Power up" in (await second.picks("pass")).content
    # Back crosses even a draw.
    assert "Era 1 · Action rounds" in (await second.presses("Back")).content
    assert (await second.selects("timeline")).attachments
    assert "Back" not in labels(await second.presses("New copy"))
    assert "Private copy" not in (await second.presses("Leave the copy")).content
    assert (server.stored(), len(server.messages), len(first.dms), len(second.dms)) == before

    # It stays as it is while the game goes on, and goes when the game ends.
    copy = await second.types("try")
    await places(first, "purify")
    assert "Scientist to Purify" not in words(await second.picks("pass", on=copy))
    for player in (first, second):
        await player.types("game end")
    assert "game is over" in await changes_nothing(server, second.presses("Back", on=copy))
    assert server.sql("SELECT * FROM trials") == []


async def test_a_copy_can_be_played_to_its_end(server, ann, bob):
    await seated(server, ann, bob, phase="action_rounds")
    table, copies = await server.table(), server.env.bot.services.trials
    copy = await ann.types("try")
    trial = await copies.current(table, ann.id)
    while not trial.view.over:
        options = trial.view.options()
        key = next(key for key in ("pass", "power:0", "warp:none", *options) if key in options)
        trial = await copies.step(table, ann.id, trial.prompt, key)
    end = await ann.picks("pass", on=copy)
    assert labels(end) == ["Back", "New copy", "Leave the copy"]
    assert end.attachments
    assert (await server.table()).row.status == "playing"


async def all_that_a_copy_shows(database, pick, real_seed):
    async with running_bot(database) as server:
        ann, bob = server.person("ann"), server.person("bob")
        first, second = await seated(server, ann, bob, phase="warp")
        await first.types("warp", first=pick)
        server.sql("UPDATE games SET seed = ?", real_seed)
        await second.types("try")
        seen = []
        research = ("place:research_1", "set:circle")
        for key in ("warp:gold", "pass", *research, "pass"):
            trial = await server.env.bot.services.trials.current(await server.table(), second.id)
            while key not in trial.view.options():
                await second.picks(trial.view.options()[0])
                trial = await server.env.bot.services.trials.current(
                    await server.table(), second.id
                )
            shown = await second.picks(key)
            pictures = [await picture.read() for picture in shown.attachments]
            seen.append((whole_text(shown), controls(shown), pictures))
        return seen, server.sql("SELECT * FROM trials")


async def test_a_copy_does_not_depend_on_sealed_picks_dice_or_decks(
    tmp_path, monkeypatch, seed, errors, copy_seeds
):
    worlds = []
    for pick, real_seed in (("none", "1"), ("neutronium", "2")):
        database = tmp_path / f"{pick}.sqlite3"
        monkeypatch.setenv("ANACHRONY_DB", str(database))
        copy_seeds()
        worlds.append(await all_that_a_copy_shows(database, pick, real_seed))
    assert "Era 2 begins" in worlds[0][0][-1][0]
    assert worlds[0] == worlds[1]


async def test_the_others_hands_are_dealt_afresh_and_ones_own_pick_is_open(server, ann, bob, cy):
    await ann.types("game new")
    for guest in (bob, cy):
        await guest.types("game join")
    await ann.presses("Options", on=server.latest)
    await ann.selects("endgame_draft")
    await ann.types("game start")
    own = (await server.view_of(ann)).options()
    await ann.picks(own[0], on=ann.dms[-1])

    hands = set()
    for _ in range(4):
        assert "playing for **ann**" in (await ann.types("try")).content
        await ann.picks(own[1])
        assert "playing for **ann**" not in ann.panel.content
        trial = await server.env.bot.services.trials.current(await server.table(), ann.id)
        hands.add(frozenset(trial.view.options()))
    assert len(hands) == 3  # Two of these four seeds deal alike.
    assert not set(own) & set().union(*hands)
    assert (await server.view_of(ann)).sealed() == own[0]
