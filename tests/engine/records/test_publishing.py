"""A published record still checks, and is the same whatever the hidden things were."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise, product
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from engine import (
    Game,
    Move,
    Participant,
    Record,
    ScriptedLuck,
    Setup,
    Unreadable,
    read_record,
    write_record,
)
from engine.events import Chance, Gained, PhaseBegan, Sealed, Unsealed
from engine.model.luck import seed_hash
from engine.modules.asset_draft import DRAFT as ASSET_DRAFT
from engine.publishing import NothingToPublish, for_publication
from engine.records.standings import totals_at_era_end
from engine.rules.phases.clean_up import EndEra
from engine.rules.phases.scoring import score_now
from engine.snapshot import RULES_REVISION

SEED = 2**127 + 1
OTHER_RULES = 0
DRAFT = Setup(players=2, endgame_draft=True)
SETUPS = [
    Setup(players=2, fixed_paradox=True, tough_council=True),
    Setup(players=2, endgame_draft=True, choose_evacuation=True, simultaneous_power_up=True),
    Setup(players=3, endgame_draft=True, side="b", simultaneous_power_up=True),
    Setup(players=4, endgame_draft=True, choose_evacuation=True),
]


class History:
    """A game kept as a database keeps it: every event, and a snapshot after every move."""

    def __init__(self, setup, luck=SEED, seed=SEED):
        self.game, self.seed, self.moves = Game(setup, luck), seed, []
        self.start = self.game.save()

    def apply(self, seat, key):
        self.moves.append(Move(seat, key, tuple(self.game.apply(seat, key)), self.game.save()))

    def record(self, count=None, keep=lambda move: True, rules=RULES_REVISION):
        moves = self.moves[:count]
        thinned = [move if keep(move) else replace(move, snapshot=None) for move in moves[:-1]]
        return Record(
            setup=self.game.setup,
            seed=self.seed,
            players=tuple(Participant(f"P{seat}") for seat in range(self.game.setup.players)),
            opening=tuple(self.game.opening),
            start=self.start,
            moves=(*thinned, *moves[-1:]),
            rules=rules,
        )


def has(move, *kinds):
    return any(isinstance(event, kinds) for event in move.events)


def few_snapshots(move):
    """Those that could hold a secret, and not the one from which a Warp opens."""
    return has(move, Sealed)


def exported(record, finished=False):
    return write_record(for_publication(record, finished=finished))


@cache
def played(setup):
    """A whole game in which nobody changes a pick."""
    history, random = History(setup), Random(1)
    while not history.game.over:
        seat = random.choice(history.game.waiting())
        options = history.game.options(seat)
        history.apply(
            seat, "pass" if "pass" in options and random.random() < 0.6 else random.choice(options)
        )
    return history


def deal_of(record):
    events = (*record.opening, *(event for move in record.moves for event in move.events))
    return [e for e in events if isinstance(e, Chance) and e.private_to is not None]


def another_deal(history):
    """The same kept cards and the same row, with the rejects passed on to the next seat."""
    deal = deal_of(history.record())
    kept = "+".join(move.key[6:] for move in history.moves if move.key.startswith("draft:"))
    rejects = [event.outcome for event in deal if event.outcome not in kept.split("+")]
    shift = len(rejects) // history.game.setup.players
    passed_on = dict(zip(rejects, rejects[shift:] + rejects[:shift], strict=True))
    return [passed_on.get(event.outcome, event.outcome) for event in deal]


@cache
def twin(setup):
    """`played` with other secrets, and for each of its moves the counts that look the same."""
    first, random = played(setup), Random(2)
    history = History(setup, ScriptedLuck({"endgame": another_deal(first)}, SEED), seed=5)
    game, alike, picks = history.game, [[0]], {}
    for move in first.moves:
        if has(move, Sealed) and not has(move, Unsealed):
            picks[move.seat] = move.key
            history.apply(move.seat, random.choice(game.options(move.seat)))
            alike.append([len(history.moves)])
            # Any seat that is not waited for may answer again, even one that had no choice.
            for seat in range(setup.players):
                if seat not in game.waiting() and random.random() < 0.7:
                    history.apply(seat, random.choice(game.options(seat)))
                    alike[-1].append(len(history.moves))
            continue
        for seat in reversed(picks):
            history.apply(seat, picks[seat])
            alike[-1].append(len(history.moves))
        picks.clear()
        history.apply(move.seat, move.key)
        alike.append([len(history.moves)])
    return history, alike


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: str(setup.players))
def test_games_that_differ_only_in_secrets_export_the_same_file_at_every_decision(setup):
    one, (other, alike) = played(setup), twin(setup)
    assert len(other.moves) > len(one.moves)
    assert (deal_of(one.record()) != deal_of(other.record())) == setup.endgame_draft
    files = set()
    for count, counts in enumerate(alike):
        data = exported(one.record(count, few_snapshots))
        assert {exported(other.record(n, few_snapshots)) for n in counts} == {data}, count
        files.add(data)
    for data in files:
        assert read_record(data).seed is None


def every_draft():
    for players, side, *flags in product((2, 3, 4), "ab", *[(False, True)] * 3):
        names = ("choose_evacuation", "fixed_paradox", "simultaneous_power_up")
        yield Setup(
            players=players, side=side, endgame_draft=True, **dict(zip(names, flags, strict=True))
        )


def test_whatever_is_dealt_and_kept_the_made_up_deal_checks():
    for seed, setup in enumerate(every_draft()):
        history, random = History(setup, seed, seed), Random(seed)
        while history.game.position.state.phase == "setup":
            seat = random.randrange(setup.players)
            history.apply(seat, random.choice(history.game.options(seat)))
        record = read_record(exported(history.record()))
        assert (
            record.view_after(len(record.moves)).position.state
            == history.game.view().position.state
        )


@pytest.mark.parametrize("rules", [RULES_REVISION, OTHER_RULES])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_during_the_draft_no_card_of_a_hand_shows(players, rules):
    setup = replace(DRAFT, players=players)
    history = History(setup)
    cards = list(history.game.position.box.endgame_cards)
    files = {exported(history.record(rules=rules))}
    for seed in range(5):
        history = History(setup, ScriptedLuck({"endgame": Random(seed).sample(cards, 8)}, SEED))
        history.apply(1, history.game.options(1)[0])
        files.add(exported(history.record(rules=rules)))
    (data,) = files
    assert read_record(data).moves == ()


@pytest.mark.parametrize("setup", SETUPS[1:3], ids=["two", "three"])
def test_under_other_rules_it_is_readable_and_hides_the_same(setup):
    one, (other, alike) = played(setup), twin(setup)
    for count in (*range(20), len(one.moves)):
        data = exported(one.record(count, few_snapshots, OTHER_RULES))
        assert data == exported(other.record(alike[count][-1], few_snapshots, OTHER_RULES))
        assert not read_record(data).replayable


def test_under_other_rules_moves_are_not_played_and_unknown_secrets_go():
    true = played(DRAFT).record(30, rules=OTHER_RULES)
    true = replace(true, moves=tuple(replace(move, key="gone") for move in true.moves))
    odd = replace(
        true,
        opening=(*true.opening, Chance("agenda", "spy", private_to=0)),
        start=true.start.replace(b'"sealed"', b'"agenda":"spy","sealed"'),
    )
    assert exported(odd) == exported(true)
    assert read_record(exported(odd)).moves[-1].key == "gone"


def test_a_finished_game_has_its_seed_and_true_deal_but_no_replaced_pick():
    first = played(SETUPS[1])
    history = History(first.game.setup)
    for move in first.moves:
        if has(move, Sealed) and not has(move, Unsealed):
            for key in history.game.options(move.seat):
                history.apply(move.seat, key)
        history.apply(move.seat, move.key)
    record = for_publication(history.record(), finished=True)
    assert read_record(write_record(record)).seed == SEED
    assert deal_of(record) == deal_of(first.record())
    assert record.moves == tuple(
        move if has(move, Unsealed) or not has(move, Sealed) else replace(move, snapshot=None)
        for move in first.moves
    )


def test_a_game_ended_early_keeps_its_sealed_picks_to_itself():
    history = played(DRAFT)
    warp = next(n for n, move in enumerate(history.moves) if move.key.startswith("warp:"))
    for opened in (0, warp):
        data = exported(history.record(opened + 1, few_snapshots), finished=True)
        assert data == exported(history.record(opened, few_snapshots), finished=True)
        assert history.moves[opened].key.encode() not in data
        record = read_record(data)
        assert (record.seed, len(record.moves)) == (SEED, opened)
        assert deal_of(record) == deal_of(history.record())


def test_a_seat_without_a_choice_looks_the_same_whether_or_not_it_answers():
    files = []
    for answers in (0, 2):
        history = History(Setup(players=2))
        game = history.game
        while not game.secret or len(game.options(0)) > 1:
            seat = game.waiting()[0]
            options = game.options(seat)
            # Seat 0 borrows all that it can and repays nothing, until it has no tile left.
            key = options[-1 if game.secret and seat == 0 else 0]
            history.apply(seat, next((k for k in ("pass", "skip") if k in options), key))
        for _ in range(answers):
            history.apply(0, "warp:none")
        waiting = exported(history.record())
        history.apply(1, "warp:none")
        files.append((waiting, exported(history.record())))
    assert files[0] == files[1]
    waiting, revealed = map(read_record, files[0])
    assert waiting.view_after(len(waiting.moves)).waiting() == (1,)
    assert len(revealed.moves) == len(waiting.moves) + 1


@pytest.mark.parametrize("finished", [False, True])
def test_what_was_stored_wrongly_is_published_as_stored_and_fails_the_check(finished):
    true = played(DRAFT).record()
    at = next(n for n, move in enumerate(true.moves) if move.key == "pass")
    move = true.moves[at]
    game = Game.load(move.snapshot, 0)
    game.position.players[0].stock["vp"] += 1
    for wrong in (
        replace(move, events=(*move.events, Gained(0, (("vp", 1),)))),
        replace(move, snapshot=game.save()),
    ):
        record = replace(true, moves=(*true.moves[:at], wrong, *true.moves[at + 1 :]))
        with pytest.raises(Unreadable, match=f"^move {at + 1}: "):
            read_record(exported(record, finished))


def test_without_a_safe_answer_nothing_is_published():
    true = played(DRAFT).record(30)
    for record in (
        replace(true, opening=(*true.opening, Chance("agenda", "spy", private_to=0))),
        replace(true, start=b'{"version": 1, "state": "spy"}'),
        replace(true, moves=(*true.moves[:-1], replace(true.moves[-1], snapshot=None))),
    ):
        with pytest.raises(NothingToPublish) as caught:
            for_publication(record, finished=False)
        assert "spy" not in str(caught.value)


# The Starting Asset draft.

ASSET_CARDS = {"asset_draft": {"cards": [{"number": n, "assets": {"vp": n}} for n in range(1, 17)]}}
HAND = {2: 8, 3: 5, 4: 4}


def asset_draft(players, secrets, seed=SEED, **flags):
    """Up to the first Power up, and for each public moment the counts of moves that show it.

    Whatever the `secrets`, everyone ends with the same cards. The order in which they were
    picked, who passed them, the discards and the picks that were replaced all differ.
    """
    cards, random = Random(players).sample(range(1, 17), 16), Random(secrets)
    picks = [random.sample(cards[4 * seat : 4 * seat + 4], 4) for seat in range(players)]
    spare = random.sample(cards[4 * players :], 16 - 4 * players)
    deal = []
    for seat in range(players):
        hand = [picks[(seat - passes) % players][passes] for passes in range(4)]
        hand += [spare.pop() for _ in range(HAND[players] - 4)]
        deal += random.sample(hand, len(hand))
    setup = Setup(players=players, modules=("asset-draft",), components=ASSET_CARDS, **flags)
    history = History(setup, ScriptedLuck({"asset_card": deal}, SEED), seed)
    game, alike = history.game, [[0]]
    while game.position.state.phase == "setup":
        drafting = game.options(0)[0].startswith("asset:")
        for seat in range(players):
            if drafting and seat < players - 1:
                history.apply(seat, random.choice(game.options(seat)))
                alike[-1].append(len(history.moves))
            history.apply(
                seat, f"asset:{picks[seat].pop(0)}" if drafting else game.options(seat)[0]
            )
            if seat == players - 1:
                alike.append([])
            alike[-1].append(len(history.moves))
    return history, alike


@pytest.mark.parametrize("rules", [RULES_REVISION, OTHER_RULES])
@pytest.mark.parametrize(
    ("players", "flags"),
    [(2, {}), (3, {}), (4, {}), (3, {"endgame_draft": True, "choose_evacuation": True})],
)
def test_asset_drafts_with_one_result_export_the_same_file_at_every_decision(players, flags, rules):
    twins = [asset_draft(players, secrets, secrets, **flags) for secrets in range(2)]
    (one, alike), (other, _) = twins
    assert deal_of(one.record()) != deal_of(other.record())
    for counts in alike:
        (data,) = {exported(twin.record(n, rules=rules)) for twin, _ in twins for n in counts}
        if rules == RULES_REVISION:
            shown = read_record(data)
            true = Game.load(one.moves[counts[0] - 1].snapshot if counts[0] else one.start, 0)
            assert shown.view_after(len(shown.moves)).position.state == true.view().position.state


@pytest.mark.parametrize("players", [2, 3, 4])
def test_until_the_asset_draft_ends_not_even_its_result_shows(players):
    setup = Setup(players=players, modules=("asset-draft",), components=ASSET_CARDS)
    files = set()
    for secrets in range(3):
        random = Random(secrets)
        history = History(setup, ScriptedLuck({"asset_card": random.sample(range(1, 17), 16)}))
        for seat in [*range(players)] * 2 + [0]:
            history.apply(seat, random.choice(history.game.options(seat)))
        files.add(exported(history.record()))
    (data,) = files
    assert len(read_record(data).moves) == 2 * players


@pytest.mark.parametrize("count", [0, 4, None], ids=["at the deal", "midway", "after it"])
def test_a_finished_game_tells_the_true_asset_draft(count):
    setup = Setup(players=2, modules=("asset-draft",), components=ASSET_CARDS)
    history = History(setup)
    for seat in [0, 1] * 5:
        history.apply(seat, history.game.options(seat)[-1])
    true = history.record(count)
    record = read_record(exported(true, finished=True))
    assert deal_of(record) == deal_of(true)
    assert [move.key for move in record.moves] == [move.key for move in true.moves]
    assert ASSET_DRAFT.state(Game.load(record.start, 0).position) == ASSET_DRAFT.state(
        Game.load(true.start, 0).position
    )


def test_a_longer_asset_draft_than_these_rules_have_is_not_published():
    true = asset_draft(2, 0)[0].record(rules=OTHER_RULES)
    for record in (
        replace(true, opening=(*true.opening, Chance("asset_card", "16", private_to=0))),
        replace(true, moves=true.moves[:3] + true.moves),
    ):
        with pytest.raises(NothingToPublish):
            for_publication(record, finished=False)


# Every module.

EVERYTHING = ("doomsday", "pioneers", "guardians", "alternate-timeline", "asset-draft")
WITH_MODULES = [
    Setup(players=2, modules=("doomsday", "planned-experiments"), endgame_draft=True),
    Setup(players=3, modules=EVERYTHING, endgame_draft=True),
    Setup(players=4, modules=("pioneers", "guardians"), endgame_draft=True, side="b"),
    Setup(players=2, modules=("chronobot",)),
    Setup(players=2, modules=("chronobot-revised", "chronobot-revised-no-reboot")),
    Setup(players=2, modules=("chronossus", "doomsday", "chronossus-marked-2")),
    Setup(players=2, modules=("chronossus", "pioneers", "guardians", "alternate-timeline")),
]


@pytest.mark.parametrize("finished", [False, True])
@pytest.mark.parametrize("setup", WITH_MODULES, ids=lambda setup: "+".join(setup.modules))
def test_a_game_with_modules_is_exported_and_checks(setup, finished):
    history = played(setup)
    record = read_record(exported(history.record(keep=few_snapshots), finished))
    assert record.view_after(len(record.moves)).scores() == history.game.scores()


@pytest.mark.parametrize("rules", [RULES_REVISION, OTHER_RULES])
@pytest.mark.parametrize("setup", WITH_MODULES[-3:], ids=lambda setup: "+".join(setup.modules))
def test_a_running_solo_game_is_published_and_checks_even_under_other_rules(setup, rules):
    history = played(setup)
    for count in (5, len(history.moves) // 2):
        record = read_record(exported(history.record(count, few_snapshots, rules), False))
        assert (record.seed, record.replayable) == (None, rules == RULES_REVISION)
        last = Game.load(history.moves[count - 1].snapshot, 0)
        assert record.view_after(len(record.moves)).scores() == last.scores()


@pytest.mark.parametrize("setup", WITH_MODULES, ids=lambda setup: "+".join(setup.modules))
def test_with_modules_each_eras_standings_are_the_scores_at_its_end(setup, monkeypatch):
    at_each_end, end_era = [], EndEra.run

    def noting_the_scores(step, position, actor):
        at_each_end.append([score.total for score in score_now(position)])
        end_era(step, position, actor)

    with monkeypatch.context() as patch:
        patch.setattr(EndEra, "run", noting_the_scores)
        moves = played.__wrapped__(setup).moves
    _, *new_eras = [
        count
        for count, move in enumerate(moves)
        if any(isinstance(e, PhaseBegan) and e.phase == "preparation" for e in move.events)
    ]
    standings = [totals_at_era_end(moves[n - 3].snapshot, moves[n - 2 : n + 1]) for n in new_eras]
    assert standings == at_each_end[:-1] and len(standings) >= 3


def test_the_hash_is_that_of_the_decimal_digits():
    # From `printf %s 42 | sha256sum`.
    assert seed_hash(42) == "73475cb40a568e8da8a045ced110137e159f890ac4da883b6b17dc651b3a8049"


def test_the_documented_recipe_gives_the_rolls_and_draws_of_a_game():
    page = (Path(__file__).parents[3] / "docs/command-line.md").read_text()
    section = page.split("### Verifying a game")[1].split("\n## ")[0]
    recipe = {}
    exec(section.split("```python")[1].split("```")[0], recipe)
    rows = [re.findall(r"`(\w+)`", row) for row in section.splitlines() if row.startswith("| `")]
    faces = {die: listed for die, *listed in rows}

    history, random = History(Setup(players=4, paths=("dominance",))), Random(3)
    history.apply(0, "leader:samira")
    while not history.game.over:
        seat = history.game.waiting()[0]
        history.apply(seat, random.choice(history.game.options(seat)))

    decks = {"mine_card": list(range(11)), "recruit_card": list(range(11))}
    counts = Counter()
    for event, following in pairwise(event for move in history.moves for event in move.events):
        if isinstance(event, Chance) and event.source in faces:
            die, seat = event.source, following.seat
            assert recipe["roll"](SEED, die, seat, counts[die, seat], faces[die]) == event.outcome
            counts[die, seat] += 1
        elif isinstance(event, Chance) and event.source in decks:
            card = recipe["draw"](SEED, event.source, decks[event.source])
            assert str(card) == event.outcome
            decks[event.source].remove(card)
    assert {die for die, _ in counts} == set(faces)
    assert max(map(len, decks.values())) <= 6
