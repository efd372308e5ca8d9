"""The quick searches agree with trying everything, and with two independent calculators."""

import json
import os
from functools import cache
from pathlib import Path
from random import Random

import pytest

from engine.voidfall.battle_file import read_battles
from engine.voidfall.best_play import Search
from engine.voidfall.combat import Fight, after_losses, survivors
from engine.voidfall.disputes import Reading, readings_in
from engine.voidfall.endings import endings_of
from engine.voidfall.forces import INVADER, ROLES, WINNERS, Battle, Side
from engine.voidfall.legality import check, is_legal

DEFAULT_FILE = Path(__file__).resolve().parents[4] / "shared" / "voidfall" / "battles.json"
FILE = Path(os.environ.get("ANACHRONY_VOIDFALL_BATTLES") or DEFAULT_FILE)
BATTLES = int(os.environ.get("VOIDFALL_SEEDS", "100"))
TECHNOLOGIES = "shields", "targeting", "torpedoes", "destroyers", "combat_replicators"


def small_battle(random):
    def side(*extras):
        cubes = random.choices(Side._fields[:5], k=random.randint(2, 6))
        levels = {name: random.choice((1, 2)) for name in random.sample(TECHNOLOGIES, 2)}
        more = {name: random.choice((0, 0, 1, 2)) for name in extras}
        return Side(**{kind: cubes.count(kind) for kind in cubes}, **levels, **more)

    while not is_legal(battle := Battle(side("bombard_salvo"), side("sector_defense"))):
        pass
    return battle


def exhaustive(fight):
    """Best play's worth to the invader, and every ending, by trying each choice of each side."""

    def worth(ending, role):
        """Winning, then keeping the most, then taking the most."""
        left, won = sum(ending.left), ending.winner == WINNERS[role]
        lost = ending.winner == WINNERS[1 - role]
        return won - lost, left if won else 0, -left if lost else 0

    @cache
    def explore(moment):
        if (role := fight.loser_of_cubes(moment)) is not None:
            options = survivors(moment.fleets[role], moment.owed[role])
            following = [after_losses(moment, role, left) for left in options]
        elif ending := fight.ending(moment):
            return ending, {ending}
        else:
            role, following = INVADER, fight.next_shots(moment)
        bests, endings = zip(*map(explore, following), strict=True)
        return max(bests, key=lambda ending: worth(ending, role)), set().union(*endings)

    return explore(fight.approach())


def test_best_play_and_the_endings_agree_with_an_exhaustive_search():
    readings = list(Reading)
    for seed in range(BATTLES):
        battle = small_battle(Random(seed))
        ours, endings = exhaustive(Fight(battle))
        assert set(endings_of(battle)) == endings, seed
        for reading in (None, readings[seed % len(readings)]):
            best, reachable = exhaustive(Fight(battle, reading))
            search = Search(Fight(battle, reading))
            steps, ending = search.play()
            assert (ending.winner, ending.margin) == (best.winner, best.margin), (seed, reading)
            assert ending in reachable
            assert [search.is_won_by(role) for role in ROLES] == [w == best.winner for w in WINNERS]
            for role in ROLES:
                lost = sum(sum(b.lost) for step in steps for b in step.blows if b.target == role)
                assert sum(battle[role].fleet) - lost == steps[-1].power[role]
            if best.margin != ours.margin:
                assert reading in readings_in(battle), (seed, reading)


@pytest.mark.skipif(not FILE.exists(), reason="no file at ANACHRONY_VOIDFALL_BATTLES")
def test_our_endings_include_those_of_two_other_calculators():
    battles, ignored = read_battles(FILE.read_bytes())
    assert battles
    assert ignored == []
    for battle, recorded in zip(battles, json.loads(FILE.read_bytes()), strict=True):
        check(battle)
        endings, greedy = endings_of(battle), recorded["hb"]
        ours = [{"winner": winner, "left": left.by_type()} for winner, left in endings]
        assert [one for one in recorded["gt_endings"] if one not in ours] == [], recorded["id"]
        theirs = greedy["winner"], greedy["invader_left"] - greedy["defender_left"]
        assert theirs in [(ending.winner, ending.margin) for ending in endings], recorded["id"]
