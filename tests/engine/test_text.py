"""Text that looks nothing like prose is still read in the encoding that it was saved in."""

import pytest

from engine import Participant, Recorder, Setup, read_record, write_record
from engine.text import text_of

UTF_FORMS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]


@pytest.mark.parametrize("name", ["João", "🎲" * 40, "宠兼鬱ｱｲｳｴ" * 20, "★彡☆꧁༺½²༻꧂" * 20])
def test_a_record_keeps_its_names_in_every_utf_form(name):
    players = (Participant(name), Participant("coding: cp1252"))
    text = write_record(Recorder(Setup(players=2), 1).record(players)).decode()
    for encoding in UTF_FORMS:
        assert read_record(text.encode(encoding)).players == players, encoding


def test_a_code_page_is_used_only_if_it_is_named_and_no_utf_form_fits():
    assert text_of("João".encode(), "cp1252") == "João"
    assert text_of("“João”".encode("cp1252"), "cp1252", "latin_1") == "“João”"
    with pytest.raises(UnicodeDecodeError, match="position 2"):
        text_of("João".encode("cp1252"))
