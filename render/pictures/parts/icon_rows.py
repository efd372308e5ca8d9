"""What a component does, as markup made from the same records that the rules run."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from msgspec.structs import asdict

from engine.model.goods import Goods
from engine.model.kinds import (
    Action,
    Board,
    CapitalTile,
    FreeAction,
    Leader,
    Passives,
    Superproject,
    Tile,
    WorkerAction,
)
from engine.model.steps import Step
from engine.model.terms import WORKERS, WarpTile
from engine.rules.actions.construct import Construct
from engine.rules.actions.copying import CopyCapitalAction, CopyWorkerAction
from engine.rules.actions.leaders import BuyResearch, HireFromCard, TreasureHunt
from engine.rules.actions.placement import ExtraPlacement
from engine.rules.actions.recruit import Recruit
from engine.rules.actions.research import SECOND_DIE_PRICE, Research
from engine.rules.actions.supply import ForceWorkers
from engine.rules.actions.time_travel import FocusForResources, FocusForWater, SetFocus
from engine.rules.anomalies import SealAnomaly
from engine.rules.effects import Clone, Exchange, Gain, Lose, LoseWorker, Offer, Refresh
from engine.rules.retrieve import Retrieve
from render.catalogue import N_, _, ngettext
from render.pictures.parts.hooks import PICTURES

# Translators: Drawn on a small card: as short as can be. A lasting ability.
PASSIVE_ROWS = {
    "range_bonus": N_("Power Plants: range +{n}"),
    "extra_paradoxes": N_("[paradox] limit +{n}"),
    "supply_halvings": N_("Supply costs half"),
    "construct_discount": N_("Construct costs −{n}[tug]"),
    "water_rebate": N_("Actions cost −{n}[water]"),
    "extra_mined": N_("Mine gives +{n}[tug]"),
    "extra_purified": N_("Purify gives +{n}[water]"),
    "may_buy_second_die": N_("Research: {die_price} sets both dice"),
    "evacuation_waived": N_("Evacuate with no condition"),
    "spared_low_morale": N_("No penalty for low Morale"),
    "scientists_are_geniuses": N_("[scientist] are placed as [genius]"),
    "slots_survive_impact": N_("The Impact covers no [exosuit] slot"),
    "core_exchange_water": N_("<Power up:> 1[core] [swap] {n}[water], any number of times"),
    "vp_per_anomaly": N_("+{n}[vp] per Anomaly"),
    "vp_per_time_travel": N_("+{n}[vp] per Time Travel"),
    "vp_per_superproject": N_("+{n}[vp] per Superproject"),
}

_PRICES_OF_RANGE: dict[type[Step], str] = {FocusForWater: "X[water]", FocusForResources: "X[tug]"}


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def numeral(number: int) -> str:
    """A number with a real minus sign."""
    return str(number).replace("-", "−")


def icons(names: Iterable[str]) -> str:
    return "".join(f"[{name}]" for name in names)


def goods_row(goods: Goods, sign: str = "") -> str:
    return " ".join(f"{sign}{count}[{good}]" for good, count in goods)


def warp_icon(tile: WarpTile) -> str:
    return "two_water" if tile == "water" else tile


def breakthrough_price(superproject: Superproject) -> str:
    pair = icons(superproject.two)
    return _either([f"[{superproject.one}]", pair]) if superproject.one else pair


def tile_row(tile: Tile) -> str:
    parts = []
    if tile.action:
        parts.append(action_row(tile.action))
    parts += passive_rows(tile.passives)
    if tile.when_built:
        parts.append(_("<When built:> {effect}").format(effect=effects_row(tile.when_built)))
    return " · ".join(parts)


def leader_row(leader: Leader) -> str:
    parts = []
    if leader.action:
        parts.append(action_row(leader.action))
    parts += passive_rows(leader.passives)
    if leader.at_clean_up:
        parts.append(_("<Clean up:> {effect}").format(effect=effects_row(leader.at_clean_up)))
    return " · ".join(parts)


def board_row(board: Board) -> str:
    """What a side B board can do besides its numbers."""
    parts = passive_rows(board.passives)
    if board.motivating_rows:
        parts.append(
            # Translators: {rows} are icons of buildings.
            _("[scientist][motivated] on {rows}").format(rows=icons(board.motivating_rows))
        )
    if board.may_give_up_building:
        parts.append(_("May give up a building to avoid an Anomaly"))
    if board.superprojects_anywhere:
        parts.append(_("Superprojects go on any two free spots side by side"))
    if board.anomalies_anywhere:
        parts.append(_("Anomalies go on any free spot"))
    return " · ".join(parts)


def capital_tile_row(tile: CapitalTile) -> str:
    """What the tile adds to the plain Action, which is always its first effect."""
    action, *extras = tile.effects
    return " ".join([*_improvements(action), *map(_extra, extras)])


def wordless_row(tile: CapitalTile) -> str:
    """A Capital tile's bonus in icons alone, or nothing if it has no such form.

    Those about Superprojects have one, since that one word may be wider than a hex.
    """
    match tile.effects:
        case (Construct(superproject_vp=points),) if points:
            return f"[superproject] +{points}[vp]"
        case (_, Construct(superproject_only=True)):
            return "+[construct][superproject]"
        case _:
            return ""


def passive_rows(passives: Passives) -> list[str]:
    return [
        _(PASSIVE_ROWS[field]).format(n=value, die_price=goods_row(SECOND_DIE_PRICE))
        for field, value in asdict(passives).items()
        if value
    ]


def action_row(action: Action) -> str:
    """An Action as a card shows it: the Worker, the price, an arrow and the result."""
    first, *rest = action.effects
    further_price = _price(first) if rest else ""
    parts = [goods_row(action.pay), further_price, _PRICES_OF_RANGE.get(type(first), "")]
    price = " + ".join(filter(None, parts))
    return priced_row(action, price, effects_row(rest if further_price else action.effects))


def priced_row(action: Action, price: str, result: str) -> str:
    """Like `action_row`, with the price and the result given as markup."""
    if isinstance(action, FreeAction):
        # Translators: Short for Free Action.
        return _("<Free:> {effect}").format(effect=f"{price} [to] {result}" if price else result)
    return " ".join(filter(None, [allowed_workers(action), price, "[to]", result, fate(action)]))


def allowed_workers(action: WorkerAction) -> str:
    return "[worker]" if action.workers == WORKERS else icons(action.workers)


def fate(action: WorkerAction) -> str:
    """The sign of what becomes of an Action's Worker, or nothing if it just gets Tired."""
    if action.dies:
        return "[dies]"
    kept = [worker for worker in action.workers if worker in action.motivated]
    if len(kept) == len(action.workers):
        return "[motivated]"
    return f"({icons(kept)}[motivated])" if kept else ""


def _either(choices: Iterable[str]) -> str:
    return "\N{NO-BREAK SPACE}/ ".join(choices)


def _price(step: Step) -> str:
    """The price that a step amounts to if it only takes something away. Else nothing."""
    match step:
        case LoseWorker(only=worker):
            return f"[{worker or 'worker'}][dies]"
        case Exchange(offers=offers) if not any(offer.gain for offer in offers):
            return _either(goods_row(offer.pay) for offer in offers)
        case _:
            return ""


def effects_row(steps: Sequence[Step], own: Callable[[Step], str] = lambda step: "") -> str:
    """What steps do, in turn. Raises `TypeError` for a kind of step that has no icons.

    `own` may give a step another row than its usual one, or an empty one to leave it.
    """
    repeats = [(own(step) or _effect(step), len(list(run))) for step, run in groupby(steps)]
    return ", ".join(_repeated(row, count) for row, count in repeats)


def _repeated(row: str, count: int) -> str:
    if count == 2:
        return _("{effect} twice").format(effect=row)
    return row if count == 1 else f"{row} ×{count}"


# Translators: Drawn on a small card: as short as can be. The result of an Action, after an arrow.
def _effect(step: Step) -> str:
    match step:
        case Gain(goods=goods):
            return goods_row(goods)
        case Lose(goods=goods):
            return goods_row(goods, "−")
        case Exchange(offers=offers):
            return _exchange(offers)
        case SetFocus(range=reach):
            # Translators: How many Eras back a Power Plant reaches.
            return _("range {n}").format(n=reach)
        case FocusForWater():
            return _("range X")
        case FocusForResources():
            return _("range X, X[vp]")
        case Retrieve(up_to=count):
            return ngettext("take back {n} Warp tile", "take back {n} Warp tiles", count)
        case Refresh():
            # Translators: The Tired Workers.
            return _("wake Tired")
        case ForceWorkers():
            return _("wake Tired, −1[morale]")
        case Clone():
            # Translators: "It" is the Worker.
            return _("a Tired copy of it")
        case Research():
            return _("Research")
        case SealAnomaly():
            # Translators: "It" is an Anomaly.
            return _("seal it [dies]")
        case CopyCapitalAction():
            return _("any Capital Action")
        case CopyWorkerAction():
            return _("copy any tile's Action")
        case ExtraPlacement(main_board=True):
            return _("place [worker] on the Main board")
        case ExtraPlacement():
            return _("place [worker] on own board")
        case HireFromCard(price=price):
            return _("{price} [to] [worker] on the Recruit card").format(price=goods_row(price))
        case TreasureHunt(price=price):
            return _("1 random [tug], then {price} [to] 1[tug]").format(price=goods_row(price))
        case BuyResearch(price=price):
            return _("{price} [to] Research").format(price=goods_row(price))
        case _:
            if row_of := PICTURES.look_up(lambda pictures: pictures.steps, type(step)):
                return row_of(step)
            raise TypeError(f"no icon row for {step!r}")


def _exchange(offers: tuple[Offer, ...]) -> str:
    first = offers[0]
    if first.pay and first.gain and offers[1:] == (Offer(first.gain, first.pay),):
        return f"{goods_row(first.pay)} [swap] {goods_row(first.gain)}"
    plus = "+" if any(offer.pay for offer in offers) else ""
    return _either(
        f"{goods_row(offer.pay, '−')} {goods_row(offer.gain, plus)}".strip() for offer in offers
    )


# Translators: Drawn under a hex, in two lines of about 12 letters: a Capital tile's bonus.
def _improvements(action: Step) -> list[str]:
    """How a Capital tile's Action differs from the plain one."""
    match action:
        case Construct(discount=discount) if discount:
            return [_("costs {goods}").format(goods=goods_row(discount, "−"))]
        case Construct(column_vp=points) if points:
            return [_("{points}[vp] by column").format(points="/".join(map(str, points)))]
        case Construct(superproject_vp=points) if points:
            return [_("Superproject +{n}[vp]").format(n=points)]
        case Recruit(bonuses=count) if count > 1:
            return [_("bonus ×{n}").format(n=count)]
        case Research(free_second_die=True):
            return [_("set both dice")]
        case _:
            return []


# Translators: Drawn under a hex, in two lines of about 12 letters: a Capital tile's bonus.
def _extra(step: Step) -> str:
    """A step that a Capital tile adds after its Action."""
    match step:
        case Construct(superproject_only=True):
            return _("then build Superproject")
        case Construct() | Recruit() | Research():
            return _("act twice")
        case Gain(goods=goods) | Exchange(offers=(Offer(pay=(), gain=goods),)):
            return goods_row(goods, "+")
        case Exchange(offers=(Offer(pay=most, gain=()), *_fewer)):
            return _("up to {goods}").format(goods=goods_row(most, "−"))
        case _:
            return _effect(step)
