"""The private panel: what happened, where the player stands and what they can do."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.chat.wire.emoji import icon
from bot.chat.wire.questions import Controls
from bot.screens.kit import text
from bot.screens.kit.boards import Board
from bot.screens.kit.buttons import links, own_press, seat_back_button
from bot.screens.kit.press import Press
from bot.screens.kit.screen import BUTTONS_PER_ROW, MAX_ROWS, Button, Row, Screen
from bot.screens.kit.viewer import Viewer
from bot.screens.play.mail import letter_text
from bot.screens.play.tips import tip_for
from bot.tables.model.table import Table
from bot.tables.past.archive import Archive
from bot.tables.play import queueing, votes
from bot.tables.seats import substitution
from engine import Event, View
from engine.forecasts.planning import KINDS, forecast
from engine.model.goods import bundle
from render.catalogue import _
from render.words.names import all_of, counted, name
from render.words.options.choices import Choice
from render.words.options.plans import plan_name
from render.words.options.prompts import Prompt, closed_choices, heading, prompt_for
from render.words.story import tell
from render.words.variants import variants_text

# About a phone's screen of catching up; the rest is in /log.
STORY_LIMIT = 900
NOTE_SHOWN = 120
# So many buttons with long labels fit across a phone.
ABREAST = 3


def waiting_text(table: Table, view: View) -> str:
    if table.row.status != "playing":
        return _("The game is over.") if view.over else _("This game was ended early.")
    if table.paused:
        return _("⏸️ The game is paused. Any player can resume it.")
    if table.row.run:
        return _("🤖 A computer is thinking. You will be pinged when it is your move.")
    players = text.players(table)
    waited_for = all_of(players[seat] + text.away_note(table, seat) for seat in view.waiting())
    return _("Waiting for {players}.").format(players=waited_for)


async def panel(
    archive: Archive,
    table: Table,
    viewer: Viewer,
    *,
    notice: str = "",
    note: str = "",
    since: int | None = None,
) -> Screen:
    """`since` is given after the player's own move: the story then begins after that move."""
    seat = table.seat_of(viewer.user_id)
    view = table.view(seat)
    asked = table.is_open and not (table.paused or table.row.run) and seat in table.humans()
    prompt = prompt_for(view) if asked else None
    events = await archive.events(table, _catch_up_from(table, seat) if since is None else since)
    top = [notice] if notice else []
    top += [*viewer.link_to(table), title(view)]
    top += [f"-# {variants}"] if (variants := variants_text(view.setup)) else []

    if prompt and seat is not None:
        about: str = prompt.about
        bottom, rows = _question(table, seat, view, prompt)
    else:
        about = _idle_board(view, own_move=since is not None)
        bottom, rows = [waiting_text(table, view)], _idle_rows(table, view)
    if seat is not None and table.is_open:
        absences, ways_on = _absences(table, seat)
        bottom = [*_personal_lines(table, seat, note), *bottom, *absences]
        # Where rows run short it takes the last, whose tools each have a command too.
        rows = [*rows[: MAX_ROWS - 1], ways_on] if ways_on else rows

    screen = Screen(with_story(top, events, table, bottom), rows=rows)
    # Right after the last move, the chart is in the channel.
    by_era = await archive.scores_by_era(table) if view.over and since is None else ()
    board = Board(about, table, view, events, by_era)
    return await board.put_on(screen, as_text=viewer.text_only, below=True)


def with_story(top: list[str], events: Sequence[Event], table: Table, bottom: list[str]) -> str:
    """The story takes the room that is left between the two."""
    room = text.CONTENT_LIMIT - text.length("\n".join(top + bottom)) - 3
    quoted = [f"> {line}" for line in tell(events, text.players(table))]
    story = text.latest_lines(quoted, min(room, STORY_LIMIT))
    return "\n".join([*top, *([story, ""] if story else []), *bottom])


def title(view: View) -> str:
    if view.seat is None:
        return f"**{heading(view)}**"
    path = view.position.players[view.seat].path
    line = _("**{heading}** · you are {path}")
    return line.format(heading=heading(view), path=icon(path) + name(path))


def holdings_line(view: View, seat: int) -> str:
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


def _catch_up_from(table: Table, seat: int | None) -> int:
    """Since the player last acted, or in a half-made turn since it began."""
    told = table.row.told_through
    return told if seat is None else min(table.seats[seat].last_move, told)


def _personal_lines(table: Table, seat: int, note: str) -> list[str]:
    lines = [f"📭 {letter_text(letter)}" for letter in table.seats[seat].mail]
    if queued := [plan_name(one.plan) for one in queueing.pending(table.seats[seat])]:
        lines.append(_("-# ⏭️ Queued: {moves}").format(moves=" · ".join(queued)))
    if note:
        lines.append(f"-# 📝 {text.escaped(text.plain(note.replace(chr(10), ' · '), NOTE_SHOWN))}")
    if (vote := votes.on_undo(table)) and seat not in vote.ayes:
        line = _("↩️ {who} asks to undo. Answer in the channel; any move lets the request lapse.")
        lines.append(line.format(who=text.players(table)[vote.seat]))
    return lines


def _absences(table: Table, seat: int) -> tuple[list[str], list[Button]]:
    """Whoever is kept waiting learns here that the game need not die."""
    absent = substitution.open_to_a_vote(table, seat)
    if not absent:
        return [], []
    line = _("⏳ No word from {who} for {time}. The table can vote to hand a seat over.")
    who = all_of(text.players(table)[number] for number in absent)
    buttons = [
        Button(
            _("Replace {who}").format(who=text.plain(text.seat_name(table.seats[number]), 32)),
            Press("handover", table.id, number),
        )
        for number in absent
    ]
    return [line.format(who=who, time=text.absence(table))], buttons


def _idle_board(view: View, *, own_move: bool) -> str:
    """With no question to answer, the board on which most has changed."""
    if view.over:
        return "scores"
    on_main = view.position.state.phase == "action_rounds" and not own_move
    return "main" if on_main or view.seat is None else "player"


def _tools(table: Table) -> list[Button]:
    return links(table, "boards", "ledger", "notes", "try")


def _queue_button(table: Table, view: View) -> list[Button]:
    return links(table, "queue") if any(forecast(view, kind) for kind in KINDS) else []


def _undo_button(table: Table, seat: int) -> list[Button]:
    return [Button(_("Undo"), own_press("undo", table, seat))] if table.can_undo(seat) else []


def _idle_rows(table: Table, view: View) -> list[Row]:
    if view.seat is None or not table.is_open:
        return [links(table, "boards", "score", "log")]
    if table.seats[view.seat].has_caretaker:
        return [[seat_back_button(table, view.seat), *links(table, "boards", "score", "log")]]
    first = links(table, "resume") if table.paused else _undo_button(table, view.seat)
    return [[*first, *_queue_button(table, view), *links(table, "score", "log")], _tools(table)]


def _question(table: Table, seat: int, view: View, prompt: Prompt) -> tuple[list[str], list[Row]]:
    controls = Controls(prompt, own_press("pick", table, seat), view.sealed())
    lines = [holdings_line(view, seat)]
    if not view.simultaneous and table.row.head > table.row.told_through:
        lines.append(_("Your move is not finished yet."))
    lines += [f"**{prompt.question}**", *controls.notes]
    if sealed := prompt.choice(view.sealed()):
        saved = _("✅ Saved: **{choice}**. Any later choice replaces it, until all have chosen.")
        lines += [saved.format(choice=sealed.label), waiting_text(table, view)]
    elif view.simultaneous and view.waiting() == (seat,):
        lines.append(_("You are the last to choose, so your choice is final."))
    tip, no_tips = tip_for(table, view, table.preferences_of(seat))

    steps = controls.ways_out
    if table.can_go_back:
        steps.append(Button(_("Back"), own_press("back", table, seat)))
    else:
        steps += _undo_button(table, seat)
    asks = [Button(_("What is this?"), Press("explain", table.id))]
    if prompt.choice("pass"):
        asks.append(Button(_("Why not…?"), own_press("closed", table, seat)))
    aids = [] if table.can_go_back else _queue_button(table, view)
    aids += links(table, "hint") * table.gives_hints
    room = MAX_ROWS - len(controls.rows)
    return [*lines, *tip], [
        *controls.rows,
        *_button_rows(steps, aids, asks + no_tips, _tools(table), room),
    ]


def _button_rows(
    steps: list[Button], aids: list[Button], asks: list[Button], tools: list[Button], room: int
) -> list[Row]:
    """Where rows run short the tools give way, since each has a command too."""
    first = [*steps, *aids, *asks]
    if room > 2 and len(first) > ABREAST:
        return [[*steps, *aids], asks, tools]
    if room == 1:
        return [[*steps, *asks, *tools][:BUTTONS_PER_ROW]]
    spilt = first[BUTTONS_PER_ROW:]
    return [first[:BUTTONS_PER_ROW], tools[: BUTTONS_PER_ROW - len(spilt)] + spilt]


def confirmation(table: Table, seat: int, choice: Choice) -> Screen:
    anyway = _("{choice} anyway").format(choice=choice.name)
    row = [
        Button(anyway, own_press("sure", table, seat, choice.key), ButtonStyle.danger),
        Button(_("Back"), Press("play", table.id)),
    ]
    return Screen(f"⚠️ {choice.warning}\n{_('Nothing has happened yet.')}", rows=[row])


def closed_spaces(table: Table, seat: int) -> Screen:
    by_reason: dict[str, list[str]] = {}
    for choice in closed_choices(table.view(seat)):
        by_reason.setdefault(choice.detail, []).append(choice.name)
    lines = [f"• **{', '.join(names)}**: {reason}" for reason, names in by_reason.items()]
    content = "\n".join([_("Closed to you now:"), *lines]) if lines else _("Everything is open.")
    row = [Button(_("Back"), Press("play", table.id), ButtonStyle.primary)]
    return Screen(text.clip(content, text.CONTENT_LIMIT), rows=[row])
