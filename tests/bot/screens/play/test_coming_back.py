"""What a player finds after a day away: the catch-up, the ledger, their notes and their games."""

import re

from bot.tables.model.table import Person, Place
from tests.bot.backstage import backstage, play_well, seated
from tests.bot.driver import labels, whole_text, words
from tests.bot.screens.look.test_afterwards import alt
from tests.bot.tables import sitting


def shown(message):
    return message.attachments[0].filename


async def first_turn(server, *players):
    """Returns them in turn order."""
    async with backstage(server) as tables:
        table = await seated(tables, server, *players)
        table = await sitting.play_until(tables, table, "action_rounds")
    order = table.view().position.state.turn_order()
    return [server.players[table.seats[seat].user_id] for seat in order]


async def test_the_panel_tells_and_marks_what_happened_since_the_player_last_acted(
    server, ann, bob, cy
):
    first, second, third = await first_turn(server, ann, bob, cy)
    await first.types("place", space="purify", worker="scientist")
    await second.types("place", space="purify", worker="engineer")
    await third.types("place", space="purify", worker="scientist")
    await server.restart()

    panel = await first.types("play")
    assert re.findall(r"^> (.*)", panel.content, re.MULTILINE) == [
        f"**{second.name}** sends an Engineer to Purify Water · gains 3 Water",
        f"**{third.name}** sends a Scientist to Purify Water · gains 4 Water",
    ]
    assert alt(panel).startswith(
        f"The Main board. Marked as new: {second.name}'s Engineer on Purify Water; "
        f"{third.name}'s Scientist on Purify Water. "
    )
    waiting = await second.types("play")
    assert f"**{second.name}** sends" not in waiting.content
    assert f"Marked as new: {third.name}'s Scientist on Purify Water. " in alt(waiting)
    assert "Marked" not in alt(await third.types("play"))

    # The picture follows the question.
    assert shown(await first.picks("place:construct_1")) == "offer.png"
    assert shown(await first.presses("Back")) == "main-board.png"


async def test_the_ledger_the_score_and_the_decks(server, ann, bob, cy):
    async with backstage(server) as tables:
        table = await seated(tables, server, ann, bob)
        await sitting.play_until(tables, table, "warp")
    assert shown(await ann.types("play")) == "offer.png"
    await ann.types("warp", first="neutronium", second="gold")
    await bob.types("warp", first="none")

    ledger = words(await ann.types("ledger"))
    assert "Era 1: Gold (you have it), Neutronium (you have it)." in ledger
    assert "You have no Power Plant." in ledger
    assert "**ann** rolls for Era 1." in ledger
    assert "Your chance of one: **none (0%)**" in ledger
    assert re.search(r"Today it would pay \*\*\d+ VP\*\*", ledger)
    assert "You owe nothing." in words(await bob.types("ledger"))
    assert "no seat" in (await cy.types("ledger")).content

    decks = words(await ann.presses("Decks"))
    assert "**Mine deck**, 10 cards left" in decks
    assert "**Recruit deck**, 10 cards left" in decks
    assert words(await cy.types("decks")) == decks

    table = await server.table()
    score = await cy.types("score")
    assert score.content.startswith("**The score if the game ended now**")
    for seat, own in zip(table.seats, table.view().scores(), strict=True):
        assert f"**{seat.name}** {own.total} VP: " in score.content
        assert f"Endgame cards {own.endgame_cards}. Would win" in score.content

    seat = table.seat_of(ann.id)
    async with backstage(server) as tables:
        await play_well(tables, table, lambda now, *_: now.view().scores()[seat].warp_tiles == -2)
    assert re.search(r"\*\*ann\*\* .*Unpaid Warp tiles minus 2", (await cy.types("score")).content)
    ledger = words(await ann.types("ledger"))
    assert ledger.count("(you lack it)") == 1
    assert "If that were now, you would lose 2." in ledger

    # A DM serves all of a player's games, so each answer there names its game.
    for command in ("play", "ledger", "decks", "score", "board", "log", "notes"):
        assert f"/{server.channel.id}\n" in (await ann.types_in_dm(command)).content


async def test_notes_are_private_to_a_player_and_a_game(server, ann, bob, cy):
    second = server.guild.create_text_channel("second")
    async with backstage(server) as tables:
        await seated(tables, server, ann, bob)
        await seated(tables, server, ann, bob, channel=second)
    await ann.types("settings", boards="text")

    assert "You have none yet." in (await ann.types("notes")).content
    await ann.fills_in("Write a note", note="Mine for Gold\r\n\tthen repay ")
    await ann.types("notes", add="watch bob")
    await server.restart()
    assert (await ann.fills_in("Edit")).content.endswith("\nMine for Gold\n then repay\nwatch bob")
    assert "📝 Mine for Gold · then repay · watch bob" in (await ann.types("play")).content
    assert "You have none yet." in (await ann.types("notes", second)).content
    assert "You have none yet." in (await bob.types("notes")).content
    assert "Mine for" not in whole_text(await bob.types("play"))
    assert "no seat" in (await cy.types("notes", add="let me in")).content
    assert b"Mine for" not in await (await ann.types("game export")).attachments[0].read()

    await ann.types("notes")
    hostile = "# @everyone <@1> \x02gold\x03\u202e {x}\n[a](https://b.c) ```\n- x\n1. y\n1. z"
    assert (await ann.fills_in("Edit", note=hostile)).content.split("\n")[1:] == [
        "\\# \\@\u200beveryone \\<\\@\u200b1\\> gold {x}",
        r"\[a\]\(https\:\/\/b.c\) \`\`\`",
        r"\- x",
        r"1\. y",
        r"1\. z",
    ]

    full = await ann.fills_in("Edit", note="@" * 1000)
    assert whole_text(full).count("@") == 1000
    refused = await ann.types("notes", add="one *more*")
    assert "not saved. Edit to make room:\n> one \\*more\\*" in refused.content
    assert server.sql("SELECT text FROM notes") == [("@" * 1000,)]
    assert "You have none yet." in (await ann.fills_in("Edit", note=" \n")).content
    assert not server.sql("SELECT * FROM notes")
    assert not server.messages


async def test_games_lists_those_that_have_waited_longest_first(server, ann, bob):
    assert "You are in no game" in (await ann.types_in_dm("games")).content
    rooms = {name: server.guild.create_text_channel(name) for name in ("theirs", "new", "old")}
    await ann.types("game new")
    now = server.now
    async with backstage(server, lambda: now) as tables:
        table = await seated(tables, server, ann, bob, channel=rooms["theirs"])
        seat = table.seat_of(ann.id)
        await sitting.press(tables, table, seat, table.view(seat).options()[0])
        await seated(tables, server, ann, bob, channel=rooms["new"])
        now -= 3600
        await seated(tables, server, ann, bob, channel=rooms["old"])

    link = f"https://discord.com/channels/{server.guild.id}"
    listing = await ann.types_in_dm("games")
    assert listing.content.split("\n") == [
        "**2 games wait for you**",
        f"▶️ \\#old · {link}/{rooms['old'].id}",
        f"-# Era 1 · Setup · **your move, which came <t:{now}:R>**",
        f"▶️ \\#new · {link}/{rooms['new'].id}",
        f"-# Era 1 · Setup · **your move, which came <t:{now + 3600}:R>**",
        f"⏳ \\#theirs · {link}/{rooms['theirs'].id}",
        "-# Era 1 · Setup · Waiting for **bob**.",
        f"🪑 \\#table \\(Friends\\) · {link}/{server.channel.id}",
        "-# In the lobby",
    ]
    assert labels(listing) == ["#old", "#new"]
    assert (await ann.types("games")).content == listing.content
    assert f"/{rooms['old'].id}\n" in (await ann.presses("#old")).content

    async with backstage(server) as tables:
        for number in range(40):
            host = Person(ann.id, "ann", "ann")
            await tables.open_lobby(Place(server.guild.id, 10**18 + number, "@" * 100), host)
    many = whole_text(await ann.types("games"))
    assert many.index("old") < many.index("new") < many.index("theirs")
    assert many.endswith(f"… and {44 - many.count(link)} more")
