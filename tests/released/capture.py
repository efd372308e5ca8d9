"""Writes down what this checkout does, for the tests beside this file to hold later ones to.

Run it once for a release, and never again: python -m tests.released.capture FOLDER
"""

import gzip
import json
import sys
from pathlib import Path
from random import Random

from bot import create_bot
from engine import Event, Game, Participant, Recorder, events, write_record
from tests.released.games import SETUPS, fingerprint, next_move

SEEDS = range(3)
# Searched for a save in the middle of each kind of step.
MANY_SEEDS = range(150)


def seeded_games():
    return {
        f"{name}/{seed}": fingerprint(Game(setup, seed), seed)
        for name, setup in SETUPS.items()
        for seed in SEEDS
    }


def saves():
    """One for each kind of step that a save can hold, with how the game goes on from it."""
    found, kinds_seen = [], set()
    for seed in MANY_SEEDS:
        for setup in SETUPS.values():
            game, random = Game(setup, seed), Random(seed)
            while not game.over:
                saved = json.loads(game.save())
                kinds = {step["type"] for step, _actor in saved["stack"]}
                if kinds - kinds_seen:
                    kinds_seen |= kinds
                    rest = fingerprint(Game.load(game.save(), seed), seed)
                    found.append({"seed": seed, "save": game.save().decode(), "rest": rest})
                game.apply(*next_move(game, random))
    return found


def record(setup):
    recorder, random = Recorder(setup, seed=0), Random(0)
    while not recorder.game.over:
        recorder.apply(*next_move(recorder.game, random))
    players = [Participant(name) for name in ("Ann", "Bob", "Cy", "Di")[: setup.players]]
    return write_record(recorder.record(players))


def event_fields():
    kinds = (kind for kind in vars(events).values() if isinstance(kind, type))
    return {kind.__name__: kind.__struct_fields__ for kind in kinds if issubclass(kind, Event)}


def commands():
    tree = create_bot().tree
    return [command.to_dict(tree) for command in tree.get_commands()]


def main(folder):
    folder.mkdir()
    for name, content in (("games", seeded_games()), ("events", event_fields())):
        lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in content.items())
        (folder / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    (folder / "commands.json").write_text(json.dumps(commands(), indent=1) + "\n")
    (folder / "saves.json.gz").write_bytes(gzip.compress(json.dumps(saves()).encode(), mtime=0))
    records = {name: record(setup).decode() for name, setup in SETUPS.items()}
    (folder / "records.json.gz").write_bytes(gzip.compress(json.dumps(records).encode(), mtime=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
