"""A DM that asked for a secret pick: what it shows afterwards, and presses on the DM itself."""

from collections.abc import Awaitable, Callable
from itertools import takewhile

from msgspec.structs import replace

from bot.screens.kit import names, text
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Question, Screen
from bot.screens.play.moves import PICK
from bot.tables.model.posts import OpenPick, encode_post
from bot.tables.model.table import Table
from bot.tables.past.archive import Archive
from engine.events import PhaseBegan, Unsealed
from render.catalogue import _
from render.words.options.prompts import prompt_for
from render.words.story import tell

REVEAL_LIMIT = 1000


def open_pick(table: Table, seat: int) -> OpenPick | None:
    """What to remember of a DM that shows the seat's present question, if that is a secret one."""
    if not (table.is_open and table.view().secret):
        return None
    own = table.seats[seat]
    return OpenPick(seat, table.row.told_through, own.prompt, own.last_move)


def is_over(table: Table, pick: OpenPick, user_id: int) -> bool:
    """Whether the question is no longer this person's to answer."""
    if not table.is_open or table.seats[pick.seat].prompt > pick.prompt:
        return True
    return table.seat_of(user_id) not in table.humans()


def picked_screen(table: Table, seat: int) -> Screen | None:
    """The DM while the others are still choosing, or None if the seat has no pick sealed."""
    view = table.view(seat)
    prompt = prompt_for(view)
    if not (prompt and (choice := prompt.choice(view.sealed()))):
        return None
    saved = _("✅ Saved: **{choice}**. Until all have chosen, you can change it with `/play`.")
    return Screen(saved.format(choice=choice.label), names.game_link(table))


async def over_screen(archive: Archive, table: Table, pick: OpenPick, user_id: int) -> Screen:
    """The DM once its question is over."""
    link, since = names.game_link(table), (await archive.history(table)).after(pick.move)
    if reveal := next((move for move in since if move.has(Unsealed)), None):
        # The same move may go on to much else, which is the channel's to tell.
        events = takewhile(lambda event: not isinstance(event, PhaseBegan), reveal.public_events)
        story = [f"> {line}" for line in tell(list(events), names.players(table))]
        shown = text.unless_empty(text.first_lines(story, REVEAL_LIMIT))
        return Screen(_("✅ Everyone has chosen."), *shown, link)
    if not table.is_open:
        return Screen(_("This game was ended early."), link)
    if table.seat_of(user_id) not in table.humans():
        return Screen(_("This choice has passed to whoever plays the seat now."), link)
    return Screen(_("↩️ An undo has taken this question back."), link)


async def answer_on_dm(
    request: Request, pressed: Pressed, answer: Callable[[], Awaitable[Screen]]
) -> Screen:
    """Answers a press in a DM. Its reply replaces the message, so no edit of ours may follow.

    Only if the reply shows a secret question again is the message still ours to close.
    """
    outbox, this = request.services.outbox, (pressed.message_id, request.person.id)
    known = await outbox.asking(pressed.game)
    asking = next((one for one in known if (one.message_id, one.reader) == this), None)
    if asking is None:
        return await answer()
    await outbox.forget(pressed.game, asking.topic)
    try:
        screen = await answer()
    except Exception:
        # A refusal leaves the message as it was.
        await outbox.note_asking(pressed.game, asking)
        raise
    question = next((block for block in screen.body if isinstance(block, Question)), None)
    if question and question.answer.verb == PICK.name:
        table = await request.tables.get(pressed.game)
        if pick := open_pick(table, question.answer.seat):
            await outbox.note_asking(table.id, replace(asking, asked=encode_post(pick)))
    return screen
