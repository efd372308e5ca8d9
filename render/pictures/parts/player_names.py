"""Turning whatever a player calls themselves into something that the font can draw."""

import unicodedata
from functools import lru_cache

from render.people import Name
from render.pictures.kit.fonts import can_draw
from render.words.names import name

# Discord allows 32 characters, and no box in a picture holds more than this.
MAX_LENGTH = 40


def drawable_name(person: Name, path: str) -> str:
    """The display name if the font can draw it, else the username, else the Path."""
    return in_drawable_letters(person.display) or in_drawable_letters(person.username) or name(path)


@lru_cache(maxsize=256)
def in_drawable_letters(text: str) -> str:
    """The text without ornaments, or nothing if it would lose a letter or a digit."""
    # NFKC joins accents to their letters and turns decorative alphabets into plain ones.
    normal = unicodedata.normalize("NFKC", text[: 8 * MAX_LENGTH])
    kept = []
    for character in normal:
        category = unicodedata.category(character)[0]
        if character.isspace():
            kept.append(" ")
        elif category not in "CM" and can_draw(character):
            kept.append(character)
        elif category in "LN":
            return ""
    plain = " ".join("".join(kept).split())[:MAX_LENGTH].rstrip()
    return plain if plain == normal or any(map(str.isalnum, plain)) else ""
