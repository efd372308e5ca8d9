"""One option of a question, in words."""

from msgspec import Struct

FINAL_MARK = "🎲"
CAUTION_MARK = "⚠️"
# Where Discord cuts a label or a description.
OPTION_LIMIT = 100


class Choice(Struct, kw_only=True):
    """An option as a player reads it: its name, its price after discounts, and what it does."""

    key: str = ""
    name: str
    # The price and the result.
    terms: str = ""
    # Any caution, and then what else it does.
    detail: str = ""
    # The heading under which it is listed.
    group: str = ""
    # Why the player should be asked first; only where a slip is ruinous.
    warning: str = ""
    # Whether it rolls or reveals something.
    final: bool = False
    # Whether it is so seldom wanted that it need not have a button.
    seldom: bool = False
    # What to draw beside it, by the engine's id: a good, a row of buildings, an Action.
    icon: str = ""
    # Its name and label in English, which may be typed in any language.
    english: tuple[str, ...] = ()
    # Whether its describer has told what the option forces too. If not, that is added.
    complete: bool = False

    @property
    def label(self) -> str:
        return f"{self.name} · {self.terms}" if self.terms else self.name

    @property
    def suggestion(self) -> str:
        """All of it in one line, as autocompletion shows it."""
        note = f"{CAUTION_MARK} {self.warning}" if self.warning else self.detail
        return f"{self.label} · {note}" if note else self.label

    @property
    def is_doubtful(self) -> bool:
        """Whether it comes with a warning or a caution."""
        return bool(self.warning) or self.detail.startswith(CAUTION_MARK)

    def marked(self, text: str) -> str:
        """The text, behind a die if this choice cannot be taken back."""
        return f"{FINAL_MARK} {text}" if self.final else text
