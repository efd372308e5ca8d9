"""Moves made in advance, in words."""

from msgspec.structs import replace

from engine import View
from engine.forecasts.planning import KINDS, Kind, Plan, forecast
from render.catalogue import N_, _
from render.words.options.prompts import Prompt, prompt_for
from render.words.options.resolve import of_kind

# Translators: The name of a move that is made in advance.
_NAMES: dict[Kind, str] = {
    "warp": N_("Warp in Era {era}"),
    "power": N_("Power up in Era {era}"),
    "pass": N_("Pass in Era {era}"),
}


def kind_name(kind: Kind, era: int) -> str:
    return _(_NAMES[kind]).format(era=era)


def plan_name(plan: Plan) -> str:
    return kind_name(plan.kind, plan.era)


def prompts_ahead(view: View) -> dict[Kind, tuple[int, Prompt]]:
    """The questions that the seat can answer in advance, each with its Era."""
    found = {}
    for kind in KINDS:
        if (ahead := forecast(view, kind)) and (prompt := prompt_for(ahead)):
            found[kind] = ahead.era, replace(prompt, choices=of_kind(prompt.choices, kind))
    return found
