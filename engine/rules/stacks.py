"""The building stacks. None is ever refilled or reshuffled."""

from engine.events import BuildingRevealed
from engine.model.position import Position
from engine.model.state import Stacks
from engine.model.terms import Row


def reveal_next(position: Position, row: Row) -> None:
    """Shows what lies under the primary stack's top, which has just left."""
    stacks = position.state.stacks[row]
    top, unseen, under = None, stacks.unseen, stacks.under
    if unseen:
        top = position.draw(row, unseen)
        unseen = tuple([building for building in unseen if building != top])
    elif under:
        top, under = under[0], under[1:]
    position.state.stacks[row] = Stacks(top, unseen, under, stacks.secondary)
    if top:
        position.emit(BuildingRevealed(top))


def shift(position: Position, row: Row) -> None:
    """Moves the primary stack's top onto the secondary stack, as each Preparation does."""
    stacks = position.state.stacks[row]
    if stacks.top:
        secondary = (*stacks.secondary, stacks.top)
        position.state.stacks[row] = Stacks(None, stacks.unseen, stacks.under, secondary)
        reveal_next(position, row)


def take(position: Position, building: str) -> None:
    """Takes a building that is on offer off its stack."""
    row = position.box.buildings[building].row
    stacks = position.state.stacks[row]
    if building == stacks.top:
        reveal_next(position, row)
    else:
        secondary = stacks.secondary[:-1]
        position.state.stacks[row] = Stacks(stacks.top, stacks.unseen, stacks.under, secondary)


def put_under(position: Position, building: str) -> None:
    """Returns a building to the bottom of its primary stack."""
    row = position.box.buildings[building].row
    stacks = position.state.stacks[row]
    if stacks.top:
        top, under = stacks.top, (*stacks.under, building)
    else:
        top, under = building, ()
    position.state.stacks[row] = Stacks(top, stacks.unseen, under, stacks.secondary)
