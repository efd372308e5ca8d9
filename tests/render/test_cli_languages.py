"""`--lang`, for `anachrony replay` and `anachrony render`."""

import pytest
from typer.testing import CliRunner

from bot.cli import app, records
from engine.model.luck import seed_hash
from tests.pseudo import installed, untranslated


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="module")
def record(tmp_path_factory):
    folder = tmp_path_factory.mktemp("records")
    run("simulate", "--players", 2, "--games", 1, "--seed", 1, "--out", folder)
    return folder / "game-1.json"


def test_the_story_the_scores_and_the_verdict_follow_the_language(record):
    players = [name.display for name in records.names_in(records.open_record(record))]
    with installed() as tag:
        printed = run("replay", record, "--lang", tag).stdout
    assert len(printed) > 1000
    assert untranslated(printed, [*players, seed_hash(1)]) == []
    assert "Geprüft: Alle " in run("replay", record, "--lang", "de").stdout


def test_the_pictures_follow_the_language(record, tmp_path):
    with installed() as tag:
        for language in ("en", tag):
            run("render", record, "--at", 0, "--out", tmp_path / language, "--lang", language)
    assert len({path.read_bytes() for path in tmp_path.glob("*/scores.png")}) == 2


def test_a_tag_is_forgiven_its_case_and_an_unknown_one_gets_the_list(record, monkeypatch):
    monkeypatch.setattr(records, "LANGUAGES", ("en", "de", "pt-BR"))
    assert {records.check_language(tag) for tag in ("pt-BR", "pt_br", "PT-br")} == {"pt-BR"}
    refused = run("replay", record, "--lang", "fr")
    assert refused.exit_code == 2
    assert "Choose from: en, de, pt-BR." in refused.stderr
