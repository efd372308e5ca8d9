"""What each side brings to a battle."""

from typing import Literal, NamedTuple

# A role is an index into a `Battle`, and into every other pair that is by side.
INVADER, DEFENDER = ROLES = 0, 1
# A Technology's levels. Without it, the level is 0.
BASIC, IMPROVED = 1, 2

PLAYER_CUBES = 14
CUBES_ON_A_TOKEN = 3
# What a sector may keep at the end of its owner's turn.
TOKENS_IN_A_SECTOR = 2

Winner = Literal["invader", "defender", "tie"]
WINNERS: tuple[Winner, Winner] = "invader", "defender"


class Fleet(NamedTuple):
    """Cubes by type, the players' from the cheapest to the dearest. A cube is one Fleet Power."""

    corvette: int = 0
    sentry: int = 0
    destroyer: int = 0
    carrier: int = 0
    dreadnought: int = 0
    voidborn: int = 0

    def by_type(self) -> dict[str, int]:
        """The types that are present, with their cubes."""
        return {kind: cubes for kind, cubes in zip(self._fields, self, strict=True) if cubes}

    def without(self, other: "Fleet") -> "Fleet":
        return Fleet(*(mine - theirs for mine, theirs in zip(self, other, strict=True)))


class Side(NamedTuple):
    """One side of a battle. Buttons carry these numbers in this order, so only append to it."""

    corvette: int = 0
    sentry: int = 0
    destroyer: int = 0
    carrier: int = 0
    dreadnought: int = 0
    voidborn: int = 0
    # Not counted in `corvette`.
    launched: int = 0
    sector_defense: int = 0
    starbase: int = 0
    # Own adjacent sectors with a Shipyard or a Starbase.
    yards: int = 0
    bombard_approach: int = 0
    bombard_salvo: int = 0
    # 1 if the payment is made.
    pays_missiles: int = 0
    pays_drones: int = 0
    # The Technologies' levels. A fleet type's basic one goes without saying if it has cubes.
    sentries: int = 0
    destroyers: int = 0
    carriers: int = 0
    dreadnoughts: int = 0
    starbases: int = 0
    shields: int = 0
    targeting: int = 0
    torpedoes: int = 0
    deep_space_missiles: int = 0
    energy_cells: int = 0
    autonomous_drones: int = 0
    escape_pods: int = 0
    combat_replicators: int = 0
    salvage_scanner: int = 0
    hyperdrive: int = 0

    def number(self, field: str) -> int:
        return self[self._fields.index(field)]

    @property
    def fleet(self) -> Fleet:
        """The cubes that enter the Approach, the launched Corvettes among them."""
        return Fleet(self.corvette + self.launched, *self[1 : len(Fleet._fields)])

    @property
    def technologies(self) -> dict[str, int]:
        """The level of each Technology that it has, or must have in order to field its cubes."""
        needed = {name: BASIC for kind, name in TECHNOLOGY_FOR.items() if self.number(kind)}
        return needed | {name: self.number(name) for name in TECHNOLOGIES if self.number(name)}

    @property
    def tokens(self) -> int:
        """The fewest fleet tokens that hold its cubes."""
        alone = {"carrier": self.carriers < IMPROVED, "dreadnought": self.dreadnoughts < IMPROVED}
        by_type = self.fleet.by_type().items()
        return sum(cubes if alone.get(kind) else tokens_for(cubes) for kind, cubes in by_type)


class Battle(NamedTuple):
    """The two sides, by role."""

    invader: Side
    defender: Side

    def with_side(self, role: int, side: Side) -> "Battle":
        return Battle(side, self.defender) if role == INVADER else Battle(self.invader, side)


TECHNOLOGIES = Side._fields[Side._fields.index("sentries") :]
TECHNOLOGY_FOR = {
    "sentry": "sentries",
    "destroyer": "destroyers",
    "carrier": "carriers",
    "dreadnought": "dreadnoughts",
}
FALLEN_HOUSE = Side(sector_defense=2)


def tokens_for(cubes: int) -> int:
    return -(-cubes // CUBES_ON_A_TOKEN)
