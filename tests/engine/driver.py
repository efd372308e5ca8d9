"""Sets up any position in a line or two, so that a test reads like play.

    table.lay(era=3)
    you = table.seat(builds=[101], active="scientist", has="gold", warped={2: "gold"})
    you.play("place:101", "repay:gold")
    assert you.has == "" and you.time_travel == 1

A seat begins with nothing but two powered Exosuits: no assets, Workers or Leader. Seats that
the test does not take pass, power nothing and warp nothing. A decision with one option resolves
itself, so it is not played. The game is saved and reloaded after every choice.
"""

import re
from collections import Counter

from msgspec.structs import replace

from engine import Game, ScriptedLuck, Setup
from engine.assembly import box_for
from engine.events import Event
from engine.model.state import Stacks
from engine.model.steps import TABLE
from engine.model.terms import (
    ASSETS,
    BESIDE_BOARD,
    ERAS,
    GOODS,
    PATHS,
    ROWS,
    SPOTS,
    WORKERS,
    spot_name,
)
from engine.rules import flow
from engine.rules.phases.action_rounds import ActionRounds
from engine.rules.phases.clean_up import CleanUp
from engine.rules.phases.paradox import ParadoxPhase
from engine.rules.phases.power_up import PowerUpPhase
from engine.rules.phases.preparation import Preparation
from engine.rules.phases.warp import WarpPhase
from engine.snapshot import decode_events, encode_events

PHASES = {
    "preparation": Preparation(),
    "paradox": ParadoxPhase(),
    "power_up": PowerUpPhase(),
    "warp": WarpPhase(),
    "action_rounds": ActionRounds(),
    "clean_up": CleanUp(),
}
IDLE_KEYS = ("pass", "power:0", "warp:none", "skip")


class Pile(Counter):
    """Goods that equal their description in any order: `Pile("2 gold") == "gold, gold"`."""

    def __init__(self, goods=""):
        super().__init__()
        if isinstance(goods, str):
            goods = [(name, int(n or 1)) for n, name in re.findall(r"(\d*) ?([a-z_]+)", goods)]
        for name, count in goods:
            assert name in GOODS, f"{name} is not one of the game's goods"
            if count:
                self[name] += count

    def __eq__(self, other):
        return dict(self) == dict(Pile(other) if isinstance(other, str) else other)

    def __ne__(self, other):
        return not self == other

    def __repr__(self):
        return repr(", ".join(f"{count} {name}" for name, count in self.items()))


class Table:
    """Describe the table and the seats first; play begins at the first question or move."""

    def __init__(self):
        self._layout = {}
        self._seats = []
        self._played = set()
        self._game = None
        self._luck = ScriptedLuck({})
        self.events = []

    def lay(self, **layout):
        """Takes the fields of `Setup` and the keywords of `_begin`."""
        assert self._game is None, "the game has begun"
        self._layout |= layout
        return self

    def seat(self, **holdings):
        """The next seat, which the test plays. Takes the keywords of `_furnish`."""
        self._played.add(len(self._seats))
        return self.rival(**holdings)

    def rival(self, **holdings):
        """The next seat, which holds these things and does nothing."""
        assert self._game is None, "the game has begun"
        self._seats.append(holdings)
        return Seat(self, len(self._seats) - 1)

    def luck(self, **outcomes):
        """The next outcomes of each die or deck: `table.luck(paradox_die=[2, 0])`."""
        self._luck = ScriptedLuck(outcomes)
        if self._game:
            self._reload()

    @property
    def game(self):
        if self._game is None:
            self._begin(**self._layout)
        return self._game

    @property
    def state(self):
        return self.game.position.state

    def happened(self, kind: type[Event]):
        assert self.game
        return [event for event in self.events if isinstance(event, kind)]

    def apply(self, seat, key):
        assert key in self.game.options(seat), f"{key} is not in {self.game.options(seat)}"
        self._apply(seat, key)
        self._let_rivals_idle()

    def _apply(self, seat, key):
        self.events += decode_events(encode_events(self._game.apply(seat, key)))
        self._reload()

    def _reload(self):
        self._game = Game.load(self._game.save(), self._luck)

    def _let_rivals_idle(self):
        while idle := [seat for seat in self._game.waiting() if seat not in self._played]:
            options = self._game.options(idle[0])
            self._apply(idle[0], next((key for key in IDLE_KEYS if key in options), options[0]))

    def _begin(
        self,
        era=1,
        phase="action_rounds",
        first_player=0,
        offer=None,
        superprojects=None,
        recruit_pool="scientist engineer administrator genius",
        mine_pool="neutronium gold uranium 2 titanium",
        capital_tiles=None,
        collapsed=(),
        endgame_cards=(),
        module_state=None,
        **setup,
    ):
        """From Era 5 the Impact has happened.

        `offer` lists a row's primary top and then its secondary top; rows left out are empty.
        `superprojects` is by Era and `capital_tiles` by space; what is left out is filled in.
        `module_state` changes fields of a module's own state: `{"pioneers": {"markers": (1,)}}`.
        """
        players = setup.pop("players", max(2, len(self._seats)))
        seats = self._seats + [{}] * (players - len(self._seats))
        spare = [path for path in PATHS if path not in [seat.get("path") for seat in seats]]
        automata = box_for(Setup(players=players, **setup)).automata
        paths = tuple(
            None if number in automata else seat.get("path") or spare.pop(0)
            for number, seat in enumerate(seats)
        )
        self._game = Game(Setup(players=players, paths=paths, **setup), 0)
        position = self._game.position
        position.luck, state = self._luck, position.state
        state.era, state.first_player, state.endgame_cards = era, first_player, tuple(endgame_cards)
        state.recruit_pool = {worker: Pile(recruit_pool)[worker] for worker in WORKERS}
        state.mine_pool = tuple(Pile(mine_pool).elements())
        state.recruit_card = 0
        powered = 2 if phase == "action_rounds" else 0
        for player, holdings in zip(state.players, seats, strict=True):
            _furnish(position.box, player, **{"focus": era, "exosuits": powered} | holdings)
        _stack_buildings(position, offer)
        revealed = min(ERAS, era if phase == "preparation" else era + 1)
        _lay_superprojects(position, superprojects or {}, revealed)
        if era > 4:
            _lay_capital_tiles(position, capital_tiles or {}, collapsed)
        for name, changes in (module_state or {}).items():
            state.modules[name] = replace(state.modules[name], **changes)
        position.stack.clear()
        position.push(TABLE, *list(PHASES.values())[list(PHASES).index(phase) :])
        flow.run_to_question(position)
        self.events += position.events
        self._reload()
        self._let_rivals_idle()


def _furnish(
    box,
    player,
    path=None,
    has="",
    active="",
    tired="",
    builds=(),
    anomalies=(),
    warped=None,
    breakthroughs="",
    **fields,
):
    """`builds` fills rows from the left, a Superproject the lowest row with room; or give a
    dict by spot. `anomalies` names spots. `fields` are others of `Player`, such as `morale`.
    """
    player.stock = {asset: Pile(has)[asset] for asset in ASSETS}
    player.active = {worker: Pile(active)[worker] for worker in WORKERS}
    player.tired = {worker: Pile(tired)[worker] for worker in WORKERS}
    player.warps = {tile: era for era, tiles in (warped or {}).items() for tile in Pile(tiles)}
    player.breakthroughs = tuple(sorted(breakthroughs.split()))
    player.anomalies = tuple(
        sorted(BESIDE_BOARD if spot == "beside" else SPOTS.index(spot) for spot in anomalies)
    )
    spots = [None] * len(SPOTS)
    named = builds.items() if isinstance(builds, dict) else [(None, tile) for tile in builds]
    for name, tile in sorted(named, key=lambda entry: isinstance(entry[1], str)):
        width = 2 if tile in box.superprojects else 1
        rows = ROWS[::-1] if width == 2 else [box.buildings[str(tile)].row]
        starts = [f"{row}_{column}" for row in rows for column in range(1, 5 - width)]
        spot = next(
            spot
            for spot in map(SPOTS.index, [name] if name else starts)
            if not any(spots[spot : spot + width])
        )
        spots[spot : spot + width] = [str(tile)] * width
    player.spots = tuple(spots)
    for field, value in fields.items():
        setattr(player, field, value)


def _stack_buildings(position, offer):
    built = {tile for player in position.players for tile in player.spots}
    for row, buildings in position.box.rows.items():
        left = [building for building in buildings if building not in built]
        shown = left[:1] if offer is None else [str(b) for b in offer if str(b) in left]
        unseen = tuple(building for building in left if shown and building not in shown)
        top = shown[0] if shown else None
        position.state.stacks[row] = Stacks(top, unseen, secondary=tuple(shown[:0:-1]))


def _lay_superprojects(position, wanted, count):
    taken = {*wanted.values(), *(tile for player in position.players for tile in player.spots)}
    spare = [name for name in position.box.superprojects if name not in taken]
    position.state.superprojects = tuple(wanted.get(n + 1) or spare.pop() for n in range(count))


def _lay_capital_tiles(position, wanted, collapsed):
    state, box = position.state, position.box
    state.after_impact, state.collapsed = True, tuple(collapsed)
    for action, spaces in box.capital_spaces.items():
        pile = [tile.id for tile in box.capital_tiles.values() if tile.capital_action == action]
        spare = [tile for tile in pile if tile not in wanted.values()]
        state.capital_tiles += tuple((s, wanted.get(s) or spare.pop(0)) for s in sorted(spaces))


class Seat:
    """One player. Fields of `Player` that are not named here, such as `morale`, read through."""

    def __init__(self, table, seat):
        self.table, self.seat = table, seat

    def __getattr__(self, field):
        return getattr(self.player, field)

    def play(self, *keys):
        for key in keys:
            self.table.apply(self.seat, key)

    def offered(self, kind):
        """What follows `kind:` in the present options: `offered("focus") == {"4", "5"}`."""
        return {key.partition(":")[2] for key in self.options if key.startswith(f"{kind}:")}

    def can(self, key):
        return key in self.options

    @property
    def options(self):
        return self.table.game.options(self.seat)

    @property
    def view(self):
        return self.table.game.view(self.seat)

    @property
    def closed(self):
        return self.view.closed()

    @property
    def score(self):
        return self.table.game.scores()[self.seat]

    @property
    def player(self):
        return self.table.state.players[self.seat]

    @property
    def has(self):
        """Resources, Water, Energy Cores and VP tokens."""
        return Pile(self.player.stock.items())

    @property
    def active(self):
        return Pile(self.player.active.items())

    @property
    def tired(self):
        return Pile(self.player.tired.items())

    @property
    def busy(self):
        return Pile((placed.worker, 1) for placed in self.player.busy)

    @property
    def warped(self):
        warps = self.player.warps
        return {era: Pile((t, 1) for t in warps if warps[t] == era) for era in warps.values()}

    @property
    def board(self):
        """By spot, a building's number or a Superproject's name. Empty spots are left out."""
        tiles = zip(SPOTS, self.player.spots[: len(SPOTS)], strict=True)
        return {spot: int(tile) if tile.isdigit() else tile for spot, tile in tiles if tile}

    @property
    def anomalies(self):
        return [spot_name(spot) for spot in self.player.anomalies]
