"""Who is spoken to in which language. The made-up one shows any word that is not translated."""

import pytest
from simcord import interactions

from bot.screens.kit.press import Press
from tests import pseudo
from tests.bot.chat.test_reminders import DAY
from tests.bot.driver import controls, running_bot, whole_text, words
from tests.pseudo import PSEUDO, translate, untranslated

# People's, channels' and servers' names, and those of languages and time zones.
NAMES = ("ann", "bob", "cy", "table", "Friends", "English", "Deutsch", "Português (Brasil)")
NAMES += ("Čeština", "UTC", "Europe/Berlin", "Chronobot")


@pytest.fixture
async def server(tmp_path, seed, errors):
    with pseudo.installed():
        async with running_bot(tmp_path / "games.sqlite3") as running:
            yield running


@pytest.fixture
def locales(monkeypatch):
    """By user id, and under "server". simcord's people all speak English."""
    chosen, plain = {}, interactions.base_payload

    def payload(*arguments, **named):
        record, data = plain(*arguments, **named)
        user = data.get("user") or data["member"]["user"]
        data["locale"] = chosen.get(int(user["id"]), "en-US")
        data |= {"guild_locale": chosen.get("server", "en-US")} if "guild_id" in data else {}
        return record, data

    monkeypatch.setattr(interactions, "base_payload", payload)
    return chosen


def shown(message):
    """All that can be read on it, or heard."""
    parts = [words(message), *(picture.description or "" for picture in message.attachments)]
    for control in controls(message):
        for part in (control, *control.get("options", ())):
            parts += [part.get(key) or "" for key in ("label", "description", "placeholder")]
    return "\n".join(parts)


def is_english(message):
    return bool(untranslated(shown(message), NAMES))


async def presses(player, verb, on=None):
    on = on or player.panel
    ids = [control["custom_id"] for control in controls(on)]
    return await player.sends_press(next(i for i in ids if Press.parse(i).verb == verb), on=on)


async def test_the_channel_speaks_the_servers_language_and_each_panel_its_readers(
    server, locales, ann, bob, cy
):
    locales |= {"server": PSEUDO, bob.id: PSEUDO, cy.id: "fr"}
    await server.start_game(ann, bob, cy)
    assert [is_english(player.panel) for player in (ann, bob, cy)] == [True, False, True]
    await server.restart()
    await server.play_until("warp")
    assert not any(map(is_english, server.messages))
    assert [is_english(player.dms[-1]) for player in (ann, bob, cy)] == [True, False, True]
    offered = await bob.is_offered("warp", "first")
    assert not untranslated(" ".join(choice["name"] for choice in offered))


async def test_settings_overrule_discord_until_they_are_set_back(locales, ann):
    locales[ann.id] = PSEUDO
    assert not is_english(await ann.types("play"))
    assert "Language: English" in (await ann.types("settings", language="en")).content
    assert "no game here" in (await ann.types("play")).content
    await ann.types("settings")
    await ann.presses("Display and language…")
    assert not is_english(await ann.selects("auto"))


async def test_a_table_changes_its_language_and_a_reader_that_of_the_history(server, turn):
    mover, other = turn
    await other.types("game options")
    await other.selects(PSEUDO)
    assert not is_english(server.messages[0])
    assert is_english(await mover.types("place", space="purify", worker="scientist"))
    assert not is_english(server.latest)
    assert "Era 1 begins" in (await mover.types("log")).content
    await mover.types("settings", language="en")
    await mover.presses("Display and language…")
    await mover.selects(PSEUDO)
    assert not is_english(await mover.types("log"))


async def test_a_move_can_be_typed_in_ones_language_or_in_english(server, locales, turn):
    locales |= dict.fromkeys((player.id for player in turn), PSEUDO)
    await turn[0].types("place", space=translate("Purify Water"), worker=translate("Scientist"))
    assert "sends a Scientist to Purify Water" in server.latest.content
    await turn[1].types("place", space="purify water", worker="engineer")
    assert "sends an Engineer to Purify Water" in server.latest.content


async def test_commands_are_described_in_each_language_under_english_names(server):
    def parts(payload):
        yield payload
        for part in (*payload.get("options", ()), *payload.get("choices", ())):
            yield from parts(part)

    tree = server.env.bot.tree
    for command in tree.get_commands():
        whole = list(parts(await command.get_translated_payload(tree, tree.translator)))
        for part in (part for part in whole if "description" in part):
            assert not part.get("name_localizations")
            assert part["description_localizations"][PSEUDO] == translate(part["description"])
        # Discord counts the longest of each text's translations.
        size = sum(
            max(map(len, (str(part.get(key, "")), *part.get(f"{key}_localizations", {}).values())))
            for part in whole
            for key in ("name", "description", "value")
        )
        assert size <= 8000


async def test_no_screen_around_the_game_is_left_in_english(server, locales, ann, bob, cy):
    locales |= dict.fromkeys(("server", ann.id, bob.id, cy.id), PSEUDO)
    seen = [await ann.types("game new")]
    lobby = server.latest
    seen += [await bob.types("game join"), await presses(ann, "add_computer", lobby)]
    seen += [await presses(ann, "options", lobby), await ann.selects("planned-experiments")]
    texts = list(map(shown, seen))
    await ann.selects("doomsday", "pioneers", "guardians", "alternate-timeline", "hints")
    texts += [shown(ann.panel), shown(server.latest)]
    await ann.types("game start")
    await server.play_until("action_rounds")
    mover = await server.to_move()
    other = bob if mover is ann else ann
    for command in (
        *("play", "hint", "try", "queue", "notes", "undo", "board", "ledger", "decks", "score"),
        *("log", "games", "stats", "help", "game export", "game options", "game start", "pass"),
        *("game pause", "game resume", "game move", "game end", "review", "settings"),
    ):
        texts += [shown(await player.types(command)) for player in (other, cy, mover)]
        if command == "game end":
            await server.start_game(mover, other)
    texts.append(shown(await presses(mover, "my_data")))
    typed = {"time_zone": "Berlin", "snooze": "?", "quiet_hours": "?", "remind_every": "?"}
    texts.append(shown(await mover.types("settings", away_until="?", **typed)))
    await server.waits(8 * DAY)
    texts.append(shown(await mover.types("game substitute", seat=other.name)))
    texts.append(shown(await presses(mover, "seat_computer", server.latest)))
    texts += map(shown, [*server.messages, *ann.dms, *bob.dms])
    lines = {line for text in texts for line in text.splitlines()}
    assert [line for line in lines if untranslated(line, NAMES)] == []


async def test_a_new_lobby_speaks_its_hosts_language_unless_the_server_has_one(
    server, locales, ann
):
    locales[ann.id] = PSEUDO
    await ann.types("game new")
    assert not is_english(server.latest)
    await ann.types("game end")
    server.env.bot.get_guild(server.guild.id).features.append("COMMUNITY")
    reply = await ann.types("game new")
    assert is_english(server.latest)
    # The buttons are named as they appear.
    assert "**Join**" in reply.content
    assert "**Start**" in reply.content
    assert "/game options" in reply.content
    assert "**Play**" in (await ann.types("help")).content
    assert "**Add computer**" in (await ann.types("game start")).content


async def test_a_game_of_one_person_follows_their_settings(server, ann):
    async def next_message():
        told = len(ann.dms)
        while len(ann.dms) == told:
            view = await server.view_of(ann, ann.user.dm_channel)
            await ann.types_in_dm("choose", option=view.options()[0])
        return ann.dms[-1]

    await ann.types_in_dm("game new")
    await ann.types_in_dm("game start")
    assert is_english(ann.dms[-1])
    assert ann.dms[-1].attachments
    await ann.types_in_dm("settings", language=PSEUDO, boards="text")
    message = await next_message()
    assert not is_english(message)
    assert not message.attachments
    assert "<:" not in whole_text(message)

    # Of their own language and the table's, the one that they set last counts.
    await ann.selects("en", on=await ann.types_in_dm("game options"))
    assert is_english(await next_message())
    await ann.types_in_dm("settings", language="en")
    await ann.types_in_dm("settings", language=PSEUDO)
    assert not is_english(await next_message())
