"""Nobody is left to find out for themselves: a game's result, and news of a lobby."""

import pytest

from tests.bot.backstage import skip_to_the_last_move
from tests.bot.chat.test_reminders import HOUR, Phone, waits, waits_until
from tests.bot.driver import labels

ORDINALS = ("1st", "2nd", "3rd", "4th")


async def standing(server, player):
    table = await server.table()
    scores = table.view().scores()
    own = scores[table.seat_of(player.id)]
    ahead = sum((one.total, one.tie_break) > (own.total, own.tie_break) for one in scores)
    return ORDINALS[ahead], f"{own.total} VP".replace("-", "\N{MINUS SIGN}")


def first_words(phone):
    """Of the one notification that it has had."""
    (message,) = phone.rang()
    return message.content[:150]


async def test_the_end_reaches_everyone_once_where_and_when_they_want_it(server, ann, bob, cy):
    await server.start_game(ann, bob, cy)
    key = await skip_to_the_last_move(server)
    await bob.types("settings", ping="dm")
    await cy.types("settings", snooze="2h")
    phones = {player: Phone(player) for player in (ann, bob, cy)}
    await (await server.to_move()).types("choose", option=key)

    place, score = await standing(server, ann)
    assert f"{place} <@{ann.id}> {score}" in first_words(phones[ann])
    assert "Rematch" in labels(server.latest)
    place, score = await standing(server, bob)
    assert f"**{place}** of 3 with **{score}** in \\#table" in first_words(phones[bob])
    assert not phones[cy].rang()

    await server.restart()
    await waits_until(server, server.now + 2 * HOUR)
    place, score = await standing(server, cy)
    assert f"**{place}** of 3 with **{score}**" in first_words(phones[cy])
    await waits(server, 48 * HOUR)
    assert not any(phone.rang() for phone in phones.values())


async def test_so_does_an_early_end_past_closed_dms_and_a_caretaker(server, ann, bob, cy):
    await server.start_game(ann, bob, cy)
    await bob.types("settings", ping="dm")
    bob.closes_dms()
    await ann.types("game end")
    await bob.types("game end")
    await cy.types("game caretaker")
    await ann.types("settings", away_until="in 2 weeks")
    phones = {player: Phone(player) for player in (ann, bob, cy)}
    await cy.types("game end")
    for player in (bob, cy):
        place, score = await standing(server, player)
        said = first_words(phones[player])
        assert said.startswith("🏁 **Ended early**")
        assert f"{place} <@{player.id}> {score}" in said

    assert not phones[ann].rang()
    await ann.types("settings", away_until="off")
    await waits(server, 60)
    assert "Ended early: you were" in first_words(phones[ann])


@pytest.mark.parametrize("ping", ["channel", "dm"])
async def test_a_lobbys_people_hear_what_concerns_them(server, ann, bob, cy, ping):
    di = server.person("di")
    for player in (ann, bob, cy):
        await player.types("settings", ping=ping)
    phones = {player: Phone(player) for player in (ann, bob, cy)}
    await ann.types("game new")
    for player in (bob, cy, di):
        assert not phones[ann].rang()
        await player.types("game join")
    assert "is full" in first_words(phones[ann])

    await ann.selects(str(cy.id), on=await ann.types("game options"))
    assert "has removed you" in first_words(phones[cy])
    await ann.types("game leave")
    assert "You are now the host" in first_words(phones[bob])
    await cy.types("game join")
    await di.types("settings", snooze="2h")
    resting = Phone(di)
    await bob.types("game end")
    assert "has been closed" in first_words(phones[cy])
    assert any(f"<@{di.id}> The lobby" in message.content for message in server.messages)
    assert not any(phone.rang() for phone in (*phones.values(), resting))
    assert len(ann.dms) == (ping == "dm")


@pytest.mark.parametrize("ping", ["channel", "dm"])
async def test_a_reminder_begins_with_whose_move_it_is_and_where(server, turn, ping):
    mover, _other = turn
    await mover.types("settings", ping=ping)
    await waits(server, HOUR)
    phone = Phone(mover)
    await waits(server, 24 * HOUR)
    said = first_words(phone).removeprefix(f"<@{mover.id}> ")
    assert said.startswith(r"It is your move in \#table \(Friends\)")
