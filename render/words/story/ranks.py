"""How much each event matters to someone who was not there."""

from engine import events as ev
from render.words.hooks import WORDS, Rank

_RANKS: dict[type[ev.Event], Rank] = {
    ev.Impact: Rank.OCCASION,
    ev.Collapsed: Rank.OCCASION,
    ev.GameEnded: Rank.OCCASION,
    ev.Built: Rank.ESSENTIAL,
    ev.Evacuated: Rank.ESSENTIAL,
    ev.AnomalyStruck: Rank.ESSENTIAL,
    ev.AnomalySealed: Rank.ESSENTIAL,
    ev.BuildingGivenUp: Rank.ESSENTIAL,
    # It changes everyone's place in the turn order.
    ev.BecameFirstPlayer: Rank.ESSENTIAL,
    ev.SuperprojectRevealed: Rank.NOTABLE,
    ev.EndgameCardsLaid: Rank.NOTABLE,
    ev.Researched: Rank.NOTABLE,
    ev.Repaid: Rank.NOTABLE,
    ev.Untangled: Rank.NOTABLE,
    ev.ParadoxRolled: Rank.ROUTINE,
}


def rank_of(event: ev.Event) -> Rank:
    """The event's rank, for anyone but the player whom it is about."""
    if isinstance(event, ev.PhaseBegan):
        return Rank.ROUTINE if event.phase == "clean_up" else Rank.OCCASION
    own = (words.rank(event) for words in WORDS)
    return next(filter(None, own), _RANKS.get(type(event), Rank.ORDINARY))
