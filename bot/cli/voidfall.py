"""`anachrony voidfall`: working out a file of Voidfall's battles."""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import fail, note
from engine.voidfall.battle_file import BadFile, read_battles
from engine.voidfall.best_play import Search
from engine.voidfall.combat import Ending, Fight
from engine.voidfall.endings import endings_of
from engine.voidfall.forces import Battle
from engine.voidfall.legality import Illegal, check

MOST_BYTES = 32 * 2**20

app = typer.Typer(
    help="Calculators for another board game, Voidfall.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@app.command()
def battle(
    path: Annotated[Path, typer.Argument(metavar="FILE", help="A JSON list of battles.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with every ending.")] = False,
) -> None:
    """Say who wins each battle if both sides pick their losses best."""
    # Imported here for a quick start.
    from render.words.voidfall.battle import left_text, verdict
    from render.words.voidfall.names import side_text

    battles = _battles_in(path)
    results = [(Search(Fight(one)).play()[1], endings_of(one)) for one in battles]
    if as_json:
        listed = [_fields(best) | {"endings": list(map(_fields, rest))} for best, rest in results]
        typer.echo(json.dumps(listed))
        return
    for number, (one, (best, endings)) in enumerate(zip(battles, results, strict=True), 1):
        sides = side_text(one.invader, invades=True), side_text(one.defender, invades=False)
        is_open = any(ending.winner != best.winner for ending in endings)
        doubt = " Worse play could change the winner." if is_open else ""
        typer.echo(
            f"{number}. {' against '.join(sides)}: {verdict(best)}. {left_text(best)}{doubt}"
        )


def _fields(ending: Ending) -> dict[str, object]:
    return {"winner": ending.winner, "left": ending.left.by_type()}


def _battles_in(path: Path) -> list[Battle]:
    """The file's battles. A bad file or an illegal force ends the command."""
    # Imported here for a quick start.
    from render.words.voidfall.faults import fault_text

    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            fail(f"{path} is larger than {MOST_BYTES // 2**20} MB")
        battles, ignored = read_battles(data)
    except OSError as error:
        fail(f"cannot read {path}: {error.strerror}")
    except BadFile as error:
        fail(f"{path} is not a JSON list of battles: {error}")
    for number, one in enumerate(battles, 1):
        try:
            check(one)
        except Illegal as illegal:
            fail(f"{path}, battle {number}: {fault_text(illegal)}")
    if ignored:
        note(f"Ignored, as neither a side's key nor a combat Technology: {', '.join(ignored)}")
    return battles
