"""Features of what a seat is working toward: Evacuation, Superprojects and the Endgame cards."""

from collections import Counter
from functools import lru_cache

from engine.agents.evaluation.terms import EXPECTED, SCORED, Features, ladder
from engine.model.box import Box
from engine.model.terms import SHAPES, shape_of
from engine.rules.actions.evacuate import LAST_EVACUEE_PENALTY, MAX_EVACUATION_VP
from engine.rules.phases.scoring import BREAKTHROUGH_SET_VP, ENDGAME_CARD_VP

# Water comes in handfuls, so this much of it counts as one step toward a goal.
WATER_A_STEP = 3


def evacuation(
    box: Box,
    name: str,
    missing: int,
    head_start: float,
    parts: tuple[int, ...],
    is_last: bool,
    eras_left: float,
    outings: int,
) -> Features:
    """What an Evacuation would pay, and the chance of making it in time.

    Its condition lacks `missing` things, and `head_start` is how much of the next one is in hand.
    `parts` count what its sets are made of. `outings` are those left in an Era that allows it.
    """
    side = box.evacuations[name]
    shares = [count / size for count, (_, size) in zip(parts, side.set_of, strict=True)]
    sets = int(min(shares))
    penalty = LAST_EVACUEE_PENALTY if is_last else 0
    vp = min(MAX_EVACUATION_VP, side.vp + sets * side.set_vp - penalty)
    steps = missing / WATER_A_STEP if side.needs[0] == "water" else missing
    if missing:
        # The last outing is the Evacuation itself.
        time = 1.7 * eras_left + 0.6 * max(0, outings - 0.7)
        way = steps - head_start
        chance = 0.95 * time**2 / (time**2 + way + way**2)
        yield "evacuation:head_start", head_start
        if steps <= 1:
            yield "evacuation:one_step_off", head_start * vp / 10
    else:
        chance = 1 if outings else min(1, eras_left)
    yield EXPECTED, 0.9 * chance * vp
    yield "evacuation:chance", chance
    yield "evacuation:hope", chance * vp / 10
    yield "evacuation:vp", vp / 10
    yield "evacuation:is_last", is_last
    yield from ladder("evacuation:missing", steps, 1, 2, 3)
    if outings and not missing:
        yield "evacuation:open", 1
        yield "evacuation:open_vp", vp / 10
        yield "evacuation:time_to_add", min(3, outings - 1) / 2
    yield name, 1
    yield f"{name}:chance", chance
    yield f"{name}:missing", steps / 2
    yield f"{name}:met", not missing
    yield f"{name}:sets", chance * sets / 2
    for index, share in enumerate(shares):
        yield f"{name}:part_{index}", chance * min(share, 8) / 3
        # What is spare on one side makes a set as soon as the other side catches up.
        yield f"{name}:spare_{index}", chance * min(share - sets, 2) / 2
    yield "evacuation:spare", chance * side.set_vp * sum(min(s - sets, 1) for s in shares) / 3


def evacuated() -> Features:
    yield "evacuated", 1


def breakthroughs(tiles: tuple[str, ...]) -> Features:
    shapes = [shape_of(tile) for tile in tiles]
    counts = [shapes.count(shape) for shape in SHAPES]
    yield SCORED, len(tiles) + BREAKTHROUGH_SET_VP * min(counts)
    yield from ladder("breakthroughs", len(tiles), 1, 2, 4)
    yield from ladder("shapes", sum(map(bool, counts)), 1, 2, 3)
    yield "shapes:toward_a_set", sum(count > min(counts) for count in counts) / 2


@lru_cache(maxsize=4096)
def breakthroughs_lacking(box: Box, name: str, tiles: tuple[str, ...]) -> int:
    project = box.superprojects[name]
    if project.one in tiles:
        return 0
    return (Counter(project.two) - Counter(map(shape_of, tiles))).total()


def superproject(
    box: Box, name: str, when: str, lacking: int, short: float, at_once: bool
) -> Features:
    """How near a Superproject is, for which `lacking` Breakthroughs and `short` Resources are due.

    `when` is how it comes into Focus: it is there "now" or "next" Era, is "in_reach" of a Power
    Plant in this Era, or lies in the "past". `at_once` is whether Construct is open to the seat.
    """
    project = box.superprojects[name]
    nearness = max(0, 1 - short / 5)
    progress = nearness * (1, 0.45, 0.15)[lacking]
    yield f"project:{when}:researched", not lacking
    yield f"project:{when}:half_researched", lacking == 1
    yield f"project:{when}:progress", progress
    yield f"project:{when}:vp", progress * (project.vp - 5) / 2
    yield f"project:{name}", progress / 2
    if not short:
        yield f"project:{when}:affordable", not lacking
        yield f"project:{when}:one_to_research", lacking == 1
        yield f"project:{when}:builds_now", at_once and not lacking


def endgame_card(most: str, lead: int, eras_left: float) -> Features:
    """The seat's hold on an Endgame card, with a `lead` over the best rival in what it counts."""
    steps = lead / WATER_A_STEP if most == "water" else lead
    if lead >= 0:
        yield EXPECTED, ENDGAME_CARD_VP * max(0, 1 - eras_left)
    # A tie wins too, so the line between winning and losing lies just below 0.
    margin = steps + 0.5
    if most == "water":
        margin -= 1 / WATER_A_STEP
    # A lead is the safer the less time is left.
    margin /= 0.7 + 0.5 * eras_left
    hold = 0.5 + 0.5 * margin / (1 + margin**2) ** 0.5
    yield "endgame:leads", (lead >= 0) / 2
    yield "endgame:level", (lead == 0) / 2
    yield "endgame:close", (-1 <= steps < 0) / 2
    yield "endgame:hold", hold
    yield f"endgame:{most}", 0.5
    yield f"endgame:{most}:hold", hold
