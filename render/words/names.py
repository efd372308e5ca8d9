"""The names of things, amounts of them, and lists."""

from collections.abc import Iterable
from functools import reduce

from engine.model.goods import Goods
from engine.model.terms import BESIDE_BOARD, COLUMNS, ROWS, TUG, WarpTile
from engine.rules.actions.time_travel import WARP_GOODS
from render.catalogue import N_, Nn_, _, ngettext, pgettext
from render.words.hooks import WORDS

# Translators: A name. It stands alone and is put into sentences as it is, with no article.
NAMES = {
    # Translators: A Path: "Harmony", not "Path of Harmony".
    "harmony": N_("Harmony"),
    "dominance": N_("Dominance"),
    "progress": N_("Progress"),
    "salvation": N_("Salvation"),
    # Phases
    "setup": N_("Setup"),
    "preparation": N_("Preparation"),
    "paradox": N_("Paradox"),
    "power_up": N_("Power up"),
    "warp": N_("Warp"),
    "action_rounds": N_("Action rounds"),
    "clean_up": N_("Clean up"),
    "ended": N_("Game over"),
    # Goods
    "scientist": N_("Scientist"),
    "engineer": N_("Engineer"),
    "administrator": N_("Administrator"),
    "genius": N_("Genius"),
    "titanium": N_("Titanium"),
    "uranium": N_("Uranium"),
    "gold": N_("Gold"),
    "neutronium": N_("Neutronium"),
    "water": N_("Water"),
    "core": N_("Energy Core"),
    "exosuit": N_("Exosuit"),
    # Breakthroughs
    "circle": N_("Circle"),
    "triangle": N_("Triangle"),
    "square": N_("Square"),
    # Translators: The track, and also an icon on Breakthroughs.
    "time_travel": N_("Time Travel"),
    "warfare": N_("Warfare"),
    "genetics": N_("Genetics"),
    "technology": N_("Technology"),
    "society": N_("Society"),
    # Translators: Stands for {icon} in "{icon} {shape}", and is a face of the icon die.
    "any": N_("any icon"),
    # Buildings
    # Translators: The four types of building are followed by a number: "Power Plant 101".
    "power_plant": N_("Power Plant"),
    "factory": N_("Factory"),
    "life_support": N_("Life Support"),
    "lab": N_("Lab"),
    # Actions and spaces
    # Translators: An Action. The Actions' names also serve as effects: "Construct, then gain 2 VP".
    "construct": N_("Construct"),
    "recruit": N_("Recruit"),
    "research": N_("Research"),
    "council": N_("World Council"),
    # Translators: The Action of mining Resources.
    "mine": N_("Mine"),
    "purify": N_("Purify Water"),
    "trade": N_("Trade with Nomads"),
    "evacuation": N_("Evacuation"),
    # Translators: A space of that Action on the Main board.
    "construct_1": N_("Construct #1"),
    "construct_2": N_("Construct #2"),
    "construct_3": N_("Construct #3"),
    "recruit_1": N_("Recruit #1"),
    "recruit_2": N_("Recruit #2"),
    "recruit_3": N_("Recruit #3"),
    "research_1": N_("Research #1"),
    "research_2": N_("Research #2"),
    "research_3": N_("Research #3"),
    "council_left": N_("World Council left"),
    "council_right": N_("World Council right"),
    "mine_uranium": N_("Mine (Uranium)"),
    "mine_gold": N_("Mine (Gold)"),
    "mine_titanium": N_("Mine (Titanium)"),
    # Translators: The Action that gives Water to the Tired Workers and wakes them.
    "supply": N_("Supply"),
    "force_workers": N_("Force Workers"),
    "anomaly": N_("Anomaly"),
    # Translators: Where a Worker waits that is on no space.
    "aside": N_("Set aside"),
    # Superprojects
    "anti_gravity_field": N_("Anti-Gravity Field"),
    "archive_of_the_eras": N_("Archive of the Eras"),
    "cloning_vat": N_("Cloning Vat"),
    "continuum_stabilizer": N_("Continuum Stabilizer"),
    "dark_matter_converter": N_("Dark Matter Converter"),
    "exocrawler": N_("Exocrawler"),
    "grand_reservoir": N_("Grand Reservoir"),
    "neutronium_research_center": N_("Neutronium Research Center"),
    "outback_conditioner": N_("Outback Conditioner"),
    "particle_collider": N_("Particle Collider"),
    "quantum_chameleon": N_("Quantum Chameleon"),
    "rescue_pods": N_("Rescue Pods"),
    "synthetic_endorphins": N_("Synthetic Endorphins"),
    "tectonic_drill": N_("Tectonic Drill"),
    "temporal_tourism": N_("Temporal Tourism"),
    "the_ultimate_plan": N_("The Ultimate Plan"),
    "uranium_cores": N_("Uranium Cores"),
    "welfare_society": N_("Welfare Society"),
    # Leaders
    "haulani": N_("Patriarch Haulani"),
    "zaida": N_("Matriarch Zaida"),
    "wolfe": N_("Captain Wolfe"),
    "samira": N_("Treasure Hunter Samira"),
    "valerian": N_("Patron Valerian"),
    "cornella": N_("Librarian Cornella"),
    "caratacus": N_("Shepherd Caratacus"),
    "amena": N_("High Sunwalker Amena"),
    # Evacuation conditions
    "welfare_and_prosperity": N_("Welfare and Prosperity"),
    "natures_resurgence": N_("Nature's Resurgence"),
    "industrial_revolution": N_("Industrial Revolution"),
    "power_of_unity": N_("The Power of Unity"),
    "technological_superiority": N_("Technological Superiority"),
    "apex_of_humanity": N_("The Apex of Humanity"),
    "overwhelming_power": N_("Overwhelming Power"),
    "masters_of_time": N_("Masters of Time"),
    # Endgame Conditions
    "most_workers": N_("Most Workers"),
    "most_water": N_("Most Water"),
    "most_breakthroughs": N_("Most Breakthroughs"),
    "most_occupied_spots": N_("Most occupied spots"),
    "highest_morale": N_("Highest Morale"),
    "highest_range_sum": N_("Highest total range"),
    "most_superprojects": N_("Most Superprojects"),
    "most_time_travels": N_("Most Time Travels"),
}

# Translators: An amount, put into lists and sentences as it is, mostly as an object: "pays 2 Gold".
COUNTED = {
    "scientist": Nn_("{n} Scientist", "{n} Scientists"),
    "engineer": Nn_("{n} Engineer", "{n} Engineers"),
    "administrator": Nn_("{n} Administrator", "{n} Administrators"),
    "genius": Nn_("{n} Genius", "{n} Geniuses"),
    "titanium": Nn_("{n} Titanium", "{n} Titanium"),
    "uranium": Nn_("{n} Uranium", "{n} Uranium"),
    "gold": Nn_("{n} Gold", "{n} Gold"),
    "neutronium": Nn_("{n} Neutronium", "{n} Neutronium"),
    # Translators: Any mix of Titanium, Uranium and Gold, by the letters on their icons.
    "tug": Nn_("{n} T/U/G", "{n} T/U/G"),
    "water": Nn_("{n} Water", "{n} Water"),
    # Translators: Short for Energy Core.
    "core": Nn_("{n} Core", "{n} Cores"),
    "exosuit": Nn_("{n} Exosuit", "{n} Exosuits"),
    "morale": Nn_("{n} Morale", "{n} Morale"),
    # Translators: Victory Points.
    "vp": Nn_("{n} VP", "{n} VP"),
    "paradox": Nn_("{n} Paradox", "{n} Paradoxes"),
    "power_plant": Nn_("{n} Power Plant", "{n} Power Plants"),
    "factory": Nn_("{n} Factory", "{n} Factories"),
    "life_support": Nn_("{n} Life Support", "{n} Life Supports"),
    "lab": Nn_("{n} Lab", "{n} Labs"),
    "workers": Nn_("{n} Worker", "{n} Workers"),
    "buildings": Nn_("{n} building", "{n} buildings"),
    "superprojects": Nn_("{n} Superproject", "{n} Superprojects"),
    "occupied_spots": Nn_("{n} occupied spot", "{n} occupied spots"),
    "anomalies": Nn_("{n} Anomaly", "{n} Anomalies"),
    "breakthroughs": Nn_("{n} Breakthrough", "{n} Breakthroughs"),
    "time_travel": Nn_("{n} Time Travel", "{n} Time Travels"),
    "warp_tiles": Nn_("{n} Warp tile", "{n} Warp tiles"),
}

# Translators: A row of the score sheet.
SCORE_CATEGORIES = {
    "buildings": N_("Buildings"),
    "superprojects": N_("Superprojects"),
    "anomalies": N_("Anomalies"),
    "time_travel": N_("Time Travel"),
    "morale": N_("Morale"),
    "breakthroughs": N_("Breakthroughs"),
    "vp_tokens": N_("VP tokens"),
    "warp_tiles": N_("Unpaid Warp tiles"),
    "endgame_cards": N_("Endgame cards"),
}


def name(thing: str) -> str:
    """The name for any id: a building's number, a Breakthrough, a space, a Leader and so on."""
    if thing.isdigit():
        # A building's hundreds give its type.
        return f"{name(ROWS[int(thing) // 100 - 1])} {thing}"
    if "/" in thing:
        shape, icon = thing.split("/")
        # Translators: A Breakthrough, such as "Genetics Circle".
        return _("{icon} {shape}").format(icon=name(icon), shape=name(shape))
    if text := NAMES.get(thing) or WORDS.look_up(lambda words: words.names, thing):
        return _(text)
    raise KeyError(thing)


def resource_letter(resource: str) -> str:
    # Translators: One letter, drawn on the Resource's icon. Wherever a message has "T/U/G", write
    # your first three in the same way.
    match resource:
        case "titanium":
            return pgettext("letter for Titanium", "T")
        case "uranium":
            return pgettext("letter for Uranium", "U")
        case "gold":
            return pgettext("letter for Gold", "G")
        case _:
            return pgettext("letter for Neutronium", "N")


def tug_letters() -> str:
    return "/".join(map(resource_letter, TUG))


def spot_name(spot: int) -> str:
    if spot == BESIDE_BOARD:
        # Translators: Stands for {spot}, as in "puts the Anomaly on {spot}", or alone as an option.
        return _("the side of the board")
    row = name(ROWS[spot // COLUMNS])
    # Translators: A place on a Player board. {row} is a type of building, {column} is 1 to 3.
    return _("{row} spot {column}").format(row=row, column=spot % COLUMNS + 1)


def warp_tile_text(tile: WarpTile) -> str:
    """What a Warp tile brings, such as "Gold" or "2 Water"."""
    return goods_text(WARP_GOODS[tile]) if tile == "water" else name(tile)


def counted(thing: str, n: int) -> str:
    """`n` of a good, or of anything that an Evacuation condition counts."""
    if forms := COUNTED.get(thing) or WORDS.look_up(lambda words: words.counted, thing):
        return ngettext(*forms, n)
    raise KeyError(thing)


def goods_text(goods: Goods) -> str:
    """Amounts with commas between them, or "nothing"."""
    # Translators: In place of a list of goods or tiles, or of an effect.
    return ", ".join(counted(good, count) for good, count in goods) or _("nothing")


def all_of(parts: Iterable[str]) -> str:
    """A list such as "a, b and c". Empty for no parts."""
    # Translators: The end of any list. {others} are the earlier items, with commas.
    return _joined(list(parts), _("{others} and {last}"))


def one_of(parts: Iterable[str]) -> str:
    """A list such as "a, b or c". Empty for no parts."""
    # Translators: The end of any list. {others} are the earlier items, with commas.
    return _joined(list(parts), _("{others} or {last}"))


def in_turn(parts: Iterable[str]) -> str:
    """A list such as "a, then b, then c". Empty for no parts."""
    # Translators: Two effects, such as "gain 1 Water".
    pattern, listed = _("{first}, then {second}"), list(parts)
    return reduce(lambda a, b: pattern.format(first=a, second=b), listed) if listed else ""


def _joined(parts: list[str], pattern: str) -> str:
    if len(parts) <= 1:
        return "".join(parts)
    return pattern.format(others=", ".join(parts[:-1]), last=parts[-1])
