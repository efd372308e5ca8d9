from tests.bot.chat.test_reminders import DAY, HOUR, MINUTE, Phone, waits
from tests.bot.driver import custom_id, labels, words
from tests.bot.stale import presses_late


async def names(server):
    return {seat.name for seat in (await server.table()).seats}


async def chooses_leader(server, *players):
    for player in players:
        await player.types("choose", option=(await server.view_of(player)).options()[0])


async def test_a_named_substitute_is_caught_up_and_inherits_nothing_private(server, turn, cy):
    leaver, other = turn
    di = server.person("di")
    await leaver.types("place", space="purify", worker="scientist")
    await leaver.types("notes", add="rush the Factories")
    await leaver.types("queue", move="pass")
    assert "Queued" in (old_panel := await leaver.types("play")).content
    assert "two seats" in (await leaver.types("game substitute", player=other.member)).content
    await leaver.types("game substitute", player=cy.member)
    offer = server.latest
    assert server.pings()[-1] == [cy]
    assert labels(offer) == ["Take the seat"]

    await server.restart()
    assert "who was named" in (await di.presses("Take the seat", on=offer)).content
    table = await server.table()
    forged = f"seat_computer:{table.id}:{table.seat_of(leaver.id)}:0:"
    assert "who was named" in (await other.sends_press(forged, on=offer)).content
    await cy.types("settings", boards="text")
    welcome = words(await cy.presses("Take the seat", on=offer))
    assert server.latest.content == f"**cy** has taken the seat of **{leaver.name}**."
    assert "The seat is yours" in welcome
    assert "Evacuation" in welcome
    assert "Purify Water" in welcome
    assert "rush" not in welcome
    assert "Queued" not in welcome
    assert "rush" not in (await cy.types("notes")).content
    assert "no seat" in (await leaver.presses("Queue", on=old_panel)).content

    await other.types("place", space="purify", worker="engineer")
    assert server.pings()[-1] == [cy]
    await other.types("game substitute")
    assert "two seats" in (await leaver.presses("Take the seat", on=server.latest)).content
    assert "The seat is yours" in (await di.types("game join")).content
    assert await names(server) == {"cy", "di"}


async def test_of_two_players_one_decides_after_the_tables_absence(server, ann, bob):
    await ann.types("game new")
    await bob.types("game join")
    await ann.presses("Options", on=server.latest)
    await ann.selects("2")
    await ann.types("game start")
    await chooses_leader(server, ann)
    await bob.types("settings", away_until="in 50 hours")
    await server.waits(2 * DAY - MINUTE)
    assert "waited 2 days" in (await ann.types("game substitute", seat="bob")).content
    assert "The players are" in (await ann.types("game substitute", seat="zed")).content
    assert "only they can" in (await bob.types("game substitute", seat="ann")).content

    await waits(server, MINUTE)
    phone = Phone(bob)
    await ann.types("game substitute", seat="bob")
    offer = server.latest
    assert phone.rang() == []
    await server.waits(2 * HOUR)
    await waits(server, MINUTE)
    assert len(phone.rang()) == 1
    assert server.latest != offer
    assert server.latest.content == offer.content

    await bob.presses("Take the seat", on=offer)
    assert server.latest.content == "**bob** keeps their seat."
    assert "changed hands" in (await presses_late(ann, "Let a computer play it", on=offer)).content
    assert "only they can" in (await ann.types("game substitute", seat="bob")).content

    await server.waits(2 * DAY)
    await ann.types("game substitute", seat="bob")
    phone = Phone(ann)
    await ann.presses("Let a computer play it", on=server.latest)
    assert any("A caretaker plays for **bob**" in message.content for message in server.messages)
    assert "Power up" in ann.panel.content
    assert phone.rang() == []


async def test_the_panel_offers_the_vote_once_someone_is_absent(server, ann, bob, cy):
    await server.start_game(ann, bob, cy)
    await chooses_leader(server, ann, bob)
    await server.waits(7 * DAY - MINUTE)
    assert "Replace cy" not in labels(await ann.types("play"))
    await server.waits(MINUTE)
    assert "No word from **cy** for 7 days" in (await ann.types("play")).content
    assert "Replace cy" not in labels(await cy.types("play"))
    button, late = custom_id(ann.panel, "Replace cy"), await bob.types("play")
    assert "changed hands" in (await cy.sends_press("handover:1:9:0:")).content
    assert "you are" in (await cy.sends_press(button)).content
    assert (await server.table()).row.votes == []

    assert "a yes from **bob**" in (await ann.presses("Replace cy")).content
    assert "Replace cy" not in labels(await ann.types("play"))
    await chooses_leader(server, cy)
    assert "once the game has waited" in (await bob.presses("Replace cy", on=late)).content
    assert await names(server) == {"ann", "bob", "cy"}


async def test_an_old_replace_button_leaves_a_named_heir_alone(server, ann, bob, cy):
    di = server.person("di")
    await server.start_game(ann, bob, cy)
    await chooses_leader(server, ann, bob)
    await server.waits(7 * DAY)
    first, second = await bob.types("play"), await bob.types("play")

    await ann.types("game substitute", seat="cy", player=di.member)
    assert "a yes from **bob**" in (await bob.presses("Replace cy", on=first)).content
    assert [vote.target for vote in (await server.table()).row.votes] == [di.id]

    await cy.types("game substitute", player=di.member)
    assert "on offer" in (await bob.presses("Replace cy", on=second)).content
    table = await server.table()
    assert (table.row.votes, table.seats[table.seat_of(cy.id)].offered_to) == ([], di.id)


async def test_a_panel_with_a_question_offers_replace_too(server, ann, bob):
    await ann.types("game new")
    await bob.types("game join")
    await ann.presses("Options", on=server.latest)
    await ann.selects("simultaneous_power_up")
    await ann.types("game start")
    await server.play_until("power_up")
    await ann.types("choose", option="power:3")
    await server.waits(7 * DAY)
    assert "Replace bob" in labels(await ann.types("play"))


async def test_of_three_both_others_must_agree_and_the_absentee_can_return(server, ann, bob, cy):
    di = server.person("di")
    await server.start_game(ann, bob, cy)
    await chooses_leader(server, ann, bob)
    await server.waits(7 * DAY)

    assert "a yes from **bob**" in (await ann.types("game substitute", seat="cy")).content
    refused = server.latest
    assert set(server.pings()[-1]) == {bob, cy}
    assert "no seat" in (await di.presses("Hand it over", on=refused)).content
    assert "already started" in (await di.types("game join")).content
    await bob.presses("Keep waiting", on=refused)
    assert server.latest.content == "**cy** keeps their seat."

    await bob.types("settings", snooze="8h")
    phone = Phone(bob)
    await ann.types("game substitute", seat="cy", player=di.member)
    vote = server.latest
    assert "lapsed or been settled" in (await presses_late(bob, "Hand it over", on=refused)).content
    assert phone.rang() == []
    await server.waits(8 * HOUR)
    (again,) = phone.rang()
    assert again.content == vote.content
    await bob.presses("Hand it over", on=again)
    offer = server.latest
    assert set(server.pings()[-1]) == {cy, di}

    assert "stays with its player" in (await presses_late(cy, "Keep waiting", on=vote)).content
    assert "changed hands" in (await presses_late(di, "Take the seat", on=offer)).content

    await server.waits(7 * DAY)
    await ann.types("game substitute", seat="cy", player=di.member)
    await bob.presses("Hand it over", on=server.latest)
    await ann.types("game substitute", seat="cy")
    vote = server.latest
    assert "changed hands" in (await presses_late(di, "Take the seat", on=offer)).content
    await chooses_leader(server, cy)
    assert "lapsed or been settled" in (await presses_late(bob, "Hand it over", on=vote)).content
    assert await names(server) == {"ann", "bob", "cy"}


async def test_of_four_the_vote_waits_for_no_absentee_and_for_no_silence(server, ann, bob, cy):
    di, eve = server.person("di"), server.person("eve")
    await server.start_game(ann, bob, cy, di)
    await chooses_leader(server, ann, bob)
    await server.waits(7 * DAY)
    asked = await ann.types("game substitute", seat="cy", player=eve.member)
    assert "a yes from **bob**." in asked.content
    await bob.types("game substitute", seat="di")
    about_di = server.latest

    # Whoever asks for a vote is back, though they have not moved.
    await di.types("game substitute", seat="cy", player=eve.member)
    assert server.latest.content == "**di** keeps their seat."
    assert (
        "lapsed or been settled" in (await presses_late(ann, "Hand it over", on=about_di)).content
    )

    await server.waits(7 * DAY)
    await ann.types("game substitute", seat="cy")
    assert server.latest.content.endswith(f"<@{eve.id}>, will you take it?")
    assert "Leader" in (await eve.presses("Take the seat", on=server.latest)).content
    assert await names(server) == {"ann", "bob", "eve", "di"}
    assert "no seat" in (await cy.types("choose", option="pass")).content


async def test_a_request_to_end_reaches_a_sleeper_when_they_wake(server, ann, bob):
    await server.start_game(ann, bob)
    await chooses_leader(server, bob)
    await bob.types("settings", quiet_hours="23:00-07:00")
    phone = Phone(bob)
    await ann.types("game end")
    await waits(server, 6 * HOUR)
    assert phone.rang() == []
    await waits(server, HOUR)
    (question,) = phone.rang()
    assert "Ended" in (await bob.presses("End the game", on=question)).content
