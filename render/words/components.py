"""What a component does, put into words from the same records that the rules run."""

from msgspec.structs import asdict, replace

from engine.model.goods import amount, goods, less
from engine.model.kinds import (
    Action,
    Board,
    Evacuation,
    FreeAction,
    Leader,
    Passives,
    Superproject,
    Tile,
)
from engine.model.position import Position
from engine.model.steps import Step
from engine.model.terms import WORKERS
from engine.rules.actions.construct import Construct
from engine.rules.actions.copying import BecomeFirstPlayer, CopyCapitalAction, CopyWorkerAction
from engine.rules.actions.evacuate import Evacuate
from engine.rules.actions.gathering import Mine, Purify, Trade
from engine.rules.actions.leaders import BuyResearch, HireFromCard, TreasureHunt
from engine.rules.actions.placement import ExtraPlacement
from engine.rules.actions.recruit import Recruit
from engine.rules.actions.research import Research
from engine.rules.actions.supply import ForceWorkers, Supply
from engine.rules.actions.time_travel import FocusForResources, FocusForWater, SetFocus
from engine.rules.anomalies import SealAnomaly
from engine.rules.effects import Clone, Exchange, Gain, Lose, LoseWorker, Offer, Refresh
from engine.rules.retrieve import Retrieve
from render.catalogue import N_, _, ngettext
from render.words.hooks import WORDS
from render.words.names import all_of, counted, goods_text, in_turn, name, one_of

# Translators: A lasting ability, with no full stop. Its first letter is raised for you.
_PASSIVES = {
    "range_bonus": N_("your Power Plants have {n} more range"),
    "extra_paradoxes": N_("an Anomaly takes {n} more Paradox"),
    "supply_halvings": N_("Supply costs half, and nothing with two of these"),
    "construct_discount": N_("every Construct costs {n} T/U/G less"),
    "water_rebate": N_("each of your Actions costs {n} Water less, except trades"),
    "extra_mined": N_("the Mine gives you {n} more T/U/G"),
    "extra_purified": N_("Purify Water gives you {n} more Water"),
    "may_buy_second_die": N_("pay 1 Water to set both Research dice"),
    "evacuation_waived": N_("you may evacuate without meeting your condition"),
    "spared_low_morale": N_("low Morale costs you neither VP nor Workers"),
    "scientists_are_geniuses": N_("your Scientists are placed as Geniuses"),
    "slots_survive_impact": N_("the Impact covers none of your Exosuit slots"),
    "core_exchange_water": N_("at Power up, buy or sell Cores for {n} Water each"),
    "vp_per_anomaly": N_("each Anomaly costs you {n} VP less"),
    "vp_per_time_travel": N_("{n} more VP for each Time Travel"),
    "vp_per_superproject": N_("{n} more VP for each of your Superprojects"),
}

# Steps whose words do not depend on their fields.
# Translators: An effect. It is put into lists, after a colon, or alone with its first letter
# raised, so choose one verb form for all and start in lower case.
_PLAIN_STEPS: dict[type[Step], str] = {
    BecomeFirstPlayer: N_("become First Player"),
    Clone: N_("gain a Tired copy of this Worker"),
    CopyWorkerAction: N_("use the Worker Action of any player's building or Superproject"),
    Evacuate: N_("score your Evacuation"),
    FocusForResources: N_("pay x T/U/G to Focus x Eras back and gain x VP"),
    FocusForWater: N_("Focus back for 1 Water an Era, to repay a Warp tile"),
    ForceWorkers: N_("wake your Tired Workers and lose 1 Morale"),
    LoseWorker: N_("lose a Worker"),
    Mine: N_("take a Resource from the pool"),
    Refresh: N_("wake your Tired Workers"),
    SealAnomaly: N_("remove an Anomaly and lose this Worker"),
    Supply: N_("wake your Tired Workers and gain 1 Morale"),
    Trade: N_("3 Water ⇄ Core ⇄ Neutronium ⇄ 2 T/U/G ⇄ 3 Water; an Administrator trades twice"),
}


def sentence(text: str) -> str:
    """The text with its first letter raised."""
    return text[:1].upper() + text[1:]


# Translators: An effect. It is put into lists, after a colon, or alone with its first letter
# raised, so choose one verb form for all and start in lower case. The placeholders are amounts: "2
# Water".
def offer_text(offer: Offer) -> str:
    """An offer as an effect, such as "gain 1 Water" or "1 Water → 1 VP"."""
    pay, gain = goods_text(offer.pay), goods_text(offer.gain)
    if paradoxes := amount(offer.pay, "paradox"):
        # Giving up a Paradox is the reward, not the price.
        removal = _("remove {goods}").format(goods=counted("paradox", paradoxes))
        price = less(offer.pay, goods(paradox=paradoxes))
        return f"{goods_text(price)} → {removal}" if price else removal
    if not offer.pay:
        return _("gain {gain}").format(gain=gain)
    return f"{pay} → {gain}" if offer.gain else _("pay {pay}").format(pay=pay)


_TWO_PARADOXES_OR_ONE = (Offer(pay=goods(paradox=2)), Offer(pay=goods(paradox=1)))


# Translators: An effect. It is put into lists, after a colon, or alone with its first letter
# raised, so choose one verb form for all and start in lower case.
def step_text(step: Step) -> str:
    """What a step does, as an effect. Raises `KeyError` for a kind of step that has no words."""
    match step:
        case Gain(reward):
            return offer_text(Offer(gain=reward))
        case Lose(loss):
            return offer_text(Offer(pay=loss))
        case Exchange(offers) if not any(offer.pay for offer in offers):
            return _("gain {gain}").format(gain=one_of(goods_text(o.gain) for o in offers))
        case Exchange(offers) if offers == _TWO_PARADOXES_OR_ONE:
            return _("remove up to {goods}").format(goods=counted("paradox", 2))
        case Exchange(offers):
            return one_of(map(offer_text, offers))
        case SetFocus(range=reach):
            return ngettext(
                "Focus {n} Era back to repay a Warp tile",
                "Focus up to {n} Eras back to repay a Warp tile",
                reach,
            )
        case Retrieve(up_to=1):
            return _("take back a Warp tile")
        case Retrieve(up_to):
            return ngettext(
                "take back up to {n} Warp tile", "take back up to {n} Warp tiles", up_to
            )
        case Purify(water, bonus):
            text = _("gain {n} Water, or {more} with a Scientist")
            return text.format(n=water, more=water + bonus)
        case ExtraPlacement(main_board=True):
            return _("place a Worker on the Main board")
        case ExtraPlacement():
            return _("place a Worker on your own board")
        case CopyCapitalAction(only_if_full=True):
            return _("Construct, Recruit or Research if its spaces are full")
        case CopyCapitalAction():
            return _("Construct, Recruit or Research")
        case Construct():
            return _construct_text(step)
        case Recruit(bonuses=2):
            return _("Recruit with the bonus twice")
        case Recruit():
            return name("recruit")
        case Research(free_second_die=True):
            return _("Research with both dice set")
        case Research():
            return name("research")
        case SealAnomaly(optional=True):
            return _("you may remove an Anomaly")
        case HireFromCard(price):
            text = _("pay {price} for a Worker of a type on this Era's Recruit card")
            return text.format(price=goods_text(price))
        case TreasureHunt(price):
            text = _("gain a random T/U/G; you may buy another for {price}")
            return text.format(price=goods_text(price))
        case BuyResearch(price):
            return _("pay {price} to Research").format(price=goods_text(price))
        case _:
            own = WORDS.look_up(lambda words: words.steps, type(step))
            return own(step) if callable(own) else _(own or _PLAIN_STEPS[type(step)])


# Translators: An effect. It is put into lists, after a colon, or alone with its first letter
# raised, so choose one verb form for all and start in lower case.
def _construct_text(step: Construct) -> str:
    if step.free:
        built = one_of(counted(row, 1) for row in step.rows) or counted("buildings", 1)
        # Translators: {building} is an amount: "1 Factory or 1 Lab".
        return _("build {building} for free").format(building=built)
    if step.discount:
        # Translators: {discount} is an amount: "1 Neutronium".
        return _("Construct for {discount} less").format(discount=goods_text(step.discount))
    if step.column_vp:
        vp = "/".join(map(str, step.column_vp))
        # Translators: {vp} is three numbers: "1/2/3".
        return _("Construct, with {vp} VP for a building in column 1/2/3").format(vp=vp)
    if step.superproject_vp:
        return _("Construct, with {vp} VP for a Superproject").format(vp=step.superproject_vp)
    return _("Construct a Superproject") if step.superproject_only else name("construct")


def effects_text(steps: tuple[Step, ...]) -> str:
    """What several steps do, in turn."""
    if len(steps) == 2 and step_text(steps[0]) == step_text(steps[1]):
        # Translators: {effect} is an effect, such as "gain 1 Water".
        return _("{effect}, twice").format(effect=step_text(steps[0]))
    return in_turn(map(step_text, steps))


# Translators: Who may take an Action; its price and effect follow. {worker} is "Worker", or types
# such as "Scientist or Engineer".
def action_text(action: Action) -> str:
    """An Action in words: who may take it, its price and its result."""
    if isinstance(action, FreeAction):
        who = _("Free Action")
    else:
        who = _("Worker") if action.workers == WORKERS else one_of(map(name, action.workers))
        if action.dies:
            who = _("{worker} (dies)").format(worker=who)
        elif action.motivated:
            who = _motivated_text(who, action.workers, action.motivated)
    if action.pay:
        who = f"{who} + {goods_text(action.pay)}"
    return f"{who}: {effects_text(action.effects)}"


# Translators: {worker} is "Worker" or some types. A Motivated Worker comes back Active; {kinds} are
# the types that do.
def _motivated_text(who: str, workers: tuple[str, ...], motivated: tuple[str, ...]) -> str:
    if set(workers) <= set(motivated):
        return _("{worker} (Motivated)").format(worker=who)
    kinds = one_of(map(name, motivated))
    return _("{worker} ({kinds} Motivated)").format(worker=who, kinds=kinds)


def passive_texts(passives: Passives) -> list[str]:
    """A sentence, without its full stop, for each lasting ability."""
    return [sentence(_(_PASSIVES[k]).format(n=n)) for k, n in asdict(passives).items() if n]


def as_owned(position: Position, seat: int, tile: Tile) -> Tile:
    """A built tile as its owner has it: with their board's improvements, its reward long paid."""
    action = position.abilities(seat).worker_actions.get(tile.id, tile.action)
    return replace(tile, action=action, when_built=()) if action else tile


def tile_text(tile: Tile) -> str:
    """All that a building or Superproject does."""
    parts = []
    if tile.action:
        parts.append(action_text(tile.action))
    if tile.when_built:
        parts.append(_("When built: {effect}").format(effect=effects_text(tile.when_built)))
    return ". ".join(parts + passive_texts(tile.passives))


# Translators: What a building does, in as few words as will do. A Power Plant's range is in Eras.
def brief_tile_text(tile: Tile) -> str:
    """What a building does, for a list of many."""
    parts = [_brief_action_text(tile.action)] if tile.action else []
    if tile.when_built:
        effect = _brief_effects_text(tile.when_built)
        parts.append(_("once {effect}").format(effect=effect))
    return "; ".join(parts + passive_texts(tile.passives))


# Translators: What a building does, in as few words as will do.
def _brief_action_text(action: Action) -> str:
    text = _brief_effects_text(action.effects)
    if action.pay:
        text = f"{goods_text(action.pay)} → {text.removeprefix('+')}"
    if isinstance(action, FreeAction):
        return f"{_('Free Action')}: {text}"
    who = "" if action.workers == WORKERS else one_of(map(name, action.workers))
    if action.dies:
        who = _("{worker} (dies)").format(worker=who or _("Worker"))
    elif action.motivated and set(action.workers) <= set(action.motivated):
        text = _("{effect}, Motivated").format(effect=text)
    return f"{who}: {text}" if who else text


# Translators: What a building does, in as few words as will do. A Power Plant's range is in Eras.
def _brief_effects_text(steps: tuple[Step, ...]) -> str:
    texts = []
    for step in steps:
        match step:
            case Gain(reward):
                texts.append(f"+{goods_text(reward)}")
            case Exchange(offers) if not any(offer.pay for offer in offers):
                texts.append("+" + one_of(goods_text(offer.gain) for offer in offers))
            case SetFocus(range=reach):
                texts.append(_("range {n}").format(n=reach))
            case FocusForWater():
                texts.append(_("range x for x Water"))
            case FocusForResources():
                texts.append(_("x T/U/G → range x, x VP"))
            case _:
                texts.append(step_text(step))
    if len(texts) == 2 and texts[0] == texts[1]:
        return _("{effect}, twice").format(effect=texts[0])
    return ", ".join(texts)


# Translators: The Breakthroughs in a Superproject's price. {one} is such as "Genetics Circle";
# {first} and {second} are shapes. It must be plain that the two shapes go together.
def breakthrough_price(superproject: Superproject) -> str:
    """The Breakthroughs that a Superproject takes, in words that can be read only one way."""
    first, second = map(name, superproject.two)
    if not superproject.one:
        return _("a pair of Breakthroughs ({first} and {second})").format(
            first=first, second=second
        )
    text = _("either {one} or a pair of Breakthroughs ({first} and {second})")
    return text.format(one=name(superproject.one), first=first, second=second)


def brief_breakthrough_price(superproject: Superproject) -> str:
    """Like `breakthrough_price`, for a list of many: "Genetics Circle or [Triangle + Square]"."""
    pair = " + ".join(map(name, superproject.two))
    return one_of([name(superproject.one), f"[{pair}]"]) if superproject.one else pair


def leader_text(leader: Leader) -> str:
    parts = []
    if leader.action:
        parts.append(action_text(leader.action))
    if leader.at_clean_up:
        parts.append(_("At Clean up: {effect}").format(effect=effects_text(leader.at_clean_up)))
    return ". ".join(parts + passive_texts(leader.passives))


def board_text(board: Board) -> str:
    """What a side B board can do besides its numbers."""
    parts = passive_texts(board.passives)
    if board.motivating_rows:
        rows = one_of(map(name, board.motivating_rows))
        # Translators: {rows} are types of building, in the singular: "Factory or Lab".
        parts.append(_("A Scientist on your {rows} stays Motivated").format(rows=rows))
    if board.may_give_up_building:
        parts.append(_("You may give up a building to avoid an Anomaly"))
    if board.superprojects_anywhere:
        parts.append(_("Superprojects go on any two free spots side by side"))
    if board.anomalies_anywhere:
        parts.append(_("Anomalies go on any free spot"))
    return ". ".join(parts)


def evacuation_text(evacuation: Evacuation) -> str:
    # Translators: {condition} and {set} are amounts: "3 Factories", "1 Engineer and 1 Titanium".
    return _("Needs {condition}. {vp} VP, and {more} more per {set}").format(
        condition=counted(*evacuation.needs),
        vp=evacuation.vp,
        more=evacuation.set_vp,
        set=all_of(counted(*part) for part in evacuation.set_of),
    )
