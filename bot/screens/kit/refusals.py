"""Each refusal as a sentence that says why, and what to do, in words that hold anywhere.

Where the table is known, `advice.py` may have better ones.
"""

from bot.store.database import Cause
from bot.tables.model.refusals import Clash, Refused, Why
from render.catalogue import N_, _
from render.words.options.resolve import NotAnOption
from render.words.variants import conflict_text

_TEXTS = {
    Why.NO_GAME: N_(
        "There is no game here. Start one with `/game new`, or find one in a server with `/open`."
    ),
    Why.CHANNEL_TAKEN: N_("This channel already has a game. Use another channel or a thread."),
    Why.NOT_STARTED: N_("The game has not started."),
    Why.ALREADY_STARTED: N_("This game has already started. See it with `/play`."),
    Why.GAME_OVER: N_("That game is over. Start another with `/game new`."),
    Why.NOT_SEATED: N_("You have no seat in this game."),
    Why.ALREADY_SEATED: N_("You already have a seat in this game. `/game leave` gives it up."),
    Why.TABLE_FULL: N_("All four seats are taken. Open another game elsewhere with `/game new`."),
    Why.PATH_TAKEN: N_("Someone else has picked that Path. Pick another."),
    Why.NOT_AUTHOR: N_("Only the lobby's host can do that. Ask them."),
    Why.TOO_FEW_PLAYERS: N_("A game needs at least two players."),
    Why.SEAT_GONE: N_("That seat has changed hands since. `/play` shows who is at the table."),
    Why.NOT_YOUR_SEAT: N_("That button belongs to another seat. Open your own with `/play`."),
    Why.NOT_YOUR_TURN: N_("It is not your move. You will be pinged when it is."),
    Why.STALE: N_("The game has moved on, so that press did nothing. This is where it stands."),
    Why.ILLEGAL: N_("That is not one of your options. Pick one from the list."),
    Why.CANNOT_GO_BACK: N_("That step rolled or revealed something, so it stands. Play on below."),
    Why.NO_VOTE: N_("Nobody is asking to end the game now. To ask, use `/game end`."),
    Why.NOT_YOURS_TO_GIVE: N_(
        "Only a player who stays can seat a computer. To stop the game, use `/game end`."
    ),
    Why.PAUSED: N_("The game is paused, so nothing happened. `/game resume` goes on with it."),
    Why.NOT_PAUSED: N_("The game is not paused. `/play` shows where it stands."),
    Why.NOTHING_TO_UNDO: N_(
        "You have made no move to take back. A sealed pick you can simply change: see `/play`."
    ),
    Why.UNDO_NEEDS_CONSENT: N_("That undo needs the others' consent. Ask for it with `/undo`."),
    Why.VOTE_OVER: N_("That request has lapsed or been settled. `/play` shows the game as it is."),
    Why.CANNOT_QUEUE: N_("That cannot be queued now. If the game is asking you, use `/play`."),
    Why.NOT_ABSENT: N_("That player has not been absent for long enough. Wait a little more."),
    Why.SEAT_PROMISED: N_(
        "That seat is kept for the person who was named. `/game substitute` can offer it anew."
    ),
    Why.SUBSTITUTE_SEATED: N_(
        "Nobody plays two seats in one game, even one after the other. It must be someone else."
    ),
    Why.NOT_FINISHED: N_("Only a finished game has a rematch."),
    Why.REMATCH_OPEN: N_("This channel has a new game or lobby already. See the latest messages."),
    Why.THINKING: N_("A computer is thinking, so that did nothing. Try again in a moment."),
    Why.CARETAKER_PLAYS: N_("The caretaker is playing your seat. `/game join` takes it back."),
    Why.NOBODY_LEFT: N_("Nobody would be left to play. For a break, use `/game pause`."),
    Why.NO_HINTS: N_(
        "This table plays without hints, which is settled in the lobby. `/try` tests a move."
    ),
    Why.DM_IS_FOR_ONE: N_("Only a game with no other person in it can be played in a DM."),
    Why.SERVER_FULL: N_(
        "This server has as many open games as I allow. Try again when one of them is over."
    ),
    Why.TOO_MANY_GAMES: N_(
        "You are in as many open games as I allow. `/games` lists them; finish or leave one."
    ),
    Why.TRIAL_TOO_LONG: N_("This private copy has as many steps as I allow. Make a new one."),
    Why.PAUSED_LATELY: N_(
        "Another player ended your last pause, so you can pause again only a day after that. "
        "For a longer break, `/game caretaker` plays for you."
    ),
    Why.REVIEW_TOO_EARLY: N_("A game has a review once it is over. This one is not over yet."),
    Why.REVIEW_OF_OLD_RULES: N_(
        "That game began under rules that I no longer have, so I cannot review it."
    ),
    Why.NO_TRIAL: N_("That private copy is gone. `/try` makes a new one."),
    Why.NOT_INVITED: N_("This lobby is by invitation. Ask its host, or find another with `/open`."),
    Why.REFEREE_PLAYS: N_(
        "You have no powers in a game that you play or have played in, or that came from another "
        "server. If one of its players has erased their data, the game must first stand still for "
        "a long time."
    ),
    Why.REFEREE_SEATS_SELF: N_(
        "A referee cannot take the seat, which would show them its secrets."
    ),
    Why.NOBODY_WOULD_PLAY: N_("Nobody would be left to play. Pick a person, or end the game."),
    Why.MOVED_ON: N_("The game has moved on, so nothing happened. Look again with `/referee`."),
    Why.NOTHING_TO_VOID: N_("Only a finished game can be voided, and only once."),
    Why.NO_LEAGUE: N_("I do not know that league. `/league` shows this server's."),
    Why.LEAGUE_MOVED_ON: N_("The league is past that. `/league` shows where it stands."),
    Why.LEAGUE_FULL: N_("This league has as many people as I allow."),
    Why.SIGN_UPS_CLOSED: N_("The sign-ups have closed. `/open` finds you a game meanwhile."),
    Why.NOT_ENTERED: N_("You are not in this league."),
    Why.TOO_FEW_ENTRANTS: N_("A league needs at least two people. Wait for more to sign up."),
}
_CAUSES: dict[Cause, str] = {
    "full": N_("my disk is full"),
    "read_only": N_("my database is read-only"),
    "locked": N_("another program has locked my database"),
    "failing": N_("my database cannot be read or written"),
}


def unavailable_text(cause: Cause) -> str:
    text = _(
        "I cannot do that now: {cause}. `/play` shows where the game stands. "
        "Try again later, and tell the bot's host."
    )
    return text.format(cause=_(_CAUSES[cause]))


def refusal_text(refused: Refused) -> str:
    if isinstance(refused, Clash):
        return conflict_text(refused.conflict)
    return _(_TEXTS[refused.why])


def warning(reason: Refused | NotAnOption) -> str:
    """Why nothing happened, as a line to stand above a screen."""
    return f"⚠️ {refusal_text(reason) if isinstance(reason, Refused) else reason}"
