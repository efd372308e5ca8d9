"""One option in words: its name, its price and result after discounts, and what it does."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from engine import Preview, View
from engine.events import Built, Paid, Placed, Researched, SentOut
from engine.model.goods import Goods, goods, less, total
from engine.model.steps import Actor
from engine.model.terms import BESIDE_BOARD, WARP_TILES, WarpTile
from engine.rules.actions.construct import Construct, breakthrough_payments, worker_cost
from engine.rules.actions.performing import fate_on
from engine.rules.actions.placement import ChooseWorker, action_at
from engine.rules.actions.supply import supply_water
from engine.rules.actions.time_travel import WARP_GOODS
from engine.rules.effects import Offer
from engine.rules.holdings import water_rebate
from engine.rules.phases.power_up import power_up_prices, slot_water
from engine.rules.phases.warp import warp_price
from render.catalogue import ENGLISH, _, language, ngettext, speaking
from render.words.components import (
    action_text,
    effects_text,
    evacuation_text,
    leader_text,
    offer_text,
    sentence,
    tile_text,
)
from render.words.hooks import Asked, in_play, look_up
from render.words.names import all_of, counted, goods_text, name, spot_name
from render.words.options.spaces import space_text, supply_text
from render.words.story import warp_tile_text

FINAL_MARK = "🎲"
# Where Discord cuts a label or a description.
OPTION_LIMIT = 100


class Choice(Struct, kw_only=True):
    key: str = ""
    name: str
    # The price and the result.
    terms: str = ""
    detail: str = ""
    # The heading under which it is listed.
    group: str = ""
    # Why the player should be asked first; only where a slip is ruinous.
    warning: str = ""
    # Whether it rolls or reveals something.
    final: bool = False
    # What to draw beside it, by the engine's id: a good, a row of buildings, an Action.
    icon: str = ""
    # Its name and label in English, which may be typed in any language.
    english: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return f"{self.name} · {self.terms}" if self.terms else self.name

    @property
    def suggestion(self) -> str:
        """All of it in one line, as autocompletion shows it."""
        note = f"⚠️ {self.warning}" if self.warning else self.detail
        return f"{self.label} · {note}" if note else self.label

    def marked(self, text: str) -> str:
        return f"{FINAL_MARK} {text}" if self.final else text


def bilingual(make: Callable[[], Choice]) -> Choice:
    """The choice in the present language, answering to its English name as well."""
    choice = make()
    if language() != ENGLISH:
        with speaking(ENGLISH):
            english = make()
        choice.english = english.name, english.label
    return choice


def named(key: str, detail: str = "") -> Choice:
    """A choice with the name of what its key ends in."""
    return bilingual(lambda: Choice(key=key, name=name(key.partition(":")[2]), detail=detail))


def warp_tile_choice(tile: WarpTile) -> Choice:
    return bilingual(lambda: Choice(key=tile, name=warp_tile_text(tile)))


def terms_text(pay: Goods, gain: Goods = ()) -> str:
    if not pay:
        return f"+{goods_text(gain)}" if gain else ""
    return offer_text(Offer(pay, gain))


def _fitted(detail: str) -> str:
    """What follows the last dot is also on a board, so it goes rather than be cut short."""
    return detail.rsplit(" · ", 1)[0] if len(detail) > OPTION_LIMIT else detail


# Translators: Part of an option in a menu. Its name with its price, and its detail, are each cut at
# 100 characters.
class Describer:
    """Describes the options of one question. Each method is named for the keys that it takes."""

    def __init__(self, view: View, seat: int) -> None:
        self._view = view
        self._seat = seat
        self._asked = Asked(view, seat)
        self._position = view.position
        self._box = view.position.box
        self._player = view.position.players[seat]
        self._step, self._actor = view.position.stack[-1]

    def describe(self, key: str, value: Any) -> Choice:
        preview = self._view.preview(key)
        return bilingual(lambda: self._describe(key, value, preview))

    def _describe(self, key: str, value: Any, preview: Preview) -> Choice:
        kind, _colon, subject = key.partition(":")
        if describe := look_up(lambda words: words.options, kind):
            choice = describe(self._asked, value)
        else:
            choice = getattr(self, f"_{kind}")(subject, value, preview)
        choice.key, choice.final = key, preview.final and not self._view.simultaneous
        choice.icon = choice.icon or self._icon(kind, subject, preview)
        for words in in_play(self._view.setup):
            words.amend(self._asked, choice)
        return choice

    def _icon(self, kind: str, subject: str, preview: Preview) -> str:
        if space := self._box.spaces.get(subject):
            return space.group
        if building := self._box.buildings.get(subject):
            return building.row
        if subject in self._box.superprojects:
            return "superproject"
        if subject in self._box.leaders:
            return "leader"
        if kind in ("gain", "trade") and preview.gain:
            return preview.gain[0][0]
        return {"power": "exosuit", "anomaly": "anomaly", "seal": "anomaly"}.get(kind, subject)

    # The turn.

    def _place(self, space: str, value: object, preview: Preview) -> Choice:
        action = action_at(self._position, self._seat, space)
        rebate = water_rebate(self._position, self._seat)
        choice = Choice(
            name=name(space),
            terms=terms_text(less(action.pay, goods(water=rebate))),
            detail=space_text(self._asked, space),
            group=_("Place on the Main board…")
            if space in self._box.spaces
            else _("Place on your board…"),
        )
        if space == "anomaly":
            choice.name, choice.terms = _("Seal an Anomaly"), ""
            choice.detail = action_text(action)
        if space == "supply":
            choice.detail = supply_text(self._asked)
            choice.terms = terms_text(goods(water=supply_water(self._position, self._seat)))
        for event in preview.events:
            if isinstance(event, Placed | SentOut):
                # Only one Worker fits, so this press also places it, and may settle more.
                who = name(event.worker if isinstance(event, Placed) else event.piece)
                choice.terms = terms_text(preview.pay, preview.gain) or choice.terms
                if space == "anomaly":
                    choice.detail = sentence(effects_text(action.effects))
                choice.detail = _fitted(f"{who}: {self._forced_build(preview) or choice.detail}")
                break
        return choice

    def _forced_build(self, preview: Preview) -> str:
        """What a press builds when nothing else is affordable."""
        for event in preview.events:
            if isinstance(event, Built):
                text = tile_text(self._box.tiles[event.tile])
                # Translators: Follows a Worker: "Engineer: builds Factory 201. …". {text} is what
                # the building does.
                return _("builds {tile}. {text}").format(tile=name(event.tile), text=text)
        return ""

    # Translators: Follows a Worker's name: "Engineer · saves 1 Titanium".
    def _worker(self, worker: str, actor: Actor, preview: Preview) -> Choice:
        assert isinstance(self._step, ChooseWorker)
        fate = fate_on(action_at(self._position, self._seat, self._step.space), actor)
        notes = [terms_text(preview.pay, preview.gain)]
        if actor.worker:
            notes += {"active": [_("stays Motivated")], "dies": [_("dies")], "tired": []}[fate]
        if self._step.space == "anomaly":
            notes = [_("is lost for good")]
        space = self._box.spaces.get(self._step.space)
        if space and space.group == "construct" and actor.acts_as("engineer"):
            notes.append(_("saves 1 Titanium"))
        genius_waits = self._position.state.recruit_pool["genius"]
        if space and space.group == "recruit" and actor.role == "engineer" and genius_waits:
            notes.append(_("cannot take a Genius"))
        if space and space.group == "trade" and actor.acts_as("administrator"):
            notes.append(_("trades twice"))
        return Choice(
            name=name(worker),
            terms=" · ".join(filter(None, notes)),
            detail=sentence(self._forced_build(preview)),
        )

    def _free(self, space: str, value: object, preview: Preview) -> Choice:
        action = self._position.abilities(self._seat).free_actions[space]
        choice = Choice(
            name=name(space),
            terms=terms_text(preview.pay, preview.gain),
            detail=sentence(effects_text(action.effects)),
            group=_("Use a Free Action first…"),
        )
        if space == "supply":
            choice.detail = supply_text(self._asked)
        if space == "force_workers":
            tired = sum(self._player.tired.values())
            choice.terms = _("wakes {workers}").format(workers=counted("workers", tired))
            spared = self._position.passives(self._seat).spared_low_morale
            harmless = self._player.morale == 1 and spared
            if harmless:
                choice.detail = _("Your Morale is at the bottom, so this costs you nothing")
            elif self._player.morale == 1:
                choice.detail = _("Your Morale is at the bottom, so this costs a Worker")
            if not tired and not harmless:
                choice.warning = _("Nobody is Tired, so you would take the penalty for nothing.")
        return choice

    def _pass(self, subject: str, value: object, preview: Preview) -> Choice:
        workers, exosuits = sum(self._player.active.values()), self._player.exosuits
        # Translators: Both are amounts: "2 Workers".
        warning = _("You still have {workers} and {exosuits} ready. Passing ends your Era.").format(
            workers=counted("workers", workers), exosuits=counted("exosuit", exosuits)
        )
        # Translators: A verb: take no more turns this Era.
        return Choice(name=_("Pass"), warning=warning if workers and exosuits else "")

    def _skip(self, subject: str, value: object, preview: Preview) -> Choice:
        return Choice(name=_("Skip"))

    # Actions.

    def _construct(self, tile_id: str, value: object, preview: Preview) -> Choice:
        tile = self._box.tiles[tile_id]
        detail = f"{counted('vp', tile.vp)} · {tile_text(tile)}"
        # Any other step that builds is a reward.
        if not isinstance(self._step, Construct) or self._step.free:
            # Translators: At no cost.
            return Choice(name=name(tile_id), terms=_("free"), detail=detail)
        first, *others = self._step.prices(self._position, self._actor, tile_id)
        terms = goods_text(first)
        if superproject := self._box.superprojects.get(tile_id):
            worker = worker_cost(superproject)
            terms = goods_text(total([first, ((worker, 1),)]) if worker else first)
            fewest = min(map(len, breakthrough_payments(self._player, superproject)))
            terms += f", {counted('breakthroughs', fewest)}"
        if others:
            terms = _("{price} (or another mix)").format(price=terms)
        return Choice(name=name(tile_id), terms=terms, detail=detail)

    def _spend(self, subject: str, tiles: tuple[str, ...], preview: Preview) -> Choice:
        return Choice(name=all_of(map(name, tiles)))

    def _spot(self, subject: str, spot: int, preview: Preview) -> Choice:
        # Translators: A Superproject covers two spots. {spot} is such as "Factory spot 1".
        return Choice(name=_("{spot} and the next").format(spot=spot_name(spot)))

    def _recruit(self, worker: str, value: object, preview: Preview) -> Choice:
        bonus = tuple(part for part in preview.gain if part[0] != worker)
        terms = terms_text(preview.pay, bonus) or _("with a bonus of your choice")
        return Choice(name=name(worker), terms=terms)

    def _research(self, subject: str, value: object, preview: Preview) -> Choice:
        return Choice(name=name("research"), terms=terms_text(preview.pay))

    def _set(self, faces: str, value: object, preview: Preview) -> Choice:
        if any(isinstance(event, Researched) for event in preview.events):
            paid = preview.events[0].goods if isinstance(preview.events[0], Paid) else ()
            return Choice(name=name(faces), terms=terms_text(paid), group=_("Set both dice"))
        return Choice(name=name(faces), group=_("Set one die and roll the other"))

    def _take(self, tile: str, value: object, preview: Preview) -> Choice:
        return Choice(name=name(tile))

    def _reroll(self, die: str, value: object, preview: Preview) -> Choice:
        return Choice(name=_("Reroll the shape") if die == "shape" else _("Reroll the icon"))

    def _mine(self, resource: str, value: object, preview: Preview) -> Choice:
        return Choice(name=name(resource))

    def _copy(self, action: str, value: object, preview: Preview) -> Choice:
        tile = self._box.tiles.get(action)
        return Choice(
            name=name(action),
            terms=terms_text(preview.pay, preview.gain),
            detail=tile_text(tile) if tile else sentence(self._forced_build(preview)),
        )

    def _gain(self, subject: str, offer: Offer, preview: Preview) -> Choice:
        return Choice(name=sentence(offer_text(offer)))

    _pay = _gain

    def _trade(self, subject: str, offer: Offer, preview: Preview) -> Choice:
        paid = offer.pay[0][0]
        # Translators: A heading. {good} is a name: "Water".
        group = _("Pay with {good}").format(good=name(paid))
        if paid in ("titanium", "uranium", "gold"):
            group = _("Pay with Titanium, Uranium or Gold")
        return Choice(name=offer_text(offer), group=group)

    def _lose(self, subject: str, value: tuple[str, bool], preview: Preview) -> Choice:
        worker, tired = value
        # Translators: {worker} is any type of Worker, so "{worker} (Tired)" may suit better.
        text = _("Tired {worker}") if tired else _("Active {worker}")
        return Choice(name=text.format(worker=name(worker)))

    def _refresh(self, subject: str, value: object, preview: Preview) -> Choice:
        return Choice(name=_("Wake your Tired Workers"))

    # Time.

    def _focus(self, era: str, value: object, preview: Preview) -> Choice:
        state = self._position.state
        owed = [tile for tile in WARP_TILES if self._player.warps.get(tile) == int(era)]
        debts = all_of(map(warp_tile_text, owed)) or _("nothing")
        # Translators: {debts} is such as "Gold and 2 Water", or "nothing".
        detail = _("You owe {debts} there").format(debts=debts)
        superproject = state.superprojects[int(era) - 1]
        if state.builder_of(superproject) is None:
            # Translators: {tile} is a Superproject.
            detail += " · " + _("{tile} is unbuilt").format(tile=name(superproject))
        title = _("Era {era}").format(era=era)
        return Choice(name=title, terms=terms_text(preview.pay), detail=detail)

    def _amount(self, subject: str, count: int, preview: Preview) -> Choice:
        terms = ngettext("+{n} VP, {n} Era back", "+{n} VP, {n} Eras back", count)
        return Choice(name=_("Pay {goods}").format(goods=counted("tug", count)), terms=terms)

    def _repay(self, subject: str, tile: WarpTile, preview: Preview) -> Choice:
        return Choice(name=_("Repay {goods}").format(goods=goods_text(WARP_GOODS[tile])))

    def _retrieve(self, subject: str, tile: WarpTile, preview: Preview) -> Choice:
        era = _("Era {era}").format(era=self._player.warps[tile])
        return Choice(name=warp_tile_text(tile), terms=era)

    def _anomaly(self, subject: str, value: tuple[int, bool], preview: Preview) -> Choice:
        spot = value[0]
        covered = None if spot == BESIDE_BOARD else self._player.spots[spot]
        # Translators: The Anomaly would cover that building.
        terms = _("covers {tile}").format(tile=name(covered)) if covered else ""
        return Choice(name=sentence(spot_name(spot)), terms=terms)

    def _give_up(self, building: str, value: object, preview: Preview) -> Choice:
        # Translators: Instead of taking an Anomaly.
        title = _("Give up {tile} instead").format(tile=name(building))
        return Choice(name=title, detail=tile_text(self._box.tiles[building]))

    def _seal(self, subject: str, spot: int, preview: Preview) -> Choice:
        return Choice(name=sentence(spot_name(spot)))

    # Phases.

    def _power(self, subject: str, count: int, preview: Preview) -> Choice:
        prices = power_up_prices(self._position, self._seat)[count]
        price = goods_text(prices[0])
        if prices[1:]:
            price = _("{price} (or another mix)").format(price=price)
        income = goods(water=slot_water(self._position, self._seat, count))
        parts = [_("pay {pay}").format(pay=price) if prices[0] else "", terms_text((), income)]
        return Choice(name=counted("exosuit", count), terms=" · ".join(filter(None, parts)))

    def _warp(self, subject: str, tiles: tuple[WarpTile, ...], preview: Preview) -> Choice:
        title = " + ".join(map(warp_tile_text, tiles)) or _("No Warp")
        return Choice(name=title, terms=terms_text(warp_price(tiles)))

    def _leader(self, leader: str, value: object, preview: Preview) -> Choice:
        return Choice(name=name(leader), detail=leader_text(self._box.leaders[leader]))

    def _evacuation(self, side: str, value: object, preview: Preview) -> Choice:
        return Choice(name=name(side), detail=evacuation_text(self._box.evacuations[side]))

    def _draft(self, subject: str, cards: tuple[str, ...], preview: Preview) -> Choice:
        return Choice(name=all_of(map(name, cards)))

    def describe_warp_tile(self, tile: WarpTile) -> Choice:
        """One tile of a Warp pick. Its key is the tile."""
        choice = warp_tile_choice(tile)
        choice.terms, choice.icon = terms_text(warp_price((tile,))), tile
        return choice
