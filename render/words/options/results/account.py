"""All that a move takes and gives, added up from its outcome, and as an option's terms."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.events import (
    AnomalyStruck,
    BreakthroughsSpent,
    Built,
    Evacuated,
    Event,
    Gained,
    Paid,
    Wasted,
)
from engine.forecasts.outcomes import Outcome
from engine.model.goods import Goods, amount, bundle, goods, less, total
from engine.model.state import Player
from engine.model.steps import Step
from engine.model.terms import TOP_MORALE, TUG, WORKERS
from engine.rules.actions.construct import Erect, SpendBreakthroughs
from engine.rules.anomalies import SealAnomaly, paradox_limit
from engine.rules.effects import Exchange, Gain, LoseWorker
from engine.rules.exosuits import room_for_exosuits
from render.catalogue import _
from render.words.names import counted, goods_text, name, one_of

# Stands for a Worker whose type is still to be chosen.
ANY_WORKER = "workers"
_MOST_ALTERNATIVES = 3


class Account(Struct, frozen=True):
    """What a move certainly takes and gives."""

    # Goods, with any Paradoxes that are removed.
    pay: Goods = ()
    # The ways to pay a further price, of which the player will choose one.
    ways: tuple[Goods, ...] = ()
    morale_lost: int = 0
    # Each is a type, or `ANY_WORKER`.
    workers_lost: tuple[str, ...] = ()
    dying: str = ""
    breakthroughs: tuple[str, ...] = ()
    # The fewest that the player will have to choose.
    more_breakthroughs: int = 0
    gain: Goods = ()
    # What there is no room for.
    wasted: Goods = ()
    anomaly: bool = False
    # The building or Superproject that is built.
    tile: str = ""


def account_of_events(events: Iterable[Event]) -> Account:
    paid: Counter[str] = Counter()
    gain: list[Goods] = []
    wasted: list[Goods] = []
    spent: tuple[str, ...] = ()
    anomaly, tile = False, ""
    for event in events:
        if isinstance(event, Paid):
            paid.update(dict(event.goods))
        elif isinstance(event, Gained):
            gain.append(event.goods)
        elif isinstance(event, Evacuated):
            gain.append(goods(vp=event.vp))
        elif isinstance(event, Wasted):
            wasted.append(event.goods)
        elif isinstance(event, BreakthroughsSpent):
            spent += event.breakthroughs
        elif isinstance(event, AnomalyStruck):
            anomaly = True
        elif isinstance(event, Built):
            tile = event.tile
    workers = tuple(worker for worker in WORKERS for _each in range(paid.pop(worker, 0)))
    morale = paid.pop("morale", 0)
    return Account(
        pay=bundle(paid) if paid else (),
        morale_lost=morale,
        workers_lost=workers,
        breakthroughs=spent,
        gain=_added(gain),
        wasted=_added(wasted),
        anomaly=anomaly,
        tile=tile,
    )


def _added(bundles: Sequence[Goods]) -> Goods:
    if len(bundles) > 1:
        return total(bundles)
    return bundles[0] if bundles else ()


def account_of(before: Player, outcome: Outcome, *, looks_ahead: bool = True) -> Account:
    """What has been taken and given, and what the rest of the move is sure to."""
    account = account_of_events(outcome.events)
    after = outcome.position.players[outcome.seat]
    if after.installed != before.installed:
        installed = Counter(after.installed) - Counter(before.installed)
        account = replace(account, breakthroughs=(*account.breakthroughs, *installed))
    if after.busy and after.busy[-1].fate == "dies" and after.busy != before.busy:
        account = replace(account, dying=after.busy[-1].worker or "")
    if account.tile and not outcome.stopped_by_chance:
        # The tile's own text tells this.
        rewards = outcome.position.box.tiles[account.tile].when_built
        reward = total(step.goods for step in rewards if isinstance(step, Gain))
        account = replace(account, gain=less(account.gain, reward))
    return _with_pending(account, outcome) if looks_ahead else account


def is_price(step: Step) -> bool:
    """Whether a step only asks how to pay."""
    if not isinstance(step, Exchange) or step.optional:
        return False
    return not any(offer.gain for offer in step.offers)


def _with_pending(account: Account, outcome: Outcome) -> Account:
    position = outcome.position
    for step, actor in outcome.pending:
        if isinstance(step, Exchange) and is_price(step):
            ways = tuple(offer.pay for offer in step.options(position, actor).values())
            account = replace(account, ways=ways)
        elif isinstance(step, LoseWorker):
            kinds = {worker for worker, _tired in step.options(position, actor).values()}
            lost = kinds.pop() if len(kinds) == 1 else ANY_WORKER
            account = replace(account, workers_lost=(*account.workers_lost, lost))
        elif isinstance(step, SealAnomaly) and actor.worker:
            account = replace(account, workers_lost=(*account.workers_lost, actor.worker))
        elif isinstance(step, SpendBreakthroughs):
            first, *others = step.options(position, actor).values()
            if others:
                account = replace(account, more_breakthroughs=min(map(len, (first, *others))))
            else:
                account = replace(account, breakthroughs=(*account.breakthroughs, *first))
        elif isinstance(step, Erect):
            account = replace(account, tile=step.tile)
        elif isinstance(step, Gain):
            account = _with_gain(account, outcome, step.goods)
    return account


def no_room_for(outcome: Outcome, reward: Goods) -> Goods:
    """The part of a reward that the player could not keep."""
    player = outcome.position.players[outcome.seat]
    exosuits, morale = amount(reward, "exosuit"), amount(reward, "morale")
    if not exosuits and not morale:
        return ()
    return goods(
        exosuit=exosuits - room_for_exosuits(outcome.position, outcome.seat),
        morale=morale - (TOP_MORALE - player.morale),
    )


def _with_gain(account: Account, outcome: Outcome, reward: Goods) -> Account:
    wasted = no_room_for(outcome, reward)
    anomaly = account.anomaly
    if paradoxes := amount(reward, "paradox"):
        held = outcome.position.players[outcome.seat].paradoxes
        anomaly = anomaly or held + paradoxes >= paradox_limit(outcome.position, outcome.seat)
    return replace(
        account,
        gain=total([account.gain, less(reward, wasted)]),
        wasted=total([account.wasted, wasted]),
        anomaly=anomaly,
    )


def shared(accounts: Sequence[Account]) -> Account | None:
    """The one account that holds whichever Worker goes, or None if that makes a difference."""
    if len(set(accounts)) == 1:
        return accounts[0]
    blurred = {
        replace(
            account,
            workers_lost=(ANY_WORKER,) * len(account.workers_lost),
            dying=ANY_WORKER if account.dying else "",
        )
        for account in accounts
    }
    return blurred.pop() if len(blurred) == 1 else None


def _alternatives(rests: Sequence[Goods], *, brief: bool) -> list[Goods]:
    """The ways to pay, with many mixes of Titanium, Uranium and Gold as one."""
    mixes = [rest for rest in rests if rest and all(good in TUG for good, _count in rest)]
    counts = {sum(count for _good, count in mix) for mix in mixes}
    if len(mixes) < 2 or len(counts) > 1 or (counts == {1} and len(mixes) == 2 and not brief):
        return list(rests)
    return [goods(tug=counts.pop()), *(rest for rest in rests if rest not in mixes)]


# Translators: Part of an option in a menu, which is cut at 100 characters.
def price_text(
    pay: Goods, ways: Sequence[Goods] = (), more: Sequence[str] = (), *, brief: bool = False
) -> str:
    """A price with one reading: "2 Water + (2 T/U/G or 1 Neutronium)". Empty for none.

    `more` are further parts of it, in words.
    """
    pattern, choice = "{price}", ""
    if ways:
        common = bundle({good: min(amount(way, good) for way in ways) for good, _n in ways[0]})
        rests = _alternatives([less(way, common) for way in ways], brief=brief)
        if len(rests) == 1:
            pay = total([pay, common, rests[0]])
        elif len(rests) <= _MOST_ALTERNATIVES and all(len(rest) == 1 for rest in rests):
            pay, choice = total([pay, common]), one_of(map(goods_text, rests))
        else:
            pay, pattern = total([pay, ways[0]]), _("{price} (or another mix)")
    price = ", ".join([*(counted(*part) for part in pay), *more])
    if price and choice:
        return f"{price} + ({choice})"
    return pattern.format(price=price or choice)


def _losses(account: Account) -> list[str]:
    losses = [counted(*lost) for lost in Counter(account.workers_lost).items()]
    return [*losses, counted("morale", account.morale_lost)] if account.morale_lost else losses


def _breakthroughs(account: Account, *, brief: bool) -> list[str]:
    named = () if brief else account.breakthroughs
    unnamed = account.more_breakthroughs + len(account.breakthroughs) - len(named)
    return [*map(name, named), *([counted("breakthroughs", unnamed)] if unnamed else [])]


# Translators: Part of an option in a menu, which is cut at 100 characters. {worker} is a type.
def account_text(account: Account, *, brief: bool = False, verb: bool = True) -> str:
    """An account as an option's terms, the price first: "1 Water → 2 VP · Scientist dies".

    `brief` counts the Breakthroughs instead of naming them. Without `verb`, a price is a bare list.
    """
    paradoxes = amount(account.pay, "paradox")
    pay = less(account.pay, goods(paradox=paradoxes)) if paradoxes else account.pay
    more, losses = _breakthroughs(account, brief=brief), _losses(account)
    if brief or not verb:
        more, losses = losses + more, []
    price = price_text(pay, account.ways, more, brief=brief)
    gain = goods_text(account.gain) if account.gain else ""
    # What a tile is paid for is the tile, and not the VP that come with it.
    if price and gain and verb and not account.tile:
        parts = [f"{price} → {gain}"]
    else:
        paying = _("pay {pay}").format(pay=price) if price and verb and not brief else price
        parts = [paying, gain and f"+{gain}"]
    if losses:
        parts.insert(1 if price else 0, _("lose {goods}").format(goods=", ".join(losses)))
    if account.dying == ANY_WORKER:
        parts.append(_("the Worker dies"))
    elif account.dying:
        parts.append(_("{worker} dies").format(worker=name(account.dying)))
    if paradoxes:
        parts.append(_("remove {goods}").format(goods=counted("paradox", paradoxes)))
    return " · ".join(filter(None, parts))
