"""The tutorial, through the real bot."""

import json

import discord
import pytest

from bot.practice.tutorial import stages
from bot.practice.tutorial_script import LEARNER, LESSONS
from bot.screens.kit.press import Press
from engine import events as ev
from render.catalogue import LANGUAGES, _, speaking
from render.words.story import Digest, Setting, narrate
from render.words.tutorial import lesson_text
from tests.bot.chat.test_guards import downloaded
from tests.bot.driver import controls, labels, menu_options, words
from tests.bot.screens.account.test_privacy import erases, my_data, traces

PROMISED = (
    *(ev.PoweredUp, ev.Warped, ev.Built, ev.ParadoxRolled),
    *(ev.FocusSet, ev.Repaid, ev.Impact, ev.Evacuated),
)


def control(message, verb):
    (found,) = [c for c in controls(message) if Press.parse(c["custom_id"]).verb == verb]
    return found["custom_id"]


async def presses(player, verb):
    return await player.sends_press(control(player.panel, verb))


async def follows(player, lesson):
    """Does what the one control with the pointer says."""
    pressable = [c for c in controls(player.panel) if "label" in c] + menu_options(player.panel)
    (pointed,) = [c for c in pressable if c["label"].startswith("👉")]
    if "value" in pointed:
        assert pointed["value"] == lesson.key.removeprefix("warp:")
        return await player.selects(pointed["value"])
    assert Press.parse(pointed["custom_id"]).subject == lesson.key
    return await player.sends_press(pointed["custom_id"])


def left_off_at(server, player, lesson, detour=""):
    server.sql("REPLACE INTO tutorials VALUES (?, ?, ?)", player.id, lesson, detour)


def place(server):
    return server.sql("SELECT lesson, detour FROM tutorials")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_newcomer_walks_it_to_the_end(server, ann, language):
    await server.env.bot.services.personal.change_preferences(ann.id, {"language": language})
    panel, seen = await ann.types("tutorial"), []
    for stage in stages():
        with speaking(language):
            assert lesson_text(stage.lesson.name, stage.view) in panel.content
            players = ["**ann**", f"**{_('Computer')}**"]
            lines = narrate(stage.events, players, Setting.of(stage.view.position, stage.events))
            story = Digest(lines, LEARNER, "**{}** {}".format).whole()
            assert all(line in panel.content for line in story)
        assert "/log" not in panel.content
        seen += [event for event in stage.events if getattr(event, "seat", LEARNER) == LEARNER]
        if not stage.is_last:
            assert panel.attachments
            panel = await follows(ann, stage.lesson)

    assert set(PROMISED) <= {type(event) for event in seen}
    assert ev.Warped(LEARNER, ("neutronium",)) in seen
    assert ev.Placed(LEARNER, "mine_titanium", "engineer") in seen
    assert ev.ParadoxRolled(LEARNER, era=1, paradoxes=1, held=1) in seen
    assert ev.Repaid(LEARNER, "neutronium", era=1, time_travel=1) in seen
    assert control(panel, "tutorial_game")
    assert not any(server.stored())
    assert not server.messages


async def test_it_resumes_anywhere_after_a_restart_and_can_start_again(server, ann):
    await ann.types("tutorial")
    for lesson in LESSONS[:2]:
        left = (await follows(ann, lesson)).content
    await server.restart()

    assert (await ann.types_in_dm("tutorial")).content == left
    assert "Tutorial 1/" in (await ann.presses("Start again")).content
    assert place(server) == [("welcome", "")]


async def test_stale_and_doubled_presses_change_nothing(server, ann):
    left_off_at(server, ann, "paradox")
    panel = await ann.types("tutorial")
    go_on, again = control(panel, "tutorial_next"), control(panel, "tutorial_again")
    await ann.sends_press(go_on)
    for stale in (go_on, again):
        assert "that press did nothing" in (await ann.sends_press(stale)).content
    prompt = Press.parse(controls(ann.panel)[0]["custom_id"]).prompt
    for verb, subject in [("pick", "power:9"), ("pick_parts", ""), ("next", ""), ("what", "")]:
        await ann.sends_press(Press(f"tutorial_{verb}", 0, 0, prompt, subject).custom_id, "moon")
    assert place(server) == [("power_up_again", "")]


async def test_another_option_is_played_out_and_then_taken_back(server, ann):
    left_off_at(server, ann, "construct")
    lesson = (await ann.types("tutorial")).content
    assert "Which Worker" in (await ann.picks("place:purify")).content
    await server.restart()
    await ann.types("tutorial")
    assert "to Purify Water · gains 3 Water" in (await ann.picks("worker:engineer")).content
    assert (await ann.presses("Back to the lesson")).content == lesson


async def test_another_warp_is_revealed(server, ann):
    left_off_at(server, ann, "warp")
    await ann.types("tutorial")
    assert "warps in Gold and Neutronium" in (await ann.picks("warp:gold+neutronium")).content
    assert labels(ann.panel) == ["Back to the lesson"]


@pytest.mark.parametrize(
    ("lesson", "detour", "step"),
    [("dropped", "", 1), ("warp", "warp:moon", 3), ("warp", "warp:neutronium", 3)],
)
async def test_progress_from_another_release_counts_as_far_as_it_fits(
    server, ann, lesson, detour, step
):
    left_off_at(server, ann, lesson, detour)
    assert f"Tutorial {step}/" in (await ann.types("tutorial")).content
    assert f"Tutorial {step + 1}/" in (await follows(ann, LESSONS[step - 1])).content


async def test_text_only_and_the_hosts_components(server, ann):
    server.env.bot.services.components = {"board": {"a": {"morale_start": 2}}}
    await server.env.bot.services.personal.change_preferences(ann.id, {"text_only": True})
    panel = await ann.types("tutorial")
    assert not panel.attachments
    assert "Morale 4 of 7" in words(panel)


@pytest.mark.parametrize("in_dm", [False, True])
async def test_one_press_starts_a_game_against_an_easy_computer(server, ann, in_dm):
    left_off_at(server, ann, "farewell")
    panel = await (ann.types_in_dm if in_dm else ann.types)("tutorial")
    offer = control(panel, "tutorial_game")
    assert "Choose your Leader" in (await ann.sends_press(offer)).content
    assert "You already have a game here" in (await ann.sends_press(offer)).content

    channel = ann.user.dm_channel if in_dm else server.channel
    assert {seat.agent for seat in (await server.table(channel)).seats} == {None, "easy"}
    leader = (await server.view_of(ann, channel)).options()[0]
    assert "How many Exosuits" in (await ann.picks(leader)).content


async def test_beside_another_game_it_starts_in_one_thread(server, ann, bob):
    await bob.types("game new")
    left_off_at(server, ann, "farewell")
    offer = control(await ann.types("tutorial"), "tutorial_game")
    panel = await ann.sends_press(offer)
    assert "already on its way" in (await ann.sends_press(offer)).content

    (thread,) = server.channel.threads
    assert f"yours is in {thread.mention}" in panel.content
    assert "Choose your Leader" in panel.content
    assert {seat.agent for seat in (await server.table(thread)).seats} == {None, "easy"}
    assert [seat.user_id for seat in (await server.table()).seats] == [bob.id]


async def test_a_taken_channel_without_threads_is_left_alone(server, ann, bob):
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    server.channel = server.guild.create_text_channel(
        "plain", overwrites={server.guild.default_role: no_threads}
    )
    await bob.types("game new")
    before = server.stored()
    left_off_at(server, ann, "farewell")
    await ann.types("tutorial")
    assert "in a DM with me" in (await presses(ann, "tutorial_game")).content
    assert server.stored() == before


async def test_progress_is_part_of_a_persons_data(server, ann):
    await ann.types("tutorial")
    await presses(ann, "tutorial_next")
    data = json.loads(downloaded(server, await my_data(ann, "Send it to me")))
    assert data["tutorial"] == [{"lesson": "power_up", "detour": ""}]
    await erases(ann)
    assert "tutorials" not in traces(server, ann)
