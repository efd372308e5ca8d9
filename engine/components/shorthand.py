"""Short ways to write a component's Action."""

from engine.model.goods import Goods, goods
from engine.model.kinds import FreeAction, WorkerAction
from engine.model.steps import Step
from engine.model.terms import WORKERS, Worker
from engine.rules.effects import Gain, gain_one_of

SCIENTIST: tuple[Worker, ...] = ("scientist",)
ENGINEER: tuple[Worker, ...] = ("engineer",)
ADMINISTRATOR: tuple[Worker, ...] = ("administrator",)
GENIUS: tuple[Worker, ...] = ("genius",)


def gain(**amounts: int) -> Step:
    """A step that gains these goods. The player names any Titanium, Uranium or Gold in `tug`."""
    return gain_one_of(goods(**amounts)) if "tug" in amounts else Gain(goods(**amounts))


def worker(
    *effects: Step,
    pay: Goods = (),
    only: tuple[Worker, ...] = WORKERS,
    motivated: tuple[Worker, ...] = (),
    dies: bool = False,
) -> WorkerAction:
    """A Worker Action. `only` limits who may take it, and `motivated` says who stays Active."""
    return WorkerAction(effects, pay, only, motivated, dies)


def free(*effects: Step, pay: Goods = ()) -> FreeAction:
    """A Free Action."""
    return FreeAction(effects, pay)
