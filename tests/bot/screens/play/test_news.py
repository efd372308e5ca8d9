"""The news in the panel and the channel: what always shows, what folds, and who is named."""

import os
import re
from functools import cache
from random import Random

import pytest

from bot.screens.play.news import news
from bot.screens.play.panel import title
from bot.screens.play.turn_message import TurnMessage
from bot.store.rows import GameRow, SeatRow
from bot.tables.model.posts import TurnPost
from bot.tables.model.table import Table
from engine import Game, Setup
from engine import events as ev
from engine.forecasts.ledger import is_last_era
from engine.model.goods import goods
from engine.model.terms import ASSETS, BREAKTHROUGHS, WORKERS
from engine.modules.doomsday.steps import TrackerMoved
from render.catalogue import _, speaking
from render.words.components import tile_text
from render.words.names import counted, name
from render.words.story import Setting, tell
from tests.bot.driver import words

NAMES = ["Annika", "Bob", "Cyprian", "Dorothea"]
MODULES = [(), ("doomsday", "pioneers", "guardians", "alternate-timeline"), (), ("chronobot",)]
SEEDS = range(80 if os.environ.get("ANACHRONY_SOAK") else 4)


def table_of(game):
    row = GameRow(
        guild_id=1, channel_id=55, title="#games", author_id=1, seed="1", created_at=0, touched_at=0
    )
    seats = [SeatRow(user_id=n + 1, name=NAMES[n]) for n in range(game.setup.players)]
    # Only then may the last message give the seed.
    row.status = "finished"
    return Table(row, seats)


@cache
def played(seed):
    """A whole game of well-off players: its table, and each move's seat, events and views."""
    modules = MODULES[seed % len(MODULES)]
    players = 2 if "chronobot" in modules else 4
    game, random = Game(Setup(players=players, modules=modules), seed), Random(seed)
    for seat in game.position.choosers():
        player = game.position.players[seat]
        player.stock, player.active = dict.fromkeys(ASSETS, 12), dict.fromkeys(WORKERS, 2)
        player.breakthroughs = tuple(sorted(random.sample(BREAKTHROUGHS, 4)))
    moves = []
    while not game.over:
        seat = game.waiting()[0]
        options = game.options(seat)
        bold = [key for key in options if key.startswith(("place:con", "place:re", "place:evac"))]
        events = game.apply(
            seat, random.choice(bold if bold and random.random() < 0.6 else options)
        )
        public = [event for event in events if event.visible_to(None)]
        moves.append((seat, public, game.view(seat if game.over else game.waiting()[0])))
    return table_of(game), moves


def catch_ups(seed):
    """For each question of a game: the view, and all that happened since that seat last moved."""
    table, moves = played(seed)
    unseen = [[] for _seat in table.seats]
    for mover, events, view in moves:
        unseen[mover] = []
        for own in unseen:
            own += events
        yield view, list(unseen[view.seat])


def must_show(events, reader):
    """For each event that must show: whom it is about, and words that its line must have."""
    for event in events:
        match event:
            case ev.Impact():
                yield "", _("☄️ The Impact!")
            case ev.Collapsed(spaces=spaces):
                yield from (("", name(space)) for space in spaces)
            case ev.PhaseBegan(era=7, phase="preparation"):
                yield "", _("⌛ The last Era!")
            case ev.Built(seat=seat, tile=tile):
                yield NAMES[seat], name(tile)
            case ev.Evacuated(seat=seat, vp=vp):
                yield NAMES[seat], _("evacuates for {vp} VP").format(vp=vp)
            case ev.AnomalyStruck(seat=seat):
                yield NAMES[seat], _("suffers an Anomaly!")
            case ev.WorkerDied(seat=seat, space=space) if seat == reader:
                yield NAMES[seat], name(space)
            case ev.ParadoxRolled(seat=seat, era=era) if seat == reader:
                yield NAMES[seat], str(era)
            case ev.Warped(seat=seat, tiles=tiles) if seat == reader:
                yield from ((NAMES[seat], name(tile)) for tile in tiles)


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_that_must_show_is_ever_missing(seed):
    table, abridged = played(seed)[0], 0
    with speaking(("en", "de", "pt_BR")[seed % 3]):
        for view, events in catch_ups(seed):
            told = news(table, events, view)
            shown = told.within(900)
            assert len(shown) <= 900
            for who, phrase in must_show(events, view.seat):
                assert any(who in line and phrase in line for line in shown.splitlines()), shown
            assert told.is_abridged == (_("-# Lesser moves are left out.") in shown)
            abridged += told.is_abridged
    # Against one rival there may never be too much to tell.
    assert abridged or len(table.seats) == 2


@pytest.mark.parametrize("room", [0, 40, 150, 400, 650])
def test_the_news_keeps_to_any_room_and_gives_up_the_impact_last(room):
    table, moves = played(0)
    shown = news(table, [e for _seat, events, _view in moves for e in events], moves[-1][2])
    assert len(shown.within(room)) <= room
    assert ("The Impact!" in shown.within(room)) == (room >= 400)


def test_after_a_whole_game_away_each_player_is_summed_up():
    table, moves = played(0)
    events = [event for _seat, events, _view in moves for event in events]
    shown = news(table, events, moves[-1][2]).within(900)
    assert shown.index("The Impact!") < shown.index("The last Era!") < shown.index("🏆")
    for seat, who in enumerate(NAMES):
        tiles = [e.tile for e in events if isinstance(e, ev.Built) and e.seat == seat]
        (line,) = [line for line in shown.splitlines() if line.startswith(f"> **{who}** builds")]
        buildings = counted("buildings", sum(map(str.isdigit, tiles)))
        assert buildings in line or all(name(tile) in line for tile in tiles)


def told_to(seat, events, room=900):
    game = Game(Setup(players=4), 1)
    shown = news(table_of(game), events, game.view(seat)).within(room)
    return shown.replace("**", "").replace("> ", "").splitlines()


def test_routine_folds_and_keeps_what_it_cost_the_reader():
    happened = [
        *(ev.Passed(seat) for seat in (2, 3, 1)),
        ev.ParadoxRolled(1, era=1, paradoxes=0, held=1),
        ev.ParadoxRolled(0, era=1, paradoxes=1, held=1),
        ev.ParadoxRolled(1, era=3, paradoxes=2, held=3),
        ev.AnomalyStruck(1),
        *(ev.PoweredUp(1, 4), ev.Paid(1, goods(core=1))),
        *(ev.PoweredUp(0, 3), ev.Gained(0, goods(water=3))),
    ]
    assert told_to(0, happened) == [
        "Cyprian, Dorothea and Bob pass",
        "Annika gets 1 Paradox for Era 1 and now has 1",
        "Bob gets 2 Paradoxes for Eras 1 and 3 and now has 3 · suffers an Anomaly!",
        "Exosuits powered up: Bob 4, Annika 3 (gains 3 Water)",
    ]


def test_an_old_build_outlasts_newer_routine_and_ordinary_turns_are_counted():
    purifying = [ev.Placed(2, "purify", "scientist"), ev.Gained(2, goods(water=4)), ev.TurnEnded(2)]
    happened = [
        *(ev.Placed(1, "construct_1", "engineer"), ev.Paid(1, goods(gold=1))),
        *(ev.Built(1, "313", 6), ev.TurnEnded(1)),
        *purifying * 5,
        ev.ParadoxRolled(3, era=1, paradoxes=0, held=0),
    ]
    assert told_to(0, happened, room=200) == [
        "Bob builds Life Support 313 — Worker (Motivated) + 1 Uranium: gain 6 Water, 1 VP",
        "Cyprian takes 5 Actions · gains 20 Water",
        "-# Lesser moves are left out.",
    ]


def test_a_tile_is_told_with_its_effect_unless_its_result_is_told():
    box = Game(Setup(players=2), 1).position.box
    happened = [
        *(ev.Built(0, "cloning_vat", 0), ev.TurnEnded(0)),
        *(ev.Built(1, "303", 6), ev.BuildingRevealed("310"), ev.TurnEnded(1)),
        *(ev.FreeActionUsed(1, "303"), ev.Gained(1, goods(water=2))),
        *(ev.Placed(1, "101", "genius"), ev.TurnEnded(1)),
        ev.SuperprojectRevealed(2, "exocrawler"),
    ]
    does = {key: tile_text(tile) for key, tile in box.tiles.items()}
    assert tell(happened, NAMES, Setting(box)) == [
        f"Annika builds Cloning Vat — {does['cloning_vat']}",
        f"Bob builds Life Support 303 — {does['303']} · reveals Life Support 310 — {does['310']}",
        "Bob uses Life Support 303 · gains 2 Water",
        f"Bob sends a Genius to Power Plant 101 — {does['101']}",
        f"The Superproject of Era 2 is Exocrawler — {does['exocrawler']}",
    ]


def channel(table, view, events):
    post = TurnPost(1, 2, picture=False, ping=view.waiting())
    return TurnMessage(table, post, view, events).content(view.waiting())


def test_the_last_era_is_announced_once_as_it_becomes_known_and_then_every_panel_says_so():
    eras = set()
    for seed in SEEDS:
        (table, moves), was_last = played(seed), False
        for _seat, events, view in moves:
            is_last = is_last_era(view.position)
            said = channel(table, view, events)
            assert said.count("## ⌛ The last Era!") == (is_last and not was_last)
            assert ("last Era" in title(view)) == (is_last and not view.over)
            was_last = is_last
        eras.add(view.era)
        whole = [event for _seat, events, _view in moves for event in events]
        logged = tell(whole, NAMES[: len(table.seats)], Setting.of(view.position, whole))
        assert sum(line.startswith("⌛ The last Era!") for line in logged) == 1
    assert min(eras) < 7 == max(eras)


def test_a_module_can_bring_the_last_era(monkeypatch):
    monkeypatch.setattr("engine.forecasts.ledger.is_cut_short", lambda position: True)
    game = Game(Setup(players=2, modules=("doomsday",)), 1)
    happened = [TrackerMoved(0, "save_earth", 10, at_end=True), ev.TurnEnded(0), ev.Passed(1)]
    told = tell(happened, NAMES, Setting.of(game.position, happened))
    assert told[1:] == ["⌛ The last Era! The game ends when all have passed.", "Bob passes"]


def test_the_channel_says_first_whose_move_it_is_and_where_however_long_the_run():
    table = played(0)[0]
    for view, events in catch_ups(0):
        if not view.over:
            said = channel(table, view, events)
            assert said.startswith("▶")
            assert all(f"<@{seat + 1}>" in said[:150] for seat in view.waiting())
            assert "<#55>" in said[:150]
            assert len(said) <= 2000
            assert all(phrase in said for _who, phrase in must_show(events, None))


def test_the_impact_is_a_headline_with_every_bonus():
    table, moves = played(0)
    events, view = next((es, v) for _seat, es, v in moves if ev.Impact in map(type, es))
    said = channel(table, view, events)
    assert "\n## ☄️ The Impact!\nThe Capital begins to fall" in said
    assert said.count("\n• ") == 9


async def test_a_caretaker_is_named_for_its_own_moves_and_no_others(server, turn):
    away, other = turn
    await away.types("place", space="purify", worker="scientist")
    await away.types("game caretaker")
    notice = server.latest
    assert f"**{away.name}** sends a Scientist to Purify" in words(await other.types("play"))

    await other.types("place", space="purify", worker="scientist")
    assert f"\n**{away.name}** (caretaker) " in server.latest.content
    await away.presses("Take my seat back", on=notice)
    for reader in turn:
        assert f"> **{away.name}** (caretaker) " in words(await reader.types("play"))


async def test_a_caretakers_sealed_pick_is_its_own_when_it_is_revealed(server, turn):
    away, other = turn
    await away.types("game caretaker")
    await other.types("choose", option="pass")
    await server.play_until("warp")
    for shown in (words(await other.types("warp", first="none")), server.latest.content):
        assert re.search(rf"\*\*{away.name}\*\* \(caretaker\) (warps in|does not warp)", shown)


async def test_the_log_says_what_a_building_does(server, turn):
    mover, _other = turn
    await mover.types("place", space="construct_1", worker="engineer")
    view = await server.view_of(mover)
    key = view.options()[0]
    await mover.picks(key)
    tile = view.position.box.tiles[key.split(":")[1]]
    told = f"builds {name(tile.id)} — {tile_text(tile)}"
    assert told in words(server.latest)
    assert told in words(await mover.types("log"))
