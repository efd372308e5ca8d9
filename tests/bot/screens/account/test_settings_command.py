"""The simulated clock starts at midnight UTC on Thursday 1 January 2026."""

from tests.bot.driver import labels, menu_options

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
    screen = await ann.types("settings")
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
    assert facts(await ann.presses("Use text only"))["Boards"] == "as text"
    assert labels(ann.panel) == [
        FORM,
        "My data…",
        "Ping me in the channel",
        "Use pictures",
        "No tips",
    ]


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
