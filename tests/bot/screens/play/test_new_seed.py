"""What the players see of a game that is given a new seed."""

import json

from bot.tables.play.reseeding import reseed
from engine import read_record
from tests.bot.driver import menu_options, whole_text
from tests.bot.screens.account.test_privacy import downloaded


async def test_a_new_hand_comes_by_dm_and_the_end_shows_both_seeds(server, ann, bob):
    await ann.types("game new")
    await bob.types("game join")
    await ann.presses("Options", on=server.latest)
    await ann.selects("asset-draft")
    await ann.types("game start")
    old_dm, table = ann.dms[-1], await server.table()
    await ann.picks(await server.good_move(ann), on=old_dm)

    table = await server.env.bot.services.tables.change(table.id, reseed)
    await server.waits(60)
    for player in (ann, bob):
        offered = {option["value"] for option in menu_options(player.dms[-1])}
        assert offered == set(table.view(table.seat_of(player.id)).options())
    assert ann.dms[-1].id != old_dm.id
    await server.play_until("action_rounds")
    assert " drafted cards " in whole_text(await ann.types("log"))

    await ann.types("game end")
    await bob.types("game end")
    assert f"`1` at the start, and `{table.row.seed}` since" in whole_text(server.latest)
    reply = await ann.types("game export")
    assert "every seed that it had" in reply.content
    data = downloaded(server, reply)
    assert json.loads(data)["version"] == 2
    assert read_record(data).later_seeds[0].seed == int(table.row.seed)
