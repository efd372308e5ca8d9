"""A roll is weighed against its odds: the faces differ in worth, and together come to nothing."""

from statistics import fmean

import pytest
from msgspec.structs import replace

from engine import Game, Move, Recorder, ScriptedLuck, Setup
from engine.agents.review.luck import luck_in
from engine.events import Chance, ParadoxRolled
from engine.records.record import begin, play_next
from tests.engine.agents.review.games import TWO, play, record_of

FACES = range(1, 7)


def moves_of(setup, until=lambda game: False):
    """Each move of a game, with the game just before it."""
    record = record_of(play(Recorder(setup, seed=3), until))
    game = begin(record)
    for made, move in enumerate(record.moves):
        yield game, move
        play_next(record, game, made)


def rolls(move, die):
    return [event for event in move.events if isinstance(event, Chance) and event.source == die]


def luck_by_face(game: Game, move, seat, die, faces, seed=0):
    """The seat's luck by source, had the move's first roll of this die shown each face."""
    for face in faces:
        events = game.copy(ScriptedLuck({die: [face]}, seed)).apply(move.seat, move.key)
        yield luck_in(game, Move(move.seat, move.key, tuple(events)), seat)


def test_no_paradox_is_good_luck_and_two_are_bad():
    for game, move in moves_of(TWO):
        seats = [event.seat for event in move.events if isinstance(event, ParadoxRolled)]
        if seats and seats.count(seats[0]) == 1:
            by_face = luck_by_face(game, move, seats[0], "paradox_die", (0, 1, 1, 1, 1, 2))
            break
    luck = [each["paradox"] for each in by_face]
    assert luck[0] > 0 > luck[-1]
    assert fmean(luck) == pytest.approx(0, abs=0.05)


def test_research_is_the_luck_of_whoever_rolled():
    game, move = next(each for each in moves_of(TWO) if rolls(each[1], "shape_die"))
    by_face = luck_by_face(game, move, move.seat, "shape_die", ("circle", "triangle", "square"))
    luck = [each["research"] for each in by_face]
    assert fmean(luck) == pytest.approx(0) and max(luck) > 0 > min(luck)
    assert luck_in(game, move, 1 - move.seat) == {}


def test_adventures_are_the_better_the_higher_the_roll():
    moves = moves_of(replace(TWO, modules=("pioneers",)))
    game, move = next(
        (game, move)
        for game, move in moves
        if move.key.startswith("adventure:") and rolls(move, "adventure_die")
    )
    # Each seed draws another card.
    cards = [
        [
            each["adventure"]
            for each in luck_by_face(game, move, move.seat, "adventure_die", FACES, seed)
        ]
        for seed in range(6)
    ]
    assert [fmean(luck) for luck in cards] == pytest.approx([0] * 6)
    assert fmean(luck[-1] for luck in cards) > 0 > fmean(luck[0] for luck in cards)


def test_fixed_paradoxes_are_no_luck():
    moves = moves_of(replace(TWO, fixed_paradox=True), until=lambda game: game.era == 4)
    due = [
        luck_in(game, move, event.seat)
        for game, move in moves
        for event in move.events
        if isinstance(event, ParadoxRolled)
    ]
    assert due and not any("paradox" in luck for luck in due)


def test_an_automatons_research_is_not_the_players_luck():
    theirs = [
        luck_in(game, move, move.seat)
        for game, move in moves_of(Setup(players=2, modules=("chronobot",)))
        if rolls(move, "shape_die") and not move.key.startswith(("set:", "reroll:"))
    ]
    assert theirs and not any("research" in luck for luck in theirs)
