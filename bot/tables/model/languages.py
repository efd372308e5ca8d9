"""The language of a table's messages, and the names of those that can be chosen.

A game with one person in it is theirs alone, and follows their own settings.
"""

import json

from babel import Locale, UnknownLocaleError

from bot.store.rows import Preferences
from bot.tables.model import game_setup
from bot.tables.model.table import Table

# Among the table's stored options: what its only person spoke when they picked its language.
_PICKED_OVER = "language_picked_over"


def own_name(language: str) -> str:
    """A language's name as its speakers write it, such as "Deutsch" for "de"."""
    try:
        name = Locale.parse(language, sep="-").display_name or language
    except (UnknownLocaleError, ValueError):
        return language
    return name[:1].upper() + name[1:]


def only_reader(table: Table) -> Preferences | None:
    """The settings of the table's only person, or None if it has others or may yet get some."""
    people = table.people()
    is_gathering = table.snapshot is None and not (table.in_dm or game_setup.solo_level(table))
    if len(people) != 1 or is_gathering:
        return None
    return table.preferences_of(people[0])


def spoken_at(table: Table) -> str:
    """The language of the table's messages.

    For one person that is whichever they set last: their own, or the table's.
    """
    reader = only_reader(table)
    if reader is None or _picked_over(table) == reader.speaks:
        return table.row.language
    return reader.speaks


def note_pick(table: Table, picker: int) -> None:
    """Lets the language that this user has picked for the table hold until their own changes."""
    if (seat := table.seat_of(picker)) is not None:
        _set_picked_over(table, table.preferences_of(seat).speaks)


def follow_reader(table: Table) -> None:
    """Stores the language that a game has come to follow, so that its options show it."""
    reader, picked_over = only_reader(table), _picked_over(table)
    if table.row.status != "playing" or reader is None or picked_over == reader.speaks:
        return
    table.row.language = reader.speaks
    if picked_over:
        _set_picked_over(table, None)


def _picked_over(table: Table) -> str | None:
    own: dict[str, str] = json.loads(table.row.options).get(game_setup.OWN_OPTIONS_KEY, {})
    return own.get(_PICKED_OVER)


def _set_picked_over(table: Table, language: str | None) -> None:
    stored = json.loads(table.row.options)
    stored.setdefault(game_setup.OWN_OPTIONS_KEY, {})[_PICKED_OVER] = language
    table.row.options = json.dumps(stored)
