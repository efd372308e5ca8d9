"""What the channel is told besides turns: notices about the table, votes and reminders."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.screens.kit import text
from bot.screens.kit.buttons import links, seat_back_button
from bot.screens.kit.press import Press
from bot.screens.kit.screen import Button, Screen
from bot.store.rows import DAY, Vote
from bot.tables.model.posts import NoticePost
from bot.tables.model.table import Table
from bot.tables.past.history import History
from bot.tables.play import votes
from bot.tables.play.reminders import is_last_reminder, is_resting
from engine.model.luck import seed_hash
from render.catalogue import _
from render.words.names import all_of
from render.words.options.prompts import task_text
from render.words.story import tell

UNDONE_STORY_LIMIT = 1200


def sealed_seed_text(table: Table) -> str:
    line = _("-# 🔒 All luck follows from a seed, shown at the end. Its SHA-256 is `{hash}`")
    return line.format(hash=seed_hash(int(table.row.seed)))


def seed_text(table: Table) -> str:
    assert not table.is_open
    line = _("-# 🔓 The seed was `{seed}`. Export the game to verify every roll.")
    return line.format(seed=table.row.seed)


def _users(table: Table, seats: Sequence[int]) -> list[int]:
    return [user for seat in seats if (user := table.seats[seat].user_id)]


def _mentions(table: Table, seats: Sequence[int]) -> str:
    return all_of(f"<@{user}>" for user in _users(table, seats))


def _awake(table: Table, seats: Sequence[int]) -> list[int]:
    """The others are mentioned all the same, but not pinged."""
    awake = [s for s in seats if not is_resting(table.preferences_of(s), table.loaded_at)]
    return _users(table, awake)


def ping_screen(table: Table, seats: Sequence[int], message: str) -> Screen:
    content = f"{_mentions(table, seats)} {message}".strip()
    return Screen(content, rows=[links(table, "play")], ping=_users(table, seats))


def _warning_of_vote(table: Table, number: int) -> str:
    """In the last reminder before the seat can be voted on, so that nobody loses one unwarned."""
    seat, every = table.seats[number], table.preferences_of(number).remind_every
    deadline = (seat.waiting_since or 0) + table.row.absence_days * DAY
    another_in_time = every and not is_last_reminder(seat) and table.loaded_at + every < deadline
    if another_in_time or table.humans() == [number]:
        return ""
    line = _("-# From {date} the others can vote to hand over your seat.")
    return "\n" + line.format(date=f"<t:{deadline}:f>")


def reminder_screen(table: Table, number: int, *, by_dm: bool) -> Screen:
    seat, view = table.seats[number], table.view()
    owed = seat.ping_owed_at is not None
    if not view.simultaneous and table.row.head > table.row.told_through:
        message = _("Your turn is half made, and the game is still waiting for the rest.")
    elif owed:
        message = _("It is your move: **{task}**.").format(task=task_text(view))
    else:
        message = _("The game is still waiting for your move: **{task}**.")
        message = message.format(task=task_text(view))
    if is_last_reminder(seat):
        message += " " + _("This is my last reminder.")
    message += "" if owed else _warning_of_vote(table, number)
    snooze = Button(_("Snooze for a day"), Press("snooze", table.id))
    screen = ping_screen(table, [number], message)
    if by_dm:
        screen = Screen(f"{text.game_link(table)}\n{message}")
    screen.rows = [[*links(table, "play"), snooze]]
    return screen


def _vote_buttons(table: Table, vote: Vote, yes: str, no: str) -> list[Button]:
    return [
        Button(label, Press(f"{vote.topic}_{answer}", table.id, subject=str(vote.number)), style)
        for label, answer, style in (
            (yes, "yes", ButtonStyle.danger),
            (no, "no", ButtonStyle.secondary),
        )
    ]


def undo_vote_screen(table: Table, vote: Vote, history: History) -> Screen:
    undone, players = history.after(vote.target or 0), text.players(table)
    asked = votes.missing(table, vote, table.loaded_at)
    story = tell([event for move in undone for event in move.public_events], players)
    lines = [
        _("↩️ {who} asks to take this back:").format(who=players[vote.seat]),
        text.latest_lines([f"> {line}" for line in story], UNDONE_STORY_LIMIT),
        "",
    ]
    if any(move.reveals for move in undone):
        lines.append(_("What was rolled or revealed there is known now, and would come up again."))
    question = _("{players}, do you agree? The request lapses at the next move.")
    lines.append(question.format(players=_mentions(table, asked)))
    rows = [_vote_buttons(table, vote, _("Allow the undo"), _("Refuse"))]
    return Screen("\n".join(lines), rows=rows, ping=_awake(table, asked))


def handover_vote_screen(table: Table, vote: Vote) -> Screen:
    asked = votes.missing(table, vote, table.loaded_at)
    absent = _mentions(table, [vote.seat]) + text.away_note(table, vote.seat)
    since = f"<t:{table.seats[vote.seat].waiting_since or vote.opened_at}:D>"
    question = (
        _("The game has waited for {who} since {date}. {players}, should {heir} take the seat?")
        if vote.target
        else _("The game has waited for {who} since {date}. {players}, is the seat to be offered?")
    )
    content = question.format(
        who=absent, date=since, players=_mentions(table, asked), heir=f"<@{vote.target}>"
    )
    rows = [_vote_buttons(table, vote, _("Hand it over"), _("Keep waiting"))]
    return Screen(content, rows=rows, ping=_awake(table, votes.concerned(table, vote)))


def _offer_screen(table: Table, post: NoticePost, opening: str) -> Screen:
    number = post.seat or 0
    heir = table.seats[number].offered_to
    call = _("{heir}, will you take it?") if heir else _("Who takes it?")
    row = [Button(_("Take the seat"), Press("take_seat", table.id, number), ButtonStyle.primary)]
    if heir is None:
        row.append(Button(_("Let a computer play it"), Press("seat_computer", table.id, number)))
    content = f"{opening} {call.format(heir=f'<@{heir}>')}"
    return Screen(content, rows=[row], ping=[*_awake(table, post.ping), *([heir] if heir else [])])


def notice_screen(table: Table, post: NoticePost) -> Screen:
    who, game, mentions = text.bold(post.who), table.id, _mentions(table, post.ping)
    match post.notice:
        case "seat_offered":
            return _offer_screen(table, post, _("{who} is leaving their seat.").format(who=who))
        case "seat_voted_free":
            opening = _("By vote, the seat of {who} is on offer, unless they move first.")
            return _offer_screen(table, post, opening.format(who=mentions or who))
        case "seat_taken":
            content = _("{who} has taken the seat of {whom}.")
            whom = text.bold(post.whom) if post.whom else _("a player who left")
            return Screen(content.format(who=who, whom=whom))
        case "seat_kept":
            return Screen(_("{who} keeps their seat.").format(who=who))
        case "caretaker_began":
            content = _("🤖 A caretaker plays for {who} until they take their seat back.")
            return Screen(content.format(who=who), rows=[[seat_back_button(table, post.seat or 0)]])
        case "caretaker_ended":
            return Screen(_("{who} is back, and plays on from the caretaker.").format(who=who))
        case "moved":
            return Screen(_("{who} has moved a game here.").format(who=who))
        case "end_asked":
            question = _("{who} asks to end the game now. {players}, do you agree?")
            row = [
                Button(_("End the game"), Press("end_yes", game), ButtonStyle.danger),
                Button(_("Keep playing"), Press("end_no", game)),
            ]
            content = question.format(who=who, players=mentions)
            return Screen(content, rows=[row], ping=_awake(table, post.ping))
        case "end_declined":
            return Screen(_("{who} wants to keep playing, so the game goes on.").format(who=who))
        case "nudge":
            return ping_screen(table, post.ping, _("The game is still waiting for your move."))
        case "ended":
            content = _("{who} ended the game early. `/game new` opens another.").format(who=who)
            return Screen(f"{content}\n{seed_text(table)}", rows=[links(table, "score", "export")])
        case "paused":
            content = _("⏸️ {who} paused the game. Nobody is reminded until a player resumes it.")
            return Screen(content.format(who=who), rows=[links(table, "resume")])
        case "resumed":
            content = _("▶️ {who} resumed the game.").format(who=who)
            content += " " + _("Your move, {players}.").format(players=mentions) if mentions else ""
            return Screen(content, rows=[links(table, "play")], ping=_users(table, post.ping))
        case "undo_refused":
            return Screen(_("{who} refused the undo, so the game stays as it is.").format(who=who))
        case "rematch":
            content = _(
                "{who} calls for a rematch. {players}, you are seated; Leave to sit it out."
            )
            return Screen(content.format(who=who, players=mentions), ping=_awake(table, post.ping))
