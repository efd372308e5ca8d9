"""The tutorial's game: its table, its luck and both players' moves.

Each lesson has its text in `render/words/tutorial.py`. Its name is what a person's progress is
stored by, so someone on a lesson that is renamed or removed starts again.
"""

from dataclasses import dataclass
from typing import Literal

from engine import Setup

LEARNER, RIVAL = 0, 1
SETUP = Setup(players=2, paths=("harmony", "progress"))
# For all that the lessons do not depend on.
SEED = 1
LUCK: dict[str, tuple[str | int, ...]] = {
    "evacuation": ("welfare_and_prosperity", "technological_superiority"),
    "power_plant": (101, 102),
    "factory": (201, 204),
    "life_support": (305, 307, 303, 306, 311, 315),
    "lab": (401, 413, 405, 412, 406),
    # No Neutronium until Era 3, so that the debt must stand for a while.
    "mine_card": (7, 9, 1, 6),
    "recruit_card": (1, 6, 5, 9),
    "paradox_die": (1, 1),
    "icon_die": ("genetics",),
    "capital_tile": (
        *("construct_tug_discount", "construct_neutronium_discount"),
        *("recruit_exosuit", "recruit_morale"),
        *("research_2_vp", "research_set_second_die"),
    ),
}


@dataclass(frozen=True)
class Lesson:
    """One screen of the tutorial."""

    name: str
    # The option to choose. With none, there is only something to read.
    key: str = ""
    # Where the question's own board would not show the point.
    board: str = ""
    # Moves made for the learner, before the lesson.
    after: str = ""
    # How much is narrated of what has happened since the last lesson.
    tells: Literal["all", "own_building", "impact", "nothing"] = "all"


LESSONS = (
    Lesson("welcome", board="player", after="leader:haulani", tells="nothing"),
    # Era 1
    Lesson("power_up", "power:3"),
    Lesson("warp", "warp:neutronium"),
    Lesson("construct", "place:construct_1"),
    Lesson("construct_worker", "worker:engineer"),
    Lesson("power_plant", "construct:102"),
    Lesson("built", board="player"),
    Lesson("mine", "place:mine_titanium"),
    Lesson("mine_worker", "worker:engineer"),
    Lesson("mine_gold", "mine:gold"),
    Lesson("purify", "place:purify"),
    Lesson("pass", "pass"),
    # Era 2
    Lesson("paradox", board="player"),
    Lesson("power_up_again", "power:3"),
    Lesson("no_warp", "warp:none"),
    Lesson("supply", "place:supply", board="player"),
    Lesson("supply_worker", "worker:scientist"),
    Lesson("blocked", "place:construct_2"),
    Lesson("blocked_worker", "worker:engineer"),
    Lesson("life_support", "construct:303"),
    Lesson("free_action", "free:303", board="player"),
    Lesson("recruit", "place:recruit_1"),
    Lesson("recruit_worker", "worker:genius"),
    Lesson("recruit_genius", "recruit:genius"),
    Lesson("recruit_bonus", "gain:core"),
    Lesson("research", "place:research_1"),
    Lesson("research_worker", "worker:scientist"),
    Lesson("research_die", "set:circle"),
    Lesson("pass_again", "pass", board="player"),
    # Era 3
    Lesson("second_paradox", board="timeline"),
    Lesson("mine_again", "place:mine_uranium", after="power:3 warp:none"),
    Lesson("mine_again_worker", "worker:engineer"),
    Lesson("mine_neutronium", "mine:neutronium"),
    Lesson("time_travel", "place:102", board="player"),
    Lesson("focus", "focus:1"),
    Lesson("repay", "repay:neutronium"),
    Lesson("repaid", board="timeline"),
    # Era 4
    Lesson(
        "skipped",
        "pass",
        board="player",
        after="""
            free:303 free:force_workers place:construct_1 worker:engineer construct:306
            place:mine_gold worker:scientist mine:gold pass
            power:3 warp:none
            free:303 place:construct_1 worker:engineer construct:311
            place:recruit_1 recruit:genius gain:vp
            place:mine_gold worker:scientist mine:gold
        """,
        tells="own_building",
    ),
    # Era 5
    Lesson("impact", board="main", tells="impact"),
    Lesson("last_power_up", "power:1"),
    Lesson("evacuate", "place:evacuation", after="warp:none"),
    Lesson("evacuated", board="scores"),
    Lesson("farewell", tells="nothing"),
)

# An Era to a paragraph. The rival keeps out of the learner's way, except once to show blocking.
RIVAL_MOVES = """
    leader:valerian

    power:3 warp:none
    place:construct_2 construct:201
    place:mine_gold worker:administrator mine:titanium
    place:mine_uranium worker:administrator mine:titanium
    pass

    power:3 warp:none
    place:construct_1 construct:307
    free:force_workers place:201 worker:administrator
    place:mine_titanium worker:scientist mine:titanium
    pass

    power:3 warp:none
    place:construct_2 worker:engineer construct:412
    place:307 worker:administrator
    pass

    power:3 warp:none
    place:307 worker:administrator
    pass

    power:2 warp:none
    pass
"""
