from pathlib import Path

import pytest

from bot.settings import load_settings, wants_discord

CLEAN = "DISCORD_TOKEN=abc.def\nANACHRONY_DB=Spiele/Zoë.sqlite3\n"


@pytest.fixture(autouse=True)
def no_database_set(away_from_the_hosts_files, monkeypatch):
    monkeypatch.delenv("ANACHRONY_DB")


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("cp1252"),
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
    assert wants_discord()


def test_the_example_file_means_no_token_and_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.settings.user_data_path", lambda name, **_: tmp_path / name)
    Path(".env").write_bytes((Path(__file__).parents[2] / ".env.example").read_bytes())
    assert load_settings().database == tmp_path / "anachrony" / "anachrony.sqlite3"
    assert not wants_discord()


def test_the_environment_overrides_the_file(monkeypatch):
    Path(".env").write_text(CLEAN)
    monkeypatch.setenv("ANACHRONY_DB", "~/games.sqlite3")
    assert load_settings().database == Path.home() / "games.sqlite3"
