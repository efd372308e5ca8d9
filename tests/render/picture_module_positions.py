"""Positions with modules for the picture tests: some played, some as full as can be."""

from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from engine import Game, Setup, View
from engine.model.state import Placement
from engine.model.steps import Actor
from engine.model.terms import BREAKTHROUGHS, PATHS, WARP_TILES, WORKERS
from engine.modules.automata.terms import SEAT
from engine.modules.chronobot.board import CHRONOBOT
from engine.modules.doomsday.board import DOOMSDAY
from engine.modules.pioneers.board import PIONEERS
from engine.modules.pioneers.venturing import CommitToAdventure
from tests.render.picture_positions import play_until

ALL = (
    *("doomsday", "planned-experiments", "pioneers", "guardians"),
    *("alternate-timeline", "asset-draft"),
)
LASTING = ("forgotten_time_capsule", "hidden_resource_storage", "passage_of_the_five_beasts")


def begun(*modules: str, players: int = 2, phase: str = "action_rounds") -> Game:
    paths = () if "chronobot" in modules else PATHS[:players]
    game = Game(Setup(players=players, paths=paths, modules=modules), 1)
    return play_until(game, lambda game: game.position.state.phase == phase)


def late() -> Game:
    """Era 6 with the wordiest Experiments, all Guardians enlisted and full Upgrade boards."""
    game = begun(*ALL, players=4)
    position, state = game.position, game.position.state
    state.era, state.impact_after_era = 6, 7
    state.superprojects = tuple(position.box.superprojects)[:7]
    DOOMSDAY.update(
        position,
        experiments=(
            *("caste_system", "alien_studies", "interstellar_missile_system", "outback_mapping"),
            *("austerity_measures", "colony_coordination_protocol", "timeline_protection_doctrine"),
        ),
        next_up="augmented_time_rifts",
        save_earth=4,
        seal_fate=3,
    )
    PIONEERS.update(position, upgrades=((0, 1, 2, 3), (0, 3), (1,), ()), markers=(0, 1, 2, 0))
    kept = (
        ("guardian_1", "guardian_2", "guardian_3", "hive_mind", *LASTING, "giant_sandworm"),
        ("guardian_4", "unstable_neutronium_core", "secret_military_facility", "old_sewers"),
        ("guardian_5", "tribes_of_the_outback", "trails_to_the_lost_city", "ai_research"),
        ("guardian_6", "deserted_carrier", "journey_through_the_rift"),
    )
    for seat, (player, cards) in enumerate(zip(state.players, kept, strict=True)):
        player.cards, player.focus, player.morale = cards, 6 - seat // 2, 7
        player.drones_owned = sum(card.startswith("guardian") for card in cards)
        player.exosuits, player.drones = 3, player.drones_owned - 1
        player.installed = ("circle/society", "square/genetics", "triangle/warfare")[seat:]
        player.warps = {tile: 1 + index // 2 for index, tile in enumerate(WARP_TILES[seat:])}
        player.busy = (
            Placement(cards[0], None, "tired", True),
            Placement("experiment", "engineer", "tired", True),
            Placement("adventure", "genius", "tired", True),
        )
    return game


def drawn() -> Game:
    game = late()
    cards = ("metropolis_ruins", "hostile_nomads", "asteroid_debris", "ice_bound_cryochamber")
    game.position.push(Actor(0), CommitToAdventure(cards, 9))
    return game


def saved() -> Game:
    game = begun("doomsday")
    DOOMSDAY.update(game.position, save_earth=5)
    return game


def solo_full() -> Game:
    game = begun("chronobot", "chronobot-expert")
    state, box = game.position.state, game.position.box
    state.era, state.after_impact = 7, True
    state.superprojects = tuple(box.superprojects)[:7]
    CHRONOBOT.update(game.position, places=(4, 4, 8, 8, 3, 13))
    state.players[SEAT] = replace(
        state.players[SEAT],
        spots=(*(tile for row in box.rows.values() for tile in row[:3]), *state.superprojects[:2]),
        warps={tile: 1 + index % 7 for index, tile in enumerate(WARP_TILES[:8])},
        active=dict.fromkeys(WORKERS, 2),
        breakthroughs=BREAKTHROUGHS[:9],
    )
    return game


def sealed() -> Game:
    """Era 2, after an Impact that came as early as it can."""
    game = begun("doomsday", "pioneers", "guardians", "alternate-timeline")
    DOOMSDAY.update(game.position, seal_fate=4)
    return play_until(game, lambda game: game.era == 2 and bool(game.position.players[0].busy))


def largest_boards() -> Game:
    """As many steps and slots as a components file may give."""
    board = {"base_power": 1, "slots": [{"takes": "tug", "power": 3}] * 8, "sensor_price": {}}
    cost = {"workers": ["any", "genius", "any"], "assets": {"water": 2, "gold": 1, "core": 1}}
    components = {
        "doomsday": {
            "save_earth_symbols": [1] * 8,
            "seal_fate_symbols": [-1] * 8,
            "track_vp": {path: [2] * 8 for path in PATHS},
        },
        "pioneers": {"power_slots": [3, 2, 1, 0, -1, -2], "harmony": board},
        "guardians": {"costs": [cost] * 6},
    }
    game = Game(Setup(players=4, paths=PATHS, modules=ALL, components=components), 1)
    PIONEERS.update(game.position, markers=(0, 1, 2, 3, 0, 1))
    return game


_POSITIONS: dict[str, Callable[[], Game]] = {
    "largest_boards": largest_boards,
    "draft": lambda: Game(Setup(players=2, modules=ALL), 1),
    "warp": lambda: begun(*ALL, players=4, phase="warp"),
    "two_after_impact": sealed,
    "late": late,
    "drawn": drawn,
    "saved": saved,
    "solo_over": lambda: play_until(begun("chronobot"), lambda game: game.over),
    "solo_full": solo_full,
}
MODULE_POSITIONS = tuple(_POSITIONS)


@cache
def module_view(position: str) -> View:
    game = _POSITIONS[position]()
    return game.view(game.waiting()[0] if game.waiting() else None)
