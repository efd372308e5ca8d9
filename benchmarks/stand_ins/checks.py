"""What is measured for each option, and its bounds. A bound is never widened to pass."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from statistics import correlation

from benchmarks.stand_ins.figures import Figure, mean, percent
from benchmarks.stand_ins.games import Games, Played
from engine.agents.heuristics.outlook import PRICES
from engine.assembly import box_for
from engine.components.paths import STARTS
from engine.events import Sealed
from engine.model.box import Box
from engine.model.goods import Goods, bundle
from engine.model.kinds import Start
from engine.model.terms import PATHS
from engine.modules.alternate_timeline import SlotFilled
from engine.modules.asset_draft import DRAFT, PICKS, START, AssetCard, AssetsDrafted
from engine.modules.doomsday.steps import TrackerMoved, TrajectoryRolled
from engine.modules.guardians import Guardian, GuardianEnlisted
from engine.modules.pioneers.board import DECK_WATER, PIONEERS
from engine.modules.pioneers.venturing import AdventureRolled

# Yardsticks in VP, for what is not scored.
SLOT_WORTH = {
    "inspiring_message": 2.0,
    "glorious_future": 1.0,
    "parallel_timeline": 1.0,
    "stable_time_rift": 0.8,
    "grim_message": -2.0,
    "collapsing_time_rift": -0.8,
}
WORTH = {**PRICES, "scientist": 2.2, "engineer": 2.2, "administrator": 2.2, "genius": 2.7}
BREAKTHROUGH_WORTH = 2.0


def box_of(games: Games) -> Box:
    return box_for(games[0].state.setup)


def seats_of(games: Games, path: str) -> list[tuple[Played, int]]:
    return [
        (game, seat)
        for game in games
        for seat, player in enumerate(game.state.players)
        if player.path == path
    ]


def mean_score(games: Games) -> float:
    return mean(score for game in games for score in game.scores)


def drift_of_wins(path: str, was: float, wins: float, even: float) -> Figure:
    """How much further from an even share a Path's wins are than in the base game, in points.

    Coming closer is never a miss. Of a move across the even share, only what it ends up further
    away counts.
    """
    name = f"{path}: wins {was:.0f}% to {wins:.0f}%, further from an even {even:.0f}% by"
    return Figure(name, abs(wins - even) - abs(was - even), high=12)


def successes(succeeded: Iterable[bool]) -> Figure:
    """The share of a deck's Adventures that succeed.

    It has no upper bound: a high share shows a cautious agent, not an easy deck.
    """
    return Figure("% of those that succeed", percent(succeeded), low=35)


def balance(games: Games, base: Games) -> Iterator[Figure]:
    """How a module moves the scores, and each Path's edge and wins, from the base game's."""
    yield Figure(
        f"mean score {mean_score(games):.1f}, less the base game's",
        mean_score(games) - mean_score(base),
        low=-2,
    )
    for path in PATHS:
        both = (seats_of(games, path), seats_of(base, path))
        score = mean(game.scores[seat] for game, seat in both[0])
        edge, was = (mean(game.edge(seat) for game, seat in seats) for seats in both)
        name = f"{path}: scores {score:.1f}, edge {was:+.1f} to {edge:+.1f}, a change of"
        yield Figure(name, edge - was, -3, 3)
        wins, was = (percent(game.win(seat) for game, seat in seats) for seats in both)
        even = percent(1 / len(game.scores) for game, _ in both[0])
        yield drift_of_wins(path, was, wins, even)


def doomsday(games: Games, base: Games) -> Iterator[Figure]:
    for way, sign in (("earlier", -1), ("later", 1)):
        moved = (any(r.now - r.was == sign for r in g.all(TrajectoryRolled)) for g in games)
        yield Figure(f"% of games in which the Impact moves {way}", percent(moved), low=15)
    eras = Counter(game.state.impact_after_era for game in games if game.state.after_impact)
    for era in sorted(eras):
        yield Figure(f"% with the Impact after Era {era}", 100 * eras[era] / len(games))
    usual = sum(count >= len(games) / 10 for count in eras.values())
    yield Figure("Eras that have the Impact in a tenth of games", usual, low=3)
    for tracker in ("save_earth", "seal_fate"):
        ends = (any(m.at_end and m.tracker == tracker for m in g.all(TrackerMoved)) for g in games)
        yield Figure(f"% in which {tracker} reaches its end", percent(ends), 1, 50)


def pioneers(games: Games, base: Games) -> Iterator[Figure]:
    rolls = [roll for game in games for roll in game.all(AdventureRolled)]
    yield Figure("Adventures per player", len(rolls) / sum(len(game.scores) for game in games))
    for deck in DECK_WATER:
        own = [r for r in rolls if max(d for d in DECK_WATER if d <= r.needed) == deck]
        yield Figure(f"% of Adventures from the {deck}+ deck", percent(r in own for r in rolls), 15)
        yield successes(roll.succeeded for roll in own)
    for path in PATHS:
        seats = seats_of(games, path)
        upgrades = [game.state.modules[PIONEERS.name].upgrades[seat] for game, seat in seats]
        yield Figure(f"{path}: % of games with a Power Upgrade", percent(map(bool, upgrades)), 50)
        for index, slot in enumerate(PIONEERS.numbers(box_of(games)).board_of(path).slots):
            name = f"{path}: % of games with slot {index + 1} filled ({slot.takes} +{slot.power})"
            yield Figure(name, percent(index in filled for filled in upgrades), low=10)
        sensors = (bool(game.state.players[seat].installed) for game, seat in seats)
        yield Figure(f"{path}: % of games with a sensor", percent(sensors), low=10)


def guardians(games: Games, base: Games) -> Iterator[Figure]:
    enlisted = [[event.guardian for event in game.all(GuardianEnlisted)] for game in games]
    players = sum(len(game.scores) for game in games)
    yield Figure("Guardians per player", sum(map(len, enlisted)) / players)
    for name, card in box_of(games).cards.items():
        if isinstance(card, Guardian):
            taken = percent(name in own for own in enlisted)
            yield Figure(f"{name}: % of games in which it is enlisted", taken, low=15)
            first = percent(own[0] == name for own in enlisted if own)
            yield Figure(f"{name}: % in which it goes first", first, high=40)


def alternate_timeline(games: Games, base: Games) -> Iterator[Figure]:
    filled: Counter[str] = Counter(event.slot for game in games for event in game.all(SlotFilled))
    rarest = min(filled[slot] for slot in SLOT_WORTH)
    yield Figure("times per game that the rarest kind of slot is filled", rarest / len(games), 0.2)
    for players in (2, 3, 4):
        own = [game for game in games if len(game.scores) == players]
        gains = [
            mean(sum(SLOT_WORTH[e.slot] for e in g.all(SlotFilled) if e.seat == seat) for g in own)
            for seat in range(players)
        ]
        by_seat = " ".join(f"{gain:+.1f}" for gain in gains)
        name = f"{players} players: VP from slots by seat {by_seat}, spread"
        yield Figure(name, max(gains) - min(gains), high=1)


def _worth(*parts: Goods, breakthroughs: int) -> float:
    goods = sum(WORTH[good] * count for part in parts for good, count in part)
    return goods + BREAKTHROUGH_WORTH * breakthroughs


def _start_worth(start: Start) -> float:
    return _worth(start.assets, start.active, start.tired, breakthroughs=start.random_breakthroughs)


def _card_worth(card: AssetCard) -> float:
    parts = (bundle(card.assets), bundle(card.active), bundle(card.tired))
    return _worth(*parts, breakthroughs=card.random_breakthroughs)


def _pick_rounds(games: Games) -> Mapping[int, list[int]]:
    """By card, the rounds in which it was picked, at four players, where every card is."""
    rounds = defaultdict(list)
    for game in (game for game in games if len(game.scores) == 4):
        for seat in range(4):
            picks = [int(e.key.partition(":")[2]) for e in game.all(Sealed) if e.seat == seat]
            for number in game.state.modules[DRAFT.name].kept[seat]:
                # The last card of a hand is taken without asking.
                rounds[number].append(picks.index(number) if number in picks else PICKS - 1)
    return rounds


def asset_draft(games: Games, base: Games) -> Iterator[Figure]:
    worth = {card.number: _card_worth(card) for card in DRAFT.numbers(box_of(games)).cards}
    choosy = [game for game in games if len(game.scores) < 4]
    kept = {
        number: percent(any(number in e.numbers for e in g.all(AssetsDrafted)) for g in choosy)
        for number in worth
    }
    rarest = min(kept, key=kept.__getitem__)
    yield Figure(f"% of 2 and 3 player games with the rarest card, {rarest}", kept[rarest], low=5)
    hands = [(game, hand) for game in games for hand in game.all(AssetsDrafted)]
    drafted = _start_worth(START) + mean(sum(map(worth.__getitem__, h.numbers)) for _, h in hands)
    printed = mean(map(_start_worth, STARTS.values()))
    yield Figure("worth of a drafted start, as % of a printed", 100 * drafted / printed, 90, 110)
    yield Figure("mean score, less the base game's", mean_score(games) - mean_score(base), -3, 3)
    numbers, rounds = list(worth), _pick_rounds(games)
    yield Figure("correlation of number and worth", correlation(numbers, [*worth.values()]), 0.9)
    early = [-mean(rounds[number]) for number in numbers]
    yield Figure("correlation of number and being picked early", correlation(numbers, early), 0.7)
    sums = [sum(h.numbers) - mean(sum(o.numbers) for o in g.all(AssetsDrafted)) for g, h in hands]
    edges = [game.edge(hand.seat) for game, hand in hands]
    yield Figure("correlation of a hand's sum and the final score", correlation(sums, edges))


def chronobot(games: Games) -> Iterator[Figure]:
    yield Figure("the player's mean score", mean(game.scores[1] for game in games))
    yield Figure("the Chronobot's", mean(game.scores[0] for game in games))
    yield Figure("% that the player wins", percent(game.win(1) for game in games))


CHECKS: dict[str, Callable[[Games, Games], Iterator[Figure]]] = {
    "doomsday": doomsday,
    "pioneers": pioneers,
    "guardians": guardians,
    "alternate-timeline": alternate_timeline,
    "asset-draft": asset_draft,
}
