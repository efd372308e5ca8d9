"""A table's own options, such as hints and its language. Modules and variants are the engine's.

Each is declared here and nowhere else. Its storage, its control under Options, its line in the
lobby and its place in a rematch all follow from that. Read one with `HINTS.of(table)`.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

from bot.tables.model import game_setup, paces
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
    # Whether the lobby's message tells everyone the value.
    is_announced_at: Callable[[Table], bool] = lambda table: True
    # Whether it is left out where somebody plays alone.
    needs_company: bool = False

    def value_for(self, key: str) -> Value | None:
        return next((value for value in self.values() if value.key == key), None)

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

CASUAL = Switch(
    key="casual",
    name=N_("Casual"),
    # Translators: An option in a menu. At most 100 characters.
    about=N_("The game does not count for this server's ratings"),
    default=False,
    kept_in_rematch=True,
    column="casual",
)


def _is_shared(table: Table) -> bool:
    return game_setup.solo_level(table) is None


def _never(table: Table) -> bool:
    return False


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
    is_announced_at=lambda table: _is_shared(table) and PACE.of(table) == paces.NO_CLOCK,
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
    is_announced_at=_never,
    column="language",
)

PACE: MenuOption[str] = MenuOption(
    key="pace",
    name=N_("Pace"),
    values=lambda: [
        Value(pace, pace, paces.pace_label(pace), paces.pace_about(pace)) for pace in paces.PACES
    ],
    default=paces.NO_CLOCK,
    set_by="host",
    kept_in_rematch=True,
    is_announced_at=lambda table: _is_shared(table) and PACE.of(table) != paces.NO_CLOCK,
    needs_company=True,
)


def _start_label(seats: int) -> str:
    if not seats:
        return _("The host starts the game")
    return _("Starts by itself with {count} players").format(count=seats)


# The number of seats, or 0. A rematch seats people unasked, and so always waits for its host.
STARTS_AT = MenuOption(
    key="starts_at",
    name=N_("When it starts"),
    values=lambda: [Value(f"at_{n}", n, _start_label(n)) for n in (0, 2, 3, 4)],
    default=0,
    set_by="host",
    kept_in_rematch=False,
    is_announced_at=_never,
    needs_company=True,
)


def require_startable(table: Table) -> None:
    """Refuses a variant that is not for the number of players at which the lobby starts."""
    if _is_shared(table):
        game_setup.require_playable(game_setup.chosen(table), STARTS_AT.of(table) or None)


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
    is_announced_at=_never,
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
    is_announced_at=_never,
)
