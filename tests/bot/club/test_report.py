"""`/report`."""

import pytest

from bot.host import reports
from bot.host.settings import load_settings
from engine import read_record

SEED = 987654321987654321


@pytest.fixture
async def sealed(server, seed, ann, bob):
    seed(SEED)
    await server.start_game(ann, bob)
    await server.play_until("warp")
    await bob.types("warp", first="uranium")


def check_has_no_secret_or_name(data):
    record = read_record(data)
    assert [player.name for player in record.players] == ["Player 1", "Player 2"]
    assert record.moves
    assert str(SEED).encode() not in data
    assert b"warp:uranium" not in data


async def test_it_goes_into_the_log_with_its_record_beside_the_database(
    server, sealed, ann, caplog
):
    assert "Thank you" in (await ann.types("report", what="The die\nis stuck")).content
    (line,) = [one.getMessage() for one in caplog.records if "reports" in one.getMessage()]
    move = (await server.table()).row.head
    assert f"(game 1, move {move}, version {reports.bots_version()}): 'The die is stuck'" in line
    (file,) = server.database.with_name("reports").iterdir()
    assert str(file) in line
    check_has_no_secret_or_name(file.read_bytes())


async def test_it_goes_to_the_hosts_channel_even_after_an_outage(server, sealed, ann, monkeypatch):
    desk = server.guild.create_text_channel("desk")
    monkeypatch.setenv("ANACHRONY_REPORTS", f"https://discord.com/channels/1/{desk.id}")
    await server.restart()
    server.env.inject_error("POST", f"/channels/{desk.id}/messages", status=503, times=1)
    await ann.types_in_dm("report", what="@everyone **look**")
    await server.restart()
    await server.waits(60, rounds=2)
    (message,) = desk.history()
    assert f"Report from <@{ann.id}>: game 1, move" in message.content
    assert "\\@\u200beveryone \\*\\*look\\*\\*" in message.content
    check_has_no_secret_or_name(server.env.backend.cdn.get(message.attachments[0].url))


async def test_a_channel_that_cannot_be_used_falls_back_to_the_log(
    server, ann, monkeypatch, caplog
):
    monkeypatch.setenv("ANACHRONY_REPORTS", "123456789012345678")
    await server.restart()
    await ann.types_in_dm("report", what="Help is wrong")
    assert "Cannot post in the channel of ANACHRONY_REPORTS" in caplog.text
    assert "(no game, version" in caplog.text


async def test_it_has_limits(server, ann, monkeypatch):
    monkeypatch.setattr(reports, "MOST_RECORDS_KEPT", 2)
    await ann.types("game new", solo="normal")
    assert "in a sentence" in (await ann.types("report", what=" \u200b ")).content
    await ann.types("report", what="In a lobby")
    await ann.types("game start")
    for _ in range(4):
        assert "Thank you" in (await ann.types("report", what="Again")).content
    assert "Try again in" in (await ann.types("report", what="Again")).content
    assert len(list(server.database.with_name("reports").iterdir())) == 2


@pytest.mark.parametrize(
    "typed",
    ["123456789012345678", '"123456789012345678" ', "<#123456789012345678>"],
)
def test_the_channel_may_be_pasted_in_any_form(monkeypatch, typed):
    monkeypatch.setenv("ANACHRONY_REPORTS", typed)
    assert load_settings().reports_channel == 123456789012345678


def test_a_channels_name_is_refused_with_the_cure(monkeypatch):
    monkeypatch.setenv("ANACHRONY_REPORTS", "#bugs")
    settings = load_settings()
    assert settings.reports_channel is None
    assert "Copy Link" in settings.warnings[0]
