"""The names of the languages that a table or a person can choose."""

from babel import Locale, UnknownLocaleError


def own_name(language: str) -> str:
    """A language's name as its speakers write it, such as "Deutsch" for "de"."""
    try:
        name = Locale.parse(language, sep="-").display_name or language
    except (UnknownLocaleError, ValueError):
        return language
    return name[:1].upper() + name[1:]
