"""Every way to open a lobby, where Discord refuses its message. The causes are tested on wire."""

from tests.bot import backstage


def refuse_once(server):
    server.env.inject_error("POST", "/channels/*/messages", status=400, code=200000, times=1)


def open_tables(server):
    return server.sql("SELECT count(*) FROM games WHERE status IN ('lobby', 'playing')")[0][0]


async def test_a_solo_game_in_a_dm(server, ann):
    ann.closes_dms()
    assert "does not let me post" in (await ann.types_in_dm("game new")).content
    assert open_tables(server) == 0


async def test_a_lobby_in_a_new_thread(server, ann, bob):
    await ann.types("game new")
    offer = await bob.types("game new")
    refuse_once(server)
    assert "AutoMod" in (await bob.presses("Open a lobby in a new thread", on=offer)).content
    assert open_tables(server) == 1


async def test_an_offer_of_a_thread_outlives_a_failure(server, ann, bob):
    await ann.types("game new")
    offer = await bob.types("game new")
    server.env.inject_error("POST", "/channels/*/threads", status=503, times=1)
    reply = await bob.presses("Open a lobby in a new thread", on=offer)
    assert "did not let me open a thread" in reply.content
    reply = await bob.presses("Open a lobby in a new thread", on=offer)
    assert "Your lobby is open in" in reply.content


async def test_a_rematch_leaves_nothing_to_send(server, ann, bob):
    await server.start_game(ann, bob)
    key = await backstage.skip_to_the_last_move(server)
    await (await server.to_move()).types("choose", option=key)
    last = server.latest
    refuse_once(server)
    assert "AutoMod" in (await ann.presses("Rematch", on=last)).content
    assert (open_tables(server), server.latest.id) == (0, last.id)
    assert server.sql("SELECT * FROM outbox") == []
    assert "seated in a new lobby" in (await ann.presses("Rematch", on=last)).content
