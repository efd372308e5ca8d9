"""The clocks that a table can choose from. Their keys are stored, so they never change."""

from typing import NamedTuple

from bot.store.rows import DAY
from render.catalogue import N_, _, ngettext

HOUR = 3600
NO_CLOCK = "none"
# So much of a player's quiet hours is free on each day.
FREE_REST_SECONDS = 8 * HOUR


class Clock(NamedTuple):
    """A time bank, which is also the most that it can hold, and what each turn adds. In seconds."""

    # Untranslated.
    name: str
    bank: int
    increment: int
    # The table's least absence, so that no request goes unanswered while a player still has time.
    absence_days: int

    @property
    def warning(self) -> int:
        """With so many seconds left, a player is warned."""
        return self.bank // 6


CLOCKS = {
    # Translators: These three are the names of a game's paces.
    "fast": Clock(N_("Fast"), 12 * HOUR, 4 * HOUR, absence_days=7),
    "steady": Clock(N_("Steady"), 2 * DAY, 12 * HOUR, absence_days=7),
    "slow": Clock(N_("Slow"), 6 * DAY, 2 * DAY, absence_days=14),
}
PACES = (NO_CLOCK, *CLOCKS)


def pace_keys_and_names() -> dict[str, str]:
    """Each pace's untranslated name."""
    return {NO_CLOCK: N_("No clock")} | {key: clock.name for key, clock in CLOCKS.items()}


def pace_name(pace: str) -> str:
    return _(pace_keys_and_names()[pace])


def pace_label(pace: str) -> str:
    """The pace's name with its times."""
    if (clock := CLOCKS.get(pace)) is None:
        return pace_name(pace)
    return _("{pace} clock: {bank}, plus {increment} for each turn").format(
        pace=pace_name(pace), bank=_length(clock.bank), increment=_length(clock.increment)
    )


def pace_about(pace: str) -> str:
    if pace not in CLOCKS:
        return _("Everyone moves when they can")
    return _("If your time runs out, a computer plays for you until you are back")


def _length(seconds: int) -> str:
    if seconds % DAY:
        return ngettext("{n} hour", "{n} hours", seconds // HOUR)
    return ngettext("{n} day", "{n} days", seconds // DAY)
