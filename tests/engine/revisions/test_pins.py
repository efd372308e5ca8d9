"""No built-in number changes for a game that has begun."""

from engine.revisions import all_revisions
from engine.snapshot import RULES_REVISION
from tests.engine.revisions import pins

HOW = 'docs/engine.md says what to do, under "Changing a number or a rule".'


def test_every_revision_keeps_its_components():
    pinned = pins.pinned()
    changed = [
        f"{name} ({heading})"
        for heading, now in pins.components().items()
        for name in now | pinned.get(heading, now)
        if now.get(name) != pinned.get(heading, now).get(name)
    ]
    assert not changed, f"Stored games would change with {', '.join(changed)}. {HOW}"


def test_every_revision_is_pinned():
    assert {*pins.components(), pins.CONSTANTS} == set(pins.pinned()), HOW


def test_the_numbers_outside_the_box_stay():
    pinned = pins.pinned()[pins.CONSTANTS]
    changed = [name for name, now in pins.constants().items() if pinned.get(name, now) != now]
    assert not changed, f"Stored games would change with {', '.join(changed)}. {HOW}"


def test_revisions_are_numbered_in_one_row():
    assert sorted(one.number for one in all_revisions()) == list(range(2, RULES_REVISION + 1))
