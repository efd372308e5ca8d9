import os
from itertools import product
from pathlib import Path

import pytest

from bot.host.env_file import lines_of
from bot.host.settings import MAX_BYTES, BadSettings, load_settings, wants_discord

CLEAN = "DISCORD_TOKEN=abc.def\nANACHRONY_DB=Spiele/Zoë.sqlite3\n"
ENCODINGS = ("utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


@pytest.fixture(autouse=True)
def no_database_set(away_from_the_hosts_files, monkeypatch):
    monkeypatch.delenv("ANACHRONY_DB")


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN[22:].encode() + CLEAN[:22].encode("utf-16-le"),
        CLEAN.lower().replace("spiele/z", "Spiele/Z").encode(),
        CLEAN.replace("\n", "  # mine\n").encode(),
        CLEAN.replace("=", "=\u00a0\u2018").replace("\n", "\u2019 # mine\n").encode(),
        CLEAN.replace("DISCORD_TOKEN=abc.def", '"DISCORD_TOKEN=abc.def" ').encode(),
        CLEAN.replace("DISCORD_TOKEN=abc.def", '$env:DISCORD_TOKEN = "abc.def"').encode(),
        CLEAN.replace("abc.def", "bot  abc.def\u200b").encode(),
        (CLEAN + "DISCORD_TOKEN=\n").encode(),
        CLEAN.replace("=", " = ").replace("\n", "  \n").encode(),
        CLEAN.replace("DISCORD", "# mine\nOTHER=1\nexport DISCORD").encode(),
        CLEAN.replace("abc.def", '"Bot abc.def"').encode(),
        CLEAN.replace("abc.def", "\u201cabc.def\u201d").encode(),
    ],
)
def test_env_reads_the_same_however_it_was_saved(saved):
    Path(".env").write_bytes(saved)
    settings = load_settings()
    assert (settings.token, settings.database) == ("abc.def", Path("Spiele/Zoë.sqlite3"))
    assert "abc.def" not in repr(settings)
    assert settings.warnings == []
    assert wants_discord()


@pytest.mark.parametrize("opening", ["", "# ════════ ★ ════════\n", "# coding: cp1252\n"])
@pytest.mark.parametrize("name", ["João", "Müller", "É", "Łukasz", "宠兼", "🎲🎲", "꧁༺x༻꧂"])
def test_a_name_in_a_path_survives_every_encoding_that_has_its_letters(opening, name):
    # Both an odd and an even length, since an even number of bytes can pass for UTF-16.
    for encoding, end in product(ENCODINGS, ("", "\n", "\r\n\x1a")):
        text = f"{opening}ANACHRONY_DB={name}{end}"
        if text.encode(encoding, "ignore").decode(encoding) == text:
            (line,) = lines_of(text.encode(encoding))
            assert line.value == name, encoding


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_powershell_may_append_more_than_the_file_held(encoding, end):
    token = "MTIzNDU2Nzg5.GaBcDe." + "xY_z" * 10
    appended = f"DISCORD_TOKEN={token}\r\n".encode("utf-16-le")
    lines = lines_of(f"ANACHRONY_DB=João{end}".encode(encoding) + appended)
    assert [line.value for line in lines] == ["João", token]


@pytest.mark.parametrize(("text", "values"), [("", []), ("#", []), ("é", [""]), ("a=b", ["b"])])
def test_a_very_short_file_is_read(text, values):
    for encoding in ENCODINGS:
        assert [line.value for line in lines_of(text.encode(encoding))] == values, encoding


def test_the_example_file_means_no_token_and_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.host.settings.user_data_path", lambda name, **_: tmp_path / name)
    Path(".env").write_bytes((Path(__file__).parents[3] / ".env.example").read_bytes())
    assert load_settings().database == tmp_path / "anachrony" / "anachrony.sqlite3"
    assert not wants_discord()


def test_the_environment_overrides_the_file(monkeypatch):
    Path(".env").write_text(CLEAN)
    monkeypatch.setenv("ANACHRONY_DB", "~/games.sqlite3")
    assert load_settings().database == Path.home() / "games.sqlite3"
    assert load_settings().warnings == [
        ".env, line 2 is ignored, because the environment sets ANACHRONY_DB too."
    ]


def test_a_file_that_notepad_named_is_read_unless_there_is_a_proper_one():
    Path(".env.txt").write_text("DISCORD_TOKEN=notepad")
    assert load_settings().token == "notepad"
    Path(".env").write_text("DISCORD_TOKEN=proper")
    settings = load_settings()
    assert settings.token == "proper"
    assert settings.warnings == [".env.txt is ignored, because there is a .env."]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r'"C:\new\table\bot.db"', r"C:\new\table\bot.db"),
        ("'Bob's #1 games.db' # mine", "Bob's #1 games.db"),
        ("games#1.db", "games#1.db"),
        ("${SHELF}/games.db", "top/games.db"),
        ("~nobody-here/games.db", "~nobody-here/games.db"),
    ],
)
def test_a_path_is_taken_as_written(written, meant, monkeypatch):
    monkeypatch.setenv("SHELF", "top")
    Path(".env").write_text(f"ANACHRONY_DB={written}")
    assert load_settings().database == Path(meant)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("ANACHRONY_BD=s3cret", "ANACHRONY_BD is not a setting, and is ignored. Did you mean"),
        ("ANACRONY_DB=s3cret", "Did you mean ANACHRONY_DB?"),
        ("ANACHRONY_COMPONENT=s3cret", "Did you mean ANACHRONY_COMPONENTS?"),
        ("ANACHRONY_WHATEVER=s3cret", "The settings are DISCORD_TOKEN, ANACHRONY_DB"),
        ("DISCORD_TOKN=s3cret", "Did you mean DISCORD_TOKEN?"),
        ("Discord Token: s3cret", "Did you mean DISCORD_TOKEN?"),
        ("BOT_TOKEN=s3cret", "Did you mean DISCORD_TOKEN?"),
        ("DISCORD_TOKEN s3cret=", "its name is not a setting"),
        ("DISCORD_TOKEN s3cret", "NAME=value"),
        ("s3cret.on.its-own", "NAME=value"),
        ("ANACHRONY_DB=s3cret", "sets ANACHRONY_DB again"),
    ],
)
def test_a_doubtful_line_is_pointed_out_without_its_value(line, advice):
    Path(".env").write_text(f"ANACHRONY_DB=games.db\nGITHUB_TOKEN=theirs\n{line}\n")
    (warning,) = load_settings().warnings
    assert warning.startswith(".env, line 3")
    assert advice in warning
    assert "s3cret" not in warning.lower()


def test_the_environment_is_cleaned_and_checked_too(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", '"Bot abc.def"\r')
    monkeypatch.setenv("ANACHRONY_DATABASE", "s3cret")
    settings = load_settings()
    assert settings.token == "abc.def"
    (warning,) = settings.warnings
    assert warning.startswith("The environment: ANACHRONY_DATABASE is not a setting")
    assert "s3cret" not in warning


@pytest.mark.parametrize("saved", [b"DISCORD_TOKEN=\x81\x8d", CLEAN.encode("utf-16") + b"A=b\r\n"])
def test_a_file_that_is_not_text_is_refused(saved):
    Path(".env").write_bytes(saved)
    with pytest.raises(BadSettings, match="Save it as UTF-8"):
        load_settings()
    assert wants_discord()


def test_a_path_that_the_locale_cannot_spell_is_refused(monkeypatch):
    Path(".env").write_bytes(CLEAN.encode())
    with monkeypatch.context() as locale, pytest.raises(BadSettings, match="locale"):
        locale.setattr("os.fsencode", lambda path: path.encode("ascii"))
        load_settings()


def test_a_file_past_the_limit_is_refused_unread():
    Path(".env").write_text(CLEAN.ljust(MAX_BYTES - 1), encoding="utf-8", newline="")
    assert load_settings().token == "abc.def"
    for size in (MAX_BYTES + 1, 2**31):
        os.truncate(".env", size)
        with pytest.raises(BadSettings, match=r"^\.env is too large\. The limit is 256 kB\.$"):
            load_settings()


@pytest.mark.parametrize("opening", ["", "A", "export", "A=", "A=b", 'A="b"', "#"])
@pytest.mark.parametrize("run", [" ", "\t", "\r", '" ', "${"])
def test_a_very_long_line_costs_the_others_nothing(opening, run):
    Path(".env").write_bytes(f"{opening}{run * 100_000}x\n{CLEAN}".encode())
    settings = load_settings()
    assert settings.token == "abc.def"
    assert sum(map(len, settings.warnings)) < 200


def test_any_number_of_doubtful_lines_gets_a_screenful_of_warnings():
    others = "".join(f"OTHER_{number}=1\n" for number in range(5000))
    Path(".env").write_bytes((others + "?\n" * 1000 + CLEAN).encode())
    settings = load_settings()
    assert settings.token == "abc.def"
    assert settings.warnings[20:] == ["Further warnings about the settings: 980."]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("DISCORD_TOKEN=" + "x" * 5000, "line 1: DISCORD_TOKEN has more than 4096 characters"),
        ("ANACHRONY_DB=" + "x" * 300, "ANACHRONY_DB is too long for a path"),
        ("ANACHRONY_COMPONENTS=" + "$SHELF" * 500, "ANACHRONY_COMPONENTS is too long for a path"),
    ],
    ids=["token", "name", "expanded"],
)
def test_a_value_that_is_too_long_is_refused(line, reason, monkeypatch):
    monkeypatch.setenv("SHELF", "a/long/way/down/")
    Path(".env").write_text(line)
    with pytest.raises(BadSettings, match=reason):
        load_settings()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="the system has no named pipes")
def test_a_pipe_is_pointed_out_and_never_opened_and_a_folder_is_passed_over():
    os.mkfifo(".env")
    Path(".env.txt").mkdir()
    (warning,) = load_settings().warnings
    assert warning.startswith(".env is ignored, because it is a pipe or a device")
