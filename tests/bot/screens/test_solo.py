"""The revised Chronobot and the Chronossus, from the lobby to `/stats`."""

import pytest

from engine import read_record
from engine.modules import solo_levels
from tests.bot.backstage import skip_to_the_last_move
from tests.bot.chat.test_guards import downloaded
from tests.bot.driver import controls, labels, whole_text, words


def harder_menu(screen):
    (menu,) = [one for one in controls(screen) if one["custom_id"].startswith("set_solo_options")]
    return {option["value"]: option.get("default", False) for option in menu["options"]}


async def ticks(player, *options):
    return await player.sends_press("set_solo_options:1:0:0:", *options)


async def modules_of(server, ann):
    await ann.types("game start")
    return set((await server.table()).game.setup.modules)


async def test_a_difficulty_ticks_its_options_and_is_named_in_the_lobby(server, ann):
    await ann.types("game new")
    await ann.types("game options")
    ticked = harder_menu(await ann.selects("chronossus-hard"))
    level = solo_levels()["chronossus-hard"]
    assert {key for key, is_on in ticked.items() if is_on} == set(level.modules[1:])
    assert "Options: Solo against the Chronossus: Hard\n" in server.latest.content
    assert "Stand-in numbers" in server.latest.content
    assert await modules_of(server, ann) == set(level.modules)


async def test_an_expert_sets_each_option(server, ann):
    await ann.types("game new", solo="chronossus-standard")
    await ann.types("game options")
    await ticks(ann, "chronossus-cores-1", "chronossus-c01-b")
    # The newer of two that exclude each other stays.
    await ticks(ann, "chronossus-cores-1", "chronossus-cores-3", "chronossus-c01-b")
    await ann.selects("as_ticked")
    assert await modules_of(server, ann) == {"chronossus", "chronossus-cores-3", "chronossus-c01-b"}


async def test_a_modules_options_come_and_go_with_it(server, ann):
    await ann.types("game new", solo="chronossus-standard")
    assert "chronossus-first-guardian" not in harder_menu(await ann.types("game options"))
    assert "not one of" in (await ticks(ann, "chronossus-first-guardian")).content
    most = harder_menu(await ann.selects("pioneers", "guardians", "alternate-timeline"))
    assert {"chronossus-first-guardian", "chronossus-slots-score"} <= set(most)
    await ticks(ann, "chronossus-first-guardian", "chronossus-upgrades-b")
    assert "Nothing was changed" in (await ann.selects("doomsday", "pioneers")).content
    await ann.selects("pioneers")
    assert await modules_of(server, ann) == {"chronossus", "pioneers", "chronossus-upgrades-b"}


async def test_the_first_chronobot_has_no_such_menu_and_stays_the_usual_one(server, ann):
    await ann.types_in_dm("game new")
    assert "set_solo_options" not in str(controls(await ann.types_in_dm("game options")))
    await ann.types_in_dm("game start")
    assert (await server.table(ann.user.dm_channel)).game.setup.modules == ("chronobot",)


@pytest.mark.parametrize(
    ("level", "modules", "opponent"),
    [
        ("revised-hard", (), "Chronobot"),
        ("chronossus-standard", ("pioneers", "guardians", "alternate-timeline"), "Chronossus"),
    ],
)
async def test_a_whole_game_in_a_dm(server, ann, level, modules, opponent):
    dm = ann.user.dm_channel
    await ann.types_in_dm("game new", solo=level)
    if modules:
        await ann.types_in_dm("game options")
        await ann.selects(*modules)
    await ann.types_in_dm("game start")
    era = 0
    while (table := await server.table(dm)).is_open:
        view = table.view(1)
        if view.position.state.phase == "action_rounds" and view.era > era:
            era = view.era
            if era == 3:
                await server.restart()
                assert opponent in whole_text(await ann.types_in_dm("ledger"))
                assert labels(await ann.types_in_dm("hint"))
                assert (await ann.types_in_dm("board", which=opponent)).attachments
            await ann.types_in_dm("play")
        await ann.picks(await server.good_move(ann, dm))

    assert f"**{opponent}** rolls" in "\n".join(map(words, ann.dms))
    its, own = (score.total for score in table.view().scores())
    record = read_record(downloaded(server, await ann.types_in_dm("game export")))
    assert record.view_after(len(record.moves)).scores() == table.view().scores()
    assert f"best {own} to {its}" in (await ann.types_in_dm("stats")).content


async def test_stats_keep_the_best_margin_for_each_difficulty(server, ann, seed):
    found = {}
    for number, level in enumerate(("chronossus-hard", "beginner", "chronossus-hard")):
        seed(number)
        await ann.types("game new", solo=level)
        await ann.types("game start")
        await ann.types("choose", option=await skip_to_the_last_move(server))
        its, own = (score.total for score in (await server.table()).view().scores())
        found.setdefault(level, []).append((own - its, own, its))
    await ann.types("game new", solo="revised-brutal")
    await ann.types("game start")
    await ann.types("game resign")
    await ann.presses("Resign")

    solo = whole_text(await ann.types("stats", player=ann.member)).partition("**Solo**\n")[2]
    first, conceded, chronossus = solo.splitlines()
    assert "Beginner: 1 game" in first
    assert conceded.endswith("Brutal: 1 game, 0 wins")
    _margin, own, its = max(found["chronossus-hard"])
    assert chronossus.endswith(f"Chronossus: Hard: 2 games, 0 wins, best {own} to {its}")
