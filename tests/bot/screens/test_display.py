"""Text-only mode, our icons as emoji, and keeping only the latest picture."""

import json
import re

from render.pictures import EMOJI
from tests.bot.backstage import backstage, seated
from tests.bot.driver import controls, labels, menu_options, whole_text, words
from tests.bot.screens.look.test_afterwards import all_sent
from tests.bot.screens.play.test_coming_back import first_turn
from tests.bot.tables import sitting


def emoji_in(message):
    """In its text and on its controls, without the suffix that names the drawing."""
    labelled = [one["emoji"] for one in controls(message) + menu_options(message) if "emoji" in one]
    return (
        set(re.findall(r"<:(\w+)_\w{4}:\d+>", whole_text(message))),
        {emoji["name"].rpartition("_")[0] for emoji in labelled},
    )


def uploads(server):
    return sum(r.method == "POST" and r.path.endswith("/emojis") for r in server.env.http_requests)


def no_marker_was_sent(server):
    return not re.search(r"\\u000[23]", all_sent(server))


async def test_text_only_gives_the_facts_without_pictures_or_icons(server, ann, bob):
    async with backstage(server) as tables:
        await sitting.play_until(tables, await seated(tables, server, ann, bob), "power_up")
    await ann.types("settings", boards="text")
    await server.play_until("warp")

    def read(screen):
        assert not screen.attachments
        assert emoji_in(screen) == (set(), set())
        return whole_text(screen)

    assert bob.dms[-1].attachments[0].filename == "offer.png"
    assert all(emoji_in(bob.dms[-1]))
    assert "Power Plant" in read(ann.dms[-1])
    warp = read(await ann.presses("Warp", on=ann.dms[-1]))
    for fact in (
        "Active: 2 Scientists, 2 Engineers. Tired: 1 Genius.",
        "Paradoxes 0 of 3.",
        "Warp tiles in hand: Titanium, Uranium, Gold",
        "Breakthroughs: none.",
        "Power Plant spot 1: empty, costs 2 Titanium, 1 Neutronium, 1 Water.",
        "; Factory, 2 Titanium, 1 Gold; Life Support, 2 Titanium; ",
        "Era 2: Outback Conditioner, 4 VP.",
    ):
        assert fact in warp
    assert "Saved" in read(await ann.picks("warp:gold", on=ann.dms[-1]))
    await bob.types("warp", first="none")

    for command, fact in {
        "play": "Construct #1: open.",
        "try": "Construct #1: open.",
        "board": "Owes: Gold to Era 1.",
        "ledger": "Era 1: Gold",
        "decks": "Mine deck",
        "score": "VP in Era 1.",
        "help": "Type a move",
        "games": "Era 1 · Action rounds",
        "stats": "1 running",
        "queue": "1 Gold, 10 Water",
        "log": "warps in Gold",
    }.items():
        assert fact in read(await ann.types(command)), command
    assert "Owes: Gold to Era 1." in read(await ann.selects(menu_options(ann.panel)[-1]["value"]))

    await ann.types("play")
    await ann.presses("Boards")
    mover = await server.to_move()
    for board, fact in {
        "main": "Recruit pool: ",
        "timeline": "**ann** owes Gold.",
        "offer": "Primary stack: Power Plant 1",
        "harmony": "**ann** (Harmony, ",
    }.items():
        said = read(await ann.selects(board))
        assert fact in said
        assert said.count("Action rounds") == said.count(f"aiting for **{mover.name}**") == 1
    unknown = read(await ann.types("board", which="moon"))
    assert "cannot tell which board" in unknown
    assert "Owes: Gold to Era 1." in unknown
    assert (await ann.presses("As a picture")).attachments[0].filename == "table.png"
    assert no_marker_was_sent(server)


async def test_icons_are_uploaded_once_and_dropped_when_discord_rejects_one(server, ann, bob):
    assert uploads(server) == len(EMOJI)
    await server.restart()
    assert uploads(server) == len(EMOJI)
    mover, _ = await first_turn(server, ann, bob)
    adorned = await mover.types("play")
    in_text, on_controls = emoji_in(adorned)
    assert in_text >= {"water", "scientist", "exosuit"}
    assert on_controls >= {"construct", "mine"}

    rejection = "Invalid Form Body\nIn components.0.components.0.emoji.id: Invalid emoji"
    server.env.inject_error("PATCH", "/webhooks/*", status=400, code=50035, message=rejection)
    plain = await mover.types("play")
    assert emoji_in(plain) == (set(), set())
    assert (plain.content, labels(plain)) == (words(adorned), labels(adorned))
    assert await plain.attachments[0].read() == await adorned.attachments[0].read()

    # The next start brings them back. A post in the channel falls back in the same way.
    await server.restart()
    second = server.guild.create_text_channel("second")
    path = f"/channels/{second.id}/messages"
    assert all(emoji_in(await mover.types("play")))
    server.env.inject_error("POST", path, status=400, code=10014, message="Unknown Emoji")
    await ann.types("game new", second, path="harmony")
    (lobby,) = second.history()
    assert "• **ann** · Harmony · host" in lobby.content
    assert no_marker_was_sent(server)


async def test_play_goes_on_without_the_icons_that_cannot_be_uploaded(server, ann, bob):
    mover, _ = await first_turn(server, ann, bob)
    adorned = await mover.types("play")
    held = server.env.backend.application_emojis
    server.env.inject_error("POST", "/applications/*/emojis", status=403, code=50001, times=None)

    del held[next(key for key, emoji in held.items() if emoji.name.startswith("water_"))]
    await server.restart()
    assert emoji_in(await mover.types("play"))[0] == emoji_in(adorned)[0] - {"water"}

    held.clear()
    await server.restart()
    plain = await mover.types("play")
    assert plain.content == words(adorned)
    assert "emoji" not in json.dumps(plain.components)
    assert no_marker_was_sent(server)


async def test_a_table_can_keep_only_its_latest_picture(server, ann, bob, cy):
    def pictures():
        return [len(message.attachments) for message in server.messages]

    async def takes_a_turn(player, worker):
        await player.types("place", space="purify", worker=worker)

    first, second = await first_turn(server, ann, bob)
    await takes_a_turn(first, "scientist")
    await takes_a_turn(second, "scientist")
    assert pictures() == [1, 1]
    assert "no seat" in (await cy.types("game options")).content
    await bob.types("game options")
    await bob.selects("latest")
    said = server.latest.content
    await server.restart()
    await takes_a_turn(first, "scientist")
    assert pictures() == [1, 0, 1]
    assert (server.messages[1].content, labels(server.messages[1])[0]) == (said, "Play")

    # A picture that can no longer be taken down holds nothing up.
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=404, code=10008)
    await takes_a_turn(second, "scientist")
    await takes_a_turn(first, "engineer")
    assert pictures() == [1, 0, 1, 0, 1]
    await ann.types("game options")
    await ann.selects("all")
    await takes_a_turn(second, "engineer")
    assert pictures() == [1, 0, 1, 0, 1, 1]
