"""Asking the agents for a move or a hint. They are handed one seat's view and nothing else."""

import asyncio
import logging
from hashlib import sha256
from random import Random
from typing import Self

from msgspec import Struct

from bot.host.workers import Workers, WorkFailed
from bot.tables.model.table import Table
from engine import View
from engine.agents import AGENTS
from engine.agents.advice import Advice, advise
from engine.model.luck import NoLuck
from engine.snapshot import decode, encode

log = logging.getLogger(__name__)

LEVELS = ("easy", "normal", "hard", "master")
DEFAULT_LEVEL = "normal"
# Far more than the slowest machine needs: it is only for a worker that hangs.
THINKING_SECONDS = 60
# It is quick, so it can play in the bot's own process when a worker fails.
_STAND_BY = "greedy"


class Question(Struct, frozen=True):
    """What a worker process is given: one seat's view, and a seed for the agent's own choices."""

    position: bytes
    seat: int
    seed: bytes

    @classmethod
    def of(cls, table: Table, seat: int) -> Self:
        position = encode(table.view(seat).position)
        # Keyed by the position, so that an undo cannot fish for another reply.
        return cls(position, seat, sha256(f"{table.row.seed}/agent/".encode() + position).digest())

    @property
    def view(self) -> View:
        return View(decode(self.position, NoLuck()), self.seat)


def _choose(question: Question, agent: str) -> str:
    return AGENTS[agent](question.view, Random(question.seed))


def _advise(question: Question) -> list[Advice]:
    return advise(question.view, Random(question.seed))


class Thinker:
    """Gets moves and hints from the agents, away from the event loop."""

    def __init__(self, workers: Workers | None = None) -> None:
        """With no workers it thinks in a thread."""
        self._run = workers.run if workers else asyncio.to_thread

    async def advice(self, table: Table, seat: int) -> list[Advice]:
        return await self._run(_advise, Question.of(table, seat))

    async def choice(self, table: Table, seat: int) -> str:
        """The computer's choice for a seat. It is a legal one even if the agent fails."""
        options, agent = table.game.options(seat), table.seats[seat].agent or _STAND_BY
        if len(options) == 1:
            return options[0]
        question = Question.of(table, seat)
        for name, run in ((agent, self._run), (_STAND_BY, asyncio.to_thread)):
            try:
                key = await run(_choose, question, name)
            except Exception as error:
                why = error if isinstance(error, WorkFailed) else type(error).__name__
                log.error("game %d: the %s computer failed: %s", table.id, name, why)
                continue
            if key in options:
                return key
            log.error("game %d: the %s computer failed: its move is not legal", table.id, name)
        return Random(question.seed).choice(options)
