"""The modules, the variants and solo play, through the real bot."""

import re

import pytest

from engine import events
from engine.model.state import VARIANTS
from engine.modules.asset_draft import DRAFT
from tests.bot.backstage import skip_to_the_last_move
from tests.bot.driver import labels, menu_options, whole_text, words

THREE = ("doomsday", "pioneers", "guardians")


async def lobby_with(server, host, *switches):
    await host.types("game new")
    await host.presses("Options", on=server.latest)
    return await host.selects(*switches)


async def press_through_eras(server, player, eras, channel=None):
    while (await server.table(channel)).view().era <= eras:
        panel = await player.picks(await server.good_move(player, channel))
        assert not panel.content.startswith("⚠️")


async def test_the_setup_and_an_era_with_every_module_and_variant_can_be_pressed(server, ann):
    await lobby_with(server, ann, *THREE, "alternate-timeline", "asset-draft", *VARIANTS)
    await ann.presses("Add computer", on=server.latest)
    await ann.types("game start")
    await press_through_eras(server, ann, 1)
    assert "Era 2 begins" in "\n".join(map(words, server.messages))


async def test_a_solo_game_in_a_dm(server, ann):
    dm = ann.user.dm_channel
    await ann.types_in_dm("game new")
    assert labels(ann.dms[-1]) == ["Leave", "Options", "Start"]
    await ann.presses("Start", on=ann.dms[-1])
    await server.restart()

    await press_through_eras(server, ann, 2, dm)

    table = await server.table(dm)
    assert table.game.setup.modules == ("chronobot",)
    assert not server.messages
    public = [message for message in ann.dms if not message.flags.ephemeral]
    story = "\n".join(map(words, public))
    happened = await server.env.bot.services.tables.archive.events(table)
    turns = [e for e in happened if isinstance(e, events.TurnEnded) and e.seat == 0]
    rolls = re.findall(r"\*\*Chronobot\*\* rolls (\d)", story)
    assert len(rolls) >= len(turns) - table.view().era > 5

    await ann.types_in_dm("choose", option=await skip_to_the_last_move(server, dm))
    last = [message for message in ann.dms if not message.flags.ephemeral][-1]
    assert "🏆" in whole_text(last)
    board = await ann.types_in_dm("board", which="chronobot")
    assert board.attachments[0].filename == "chronobot.png"
    assert [option["value"] for option in menu_options(board)].count("chronobot") == 1

    await ann.presses("Rematch", on=last)
    await ann.types_in_dm("game start")
    assert [seat.name for seat in (await server.table(dm)).seats] == ["Chronobot", "ann"]


@pytest.mark.parametrize(
    ("level", "modules"),
    [
        ("beginner", {"chronobot", "chronobot-beginner"}),
        ("normal", {"chronobot"}),
        ("expert", {"chronobot", "chronobot-expert"}),
    ],
)
async def test_a_solo_game_in_a_channel_is_for_one(server, ann, bob, level, modules):
    await ann.types("game new", solo=level)
    assert "one person and nobody else" in (await bob.types("game join")).content
    panel = await ann.types("game start")
    assert set((await server.table()).game.setup.modules) == modules
    assert ("Choose your Leader" in panel.content) == (level != "expert")
    await server.play_until("action_rounds")
    assert not ann.dms


@pytest.mark.parametrize(
    ("solo", "switches", "reason"),
    [
        (None, ["planned-experiments"], "is a rule of **Doomsday**"),
        ("normal", ["doomsday"], "cannot be played with **Doomsday**"),
        ("normal", ["guardians"], "cannot be played with **Guardians of the Council**"),
    ],
)
async def test_a_combination_that_is_not_allowed_is_refused_with_the_reason(
    server, ann, solo, switches, reason
):
    await ann.types("game new", **({"solo": solo} if solo else {}))
    await ann.presses("Options", on=server.latest)
    before = server.stored()
    reply = await ann.selects(*switches)
    assert reason in reply.content
    assert not any(o["default"] for o in menu_options(reply) if o["value"] in switches)
    assert server.stored() == before


async def test_solo_cannot_be_picked_with_others_at_the_table(server, ann, bob):
    await ann.types("game new")
    await ann.presses("Options", on=server.latest)
    await bob.types("game join")
    assert "one person and nobody else" in (await ann.selects("expert")).content


async def test_the_lobby_says_which_numbers_are_stand_ins(server, ann):
    reply = await lobby_with(server, ann, "guardians")
    labelled = {o["value"] for o in menu_options(reply) if "stand-in" in o["label"]}
    assert labelled == {*THREE, "alternate-timeline", "asset-draft"}
    assert "Stand-in numbers, not the printed ones: the Guardians' costs" in server.latest.content


async def test_a_running_game_keeps_the_values_that_it_began_with(
    server, ann, bob, tmp_path, monkeypatch
):
    async def restart_with(water):
        text = f'[start.harmony]\nassets.water = {water}\n[guardians]\nconfirmed = ["costs"]\n'
        (tmp_path / "box.toml").write_text(text, "utf-8-sig", newline="\r\n")
        monkeypatch.setenv("ANACHRONY_COMPONENTS", "box.toml")
        await server.restart()

    async def started_with(channel):
        view = await server.view_of(ann, channel)
        return view.position.box.starts["harmony"].assets

    await restart_with(17)
    await lobby_with(server, ann, "guardians")
    assert "Stand-in" not in server.latest.content
    await ann.types("game end")
    await server.start_game(ann, bob)
    await restart_with(23)
    later = server.guild.create_text_channel("later")
    await server.start_game(ann, bob, channel=later)

    assert dict(await started_with(server.channel))["water"] == 17
    assert dict(await started_with(later))["water"] == 23


async def test_the_asset_draft_goes_by_dm_and_shows_each_only_their_hand(server, ann, bob, cy):
    await lobby_with(server, ann, "asset-draft")
    for guest in (bob, cy):
        await guest.types("game join")
    await ann.types("game start")
    while not (await server.table()).view().secret:
        player = await server.to_move()
        await player.types("choose", option=await server.good_move(player))
    table, watcher = await server.table(), server.person("di")
    hands = DRAFT.state(table.game.position).hands

    def cards(message):
        return {int(number) for number in re.findall(r"[Cc]ards? (\d+)", whole_text(message))}

    for player in (ann, bob, cy):
        hand = set(hands[table.seat_of(player.id)])
        assert player.dms[-1].attachments[0].filename == "asset-draft.png"
        assert cards(await player.types("board", which="asset-draft", text=True)) == hand
    assert not cards(await watcher.types("board", which="asset-draft", text=True))
    assert not any(map(cards, server.messages))

    while (await server.table()).view().position.state.phase == "setup":
        player = await server.to_move()
        key = await server.good_move(player)
        secret = (await server.table()).view().secret
        await (
            player.picks(key, on=player.dms[-1]) if secret else player.types("choose", option=key)
        )
    assert "".join(map(whole_text, server.messages)).count(" drafted cards ") == 3
