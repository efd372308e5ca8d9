"""Private word of what a player stands to lose by their silence, or has lost."""

from bot.screens.kit import names, text
from bot.screens.kit.screen import Button, Screen
from bot.screens.play.moves import PLAY
from bot.screens.play.undo import UNDO_NO
from bot.screens.table.pings import game_name
from bot.screens.table.seats import CARETAKER, TAKE_SEAT
from bot.screens.table.stopping import END_NO
from bot.tables.model.consent import Risk
from bot.tables.model.posts import Matter, StakePost
from bot.tables.model.table import Table
from bot.tables.play import silence, time_banks, votes
from render.catalogue import N_, _

_RISKS: dict[Risk, str] = {
    "absence": N_("From {date} the others can hand over your seat, or end the game without you."),
    "overdue": N_("From {date} the others can have a computer take this turn for you."),
    "end": N_("You were asked to end it early. From {date} that needs no answer from you."),
    "undo": N_("You were asked to allow an undo. From {date} that needs no answer from you."),
}


def stake_screen(table: Table, post: StakePost, *, by_dm: bool) -> Screen | None:
    """The message of that post, or None if what it says is no longer so."""
    screen = _screen(table, post)
    if screen and by_dm:
        screen.body.append(names.game_link(table))
    elif screen:
        screen.body[0] = f"<@{post.user_id}> {screen.body[0]}"
        screen.ping = [post.user_id]
    return screen


def _screen(table: Table, post: StakePost) -> Screen | None:
    seat, game = table.seat_of(post.user_id), game_name(table)
    if post.stake == "taken":
        line = _("🪑 After {time} without word from you, your seat in {game} went to someone else.")
        return Screen(line.format(time=text.days(table.row.absence_days), game=game))
    if post.stake == "ended":
        line = _("🏁 After {time} without word from you, the others ended your game in {game}.")
        return Screen(line.format(time=text.days(table.row.absence_days), game=game))
    if post.stake == "replaced":
        return Screen(_("⚖️ A referee has given away your seat in {game}.").format(game=game))
    if seat is None or not table.is_open:
        return None
    match post.stake:
        case "short_of_time" if runs_out := time_banks.runs_out_at(table.seats[seat]):
            line = _(
                "⏱️ Your time in {game} runs out {when}. Then a computer plays for you until you "
                "are back, and the time-out goes on your record."
            )
            line = line.format(game=game, when=f"<t:{runs_out}:R>")
            return Screen(line, controls=[[PLAY.button(table)]])
        case "timed_out" if table.seats[seat].has_caretaker:
            line = _("⏱️ Your time has run out in {game}, so a computer plays for you.")
            return Screen(line.format(game=game), controls=[[TAKE_SEAT.button(table, seat)]])
        case "warning" if risks := silence.warned_of(table, seat):
            return _warning(table, seat, risks)
        case "offered" if table.seats[seat].offered:
            line = _("⚠️ Your seat in {game} is on offer, by vote. Keep it before it is taken.")
            return Screen(line.format(game=game), controls=[[TAKE_SEAT.button(table, seat)]])
        case "caretaker" if table.seats[seat].has_caretaker:
            line = _("🤖 The others could wait no longer, so a computer plays for you in {game}.")
            return Screen(line.format(game=game), controls=[[TAKE_SEAT.button(table, seat)]])
        case "undone":
            line = _("↩️ You left a request to undo unanswered, so moves in {game} were taken back.")
            return Screen(line.format(game=game), controls=[[PLAY.button(table)]])
        case "resumed" if not table.paused:
            line = _("▶️ Someone has ended your pause in {game}, so your time runs again.")
            return Screen(line.format(game=game), controls=[[PLAY.button(table)]])
        case _:
            return None


def _warning(table: Table, seat: int, risks: dict[Risk, int]) -> Screen:
    is_their_turn = bool(risks.keys() & {"absence", "overdue"})
    if is_their_turn:
        opening = _("⚠️ Your game in {game} is still waiting for you.")
    else:
        opening = _("⚠️ Your game in {game} is still waiting for your answer.")
    lines = [opening.format(game=game_name(table))]
    lines += [_(_RISKS[risk]).format(date=f"<t:{moment}:f>") for risk, moment in risks.items()]
    buttons = [PLAY.button(table)]
    if is_their_turn and table.humans() != [seat]:
        buttons.append(CARETAKER.button(table))
    if "end" in risks:
        buttons.append(END_NO.button(table))
    if "undo" in risks and (vote := votes.on_undo(table)):
        refusal = UNDO_NO.press(table.id, subject=str(vote.number))
        buttons.append(Button(_("Refuse the undo"), refusal))
    return Screen(*lines, controls=[buttons])


def stake_matter(table: Table, post: StakePost) -> Matter | None:
    """The matter whose end leaves that post's message with nothing to ask."""
    if (seat := table.seat_of(post.user_id)) is None:
        return None
    match post.stake, list(silence.warned_of(table, seat)):
        case "offered", _:
            return Matter("offer", seat)
        case "caretaker" | "timed_out", _:
            return Matter("caretaker", seat)
        case "warning", ["end"]:
            return Matter("end")
        case "warning", ["undo"] if vote := votes.on_undo(table):
            return votes.matter_of(vote)
        case _:
            return None
