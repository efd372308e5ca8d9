"""The buttons, menus and forms on a release's messages still do what they did.

Old messages keep their `custom_id`s for ever, so no row here is ever removed.
"""

import pytest

from tests.bot.driver import controls, words

# Each is a verb and its subject, the values if it is a menu, and what the reply must say.
IN_A_LOBBY = [
    ("join:", (), "already have a seat"),
    ("path:", ("progress",), "You are in, as Progress"),
    ("add_computer:", (), "has sat down"),
    ("set_level:hard/Computer 1", (), "at **Hard**"),
    ("options:", (), "Changes are saved at once"),
    ("remove:", ("Computer 1",), "Changes are saved at once"),
    ("set_solo:", ("expert",), "Changes are saved at once"),
    ("set_solo:", ("together",), "Changes are saved at once"),
    ("set_options:", ("guardians", "side_b", "hints"), "the Guardians' costs"),
    ("set_absence:", ("14",), "Changes are saved at once"),
    ("set_pictures:", ("latest",), "Changes are saved at once"),
    ("set_language:", ("en",), "Changes are saved at once"),
    ("start:", (), "needs at least two players"),
    ("leave:", (), "You have left the lobby"),
]
IN_A_GAME = [
    ("play:", (), "you are"),
    ("pick:nothing", (), "not one of your options"),
    ("pick_parts:", ("gold",), "⚠️"),
    ("warp:", ("gold",), "⚠️"),
    ("sure:nothing", (), "not one of your options"),
    ("follow:nothing", (), "not one of your options"),
    ("back:", (), "so it stands"),
    ("closed:", (), "Closed to you now"),
    ("hint:", (), "without hints"),
    ("no_tips:warp", (), "Tips are off"),
    ("undo:", (), "that undo is not free"),
    ("undo_to:999", (), "has moved on"),
    ("undo_yes:1", (), "has lapsed"),
    ("undo_no:1", (), "has lapsed"),
    ("boards:", (), "Whole table"),
    ("boards_picture:", ("timeline",), "Timeline"),
    ("boards_text:main", (), "Main board"),
    ("score:", (), "if the game ended now"),
    ("ledger:", (), "Your ledger"),
    ("decks:", (), "The decks"),
    ("log:1", (), "Log, page 1"),
    ("past:", ("0/table",), "The past"),
    ("export:", (), "The game so far"),
    ("notes:", (), "Your notes"),
    ("queue:", (), "Your queue"),
    ("enqueue:power:3", (), "✅"),
    ("enqueue_warp:", ("gold",), "cannot be queued now"),
    ("dequeue:power/2", (), "Cancelled"),
    ("try:", (), "Private copy"),
    ("try_pick:nothing", (), "Private copy"),
    ("try_pick_parts:", ("gold",), "Private copy"),
    ("try_back:", (), "Private copy"),
    ("try_look:", ("main",), "Private copy"),
    ("snooze:", (), "No pings from any of your games"),
    ("table_options:", (), "Any player can change these"),
    ("rematch:", (), "Only a finished game"),
    ("take_seat:", (), "already have a seat"),
    ("seat_computer:", (), "changed hands"),
    ("handover:", (), "Action rounds"),
    ("handover_yes:1", (), "has lapsed"),
    ("handover_no:1", (), "has lapsed"),
    ("move:", (), "so it stays there"),
    ("resume:", (), "is not paused"),
    ("end_yes:", (), "Nobody is asking to end"),
    ("end_no:", (), "Nobody is asking to end"),
    ("rules:warp", (), "**Warp**"),
    ("explain:", (), "**Action rounds**"),
]
WITHOUT_A_GAME = [
    ("help:commands", (), "**Learn**"),
    ("rules:", (), "The game in brief"),
    ("set:tips/off", (), "Saved"),
    ("set:remind_every", ("8h",), "every 8 hours"),
    ("settings_page:pings", (), "Pings and reminders"),
    ("my_data:", (), "Your data"),
    ("tutorial_next:", (), "Tutorial 2/"),
    ("tutorial_pick:power:3", (), "Tutorial 2/"),
    ("tutorial_pick_parts:", ("gold",), "Tutorial 2/"),
    ("tutorial_again:", (), "Tutorial 2/"),
    ("tutorial_game:", (), "you are"),
    ("thread:", (), "Your lobby is open in"),
]


async def press_each(player, presses, message, game=0, seat=0, prompt=0):
    for control, values, expected in presses:
        verb, _colon, subject = control.partition(":")
        custom_id = f"{verb}:{game}:{seat}:{prompt}:{subject}"
        reply = await player.sends_press(custom_id, *values, on=message)
        assert expected in words(reply), custom_id


async def test_in_a_lobby(server, ann):
    await ann.types("game new")
    await press_each(ann, IN_A_LOBBY, server.latest, game=1)
    columns = "json_extract(options, '$.side', '$.modules'), hints, absence_days"
    columns += ", latest_picture_only"
    assert server.sql(f"SELECT {columns} FROM games") == [('["b",["guardians"]]', 1, 14, 1)]


async def test_in_a_game(server, turn):
    mover, _other = turn
    table = await server.table()
    seat = table.seat_of(mover.id)
    await press_each(mover, IN_A_GAME, server.latest, table.id, seat, table.seats[seat].prompt)


async def test_without_a_game(server, ann):
    await press_each(ann, WITHOUT_A_GAME, await ann.types("help"))


@pytest.mark.parametrize(
    ("command", "opens", "saves", "answers", "expected"),
    [
        ("notes", "edit_note:1:0:0:", "save_note:1:0:0:", {"note": "Mine Gold"}, "Mine Gold"),
        ("settings", "edit_times:0:0:0:", "save_times:0:0:0:", {"time_zone": "Berlin"}, "Berlin"),
    ],
)
async def test_forms(turn, command, opens, saves, answers, expected):
    player, _other = turn
    message = await player.types(command)
    (label,) = [c["label"] for c in controls(message) if c["custom_id"] == opens]
    assert (await player.member.click(message, label=label)).modal["custom_id"] == saves
    assert expected in words(await player.fills_in(label, on=message, **answers))


async def test_a_verb_that_never_was_is_refused(server, turn):
    reply = await turn[0].sends_press("conjure:1:0:0:", on=server.latest)
    assert "I do not know that button" in reply.content
