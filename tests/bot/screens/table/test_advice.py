"""What a reply advises can be done by its reader, there and then."""

from tests.bot.driver import labels, words


async def test_leaving_a_game_with_no_other_person_offers_to_end_it(server, ann):
    await ann.types_in_dm("game new")
    await ann.types_in_dm("game start")
    sent = len(ann.dms)
    for command in ("game substitute", "game leave"):
        assert labels(await ann.types_in_dm(command)) == ["End the game", "Keep playing"]
    assert len(ann.dms) == sent
    assert "Ended" in (await ann.presses("End the game")).content
    assert server.sql("SELECT status FROM games") == [("ended",)]


async def test_that_button_ends_no_game_that_has_changed_hands(server, ann, bob):
    await ann.types("game new", solo="normal")
    await ann.types("game start")
    offer = await ann.types("game leave")
    await ann.types("game substitute")
    assert labels(server.latest) == ["Take the seat"]
    await bob.types("game join")
    assert "no seat" in (await ann.presses("End the game", on=offer)).content
    assert (await server.table()).is_open


async def test_advice_fits_the_reader_and_the_table(server, ann, bob, cy):
    async def told(player, command, **options):
        return (await player.types(command, **options)).content

    await ann.types("game new")
    await bob.types("game join")
    assert await told(ann, "play") == "The game has not started. Start it with `/game start`."
    assert await told(bob, "play") == "The game has not started. Its host, **ann**, starts it."
    assert "/game join" in await told(cy, "play")
    assert "/board" not in await told(cy, "game leave")
    assert "/game end" in await told(ann, "game new")
    assert "/game end" not in await told(bob, "game new")
    assert "Your lobby is here" in (await bob.types_in_dm("play")).content

    await ann.types("game start")
    assert "/game join" not in await told(cy, "game pause")
    assert "/game end" not in await told(cy, "game new")
    await bob.types("game substitute")
    assert "/game join" in await told(cy, "game pause")


async def test_in_a_dm_a_command_about_the_lobby_means_the_one_there(server, ann, bob):
    await server.start_game(ann, bob)
    await ann.types_in_dm("game new")
    refusal = (await ann.types_in_dm("game new")).content
    assert "/game end" in refusal
    assert "thread" not in refusal
    await ann.types_in_dm("game end")
    assert server.sql("SELECT status FROM games ORDER BY id") == [("playing",), ("ended",)]
    assert not (await server.table()).asked_to_end


async def test_game_join_in_a_dm_finds_the_seat_that_was_left(server, ann, bob):
    await server.start_game(ann, bob)
    await server.start_game(ann, bob, channel=server.guild.create_text_channel("second"))
    assert "have your seat in all" in (await ann.types_in_dm("game join")).content
    await ann.types("game substitute")
    await ann.types_in_dm("game join")
    assert not any(seat.offered for seat in (await server.table()).seats)


async def test_the_last_game_stays_within_reach_until_the_next_one_starts(server, turn):
    first, second = turn
    await first.types("place", space="purify", worker="scientist")
    await first.types("settings", boards="text")
    for player in turn:
        await player.types("game end")
    assert "when the game was ended" in words(await first.types_in_dm("score"))

    await second.types("game new")
    for command in ("score", "log", "board", "decks", "ledger", "game export"):
        assert "This is the last game" in words(await first.types(command)), command
    assert "Purify Water" in words(await first.types("log"))
    assert await first.is_offered("board", "which")
    assert "has not started" in (await first.types("play")).content

    await first.types("game join")
    await second.types("game start")
    log = words(await first.types("log"))
    assert "last game" not in log
    assert "Purify Water" not in log
    assert "Purify Water" in words(await first.types_in_dm("log", game="1"))
