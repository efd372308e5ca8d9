"""A game against the revised Chronobot or the Chronossus, in any position.

The opponent is seat 0 and moves first, so a test begins with its first turn played.
"""

from engine.model.state import Placement
from engine.model.terms import SPOTS
from engine.modules.automata.events import BotFailed, BotRolled

REVISED, CHRONOSSUS = "chronobot-revised", "chronossus"
BOTH = (REVISED, CHRONOSSUS)

# The Chronobot's two loops, and where each token starts.
SHORT_LOOP = ("construct_life_support", "time_travel", "construct_superproject", "remove_anomaly")
LONG_LOOP = (
    *("mine", "construct_power_plant", "recruit", "construct_factory"),
    *("reboot", "genius_or_research", "construct_lab", "research"),
)
STARTS = {
    2: "construct_factory",
    3: "construct_life_support",
    4: "construct_power_plant",
    5: "research",
}
# The Chronossus's loop for each token, with the slots by their numerals.
ROUTES = {
    2: ("construct_power_plant", "mine", "I", "recruit", "research"),
    3: ("construct_life_support", "time_travel", "II", "construct_superproject", "remove_anomaly"),
    4: ("construct_factory", "I", "mine", "construct_lab", "genius_or_research"),
    5: ("recruit", "research", "construct_power_plant", "III"),
}
# By Era, worth 4, 6, 6, 5, 3, 8 and 7 VP.
TIMELINE = {
    1: "outback_conditioner",
    2: "cloning_vat",
    3: "exocrawler",
    4: "rescue_pods",
    5: "the_ultimate_plan",
    6: "neutronium_research_center",
    7: "particle_collider",
}
COUNCIL = ("council_left", "council_right")


def modules_of(opponent, options="", also=()):
    """`options` are the opponent's own, without its name: "council cores-2"."""
    return (*also, opponent, *(f"{opponent}-{option}" for option in options.split()))


def sit(table, opponent, options="", *, also=(), you=None, state=None, luck=None, **holdings):
    """Seats both sides. `state` is by module, and `holdings` are the opponent's."""
    table.lay(modules=modules_of(opponent, options, also), module_state=state)
    table.luck(**luck or {})
    beyond = holdings.pop("superprojects", ())
    if beyond:
        holdings["spots"] = (None,) * len(SPOTS) + tuple(beyond)
    holdings["anomalies"] = ["beside"] * holdings.get("anomalies", 0)
    bot = table.rival(**{"exosuits": 6} | holdings)
    return bot, table.seat(**{"active": "9 genius", "exosuits": 6} | (you or {}))


def loops(*standing):
    """The Chronobot's state, from each token and its Action. Of two together the later is upper."""
    steps = SHORT_LOOP + LONG_LOOP
    return {"tokens": tuple((token, steps.index(action) + 1) for token, action in standing)}


def rolling(table, opponent, action, options="", *, state=None, luck=None, **more):
    """The opponent rolls a token that stands on this Action, or on this slot."""
    if opponent == REVISED:
        token = 3 if action in SHORT_LOOP else 2
        own = loops(*(STARTS | {token: action}).items())
    else:
        token = next(token for token, route in ROUTES.items() if action in route)
        own = {"steps": tuple(ROUTES[t].index(action) if t == token else 0 for t in ROUTES)}
    state = dict(state or {})
    state[opponent] = own | state.get(opponent, {})
    luck = {"ai_die": [token]} | (luck or {})
    return sit(table, opponent, options, state=state, luck=luck, **more)[0]


def occupying(*spaces):
    """For `you`: Exosuits that are out on these spaces."""
    return {"busy": tuple(Placement(s, "genius", "tired", True) for s in spaces), "exosuits": 0}


def full(action):
    """For `you`: both spaces of a Capital Action, and the World Council."""
    return occupying(f"{action}_1", f"{action}_2", *COUNCIL)


def board(table):
    return table.state.modules[CHRONOSSUS]


def spaces(bot):
    return [placed.space for placed in bot.player.busy]


def failures(table):
    return [event.why for event in table.happened(BotFailed)]


def rolled(table):
    return [event.action for event in table.happened(BotRolled)]


def eras(bot):
    """The Eras that its Warp tiles lie in."""
    return sorted(bot.warps.values())


def shapes(bot):
    return sorted(tile.partition("/")[0] for tile in bot.breakthroughs)


def wait(you, turns=1):
    """Takes turns that are in nobody's way."""
    you.play(*["place:purify"] * turns)


class Faces:
    """Luck that notes what each die could have shown, or each deck held, when first used."""

    def __init__(self):
        self.seen = {}

    def roll(self, die, seat, count, faces):
        self.seen.setdefault(die, list(faces))
        return faces[count % len(faces)]

    def draw(self, deck, items):
        self.seen.setdefault(deck, list(items))
        return items[0]
