"""One declaration gives an option its control, its storage, its lobby line and its rematch."""

import pytest

from bot.screens.kit.verbs import VERBS
from bot.screens.table.options import declare_verb
from bot.tables.model import options
from bot.tables.model.options import MenuOption, Switch, Value
from tests.bot.backstage import skip_to_the_last_move
from tests.bot.driver import labels, menu_options


@pytest.fixture
def declared(monkeypatch):
    monkeypatch.setattr(
        options, "OPTIONS", [options.ABSENCE, options.LATEST_PICTURE_ONLY, options.LANGUAGE]
    )
    music = Switch(key="music", name="Music", about="Plays", default=False, kept_in_rematch=True)
    snacks = MenuOption(
        key="snacks",
        name="Snacks",
        values=lambda: [Value("none", 0, "No snacks"), Value("many", 9, "Many snacks")],
        default=0,
        set_by="host",
        kept_in_rematch=False,
    )
    declare_verb(snacks)
    yield music, snacks
    del VERBS["set_snacks"]


async def test_declared_options_go_all_the_way(server, ann, bob, declared):
    async def values():
        table = await server.table()
        return [option.of(table) for option in declared]

    await ann.types("game new")
    await bob.types("game join")
    assert await values() == [False, 0]
    await ann.presses("Options", on=server.latest)
    await ann.presses("More options…")
    second_page = await ann.selects("many")
    assert [o["value"] for o in menu_options(second_page) if o["default"]] == ["en", "many"]
    assert "host can do that" in (await bob.sends_press("set_snacks:1:0:0:", "none")).content
    assert "not one of" in (await ann.sends_press("set_snacks:1:0:0:", "few")).content
    await ann.presses("More options…")
    await ann.selects("music", "side_b")
    assert "Options: B sides, Music" in server.latest.content
    assert "Many snacks" in server.latest.content

    await ann.types("game start")
    await server.restart()
    assert await values() == [True, 9]
    assert (await server.table()).game.setup.side == "b"
    later = await ann.types("game options")
    assert "Many snacks" in later.content
    assert "More options…" not in labels(later)
    assert "already started" in (await ann.sends_press("set_snacks:1:0:0:", "none")).content

    last = await skip_to_the_last_move(server)
    await (await server.to_move()).types("choose", option=last)
    await ann.presses("Rematch", on=server.latest)
    assert await values() == [True, 0]


@pytest.mark.parametrize("key", ["absence", "side_b", "guardians"])
def test_a_key_that_is_taken_is_refused(declared, key):
    with pytest.raises(ValueError, match="taken"):
        Switch(key=key, name="", about="", default=False, kept_in_rematch=True)


async def test_the_channel_shows_the_overview_unless_the_table_wants_it_whole(server, turn):
    mover, other = turn
    await mover.types("place", space="purify", worker="scientist")
    assert server.latest.attachments[0].filename == "overview.png"
    assert (await other.presses("Boards", on=server.latest)).attachments[0].filename == "table.png"
    await other.types("game options")
    await other.selects("table")
    await other.types("place", space="purify", worker="scientist")
    assert server.latest.attachments[0].filename == "table.png"
