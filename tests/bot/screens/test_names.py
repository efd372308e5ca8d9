import re

import pytest

from bot.screens.kit import text

NAMES = [
    "@everyone <@&1> <@2>",
    "**a** _b_ `c` ||d|| ~~e~~ \\",
    "# [x](https://example.com)",
    "<t:0:R> discord.gg/x",
    "\u202eevil\u200b\n> quote",
    "山田太郎 مرحبا 👩‍🚀",
    "{players} {0} %s '; DROP--",
    "\u200b\u2060",
    "\U0001d416" * 32,
]


@pytest.mark.parametrize("name", NAMES)
def test_no_sign_in_a_name_is_left_active(name):
    shown = text.bold(name)
    assert shown.startswith("**")
    assert shown.endswith("**")
    inside = re.sub(r"\\.", "", shown[2:-2])
    assert not set(inside) & set("\\*_~|`<>#[]():/@\n\u202e")
    assert shown[2:-2].strip()


def test_an_ordinary_name_is_unchanged():
    assert text.bold("Zoë O'Neil-山田") == "**Zoë O'Neil-山田**"


def test_clipping_counts_as_discord_does_and_splits_no_character():
    assert text.clip("🎲" * 10, 6) == "🎲🎲…"
    assert text.clip("abcdef", 6) == "abcdef"


@pytest.mark.parametrize("names", [NAMES[:3], NAMES[3:6], NAMES[6:]])
async def test_a_game_goes_on_and_pings_only_its_players_whatever_their_names(server, names):
    players = [server.person(f"user{n}", nick=name) for n, name in enumerate(names)]
    await server.start_game(*players)
    await server.play_until("action_rounds")
    for command in ("board", "score"):
        assert (await players[0].types(command)).attachments
    assert server.latest.attachments
    for request in server.env.http_requests:
        body = request.json if isinstance(request.json, dict) else {}
        if "content" in body:
            assert body["allowed_mentions"]["parse"] == []
            assert "@everyone" not in body["content"]
    assert sorted(row[0] for row in server.sql("SELECT name FROM seats")) == sorted(names)
