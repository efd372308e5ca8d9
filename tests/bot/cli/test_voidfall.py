"""`anachrony voidfall battle`, as typed."""

import json

import pytest

from tests.bot.cli.test_cli import error_of, run

BATTLES = [
    {
        "name": "Sétimo",
        "invader": {"fleet": {"corvette": 3}, "colour": "red"},
        "defender": {"fleet": {"corvette": 1, "sentry": 1}, "tech": {"terraforming": "basic"}},
    },
    {"invader": {"fleet": {"carrier": 2}, "carrier_corvettes": 1}, "defender": {"starbases": 1}},
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_json_has_best_play_and_every_ending(tmp_path, encoding):
    (path := tmp_path / "b.json").write_text(json.dumps(BATTLES, ensure_ascii=False), encoding)
    result = run("voidfall", "battle", path, "--json")
    tie, carriers = {"winner": "tie", "left": {}}, {"winner": "invader", "left": {"carrier": 2}}
    assert json.loads(result.stdout) == [
        tie | {"endings": [{"winner": "invader", "left": {"corvette": 2}}, tie]},
        carriers | {"endings": [carriers, carriers | {"left": {"corvette": 1, "carrier": 1}}]},
    ]
    assert result.stderr.endswith(": colour, terraforming\n")


def test_without_json_it_prints_a_line_for_each(tmp_path):
    (path := tmp_path / "b.json").write_text(json.dumps(BATTLES))
    assert run("voidfall", "battle", path).stdout.splitlines() == [
        "1. 3 Corvettes against 1 Corvette, 1 Sentry: Both fleets are lost. No cube is left. "
        "Worse play could change the winner.",
        "2. 2 Carriers, 1 launched Corvette against 1 Starbase: The invader wins. "
        "Left: 2 Carriers.",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "cannot read"),
        ("", "it is empty"),
        ('[{"invader": {"tech": {"shields": "II"}}, "defender": {}}]', "from: basic, improved"),
        ("{}", "Expected `array`"),
        ('[{"invader": {}}]', "`defender`"),
        ('[{"invader": {"fleet": {"frigate": 1}}, "defender": {}}]', "Choose from: corvette"),
        ('[{"invader": {"fleet": {"corvette": -1}}, "defender": {}}]', "$[0].invader.fleet"),
        (
            '[{"invader": {"fleet": {"corvette": 15}}, "defender": {}}]',
            "battle 1: Invader: A player has only 14",
        ),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, text, cause):
    if text is not None:
        (tmp_path / "b.json").write_text(text)
    assert cause in error_of("voidfall", "battle", tmp_path / "b.json")
