"""Pictures are the same whoever draws them."""

import asyncio
import os
import signal

import pytest

from bot.host import painting
from render import pictures
from render.catalogue import speaking
from tests.render.picture_positions import NAMES, view_of


@pytest.fixture
def painters(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    painters = painting.Painters()
    yield painters
    painters.dismiss_workers()


async def test_a_rush_is_drawn_by_workers_who_go_when_it_is_over(painters, monkeypatch):
    job = pictures.draw_offer, view_of("crowded"), NAMES
    with speaking("de"):
        expected = await painters.draw(*job)
        assert painters.workers is None
        assert "Kraftwerk" in expected.alt
        rush = [painters.draw(*job) for _ in range(painting.CALM_PICTURES + 1)]
        assert await asyncio.gather(*rush) == [expected] * len(rush)

        (worker,) = painters.workers.pids
        os.kill(worker, signal.SIGKILL)
        assert await painters.draw(*job) == expected

    monkeypatch.setattr(painting, "RUSH_SECONDS", 0)
    await painters.draw(*job)
    assert painters.workers is None
