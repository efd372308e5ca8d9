import logging

from tests.bot.driver import controls, labels, menu_options, running_bot, whole_text
from tests.bot.stale import selects_late


async def test_each_player_gets_a_dm_and_no_second_ping(server, at_warp, ann, bob, cy):
    for player in (ann, bob, cy):
        (dm,) = player.dms
        assert f"https://discord.com/channels/{server.guild.id}/{server.channel.id}" in dm.content
        assert len(dm.attachments) == 1
        assert len(menu_options(dm)) == 9
        assert "No Warp" in labels(dm)
    assert server.pings()[-1] == []


async def test_picks_can_change_until_the_last_and_are_revealed_together(
    server, at_warp, ann, bob, cy
):
    posted = len(server.messages)
    await ann.selects("gold", on=ann.dms[-1])
    assert "Saved: **Gold**" in ann.dms[-1].content
    assert "**ann**" not in server.latest.content.splitlines()[0]
    await bob.presses("No Warp", on=bob.dms[-1])
    await ann.selects("water", "scientist", on=ann.dms[-1])
    assert "waiting for **cy**." in server.latest.content
    assert len(server.messages) == posted

    asking = bob.dms[-1]
    await cy.types("warp", first="Exosuit")

    reveal = server.latest.content
    assert "**ann** warps in 2 Water and Scientist · pays 1 Water" in reveal
    assert "**bob** does not warp" in reveal
    assert "**cy** warps in Exosuit" in reveal
    assert "Everyone has chosen" in server.messages[-2].content
    before = server.stored()
    assert "moved on" in (await selects_late(bob, "gold", on=asking)).content
    assert server.stored() == before


async def test_closed_dms_are_pointed_to_the_button(server, ann, bob):
    bob.closes_dms()
    await server.start_game(ann, bob)
    await server.play_until("warp")
    assert not bob.dms
    assert "I cannot DM" in server.latest.content
    await bob.presses("Warp", on=server.latest)
    assert "Saved: **Gold**" in (await bob.selects("gold")).content

    await server.play_until("power_up")
    await server.play_until("warp")
    path = f"/channels/{bob.user.dm_channel.id}/messages"
    assert sum(request.path == path for request in server.env.http_requests) == 1


async def test_whoever_has_closed_dms_is_pinged_in_the_channel(server, ann, bob):
    await server.start_game(ann, bob)
    await server.play_until("power_up")
    first = await server.to_move()
    first.closes_dms()
    await server.play_until("warp")
    assert server.pings()[-1] == [first]


async def test_an_impossible_pick_says_why(server, ann, bob):
    await server.start_game(ann, bob, paths=("progress", "salvation"))
    await server.play_until("power_up")
    for _ in range(2):
        await (await server.to_move()).types("powerup", exosuits="6")
    for options, reason in [
        ({"first": "gold", "second": "gold"}, "only one of each"),
        ({"first": "exosuit"}, "All your Exosuits are powered"),
        ({"first": "none", "second": "gold"}, "not both"),
        ({"first": "genius"}, "not a Warp tile"),
    ]:
        assert reason in (await ann.types("warp", **options)).content
    await ann.types("warp", first="gold")
    await server.play_until("power_up")
    await server.play_until("warp")
    assert "Gold tile still lies in Era 1" in (await ann.types("warp", first="gold")).content


async def all_that_others_get(database, picks, caplog):
    async with running_bot(database) as server:
        ann, bob, cy, onlooker = (server.person(name) for name in ("ann", "bob", "cy", "di"))
        await server.start_game(ann, bob, cy)
        await server.play_until("warp")
        caplog.clear()
        for pick in picks:
            await ann.picks(pick, on=ann.dms[-1])
        await bob.picks("warp:uranium", on=bob.dms[-1])

        seen, suggested = [], []
        for other in (bob, cy, onlooker):
            for command in ("play", "warp", "score", "log", "board"):
                seen.append(await other.types(command))
            for board in ("harmony", "timeline"):
                seen += [await other.types("board", which=board, text=t) for t in (False, True)]
            seen.append(await other.types("choose", option="nonsense"))
            suggested.append(await other.is_offered("choose", "option"))
        seen += [*server.messages, *bob.dms, *cy.dms]
        messages = [
            (whole_text(m), controls(m), [(a.description, await a.read()) for a in m.attachments])
            for m in seen
        ]
        calls = [r.method for r in server.env.http_requests if f"s/{server.channel.id}" in r.path]
        console = {r.getMessage() for r in caplog.records if r.name.startswith("bot")}
        return messages, suggested, calls, console


async def test_nothing_that_others_get_depends_on_a_pick(
    tmp_path, monkeypatch, seed, errors, caplog
):
    caplog.set_level(logging.INFO)
    worlds = []
    for picks in (
        ["warp:none"],
        ["warp:exosuit+scientist"],
        ["warp:gold", "warp:neutronium+water"],
    ):
        database = tmp_path / f"{len(worlds)}.sqlite3"
        monkeypatch.setenv("ANACHRONY_DB", str(database))
        worlds.append(await all_that_others_get(database, picks, caplog))
    assert sum(len(pictures) for *_, pictures in worlds[0][0]) > 20
    assert worlds[0] == worlds[1] == worlds[2]


async def test_draft_hands_go_by_dm_and_stay_out_of_the_channel(server, ann, bob):
    await ann.types("game new")
    await bob.types("game join")
    await ann.presses("Options", on=server.latest)
    await ann.selects("endgame_draft")
    await ann.types("game start")
    hands = [
        {o["value"] for o in menu_options(p.dms[-1])} or set(labels(p.dms[-1])) for p in (ann, bob)
    ]
    assert hands[0] != hands[1]
    await ann.picks((await server.view_of(ann)).options()[0], on=ann.dms[-1])
    public = server.latest.content + (await bob.types("log")).content
    assert "Most" not in public
    assert "Highest" not in public
    await bob.picks((await server.view_of(bob)).options()[0], on=bob.dms[-1])
    assert "Endgame cards: " in server.latest.content
