"""Why a request changes nothing."""

from enum import Enum, auto

from engine.model.manifest import Conflict


class Why(Enum):
    """The reasons for which a table refuses a request. The screens have a sentence for each."""

    NO_GAME = auto()
    CHANNEL_TAKEN = auto()
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    GAME_OVER = auto()
    NOT_SEATED = auto()
    ALREADY_SEATED = auto()
    TABLE_FULL = auto()
    PATH_TAKEN = auto()
    NOT_AUTHOR = auto()
    TOO_FEW_PLAYERS = auto()
    SEAT_GONE = auto()
    NOT_YOUR_SEAT = auto()
    NOT_YOUR_TURN = auto()
    STALE = auto()
    ILLEGAL = auto()
    CANNOT_GO_BACK = auto()
    NO_VOTE = auto()
    NOT_YOURS_TO_GIVE = auto()
    PAUSED = auto()
    NOT_PAUSED = auto()
    NOTHING_TO_UNDO = auto()
    UNDO_NEEDS_CONSENT = auto()
    VOTE_OVER = auto()
    CANNOT_QUEUE = auto()
    NOT_ABSENT = auto()
    SEAT_PROMISED = auto()
    SUBSTITUTE_SEATED = auto()
    NOT_FINISHED = auto()
    REMATCH_OPEN = auto()
    NO_TRIAL = auto()
    REVIEW_TOO_EARLY = auto()
    REVIEW_OF_OLD_RULES = auto()
    THINKING = auto()
    CARETAKER_PLAYS = auto()
    NOBODY_LEFT = auto()
    NO_HINTS = auto()
    DM_IS_FOR_ONE = auto()
    SERVER_FULL = auto()
    TOO_MANY_GAMES = auto()
    TRIAL_TOO_LONG = auto()
    PAUSED_LATELY = auto()
    NOT_INVITED = auto()
    REFEREE_PLAYS = auto()
    REFEREE_SEATS_SELF = auto()
    NOBODY_WOULD_PLAY = auto()
    MOVED_ON = auto()
    NOTHING_TO_VOID = auto()
    NO_LEAGUE = auto()
    LEAGUE_MOVED_ON = auto()
    LEAGUE_FULL = auto()
    SIGN_UPS_CLOSED = auto()
    NOT_ENTERED = auto()
    TOO_FEW_ENTRANTS = auto()


class Refused(Exception):
    """A request that a table does not allow. Nothing has changed."""

    def __init__(self, why: Why) -> None:
        super().__init__(why.name)
        self.why = why


class Clash(Refused):
    """A refusal of modules or variants that do not go together, or with so many players."""

    def __init__(self, conflict: Conflict) -> None:
        super().__init__(Why.ILLEGAL)
        self.conflict = conflict
