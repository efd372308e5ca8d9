import logging
import pickle
from hashlib import sha256

import pytest

from bot.chat.wire import replies
from bot.host.painting import Painters
from bot.tables.play import computers
from bot.tables.seats import lobby
from engine import View
from render.catalogue import language
from tests.bot.driver import running_bot


@pytest.fixture(autouse=True)
def away_from_the_hosts_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("ANACHRONY_DB", str(tmp_path / "games.sqlite3"))


@pytest.fixture(autouse=True)
def quick_computers(monkeypatch):
    """The levels take their time, and play otherwise after each new fit."""
    monkeypatch.setattr(lobby, "DEFAULT_LEVEL", "greedy")


@pytest.fixture(autouse=True)
def never_in_a_hurry(monkeypatch):
    """These run in real time, so a busy machine would change what the bot does."""
    monkeypatch.setattr(replies, "LOOK_UP_SECONDS", 50)
    monkeypatch.setattr(computers, "PATIENCE_SECONDS", 50)


@pytest.fixture(scope="session")
def pictures_drawn():
    return {}


@pytest.fixture
def each_picture_once(pictures_drawn, monkeypatch):
    """Most tests begin with the same few positions, and the same input gives the same picture."""
    draw = Painters.draw

    async def draw_once(painters, drawing, *args):
        if not any(isinstance(argument, View) for argument in args):
            return await draw(painters, drawing, *args)
        key = language(), drawing, sha256(pickle.dumps(args)).digest()
        if key not in pictures_drawn:
            pictures_drawn[key] = await draw(painters, drawing, *args)
        return pictures_drawn[key]

    monkeypatch.setattr(Painters, "draw", draw_once)


@pytest.fixture
def seed(monkeypatch):
    """Sets the seed of the games started from now on."""

    def use(value):
        monkeypatch.setattr(lobby, "new_seed", lambda: value)

    use(1)
    return use


@pytest.fixture
def errors():
    """Fails on any logged error that the test does not take out of this list."""
    found = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = found.append
    logging.getLogger().addHandler(handler)
    yield found
    logging.getLogger().removeHandler(handler)
    assert not found, "\n".join(map(handler.format, found))


@pytest.fixture
async def server(tmp_path, seed, errors, each_picture_once):
    async with running_bot(tmp_path / "games.sqlite3") as running:
        yield running


@pytest.fixture
def ann(server):
    return server.person("ann")


@pytest.fixture
def bob(server):
    return server.person("bob")


@pytest.fixture
def cy(server):
    return server.person("cy")


@pytest.fixture
async def at_warp(server, ann, bob, cy):
    await server.start_game(ann, bob, cy)
    await server.play_until("warp")


@pytest.fixture
async def turn(server, ann, bob):
    """The first turn of a two-player game: the player to move, and the other."""
    await server.start_game(ann, bob)
    await server.play_until("action_rounds")
    mover = await server.to_move()
    return mover, (bob if mover is ann else ann)
