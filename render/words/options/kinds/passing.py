"""Passing in words, and what it would give up."""

from collections.abc import Iterator

from engine.forecasts.evacuating import way_to_evacuate
from engine.forecasts.ledger import has_next_era
from engine.forecasts.outcomes import Outcome, outcome_of, repayments
from engine.model.steps import Step
from engine.model.terms import ASSETS
from engine.rules.actions.placement import open_spaces
from engine.rules.actions.time_travel import FocusForResources
from engine.rules.effects import Gain
from engine.rules.phases.action_rounds import free_action_obstacles
from render.catalogue import _
from render.words.kit.choice import Choice
from render.words.names import all_of, counted, in_turn, name
from render.words.options.option import Option
from render.words.options.results.account import account_of
from render.words.options.results.cautions import cautioned, move_cautions
from render.words.options.results.course import journeys


# Translators: {tiles} are buildings with a Free Action that costs nothing.
def describe_pass(option: Option) -> Choice:
    # Translators: A verb: take no more turns this Era.
    choice = Choice(name=_("Pass"), complete=True)
    if not option.detailed:
        return choice
    if unused := all_of(map(name, _unused_gifts(option))):
        choice.detail = cautioned([_("Still unused: {tiles}").format(tiles=unused)], "")
    if loss := _loss_text(option):
        choice.warning = f"{loss} {_ending_text(option)}"
    return choice


def _ending_text(option: Option) -> str:
    if has_next_era(option.position):
        return _("Passing ends your Era.")
    return _("This is the last Era, so passing ends your game.")


# Translators: Why to think twice before passing. {actions} is such as "Force Workers"; {workers}
# and {exosuits} are amounts; {tiles} are buildings.
def _loss_text(option: Option) -> str:
    """What passing would throw away, if that is ruinous."""
    if (way := way_to_evacuate(option.position, option.seat)) and way.vp:
        if not way.first:
            return _("You can evacuate now, for {vp} VP.").format(vp=way.vp)
        text = _("You can still evacuate for {vp} VP. First use {actions}.")
        return text.format(vp=way.vp, actions=in_turn(map(name, way.first)))
    player = option.player
    if not (active := sum(player.active.values())):
        return ""
    workers = counted("workers", active)
    if exosuits := player.exosuits - player.drones:
        text = _("You still have {workers} and {exosuits} ready.")
        return text.format(workers=workers, exosuits=counted("exosuit", exosuits))
    if tiles := all_of(map(name, _useful_tiles(option))):
        return _("You still have {workers} ready, and can use {tiles}.").format(
            workers=workers, tiles=tiles
        )
    return ""


def _useful_tiles(option: Option) -> Iterator[str]:
    """The player's open buildings and Superprojects, but for those that would come to nothing."""
    for key, space in open_spaces(option.position, option.seat, main=False, own=True).items():
        if space in option.box.tiles:
            outcome = outcome_of(option.position, option.seat, key, ("place", space))
            if any(_is_of_use(option, end) for end in outcome.by_worker()):
                yield space


def _is_of_use(option: Option, end: Outcome) -> bool:
    account = account_of(option.player, end)
    if account.gain:
        return True
    if journeys(end):
        return bool(repayments(end)) or isinstance(end.question, FocusForResources)
    return not any(move_cautions(option.position, account, end))


def _unused_gifts(option: Option) -> Iterator[str]:
    """The Free Actions that would bring goods for nothing."""
    actions = option.position.abilities(option.seat).free_actions
    for space, obstacle in free_action_obstacles(option.position, option.seat):
        action = actions[space]
        if obstacle is None and not action.pay and all(map(_is_a_gift, action.effects)):
            yield space


def _is_a_gift(step: Step) -> bool:
    return isinstance(step, Gain) and all(good in ASSETS for good, _count in step.goods)
