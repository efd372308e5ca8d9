"""Digests of every component under every revision, which `pins.json` holds the code to.

python -m tests.engine.revisions.pins adds those of a new revision or module, and changes no other.
"""

import json
import re
import sys
from collections import defaultdict
from hashlib import sha256
from inspect import getsource
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict, replace

from engine import Setup
from engine.assembly import assemble
from engine.modules import MODULES
from engine.revisions import latest_revision, revision_for

FILE = Path(__file__).with_name("pins.json")
CONSTANTS = "constants"
# The fields of a box that are not components, or that follow from the others.
_NOT_PRINTED = {
    *("players", "revision", "modules", "rewrites", "abilities", "main_board_actions"),
    *("tiles", "rows", "printed_ranges", "capital_spaces"),
}


def _plain(value):
    """A component as JSON. Empty fields are left out, so that adding one changes no digest."""
    if isinstance(value, Struct):
        return [type(value).__name__, {k: _plain(v) for k, v in asdict(value).items() if v}]
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    return list(map(_plain, value)) if isinstance(value, tuple | list) else value


def _digest(value):
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:8]


def _contents(box):
    """Each component of a box, by a name such as `buildings.101`."""
    found = {}
    for field, value in vars(box).items():
        if field in _NOT_PRINTED or not value:
            continue
        if field == "numbers":
            value = {f"{m}.{k}": v for m, own in value.items() for k, v in asdict(own).items()}
        if isinstance(value, dict):
            found |= {f"{field}.{key}": _plain(item) for key, item in value.items()}
        else:
            found[field] = _plain(value)
    return found


def _setups(module):
    modules = (*module.needs, module.name) if module else ()
    counts = [MODULES[name].players for name in modules if MODULES[name].players] or (2, 3, 4)
    setups = [Setup(players=n, side=side, modules=modules) for n in counts for side in "ab"]
    return setups if module else [*setups, Setup(players=2, tough_council=True)]


def _digests(module, revision):
    """The base game's components, or those that a module adds, changes or takes out."""
    forms = defaultdict(list)
    for setup in _setups(module):
        own = _contents(assemble(setup, revision))
        under = (
            _contents(assemble(replace(setup, modules=module.needs), revision)) if module else {}
        )
        for name in own | under:
            if own.get(name) != under.get(name):
                forms[name].append(own.get(name))
    return {name: _digest(forms[name]) for name in sorted(forms)}


def components():
    """The digests by component, under headings such as `pioneers, revision 2`."""
    found = {}
    for name, module in {"base game": None, **MODULES}.items():
        setup = _setups(module)[0]
        for revision in sorted({revision_for(setup, n + 1) for n in range(latest_revision())}):
            found[f"{name}, revision {revision}"] = _digests(module, revision)
    return found


def _holds_only_numbers(value):
    if isinstance(value, dict):
        value = tuple(value.values())
    if isinstance(value, tuple):
        return bool(value) and all(map(_holds_only_numbers, value))
    return isinstance(value, int)


def constants():
    """The numbers that the rules name outside any box, and that are so the same for every game."""
    return {
        f"{path}.{name}": json.dumps(vars(source)[name])
        for path, source in sorted(sys.modules.items())
        if path.startswith(("engine.rules", "engine.modules", "engine.model.terms"))
        and Path(source.__file__).stat().st_size
        for name in re.findall(r"^([A-Z][A-Z_]+)\b.* = ", getsource(source), re.MULTILINE)
        if _holds_only_numbers(vars(source)[name])
    }


def pinned():
    return json.loads(FILE.read_text())


if __name__ == "__main__":
    old = pinned()
    new = components() | old | {CONSTANTS: constants() | old.get(CONSTANTS, {})}
    FILE.write_text(json.dumps(new, indent=1) + "\n")
