"""Pictures are the same whoever draws them."""

import asyncio
import os
import signal

import pytest

from bot.host import painting, workers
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


async def test_one_process_draws_while_computers_think_and_two_once_they_are_idle(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    thinkers = workers.Workers(1, seconds=60)
    painters, view = painting.Painters(thinkers), view_of("crowded")

    def rush():
        jobs = range(painting.CALM_PICTURES + 4)
        return asyncio.gather(*(painters.draw(pictures.draw_offer, view, NAMES) for _ in jobs))

    try:
        under_way = rush()
        await asyncio.sleep(0)
        assert painters.workers.count == 2
        await thinkers.run(abs, -1)
        drawn = [*await rush(), *await under_way]
        assert drawn == [drawn[0]] * len(drawn)
        assert len(painters.workers.pids) == 1

        later = workers.perf_counter() + 61 + painting.RUSH_SECONDS
        monkeypatch.setattr(workers, "perf_counter", lambda: later)
        await rush()
        assert (thinkers.pids, len(painters.workers.pids)) == ([], 2)
        assert await thinkers.run(abs, -1) == 1
    finally:
        painters.dismiss_workers()
        thinkers.close()
