import pytest

from engine import Game, Setup
from engine.events import Impact


@pytest.mark.parametrize(("side", "lost"), [("a", (2, 0)), ("b", (3, 0))])
def test_the_impact_reports_the_slots_that_each_board_loses(side, lost):
    """Two, but three on Harmony B and none with Amena."""
    game = Game(Setup(players=2, paths=("harmony", "salvation"), side=side), seed=1)
    events = game.apply(0, "leader:haulani") + game.apply(1, "leader:amena")
    while game.era < 5:
        seat = game.waiting()[0]
        options = game.options(seat)
        events += game.apply(seat, "pass" if "pass" in options else options[0])
    assert [event.slots_lost for event in events if isinstance(event, Impact)] == [lost]
