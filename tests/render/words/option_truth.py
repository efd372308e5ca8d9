"""Holds an option's English words against what playing it does to the player.

It knows nothing of how the words are made: it reads them, plays the game and compares the state.
"""

import re
from collections import Counter
from contextlib import suppress

from engine import events
from engine.model.luck import ChanceReached, NoLuck
from engine.model.terms import ASSETS, ROWS, TUG, WORKERS
from engine.rules.anomalies import paradox_limit
from engine.rules.phases.action_rounds import EndTurn, Turn
from render.words.names import name

NOUNS = {
    **{good.title(): good for good in (*TUG, "neutronium", "water", "morale", "paradox")},
    **{worker.title(): worker for worker in WORKERS},
    **{thing.title(): thing for thing in ("core", "exosuit", "breakthrough", "worker")},
    "VP": "vp",
    "T/U/G": "tug",
}
AMOUNT = re.compile(rf"(\d+) ({'|'.join(NOUNS)})")
# Parts of a label with an amount that is neither paid nor gained.
ASIDES = ("saves ", "wakes ", "a second one ")
BUILDING = ("lose:", "spend:", "spot:")


def holdings(player):
    """All that can be taken or given. A Worker who is to die is as good as gone."""
    held = Counter({asset: player.stock[asset] for asset in ASSETS})
    held.update(player.active)
    held.update(player.tired)
    held.update(p.worker for p in player.busy if p.worker and p.fate != "dies")
    held.update(player.breakthroughs)
    held.update(morale=player.morale, paradox=player.paradoxes)
    held["exosuit"] = player.exosuits + sum(placed.in_exosuit for placed in player.busy)
    return held


def only_this_move(game, seat, luck):
    """A copy of the game that ends when the seat's present move does."""
    copy = game.copy(luck)
    stack = copy.position.stack
    start = len(stack) - 1
    while start and stack[start - 1][1].seat == seat:
        if isinstance(stack[start - 1][0], Turn | EndTurn):
            break
        start -= 1
    del stack[:start]
    return copy


def goes_on(game):
    return not game.over and not isinstance(game.position.stack[-1][0], Turn)


def amounts(text):
    found = Counter()
    for count, noun in AMOUNT.findall(text):
        found[NOUNS[noun]] += int(count)
    return found


def read(choice):
    """What a label says is taken, and what it says is given."""
    taken, given = Counter(), Counter()
    kind = choice.key.partition(":")[0]
    parts = choice.terms.split(" · ")
    if kind in ("gain", "pay", "trade", "repay"):
        parts.append(choice.name)
    elif kind in ("recruit", "mine"):
        given[choice.name.lower()] += 1
    elif kind == "lose":
        taken[choice.name.split()[-1].lower()] += 1
    elif kind == "power":
        given["exosuit"] += int(choice.name.split()[0])
    for part in parts:
        price, _arrow, gain = part.partition("→")
        if part.startswith(("+", "Gain ")):
            given += amounts(part)
        elif dying := re.fullmatch(r"(?:the )?(\w+) dies", part):
            taken[NOUNS[dying[1]]] += 1
        elif "remove" in gain:
            taken += amounts(part)
        elif not part.startswith(ASIDES):
            taken += amounts(price)
            given += amounts(gain)
    return taken, given


def check_option(game, seat, choice, random):
    """Fails if the option takes what it does not name, or promises what it does not give."""
    before = game.position.players[seat]
    trial = only_this_move(game, seat, NoLuck())
    is_over = False
    with suppress(ChanceReached):
        trial.apply(seat, choice.key)
        is_over = not goes_on(trial)
    after = trial.position.players[seat]
    change = holdings(after)
    change.subtract(holdings(before))
    words = f"{choice.label} · {choice.detail}"
    taken, given = read(choice)
    limit = paradox_limit(game.position, seat)

    if given["paradox"] and before.paradoxes + given["paradox"] - taken["paradox"] >= limit:
        # An Anomaly clears the Paradoxes.
        assert "Brings an Anomaly" in words
        change["paradox"] = given["paradox"] - taken["paradox"]
    _check_price(change, taken, words)
    _check_the_unasked(before, after, trial.position.box, choice, words)
    if is_over and not choice.key.startswith("order:"):
        _check_sum(before, after, change, taken, given, words)
    _check_promises(game, seat, choice, given, random)
    _check_offers(game, seat, choice)
    if is_over and choice.key.startswith(("place:", "free:", "worker:")):
        _check_caution(game.position, trial.position, seat, change, words)


def _check_price(change, taken, words):
    for thing, count in change.items():
        if "/" in thing:
            assert count >= 0 or name(thing) in words, f"{thing} is not named"
        elif count < 0:
            assert taken[thing] >= -count, f"takes {-count} {thing}"
    if change["paradox"] > 0:
        assert "Paradox" in words


def _check_the_unasked(before, after, box, choice, words):
    """A Worker or tile that was the only one possible is named."""
    if choice.key.startswith(("place:", "free:")):
        for placed in after.busy[len(before.busy) :]:
            assert name(placed.worker or box.drone) in words
    if not choice.key.startswith(("pay:", *BUILDING)):
        for tile in set(after.spots) - set(before.spots) - {None}:
            assert name(tile) in words and f"{box.tiles[tile].vp} VP" in words


def _check_sum(before, after, change, taken, given, words):
    """With nothing more to come, the words add up to the change."""
    stated = Counter(given)
    stated.subtract(taken)
    if set(after.spots) - set(before.spots):
        # A tile's text tells what building it brings.
        stated["water"] = max(stated["water"], change["water"])
    for thing in {*stated, *change} - {"breakthrough"}:
        if "/" not in thing:
            assert stated[thing] == change[thing], f"{thing} changes by {change[thing]}"


def _check_promises(game, seat, choice, given, random):
    """What the terms promise comes, however the rest of the move is played."""
    if not given or choice.key.startswith("power:"):
        return
    trial = only_this_move(game, seat, random.randrange(1000))
    happened = trial.apply(seat, choice.key)
    while goes_on(trial):
        happened += trial.apply(seat, random.choice(trial.options(seat)))
    gained = Counter()
    for event in happened:
        if isinstance(event, events.Gained):
            gained.update(dict(event.goods))
        elif isinstance(event, events.Evacuated):
            gained["vp"] += event.vp
    assert not given - gained, f"gives only {gained}"


def reachable(game, seat, key):
    """The events of every way to play a move on, until it has chosen what it is for."""
    trial = only_this_move(game, seat, 0)
    found = trial.apply(seat, key)
    keys = trial.options(seat) if goes_on(trial) else []
    for then in keys:
        if then.startswith(("worker:", "focus:", "amount:", "pay:", "copy:", *BUILDING)):
            found += reachable(trial, seat, then)
    return found + keys


def _check_offers(game, seat, choice):
    """Each Worker, tile, Action and repayment that the detail holds out can be had."""
    if not choice.key.startswith(("place:", "free:", "copy:", "amount:")):
        return
    # What follows a full stop is the text of a tile that is built.
    detail = choice.detail.partition(". ")[0]
    if not re.search(r"(?i)recruit |construct |build |copy |repay", detail):
        return
    can, box = set(), game.position.box
    for each in reachable(game, seat, choice.key):
        if isinstance(each, str):
            can.add(each)
        elif isinstance(each, events.Gained):
            can.update(f"recruit:{good}" for good, _count in each.goods)
        elif isinstance(each, events.Built):
            can.add(f"construct:{each.tile}")
        elif isinstance(each, events.Copied):
            can.add(f"copy:{each.action}")
    can |= {f"construct:{b.row}" for b in box.buildings.values() if f"construct:{b.id}" in can}
    owed = game.position.players[seat].warps
    for pattern, kind, things in (
        (r"[Rr]ecruit ([^;]*)", "recruit", WORKERS),
        (r"(?:[Bb]uild|Construct[^:;]*:) ([^;]*)", "construct", (*ROWS, *box.superprojects)),
        (r"[Cc]opy ([^;]*)", "copy", box.capital_actions),
        (r"[Rr]epay ([^;·]*)", "repay", owed),
    ):
        for listed in re.findall(pattern, detail):
            for thing in things:
                if re.search(rf"{name(thing)}(?! Center)", listed):
                    assert f"{kind}:{thing}" in can, f"{thing} cannot be had"
    if "Nothing to repay" in detail or "No debt in reach" in detail:
        assert not any(key.startswith("repay:") for key in can)


def _check_caution(before, after, seat, change, words):
    """A whole Action that brings the player nothing says so."""
    was, now = before.players[seat], after.players[seat]
    fields = ("spots", "anomalies", "warps", "cards", "installed")
    is_of_use = (
        any(count > 0 for thing, count in change.items() if thing != "paradox")
        or change["paradox"] < 0
        or sum(now.tired.values()) < sum(was.tired.values())
        or any(getattr(was, field) != getattr(now, field) for field in fields)
        or before.state.first_player != after.state.first_player
        or before.state.modules != after.state.modules
        or before.state.evacuated != after.state.evacuated
    )
    assert is_of_use or "⚠️" in words, "it comes to nothing"
