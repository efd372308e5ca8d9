"""The comments in a printed components file. They are ASCII, which any shell redirects intact."""

OPENING = """\
The numbers that are printed on Anachrony's components, as this bot uses them.

To correct one, compare it with your box and type over it. You may delete whatever you leave
unchanged. Then check the file, name it in .env, and restart the bot:

    anachrony components --check components.toml
    ANACHRONY_COMPONENTS=components.toml

A running game keeps the values that it began with.

A [list] or a { cost } is taken whole: what you leave out of it is gone. Keep each { ... } on one
line. Tracks and rows read left to right. "core" is an Energy Core and "vp" a Victory Point.

The base game's numbers come from one source, and were not compared with a physical copy."""

STAND_IN = "STAND-IN: made up by us, NOT the printed value. Type in what your box shows."
CONFIRMING = 'If a stand-in matches your box, list its key here, as ["{key}"].'

# The base game's notes, by key. A module's are the `number_notes` of its manifest.
# A star stands for any one table, and its note is printed for the first only.
NOTES = {
    "dice": "The six faces of each die.",
    "dice.paradox": "Paradoxes, 0 to 3.",
    "dice.shape": "The Research dice. Every shape and every icon needs a face.",
    "dice.icon": '"any" is the question mark.',
    "building_vp": "The VP on each building, in the order of their numbers.",
    "building_vp.power_plant": "101 to 115",
    "building_vp.factory": "201 to 215",
    "building_vp.life_support": "301 to 315",
    "building_vp.lab": "401 to 415",
    "superprojects": (
        "Besides its cost, a Superproject takes Breakthroughs: either the one with the shape and "
        "icon in `one` ([] if it has no such price), or two with the shapes in `two`. A cost may "
        "hold Resources, Water, Energy Cores and one Worker."
    ),
    "pool_cards": "The cards that fill the two pools each Era, in any order.",
    "pool_cards.mine": "Top to bottom. After the Impact the first becomes a Neutronium.",
    "pool_cards.recruit": "Four Workers on each.",
    "start": "What each Path starts with, before the Water for turn order.",
    "start.*.active": "Workers, in the Active column and in the Tired one.",
    "evacuation": (
        "The sides of the Path boards: `vp` for evacuating, and `set_vp` more for each set that "
        "the side rewards."
    ),
    "board": (
        "The Player boards: side A, which all Paths share, then each Path's side B. Each stands "
        "alone, so a correction to side A does not reach the B sides."
    ),
    "board.*.morale_start": "The step where Morale starts, counting the leftmost as 1.",
    "board.*.morale_vp": "For each Morale step: its VP, and the Water that Supply costs there.",
    "board.*.supply_at_top_vp": "What Supply gives when Morale can rise no further.",
    "board.*.time_travel_vp": "From the starting step on.",
    "board.*.power_plant": "What the three spots of each row cost, in Resources and Water.",
}
