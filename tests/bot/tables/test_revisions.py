"""A table's game is exported under the revision that it began with, even from damaged data."""

from functools import partial

import pytest

from bot.tables.seats import lobby
from engine import Game, read_record
from engine.model.manifest import Module, Revision
from engine.modules import plugged_in
from engine.snapshot import RULES_REVISION
from tests.bot.tables.sitting import PEOPLE, play_until, start


@pytest.mark.parametrize(
    ("module", "began_under", "rules"), [("pioneers", 1, 1), ("pioneers", 2, 2), ("doomsday", 2, 1)]
)
async def test_export_and_salvage_keep_the_revision(
    tables, database, monkeypatch, module, began_under, rules
):
    monkeypatch.setattr(lobby, "Game", partial(Game, revision=began_under))
    table = await start(tables, PEOPLE[:2], options=[module])
    table = await play_until(tables, table, "action_rounds")
    whole = read_record(await tables.archive.export(table))
    await database.run("UPDATE snapshots SET data = x'00'")
    salvaged = read_record(await tables.archive.export(await tables.get(table.id)))
    for record in (whole, salvaged):
        assert (record.rules, record.replayable, len(record.moves)) == (rules, True, 6)
        assert record.view_after(6).revision == rules


async def test_a_fix_in_another_module_leaves_a_salvaged_game_checked(tables, database):
    table = await play_until(tables, await start(tables, PEOPLE[:2]), "action_rounds")
    await database.run("UPDATE snapshots SET data = x'00'")
    fix = Revision(number=RULES_REVISION + 1, breaks_replay=True)
    with plugged_in(Module(name="mended", revisions=(fix,))):
        record = read_record(await tables.archive.export(await tables.get(table.id)))
        assert (record.replayable, len(record.moves)) == (True, 6)
