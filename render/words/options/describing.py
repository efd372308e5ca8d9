"""From an option's key to its `Choice`, by the describer for that kind of option."""

from typing import Any

from msgspec.structs import replace

from engine.forecasts.outcomes import is_final, outcome_of
from engine.model.terms import WarpTile
from engine.rules.phases.warp import warp_price
from render.catalogue import ENGLISH, language, speaking
from render.words.hooks import WORDS, in_play
from render.words.kit.choice import Choice
from render.words.kit.question import Asked
from render.words.options.choices import terms_text, warp_tile_choice
from render.words.options.kinds import in_actions, in_phases, in_time, in_turns
from render.words.options.option import Option
from render.words.options.results.result import add_sequel

_DESCRIBERS = (
    in_turns.DESCRIBERS | in_actions.DESCRIBERS | in_time.DESCRIBERS | in_phases.DESCRIBERS
)
_ICONS_BY_KIND = {"power": "exosuit", "anomaly": "anomaly", "seal": "anomaly"}


def describe(asked: Asked, key: str, value: Any, *, as_step: bool = False) -> Choice:
    """An option in words, with what the modules in play add to them.

    `as_step` is for one of several in a row: its label leaves out what the later ones will tell.
    """
    kind, _colon, subject = key.partition(":")
    outcome = outcome_of(asked.position, asked.seat, key, value)
    ends = (outcome,) if as_step else outcome.by_worker()
    option = Option(
        asked.view, asked.seat, kind, subject, value, outcome, ends, not as_step, not as_step
    )
    choice = _choice(key, option)
    choice.final = not asked.view.simultaneous and is_final(outcome)
    if language() != ENGLISH:
        with speaking(ENGLISH):
            english = _choice(key, replace(option, detailed=False))
        choice.english = english.name, english.label
    return choice


def describe_warp_tile(tile: WarpTile) -> Choice:
    """One tile of a Warp pick. Its key is the tile."""
    choice = warp_tile_choice(tile)
    choice.terms, choice.icon = terms_text(warp_price((tile,))), tile
    return choice


def _choice(key: str, option: Option) -> Choice:
    if of_module := WORDS.look_up(lambda words: words.options, option.kind):
        choice = of_module(option, option.value)
    else:
        choice = _DESCRIBERS[option.kind](option)
    choice.key = key
    if not choice.complete:
        add_sequel(option, choice)
    choice.icon = choice.icon or _icon(option)
    for words in in_play(option.view.setup):
        words.amend(option, choice)
    return choice


def _icon(option: Option) -> str:
    box, subject = option.box, option.subject
    if space := box.spaces.get(subject):
        return space.group
    if building := box.buildings.get(subject):
        return building.row
    if subject in box.superprojects:
        return "superproject"
    if subject in box.leaders:
        return "leader"
    if option.kind in ("gain", "trade") and option.value.gain:
        good: str = option.value.gain[0][0]
        return good
    if option.kind == "pay" and option.value.pay:
        paid: str = option.value.pay[0][0]
        return paid
    return _ICONS_BY_KIND.get(option.kind, subject)
