"""The dice and the two pool decks."""

from engine.model.goods import Goods, goods
from engine.model.kinds import Dice
from engine.model.terms import Resource

DICE = Dice(
    paradox=(0, 1, 1, 1, 1, 2),
    shape=("circle", "circle", "triangle", "triangle", "square", "square"),
    icon=("time_travel", "warfare", "genetics", "technology", "society", "any"),
)

# Top to bottom. After the Impact the first becomes a Neutronium.
MINE_CARDS: tuple[tuple[Resource, ...], ...] = (
    ("gold", "uranium", "uranium", "uranium", "titanium"),
    ("neutronium", "gold", "uranium", "titanium", "titanium"),
    ("neutronium", "gold", "gold", "uranium", "titanium"),
    ("neutronium", "gold", "uranium", "uranium", "titanium"),
    ("neutronium", "neutronium", "gold", "titanium", "titanium"),
    ("neutronium", "neutronium", "uranium", "uranium", "uranium"),
    ("gold", "gold", "gold", "uranium", "titanium"),
    ("gold", "gold", "uranium", "titanium", "titanium"),
    ("gold", "gold", "uranium", "uranium", "titanium"),
    ("gold", "uranium", "titanium", "titanium", "titanium"),
    ("neutronium", "gold", "titanium", "titanium", "titanium"),
)

RECRUIT_CARDS: tuple[Goods, ...] = (
    goods(scientist=2, administrator=1, genius=1),
    goods(scientist=1, engineer=1, administrator=2),
    goods(engineer=2, administrator=1, genius=1),
    goods(scientist=1, engineer=1, administrator=2),
    goods(scientist=1, administrator=2, genius=1),
    goods(scientist=2, engineer=2),
    goods(scientist=1, engineer=1, administrator=1, genius=1),
    goods(scientist=2, engineer=1, genius=1),
    goods(scientist=1, engineer=2, genius=1),
    goods(engineer=2, genius=2),
    goods(scientist=1, administrator=1, genius=2),
)
