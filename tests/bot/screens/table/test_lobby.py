import discord
import pytest

from engine.model.state import VARIANTS
from tests.bot.driver import custom_id, labels, words

WEEK = 7 * 24 * 3600


async def test_a_lobby_fills_and_starts_by_buttons(server, ann, bob):
    await ann.types("game new")
    assert labels(server.latest) == ["Join", "Leave", "Add computer", "Options", "Start"]
    await bob.presses("Join", on=server.latest)
    await bob.selects("progress", on=server.latest)
    await ann.presses("Add computer", on=server.latest)
    (lobby,) = server.messages
    assert "**ann** · any Path · host" in lobby.content
    assert "**bob** · Progress" in words(lobby)
    assert "**Computer 1**" in lobby.content

    panel = await ann.presses("Start", on=lobby)

    assert "Choose your Leader" in panel.content
    assert labels(server.messages[0]) == ["Play"]
    assert [a.filename for a in server.latest.attachments] == ["overview.png"]
    assert server.pings()[-1] == [bob]
    view = await server.view_of(bob)
    assert view.position.players[view.seat].path == "progress"


async def test_the_seat_order_is_dealt(server, seed, ann, bob):
    first = set()
    for number in range(4):
        seed(number)
        channel = server.guild.create_text_channel(f"table-{number}")
        await server.start_game(ann, bob, channel=channel)
        first.add((await server.table(channel)).seats[0].name)
    assert first == {"ann", "bob"}


@pytest.mark.parametrize(
    "command",
    ["game join", "game leave", "game start", "game end", "play", "pass", "board", "score", "log"],
)
async def test_a_command_where_there_is_no_game(server, ann, command):
    reply = await ann.types(command)
    assert "no game here" in reply.content
    assert "/game new" in reply.content
    assert not server.messages


@pytest.mark.parametrize("command", ["play", "pass", "board", "score", "log"])
async def test_a_lobby_has_nothing_to_play_or_show(ann, command):
    await ann.types("game new")
    assert "has not started" in (await ann.types(command)).content


async def test_refusals_in_the_lobby_change_nothing(server, ann, bob, cy):
    await ann.types("game new", path="harmony")
    assert "at least two" in (await ann.types("game start")).content
    await bob.types("game join")
    before = server.stored()
    for player, command, options, reason in [
        (bob, "game join", {}, "already have a seat"),
        (cy, "game join", {"path": "harmony"}, "picked that Path"),
        (cy, "game leave", {}, "no seat"),
        (bob, "game start", {}, "Only the lobby's host"),
        (bob, "game end", {}, "Only the lobby's host"),
        (cy, "game new", {}, "already has a game"),
    ]:
        assert reason in (await player.types(command, **options)).content
    for label in ("Options", "Add computer"):
        assert "Only the lobby's host" in (await bob.presses(label, on=server.latest)).content
    assert server.stored() == before


async def test_a_fifth_player_is_turned_away(server, ann, bob, cy):
    await ann.types("game new")
    for player in (bob, cy, server.person("di")):
        await player.types("game join")
    before = server.stored()
    assert "four seats are taken" in (await server.person("ed").types("game join")).content
    lobby = server.messages[0]
    assert "four seats are taken" in (await ann.presses("Add computer", on=lobby)).content
    assert server.stored() == before


async def test_the_lobbys_old_buttons_do_nothing_to_a_running_game(server, ann, bob, cy):
    await ann.types("game new")
    await bob.types("game join")
    ids = [custom_id(server.latest, label) for label in labels(server.latest)]
    await ann.types("game start")
    before = server.stored()
    for old in ids:
        assert "already started" in (await cy.sends_press(old, on=server.messages[0])).content
    assert "already started" in (await ann.sends_press(ids[1], on=server.messages[0])).content
    assert server.stored() == before


async def test_the_host_passes_on_and_the_last_to_leave_closes(server, ann, bob):
    await ann.types("game new")
    await bob.types("game join")
    await ann.presses("Leave", on=server.latest)
    assert "**bob** · any Path · host" in server.messages[0].content
    await bob.types("game leave")
    assert "closed" in server.messages[0].content
    assert not labels(server.messages[0])
    assert "lobby is open" in (await ann.types("game new")).content


async def test_the_host_removes_seats(server, ann, bob):
    await ann.types("game new")
    await bob.types("game join")
    await ann.presses("Add computer", on=server.latest)
    await ann.presses("Options", on=server.latest)
    await ann.selects(str(bob.id))
    assert "bob" not in server.latest.content
    await ann.selects("Computer 1")
    assert [seat.name for seat in (await server.table()).seats] == ["ann"]


async def test_options_reach_the_game(server, ann, bob):
    await ann.types("game new")
    await bob.types("game join")
    options = await ann.presses("Options", on=server.latest)
    await ann.selects(*VARIANTS, on=options)
    assert "Options: B sides, Choose the Evacuation side" in server.latest.content
    panel = await ann.types("game start")
    assert "Variants: B sides · Choose the Evacuation side" in panel.content
    assert "Side B · " in words(await ann.types("board", which="ann", text=True))
    setup = (await server.table()).view().setup
    assert setup.side == "b"
    assert setup.choose_evacuation and setup.endgame_draft and setup.fixed_paradox
    assert setup.simultaneous_power_up and setup.tough_council


async def test_the_tougher_council_is_for_two(server, ann, bob, cy):
    await ann.types("game new")
    await ann.presses("Options", on=server.latest)
    await ann.selects("tough_council")
    await bob.types("game join")
    await cy.types("game join")
    assert "exactly two players" in (await ann.types("game start")).content


async def test_a_taken_channel_offers_a_thread(server, ann, bob, cy):
    await ann.types("game new")
    await bob.types("game new")
    doubled = custom_id(bob.panel, "Open a lobby in a new thread")
    await bob.sends_press(doubled)
    assert "already on its way" in (await bob.sends_press(doubled)).content
    (thread,) = server.channel.threads
    await cy.types("game join", thread)
    await bob.types("game start", thread)
    assert "Choose a Leader" in thread.last_message.content
    assert (await server.table()).row.status == "lobby"


async def test_a_lobby_idle_for_a_week_can_be_replaced(server, ann, bob):
    await ann.types("game new")
    server.sql("UPDATE games SET touched_at = touched_at - ?", WEEK - 1)
    assert "already has a game" in (await bob.types("game new")).content
    server.sql("UPDATE games SET touched_at = touched_at - 1")
    await bob.types("game new")
    assert sorted("closed" in message.content for message in server.messages) == [False, True]
    assert (await server.table()).row.author_id == bob.id


async def test_a_deleted_lobby_message_comes_back(server, ann, bob):
    await ann.types("game new")
    await server.latest.delete()
    await bob.types("game join")
    assert "**bob**" in server.latest.content


async def test_missing_permissions_are_named(server, ann):
    denied = discord.PermissionOverwrite(attach_files=False, embed_links=False)
    channel = server.guild.create_text_channel("bare", overwrites={server.guild.me: denied})
    reply = await ann.types("game new", channel)
    assert "**Embed Links** and **Attach Files**" in reply.content
    assert server.sql("SELECT * FROM games") == []


async def test_no_privileged_intent(server):
    assert server.env.bot.intents == discord.Intents(guilds=True)
