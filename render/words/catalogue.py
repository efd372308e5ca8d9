"""The message catalogue. Every text that a player sees passes through it, as a whole sentence."""

from gettext import NullTranslations

LANGUAGES = ("en",)

_translations = NullTranslations()


def _(message: str) -> str:
    return _translations.gettext(message)


def ngettext(singular: str, plural: str, count: int, **values: object) -> str:
    """The form for `count`, with `{n}` and the other placeholders filled in."""
    return _translations.ngettext(singular, plural, count).format(n=count, **values)


def N_(message: str) -> str:
    """Marks a message in a table, to be translated where it is used."""
    return message


def Nn_(singular: str, plural: str) -> tuple[str, str]:
    """The same for a message with a plural."""
    return singular, plural
