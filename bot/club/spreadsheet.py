"""A league's results as CSV, with a row for each seat of each game."""

import csv
import io
import re
from collections.abc import Iterator

from bot.club.standings import points_at, standings
from bot.store.club.leagues import Fixture, League

COLUMNS = (
    *("round", "table", "game", "state", "seat", "player", "username", "path"),
    *("place", "score", "points", "league_place", "league_points", "dropped_out"),
)
# What a spreadsheet would take for a formula, a number, a truth value or a date.
_NOT_READ_AS_TEXT = re.compile(
    r"[\W\d_]|(true|false|wahr|falsch|verdadeiro|falso)\s*$|r\$"
    r"|(jan|fe[bv]|m[aä]r|mrz|a[pb]r|ma[iy]|ju[nl]|aug|ago|se[pt]|o[cku]t|nov|de[cz])\D*\d",
    re.IGNORECASE,
)
# Where lists are separated by semicolons, a cell would begin there, in spite of the quotes.
_HIDDEN_FORMULA = re.compile(r"""(?<=;)(?=[\s"]*[-+=@])""")


def as_text(name: str) -> str:
    """The name, with an apostrophe wherever a spreadsheet would make something else of it."""
    name = _HIDDEN_FORMULA.sub("'", " ".join(name.split()))
    return f"'{name}" if _NOT_READ_AS_TEXT.match(name) else name


def results_csv(league: League) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows([COLUMNS, *_rows(league)])
    # Excel takes a file without this mark for the system's own encoding.
    return file.getvalue().encode("utf-8-sig", "replace")


def _rows(league: League) -> Iterator[list[object]]:
    overall = {line.entrant.id: line for line in standings(league)}
    for fixture in league.fixtures:
        points = points_at(fixture)
        for seat, (entrant, path) in enumerate(fixture.seats):
            line = overall[entrant]
            result: list[int | None] = [None, None, None]
            if fixture.outcomes:
                result = [fixture.outcomes[seat].place, fixture.outcomes[seat].score, points[seat]]
            where = [
                fixture.round,
                fixture.number,
                fixture.game_id or None,
                _state(fixture),
                seat + 1,
            ]
            who = [as_text(line.entrant.name), as_text(line.entrant.username), path]
            yield [*where, *who, *result, line.place, line.points, int(line.entrant.dropped_out)]


def _state(fixture: Fixture) -> str:
    if not fixture.is_over:
        return "playing"
    if not fixture.outcomes:
        return "not_counted"
    return "conceded" if fixture.outcomes[0].score is None else "finished"
