"""What is true of the modules' pieces in every position. The counts are the rulebook's."""

from collections import Counter
from collections.abc import Iterator

from engine import Game
from engine.model.position import Position
from engine.model.terms import BESIDE_BOARD, RESOURCES, shape_of
from engine.modules.chronossus.with_doomsday import DisplaceMarker
from engine.modules.pioneers.venturing import (
    CommitToAdventure,
    PutAdventuresUnder,
    RollForAdventure,
)


def module_pieces_astray(game: Game) -> Iterator[str]:
    for name in game.setup.modules:
        if name in _CHECKS:
            yield from _CHECKS[name](game.position)
    if not game.setup.modules and any(
        player.cards or player.installed or player.drones_owned for player in game.position.players
    ):
        yield "a module's piece in the base game"


def _kept(position: Position, kind: str) -> list[str]:
    cards = position.box.cards
    return [card for p in position.players for card in p.cards if cards[card].kind == kind]


def _doomsday(position: Position) -> Iterator[str]:
    state = position.state
    board = state.modules["doomsday"]
    cards = [*board.experiments, board.next_up, *board.level_1, *board.level_2]
    cards = [card for card in cards if card] + _kept(position, "experiments")
    if not len(cards) == len(set(cards)) == 20:
        yield f"Experiments: {sorted(cards)}"
    if not (0 <= board.save_earth <= 5 and 0 <= board.seal_fate <= 4):
        yield f"a tracker is off its track: {board}"
    if (board.save_earth, board.seal_fate) == (5, 4):
        yield "both trackers have arrived"
    if not (state.after_impact or state.era <= state.impact_after_era <= 7):
        yield f"in Era {state.era} the Impact is due after Era {state.impact_after_era}"


def _pioneers(position: Position) -> Iterator[str]:
    board = position.state.modules["pioneers"]
    cards = [card for deck in board.decks for card in deck.cards] + _kept(position, "adventures")
    if chronossus := position.state.modules.get("chronossus"):
        cards += chronossus.adventures
    for step, _ in position.stack:
        if isinstance(step, CommitToAdventure | PutAdventuresUnder):
            cards += step.adventures
        elif isinstance(step, RollForAdventure):
            cards.append(step.adventure)
    if not len(cards) == len(set(cards)) == 36:
        yield f"Adventures: {sorted(cards)}"
    for deck in board.decks:
        if any((position.box.cards[card].power >= 10) != (deck.name == 10) for card in deck.under):
            yield f"a card is under the wrong deck: {deck}"
    if len(board.markers) > (4 if position.state.phase == "action_rounds" else 0):
        yield f"Power slots {board.markers} in {position.state.phase}"
    for player, filled in zip(position.players, board.upgrades, strict=True):
        if len(set(map(shape_of, player.installed))) < len(player.installed):
            yield f"two sensors of a shape: {player.installed}"
        if len(set(filled)) < len(filled):
            yield f"two Resources on a slot: {filled}"


def _guardians(position: Position) -> Iterator[str]:
    enlisted = _kept(position, "guardians")
    if (
        not len(enlisted)
        == len(set(enlisted))
        == sum(p.drones_owned for p in position.players)
        <= 6
    ):
        yield f"Guardians: {enlisted}"
    for seat, player in enumerate(position.players):
        away = [placed for placed in player.busy if placed.in_exosuit]
        alone = sum(placed.worker is None for placed in away)
        if seat in position.box.automata:
            # All its Exosuits go out empty, so only those on their own spaces are surely Guardians.
            alone = sum(placed.space.startswith("guardian") for placed in away)
        if not 0 <= player.drones <= min(player.exosuits, player.drones_owned - alone):
            yield f"seat {seat} has too many Guardians in use: {player}"
        if player.exosuits - player.drones + len(away) - alone > 6:
            yield f"seat {seat} has too many plain Exosuits in use: {player}"
        for placed in away:
            private = placed.space.startswith("guardian")
            if private and (placed.worker or placed.space not in player.cards):
                yield f"seat {seat} has no business on {placed.space}"


def _alternate_timeline(position: Position) -> Iterator[str]:
    timeline = position.state.modules["alternate-timeline"]
    slots = [(era, slot) for era, slot, _, _ in timeline.placed]
    if len(set(timeline.tiles)) != 7 or len(set(slots)) < len(slots):
        yield f"the Timeline: {timeline}"


def _asset_draft(position: Position) -> Iterator[str]:
    draft = position.state.modules["asset-draft"]
    cards = [number for own in (*draft.hands, *draft.kept) for number in own]
    players = len(position.players)
    due = {2: 16, 3: 15, 4: 16}[players] if draft.hands else 4 * len(draft.kept)
    if not len(cards) == len(set(cards) - {0}) == due:
        yield f"Starting Asset cards: {draft}"


def _chronobot(position: Position) -> Iterator[str]:
    places = position.state.modules["chronobot"].places
    if len(places) != 6 or max(Counter(places).values()) > 2:
        yield f"tokens on {places}"
    yield from _automaton(position, superprojects=2)


def _revised_chronobot(position: Position) -> Iterator[str]:
    tokens = dict(position.state.modules["chronobot-revised"].tokens)
    on_short_loop = [token for token, step in tokens.items() if step <= 4]
    crowd = max(Counter(tokens.values()).values())
    if sorted(tokens) != [2, 3, 4, 5] or on_short_loop != [3] or crowd > 2:
        yield f"tokens on {tokens}"
    yield from _revised_automaton(position)


def _chronossus(position: Position) -> Iterator[str]:
    board = position.state.modules["chronossus"]
    if not all(0 <= step < most for step, most in zip(board.steps, (5, 5, 5, 4), strict=True)):
        yield f"tokens on {board.steps}"
    if not (board.charged >= 0 and 1 <= board.exhausted <= 5):
        yield f"the Energy Pool: {board}"
    if len(set(board.upgrades)) < len(board.upgrades) or len(set(board.objectives)) > 3:
        yield f"too much on its boards: {board}"
    if doomsday := position.state.modules.get("doomsday"):
        gaps = {era for era, card in enumerate(doomsday.experiments, start=1) if card is None}
        # While the player pays for a card, its marker still waits to move.
        waits = any(isinstance(step, DisplaceMarker) for step, _ in position.stack)
        if gaps.intersection(board.marked) and not waits:
            yield f"a marker on no Experiment: {board.marked}, {doomsday.experiments}"
    elif board.marked:
        yield "a marker without Doomsday"
    yield from _revised_automaton(position)


def _revised_automaton(position: Position) -> Iterator[str]:
    bot = position.players[0]
    if bot.stock["water"] or all(bot.stock[resource] for resource in RESOURCES):
        yield f"it has Water, or a set of Resources: {bot.stock}"
    yield from _automaton(position, superprojects=3)


def _automaton(position: Position, superprojects: int) -> Iterator[str]:
    bot = position.players[0]
    if not (
        bot.anomalies in [(BESIDE_BOARD,) * count for count in range(4)]
        and len(bot.warps) <= 8
        and len(bot.spots) <= 12 + superprojects
        and bot.morale <= 4
        and bot.time_travel <= 6
        and bot.paradoxes <= 2
    ):
        yield f"the automaton is over a limit: {bot}"
    if bot.stock["core"] or all(bot.active.values()) or any(p.worker for p in bot.busy):
        yield f"the automaton holds what it never should: {bot}"
    if position.state.endgame_cards or 0 in position.state.evacuated:
        yield "an Endgame card, or the automaton has evacuated"


_CHECKS = {
    "doomsday": _doomsday,
    "pioneers": _pioneers,
    "guardians": _guardians,
    "alternate-timeline": _alternate_timeline,
    "asset-draft": _asset_draft,
    "chronobot": _chronobot,
    "chronobot-revised": _revised_chronobot,
    "chronossus": _chronossus,
}
