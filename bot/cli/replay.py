"""`anachrony replay`: the story of a recorded game."""

from pathlib import Path

import typer

from bot.cli.records import (
    Language,
    RecordFile,
    check_language,
    fairness,
    names_in,
    open_record,
    showing,
    verdict,
)
from bot.cli.terminal import print_table
from engine import Record
from render.catalogue import _, speaking


def replay(path: RecordFile, lang: Language = "en") -> None:
    """Play a record again, check it, and print its story and scores."""
    with speaking(check_language(lang)):
        record = open_record(path)
        _print_game(path, record)
        typer.echo("\n".join(("", verdict(record), *fairness(record))))


def _print_game(path: Path, record: Record) -> None:
    # Imported here for a quick start.
    from render.words.boards.scores import category_name
    from render.words.names import SCORE_CATEGORIES
    from render.words.story import Setting, tell

    players = [name.display for name in names_in(record)]
    turns = list(record.turns())
    with showing(path, record, len(record.moves)):
        view = record.view_after(len(record.moves))
        scores = view.scores()
        setting = Setting.of(view.position, [event for _count, events in turns for event in events])
    story: list[str] = []
    for count, events in turns:
        with showing(path, record, count):
            story += tell(events, players, setting)

    typer.echo("\n".join(story) + "\n")
    rows = [
        [category_name(record.setup, category), *(getattr(score, category) for score in scores)]
        for category in SCORE_CATEGORIES
    ]
    print_table(
        [_("Final scores") if view.over else _("If it ended now"), *players],
        [*rows, [_("Total"), *(score.total for score in scores)]],
    )
