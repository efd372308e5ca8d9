"""What the channel is told besides turns: notices about the table, and votes."""

from bot.screens.kit import names, text
from bot.screens.kit.screen import Button, Screen, Style
from bot.screens.kit.verbs import Verb
from bot.screens.look.export import EXPORT
from bot.screens.look.facts import SCORE
from bot.screens.play.absences import absence_buttons, absence_lines
from bot.screens.play.moves import PLAY
from bot.screens.play.news import news
from bot.screens.play.seed import seed_text
from bot.screens.play.undo import UNDO_NO, UNDO_YES
from bot.screens.table.lobby import REMATCH
from bot.screens.table.lobby_message import lobby_screen
from bot.screens.table.pings import game_name, mentions, ping_screen, users_awake, users_in
from bot.screens.table.seats import HANDOVER_NO, HANDOVER_YES, SEAT_COMPUTER, TAKE_SEAT
from bot.screens.table.stopping import END_NO, END_YES, RESUME
from bot.store.rows import Vote
from bot.tables.model import consent
from bot.tables.model.posts import LobbyNews, LobbyNewsPost, NoticePost
from bot.tables.model.table import Table
from bot.tables.past.archive import Archive
from bot.tables.past.history import History, Stretch
from bot.tables.play import votes
from render.catalogue import N_, _

UNDONE_STORY_LIMIT = 1200

_LOBBY_NEWS: dict[LobbyNews, str] = {
    "full": N_("Your lobby in {game} is full, and waits for you to start the game."),
    "host": N_("You are now the host of the lobby in {game}, so the game is yours to start."),
    "removed": N_("The host has removed you from the lobby in {game}."),
    "closed": N_("The lobby that you were in has been closed: {game}."),
    "replaced": N_("The lobby that you were in was idle for a week, and has been closed: {game}."),
    "terms": N_(
        "The host has changed the clock of your lobby in {game}, or made its game rated. If you do "
        "not agree, leave it."
    ),
}
_REFEREES_DEEDS = {
    "referee_started": N_("⚖️ {who}, as referee, has started the game."),
    "referee_replaced": N_("⚖️ {who}, as referee, has replaced {whom}."),
    "referee_gave_time": N_("⚖️ {who}, as referee, has added {time} to the clock of {whom}."),
    "referee_rewound": N_("⚖️ {who}, as referee, has taken the game back."),
    "referee_voided": N_("⚖️ {who}, as referee, has voided this game. It counts for nobody."),
}


def lobby_news_screen(table: Table, post: LobbyNewsPost, *, by_dm: bool) -> Screen:
    """Tells one person what has become of their lobby."""
    line = _(_LOBBY_NEWS[post.news]).format(game=game_name(table))
    if by_dm:
        return Screen(line, names.game_link(table))
    return Screen(f"<@{post.user_id}> {line}", ping=[post.user_id])


async def vote_screen(archive: Archive, table: Table, vote: Vote) -> Screen:
    """The question of a vote or, for a hand-over that has passed, the offer of the seat."""
    if vote.topic == "undo":
        return _undo_vote_screen(table, vote, await archive.history(table))
    if vote.passed:
        name = table.name_of(table.seats[vote.seat])
        return notice_screen(table, NoticePost("seat_voted_free", name, vote.seat, (vote.seat,)))
    return _handover_vote_screen(table, vote)


def _answer(table: Table, vote: Vote, label: str, verb: Verb, style: Style = Style.PLAIN) -> Button:
    return Button(label, verb.press(table.id, subject=str(vote.number)), style)


def _undo_vote_screen(table: Table, vote: Vote, history: History) -> Screen:
    undone, players = history.after(vote.target or 0), names.players(table)
    asked = consent.needed_for(table, vote)
    past = Stretch.of(undone)
    # Told as to whoever asks, so that their own moves are the last to be left out.
    story = news(table, past.events, table.view(vote.seat), past.by_caretaker)
    lines = [
        _("↩️ {who} asks to take this back:").format(who=players[vote.seat]),
        story.within(UNDONE_STORY_LIMIT),
        "",
    ]
    if any(move.reveals for move in undone):
        lines.append(_("What was rolled or revealed there is known now, and would come up again."))
    question = _("{players}, do you agree? The request lapses at the next move.")
    lines.append(question.format(players=mentions(table, asked)))
    answers = [
        _answer(table, vote, _("Allow the undo"), UNDO_YES, Style.DANGER),
        _answer(table, vote, _("Refuse"), UNDO_NO),
    ]
    return Screen(*lines, controls=[answers], ping=users_awake(table, asked))


def _handover_vote_screen(table: Table, vote: Vote) -> Screen:
    question = (
        _("The game has waited for {who} since {date}. {players}, should {heir} take the seat?")
        if vote.target
        else _("The game has waited for {who} since {date}. {players}, is the seat to be offered?")
    )
    line = question.format(
        who=mentions(table, [vote.seat]) + names.away_note(table, vote.seat),
        date=f"<t:{table.seats[vote.seat].clocks.waiting_since or vote.opened_at}:D>",
        players=mentions(table, consent.needed_for(table, vote)),
        heir=f"<@{vote.target}>",
    )
    answers = [
        _answer(table, vote, _("Hand it over"), HANDOVER_YES, Style.DANGER),
        _answer(table, vote, _("Keep waiting"), HANDOVER_NO),
    ]
    return Screen(line, controls=[answers], ping=users_awake(table, votes.concerned(table, vote)))


def _offer_screen(table: Table, post: NoticePost, opening: str) -> Screen:
    number = post.seat or 0
    buttons = [Button(_("Take the seat"), TAKE_SEAT.press(table.id, number), Style.PRIMARY)]
    ping = users_awake(table, post.ping)
    if heir := table.seats[number].offered_to:
        call = _("{heir}, will you take it?").format(heir=f"<@{heir}>")
        ping.append(heir)
    else:
        call = _("Who takes it?")
        # Only a player who stays can press it.
        if any(seat != number for seat in table.humans()):
            buttons.append(SEAT_COMPUTER.button(table, number))
    return Screen(f"{opening} {call}", controls=[buttons], ping=ping)


def notice_screen(table: Table, post: NoticePost) -> Screen:
    who, called = text.bold(post.who), mentions(table, post.ping)
    match post.notice:
        case "seat_offered":
            return _offer_screen(table, post, _("{who} is leaving their seat.").format(who=who))
        case "seat_voted_free":
            opening = _("By vote, the seat of {who} is on offer, unless they move first.")
            return _offer_screen(table, post, opening.format(who=called or who))
        case "seat_taken":
            whom = text.bold(post.whom) if post.whom else _("a player who left")
            line = _("{who} has taken the seat of {whom}.").format(who=called or who, whom=whom)
            controls = [[PLAY.button(table)]] if called else []
            return Screen(line, controls=controls, ping=users_awake(table, post.ping))
        case "seat_kept":
            return Screen(_("{who} keeps their seat.").format(who=who))
        case "caretaker_began":
            line = _("🤖 A caretaker plays for {who} until they take their seat back.")
            seat_back = TAKE_SEAT.button(table, post.seat or 0)
            return Screen(line.format(who=who), controls=[[seat_back]])
        case "timed_out":
            line = _("⏱️ {who} has run out of time. A caretaker plays until they are back.")
            seat_back = TAKE_SEAT.button(table, post.seat or 0)
            return Screen(line.format(who=who), controls=[[seat_back]])
        case "seated":
            screen = lobby_screen(table, None)
            screen.body.insert(0, _("{players}, this is your table.").format(players=called))
            screen.ping = users_in(table, post.ping)
            return screen
        case "resigned":
            return Screen(_("🏳️ {who} has resigned, and a computer plays on.").format(who=who))
        case "conceded":
            buttons = [REMATCH.button(table), SCORE.button(table), EXPORT.button(table)]
            line = _("🏳️ {who} has resigned.").format(who=who)
            return Screen(line, seed_text(table), controls=[buttons])
        case (
            "referee_started"
            | "referee_replaced"
            | "referee_gave_time"
            | "referee_rewound"
            | "referee_voided"
        ):
            whom = text.bold(post.whom) if post.whom else _("a player who left")
            line = _(_REFEREES_DEEDS[post.notice])
            return Screen(line.format(who=who, whom=whom, time=text.duration(post.seconds)))
        case "caretaker_ended":
            return Screen(_("{who} is back, and plays on from the caretaker.").format(who=who))
        case "absent":
            seats = [post.seat or 0]
            lines, buttons = absence_lines(table, seats), absence_buttons(table, seats)
            opening = f"{called} {' '.join(lines)}".strip()
            return Screen(opening, controls=[buttons], ping=users_awake(table, post.ping))
        case "moved":
            return Screen(_("{who} has moved a game here.").format(who=who))
        case "end_asked":
            line = _("{who} asks to end the game now. {players}, do you agree?")
            return Screen(
                line.format(who=who, players=called),
                controls=[[END_YES.button(table), END_NO.button(table)]],
                ping=users_awake(table, post.ping),
            )
        case "end_declined":
            return Screen(_("{who} wants to keep playing, so the game goes on.").format(who=who))
        case "nudge":
            line = _("It is your move in {game}.").format(game=game_name(table))
            return ping_screen(table, post.ping, line)
        case "ended":
            line = _("{who} ended the game early. `/game new` opens another.").format(who=who)
            buttons = [SCORE.button(table), EXPORT.button(table)]
            return Screen(line, seed_text(table), controls=[buttons])
        case "paused":
            line = _("⏸️ {who} paused the game. Nobody is reminded until a player resumes it.")
            return Screen(line.format(who=who), controls=[[RESUME.button(table)]])
        case "resumed":
            line = _("▶️ {who} resumed the game.").format(who=who)
            if called:
                call = _("It is your move in {game}.").format(game=game_name(table))
                line = f"{called} {call}\n{line}"
            return Screen(line, controls=[[PLAY.button(table)]], ping=users_in(table, post.ping))
        case "undo_refused":
            return Screen(_("{who} refused the undo, so the game stays as it is.").format(who=who))
        case "undo_withdrawn":
            return Screen(_("{who} has withdrawn the request to undo.").format(who=who))
        case "rematch":
            line = _("{who} calls for a rematch. {players}, you are seated; Leave to sit it out.")
            return Screen(line.format(who=who, players=called), ping=users_awake(table, post.ping))
