"""The private panel: what happened, where the player stands and what they can do.

Every other screen leads here and this leads to them, so it finds their verbs by name.
"""

from collections.abc import Sequence

from bot.screens.kit import names, text
from bot.screens.kit.boards import Board
from bot.screens.kit.icons import icon
from bot.screens.kit.screen import Block, Button, Control, Question, Screen, Toolbar
from bot.screens.kit.verbs import links, verb_named
from bot.screens.kit.viewer import Viewer
from bot.screens.play import tips
from bot.screens.play.mail import letter_lines
from bot.screens.play.news import news
from bot.services import Services
from bot.tables.model.table import Table
from bot.tables.play import empty_turns, queueing, votes
from bot.tables.seats import substitution
from engine import View
from engine.forecasts.ledger import is_last_era
from engine.forecasts.planning import KINDS, forecast
from engine.model.goods import bundle
from render.catalogue import _
from render.words.names import all_of, counted, name
from render.words.options.plans import plan_name
from render.words.options.prompts import Prompt, heading, prompt_for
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
) -> Screen:
    """The panel of one game for one person, who may also be a mere onlooker.

    `notice` stands above all else, and `note` is the person's own. After their own move, `since`
    is the move after which the news begins.
    """
    archive, seat = services.tables.archive, table.seat_of(viewer.user_id)
    view = table.view(seat)
    past = await archive.stretch(table, _catch_up_from(table, seat) if since is None else since)
    events = past.events

    screen = Screen(*text.unless_empty(notice), *viewer.link_to(table), title(view))
    if variants := variants_text(view.setup):
        screen.body.append(f"-# {variants}")
    screen.body.append(news(table, events, view, past.by_caretaker))
    absent = []
    if seat is not None and table.is_open:
        screen.body += _personal_lines(table, seat, note)
        absent = substitution.open_to_a_vote(table, seat)

    can_move = table.is_running and not table.row.run and seat in table.humans()
    if seat is not None and can_move and (prompt := prompt_for(view)):
        board: str = prompt.about
        tip = tips.due(view, table.preferences_of(seat))
        screen.body += _question(table, seat, view, prompt, tip)
        screen.controls = [_toolbar(table, seat, view, prompt, tip, absent)]
    else:
        board = _idle_board(view, own_move=since is not None)
        screen.body.append(waiting_text(table, view))
        screen.controls = [*_idle_controls(table, view), _replace_buttons(table, absent)]
    if absent:
        screen.body.append(_absence_line(table, absent))

    # Right after the last move, the chart is in the channel.
    by_era = await archive.scores_by_era(table) if view.over and since is None else ()
    return await Board(board, table, view, events, by_era).put_on(
        screen, services.painters, as_text=viewer.text_only, aside=True
    )


# The parts that other screens share.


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
        return _("The game is over.") if view.over else _("This game was ended early.")
    if table.paused:
        return _("⏸️ The game is paused. Any player can resume it.")
    if table.row.run:
        return _("🤖 A computer is thinking. You will be pinged when it is your move.")
    players = names.players(table)
    waited_for = all_of(players[seat] + names.away_note(table, seat) for seat in view.waiting())
    return _("Waiting for {players}.").format(players=waited_for)


# The body.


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
    body: list[Block] = [holdings_line(view, seat)]
    if not view.simultaneous and table.row.head > table.row.told_through:
        body.append(_("Your move is not finished yet."))
    answer = verb_named("pick").own_press(table, seat)
    answer_in_parts = verb_named("pick_parts").own_press(table, seat)
    body.append(Question(prompt, answer, answer_in_parts, sealed=view.sealed()))
    if sealed := prompt.choice(view.sealed()):
        saved = _("✅ Saved: **{choice}**. Any later choice replaces it, until all have chosen.")
        body += [saved.format(choice=sealed.label), waiting_text(table, view)]
    elif view.simultaneous and view.waiting() == (seat,):
        body.append(_("You are the last to choose, so your choice is final."))
    if tip:
        body.append(tips.line(tip))
    return body


def _absence_line(table: Table, absent: Sequence[int]) -> str:
    """Tells whoever is kept waiting that the game need not die."""
    line = _("⏳ No word from {who} for {time}. The table can vote to hand a seat over.")
    who = all_of(names.players(table)[number] for number in absent)
    return line.format(who=who, time=text.days(table.row.absence_days))


def _idle_board(view: View, *, own_move: bool) -> str:
    """The board to show when there is no question: the one on which most has changed."""
    if view.over:
        return "scores"
    on_main = view.position.state.phase == "action_rounds" and not own_move
    return "main" if on_main or view.seat is None else "player"


# The controls.


def _toolbar(
    table: Table, seat: int, view: View, prompt: Prompt, tip: str | None, absent: Sequence[int]
) -> Toolbar:
    if table.can_go_back:
        steps, aids = [verb_named("back").own_button(table, seat)], []
    else:
        steps, aids = _undo_button(table, seat), _queue_button(table, view)
    if table.gives_hints:
        aids += links(table, "hint")
    explanations = links(table, "explain")
    if prompt.choice("pass"):
        explanations.append(verb_named("closed").own_button(table, seat))
    if tip:
        explanations.append(tips.button(table, tip))
    return Toolbar(steps, aids, explanations, _tools(table), _replace_buttons(table, absent))


def _idle_controls(table: Table, view: View) -> list[Control]:
    if view.seat is None or not table.is_open:
        return [links(table, "boards", "score", "log")]
    if table.seats[view.seat].has_caretaker:
        seat_back = verb_named("take_seat").button(table, view.seat)
        return [[seat_back, *links(table, "boards", "score", "log")]]
    first = links(table, "resume") if table.paused else _undo_button(table, view.seat)
    return [[*first, *_queue_button(table, view), *links(table, "score", "log")], _tools(table)]


def _tools(table: Table) -> list[Button]:
    return links(table, "boards", "ledger", "notes", "try")


def _queue_button(table: Table, view: View) -> list[Button]:
    return links(table, "queue") if any(forecast(view, kind) for kind in KINDS) else []


def _undo_button(table: Table, seat: int) -> list[Button]:
    return [verb_named("undo").own_button(table, seat)] if table.can_undo(seat) else []


def _replace_buttons(table: Table, absent: Sequence[int]) -> list[Button]:
    return [
        Button(
            _("Replace {who}").format(who=names.seat_names(table)[number]),
            verb_named("handover").press(table.id, number),
        )
        for number in absent
    ]
