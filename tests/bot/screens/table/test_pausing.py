import discord

from tests.bot.chat.test_reminders import DAY, HOUR, MINUTE, Phone, waits
from tests.bot.driver import labels


async def test_a_pause_stops_moves_reminders_and_the_clock_of_absence(server, turn, cy):
    mover, other = turn
    panel = await mover.types("play")
    await waits(server, 5 * DAY)
    assert "no seat" in (await cy.types("game pause")).content
    assert "not paused" in (await other.types("game resume")).content
    await other.types("game pause")
    notice, phones, before = server.latest, (Phone(mover), Phone(other)), server.stored()
    assert f"**{other.name}** paused the game" in notice.content

    assert "is paused" in (await mover.picks("pass", on=panel)).content
    assert "Resume" in labels(mover.panel)
    assert "is paused" in (await mover.types("place", space="purify", worker="engineer")).content
    assert "is paused" in (await other.types("undo")).content
    assert "is paused" in (await mover.types("game pause")).content
    assert "no seat" in (await cy.presses("Resume", on=notice)).content
    await server.is_down_for(30 * DAY)
    await waits(server, DAY)
    assert server.stored() == before
    assert server.latest == notice

    await other.presses("Resume", on=notice)
    assert [phone.rang() for phone in phones] == [[server.latest], []]
    assert server.latest.content.startswith(f"<@{mover.id}> It is your move")
    assert server.latest.content.endswith("resumed the game.")
    await waits(server, 2 * DAY - HOUR)
    assert "only they can" in (await other.types("game substitute", seat=mover.name)).content
    await waits(server, HOUR)
    assert "is on offer" in (await other.types("game substitute", seat=mover.name)).content

    await mover.types("game pause")
    for phone in phones:
        phone.rang()
    assert "Your turn" in (await mover.types("game resume")).content
    assert phones[0].rang() == []
    assert (await server.table()).seats[(await server.view_of(mover)).seat].offered
    await mover.types("place", space="purify", worker="engineer")
    assert "keeps their seat" in server.messages[-2].content
    assert phones[1].rang() == [server.latest]


async def test_resuming_pings_as_the_player_prefers_and_the_end_stops_all(server, ann, bob):
    role = server.guild.create_role("mods", permissions=discord.Permissions(manage_channels=True))
    mod = server.person("mod", roles=[role])
    await server.start_game(ann, bob)
    await ann.types("settings", snooze="4h")
    await bob.types("settings", ping="dm")
    await mod.types("game pause")
    phones = Phone(ann), Phone(bob)
    await mod.types("game resume")
    await waits(server, MINUTE)
    assert [phone.rang() for phone in phones] == [[], [bob.dms[-1]]]
    await waits(server, 4 * HOUR)
    assert [phone.rang() for phone in phones] == [[server.latest], []]

    await mod.presses("End their game", on=await mod.types("game end"))
    assert [phone.rang() for phone in phones] == [[server.latest], [bob.dms[-1]]]
    await waits(server, 3 * DAY)
    assert "ended the game" in server.latest.content
    assert [phone.rang() for phone in phones] == [[], []]


async def test_in_a_dm_the_commands_find_the_game_that_they_fit(server, ann, bob):
    second = server.guild.create_text_channel("second")
    await server.start_game(ann, bob)
    await server.start_game(ann, bob, channel=second)
    await ann.types_in_dm("game pause", game="second")
    await ann.types_in_dm("game pause")
    question = await ann.types_in_dm("game resume")
    await ann.presses(next(label for label in labels(question) if "second" in label))
    assert [(await server.table(c)).paused for c in (server.channel, second)] == [True, False]
