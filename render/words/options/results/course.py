"""What a move does besides taking and giving goods, and what it leaves to choose."""

from collections.abc import Container, Iterator, Sequence

from msgspec.structs import replace

from engine.events import (
    AnomalySealed,
    BecameFirstPlayer,
    Copied,
    Evacuated,
    Event,
    FocusSet,
    Gained,
    Placed,
    Refreshed,
    Retrieved,
)
from engine.forecasts.outcomes import FOCUS_STEPS, Outcome
from engine.model.goods import amount, goods, less
from engine.model.steps import Actor, Decision, Effect, Step
from engine.model.terms import CAPITAL_ACTIONS, RESOURCES, ROWS, WARP_TILES, WORKERS, Good, WarpTile
from engine.rules.actions.construct import Construct, Erect, SpendBreakthroughs
from engine.rules.actions.copying import BecomeFirstPlayer, CopyCapitalAction
from engine.rules.actions.gathering import NOMAD_OFFERS, Mine, Purify
from engine.rules.actions.recruit import Recruit
from engine.rules.actions.research import Research
from engine.rules.actions.time_travel import FocusForResources, FocusForWater, Repay, SetFocus
from engine.rules.anomalies import PlaceAnomaly, SealAnomaly
from engine.rules.effects import Clone, Exchange, Gain, LoseWorker, Refresh
from engine.rules.exosuits import room_for_exosuits
from engine.rules.holdings import can_pay
from engine.rules.retrieve import Retrieve
from render.catalogue import _
from render.words.components import step_text
from render.words.hooks import WORDS
from render.words.names import counted, name, one_of, warp_tile_text
from render.words.options.option import Option
from render.words.options.results.account import is_price
from render.words.options.results.cautions import step_cautions

# What the terms, the cautions or the words for Time Travel tell.
_TOLD_ELSEWHERE = (LoseWorker, SpendBreakthroughs, Erect, PlaceAnomaly, Repay, *FOCUS_STEPS)


# Translators: An effect. It is put into lists, after a colon, or alone with its first letter
# raised, so choose one verb form for all and start in lower case.
def forced_text(option: Option, event: Event) -> str:
    """A choice that the player will not be asked, as there is only one answer. Usually empty."""
    if isinstance(event, Copied) and event.action not in (option.subject, "construct"):
        # The words for what is built say that it is Construct.
        return _("copy {actions}").format(actions=name(event.action))
    if isinstance(event, Retrieved):
        return _("take back the {tile} tile").format(tile=name(event.tile))
    return ""


# Translators: An effect. It is put into lists, after a colon, or alone with its first letter
# raised, so choose one verb form for all and start in lower case.
def done_texts(option: Option, outcome: Outcome) -> Iterator[str]:
    """What has happened by the end of an outcome, as effects."""
    for event in outcome.events:
        if isinstance(event, BecameFirstPlayer):
            yield _first_player_text(option)
        elif isinstance(event, Refreshed) and event.workers:
            yield _("wake {workers}").format(workers=counted("workers", event.workers))
        elif isinstance(event, AnomalySealed):
            yield step_text(SealAnomaly())
        elif isinstance(event, Evacuated):
            yield _("score {vp} VP now; only once a game").format(vp=event.vp)
        else:
            yield forced_text(option, event)
    for step, _actor, options in outcome.met:
        if isinstance(step, Clone) or (isinstance(step, Effect) and _is_a_modules(step)):
            yield step_text(step)
        elif isinstance(step, CopyCapitalAction) and not options:
            yield _("no Action to copy")


def _first_player_text(option: Option) -> str:
    is_first = option.position.state.first_player == option.seat
    return "" if is_first else step_text(BecomeFirstPlayer())


def _is_a_modules(step: Step) -> bool:
    return WORDS.look_up(lambda words: words.steps, type(step)) is not None


def pending_texts(option: Option, outcome: Outcome) -> Iterator[str]:
    """What is left of a move after an outcome, as effects."""
    for index, (step, actor) in enumerate(outcome.pending):
        if index == 0 and outcome.options:
            yield _asked_text(option, step, actor, option.offered_by(step))
        elif not isinstance(step, Gain):
            yield _later_text(option, step, actor)


def any_workers_texts(option: Option, effects: Sequence[Step], *, gains: bool) -> Iterator[str]:
    """An Action's effects where the Worker makes a difference, with all that any of them can do.

    Goods that are simply gained are left out, unless `gains`.
    """
    met = {each.step: each.actor for end in option.ends for each in end.met}
    for step in effects:
        if isinstance(step, Gain):
            is_kept = not amount(step.goods, "exosuit") or _gains_exosuit(option)
            yield step_text(step) if gains and is_kept else ""
        elif isinstance(step, BecomeFirstPlayer):
            yield _first_player_text(option)
        elif isinstance(step, Purify):
            yield _purify_text(option)
        elif not isinstance(step, Decision):
            yield step_text(step)
        elif step in met:
            yield _asked_text(option, step, met[step], option.offered_by(step))
        else:
            yield _later_text(option, step, Actor(option.seat))


def _gains_exosuit(option: Option) -> bool:
    return any(
        room_for_exosuits(end.position, option.seat) or _gained(end, "exosuit")
        for end in option.ends
    )


def _gained(outcome: Outcome, good: Good) -> int:
    return sum(amount(event.goods, good) for event in outcome.events if isinstance(event, Gained))


# Translators: An effect. It is put into lists, after a colon, or alone with its first letter
# raised, so choose one verb form for all and start in lower case.
def _purify_text(option: Option) -> str:
    water = [_gained(end, "water") for end in option.ends]
    sent = {e.worker for end in option.ends for e in end.events if isinstance(e, Placed)}
    if "scientist" in sent:
        text = _("gain {n} Water, or {more} with a Scientist")
    else:
        text = _("gain {n} Water, or {more} with a Genius")
    return text.format(n=min(water), more=max(water))


# Translators: An effect. It is put into lists, after a colon, or alone with its first letter
# raised, so choose one verb form for all and start in lower case.
def _asked_text(option: Option, step: Step, actor: Actor, keys: Sequence[str]) -> str:
    """A question of the move, with what it really offers."""
    subjects = [key.partition(":")[2] for key in keys]
    if not keys:
        return _("no Action to copy") if isinstance(step, CopyCapitalAction) else ""
    if set(keys) <= {f"copy:{action}" for action in CAPITAL_ACTIONS}:
        actions = one_of(name(action) for action in CAPITAL_ACTIONS if action in subjects)
        return _optional(step, _("copy {actions}").format(actions=actions))
    if isinstance(step, Construct):
        tiles, action = one_of(_kinds_of_tile(option, subjects)), step_text(step)
        plain = _("build {tiles}").format(tiles=tiles)
        return _optional(step, plain if action == name("construct") else f"{action}: {tiles}")
    if isinstance(step, Recruit):
        workers = one_of(name(worker) for worker in WORKERS if worker in subjects)
        plain = _("recruit {workers}").format(workers=workers)
        return _optional(step, plain if step.bonuses == 1 else f"{step_text(step)}: {workers}")
    if isinstance(step, Mine):
        pool = option.position.state.mine_pool
        kinds = one_of(name(resource) for resource in RESOURCES if resource in pool)
        return _("take 1 {resources} from the pool").format(resources=kinds)
    if isinstance(step, Research) and not step.free_second_die:
        return _optional(step, _("set one die and roll the other for a Breakthrough"))
    return _step_text(option, step, actor)


def _kinds_of_tile(option: Option, tiles: Sequence[str]) -> list[str]:
    buildings = option.box.buildings
    rows = {buildings[tile].row for tile in tiles if tile in buildings}
    return [
        *(name(row) for row in ROWS if row in rows),
        *(name(t) for t in tiles if t not in buildings),
    ]


# Translators: {effect} is such as "Construct". It comes after a choice that may make it impossible.
def _later_text(option: Option, step: Step, actor: Actor) -> str:
    if isinstance(step, Construct | Recruit | Research):
        return _("then {effect} if you can").format(effect=step_text(step))
    if isinstance(step, Decision) and not any(step.options(e.position, actor) for e in option.ends):
        return ""
    return _step_text(option, step, actor)


# Translators: {effect} is such as "gain 1 Water".
def _optional(step: Step, text: str) -> str:
    is_optional = isinstance(step, Decision) and step.may_skip()
    return _("you may {effect}").format(effect=text) if is_optional else text


# Translators: An effect. It is put into lists, after a colon, or alone with its first letter
# raised, so choose one verb form for all and start in lower case.
def _step_text(option: Option, step: Step, actor: Actor) -> str:
    """A step's own words. Empty if they are told elsewhere, or if it will come to nothing."""
    end = option.ends[0]
    if isinstance(step, _TOLD_ELSEWHERE) or is_price(step):
        return ""
    if any(step_cautions(option.position, end, step)):
        return ""
    if isinstance(step, Exchange) and step.offers == NOMAD_OFFERS:
        if step.optional:
            return _("you may trade again")
        # Discord would draw this arrow as an emoji.
        return _("trade 3 Water ↔ Core ↔ Neutronium ↔ 2 T/U/G ↔ 3 Water").replace("↔", "⇄")
    if isinstance(step, Exchange):
        rebate, player = goods(water=actor.rebate), end.position.players[option.seat]
        offers = (replace(offer, pay=less(offer.pay, rebate)) for offer in step.offers)
        affordable = tuple(offer for offer in offers if can_pay(player, offer.pay))
        return _optional(step, step_text(Exchange(affordable))) if affordable else ""
    if isinstance(step, Refresh | Retrieve):
        return _optional(step, step_text(step))
    try:
        return step_text(step)
    except KeyError:
        # It is bookkeeping, and no card shows it.
        return ""


def journeys(outcome: Outcome) -> int:
    """How often a move turns Focus back, so far and still to come."""
    made = sum(isinstance(event, FocusSet) for event in outcome.events)
    return made + sum(isinstance(step, FOCUS_STEPS) for step, _actor in outcome.pending)


# Translators: An effect. It is put into lists, after a colon, or alone with its first letter
# raised, so choose one verb form for all and start in lower case. {eras} is such as "1 or 2".
def time_travel_texts(
    option: Option, repayable: Container[WarpTile], *, twice: bool
) -> Iterator[str]:
    """What a Power Plant can repay, and where it puts Focus."""
    owed = [warp_tile_text(tile) for tile in WARP_TILES if tile in repayable]
    end = option.ends[0]
    # These have a price, and so come first.
    if isinstance(end.question, FocusForWater):
        yield _("Focus back for 1 Water an Era")
    elif isinstance(end.question, FocusForResources):
        yield step_text(end.question)
    if len(owed) > 1 and twice:
        yield _("repay two of: {tiles}").format(tiles=", ".join(owed))
    elif owed:
        yield _("repay {tiles}").format(tiles=one_of(owed))
    if isinstance(end.question, FocusForWater | FocusForResources):
        return
    eras = [event.era for event in end.events if isinstance(event, FocusSet)][-1:]
    for step, actor in end.pending:
        if isinstance(step, SetFocus):
            eras = list(step.options(end.position, actor).values())
    span = f"{eras[0]}–{eras[-1]}" if len(eras) > 2 else one_of(map(str, eras))
    yield _("Focus on Era {eras}").format(eras=span)
