"""`anachrony review`: the costliest and best decisions of a finished game, and its luck."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from bot.cli.records import Language, RecordFile, check_language, names_in, open_record
from bot.cli.terminal import USAGE_ERROR, fail
from engine import Record
from engine.agents import review as analysis
from engine.agents.review import Moment, Review, Unreviewable, view_before
from render.catalogue import _, speaking


def review(
    path: RecordFile,
    seat: Annotated[
        int | None,
        typer.Option(metavar="N", help="Only this seat, counted from 0. [default: every player]"),
    ] = None,
    lang: Language = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Find each player's costliest and best decisions in a finished game."""
    language = check_language(lang)
    record = open_record(path)
    reviews = [analysis.review(record, each) for each in _seats(path, record, seat)]
    if as_json:
        typer.echo(msgspec.json.encode(_as_object(reviews)).decode())
        return
    with speaking(language):
        typer.echo("\n".join(_as_lines(record, reviews)))


def _seats(path: Path, record: Record, wanted: int | None) -> list[int]:
    """The seats to review. A record or a seat that can have no review ends the command."""
    try:
        seats = analysis.reviewable_seats(record)
    except Unreviewable as error:
        fail(f"{path}: {error}")
    if wanted is None:
        return seats
    if wanted not in seats:
        names = names_in(record)
        known = ", ".join(f"{seat} ({names[seat].display})" for seat in seats)
        fail(f"--seat does not take {wanted} for this record. Choose from: {known}.", USAGE_ERROR)
    return [wanted]


def _as_object(reviews: list[Review]) -> dict[str, Any]:
    game = reviews[0]
    return {
        "moments": [_moment(mistake) for each in reviews for mistake in each.mistakes],
        "best": [_best(each.best) for each in reviews if each.best],
        "luck": [{"seat": each.seat, "vp": each.luck} for each in reviews],
        "expected": game.expected,
        "turning_points": game.turning_points,
        "slips": game.slips,
        "ended_early": game.ended_early,
    }


def _moment(moment: Moment) -> dict[str, Any]:
    return msgspec.structs.asdict(moment) | {
        "played": moment.played[0],
        "better": moment.better[0],
        "played_line": moment.played,
        "better_line": moment.better,
    }


def _best(moment: Moment) -> dict[str, Any]:
    """The best decision, in which nothing was better and nothing lost."""
    renamed = {"better": "next_best", "better_line": "next_best_line", "loss": "gain"}
    return {renamed.get(field, field): value for field, value in _moment(moment).items()}


def _as_lines(record: Record, reviews: list[Review]) -> list[str]:
    # Imported here for a quick start.
    from render.words.review import summary as words
    from render.words.review.moments import moment_lines

    def section(title: str, lines: list[str]) -> list[str]:
        return ["", title, *(f"  {line}" for line in lines)]

    def told(title: str, moment: Moment, *, is_best: bool = False) -> list[str]:
        view = view_before(record, moment.move, moment.seat)
        title = title.format(player=players[moment.seat], era=moment.era, move=moment.move)
        return section(title, moment_lines(view, moment, players, is_best=is_best))

    players, game = [name.display for name in names_in(record)], reviews[0]
    lines = words.chart_lines(game, players)
    if swings := [words.turning_point_text(record, game, i, players) for i in game.turning_points]:
        lines += section(_("Turning points"), swings)
    for each in reviews:
        player = players[each.seat]
        for mistake in each.mistakes:
            lines += told(_("{player}: a mistake in Era {era}, at move {move}"), mistake)
        if not each.mistakes:
            lines += section(_("{player}: no clear mistake").format(player=player), [])
        if overall := words.decisive_era_lines(each) + words.lesser_mistakes_lines(each):
            lines += section(_("{player}: over the game").format(player=player), overall)
        if each.best:
            title = _("{player}: the best decision, in Era {era}, at move {move}")
            lines += told(title, each.best, is_best=True)
        lines += section(_("{player}: luck").format(player=player), words.luck_lines(each))
    return lines
