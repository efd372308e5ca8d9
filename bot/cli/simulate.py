"""`anachrony simulate`: games between computer players."""

import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Annotated

import msgspec
import typer
from msgspec.structs import replace

from bot.cli.components import hosts_components
from bot.cli.intervals import mean_text, share_text
from bot.cli.line_up import agent_names, line_up, modules_in_brief, solo_choices
from bot.cli.matches import Match, Played, Result, Stuck, play_all
from bot.cli.terminal import USAGE_ERROR, fail, note, print_table, writing_in
from engine.sections import components_for

MAX_SEED = 2**128 - 1
# A run that is over sooner than this shows no progress bar.
SECONDS_BEFORE_PROGRESS = 1.0
# The end of its --help.
EPILOG = "\n\n".join(solo_choices())


def simulate(
    players: Annotated[
        int | None,
        typer.Option(metavar="N", help="2 to 4. [default: 4, or 2 with a solo opponent]"),
    ] = None,
    games: Annotated[int, typer.Option(metavar="K", help="How many games.")] = 10,
    seed: Annotated[
        int, typer.Option(metavar="S", help="The first game's seed; the others count on.")
    ] = 1,
    side: Annotated[str, typer.Option(metavar="a|b", help="The Player boards' side.")] = "a",
    modules: Annotated[
        str,
        typer.Option(
            metavar="A,B", help=f"Any of {', '.join(modules_in_brief())}.", show_default=False
        ),
    ] = "",
    agents: Annotated[
        str, typer.Option(metavar="A,B", help=f"Any of {', '.join(agent_names())}; seats rotate.")
    ] = "random",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")
    ] = None,
) -> None:
    """Play games between computer players."""
    if games < 1:
        fail(f"--games takes 1 or more, not {games}.", USAGE_ERROR)
    if abs(seed) > MAX_SEED:
        fail("--seed takes a number of at most 128 bits.", USAGE_ERROR)
    setup, choosers = line_up(players, side, modules, agents)
    setup = replace(setup, components=components_for(hosts_components(), setup.modules))
    match = Match(setup, choosers, seed, recorded=out is not None)

    results: list[Result] = []
    decisions, seconds = 0, 0.0
    try:
        for played in _with_progress(play_all(match, games), games):
            results.append(played.result)
            decisions += played.decisions
            seconds += played.cpu_seconds
            if out and played.record:
                with writing_in(out):
                    (out / f"game-{played.result.seed}.json").write_bytes(played.record)
    except Stuck as error:
        fail(f"{error}. This is a fault in the program: please report it with the command.")

    if as_json:
        report = {
            "games": games,
            "decisions": decisions,
            "cpu_seconds": round(seconds, 6),
            "results": results,
        }
        typer.echo(msgspec.json.encode(report).decode())
    else:
        _print_standings(results)
        typer.echo(
            "\nIn brackets: 95% confidence intervals.\n"
            f"Games: {games}. Mean length: {fmean(result.eras for result in results):.1f} Eras. "
            f"Decisions: {decisions:,} in {seconds:.1f} s of CPU."
        )


def _with_progress(games: Iterator[Played], total: int) -> Iterator[Played]:
    """Passes the games on, and shows how many are done once the run has lasted a while."""
    began, done = time.monotonic(), 0
    while time.monotonic() - began < SECONDS_BEFORE_PROGRESS:
        if (played := next(games, None)) is None:
            return
        done += 1
        yield played
    if not sys.stderr.isatty():
        # A log file gets a line for each tenth of the run, in place of a bar.
        for count, played in enumerate(games, start=done + 1):
            if 10 * count // total > 10 * (count - 1) // total:
                note(f"Played {count} of {total} games")
            yield played
        return

    # Imported here for a quick start.
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("Playing", total=total, completed=done)
        for played in games:
            progress.advance(task)
            yield played


def _print_standings(results: Sequence[Result]) -> None:
    """Prints a table with each agent's wins and scores."""
    agents = dict.fromkeys(agent for result in results for agent in result.agents)
    rows = []
    for agent in agents:
        games = [(result, result.seats_of(agent)) for result in results if agent in result.agents]
        wins = sum(game.share_of_victory(seats) for game, seats in games)
        # The seats of one game share its luck and its length, so a game is one observation.
        means = [fmean(game.scores[seat] for seat in seats) for game, seats in games]
        scores = [game.scores[seat] for game, seats in games for seat in seats]
        won = share_text(wins, len(games)) if len(agents) > 1 else "100%"
        rows.append((agent, len(scores), won, mean_text(means), min(scores), max(scores)))
    print_table(("Agent", "Seats", "Games won", "Mean score", "Lowest", "Highest"), rows)
