"""The message catalogues. Every text that a player sees passes through here, as a whole sentence.

A language is a gettext file in `render/locales`. It is read as it is, with no compiling step.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

LOCALES = Path(__file__).parent / "locales"
ENGLISH = "en"
# Tags as Discord writes them, such as pt-BR for pt_BR.po.
LANGUAGES = (ENGLISH, *sorted(path.stem.replace("_", "-") for path in LOCALES.glob("*.po")))

# Tasks, and threads started with `asyncio.to_thread`, inherit it.
_language = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Sets the language of all texts for the length of a `with` block.

    A language whose file has since been removed is spoken as English.
    """
    token = _language.set(language if language in LANGUAGES else ENGLISH)
    try:
        yield
    finally:
        _language.reset(token)


def language() -> str:
    """The tag of the language that is being spoken."""
    return _language.get()


def nearest_language(locale: str) -> str | None:
    """The language that serves a tag such as `de-AT` or `pt_br`, if we have one."""
    wanted = locale.replace("_", "-").lower()
    for tag in LANGUAGES:
        if tag.lower() == wanted:
            return tag
    for tag in LANGUAGES:
        if tag.partition("-")[0] == wanted.partition("-")[0]:
            return tag
    return None


@cache
def translations(language: str) -> NullTranslations:
    """A language's catalogue, read from its file on first use."""
    if language == ENGLISH:
        return NullTranslations()
    # Imported late, so that English never pays for it.
    from babel.messages import mofile, pofile

    compiled = BytesIO()
    with (LOCALES / f"{language.replace('-', '_')}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)


def _(message: str) -> str:
    """The message in the language that is being spoken."""
    # gettext keeps a catalogue's header under the empty message.
    if not message:
        return ""
    return translations(_language.get()).gettext(message)


def pgettext(context: str, message: str) -> str:
    """Like `_`, for English that has another sense elsewhere, or that a tight place shortens."""
    return translations(_language.get()).pgettext(context, message)


def ngettext(singular: str, plural: str, count: int, **values: object) -> str:
    """The form for `count`, with `{n}` and the other placeholders filled in."""
    return translations(_language.get()).ngettext(singular, plural, count).format(n=count, **values)


def N_(message: str) -> str:
    """Marks a message in a table, to be translated where it is used."""
    return message


def Nn_(singular: str, plural: str) -> tuple[str, str]:
    """Like `N_`, for a message with a plural."""
    return singular, plural
