"""`anachrony render`: the pictures of a recorded game."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.records import (
    Language,
    RecordFile,
    check_language,
    names_in,
    open_record,
    showing,
    verdict,
)
from bot.cli.terminal import USAGE_ERROR, fail, plain, writing_in
from render.catalogue import _, speaking


def render(
    path: RecordFile,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the pictures.")],
    at: Annotated[
        int | None,
        typer.Option(metavar="N", help="After this many of the record's moves. [default: all]"),
    ] = None,
    lang: Language = "en",
) -> None:
    """Draw every picture of a recorded position."""
    language = check_language(lang)
    record = open_record(path)
    last = len(record.moves)
    wanted = last if at is None else at
    if not 0 <= wanted <= last:
        fail(f"--at takes 0 to {last} for this record, not {wanted}.", USAGE_ERROR)

    # Imported here for a quick start.
    from render import pictures
    from render.words.modules import boards_in_play

    count = record.nearest(wanted)
    with speaking(language), showing(path, record, count):
        names = names_in(record)
        view = record.view_after(count)
        events = [event for event in record.latest_events(count) if event.visible_to(None)]
        drawn = [
            pictures.draw_overview(view, names, events),
            pictures.draw_table(view, names, events),
            pictures.draw_main_board(view, names, events),
            pictures.draw_timeline(view, names, events),
            pictures.draw_offer(view, names, events),
            *(pictures.draw_player(view, names, seat, events) for seat in range(len(names))),
            *(
                pictures.draw_module(key, view, names, events)
                for key in boards_in_play(record.setup)
            ),
            pictures.draw_scores(view, names),
        ]
    with writing_in(out):
        for picture in drawn:
            (out / picture.filename).write_bytes(picture.png)
    for picture in drawn:
        typer.echo(plain(str(out / picture.filename)))
    with speaking(language):
        typer.echo(verdict(record))
        if count != wanted:
            gap = _("It keeps no position after move {wanted}; this is the one after move {shown}.")
            typer.echo(gap.format(wanted=wanted, shown=count))
