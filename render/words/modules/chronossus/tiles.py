"""The Chronossus's Action tiles: their names, and what each side does."""

from engine.modules.chronossus.board import TileAction, TileSide
from render.catalogue import N_, Nn_, _
from render.words.names import counted

# Translators: An Action tile of the Chronossus. It is put into sentences as it is. Keep the code.
NAMES = {
    "c01": N_("Reboot (C01)"),
    "c02": N_("Score (C02)"),
    "c03": N_("Recharge (C03)"),
    "c07": N_("Level 1 Experiment (C07)"),
    "c08": N_("Level 2 Experiment (C08)"),
    "c09": N_("Adventure (C09)"),
    "c10": N_("Adventure (C10)"),
    "c11": N_("Acquire a Guardian (C11)"),
}
# Translators: Amounts of the cores in the Chronossus's bag.
COUNTED = {
    "charged_cores": Nn_("{n} charged core", "{n} charged cores"),
    "exhausted_cores": Nn_("{n} exhausted core", "{n} exhausted cores"),
}

# Translators: What an Action tile has the Chronossus do, as an item of a list.
_ACTIONS: dict[TileAction, str] = {
    "experiment_1": N_("take a marked level 1 Experiment and mark another"),
    "experiment_2": N_("take a marked level 2 Experiment and mark another"),
    "adventure": N_("go on an Adventure"),
    "acquire_guardian": N_("take a Guardian"),
}


def side_text(side: TileSide) -> str:
    """What one side of a tile gives it, as a list."""
    parts = [_(_ACTIONS[side.action])] if side.action in _ACTIONS else []
    parts += [counted(what, n) for what, n in (("vp", side.vp), ("charged_cores", side.cores)) if n]
    if side.autoleap:
        parts.append(_("Autoleap"))
    return ", ".join(parts) or _("nothing")
