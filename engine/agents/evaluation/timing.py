"""Features of the moment: how long the game has to run, and what is left on the Main board."""

from engine.agents.evaluation.terms import (
    ADMINISTRATOR,
    ENGINEER,
    GENIUS,
    SCIENTIST,
    Features,
    Moment,
    ladder,
)

# The evaluation is a sum of parts, each multiplied by one of these measures of the time left.
Gates = tuple[float, float, float, float, float]


def gates(eras_left: float, activity: float) -> Gates:
    """The measures of the time left. All are 0 once a seat can do no more, leaving its score."""
    future = min(1, eras_left)
    return (
        min(1, 4 * (eras_left + activity)),
        future,
        eras_left / 4,
        activity,
        future + activity - future * activity,
    )


def table(seating: str, board: str, modules: tuple[str, ...]) -> Features:
    """What kind of game this is: who plays, on which Player board, with which modules."""
    yield "bias", 1
    yield seating, 1
    yield f"board:{board}", 1
    for module in modules:
        yield f"module:{module}", 1


def clock(
    moment: Moment, from_impact: int, eras_left: float, standing: int | None, place: int
) -> Features:
    """How far the game has come.

    `standing` counts the Capital's unused spaces after the Impact, and `place` is the seat's in the
    next turn order.
    """
    yield f"moment:{moment}", 1
    yield f"from_impact:{from_impact}", 1
    yield "eras_left", eras_left / 3
    yield "another_era", min(1, eras_left)
    yield "first_player", place == 0
    yield "place", place / 2
    if standing is not None:
        yield from ladder("standing", standing, 1, 2, 4, 6)


def rivals(exosuits: int, rival_exosuits: int, open_spaces: int) -> Features:
    """The competition for the spaces that are left."""
    yield from ladder("rival_exosuits", rival_exosuits, 2, 5, 10)
    yield "open:in_all", min(exosuits, open_spaces / (1 + rival_exosuits / 4)) / 2


def main_board(open_spaces: tuple[int, ...], kinds: int, exosuits: int) -> Features:
    """The open spaces of each Action, and whether the seat has a Worker that may go there."""
    construct, recruit, research, council, mine = open_spaces
    for name, count, takes in (
        ("construct", construct, SCIENTIST | ENGINEER),
        ("recruit", recruit, ENGINEER | ADMINISTRATOR),
        ("research", research, SCIENTIST),
        ("council", council, SCIENTIST | ENGINEER | ADMINISTRATOR),
        ("mine", mine, SCIENTIST | ENGINEER | ADMINISTRATOR),
    ):
        yield f"open:{name}", exosuits * count / 6
        yield f"open:{name}:staffed", bool(count and kinds & (takes | GENIUS))
    yield "open:mine:motivated", bool(mine and kinds & (ENGINEER | GENIUS))


def offer(exosuits: int, genius: bool, neutronium: bool, tiles: tuple[str, ...]) -> Features:
    """What the pools and the Collapsing Capital still hold for a seat that can go out."""
    if genius:
        yield "offer:genius", 0.5
    if neutronium:
        yield "offer:neutronium", 0.5
    for tile in tiles:
        yield f"offer:{tile}", 0.25 * exosuits
