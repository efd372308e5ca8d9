"""Whose phone rings, and when. The simulated clock starts at midnight UTC on 1 January 2026."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.bot.driver import labels, running_bot

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600


class Phone:
    """The messages that have arrived with a sound: DMs, and pings in any of the channels."""

    def __init__(self, player, *channels):
        self._player = player
        self._channels = [player.user.dm_channel, player.server.channel, *channels]
        self._seen = {message.id for message in self._messages()}

    def _messages(self):
        return [message for channel in self._channels for message in channel.history()]

    def _rings(self, message):
        server = self._player.server
        channel = server.channel_of(message)
        pinged = self._player.id in server.env.backend.messages[channel][message.id].ping_user_ids
        by_dm = channel == self._player.user.dm_channel.id
        return (by_dm or pinged) and not message.flags.suppress_notifications

    def rang(self):
        """Since the last look."""
        new = [message for message in self._messages() if message.id not in self._seen]
        self._seen |= {message.id for message in new}
        return [message for message in new if self._rings(message)]


async def waits_until(server, moment):
    """Skips to just before it, and lets the timer run past it."""
    await server.waits(moment - server.now - 10, rounds=1)
    await server.env.advance_time(30)


async def waits(server, seconds):
    await waits_until(server, server.now + seconds)


def outage(server):
    server.env.inject_error("POST", "/channels/*/messages", status=503, times=None)


async def recovery(server):
    server.env.backend.faults.clear()
    await waits(server, HOUR)


async def test_one_ping_arrives_where_the_player_wants_it(server, turn):
    first, second = turn
    await first.types("settings", ping="dm")
    phones = Phone(first), Phone(second)

    await first.types("place", space="purify", worker="scientist")
    assert [phone.rang() for phone in phones] == [[], [server.latest]]
    await second.types("place", space="purify", worker="engineer")
    assert [phone.rang() for phone in phones] == [[first.dms[-1]], []]
    assert "Pass" in labels(first.dms[-1])

    await waits(server, DAY)
    (reminder,) = phones[0].rang()
    assert reminder == first.dms[-1]
    assert "The game is still waiting" in reminder.content
    assert reminder.content.endswith(f"/{server.channel.id}")

    first.closes_dms()
    await waits(server, DAY)
    assert phones[0].rang() == [server.latest]
    await first.types("place", space="mine gold", worker="engineer")
    await waits(server, 9 * MINUTE)
    assert phones[0].rang() == []
    await server.restart()
    await waits(server, MINUTE)
    (nudge,) = phones[0].rang()
    assert nudge.content.startswith(f"<@{first.id}> It is your move")
    assert "Your turn is half made" in nudge.content
    assert "Which Resource" in (await first.presses("Play", on=nudge)).content

    await first.presses("Titanium")
    await second.types("choose", option="pass")
    assert [len(phone.rang()) for phone in phones] == [1, 1]
    assert server.pings()[-1] == [first]


async def test_reminders_follow_the_settings_of_the_moment_and_stop_after_five(server, ann, bob):
    await server.start_game(ann, bob)
    await ann.picks((await server.view_of(ann)).options()[0])
    phone, began = Phone(bob), server.now
    await waits(server, HOUR)
    await bob.types("settings", remind_every="4h")
    await waits_until(server, began + 4 * HOUR - MINUTE)
    assert phone.rang() == []
    await waits(server, MINUTE)
    (first,) = phone.rang()
    assert first.content.endswith("**Choose a Leader**. The game is still waiting for you.")

    await bob.presses("Snooze for a day", on=first)
    await server.restart()
    await waits(server, 23 * HOUR)
    assert phone.rang() == []
    await waits(server, HOUR)
    assert len(phone.rang()) == 1

    await bob.types("settings", remind_every="off")
    await waits(server, DAY)
    assert phone.rang() == []
    await bob.types("settings", remind_every="1h")
    for _ in range(5):
        await waits(server, HOUR)
    *others, last = [message.content for message in phone.rang()]
    assert others == [first.content] * 2
    assert last.endswith("This is my last reminder.")
    await waits_until(server, began + 6 * DAY + 12 * HOUR)
    (warning,) = phone.rang()
    assert "the others can hand over your seat" in warning.content
    assert not any(ann in pinged for pinged in server.pings())


async def test_rest_holds_the_warp_dm_and_the_turns_ping_until_it_is_over(server, ann, bob, cy):
    midnight = server.now
    await server.start_game(ann, bob, cy)
    await server.play_until("power_up")
    await ann.types("settings", time_zone="New York", quiet_hours="6pm to 7am")
    await bob.types("settings", snooze="2h", ping="dm")
    await cy.types("settings", away_until="3 Jan")
    phones = {player: Phone(player) for player in (ann, bob, cy)}
    await server.play_until("warp")
    assert "No Warp" in labels(ann.dms[-1])
    assert f"**cy** (away until <t:{midnight + 2 * DAY}:D>)" in server.latest.content
    await server.restart()

    for player, hour in [(bob, 2), (ann, 12), (cy, 48)]:
        await waits_until(server, midnight + hour * HOUR - MINUTE)
        assert [phone.rang() for phone in phones.values()] == [[], [], []]
        await waits(server, 2 * MINUTE)
        (ping,) = phones[player].rang()
        assert r"It is your move in \#table \(Friends\): **Warp**." in ping.content[:100]
        await player.types("settings", snooze="5 days")
        await player.types("warp", first="none")

    mover = await server.to_move()
    assert [phone.rang() for phone in phones.values()] == [[], [], []]
    await mover.types("settings", snooze="off", quiet_hours="off")
    await waits(server, 10 * MINUTE)
    assert len(phones[mover].rang()) == 1


async def test_downtime_or_an_outage_ends_in_one_alert_for_all_of_a_persons_games(server, ann, bob):
    others = [server.guild.create_text_channel(name) for name in ("second", "third")]
    await bob.types("settings", remind_every="1h")
    for channel in (server.channel, *others):
        await server.start_game(ann, bob, channel=channel)
        leader = (await server.view_of(ann, channel)).options()[0]
        await ann.types("choose", channel, option=leader)
    phone = Phone(bob, *others)

    def reminders():
        channels = (server.channel, *others)
        return [sum("still waiting" in m.content for m in c.history()) for c in channels]

    await server.is_down_for(3 * DAY)
    await waits(server, MINUTE)
    assert len(phone.rang()) == 1
    assert reminders() == [1, 1, 1]

    outage(server)
    for _ in range(6):
        await waits(server, HOUR)
    await server.restart()
    await recovery(server)
    (reminder,) = phone.rang()
    assert "last reminder" not in reminder.content
    await waits(server, 50 * MINUTE)
    assert reminders() == [2, 2, 2]

    outage(server)
    await waits(server, HOUR)
    await bob.types("settings", snooze="3h")
    await recovery(server)
    assert reminders() == [2, 2, 2]
    await waits(server, 2 * HOUR)
    assert len(phone.rang()) == 1
    assert reminders() == [3, 3, 3]


async def test_turns_told_late_ping_only_whoever_is_to_move_now(server, turn):
    first, second = turn
    await first.types("settings", ping="dm")
    phones = Phone(first), Phone(second)
    outage(server)
    await first.types("place", space="purify", worker="scientist")
    await second.types("place", space="purify", worker="engineer")
    await waits(server, 8 * DAY)
    await recovery(server)
    assert [phone.rang() for phone in phones] == [[first.dms[-1]], []]
    assert "It is your move" in first.dms[-1].content
    refusal = await second.types("game substitute", seat=first.name)
    assert "once the game has waited 7 days" in refusal.content

    await waits(server, DAY)
    outage(server)
    await first.types("choose", option="pass")
    await second.types("settings", snooze="2h")
    await recovery(server)
    assert phones[1].rang() == []
    await waits(server, HOUR)
    assert len(phones[1].rang()) == 1


async def test_an_outage_is_not_taken_for_closed_dms(server, ann, bob):
    await bob.types("settings", ping="dm", remind_every="4h")
    await server.start_game(ann, bob)
    await ann.picks((await server.view_of(ann)).options()[0])
    phone = Phone(bob)
    outage(server)
    for _ in range(6):
        await waits(server, HOUR)
    await recovery(server)
    assert phone.rang() == [bob.dms[-1]]


async def test_games_of_the_first_release_get_one_reminder_each(tmp_path, errors):
    database = tmp_path / "games.sqlite3"
    shutil.copyfile(Path(__file__).parents[1] / "store" / "format_1.db", database)
    with closing(sqlite3.connect(database)) as old, old:
        # As a bot leaves it, or it would count as a backup.
        old.execute("PRAGMA journal_mode = WAL")
        # Two of its games move to the simulated server, and the rest stay out of the way.
        old.execute("DELETE FROM outbox")
        old.execute("UPDATE games SET status = 'ended' WHERE id NOT IN (4, 5)")
    async with running_bot(database) as server:
        ann, bob = server.person("ann"), server.person("bob")
        half_made, waiting = server.channel, server.guild.create_text_channel("second")
        for game, channel, player in [(4, half_made, ann), (5, waiting, bob)]:
            server.sql("UPDATE games SET channel_id = ? WHERE id = ?", channel.id, game)
            server.sql(
                "UPDATE seats SET user_id = ? WHERE game_id = ? AND seat = 0", player.id, game
            )
        await server.is_down_for(1_800_000_000 - server.now)
        await server.is_down_for(23 * HOUR)
        (nudge,), (reminder,) = half_made.history(), waiting.history()
        assert nudge.content.startswith(f"<@{ann.id}> It is your move")
        assert "Your turn is half made" in nudge.content
        assert reminder.content.startswith(f"<@{bob.id}> It is your move")
        assert "The game is still waiting" in reminder.content
