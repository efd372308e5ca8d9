import pytest

from bot.tables.seats import caretaking, substitution


@pytest.fixture(autouse=True)
def quick_caretakers(monkeypatch):
    for module in (caretaking, substitution):
        monkeypatch.setattr(module, "DEFAULT_LEVEL", "greedy")


@pytest.fixture
async def three(server, ann, bob, cy):
    """The first turn of a three-player game: the player to move, then the others."""
    await server.start_game(ann, bob, cy)
    await server.play_until("action_rounds")
    mover = await server.to_move()
    return mover, *(player for player in (ann, bob, cy) if player is not mover)
