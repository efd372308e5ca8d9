"""What can be wrong with a translation, short of its meaning."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from gettext import c2py

from babel.messages import Catalog, Message

from tools.catalogues import forms

_FIELD = re.compile(r"\{[^{}]*\}")
_LIMIT = re.compile(r"At most (\d+) characters")


def _placeholders(text: str) -> list[str]:
    if re.search("[{}]", _FIELD.sub("", text)):
        return ["an unpaired brace"]
    return sorted(set(_FIELD.findall(text)))


def _all(pattern: str) -> Callable[[str], list[str]]:
    return lambda text: sorted(re.findall(pattern, text))


def _commands(text: str) -> list[str]:
    """Code is typed as it stands, subcommands and options too."""
    return sorted(re.findall(r"`/[^`]*`|(?<![\w/\]})*])/[a-z]+", text))


# What a translation must have just as the English has it.
_KEPT: dict[str, Callable[[str], list[str]]] = {
    "commands": _commands,
    "markdown": _all(r"(?m)\*+|__|~~|\|\||`|^(?:-#|#+|-|>) |\]\("),
    "icons": _all(r"\[[a-z_/{}]+\](?!\()"),
    "keyword marks": _all(r"[<>]"),
    "line breaks": _all(r"\n"),
    "spaces at the ends": _all(r"\A +| +\Z"),
}


def faults(catalogue: Catalog, template: Catalog) -> list[str]:
    """A line for each, which names the message."""
    found = []
    if catalogue.charset.lower() != "utf-8":
        found.append("the header's charset must be UTF-8")
    gone = [m for m in catalogue if m.id and template.get(m.id, m.context) is None]
    found += [f"obsolete: {_title(m)}" for m in (*gone, *catalogue.obsolete.values())]
    for source in template:
        if source.id:
            message = catalogue.get(source.id, source.context)
            found += [f"{why}: {_title(source)}" for why in _faults_of(message, source, catalogue)]
    return found


def _title(message: Message) -> str:
    return repr(forms(message.id)[0]) + (f" ({message.context})" if message.context else "")


def _faults_of(message: Message | None, source: Message, catalogue: Catalog) -> Iterator[str]:
    if message is None or not any(forms(message.string)):
        yield "missing"
    elif forms(message.id) != forms(source.id):
        yield "stale plural"
    elif message.fuzzy:
        yield "fuzzy"
    elif not source.pluralizable:
        yield from _mismatches(forms(message.string)[0], forms(source.id)[0], source, catalogue)
    elif len(texts := forms(message.string)) != catalogue.num_plurals or not all(texts):
        yield f"needs {catalogue.num_plurals} plural forms"
    else:
        form_for = c2py(catalogue.plural_expr)
        counts = Counter(map(form_for, range(200)))
        singular, plural = forms(source.id)
        for index, text in enumerate(texts):
            # A form that only 1 takes may spell its number out.
            just_one = index == form_for(1) and counts[index] == 1
            ways = [plural, singular, plural.replace("{n}", "1")] if just_one else [plural]
            # So may one that 0 shares, where the English does.
            if index == form_for(1) and counts[index] == 2:
                ways.append(singular)
            tried = [list(_mismatches(text, english, source, catalogue)) for english in ways]
            yield from (f"form {index}: {why}" for why in min(tried, key=len))


def _mismatches(text: str, english: str, source: Message, catalogue: Catalog) -> Iterator[str]:
    for what, parts in {"placeholders": _placeholders, **_KEPT}.items():
        if parts(text) != parts(english):
            yield f"{what} {parts(text)} should be {parts(english)}"
    # The text boards look for these letters, to spell them out.
    if "T/U/G" in english and re.search(r"\b\w/\w/\w\b", text) and _tug(catalogue) not in text:
        yield f"T/U/G should be {_tug(catalogue)}, as on the icons"
    limits = [int(limit) for limit in _LIMIT.findall(" ".join(source.auto_comments))]
    if limits and len(text) > min(limits):
        yield f"{len(text)} characters, over the limit of {min(limits)}"
    if (source.context or "").startswith("letter for") and len(text) != 1:
        yield "should be one letter"


def _tug(catalogue: Catalog) -> str:
    def letter(resource: str) -> str:
        message = catalogue.get(resource[0], f"letter for {resource}")
        return (message and forms(message.string)[0]) or resource[0]

    return "/".join(map(letter, ("Titanium", "Uranium", "Gold")))
