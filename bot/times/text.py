"""What every reader forgives in typed text, and how it refuses the rest."""

import re
import unicodedata

from render.catalogue import _

MAX_LENGTH = 100

_MARKS = str.maketrans(
    dict.fromkeys("\"'`\u00b4\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb\u02bb\u02bc", "")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | {"\u3002": ".", "\u301c": "~", "\u0131": "i", "ł": "l", "ø": "o", "Ł": "l", "Ø": "o"}
    # Left to decompose, "1½" would begin with eleven.
    | {"½": " 1/2"}
)


class NotUnderstood(Exception):
    """Text that could not be read. The message gives the player the cause and a working example."""


def fold(text: str) -> str:
    """The text in lower case, without accents, quotes, invisible characters or stray spaces."""
    letters = unicodedata.normalize("NFKD", text.translate(_MARKS)).casefold().translate(_MARKS)
    kept = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(kept.split())


def tidy(text: str, example: str) -> str:
    """The folded text without closing punctuation. `example` is offered if it is too long."""
    if len(text) > MAX_LENGTH:
        raise NotUnderstood(_("That text is too long. Try `{example}`.").format(example=example))
    return re.sub(r"[ .!,]+$", "", fold(text))
