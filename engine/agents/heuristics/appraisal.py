"""What an Action or a tile is worth, read from the same records that the rules run."""

from msgspec.structs import replace

from engine.agents.heuristics.outlook import ANOMALY, DEBT, Outlook
from engine.model.goods import goods
from engine.model.kinds import NO_PASSIVES, Action, Building, FreeAction, WorkerAction
from engine.model.steps import Actor, Step
from engine.model.terms import SHAPES, TOP_MORALE, WarpTile, Worker
from engine.rules.actions.construct import Construct, breakthrough_payments
from engine.rules.actions.copying import BecomeFirstPlayer, CopyCapitalAction, CopyWorkerAction
from engine.rules.actions.evacuate import Evacuate, evacuation_vp, meets_condition
from engine.rules.actions.gathering import NOMAD_OFFERS, Mine, Purify, Trade
from engine.rules.actions.leaders import BuyResearch, HireFromCard, TreasureHunt
from engine.rules.actions.performing import fate_on
from engine.rules.actions.placement import ChooseWorker, ExtraPlacement, action_at
from engine.rules.actions.recruit import RECRUIT_BONUSES, Recruit
from engine.rules.actions.research import Research
from engine.rules.actions.supply import ForceWorkers, Supply, supply_water
from engine.rules.actions.time_travel import WARP_GOODS, FocusForResources, FocusForWater, SetFocus
from engine.rules.anomalies import SealAnomaly
from engine.rules.effects import Clone, Exchange, Gain, Lose, LoseWorker, Refresh
from engine.rules.holdings import can_pay
from engine.rules.retrieve import Retrieve

# The steps on components that are worth nothing on purpose. They are the Leaders' Clean up
# abilities, and `greedy` picks its Leader at random.
WORTHLESS_STEPS = (BuyResearch, HireFromCard, TreasureHunt)


class Appraisal(Outlook):
    """The worth in VP of spaces, Actions, steps and tiles to one player."""

    def unknown(self, what: Step | str) -> float:
        """The worth of a step, or of an option's key, for which there is no rule of thumb.

        It is 0, so that a module can be played before it has any. No built-in step or option may
        come here: tests/engine/agents/test_worths.py checks that.
        """
        return 0

    def space(self, space: str) -> float:
        """The worth of a placement here, with the Worker that suits it best."""
        action = action_at(self.position, self.seat, space)
        candidates = ChooseWorker(space).options(self.position, Actor(self.seat)).values()
        worth = max(self.placement(action, actor) for actor in candidates)
        # Others may take a Main board space first, and an Exosuit left over is wasted.
        if on_main_board := self.position.box.spaces.get(space):
            worth += 0.2 if on_main_board.pool else 0.5
            if space != "evacuation" and self._must_evacuate():
                worth -= 10
        return worth

    def _must_evacuate(self) -> bool:
        """Whether the last Exosuit should be kept for an Evacuation that is open."""
        return (
            self.state.after_impact
            and self.player.exosuits == 1
            and self.condition is not None
            and meets_condition(self.position, self.seat)
        )

    def placement(self, action: WorkerAction, actor: Actor) -> float:
        """The worth of an Action, less the cost of using this Worker for it."""
        worth = self.action(action, actor)
        if actor.worker is None:
            # Workers go first, since a drone still has somewhere to go once the Capital is full.
            if self.suits and self.active > 1:
                worth -= 0.7
            return worth
        if actor.role == "genius":
            worth -= 0.15
        if actor.worker != "administrator":
            worth -= 0.2 / self.player.active[actor.worker]
        fate = fate_on(action, actor)
        if fate == "dies" or SealAnomaly() in action.effects:
            return worth + self.change(pay=((actor.worker, 1),))
        if fate == "tired":
            worth -= 0.4 * min(1, self.eras_left)
            # With nobody left to work Supply, the next Era would begin by losing Morale.
            if self.active == 1 and self.none_return and Supply() not in action.effects:
                # Unless the Water for it is missing too.
                short = supply_water(self.position, self.seat) - self.player.stock["water"]
                worth -= (2.5 if short <= 2 else 0.5) * min(1, self.eras_left)
        return worth

    def action(self, action: Action, actor: Actor) -> float:
        """The worth of an Action's steps, less its price."""
        actor = replace(actor, reserved_water=dict(action.pay).get("water", 0))
        return self.change(pay=action.pay) + sum(self.step(s, actor) for s in action.effects)

    def step(self, step: Step, actor: Actor) -> float:
        """The worth of one step of a component. A new kind of step gets its case here."""
        position = self.position
        match step:
            case Gain():
                return self.change(gain=step.goods)
            case Lose():
                return self.change(pay=step.goods) if can_pay(self.player, step.goods) else 0
            case Exchange():
                offers = step.options(position, actor).values()
                best = max((self.change(offer.pay, offer.gain) for offer in offers), default=0)
                return max(best, 0) if step.optional else best
            case Purify():
                bonus = step.scientist_bonus if actor.acts_as("scientist") else 0
                return self.change(gain=goods(water=step.water + bonus))
            case Mine():
                pool = dict.fromkeys(self.state.mine_pool)
                return max((self.change(gain=((kind, 1),)) for kind in pool), default=0)
            case Trade():
                return self.step(Exchange(NOMAD_OFFERS), Actor(self.seat))
            case Construct():
                tiles = step.options(position, actor).values()
                best = max((self.construction(step, actor, tile) for tile in tiles), default=0)
                return best / 2 if step.further else best
            case Recruit():
                return max(map(self.recruit, step.options(position, actor).values()), default=0)
            case Research():
                return max(map(self.breakthrough, SHAPES))
            case CopyCapitalAction():
                names = step.options(position, actor).values()
                copied = (position.box.capital_actions[name] for name in names)
                return max((self.action(action, actor) for action in copied), default=-1)
            case CopyWorkerAction():
                return 1.5
            case BecomeFirstPlayer():
                return 0 if self.state.first_player == self.seat else 0.4 * self.time
            case Evacuate():
                return 2 + evacuation_vp(position, self.seat) / (1 if self.active < 3 else 2)
            case Supply():
                return self._supply()
            case ForceWorkers():
                stuck = self.active == 0 and self.suits > 0
                if not stuck:
                    return -1
                return (1 + 1.2 * self.time) * min(self.tired, self.suits + 1) + self._forcing()
            case Refresh():
                return self.refreshment()
            case SetFocus():
                eras = step.options(position, actor).values()
                return max((self.focus(era, actor) for era in eras), default=0)
            case FocusForWater():
                trips = step.options(position, actor).values()
                return max(self.focus(era, actor) + self.change(pay=price) for era, price in trips)
            case FocusForResources():
                amounts = step.options(position, actor).values()
                return max(self.paid_trip(amount, actor) for amount in amounts)
            case Retrieve():
                return DEBT * min(step.up_to, len(self.player.warps))
            case SealAnomaly():
                needed = self.condition and self.condition[0] == "anomalies"
                if needed and self.count("anomalies") <= 2:
                    return -ANOMALY
                return ANOMALY - self.abilities.passives.vp_per_anomaly + 2 * self.time
            case ExtraPlacement():
                # A placement that costs no turn is the same placement, only sooner.
                return max(map(self.space, step.options(position, actor).values())) + 0.01
            case Clone():
                return self.change(gain=((actor.worker or "engineer", 1),))
            case LoseWorker():
                return self.change(pay=goods(administrator=1))
            case _ if isinstance(step, WORTHLESS_STEPS):
                return 0
            case _:
                return self.unknown(step)

    def _supply(self) -> float:
        water = supply_water(self.position, self.seat)
        top = self.player.morale == TOP_MORALE
        reward = goods(vp=self.board.supply_at_top_vp) if top else goods(morale=1)
        # This is what the Water was being kept for.
        worth = self.change(goods(water=water), reward) + water * self.thirst
        return worth + self.refreshment()

    def _forcing(self) -> float:
        """The worth of the Morale that Force Workers loses: 0 or less."""
        if self.condition and meets_condition(self.position, self.seat) and self.state.after_impact:
            return 0
        if self.none_return and self.eras_left > 1:
            # It would have to be done at the start of the next Era anyway.
            return -1
        return self.change(pay=goods(morale=1)) - 1.5

    def refreshment(self) -> float:
        """The worth of waking the Tired Workers, which is most when hardly any are Active."""
        work = self.suits + 1 + 3 * min(1, self.eras_left)
        short = max(0.0, min(self.tired, work - self.active + 1))
        return short * (1.5 if self.active <= 1 else 0.6)

    def recruit(self, worker: Worker) -> float:
        bonuses = [RECRUIT_BONUSES[worker]] if worker != "genius" else RECRUIT_BONUSES.values()
        return self.change(gain=((worker, 1),)) + max(self.change(gain=one) for one in bonuses)

    # Time Travel.

    def repayment(self, tile: WarpTile) -> float:
        track = self.board.time_travel_vp
        step = self.player.time_travel
        vp = track[min(step + 1, len(track) - 1)] - track[step]
        # The goods would have been owed at the end anyway.
        return vp + 1.5 + self.stake("time_travel") + self.change(pay=WARP_GOODS[tile]) / 2

    def focus(self, era: int, actor: Actor) -> float:
        """The worth of moving the Focus to an Era: its best repayment, and its Superproject."""
        player = self.player
        tiles = (
            t for t, at in player.warps.items() if at == era and can_pay(player, WARP_GOODS[t])
        )
        # The Worker who runs the Power Plant cannot also be sent back.
        gone = actor.worker if actor.worker and not actor.placed else None
        sendable = (t for t in tiles if t != gone or player.active[gone] > 1)
        worth = max(map(self.repayment, sendable), default=0)
        return worth + self._project_at(era) - self._project_at(player.focus)

    def paid_trip(self, eras: int, actor: Actor) -> float:
        """The worth of going back so many Eras, at a Resource and for a VP each."""
        worth = self.focus(self.state.era - eras, actor)
        return worth + self.change(goods(tug=eras), goods(vp=eras))

    def _project_at(self, era: int) -> float:
        """The worth of having an Era in Focus, if its Superproject could be built at once."""
        project = self.position.box.superprojects[self.state.superprojects[era - 1]]
        ready = (
            self.player.exosuits
            and self.abilities.superproject_spots
            and self.state.builder_of(project.id) is None
            and breakthrough_payments(self.player, project)
            and can_pay(self.player, project.cost)
        )
        return 4 if ready else 0

    # Building.

    def construction(self, step: Construct, actor: Actor, tile: str) -> float:
        price = max(self.change(pay=way) for way in step.prices(self.position, actor, tile))
        # Goods are valued by what they would build, so building must not be put off to keep them.
        return self.tile(tile) + 0.4 * price + 1

    def tile(self, name: str) -> float:
        """The worth of owning a building or a Superproject for the rest of the game."""
        tile = self.position.box.tiles[name]
        uses = self.eras_left + 0.4
        worth = tile.vp + self.stake("occupied_spots")
        worth += sum(self.step(step, Actor(self.seat)) for step in tile.when_built)
        if not isinstance(tile, Building):
            return worth + self.stake("superprojects") + 0.5 * uses
        worth += self.stake("buildings") + self.stake(tile.row) - self._crowding(tile)
        if tile.row == "power_plant":
            reach = min(3, self.position.box.printed_ranges[name])
            return worth + uses * (1.2 + 0.2 * reach) / (1 + 2 * self.plants)
        if tile.passives != NO_PASSIVES:
            return worth + uses * (1.0 if tile.passives.supply_halvings else 0.2)
        if tile.action is None:
            return worth
        income = max(0, self.action(tile.action, Actor(self.seat)))
        share_used = 0.9 if isinstance(tile.action, FreeAction) else 0.4
        return worth + uses * min(income, 2.5) * share_used

    def _crowding(self, building: Building) -> float:
        """The cost of spending on one row what the Evacuation condition needs for another."""
        needed = self.condition and self.condition[0]
        in_need = needed in self.abilities.next_spots and needed != building.row
        return 1.5 if in_need else 0
