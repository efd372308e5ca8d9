"""Recruit: a Worker from the pool, and its bonus."""

from engine.model.goods import Goods, goods
from engine.model.position import Position
from engine.model.steps import Actor, Decision
from engine.model.terms import WORKERS, Obstacle, Worker
from engine.rules.effects import Gain, gain_one_of
from engine.rules.holdings import gain

# A Genius brings any one of these.
RECRUIT_BONUSES: dict[Worker, Goods] = {
    "scientist": goods(water=2),
    "engineer": goods(core=1),
    "administrator": goods(vp=1),
}


def _may_take(actor: Actor, worker: Worker) -> bool:
    return worker != "genius" or actor.role != "engineer"


class Recruit(Decision[Worker], frozen=True):
    """The Recruit Action: takes a Worker from the pool. An Engineer cannot take a Genius."""

    bonuses: int = 1
    # A further Action that another one grants, which may be declined.
    further: bool = False

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        for worker, count in position.state.recruit_pool.items():
            if count and _may_take(actor, worker):
                return None
        return "nobody_to_recruit"

    def options(self, position: Position, actor: Actor) -> dict[str, Worker]:
        pool = position.state.recruit_pool
        return {
            f"recruit:{worker}": worker
            for worker in WORKERS
            if pool[worker] and _may_take(actor, worker)
        }

    def choose(self, position: Position, actor: Actor, choice: Worker) -> None:
        position.state.recruit_pool[choice] -= 1
        gain(position, actor.seat, ((choice, 1),))
        fixed = RECRUIT_BONUSES.get(choice)
        bonus = Gain(fixed) if fixed else gain_one_of(*RECRUIT_BONUSES.values())
        position.push(actor, *[bonus] * self.bonuses)

    def may_skip(self) -> bool:
        return self.further
