"""What a seat may see, and making up the rest."""

from random import Random

from engine.model.luck import NoLuck
from engine.model.position import Position
from engine.model.state import State
from engine.rules import flow

HIDDEN = "?"

# An allow-list: a new field of the state is missing from views until it is named here.
# All that a player holds is public.
PUBLIC_FIELDS = (
    "setup",
    "players",
    "stacks",
    "recruit_pool",
    "recruit_deck",
    "mine_deck",
    "rolls",
    "era",
    "phase",
    "first_player",
    "impact_after_era",
    "after_impact",
    "superprojects",
    "endgame_cards",
    "recruit_card",
    "mine_pool",
    "capital_tiles",
    "collapsed",
    "evacuated",
    "revision",
)


def without_secrets(position: Position, seat: int | None) -> Position:
    """A copy of the position with only what a seat, or with None everyone, may see."""
    whole = position.state.copy()
    state = State(
        **{field: getattr(whole, field) for field in PUBLIC_FIELDS},
        sealed={s: key if s == seat else HIDDEN for s, key in sorted(whole.sealed.items())},
        hands=tuple(
            hand if s == seat else (HIDDEN,) * len(hand) for s, hand in enumerate(whole.hands)
        ),
        modules={
            module.name: module.conceal(whole.modules[module.name], seat)
            for module in position.box.modules
            if module.conceal
        },
    )
    return Position(state, position.stack.copy(), position.box, NoLuck())


def guess_secrets(position: Position, random: Random) -> None:
    """Fills in at random all that `without_secrets` hid."""
    state = position.state
    if state.hands:
        known = {card for hand in state.hands for card in hand}
        unseen = [card for card in position.box.endgame_cards if card not in known]
        random.shuffle(unseen)
        state.hands = tuple(
            tuple(sorted(unseen.pop() if card == HIDDEN else card for card in hand))
            for hand in state.hands
        )
    for module in position.box.modules:
        if module.guess:
            module.guess(position, random)
    for seat, key in state.sealed.items():
        if key == HIDDEN:
            state.sealed[seat] = random.choice(list(flow.options_for(position, seat)))
