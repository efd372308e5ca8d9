"""The simulated clock starts at midnight UTC on Thursday 1 January 2026."""

from tests.bot.backstage import backstage
from tests.bot.driver import labels, menu_options, words
from tests.bot.tables.sitting import rearrange

HOUR, DAY = 3600, 24 * 3600
FORM = "Time zone, quiet hours, away…"


def facts(screen):
    lines = [line[2:] for line in screen.content.splitlines() if line.startswith("• ")]
    return dict(line.split(": ", 1) for line in lines)


def refusals(screen):
    return [line for line in screen.content.splitlines() if line.startswith("⚠️")]


async def test_settings_are_typed_and_outlast_a_restart(server, ann, bob):
    midnight = server.now
    defaults = {
        "Pings": "in the game's channel",
        "Reminders": "every day, at most 5 for one move",
        "Time zone": "`UTC`, where it is 00:00",
        "Quiet hours": "none",
        "Language": "English",
        "Boards": "as pictures",
        "Empty turns": "I ask you",
        "Tips": "on",
    }
    assert facts(await ann.types("settings")) == defaults
    offered = await ann.is_offered("settings", "time_zone", "berl")
    assert offered[0]["value"] == "Europe/Berlin"
    await ann.types(
        "settings",
        ping="dm",
        remind_every="twice a day",
        time_zone="berlin",
        quiet_hours="11pm to 7am",
        snooze="18:00",
        away_until="Monday",
        boards="text",
        auto_pass="on",
    )
    await server.restart()
    assert facts(await ann.types_in_dm("settings")) == {
        "Pings": "by DM",
        "Reminders": "every 12 hours, at most 5 for one move",
        "Time zone": "`Europe/Berlin`, where it is 01:00",
        "Quiet hours": "23:00–07:00",
        "Snoozed until": f"<t:{midnight + 17 * HOUR}:f>",
        "Away until": f"<t:{midnight + 4 * DAY - HOUR}:f>",
        "Language": "English",
        "Boards": "as text",
        "Empty turns": "I pass for you",
        "Tips": "on",
    }
    assert facts(await bob.types("settings")) == defaults
    for typed, shown in [("1h", "every hour"), ("36h", "every 36 hours"), ("14d", "every 2 weeks")]:
        screen = await bob.types("settings", remind_every=typed)
        assert facts(screen)["Reminders"] == f"{shown}, at most 5 for one move"


async def test_a_bad_value_is_refused_with_an_example_and_the_rest_is_kept(server, ann):
    await ann.types("settings", time_zone="Tokyo")
    screen = await ann.types(
        "settings",
        time_zone="Narnia",
        remind_every="5 minutes",
        snooze="3 March",
        away_until="yesterday",
        quiet_hours="22-8",
    )
    assert refusals(screen) == [
        "⚠️ **Time zone**: not changed. I do not know that time zone. "
        "Try a big city near you, like `Berlin`, or `UTC+2`.",
        "⚠️ **Reminders**: not changed. Reminders come every hour to every 14 days. "
        "Try `12h`, or `off`.",
        "⚠️ **Snooze**: not changed. A snooze lasts up to 14 days. Try `8h`, or set `away_until`.",
        "⚠️ **Away until**: not changed. That moment has already passed. "
        "Try `tomorrow` or `in 2 weeks`.",
    ]
    assert "The rest is saved" in screen.content
    assert facts(screen)["Quiet hours"] == "22:00–08:00"
    assert facts(screen)["Time zone"] == "`Asia/Tokyo`, where it is 09:00"


async def test_settings_by_menu_and_button(server, ann):
    assert labels(await ann.types("settings")) == [
        "Pings and reminders…",
        "Display and language…",
        "Passing and tips…",
        FORM,
        "My data…",
    ]
    screen = await ann.presses("Pings and reminders…")
    assert "-# Holds all pings for a while." in screen.content
    assert [option["label"] for option in menu_options(screen)][3:8] == [
        "Remind me every day",
        "Remind me every 2 days",
        "Remind me every 3 days",
        "Remind me every week",
        "No reminders",
    ]
    assert facts(await ann.selects("48h"))["Reminders"].startswith("every 2 days")
    assert facts(await ann.selects("off"))["Reminders"] == "off"
    await server.restart()
    assert facts(await ann.selects("1h"))["Snoozed until"] == f"<t:{server.now + HOUR}:f>"
    assert facts(await ann.presses("Ping me by DM"))["Pings"] == "by DM"
    assert labels(ann.panel) == ["Ping me in the channel", "Back"]

    await ann.presses("Back")
    await ann.presses("Display and language…")
    assert facts(await ann.presses("Use text only")) == {"Language": "English", "Boards": "as text"}
    await ann.presses("Back")
    await ann.presses("Passing and tips…")
    assert facts(await ann.presses("Pass empty turns for me"))["Empty turns"] == "I pass for you"
    assert facts(await ann.presses("No tips"))["Tips"] == "off"
    assert labels(ann.panel) == ["Ask me on empty turns", "Show tips", "Back"]
    assert facts(await ann.presses("Back"))["Pings"] == "by DM"


async def test_the_form_changes_only_the_boxes_that_were_edited(server, ann):
    await server.env.advance_time(25)
    await ann.types(
        "settings", time_zone="UTC+5:30", quiet_hours="11:30am to 7am", away_until="in 3 days"
    )
    before, shown = server.sql("SELECT * FROM preferences"), facts(ann.panel)
    assert shown["Quiet hours"] == "11:30–07:00"
    assert refusals(await ann.fills_in(FORM)) == []
    assert server.sql("SELECT * FROM preferences") == before

    screen = await ann.fills_in(FORM, time_zone="Lisbon", quiet_hours="late")
    (refusal,) = refusals(screen)
    assert refusal.endswith("Try `22:00-08:00` or `off`.")
    assert facts(screen) == shown | {"Time zone": "`Europe/Lisbon`, where it is 00:00"}

    emptied = facts(await ann.fills_in(FORM, quiet_hours="", away_until=" "))
    assert emptied["Quiet hours"] == "none"
    assert "Away until" not in emptied


async def at_an_empty_turn(server, exosuits):
    """The players of seats 0 and 1."""
    async with backstage(server) as tables:
        table = await rearrange(tables, await server.table(), exosuits)
    return [server.players[seat.user_id] for seat in table.seats]


async def test_turning_auto_pass_on_passes_the_turn_that_waits_and_says_so(server, turn):
    idle, other = await at_an_empty_turn(server, [0, 1])
    dms = len(idle.dms)
    await idle.types("settings", auto_pass="on")
    assert await server.to_move() is other and "passes" in words(server.latest)
    assert "I passed for you" in words(await idle.types("play"))
    assert len(idle.dms) == dms


async def test_the_panels_button_turns_auto_pass_on_and_returns_the_panel(server, turn):
    idle, other = await at_an_empty_turn(server, [0, 1])
    await idle.types("play")
    panel = words(await idle.sends_press("auto_pass:1:0:0:"))
    assert "I will pass your empty turns" in panel and "I passed for you" in panel
    assert await server.to_move() is other


async def test_the_panel_says_when_a_held_pass_will_be_made(server, turn):
    mover, other = await at_an_empty_turn(server, [1, 0])
    for player in (mover, other):
        await player.types("settings", auto_pass="on")
    panel = words(await mover.types("choose", option="place:purify"))
    assert f"You can still undo; otherwise I pass <t:{server.now + 600}:R>." in panel
    await server.waits(660, rounds=3)
    assert (await server.table()).view().era == 2
