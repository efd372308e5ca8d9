"""Whether a review finds a planted mistake, whether what it names holds up, and what it costs.

python -m benchmarks.review [--games N] [--weak-games N] [--seed S] [--keep DIR] [PART ...]
"""

import argparse
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev

import msgspec
from msgspec import Struct

from benchmarks.strength import seating
from bot.cli.intervals import mean_text, share_text
from engine import Participant, Record, Recorder, View, read_record, write_record
from engine.agents import AGENTS
from engine.agents.modules import knowledge_for
from engine.agents.review import Moment, advance, begin, review, view_before
from engine.agents.review.playouts import follow, play_on
from engine.rules.flow import options_for

# The review was tuned on games from 700,000 and 710,000.
FIRST_SEED = 720_000
PARTS = ("planted", "weak", "cpu")

# "Clearly worse" asks neither the review nor the evaluation for a verdict. The rules of thumb rate
# the option this many VP below the choice of `hard`...
LOOKS_WORSE = 4
# ...and in so many pairs of games played to the end it loses this many VP and two standard errors.
VETTING_PAIRS, CLEARLY_WORSE = 8, 5
# To save time, an option is given up once its mean loss is below this, pair by pair.
PROMISING = (1, 3, 4, 4, 4, 4, 4, 4)
# A named mistake is confirmed if the better way scores more over this many other pairs.
CONFIRMING_PAIRS = 10

LEAST_FOUND, LEAST_CONFIRMED, MOST_SECONDS = 0.9, 0.8, 60


class Plant(Struct, frozen=True):
    """The decision that was replaced in a game, and the VP that it lost when it was vetted."""

    seat: int
    move: int
    loss: float


class Played(Struct, frozen=True):
    """A game as it is kept between runs."""

    record: bytes
    plant: Plant | None = None


def gaps(view: View, better: Sequence[str], worse: Sequence[str], luck: str) -> Iterator[int]:
    """For pair after pair of games from a view: the real final score, better less worse."""
    assert view.seat is not None
    seat, seeds = view.seat, Random(luck)

    def score(keys: Sequence[str], seed: int) -> int:
        game = view.sample(seed)
        game.position.state.sealed.clear()
        follow(game, seat, keys)
        play_on(game, seat, lambda: True)
        return game.scores()[seat].total

    while True:
        seed = seeds.getrandbits(64)
        yield score(better, seed) - score(worse, seed)


def clearly_worse(view: View, key: str, random: Random) -> tuple[str, float] | None:
    """A random option with the VP that it loses, if it turns out to be clearly worse than `key`."""
    assert view.seat is not None
    options = options_for(view.position, view.seat)
    rating = knowledge_for(view.position).rating(view.position, view.seat)
    bar = rating.rate(key, options[key]) - LOOKS_WORSE
    if not (poor := [each for each in options if rating.rate(each, options[each]) <= bar]):
        return None
    worse = random.choice(poor)
    pairs, lost = gaps(view, [key], [worse], f"vetting/{random.random()}"), []
    for least in PROMISING[:VETTING_PAIRS]:
        lost.append(next(pairs))
        if fmean(lost) < least:
            return None
    is_clear = fmean(lost) >= max(CLEARLY_WORSE, 2 * stdev(lost) / sqrt(len(lost)))
    return (worse, fmean(lost)) if is_clear else None


def play(agents: tuple[str, ...], seed: int, *, planting: bool = False) -> Played:
    """A game. If `planting`, the first clearly worse option from a random Era on is taken."""
    setup, seated = seating(agents, seed)
    recorder, random = Recorder(setup, seed), Random(seed)
    game, plant = recorder.game, None
    victim, first_era = random.randrange(setup.players), random.randint(1, 6)
    for move in count(1):
        if game.over:
            break
        seat = game.waiting()[0]
        key = AGENTS[seated[seat]](game.view(seat), random)
        is_due = planting and not plant and seat == victim and game.era >= first_era
        # Passing over some decisions spreads the plants over an Era.
        if (
            is_due
            and random.random() < 0.5
            and (bad := clearly_worse(game.view(seat), key, random))
        ):
            key, plant = bad[0], Plant(seat, move, bad[1])
        recorder.apply(seat, key)
    return Played(write_record(recorder.record([Participant(name) for name in seated])), plant)


def kept(folder: Path | None, name: str, make: Callable[[], Played]) -> Played:
    """The game of that name in the folder, which is played only if it is not there yet."""
    if folder is None:
        return make()
    path = folder / f"{name}.json"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(msgspec.json.encode(make()))
    return msgspec.json.decode(path.read_bytes(), type=Played)


def planted_games(first_seed: int, folder: Path | None) -> Iterator[tuple[int, Record, Plant]]:
    """Games of two `hard`, with their seeds. One in which nothing could be planted is left out."""
    for seed in count(first_seed):
        agents = ("hard", "hard")
        game = kept(folder, f"planted-{seed}", lambda: play(agents, seed, planting=True))  # noqa: B023
        if game.plant:
            yield seed, read_record(game.record), game.plant


def true_loss(record: Record, mistake: Moment) -> float:
    """The VP that a named mistake loses when both ways are played to the end on new luck."""
    view = view_before(record, mistake.move, mistake.seat)
    pairs = gaps(view, mistake.better, mistake.played, f"confirming/{record.seed}/{mistake.move}")
    loss = fmean(islice(pairs, CONFIRMING_PAIRS))
    print(
        f"  move {mistake.move}, {' '.join(mistake.played)}: {mistake.loss} said, {loss:.1f} lost"
    )
    return loss


def report_confirmed(what: str, losses: Sequence[tuple[float, float]]) -> bool:
    """Prints how many mistakes held up, given as said and true losses. Returns whether enough."""
    if not losses:
        print(f"{what}: none named")
        return True
    confirmed = sum(true > 0 for _, true in losses)
    print(
        f"{what}: {confirmed} of {len(losses)} confirmed, {share_text(confirmed, len(losses))}; "
        f"said to lose {fmean(said for said, _ in losses):.1f} VP, "
        f"lost {mean_text([true for _, true in losses])}"
    )
    return confirmed >= LEAST_CONFIRMED * len(losses)


def check_planted(games: int, first_seed: int, folder: Path | None) -> bool:
    found, plants, losses = 0, [], []
    for seed, record, plant in islice(planted_games(first_seed, folder), games):
        mistakes = review(record, plant.seat).mistakes
        is_named = any(0 <= plant.move - each.move < len(each.played) for each in mistakes)
        key, verdict = record.moves[plant.move - 1].key, "named" if is_named else "MISSED"
        print(f"Seed {seed}: move {plant.move}, {key}, {plant.loss:.1f} VP: {verdict}", flush=True)
        found += is_named
        plants.append(plant.loss)
        losses += [(each.loss, true_loss(record, each)) for each in mistakes]
    print(
        f"Planted mistakes: {found} of {games} named, {share_text(found, games)}; "
        f"they lose {min(plants):.0f} to {max(plants):.0f} VP, median {median(plants):.0f}"
    )
    holds_up = report_confirmed("Mistakes named in those games", losses)
    return holds_up and found >= LEAST_FOUND * games


def check_weak(games: int, first_seed: int, folder: Path | None) -> bool:
    """Confirms the mistakes that `easy` and `normal` make by themselves, which are smaller."""
    losses = []
    for seed in range(first_seed, first_seed + games):
        game = kept(folder, f"weak-{seed}", lambda: play(("easy", "normal"), seed))  # noqa: B023
        record = read_record(game.record)
        for seat, player in enumerate(record.players):
            print(f"Seed {seed}: {player.name}", flush=True)
            mistakes = review(record, seat).mistakes
            losses += [(each.loss, true_loss(record, each)) for each in mistakes]
    return report_confirmed("Mistakes named in games of easy against normal", losses)


def check_cpu(seed: int, folder: Path | None) -> bool:
    """Times all seats of a game of four `easy`, whose many mistakes make the most work."""
    record = read_record(kept(folder, f"four-{seed}", lambda: play(("easy",) * 4, seed)).record)
    slices = []
    for seat in range(len(record.players)):
        progress = begin(record, seat)
        while not progress.review:
            began = time.process_time()
            progress = advance(record, progress)
            slices.append(time.process_time() - began)
    print(
        f"A four-player review, all seats: {sum(slices):.0f} s of CPU in {len(slices)} slices, "
        f"median {median(slices):.1f} s, longest {max(slices):.1f} s"
    )
    return sum(slices) <= MOST_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description="Whether reviews are right, and what they cost.")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--games", type=int, default=40, help="with a planted mistake")
    parser.add_argument("--weak-games", type=int, default=4, help="of easy against normal")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--keep", type=Path, help="a folder in which the games are kept")
    given = parser.parse_args()
    if not set(given.parts) <= set(PARTS) or min(given.games, given.weak_games) < 1:
        parser.error(f"the parts are {', '.join(PARTS)}, and each takes at least one game")
    checks = {
        "planted": lambda: check_planted(given.games, given.seed, given.keep),
        "weak": lambda: check_weak(given.weak_games, given.seed, given.keep),
        "cpu": lambda: check_cpu(given.seed, given.keep),
    }
    if missed := [part for part in given.parts or PARTS if not checks[part]()]:
        raise SystemExit(f"Missed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
