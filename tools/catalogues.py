"""Writes render/locales/messages.pot from the source, and brings each .po beside it up to date.

Named languages, such as pt_BR, are the only ones updated.

Usage: python -m tools.catalogues [LANGUAGE ...] (see docs/languages.md)
"""

import ast
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog, pofile

ROOT = Path(__file__).resolve().parent.parent
LOCALES = ROOT / "render" / "locales"
TEMPLATE = LOCALES / "messages.pot"
# The game's own terms come first, since a translator settles those first.
SOURCES = ("render/words/names.py", "render/words", "render", "bot")
# How many of each function's first arguments are text.
KEYWORDS = {"_": 1, "N_": 1, "ngettext": 2, "Nn_": 2, "pgettext": 2}
COMMAND_NOTE = "Shown by Discord with a command. At most 100 characters."

# The calls that declare a slash command, or a part of one.
_DECLARATIONS = ("command", "command_group", "game_command", "move_command", "Argument")
_TAG = "# Translators:"
_HEADER = "# The messages of the Anachrony bot. See docs/languages.md."
# What Babel fills in with the time, or with an example.
_NOISE = re.compile(
    rb'^"(POT-Creation-Date|PO-Revision-Date|Generated-By): .*\n'
    rb'|^"[\w-]+: .*(EMAIL@ADDRESS|LL@li\.org).*\n',
    re.MULTILINE,
)


class Found(NamedTuple):
    line: int
    keyword: str
    context: str | None
    id: str | tuple[str, ...]
    notes: list[str]


def messages_in(source: str) -> list[Found]:
    """Babel's own extractor misses calls in f-strings, and gives a comment to one message only."""
    tree = ast.parse(source)
    notes, found = [*_notes(source, tree), *_command_notes(tree)], []
    for node in ast.walk(tree):
        if not (isinstance(node, ast.Call) and isinstance(node.func, ast.Name)):
            continue
        arguments = node.args[: KEYWORDS.get(node.func.id, 0)]
        if any(isinstance(argument, ast.JoinedStr) for argument in arguments):
            raise SyntaxError(f"line {node.lineno}: an f-string cannot be translated")
        texts = [str(each.value) for each in arguments if isinstance(each, ast.Constant)]
        if texts and all(texts) and len(texts) == len(arguments):
            context = texts.pop(0) if node.func.id == "pgettext" else None
            line = arguments[0].lineno
            about = [note for lines, note in notes if line in lines]
            text = tuple(texts) if texts[1:] else texts[0]
            found.append(Found(line, node.func.id, context, text, about))
    return sorted(found, key=lambda message: message.line)


def _notes(source: str, tree: ast.AST) -> Iterator[tuple[range, str]]:
    """A comment is for every message in the statement, function or table that follows it."""
    if _TAG not in source:
        return
    ends: dict[int, int] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt | ast.expr):
            ends[node.lineno] = max(ends.get(node.lineno, 0), node.end_lineno or 0)
        elif isinstance(node, ast.match_case):
            ends[node.pattern.lineno] = node.body[-1].end_lineno or 0
    words: list[str] = []
    for number, line in enumerate(map(str.strip, source.splitlines()), 1):
        if line.startswith(_TAG) or (words and line.startswith("#")):
            words += line.removeprefix(_TAG).removeprefix("#").split()
        elif words:
            yield range(number, ends.get(number, number) + 1), " ".join(words)
            words = []


def _command_notes(tree: ast.AST) -> Iterator[tuple[range, str]]:
    """The note for every message in the declaration of a slash command."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in _DECLARATIONS:
            yield range(node.lineno, (node.end_lineno or 0) + 1), COMMAND_NOTE


def _source_files() -> list[Path]:
    places = [ROOT / source for source in SOURCES]
    files = (
        file
        for place in places
        for file in (sorted(place.rglob("*.py")) if place.is_dir() else [place])
    )
    return list(dict.fromkeys(files))


def extract() -> Catalog:
    template = Catalog(project="anachrony-bot", version="1", header_comment=_HEADER, fuzzy=False)
    for file in _source_files():
        where = file.relative_to(ROOT).as_posix()
        source = file.read_text(encoding="utf-8")
        if "render.catalogue" not in source:
            continue
        for _line, _keyword, context, text, notes in messages_in(source):
            # gettext knows a message by its singular alone.
            if (known := template.get(text, context)) and known.id != text:
                raise ValueError(f"{where}: {text!r} clashes with {known.id!r}; give one a context")
            message = template.add(text, None, [(where, 0)], auto_comments=notes, context=context)
            # Babel takes "50% of" for a printf format.
            message.flags = {"python-brace-format"} if "{" in str(text) else set()
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def as_bytes(catalogue: Catalog) -> bytes:
    file = BytesIO()
    pofile.write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
    return _NOISE.sub(b"", file.getvalue())


def update(catalogue: Catalog, template: Catalog) -> None:
    """A reworded message keeps its old translation, marked as fuzzy."""
    catalogue.update(template, update_creation_date=False)
    for message in catalogue:
        if message.id and (source := template.get(message.id, message.context)):
            message.flags = source.flags | (message.flags & {"fuzzy"})
            message.auto_comments = source.auto_comments


def main() -> None:
    template = extract()
    LOCALES.mkdir(exist_ok=True)
    TEMPLATE.write_bytes(as_bytes(template))
    print(f"{TEMPLATE.name}: {len(template)} messages")
    for path in [LOCALES / f"{name}.po" for name in sys.argv[1:]] or sorted(LOCALES.glob("*.po")):
        if not path.exists():
            sys.exit(f"There is no {path.name}. docs/languages.md says how to begin one.")
        catalogue = read(path)
        update(catalogue, template)
        path.write_bytes(as_bytes(catalogue))
        left = sum(bool(m.id) and (m.fuzzy or not all(forms(m.string))) for m in catalogue)
        print(f"{path.name}: {left} to translate or review")


def forms(text: object) -> list[str]:
    """A message's id or translation, with or without a plural, as a list."""
    return [str(form or "") for form in (text if isinstance(text, tuple | list) else [text])]


if __name__ == "__main__":
    main()
