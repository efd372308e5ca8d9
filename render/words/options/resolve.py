"""From what a player typed or ticked to option keys, or to the reason why not."""

from collections.abc import Sequence

from engine import View
from engine.model.terms import WARP_TILES
from engine.rules.phases.warp import warp_key
from render.catalogue import _
from render.words.kit.choice import Choice
from render.words.names import name, one_of
from render.words.options.choices import bilingual, warp_tile_choice
from render.words.options.prompts import Prompt, closed_choices, workers_for
from render.words.options.typed import meant

MOST_SUGGESTED = 6


class NotAnOption(Exception):
    """What was typed names no single option. The message says why, and never repeats it."""


def of_kind(choices: Sequence[Choice], kind: str) -> list[Choice]:
    """The choices whose keys begin with `kind`; all of them for no kind."""
    return [choice for choice in choices if kind in ("", choice.key.partition(":")[0])]


def resolve(view: View, prompt: Prompt, text: str, kind: str = "") -> Choice:
    """The one option, of any or of the given kind, that a text names. Else `NotAnOption`."""
    offered = of_kind(prompt.choices, kind)
    closed = []
    # Only where a Worker is to be placed could a closed space be meant.
    if prompt.choice("pass") or of_kind(prompt.choices, "place"):
        closed = [
            each for each in of_kind(closed_choices(view), kind) if not prompt.choice(each.key)
        ]
    matches = meant(text, offered + closed)
    playable = [choice for choice in matches if choice in offered]
    if len(playable) == 1:
        return playable[0]
    if playable:
        names = one_of(choice.name for choice in playable[:MOST_SUGGESTED])
        raise NotAnOption(_("That could mean {names}. Pick one below.").format(names=names))
    if matches:
        # Translators: {reason} is a clause, such as "it is occupied".
        text = _("You cannot use {space} now: {reason}.")
        raise NotAnOption(text.format(space=matches[0].name, reason=matches[0].detail))
    if not offered and not closed:
        raise NotAnOption(_("That move does not fit the question before you, which is below."))
    raise NotAnOption(_("That is not one of your options. They are listed below."))


def resolve_placement(view: View, prompt: Prompt, space: str, worker: str | None) -> list[str]:
    """The keys that send a Worker to a space, both as typed. Else `NotAnOption`."""
    place = resolve(view, prompt, space, "place")
    if worker is None:
        return [place.key]
    workers = workers_for(view, place.key)
    matches = meant(worker, workers)
    if len(matches) != 1:
        text = _("Of your Active Workers, {space} takes only: {workers}.")
        raise NotAnOption(text.format(space=place.name, workers=one_of(w.name for w in workers)))
    # The engine does not ask where there is only one Worker to send.
    return [place.key, matches[0].key] if len(workers) > 1 else [place.key]


def no_warp() -> Choice:
    return bilingual(lambda: Choice(key="none", name=_("No Warp")))


def resolve_warp(view: View, prompt: Prompt, texts: Sequence[str]) -> str:
    """The key of the Warp with the typed tiles. Else `NotAnOption`."""
    if view.seat is None or not of_kind(prompt.choices, "warp"):
        raise NotAnOption(_("It is not time to Warp. The question before you is below."))
    everything = [no_warp(), *map(warp_tile_choice, WARP_TILES)]
    tiles = []
    for text in texts:
        matches = meant(text, everything)
        if len(matches) != 1:
            raise NotAnOption(_("That is not a Warp tile. Yours are listed below."))
        if matches[0].key == "none" and len(texts) > 1:
            raise NotAnOption(_("Pick either No Warp or tiles, not both."))
        tiles += [tile for tile in WARP_TILES if tile == matches[0].key]
    if prompt.choice(key := warp_key(tiles)):
        return key
    warps = view.position.players[view.seat].warps
    if away := [tile for tile in tiles if tile in warps]:
        # Translators: {tile} is what the Warp tile shows: "Gold".
        text = _("Your {tile} tile still lies in Era {era}. Pick another.")
        raise NotAnOption(text.format(tile=name(away[0]), era=warps[away[0]]))
    if len(set(tiles)) < len(tiles):
        raise NotAnOption(_("You have only one of each Warp tile. Pick two different ones."))
    if "exosuit" in tiles and not prompt.choice(warp_key(["exosuit"])):
        raise NotAnOption(_("All your Exosuits are powered, so none is left to warp in."))
    raise NotAnOption(
        _("Each warped Worker costs 1 Water, which you lack. The Water tile could pay for one.")
    )
