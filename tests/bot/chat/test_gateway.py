"""The pauses between connections, on a scripted line and a clock that only they move."""

import asyncio
from types import SimpleNamespace

import pytest
from discord.gateway import ReconnectWebSocket

from bot.chat.session import gateway

DAY = 24 * 3600
NO_ANSWER = None


@pytest.fixture
def connect(monkeypatch):
    """Plays a script of how long each connection lasts, and whether its session outlives it."""

    async def play(script, seconds=DAY):
        script, line = iter(script), SimpleNamespace(now=0, tries=[], pauses=[], events=[])

        async def sleep(pause):
            line.pauses.append(pause)
            line.now += pause

        async def from_client(client, initial, resume=False, **session):
            step = next(script, "end")
            if step == "end" or line.now > seconds:
                raise asyncio.CancelledError
            line.tries.append("resume" if resume else "identify")
            if step is NO_ANSWER:
                raise OSError
            lasts, keeps_session = step

            async def poll_event():
                line.now += lasts
                raise ReconnectWebSocket(None, resume=keeps_session)

            return SimpleNamespace(
                poll_event=poll_event,
                close=lambda code: asyncio.sleep(0),
                session_id="session" if keeps_session else None,
                sequence=1,
                gateway="",
            )

        monkeypatch.setattr(gateway, "DiscordWebSocket", SimpleNamespace(from_client=from_client))
        monkeypatch.setattr(gateway, "monotonic", lambda: line.now)
        monkeypatch.setattr(gateway, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": sleep}))
        monkeypatch.setattr(gateway.log, "disabled", True)
        with pytest.raises(asyncio.CancelledError):
            await gateway.stay_connected(SimpleNamespace(dispatch=line.events.append))
        return line

    return play


async def test_a_line_that_drops_every_few_minutes_is_resumed_at_once(connect):
    line = await connect([(180, True)] * 30)
    assert line.tries == ["identify"] + ["resume"] * 29
    assert line.pauses == [0] * 30
    assert line.events == ["disconnect"] * 30


async def test_new_sessions_back_off_whatever_resumes_lie_between(connect):
    line = await connect([(60, True), (60, False)] * 9)
    assert line.tries == ["identify", "resume"] * 9
    assert line.pauses[::2] == [0] * 9
    assert line.pauses[1::2] == [1, 2, 4, 8, 16, 32, 64, 120, 120]


async def test_a_session_that_held_through_its_resumes_ends_the_back_off(connect):
    line = await connect([(0, False)] * 8 + [(300, True)] * 3 + [(300, False), (0, False)])
    assert line.pauses[7:] == [120, 0, 0, 0, 0, 1]


async def test_a_dead_line_is_tried_every_few_seconds_until_its_session_is_given_up(connect):
    line = await connect([(60, True)] + [NO_ANSWER] * 19)
    assert line.tries == ["identify"] + ["resume"] * 17 + ["identify"] * 2
    assert line.pauses == [0, 1, 2, 4] + [8] * 13 + [1, 2, 4]


@pytest.mark.parametrize("lasting", [0, 9, 60, 899, 900])
@pytest.mark.parametrize("resumes", [0, 1, 20])
@pytest.mark.parametrize("failures", [0, 7])
async def test_no_line_uses_up_a_days_logins(connect, lasting, resumes, failures):
    cycle = [(0, False)] * failures + [(lasting, True)] * resumes + [(lasting, False)]
    line = await connect(cycle * 1000)
    assert line.tries.count("identify") < 800
