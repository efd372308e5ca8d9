"""A Doomsday game in any state, on a board whose symbols and dice are the test's own."""

from engine.modules.doomsday.board import DOOMSDAY
from engine.modules.doomsday.experiments import EXPERIMENTS

DIE = [-1, -1, 0, 0, 1, 1]


def doomsday(table, *cards, era=1, impact_after=5, dice=(0, 0), also=(), symbols=None, **layout):
    """Call it once the seats are taken.

    `cards` lie under the Eras from the first, and `dice` are what the first Clean up rolls.
    Takes the fields of the Doomsday board and the keywords of `Table.lay`.
    """
    fields = ("save_earth", "seal_fate", "level_2", "next_up")
    board = {field: layout.pop(field) for field in fields if field in layout}
    numbers = {
        "start_symbols": 0,
        "save_earth_symbols": [0] * 5,
        "seal_fate_symbols": [0] * 4,
        "trajectory_dice": [DIE, DIE],
    } | (symbols or {})
    table.lay(era=era, modules=("doomsday", *also), components={"doomsday": numbers}, **layout)
    table.luck(trajectory_die_1=[dice[0], *[0] * 6], trajectory_die_2=[dice[1], *[0] * 6])
    position = table.game.position

    spare = [name for name, card in EXPERIMENTS.items() if card.level == 1 and name not in cards]
    filled = min(7, era + 1) - len(cards)
    board.setdefault(
        "level_2", tuple(name for name in DOOMSDAY.state(position).level_2 if name not in cards)
    )
    DOOMSDAY.update(
        position, experiments=(*cards, *spare[:filled]), level_1=tuple(spare[filled:]), **board
    )
    position.state.impact_after_era = impact_after
    if era <= impact_after:
        position.state.after_impact, position.state.capital_tiles = False, ()
    table.events.clear()


def board(table):
    return DOOMSDAY.state(table.game.position)
