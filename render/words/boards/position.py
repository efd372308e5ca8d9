"""Facts about the whole table that several boards state."""

from collections.abc import Sequence

from engine import View
from engine.forecasts.ledger import unused_capital_tiles
from engine.model.measures import measure
from engine.rules.phases.scoring import ENDGAME_CARD_VP
from render.catalogue import _, ngettext
from render.words.boards.speech import listing, points
from render.words.hooks import first_text, in_play
from render.words.names import all_of, name
from render.words.pools import mine_pool_text, recruit_pool_text


def waiting_line(view: View, players: Sequence[str]) -> str:
    """Whom the game waits for, or who has won."""
    if view.over:
        # Translators: The game was won by one player or several.
        return _("Won by {who}.").format(who=all_of(players[seat] for seat in view.winners()))
    return _("Waiting for {players}.").format(players=all_of(players[s] for s in view.waiting()))


def impact_text(view: View) -> str:
    """When the Impact comes or, once it has, how many Capital tiles are left."""
    state = view.position.state
    if unsettled := first_text(words.impact_text(view) for words in in_play(view.setup)):
        return unsettled
    if not state.after_impact:
        return _("The Impact comes after Era {era}.").format(era=state.impact_after_era)
    return ngettext(
        "The Impact has happened, and {n} Capital tile is left.",
        "The Impact has happened, and {n} Capital tiles are left.",
        unused_capital_tiles(view.position),
    )


def pool_lines(view: View) -> list[str]:
    return [
        _("Recruit pool: {pool}.").format(pool=recruit_pool_text(view.position.state)),
        _("Mine pool: {pool}.").format(pool=mine_pool_text(view.position.state)),
    ]


def endgame_lines(view: View, players: Sequence[str], *, with_counts: bool) -> list[str]:
    """Who leads on each Endgame card, and perhaps each player's count.

    The counts are what is held now. The lead is reckoned after untangling, as the score is.
    """
    position, scores = view.position, view.scores()
    if not position.state.endgame_cards:
        return []
    lines = []
    for card in position.state.endgame_cards:
        leaders = [players[s] for s, score in enumerate(scores) if card in score.endgame_cards_won]
        text = (
            # Translators: {card} is an Endgame card, such as "Most Water"; {who} is one player or
            # several.
            _("{card}: all tied.") if len(leaders) == len(players) else _("{card}: led by {who}.")
        )
        parts = [text.format(card=name(card), who=all_of(leaders))]
        if with_counts:
            most = position.box.endgame_cards[card].most
            counts = (
                # Translators: One player's count of something, in a list.
                _("{who} has {n}").format(who=who, n=measure(position.box, player, most))
                for who, player in zip(players, position.players, strict=True)
            )
            parts.append(listing(counts) + ".")
        lines.append(" ".join(parts))
    # Translators: {vp} is "3 VP".
    title = _("Endgame cards, {vp} each:").format(vp=points(ENDGAME_CARD_VP))
    return [title, *lines]
