import pytest

from engine.agents.search import contest, foresight


@pytest.fixture
def short_sighted(monkeypatch):
    """`hard` runs the same code on fewer leaves, so that whole games stay quick."""
    for name in ("FOR_THE_ERA", "FOR_A_TURN", "WITHIN_A_TURN", "FOR_A_LAST_TURN"):
        effort = getattr(foresight, name)._replace(width=2, margin=0.1, turns=1)
        monkeypatch.setattr(foresight, name, effort)


@pytest.fixture
def few_heats(monkeypatch):
    """`master` runs the same code on two lines, for the replies and one more round."""
    for name, heats in list(vars(contest).items()):
        if isinstance(heats, contest.Heats):
            monkeypatch.setattr(contest, name, heats._replace(widths=(2, 2)))
