"""Where a move comes to less than its card says, or does harm that its terms do not show."""

from collections.abc import Iterable, Iterator

from engine.events import AnomalyPlaced, BecameFirstPlayer, Refreshed
from engine.forecasts.outcomes import Outcome
from engine.model.goods import Goods, amount
from engine.model.position import Position
from engine.model.steps import Step
from engine.model.terms import BESIDE_BOARD
from engine.rules.actions.gathering import Mine
from engine.rules.effects import Exchange, Lose, Refresh
from engine.rules.retrieve import Retrieve
from render.catalogue import _
from render.words.kit.choice import CAUTION_MARK
from render.words.names import name
from render.words.options.results.account import Account, no_room_for


def cautioned(cautions: Iterable[str], detail: str) -> str:
    """The detail with the cautions before it, where no cut can take them."""
    marked = [f"{CAUTION_MARK} {caution}" for caution in dict.fromkeys(cautions)]
    return " · ".join([*marked, detail] if detail else marked)


# Translators: A caution at the start of an option's detail, behind a warning sign. Keep it short.
def _wasted(wasted: Goods) -> Iterator[str]:
    if amount(wasted, "exosuit"):
        yield _("No free slot for the Exosuit")
    if amount(wasted, "morale"):
        yield _("Your Morale is already at the top")


# Translators: A caution at the start of an option's detail, behind a warning sign. Keep it short.
def account_cautions(account: Account, outcome: Outcome) -> Iterator[str]:
    """What is wasted, and any Anomaly."""
    yield from _wasted(account.wasted)
    if account.anomaly:
        spots = outcome.position.players[outcome.seat].spots
        placed = (event.spot for event in outcome.events if isinstance(event, AnomalyPlaced))
        covered = next((spots[spot] for spot in placed if spot != BESIDE_BOARD), None)
        if covered:
            yield _("Brings an Anomaly, which covers {tile}").format(tile=name(covered))
        else:
            yield _("Brings an Anomaly")


# Translators: A caution at the start of an option's detail, behind a warning sign. Keep it short.
def move_cautions(before: Position, account: Account, outcome: Outcome) -> Iterator[str]:
    """All the cautions for a whole move, but for a Power Plant's."""
    yield from account_cautions(account, outcome)
    for event in outcome.events:
        if isinstance(event, Refreshed) and not event.workers:
            yield _("Nobody is Tired")
        elif isinstance(event, BecameFirstPlayer) and before.state.first_player == event.seat:
            yield _("Already First Player")
    steps = [met.step for met in outcome.met] + [step for step, _actor in outcome.pending]
    if account.tile:
        steps += before.box.tiles[account.tile].when_built
    for step in steps:
        # An Anomaly's consolation is nothing that the card promised.
        if not (account.anomaly and isinstance(step, Retrieve)):
            yield from step_cautions(before, outcome, step)


# Translators: A caution at the start of an option's detail, behind a warning sign. Keep it short.
def step_cautions(before: Position, outcome: Outcome, step: Step) -> Iterator[str]:
    """Why a step of a move finds nothing to do."""
    player = before.players[outcome.seat]
    if isinstance(step, Refresh) and not any(player.tired.values()):
        yield _("Nobody is Tired")
    elif isinstance(step, Retrieve) and not player.warps:
        yield _("No Warp tile to take back")
    elif isinstance(step, Mine) and not before.state.mine_pool:
        yield _("The Mine pool is empty")
    elif isinstance(step, Lose) and amount(step.goods, "paradox") and not player.paradoxes:
        yield _("No Paradox to remove")
    elif isinstance(step, Exchange):
        if not player.paradoxes and all(amount(o.pay, "paradox") for o in step.offers):
            yield _("No Paradox to remove")
        elif len(step.offers) == 1 and any(step == later for later, _actor in outcome.pending):
            yield from _wasted(no_room_for(outcome, step.offers[0].gain))
