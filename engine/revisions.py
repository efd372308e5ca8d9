"""The revisions of the rules and of our numbers. A game keeps the one under which it began.

The base game's are listed here, and a module's in its manifest. docs/engine.md says how to add one.
"""

from engine.model.manifest import Revision
from engine.model.state import FIRST_REVISION, Setup
from engine.modules import MODULES

BASE_REVISIONS: tuple[Revision, ...] = ()


def all_revisions() -> list[Revision]:
    return [*BASE_REVISIONS, *(one for module in MODULES.values() for one in module.revisions)]


def latest_revision() -> int:
    return max((one.number for one in all_revisions()), default=FIRST_REVISION)


def _touching(setup: Setup) -> list[Revision]:
    """The revisions of the base game and of the setup's modules, from the latest."""
    modules = (module for name, module in MODULES.items() if name in setup.modules)
    touching = [*BASE_REVISIONS, *(one for module in modules for one in module.revisions)]
    return sorted(touching, key=lambda one: one.number, reverse=True)


def revision_for(setup: Setup, up_to: int | None = None) -> int:
    """The last revision that changed anything for this setup, of all or of those up to a number."""
    numbers = (one.number for one in _touching(setup))
    return next((n for n in numbers if up_to is None or n <= up_to), FIRST_REVISION)


def revisions_since(setup: Setup, revision: int) -> list[Revision]:
    """What has changed for this setup after a revision, from the latest change."""
    return [one for one in _touching(setup) if one.number > revision]


def can_replay(setup: Setup, revision: int) -> bool:
    """Whether this release plays a setup exactly as it was played under a revision."""
    is_known = FIRST_REVISION <= revision <= latest_revision()
    return is_known and not any(one.breaks_replay for one in revisions_since(setup, revision))
