import re

import pytest

from bot.screens.kit import text
from render.people import Name, told_apart
from tests.bot.driver import parts, words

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
        body = body.get("data", body)
        shown = [body, *parts(body.get("components", []))]
        if texts := [part["content"] for part in shown if part.get("content")]:
            assert body["allowed_mentions"]["parse"] == []
            assert "@everyone" not in "".join(texts)
    assert sorted(row[0] for row in server.sql("SELECT name FROM seats")) == sorted(names)


@pytest.mark.parametrize(
    ("people", "shown"),
    [
        ([("Sam", "sam1"), ("Ann", "ann")], ["Sam", "Ann"]),
        ([("Sam", "sam1"), ("sam 🎲", "sam2")], ["Sam (sam1)", "sam 🎲 (sam2)"]),
        ([("Alexander the Great", "alex"), ("Alexander the Great", "lex")], ["alex", "lex"]),
        ([("Computer 1", ""), ("Computer 1", "cy")], ["Computer 1", "Computer 1 (cy)"]),
        ([("?", ""), ("?", "")], ["1 · ?", "2 · ?"]),
        ([("A", "b"), ("A", "c"), ("A (b)", "d")], ["1 · A (b)", "A (c)", "3 · A (b)"]),
    ],
)
def test_names_that_look_alike_are_told_apart(people, shown):
    assert [name.display for name in told_apart([Name(*person) for person in people])] == shown


async def test_two_players_with_one_nickname_are_told_apart_in_words_and_pictures(server):
    sams = [server.person(username, nick="Sam") for username in ("samuel", "samira")]
    await server.start_game(*sams)
    await server.play_until("action_rounds")
    assert "(sam" in server.latest.content.splitlines()[0]
    for shown in (words(await sams[0].types("log")), server.latest.attachments[0].description):
        assert {"Sam (samuel)", "Sam (samira)"} == set(
            re.findall(r"Sam\b(?: \(\w+\))?", shown.replace("\\", ""))
        )
    await sams[1].types("game pause")
    assert "**Sam \\(samira\\)** paused" in server.latest.content


async def test_a_new_nickname_is_taken_up_at_the_next_press_but_not_from_a_dm(server, turn):
    mover, other = turn
    member = server.env.backend.guilds[server.guild.id].members[mover.id]
    member.nick = "Chronos"
    assert "**Chronos**" not in words(await other.types("play"))
    await mover.presses("Play", on=server.latest)
    assert "Waiting for **Chronos**" in words(await other.types("play"))

    await mover.types_in_dm("play")
    assert "Waiting for **Chronos**" in words(await other.types("play"))

    member.nick = "Kairos"
    await mover.types("place", space="purify", worker="scientist")
    assert "**Kairos** sends a Scientist" in server.latest.content
