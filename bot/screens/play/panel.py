"""The private panel: the news, a picture, and the question above its options.

Every other screen leads here and this leads to them, so it finds their verbs by name.
"""

from functools import lru_cache

from bot.screens.kit import names, text
from bot.screens.kit.boards import Board
from bot.screens.kit.icons import icon
from bot.screens.kit.screen import Block, Button, Described, Facts, Question, Screen, Showcase
from bot.screens.kit.verbs import links, verb_named
from bot.screens.kit.viewer import Viewer
from bot.screens.play import tips
from bot.screens.play.absences import absence_buttons, absence_lines, clock_lines
from bot.screens.play.mail import letter_lines
from bot.screens.play.news import news
from bot.screens.play.tabs import OWN_BOARD, boards_on_tabs, tabs
from bot.services import Services
from bot.tables.model.table import Table
from bot.tables.play import empty_turns, queueing, votes
from engine import View
from engine.events import Impact
from engine.forecasts.idle import has_nothing_useful
from engine.forecasts.ledger import is_last_era
from engine.forecasts.planning import KINDS, forecast
from engine.model.goods import bundle
from engine.model.luck import NoLuck
from engine.snapshot import decode, encode
from render.catalogue import _, language
from render.pictures import Picture
from render.words.names import all_of, counted, name
from render.words.options.facts import facts_for
from render.words.options.plans import plan_name
from render.words.options.prompts import Prompt, heading, prompt_for, task_text
from render.words.variants import variants_text

NOTE_SHOWN = 120


async def panel(
    services: Services,
    table: Table,
    viewer: Viewer,
    *,
    notice: str = "",
    note: str = "",
    since: int | None = None,
    board: str = "",
    picture: Picture | None = None,
) -> Screen:
    """The panel of one game for one person, who may also be a mere onlooker.

    `notice` stands above all else, and `note` is the person's own. After their own move, `since`
    is the move after which the news begins. `board` is a tab's, in place of the usual picture.
    `picture` is that of the message which this panel replaces.
    """
    archive, seat = services.tables.archive, table.seat_of(viewer.user_id)
    view = table.view(seat)
    prompt = open_question(table, view)
    past = await archive.stretch(table, _catch_up_from(table, seat) if since is None else since)
    events = past.events
    latest = news(table, events, view, past.by_caretaker)

    screen = Screen(*text.unless_empty(notice), *_address(table, viewer, view, prompt), title(view))
    if view.position.state.phase == "setup" and (variants := variants_text(view.setup)):
        screen.body.append(f"-# {variants}")
    screen.body.append(latest)
    rivals = []
    if seat is not None and table.is_open:
        screen.body += _personal_lines(table, seat, note)
        rivals = [other for other in table.humans() if other != seat]
        waited_for = [] if prompt else [other for other in rivals if other in view.waiting()]
        screen.body += clock_lines(table, [seat, *waited_for], reader=seat)
    screen.body += absence_lines(table, rivals)

    usual = prompt.about if prompt else _idle_board(view, own_move=since is not None)
    is_occasion = not view.over and any(isinstance(event, Impact) for event in events)
    opening = "overview" if is_occasion else usual
    shown = board if board in boards_on_tabs(view, usual) else opening
    screen.body.append(Showcase(tabs(table, view, usual, shown, since)))

    if seat is not None and prompt:
        tip = tips.due(view, table.preferences_of(seat))
        facts = Facts([f"-# {fact}" for fact in facts_for(view, shown)])
        screen.body += [facts, Facts([holdings_line(view, seat)], at_hand=True)]
        if since is None and not view.simultaneous and table.row.head > table.row.told_through:
            screen.body.append(_("Your move is not finished yet."))
        screen.body += _question(table, seat, view, prompt, tip)
        buttons = _step_buttons(table, seat)
        extras = [*links(table, "explain"), tips.button(table, tip)] if tip else []
    else:
        screen.body.append(waiting_text(table, view))
        buttons, extras = _idle_buttons(table, view), []
    if latest.is_abridged or not table.is_open:
        buttons += links(table, "log")
    screen.controls = [[*buttons, *extras, *links(table, "more")], absence_buttons(table, rivals)]

    if picture and not events and shown == "main" and picture.filename == "main-board.png":
        # Only a space has been chosen, so there is nothing new to draw or to download.
        screen.picture = picture
        return screen
    by_era = await archive.scores_by_era(table) if view.over and shown == "scores" else ()
    return await Board(shown, table, view, events, by_era).put_on(
        screen, services.painters, as_text=viewer.text_only, aside=True
    )


# The parts that other screens share.


def open_question(table: Table, view: View) -> Prompt | None:
    """The question that the view's player can answer now, if there is one."""
    can_move = table.is_running and not table.row.run and view.seat in table.humans()
    return question_in(view) if can_move else None


def question_in(view: View) -> Prompt | None:
    """Like `prompt_for`, but remembered from the panel for the press on it. Do not alter it."""
    return _question_at(encode(view.position), view.seat, language())


@lru_cache(maxsize=64)
def _question_at(position: bytes, seat: int | None, _language: str) -> Prompt | None:
    return prompt_for(View(decode(position, NoLuck()), seat))


def queue_button(table: Table, view: View) -> list[Button]:
    """The Queue button, if there is anything that the player could queue."""
    return links(table, "queue") if any(forecast(view, kind) for kind in KINDS) else []


def title(view: View) -> str:
    """The Era and the phase, whether the Era is the last, and for a player their Path."""
    where = heading(view)
    if is_last_era(view.position) and not view.over:
        where += " · " + _("⌛ last Era")
    if view.seat is None:
        return f"**{where}**"
    path = view.position.players[view.seat].path
    line = _("**{heading}** · you are {path}")
    return line.format(heading=where, path=icon(path) + name(path))


def holdings_line(view: View, seat: int) -> str:
    """What the seat has to spend: its stock, powered Exosuits and Active Workers."""
    player = view.position.players[seat]
    stock, workers = (
        ", ".join(icon(good) + counted(good, count) for good, count in goods)
        for goods in (
            bundle({**player.stock, "vp": 0, "exosuit": player.exosuits}),
            bundle(player.active),
        )
    )
    line = _("You have {stock}. Active: {workers}")
    return "-# " + line.format(stock=stock or _("nothing"), workers=workers or _("nobody"))


def waiting_text(table: Table, view: View) -> str:
    """What the game is waiting for, or why it waits for nothing."""
    if table.row.status != "playing":
        return (
            _("The game is over.")
            if table.row.status == "finished"
            else _("This game was ended early.")
        )
    if table.paused:
        return _("⏸️ The game is paused. Any player can resume it.")
    if table.row.run:
        return _("🤖 A computer is thinking. You will be pinged when it is your move.")
    players = names.players(table)
    waited_for = all_of(players[seat] + names.away_note(table, seat) for seat in view.waiting())
    return _("Waiting for {players}.").format(players=waited_for)


# The body.


def _address(table: Table, viewer: Viewer, view: View, prompt: Prompt | None) -> list[str]:
    """The line that names the game away from its channel. A DM's is also its notification."""
    if prompt and viewer.is_sent_a_dm:
        call = _("▶ **Your move: {task}**").format(task=task_text(view))
        return [f"{call} · {names.game_link(table)}"]
    return viewer.link_to(table)


def _catch_up_from(table: Table, seat: int | None) -> int:
    """The move after which the news begins: the player's last, or their half-made turn's start."""
    told = table.row.told_through
    return told if seat is None else min(table.seats[seat].last_move, told)


def _personal_lines(table: Table, seat: int, note: str) -> list[str]:
    """The player's mail, queued moves and note, and any request to undo that awaits them."""
    lines = letter_lines(table.seats[seat].mail)
    if queued := [plan_name(one.plan) for one in queueing.pending(table.seats[seat])]:
        lines.append(_("-# ⏭️ Queued: {moves}").format(moves=" · ".join(queued)))
    if passes_at := empty_turns.due_at(table, seat):
        line = _("⏭️ Nothing useful is left. You can still undo; otherwise I pass {when}.")
        lines.append(line.format(when=f"<t:{passes_at}:R>"))
    if note:
        beginning = text.plain(note.replace("\n", " · "), NOTE_SHOWN)
        lines.append(f"-# 📝 {text.escaped(beginning)}")
    if (vote := votes.on_undo(table)) and seat not in vote.ayes:
        line = _("↩️ {who} asks to undo. Answer in the channel; any move lets the request lapse.")
        lines.append(line.format(who=names.players(table)[vote.seat]))
    return lines


def _question(table: Table, seat: int, view: View, prompt: Prompt, tip: str | None) -> list[Block]:
    """The question, after any advice and word of how it stands."""
    body: list[Block] = []
    if not table.preferences_of(seat).auto_pass and has_nothing_useful(view):
        line = _("Nothing useful is left for you in this Era.")
        body.append(Described(line, *links(table, "auto_pass")))
    if tip:
        body.append(tips.line(tip))
    if sealed := prompt.choice(view.sealed()):
        saved = _("✅ Saved: **{choice}**. Any later choice replaces it, until all have chosen.")
        body += [saved.format(choice=sealed.label), waiting_text(table, view)]
    elif view.simultaneous and view.waiting() == (seat,):
        body.append(_("You are the last to choose, so your choice is final."))
    answer = verb_named("pick").own_press(table, seat)
    answer_in_parts = verb_named("pick_parts").own_press(table, seat)
    return [*body, Question(prompt, answer, answer_in_parts, sealed=view.sealed())]


def _idle_board(view: View, *, own_move: bool) -> str:
    """The board to show when there is no question: the one on which most has changed."""
    if view.over:
        return "scores"
    on_main = view.position.state.phase == "action_rounds" and not own_move
    return "main" if on_main or view.seat is None else OWN_BOARD


# The controls.


def _step_buttons(table: Table, seat: int) -> list[Button]:
    """The buttons beside a question: a way back, and a hint."""
    if table.can_go_back:
        buttons = [verb_named("back").own_button(table, seat)]
    else:
        buttons = _undo_button(table, seat)
    return buttons + links(table, "hint") if table.gives_hints else buttons


def _idle_buttons(table: Table, view: View) -> list[Button]:
    """The buttons for a player who has nothing to answer."""
    if view.seat is None:
        return []
    if not table.is_open:
        return links(table, "rematch") if table.row.status == "finished" else []
    if table.seats[view.seat].has_caretaker:
        return [verb_named("take_seat").button(table, view.seat)]
    first = links(table, "resume") if table.paused else _undo_button(table, view.seat)
    return first + queue_button(table, view)


def _undo_button(table: Table, seat: int) -> list[Button]:
    return [verb_named("undo").own_button(table, seat)] if table.can_undo(seat) else []
