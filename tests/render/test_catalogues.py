"""The catalogues are complete and sound, and the checks would tell if they were not."""

from functools import cache
from io import BytesIO

import pytest
from babel.messages import Catalog, pofile

from render import catalogue
from render.pictures.kit.fonts import can_draw
from tools.catalogue_checks import faults
from tools.catalogues import (
    COMMAND_NOTE,
    LOCALES,
    TEMPLATE,
    as_bytes,
    extract,
    messages_in,
    read,
    update,
)

FILES = sorted(LOCALES.glob("*.po"))
HEADER = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(%s);\n"
"""

template = cache(extract)


def parsed(entries, plural="n != 1"):
    return pofile.read_po(BytesIO((HEADER % plural + "\n" + entries).encode()))


def english(*ids, notes=()):
    made = Catalog()
    for message in ids:
        made.add(message, auto_comments=notes)
    return made


@pytest.mark.skipif(not FILES, reason="the template matters once there is a translation")
def test_the_template_is_up_to_date():
    is_current = TEMPLATE.read_bytes().replace(b"\r\n", b"\n") == as_bytes(template())
    assert is_current, "run `make messages`"


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem.replace("_", "-"))
def test_a_translation_is_complete_and_sound(path):
    if found := faults(read(path), template()):
        pytest.fail("\n".join([f"{path.name}: {len(found)} faults", *found]), pytrace=False)


def test_the_english_keeps_its_own_limits():
    same = Catalog("en")
    for message in template():
        if message.id:
            same.add(message.id, message.id, context=message.context)
    assert faults(same, template()) == []


def test_command_descriptions_carry_their_limit():
    assert COMMAND_NOTE in template()["The score if the game ended now"].auto_comments


@pytest.mark.parametrize(
    ("source", "translation", "fault"),
    [
        ("Era {era}", "Ära {era}", None),
        ("{a} of {b}", "{b}: {a}", None),
        ("Era {era}", "", "missing"),
        ("Era {era}", "Ära", "placeholders"),
        ("Era {era}", "Ära {ära}", "placeholders"),
        ("Era {era}", "Ära {era} {}", "placeholders"),
        ("Era {era}", "Ära {era", "placeholders"),
        ("Use /board", "Nutze /brett", "commands"),
        ("Use `/game new`", "Nutze `/game neu`", "commands"),
        ("Active/all", "aktiv/alle", None),
        ("**Era**", "**Ära*", "markdown"),
        ("-# Era", "Ära", "markdown"),
        ("2[water]", "2[wasser]", "icons"),
        ("<Free:> it", "Frei: es", "keyword marks"),
        ("Era", "Ära ", "spaces"),
        ("Era", r"Ä\nra", "line breaks"),
        ("2 T/U/G", "2 T/U/O", "T/U/G should be T/U/G"),
    ],
)
def test_a_faulty_message_is_named(source, translation, fault):
    found = faults(parsed(f'msgid "{source}"\nmsgstr "{translation}"'), english(source))
    assert len(found) == bool(fault)
    assert all(line.startswith(fault) and source in line for line in found)


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ("", ["missing: 'Era'"]),
        ('#, fuzzy\nmsgid "Era"\nmsgstr "Ära"', ["fuzzy: 'Era'"]),
        ('msgid "Age"\nmsgstr "Ära"', ["obsolete: 'Age'", "missing: 'Era'"]),
        ('msgid "Era"\nmsgstr "Ära"\n\n#~ msgid "Age"\n#~ msgstr "Ära"', ["obsolete: 'Age'"]),
        ('msgctxt "x"\nmsgid "Era"\nmsgstr "Ära"', ["obsolete: 'Era' (x)", "missing: 'Era'"]),
    ],
)
def test_a_catalogue_that_is_out_of_step_fails(entries, expected):
    assert faults(parsed(entries), english("Era")) == expected


@pytest.mark.parametrize(
    ("rule", "plural", "one", "many", "fault"),
    [
        ("n != 1", "{n} Labs", "{n} Labor", "{n} Labore", None),
        ("n != 1", "{n} Labs", "ein Labor", "{n} Labore", None),
        # In Portuguese, 0 takes the first form too.
        ("n > 1", "{n} Labs", "um Laboratório", "{n} Laboratórios", "form 0: placeholders"),
        ("n != 1", "{n} Labs", "{n} Labor", "Labore", "form 1: placeholders"),
        ("n != 1", "{n} Labs", "{n} Labor", "", "needs 2 plural forms"),
        ("n != 1", "{n} Labz", "{n} Labor", "{n} Labore", "stale plural"),
    ],
)
def test_plural_forms_are_checked(rule, plural, one, many, fault):
    entry = f'msgid "{{n}} Lab"\nmsgid_plural "{plural}"\nmsgstr[0] "{one}"\nmsgstr[1] "{many}"'
    found = faults(parsed(entry, rule), english(("{n} Lab", "{n} Labs")))
    assert [line.startswith(fault) for line in found] == [True] * bool(fault)


def test_a_singular_may_do_without_its_number_where_the_english_does():
    entry = (
        'msgid "every day"\nmsgid_plural "every {n} days"\n'
        'msgstr[0] "todo dia"\nmsgstr[1] "a cada {n} dias"'
    )
    assert faults(parsed(entry, "n > 1"), english(("every day", "every {n} days"))) == []


@pytest.mark.parametrize("length", [100, 101])
def test_a_command_description_may_have_100_characters(length):
    long = parsed(f'msgid "Show"\nmsgstr "{"ä" * length}"')
    assert len(faults(long, english("Show", notes=[COMMAND_NOTE]))) == (length > 100)


def test_a_comment_goes_to_all_the_messages_under_it():
    source = """
# Translators: A deed,
# in lower case.
def deed(n):
    # Translators: Cards.
    drawn = ngettext("draws {n}", "draws {n} in all", n)
    return f"{_('passes')}" + _(TABLE["key"])
pgettext("short", "Score")
"""
    assert [found[2:] for found in messages_in(source)] == [
        (None, ("draws {n}", "draws {n} in all"), ["A deed, in lower case.", "Cards."]),
        (None, "passes", ["A deed, in lower case."]),
        ("short", "Score", []),
    ]
    with pytest.raises(SyntaxError):
        messages_in('_(f"Era {era}")')


def test_an_update_keeps_translations_and_flags_reworded_ones():
    old = parsed(
        'msgid "Era"\nmsgstr "Ära"\n\nmsgid "The game is over"\nmsgstr "Aus"\n\n'
        'msgid "Xyz"\nmsgstr "Weg"'
    )
    new = english("Era", "The game is over.", "Warp")
    update(old, new)
    written = as_bytes(old)
    assert b"Date" not in written
    saved = pofile.read_po(BytesIO(written))
    assert faults(saved, new) == ["fuzzy: 'The game is over.'", "missing: 'Warp'"]


def test_a_file_is_all_that_a_language_needs(tmp_path, monkeypatch):
    entries = (
        'msgid "Era"\nmsgstr "Época"\n\nmsgctxt "short"\nmsgid "Era"\nmsgstr "Ép."\n\n'
        '#, fuzzy\nmsgid "Warp"\nmsgstr "Wrong"\n\n'
        'msgid "{n} Lab"\nmsgid_plural "{n} Labs"\nmsgstr[0] "{n} um"\nmsgstr[1] "{n} mais"'
    )
    (tmp_path / "pt_PT.po").write_bytes(as_bytes(parsed(entries, "n > 1")))
    monkeypatch.setattr(catalogue, "LOCALES", tmp_path)
    monkeypatch.setattr(catalogue, "LANGUAGES", ("en", "pt-PT"))
    monkeypatch.setattr(catalogue, "translations", catalogue.translations.__wrapped__)
    with catalogue.speaking("pt-PT"):
        assert (catalogue._("Era"), catalogue.pgettext("short", "Era")) == ("Época", "Ép.")
        assert catalogue._("Warp") == "Warp"
        assert [catalogue.ngettext("{n} Lab", "{n} Labs", n) for n in (0, 2)] == ["0 um", "2 mais"]


def test_the_font_has_the_letters_of_german_and_portuguese():
    letters = "äöüßáàâãçéêíóôõúºª„“”‚‘’«»‹›–—…\N{NO-BREAK SPACE}"  # noqa: RUF001
    assert [letter for letter in letters + letters.upper() if not can_draw(letter)] == []
