from functools import partial

from bot.tables.model.table import Person, Place
from bot.tables.play import turns
from bot.tables.play.run import Run
from bot.tables.seats import lobby
from engine import Game
from engine.events import TurnEnded
from engine.model.steps import Actor

PEOPLE = [Person(100 + n, name, name) for n, name in enumerate(("ann", "bob", "cy", "di"))]


async def start(tables, people, channel=1, options=(), computers=0):
    host, *guests = people
    solo = None if guests or computers else "normal"
    table = await tables.open_lobby(Place(1, channel, "#table"), host, solo=solo)
    for guest in guests:
        await tables.change(table.id, partial(lobby.join, person=guest))
    for _ in range(computers):
        await tables.change(table.id, partial(lobby.add_computer, author=host))
    await tables.change(table.id, partial(lobby.set_options, author=host, switches=options))
    return await tables.change(table.id, partial(lobby.start, author=host))


async def press(tables, table, seat, key):
    """A press of a button that was drawn from `table`."""
    row = table.seats[seat]
    person = Person(row.user_id, row.name, row.username)
    move = partial(turns.move, person=person, seat=seat, prompt=row.prompt, keys=[key])
    return await tables.change(table.id, move)


async def play_until(tables, table, phase):
    while table.view().position.state.phase != phase:
        seat = table.view().waiting()[0]
        options = table.view(seat).options()
        plain = [key for key in ("power:3", "skip", "warp:none", "pass") if key in options]
        table = await press(tables, table, seat, (plain or options)[0])
    return table


async def rearrange(tables, table, exosuits, era=1):
    """Gives seat 0 the turn, and leaves each seat only Scientists and so many Exosuits."""

    def alter(change):
        position = change.table.game.position
        position.state.era = era
        for player, count in zip(position.players, exosuits, strict=True):
            player.exosuits, player.leader, player.passed, player.busy = count, None, False, ()
            player.stock = dict.fromkeys(player.stock, 0)
            player.tired = dict.fromkeys(player.tired, 0)
            player.active = dict.fromkeys(player.active, 0) | {"scientist": count}
        position.stack[-2:] = [(step, Actor(0)) for step, _actor in position.stack[-2:]]
        change.table.game = Game.load(change.table.game.save(), int(change.row.seed))
        run = Run(change, present=0, afresh=True)
        run.record(None, "", [TurnEnded(0)])
        run.finish()

    return await tables.change(table.id, alter)
