"""What an Action or a tile is worth, read from the same records that the rules run."""

from msgspec.structs import replace

from engine.agents.heuristics.outlook import ANOMALY, DEBT, Outlook
from engine.model.goods import goods
from engine.model.kinds import NO_PASSIVES, Action, Building, FreeAction, WorkerAction
from engine.model.steps import Actor, Step
from engine.model.terms import SHAPES, TOP_MORALE, WarpTile, Worker
from engine.rules.actions.anomalies import SealAnomaly
from engine.rules.actions.construct import Construct, breakthrough_payments
from engine.rules.actions.copying import BecomeFirstPlayer, CopyCapitalAction, CopyWorkerAction
from engine.rules.actions.evacuate import Evacuate, evacuation_vp, meets_condition
from engine.rules.actions.gathering import NOMAD_OFFERS, Mine, Purify, Trade
from engine.rules.actions.performing import fate_on, obstacle_to
from engine.rules.actions.placement import ExtraPlacement, action_at, ready_workers
from engine.rules.actions.recruit import RECRUIT_BONUSES, Recruit
from engine.rules.actions.research import Research
from engine.rules.actions.retrieve import Retrieve
from engine.rules.actions.supply import ForceWorkers, Supply, supply_water
from engine.rules.actions.time_travel import WARP_GOODS, FocusForResources, FocusForWater, SetFocus
from engine.rules.effects import Clone, Exchange, Gain, Lose, LoseWorker, Refresh
from engine.rules.holdings import can_pay


class Appraisal(Outlook):
    def space(self, space: str) -> float:
        """A placement with the Worker that suits it best."""
        action = action_at(self.position, self.seat, space)
        worth = max(self.placement(action, actor) for actor in self.candidates(space, action))
        # Others may take a Main board space first, and an Exosuit left over is wasted.
        if on_main_board := self.position.box.spaces.get(space):
            worth += 0.2 if on_main_board.pool else 0.5
            if space != "evacuation" and self._must_evacuate():
                worth -= 10
        return worth

    def candidates(self, space: str, action: WorkerAction) -> list[Actor]:
        ready = ready_workers(self.position, self.seat)
        return [actor for actor in ready if obstacle_to(self.position, actor, action) is None]

    def _must_evacuate(self) -> bool:
        """Whether the last Exosuit should be kept for an Evacuation that is open."""
        return (
            self.state.after_impact
            and self.player.exosuits == 1
            and self.condition is not None
            and meets_condition(self.position, self.seat)
        )

    def placement(self, action: WorkerAction, actor: Actor) -> float:
        assert actor.worker
        worth = self.action(action, actor) - 0.15 * (actor.role == "genius")
        worth -= 0.2 / self.player.active[actor.worker] * (actor.worker != "administrator")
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
        actor = replace(actor, reserved_water=dict(action.pay).get("water", 0))
        return self.change(pay=action.pay) + sum(self.step(s, actor) for s in action.effects)

    def step(self, step: Step, actor: Actor) -> float:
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
                bonus = step.scientist_bonus * actor.acts_as("scientist")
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
                return 0.4 * self.time * (self.state.first_player != self.seat)
            case Evacuate():
                return 2 + evacuation_vp(position, self.seat) / (1 if self.active < 3 else 2)
            case Supply():
                water = supply_water(position, self.seat)
                top = self.player.morale == TOP_MORALE
                reward = goods(vp=self.board.supply_at_top_vp) if top else goods(morale=1)
                # This is what the Water was being kept for.
                worth = self.change(goods(water=water), reward) + water * self.thirst
                return worth + self.refreshment()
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
            case _:
                return 0

    def _forcing(self) -> float:
        if self.condition and meets_condition(self.position, self.seat) and self.state.after_impact:
            return 0
        if self.none_return and self.eras_left > 1:
            # It would have to be done at the start of the next Era anyway.
            return -1
        return self.change(pay=goods(morale=1)) - 1.5

    def refreshment(self) -> float:
        """Waking the Tired Workers matters most when hardly any are Active."""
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
        return worth + uses * min(income, 2.5) * (
            0.9 if isinstance(tile.action, FreeAction) else 0.4
        )

    def _crowding(self, building: Building) -> float:
        """The cost of spending on one row what the Evacuation condition needs for another."""
        needed = self.condition and self.condition[0]
        in_need = needed in self.abilities.next_spots and needed != building.row
        return 1.5 if in_need else 0
