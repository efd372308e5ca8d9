"""Whole games, and all that is said and drawn of them, for the tests of each language."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from engine import Event, Game, Setup, View
from engine.model.steps import Actor
from engine.modules.doomsday.board import DOOMSDAY
from engine.modules.doomsday.experiments import EXPERIMENTS
from engine.modules.pioneers.adventures import ADVENTURES
from engine.modules.pioneers.venturing import CommitToAdventure
from render import pictures
from render.people import Name
from render.pictures.kit.canvas import Canvas
from render.words import boards
from render.words.decks import deck_lines
from render.words.ledger import ledger_lines
from render.words.modules import boards_in_play, module_lines
from tests.engine.properties.run import Curious, Move, play
from tests.engine.properties.tables import Benefactor
from tests.render.picture_checks import layout_only
from tests.render.picture_module_positions import ALL, late, module_view
from tests.render.picture_positions import view_of

PLAYERS = ["Marta", "Ivo", "Taro", "Bea"]
_SETUPS = (
    Setup(players=4, modules=ALL, side="b", choose_evacuation=True, endgame_draft=True),
    Setup(players=2, modules=("chronobot", "chronobot-beginner")),
    Setup(players=2, modules=("pioneers", "guardians", "chronossus")),
)


class Moment(NamedTuple):
    where: str
    view: View
    events: list[Event]


@cache
def games() -> list[list[Move]]:
    """One with all modules and two solo, all rich enough for everything to be tried."""
    played = []
    for setup in _SETUPS:
        random = Random(1)
        game = Benefactor(random).enrich(Game(setup, 1), 1)
        played.append(list(play(game, 1, f"{setup.players} players", random, Curious(random))))
    return played


@cache
def moments() -> list[Moment]:
    """Some from those games, with what has just changed, and the fullest made-up positions."""
    found = []
    for moves in games():
        step = len(moves) // 3
        for end in (step, 2 * step, len(moves)):
            recent = [event for move in moves[max(0, end - 30) : end] for event in move.events]
            last, public = moves[end - 1], [event for event in recent if event.visible_to(None)]
            found.append(Moment(last.where, last.after.view(last.seat), public))
    found += [Moment(key, view_of(key), []) for key in ("setup", "crowded")]
    found += [Moment(key, module_view(key), []) for key in ("draft", "warp", "saved", "solo_full")]
    return found + [Moment(f"components {turn}", _components(turn), []) for turn in range(3)]


def _components(turn: int) -> View:
    """Three turns show every component in a crowded picture."""

    def share(things, count, skip=0):
        things = list(things)
        return tuple(things[(turn * count + skip + i) % len(things)] for i in range(count))

    game = late()
    position, state, box = game.position, game.position.state, game.position.box
    state.superprojects = share(box.superprojects, 7)
    state.endgame_cards = share(box.endgame_cards, 5)
    state.after_impact = turn > 0
    state.capital_tiles = tuple(
        pair
        for action, spaces in box.capital_spaces.items()
        for pair in zip(
            spaces, share((t for t in box.capital_tiles if t.startswith(action)), 3), strict=False
        )
        if state.after_impact
    )
    DOOMSDAY.update(position, experiments=share(EXPERIMENTS, 7))
    for seat, player in enumerate(state.players):
        player.spots = tuple(tile for row in box.rows.values() for tile in share(row, 3, 3 * seat))
        [player.leader] = share((k for k, it in box.leaders.items() if it.path == player.path), 1)
        sides = (key for key, side in box.evacuations.items() if side.path == player.path)
        [player.evacuation] = share(sides, 1)
    position.push(Actor(0), CommitToAdventure(share((card.id for card in ADVENTURES), 12), 9))
    return game.view(0)


def drawn(moment: Moment) -> Iterator[tuple[str, Canvas, str]]:
    """Each picture's file name, layout and alt text, without the time that pixels take."""
    view, events = moment.view, moment.events
    names = [Name(player) for player in PLAYERS]
    with layout_only():
        yield pictures.draw_table(view, names, events)
        yield pictures.draw_overview(view, names, events)
        yield pictures.draw_main_board(view, names, events)
        yield pictures.draw_timeline(view, names, events)
        yield pictures.draw_offer(view, names, events)
        yield pictures.draw_scores(view, names, [[s.total for s in view.scores()]] * view.era)
        yield pictures.draw_warp(view, names, view.seat or 0, events)
        for seat in view.position.choosers():
            yield pictures.draw_player(view, names, seat, events)
        for key in boards_in_play(view.setup):
            yield pictures.draw_module(key, view, names, events)
        if moment.where == "setup":
            yield pictures.draw_key()


def text_boards(view: View) -> Iterator[str]:
    players, seat = PLAYERS[: view.setup.players], view.seat or 0
    shared = (
        *(boards.table_lines, boards.main_board_lines, boards.timeline_lines),
        *(boards.offer_lines, boards.score_lines),
    )
    found = [board(view, players) for board in shared]
    found += [boards.player_lines(view, players, each) for each in range(len(players))]
    found += [module_lines(key, view, players) for key in boards_in_play(view.setup)]
    found += [boards.warp_lines(view, players, seat), [boards.waiting_line(view, players)]]
    found += [ledger_lines(view, players, seat), deck_lines(view)]
    return map("\n".join, found)
