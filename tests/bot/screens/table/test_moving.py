"""Taking a game out of a channel that the bot cannot use."""

import discord

from tests.bot.driver import labels, words


async def test_a_game_whose_channel_is_deleted_goes_on_in_another(server, turn, cy):
    mover, other = turn
    old_panel = await mover.types("play")
    new = server.guild.create_text_channel("new")
    assert "none can move" in (await other.types("game move", new)).content
    assert "it stays there" in (await other.types("game move", new, game="table")).content
    before = (await server.table()).game.save()

    await server.env.bot.get_channel(server.channel.id).delete()
    await server.env.settle()
    assert "none can move" in (await cy.types("game move", new)).content
    await other.types("game move", new)

    server.channel = new
    assert (await server.table()).game.save() == before
    assert f"**{other.name}** has moved a game here" in server.messages[0].content
    assert server.latest.attachments[0].filename == "overview.png"
    letter, panel = mover.dms[-2:]
    assert f"/{new.id}" in letter.content
    assert "Pass" in labels(panel)
    assert (letter.flags.silent, panel.flags.silent, server.pings()[-1]) == (True, False, [])
    assert old_panel.channel_id != new.id
    await mover.presses("Play", on=server.latest)
    await mover.picks("pass")
    assert "passes" in server.latest.content
    assert "moves the game to another channel" in words(await mover.types("log"))


async def test_a_game_moves_only_to_a_free_channel_that_can_hold_it(server, turn, cy):
    mover, _ = turn
    used, taken = map(server.guild.create_text_channel, ("used", "taken"))
    await server.start_game(cy, mover, channel=used)
    await cy.types("game end", used)
    await mover.presses("End the game", on=used.last_message)
    await cy.types("game new", taken)
    await server.env.bot.get_channel(server.channel.id).set_permissions(
        server.env.bot.get_guild(server.guild.id).me,
        overwrite=discord.PermissionOverwrite(send_messages=False),
    )
    await server.env.settle()

    assert "already has a game" in (await mover.types("game move", taken)).content
    assert "no other person" in (await mover.types_in_dm("game move")).content
    await mover.types("game move", used)
    assert "Your turn" in (await mover.types("play", used)).content


async def moved_by(server, player):
    new = server.guild.create_text_channel("new")
    await server.env.bot.get_channel(server.channel.id).delete()
    await server.env.settle()
    await player.types("game move", new)
    server.channel = new


async def test_a_seat_on_offer_follows_the_game(server, turn):
    absent, other = turn
    await server.waits(8 * 24 * 3600)
    await other.types("game substitute", seat=absent.name)
    await moved_by(server, other)
    assert "Let a computer play it" in labels(server.latest)
    await other.types("game substitute", seat=absent.name)
    assert "Your turn" in (await other.presses("Let a computer play it")).content


async def test_a_game_that_moves_in_a_warp_waits_only_for_those_who_have_not_picked(
    server, at_warp, ann, bob
):
    await ann.types("warp", first="gold")
    await moved_by(server, bob)
    assert "**bob**" in server.latest.content
    assert "**ann**" not in server.latest.content
    assert "cannot DM" not in server.latest.content
