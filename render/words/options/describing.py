"""From an option's key to its `Choice`, by the describer for that kind of option."""

from typing import Any

from engine.model.terms import WarpTile
from engine.rules.phases.warp import warp_price
from render.words.hooks import WORDS, in_play
from render.words.kit.choice import Choice
from render.words.kit.question import Asked
from render.words.options import in_actions, in_phases, in_time, in_turns
from render.words.options.choices import bilingual, terms_text, warp_tile_choice
from render.words.options.option import Option

_DESCRIBERS = (
    in_turns.DESCRIBERS | in_actions.DESCRIBERS | in_time.DESCRIBERS | in_phases.DESCRIBERS
)
_ICONS_BY_KIND = {"power": "exosuit", "anomaly": "anomaly", "seal": "anomaly"}


def describe(asked: Asked, key: str, value: Any) -> Choice:
    """An option in words, with what the modules in play add to them."""
    kind, _colon, subject = key.partition(":")
    option = Option(asked.view, asked.seat, kind, subject, value, asked.view.preview(key))
    return bilingual(lambda: _choice(key, option))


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
    choice.final = option.preview.final and not option.view.simultaneous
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
    if option.kind in ("gain", "trade") and option.preview.gain:
        good, _count = option.preview.gain[0]
        return good
    return _ICONS_BY_KIND.get(option.kind, subject)
