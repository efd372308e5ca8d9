"""`/game export`: the game's record as a file."""

from bot.screens.kit.game_commands import game_command
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Screen
from bot.screens.kit.verbs import Verb
from bot.tables.model import seeds
from bot.tables.model.table import Table
from engine.publishing import NothingToPublish
from render.catalogue import N_, _

EXPORT = Verb("export", label=N_("Export"))


@EXPORT.on_press
@game_command(
    "game export",
    N_("The game as a file; while it runs, with nothing hidden in it"),
    ask_with=EXPORT,
    looks_back=True,
)
async def export(request: Request, table: Table) -> Screen:
    try:
        record = await request.tables.archive.export(table)
    except NothingToPublish:
        return Screen(_("This game cannot be exported yet without showing something hidden."))
    filename = f"anachrony-{table.id}.json"
    if table.is_open:
        about = _("The game so far, without the seed or anything else that is hidden.")
    elif seeds.retired(table.row):
        about = _("The whole game, with every seed that it had and where each took over.")
    else:
        about = _("The whole game, with the seed from which every roll follows.")
    how = _("`anachrony replay {file}` checks it.").format(file=filename)
    return Screen(f"{about} {how}", download=(filename, record))
