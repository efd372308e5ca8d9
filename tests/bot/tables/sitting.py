from functools import partial

from bot.tables.model.table import Person, Place
from bot.tables.play import turns
from bot.tables.seats import lobby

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
