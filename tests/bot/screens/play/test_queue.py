"""Moves made in advance."""

import logging

from tests.bot.driver import custom_id, labels, words
from tests.bot.screens.play.test_undo import changes_nothing, places, position, seated


async def test_each_kind_is_queued_seen_cancelled_and_played(server, ann, bob, cy, caplog):
    first, second = await seated(server, ann, bob, phase="power_up")
    caplog.set_level(logging.DEBUG, "bot")
    posted, log = len(server.messages), (await first.types("log")).content
    seen_by_other = (await first.types("play")).content

    await second.presses("Queue", on=await second.types("play"))
    await second.selects("power:2")
    await second.selects("power:4")
    await second.presses("Queue No Warp")
    await second.presses("Cancel: Warp in Era 1")
    assert "Warp in Era 1" not in second.panel.content
    await second.selects("gold", "scientist")
    await server.restart()
    shown = words(await second.types("queue"))
    assert "✅ **Power up in Era 1**: 4 Exosuits · pay 1 Core · +2 Water" in shown
    assert "✅ **Warp in Era 1**: Gold + Scientist · pay 1 Water" in shown
    cancel_power = custom_id(second.panel, "Cancel: Power up in Era 1")
    queue_no_warp = custom_id(second.panel, "Queue No Warp")
    assert "Queued: Power up in Era 1 · Warp in Era 1" in (await second.types("play")).content

    assert len(server.messages) == posted
    assert (await first.types("log")).content == log
    assert (await first.types("play")).content == seen_by_other
    assert "another seat" in await changes_nothing(server, first.sends_press(queue_no_warp))
    assert "no seat" in await changes_nothing(server, cy.types("queue"))
    forged = queue_no_warp.replace("warp:none", "place:purify")
    assert "cannot be queued" in await changes_nothing(server, second.sends_press(forged))
    assert "cannot tell" in await changes_nothing(server, second.types("queue", move="pass"))

    await first.types("powerup", exosuits="3")
    assert f"**{second.name}** powers up 4 Exosuits" in words(server.latest)
    assert f"waiting for **{first.name}**." in server.latest.content
    assert not second.dms
    assert "moved on" in await changes_nothing(server, second.sends_press(queue_no_warp))
    assert "Saved: **Gold + Scientist" in words(await second.types("play"))
    await first.types("warp", first="none")
    assert f"**{second.name}** warps in Gold and Scientist" in words(server.latest)

    # A button of the last Era's cancels nothing of this one's.
    await second.types("queue", move="power:1")
    assert "not in your queue" in (await second.sends_press(cancel_power)).content
    assert "Cancel: Power up in Era 2" in labels(second.panel)
    await second.types("queue", move="cancel")
    assert "Nothing is queued" in second.panel.content
    await second.selects("power:1")
    await second.presses("Queue a pass")

    # The pass is taken back with the turn before it, and waits again.
    start = await position(server)
    await places(first, "purify")
    assert f"**{second.name}** passes" in words(server.latest)
    assert "Undo" not in labels(first.panel)
    await first.presses("Ask to undo my last move", on=await first.types("undo"))
    await second.presses("Allow the undo", on=server.latest)
    assert await position(server) == start
    await server.restart()
    assert "✅ **Pass in Era 1**" in (await second.types("queue")).content
    await first.picks("pass", on=await first.types("play"))
    await first.types("powerup", exosuits="3")
    assert f"**{second.name}** powers up 1 Exosuit" in words(server.latest)

    assert not [dm for dm in second.dms if "dropped" in dm.content]
    assert not [message for message in server.messages if "queue" in message.content.lower()]
    console = " ".join(r.getMessage() for r in caplog.records if r.name.startswith("bot"))
    assert "at move" in console
    assert not [word for word in ("gold", "warp", "power", "pass") if word in console.lower()]


async def test_a_move_that_no_longer_holds_is_dropped_with_a_private_word(server, ann, bob):
    first, second = await seated(server, ann, bob, phase="power_up")
    second.closes_dms()
    price = "its price or yield has changed"

    await first.types("queue", move="warp:exosuit")
    await first.types("powerup", exosuits="6")
    assert f"queued Warp pick was dropped: {price}" in first.dms[-1].content
    await second.types("queue", move="warp:exosuit")
    await second.types("powerup", exosuits="3")
    await first.types("warp", first="none")

    await second.types("queue", move="power:6")
    await places(first, "research_1")
    await first.picks("set:circle")
    while (await server.to_move()) is first:
        await first.picks((await server.view_of(first)).options()[0])
    await places(second, "trade", "engineer")
    await second.picks("trade:core>3water")
    assert f"queued Power up was dropped: {price}" in second.panel.content

    # With both Research spaces taken, the Council has something to copy.
    await second.types("queue", move="pass")
    await server.restart()
    await places(first, "research_2")
    await first.picks("set:square")
    while (await server.to_move()) is first:
        await first.picks((await server.view_of(first)).options()[0])
    assert server.pings()[-1] == [second]
    new_option = "queued pass was dropped: a new option has opened"
    assert new_option in (await second.types("play")).content
    assert new_option in (await second.types("queue")).content
    # Someone who types their move without looking is told all the same, and only once.
    assert new_option in (await places(second, "purify")).content
    assert "dropped" not in (await second.types("play")).content

    assert not second.dms
    public = [*server.messages, await first.types("log")]
    assert not [m.content for m in public if "queue" in m.content or "dropped" in m.content]


async def test_an_anomaly_or_the_end_of_its_era_drops_what_is_queued(server, ann, bob):
    await ann.types("game new", path="harmony")
    await bob.types("game join", path="progress")
    await ann.presses("Options", on=server.latest)
    await ann.selects("fixed_paradox")
    await ann.types("game start")
    # Era 1's tile counts in Era 2, and both tiles in Era 3: three Paradoxes.
    for tile in ("gold", "uranium"):
        await server.play_until("warp")
        await ann.types("warp", first=tile)
        await bob.types("warp", first="none")
        await ann.types("queue", move="power:2")
        for _ in range(2):
            await (await server.to_move()).types("choose", option="pass")
    assert "queued Power up was dropped: you have gained an Anomaly" in ann.dms[-1].content
    assert "Nothing is queued" in (await ann.presses("Queue", on=ann.dms[-1])).content
    assert "queue" not in server.latest.content

    # Play seldom lets a move outlive its Era, so this one is backdated.
    await bob.types("queue", move="power:2")
    server.sql("""UPDATE seats SET queue = replace(queue, '"era":3', '"era":2')""")
    await server.play_until("warp")
    assert [dm for dm in bob.dms if "Power up was dropped: the moment for it has" in dm.content]
    assert [player.exosuits for player in (await server.table()).view().position.players] == [3, 3]


async def test_a_move_can_be_typed_like_its_command(server, ann, bob):
    _first, second = await seated(server, ann, bob, phase="power_up")

    async def queued_by(move):
        await second.types("queue", move=move)
        table = await server.table()
        return table.seats[table.seat_of(second.id)].queue[-1].plan.key

    english = {
        "powerup 4": "power:4",
        "power up 1": "power:1",
        "/powerup exosuits:3": "power:3",
        "Power-up 2 exosuits": "power:2",
        "5 exosuits": "power:5",
        "warp water and gold": "warp:gold+water",
        "no warp": "warp:none",
        "/warp 2 water, titanium": "warp:titanium+water",
    }
    assert {move: await queued_by(move) for move in english} == english
    for move in ("powerup", "powerup 9", "powerup 2 or 3", "warp 3 gold", "warp gold gold"):
        assert "⚠️" in await changes_nothing(server, second.types("queue", move=move))
    for language, move, key in (
        ("de", "4 aufladen", "power:4"),
        ("de", "Gold und Uran warpen", "warp:gold+uranium"),
        ("pt-BR", "energizar 3", "power:3"),
        ("pt-BR", "dobra ouro e água", "warp:gold+water"),
    ):
        await second.types("settings", language=language)
        assert await queued_by(move) == key
