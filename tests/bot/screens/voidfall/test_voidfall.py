"""`/voidfall`, as a player uses it."""

import discord
import pytest

from bot.host.pacing import Pace
from bot.screens.voidfall.carrying import packed, unpacked
from engine.voidfall.forces import Battle, Side
from tests.bot.driver import controls, labels, menu_options, words

LOSING = {"invader": "two corvets", "defender": "3 voidborn"}


async def picks(player, label):
    return await player.selects(
        next(option["value"] for option in menu_options(player.panel) if option["label"] == label)
    )


async def test_a_battle_is_changed_turned_and_edited_across_a_restart(server, ann):
    reply = await ann.types("voidfall battle", **LOSING)
    assert words(reply).startswith("**The defender holds.** Left: 2 Voidborn.\n**Invader**: 2 Corv")
    assert len(reply.attachments) == 1
    await server.restart()
    assert "Both fleets are lost" in words(await picks(ann, "+1 Corvette"))
    turns = await ann.presses("What would turn it?")
    assert "would win with any one of:**\n+1 Corvette, +1 Sentry, " in words(turns)
    assert "would hold with any one of:**\n+1 Voidborn, +1 Sector Defense" in words(turns)
    assert "The invader wins" in words(await picks(ann, "basic Shields"))
    edited = words(await ann.fills_in("Edit", defender="fallen house"))
    assert "3 Corvettes, basic Shields\n**Defender**: 2 Sector Defenses" in edited


async def test_a_form_in_a_dm_refuses_with_the_cause_and_gives_the_text_back(ann):
    await ann.types_in_dm("voidfall battle")
    refused = words(await ann.fills_in("Set the sides", invader="@everyone **3**", defender="void"))
    assert "Invader: I do not understand “everyone”.\nFor example: `3 corvettes" in refused
    assert "@everyone" not in refused
    assert "> void" in refused
    illegal = await ann.fills_in("Set the sides", invader="15 corvettes", defender="void")
    assert "only 14 cubes" in words(illegal)
    assert "Share" not in labels(await ann.fills_in("Set the sides", **LOSING))


async def test_a_shared_battle_is_public_and_others_change_only_their_own_copy(server, bob):
    loud = server.person("loud", nick="@everyone")
    await loud.types("voidfall battle", **LOSING)
    assert server.pings() == []
    assert "Share" not in labels(await loud.presses("Share"))
    shared = server.latest
    assert "The defender holds" in shared.content
    assert "@everyone" not in shared.content
    assert (len(shared.attachments), server.pings()) == (1, [[]])
    assert "Edit" in labels(await bob.presses("Try changes", on=shared))


async def test_what_keeps_a_battle_from_being_shared_is_named(server, ann):
    async def shared_in(channel):
        await ann.types("voidfall battle", channel, **LOSING)
        return words(await ann.presses("Share"))

    no_files = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = server.guild.create_text_channel("plain", overwrites=no_files)
    assert "I lack **Attach Files**" in await shared_in(channel)
    muted = {ann.member: discord.PermissionOverwrite(send_messages=False)}
    channel = server.guild.create_text_channel("news", overwrites=muted)
    assert "You may not send messages" in await shared_in(channel)
    path = f"/channels/{server.channel.id}/messages"
    server.env.inject_error("POST", path, status=400, code=200000)
    assert "AutoMod" in await shared_in(server.channel)


async def test_forged_buttons_and_too_many_battles_are_refused(server, ann):
    reply = await ann.types("voidfall battle", **LOSING)
    for subject in ("", "1", "z-1", "1-!", "1" * 40 + "-1", "1-00000000000000000003"):
        forged = await ann.sends_press(f"battle:0:0:0:{subject}", on=reply)
        assert "I do not know that button" in forged.content
    server.env.bot.services.battle_pace = Pace(0)
    assert "more than I take" in words(await ann.types("voidfall battle", **LOSING))


async def test_the_longest_battle_fits_its_message_and_its_buttons(ann):
    reply = await ann.types(
        "voidfall battle",
        invader="14 corvettes, 10 salvo absorption, hyperdrive",
        defender="14 carriers, shields, hyperdrive",
    )
    assert "14 fleet tokens" in words(reply)
    # The last of 14 Corvettes falls to the 24th shot.
    assert "**Salvo 24** → 0 : 5" in words(reply)
    assert max(len(control["custom_id"]) for control in controls(reply)) <= 100


def test_a_button_carries_its_numbers_in_a_lasting_order():
    battle = Battle(Side(corvette=12, launched=1, carrier=1, shields=2), Side(voidborn=3))
    assert packed(battle) == "c0010010000000000002-000003"
    assert unpacked(packed(battle)) == battle


async def test_skirmishes(ann):
    for given, expected in [
        ({}, "strength is 3**\n-# Corruption +2, Cycle +1\nTo see whether"),
        ({"corruption": 0, "cycle": 1, "shiveus": False}, "The defence succeeds"),
        ({"sector": "3 corvettes"}, "The sector falls"),
        ({"sector": "1 corvette, drones"}, "returning a Trade token wins"),
        ({"sector": "1 corvette, improved drones", "shiveus": True}, "fight.\nHouse Shiveus gains"),
        ({"sector": "1 corvette, improved drones", "war_card": 0}, "The sector falls"),
        ({"sector": "2 voidborn"}, "do not fight each other"),
        ({"sector": "3 corvettes, 1 defense"}, "**The sector holds.** Left: 2 Corvettes."),
    ]:
        reply = await ann.types("voidfall skirmish", **{"corruption": 2, "cycle": 2} | given)
        assert expected in words(reply)
    assert "**Invader**: 3 Voidborn" in words(await ann.presses("Step by step"))


async def test_economy(ann):
    sectors = "home 3: farmer, miner; population 4: 2 engineers, 3 installations"
    reply = words(
        await ann.types("voidfall economy", sectors=sectors, stock="11 energy", agendas=3)
    )
    assert "Energy, level 8: **+5** → 15\n-# Overflow: 1 wasted, +3 Influence" in reply
    assert "**Upkeep: 8** (Agendas 6, sectors 2)" in reply
    assert "stock: pay 10 in Energy or Materials; 3 unpaid, so **lose 9 Influence**" in reply
    assert "once: pay 2 Food; pay 12 in Energy or Materials; no Influence is lost" in reply
    for given, reason in [
        ({"stock": "16 food"}, "limit is 15"),
        ({"trade_tokens": 2}, "one Trade"),
    ]:
        assert reason in words(await ann.types("voidfall economy", sectors=sectors, **given))


@pytest.mark.parametrize(
    ("sides", "enough"),
    [
        ("2 corvettes, 1 destroyer vs 3 corvettes, 1 sentry, shields", "+1 Dreadnought"),
        ("3 corvettes against 3 voidborn, 1 SD", "improved Shields"),
        ("3 Korvetten gegen 3 Leerengeborene", "basic Deep Space Missiles"),
    ],
)
async def test_what_would_turn_it_has_new_types_and_both_levels(ann, sides, enough):
    await ann.types("voidfall battle", invader=sides)
    assert enough in (await ann.presses("What would turn it?")).content


async def test_an_economy_without_a_stock_says_so(ann):
    reply = (await ann.types("voidfall economy", sectors="home 3: farmer")).content
    assert "You gave no `stock`" in reply and "From your stock" not in reply
