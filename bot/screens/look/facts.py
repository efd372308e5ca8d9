"""`/score`, `/ledger` and `/decks`: what a player could work out from the table, worked out."""

from bot.screens.kit import names
from bot.screens.kit.boards import Board
from bot.screens.kit.commands import Section
from bot.screens.kit.game_commands import game_command
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Passage, Screen
from bot.screens.kit.verbs import Verb, links
from bot.tables.model.table import Table
from render.catalogue import N_, _
from render.words.boards import score_lines
from render.words.decks import deck_lines
from render.words.ledger import ledger_lines
from render.words.options.prompts import heading

SCORE = Verb("score", label=N_("Score"))
LEDGER = Verb("ledger", label=N_("Ledger"))
DECKS = Verb("decks", label=N_("Decks"))


@SCORE.on_press
@game_command("score", N_("The score if the game ended now"), section=Section.LOOK, ask_with=SCORE)
async def show_score(request: Request, table: Table) -> Screen:
    view, viewer = table.view(), request.viewer
    if table.is_open:
        title = _("The score if the game ended now")
    elif view.over:
        title = _("Final score")
    else:
        title = _("The score when the game was ended")
    screen = Screen(*viewer.link_to(table), f"**{title}**", controls=[links(table, "play", "log")])
    board = Board("scores", table, view, by_era=await request.tables.archive.scores_by_era(table))
    await board.put_on(screen, request.services.painters, as_text=viewer.text_only)
    if screen.picture:
        screen.body.append(Passage(score_lines(view, names.players(table))))
    return screen


@LEDGER.on_press
@game_command(
    "ledger",
    N_("Your debts, Power Plants, Paradox odds and Evacuation"),
    section=Section.LOOK,
    ask_with=LEDGER,
)
async def show_ledger(request: Request, table: Table) -> Screen:
    view, seat = table.view(), table.require_seat(request.person.id)
    return Screen(
        *request.viewer.link_to(table),
        _("**Your ledger** · {heading}").format(heading=heading(view)),
        Passage(ledger_lines(view, names.players(table), seat)),
        controls=[links(table, "play", "decks", "score")],
    )


@DECKS.on_press
@game_command(
    "decks",
    N_("The cards left in the Mine and Recruit decks"),
    section=Section.LOOK,
    ask_with=DECKS,
)
async def show_decks(request: Request, table: Table) -> Screen:
    view = table.view()
    return Screen(
        *request.viewer.link_to(table),
        _("**The decks** · {heading}").format(heading=heading(view)),
        Passage(deck_lines(view)),
        controls=[links(table, "play", "boards")],
    )
