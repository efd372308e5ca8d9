"""Research: set one die and roll the other."""

from engine.events import DieRolled, Researched
from engine.model.goods import Goods, goods
from engine.model.position import Position
from engine.model.steps import Actor, Decision
from engine.model.terms import BREAKTHROUGHS, ICONS, SHAPES, Obstacle
from engine.rules.actions.performing import further_action
from engine.rules.holdings import after_rebate, can_pay, pay

COPIES_OF_EACH = 3
WILDCARD = "any"
SECOND_DIE_PRICE = goods(water=1)

# The faces that the player sets; None is rolled.
Faces = tuple[str | None, str | None]


def _out_of_supply(position: Position) -> tuple[str, ...]:
    """Every copy of a Breakthrough that a player holds or has installed."""
    taken: tuple[str, ...] = ()
    for player in position.players:
        taken += player.breakthroughs + player.installed
    return taken


def in_stock(position: Position) -> list[str]:
    """The Breakthroughs of which a copy is left in the supply."""
    taken = _out_of_supply(position)
    return [tile for tile in BREAKTHROUGHS if taken.count(tile) < COPIES_OF_EACH]


class Research(Decision[Faces], frozen=True):
    """The Research Action: chooses a die and the face to set it to, or both where allowed."""

    free_second_die: bool = False
    # A further Action that another one grants, which may be declined.
    further: bool = False

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        taken = len(_out_of_supply(position))
        return None if taken < COPIES_OF_EACH * len(BREAKTHROUGHS) else "sold_out"

    def options(self, position: Position, actor: Actor) -> dict[str, Faces]:
        stock = [tile.split("/") for tile in in_stock(position)]
        faces = {face for pair in stock for face in pair}
        options: dict[str, Faces] = {}
        if self._second_die_price(position, actor) is not None:
            options |= {f"set:{shape}/{icon}": (shape, icon) for shape, icon in stock}
        options |= {f"set:{shape}": (shape, None) for shape in SHAPES if shape in faces}
        options |= {f"set:{icon}": (None, icon) for icon in ICONS if icon in faces}
        return options

    def choose(self, position: Position, actor: Actor, choice: Faces) -> None:
        if all(choice):
            pay(position, actor.seat, self._second_die_price(position, actor) or ())
        _roll(position, actor, choice)

    def may_skip(self) -> bool:
        return self.further

    def _second_die_price(self, position: Position, actor: Actor) -> Goods | None:
        """What setting the second die too costs, or None if the player cannot."""
        if self.free_second_die:
            return ()
        if not position.passives(actor.seat).may_buy_second_die:
            return None
        payer = further_action(position, actor) if self.further else actor
        price = after_rebate(SECOND_DIE_PRICE, payer)
        return price if can_pay(position.players[actor.seat], price) else None


def _roll(position: Position, actor: Actor, faces: Faces) -> None:
    shape, icon = faces
    if shape is None:
        shape = position.roll("shape_die", actor.seat, position.box.dice.shape)
        position.emit(DieRolled(actor.seat, shape))
    if icon is None:
        icon = position.roll("icon_die", actor.seat, position.box.dice.icon)
        position.emit(DieRolled(actor.seat, icon))
    take = TakeBreakthrough(shape, icon)
    position.push(actor, take if take.options(position, actor) else Reroll(shape, icon))


class TakeBreakthrough(Decision[str], frozen=True):
    """Takes what the dice show, which is a choice when the icon die shows its wildcard."""

    shape: str
    icon: str

    def options(self, position: Position, actor: Actor) -> dict[str, str]:
        stock = in_stock(position)
        icons = ICONS if self.icon == WILDCARD else (self.icon,)
        shown = (f"{self.shape}/{icon}" for icon in icons)
        return {f"take:{tile}": tile for tile in shown if tile in stock}

    def choose(self, position: Position, actor: Actor, choice: str) -> None:
        take_breakthrough(position, actor.seat, choice)


def take_breakthrough(position: Position, seat: int, tile: str) -> None:
    player = position.players[seat]
    player.breakthroughs = tuple(sorted((*player.breakthroughs, tile)))
    position.emit(Researched(seat, tile))


class Reroll(Decision[Faces], frozen=True):
    """Rolls either die again, the set one too, because they show a sold-out tile."""

    shape: str
    icon: str

    def options(self, position: Position, actor: Actor) -> dict[str, Faces]:
        return {"reroll:shape": (None, self.icon), "reroll:icon": (self.shape, None)}

    def choose(self, position: Position, actor: Actor, choice: Faces) -> None:
        _roll(position, actor, choice)
