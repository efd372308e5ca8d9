"""Moving a game takes it from nobody."""

import discord
import pytest

from tests.bot.chat.test_lost_channel import deny
from tests.bot.chat.test_reminders import Phone
from tests.bot.consent.onlooking import Calendar, dms_of, is_playing, purifies
from tests.bot.driver import labels


def goes_home(server, player):
    """Takes the player to a server of their own, which they manage. Returns a channel there."""
    guild = server.env.create_guild("Home")
    role = guild.create_role("boss", permissions=discord.Permissions(manage_channels=True))
    player.member = guild.add_member(player.user, roles=[role])
    return guild.create_text_channel("den")


async def carries_off(server, player):
    server.env.backend.delete_channel(server.channel.id)
    server.channel = goes_home(server, player)
    await server.env.settle()
    await player.types("game move")


async def test_a_channel_without_pictures_is_not_lost(server, turn):
    _rival, thief = turn
    deny(server, attach_files=True)
    den = goes_home(server, thief)
    await server.env.settle()
    assert "none can move" in (await thief.types("game move", den)).content
    assert "it stays there" in (await thief.types("game move", den, game="table")).content


async def test_managing_another_server_gives_no_say(server, turn, cy):
    rival, thief = turn
    await carries_off(server, thief)
    dms = dms_of(rival)
    assert "still need a yes" in (await thief.types("game end")).content
    (question,) = dms.new()
    assert labels(question) == ["End the game", "Keep playing"]

    guild = server.channel.guild
    role = guild.create_role("friends", permissions=discord.Permissions(manage_channels=True))
    cy.member = guild.add_member(cy.user, roles=[role])
    for command in ("game end", "game pause"):
        assert "no seat" in (await cy.types(command)).content
    assert await is_playing(server)


async def test_whoever_cannot_follow_plays_on_by_dm(server, turn):
    rival, thief = turn
    server.env.backend.delete_channel(server.channel.id)
    server.channel = goes_home(server, thief)
    await server.env.settle()
    phone, dms = Phone(rival), dms_of(rival)
    await thief.types("game move")
    letter, panel = dms.new()
    assert "in another channel now" in letter.content
    assert phone.rang() == [panel]

    await rival.picks("place:purify", on=panel)
    await rival.picks("worker:scientist")
    await purifies(thief, "engineer")
    (panel,) = phone.rang()
    assert "Pass" in labels(panel)

    calendar = Calendar(server)
    await calendar.turns_to(1.1)
    assert "still waiting" in phone.rang()[0].content
    await calendar.turns_to(6, 7)
    assert len(dms.new("can hand over your seat")) == 1
    await thief.types("game substitute", seat=rival.name)
    (offer,) = dms.new()
    await rival.presses("Take the seat", on=offer)
    assert not any(seat.offered for seat in (await server.table()).seats)


@pytest.mark.parametrize("to_move", [True, False])
async def test_whoever_can_be_reached_nowhere_is_never_silent(server, turn, to_move):
    rival, thief = turn if to_move else turn[::-1]
    rival.closes_dms()
    await carries_off(server, thief)
    calendar = Calendar(server)
    await thief.types("game end")
    await thief.presses("Ask to undo my last move", on=await thief.types("undo"))
    await calendar.turns_to(6, 7, 13, 14, 30)

    assert "neither here nor by DM" in (await thief.types("game end")).content
    assert "Go ahead with the undo" not in labels(await thief.types("undo"))
    await thief.types("game substitute", seat=rival.name)
    table = await server.table()
    assert table.is_open
    assert not any(seat.offered for seat in table.seats)
    assert (f"Computer for {rival.name}" in labels(await thief.types("play"))) == to_move


async def test_without_a_channel_only_the_others_are_told_of_an_absence(server, turn):
    absent, other = turn
    server.env.backend.delete_channel(server.channel.id)
    await server.env.settle()
    own, others = dms_of(absent), dms_of(other)
    await Calendar(server).turns_to(6, 7)
    assert own.new("No word from") == []
    (notice,) = others.new("No word from")
    reply = await other.presses(f"Replace {absent.name}", on=notice)
    assert (reply.content, labels(reply)) == ("The seat is on offer.", ["Let a computer play it"])
