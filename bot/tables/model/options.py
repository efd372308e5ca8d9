"""A table's own options, such as hints and its language. Modules and variants are the engine's.

Each is declared here and nowhere else. Its storage, its control under Options, its line in the
lobby and its place in a rematch all follow from that. Read one with `HINTS.of(table)`.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

from bot.tables.model import game_setup
from bot.tables.model.languages import own_name
from bot.tables.model.table import Table
from render import catalogue
from render.catalogue import N_, _, ngettext

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class TableOption(Generic[T]):
    """Something that each table decides for itself. Making one puts it on offer."""

    # In lower-case letters and underscores. It is stored, and sent in menus, so it never changes.
    key: str
    # Untranslated.
    name: str
    default: T
    kept_in_rematch: bool
    # Its column in the table of games. One with none is stored as JSON, and needs no migration.
    column: str | None = None

    def __post_init__(self) -> None:
        if self.key in (*(option.key for option in OPTIONS), *game_setup.on_offer()):
            raise ValueError(f"the key {self.key!r} is taken")
        OPTIONS.append(self)

    def of(self, table: Table) -> T:
        """The table's value."""
        if self.column:
            return cast(T, getattr(table.row, self.column))
        own = json.loads(table.row.options).get(game_setup.OWN_OPTIONS_KEY, {})
        return cast(T, own.get(self.key, self.default))

    def set(self, table: Table, value: T) -> None:
        if self.column:
            setattr(table.row, self.column, value)
        else:
            stored = json.loads(table.row.options)
            stored.setdefault(game_setup.OWN_OPTIONS_KEY, {})[self.key] = value
            table.row.options = json.dumps(stored)


@dataclass(frozen=True, kw_only=True)
class Switch(TableOption[bool]):
    """An option that is on or off. The lobby's host ticks it among the modules and variants."""

    # What it does, untranslated and in at most 100 characters.
    about: str


class Value(NamedTuple):
    """One of the values that a `MenuOption` can have, with its translated words."""

    key: str
    value: Any
    label: str
    about: str = ""


@dataclass(frozen=True, kw_only=True)
class MenuOption(TableOption[T]):
    """An option with several values, which gets a menu of its own."""

    values: Callable[[], Sequence[Value]]
    # In the lobby every option is the host's. This says whether the players may change it later.
    set_by: Literal["host", "players"]
    # When the lobby's message tells everyone the value.
    announced: Literal["always", "unless_solo", "never"] = "always"

    def is_announced_at(self, table: Table) -> bool:
        if self.announced == "unless_solo":
            return game_setup.solo_level(table) is None
        return self.announced == "always"

    def label_at(self, table: Table) -> str:
        """The words for the table's value."""
        return next((one.label for one in self.values() if one.value == self.of(table)), "")


# In the order of their declarations, which is their order on the screen.
OPTIONS: list[TableOption[Any]] = []


def switches() -> list[Switch]:
    return [option for option in OPTIONS if isinstance(option, Switch)]


def menus() -> list[MenuOption[Any]]:
    return [option for option in OPTIONS if isinstance(option, MenuOption)]


HINTS = Switch(
    key="hints",
    name=N_("Hints"),
    # Translators: An option in a menu. At most 100 characters.
    about=N_("Anyone can ask the computer for its best turns, in private"),
    default=False,
    kept_in_rematch=True,
    column="hints",
)


def _absence_label(days: int) -> str:
    return ngettext(
        "A player who is silent for {n} day can be replaced",
        "A player who is silent for {n} days can be replaced",
        days,
    )


ABSENCE = MenuOption(
    key="absence",
    name=N_("Absence"),
    values=lambda: [Value(str(days), days, _absence_label(days)) for days in (2, 3, 7, 14, 30)],
    default=7,
    # Fixed at the start, so that nobody can shorten it to be rid of a slow player.
    set_by="host",
    kept_in_rematch=True,
    announced="unless_solo",
    column="absence_days",
)

# A new table takes its server's language in place of the default.
LANGUAGE = MenuOption(
    key="language",
    name=N_("Language"),
    values=lambda: [
        Value(tag, tag, own_name(tag), _("For the channel's messages"))
        for tag in catalogue.LANGUAGES
    ],
    default=catalogue.ENGLISH,
    set_by="players",
    kept_in_rematch=True,
    announced="never",
    column="language",
)

LATEST_PICTURE_ONLY = MenuOption(
    key="pictures",
    name=N_("Pictures"),
    values=lambda: [
        Value("all", False, _("Keep every picture in the channel")),
        Value("latest", True, _("Keep only the latest picture")),
    ],
    default=False,
    set_by="players",
    kept_in_rematch=True,
    announced="never",
    column="latest_picture_only",
)

CHANNEL_PICTURE = MenuOption(
    key="channel_picture",
    name=N_("The channel's picture"),
    values=lambda: [
        Value("overview", "overview", _("Show the overview"), _("It reads on a phone")),
        Value("table", "table", _("Show the whole table"), _("For large screens")),
    ],
    default="overview",
    set_by="players",
    kept_in_rematch=True,
    announced="never",
)
