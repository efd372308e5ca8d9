"""What the computer players know about every automaton. It is no manifest itself."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from engine.agents.evaluation.terms import SCORED, Fact, Features
from engine.agents.knowledge import Habits
from engine.model.position import Position
from engine.modules.automata.revised import chance_of
from engine.modules.automata.terms import OWN_WARP_TILES, SEAT
from engine.rules.phases.scoring import score_now

# The groups of spaces that an automaton can take from the player.
GROUPS = ("construct", "mine", "recruit", "research", "council")


class AutomatonHabits(Habits):
    """An automaton's average play, since the luck of a real turn would drown what is compared."""

    def has_warped(self, position: Position, seat: int) -> bool:
        """Whether its Warp tiles are down by the time that the player picks theirs."""
        return position.state.first_player == seat

    def warp(self, position: Position, seat: int) -> None:
        if not self.has_warped(position, seat):
            # It most often takes one tile.
            warps = position.players[seat].warps
            spare = [tile for tile in OWN_WARP_TILES if tile not in warps]
            if spare:
                warps[spare[0]] = position.state.era


def spaces_by(position: Position, demand: Mapping[str, float]) -> list[str]:
    """The spaces of `GROUPS`, from the group that is most in demand, and each from its top."""
    spaces = [space for space in position.box.spaces.values() if space.group in GROUPS]
    return [space.id for space in sorted(spaces, key=lambda space: -demand.get(space.group, 0))]


def group_of(position: Position, action: str) -> str | None:
    """Where an Action of the revised solo rules would go just now, if to any of `GROUPS`."""
    if action == "genius_or_research":
        return "recruit" if position.state.recruit_pool["genius"] else "research"
    group = action.partition("_")[0]
    return group if group in GROUPS else None


def demand_of(
    position: Position, ahead: Iterable[tuple[int, Sequence[str | None]]]
) -> dict[str, float]:
    """By group of spaces, how likely the next rolls of the AI die are to lead there.

    `ahead` has each token, with the groups of the step that it stands on and of those to come. A
    later step counts by the chance that the token is rolled so many times running.
    """
    demand: dict[str, float] = defaultdict(float)
    for token, groups in ahead:
        chance = float(chance_of(position.box, token))
        for rolls, group in enumerate(groups, start=1):
            if group:
                demand[group] += chance**rolls
    return demand


def its_points(position: Position) -> Fact:
    """The fact that makes the evaluation that of the player's margin."""
    return points, score_now(position)[SEAT].total


def points(total: int) -> Features:
    yield SCORED, -total
