"""The cards left in the Mine and Recruit decks, sorted by what they show."""

from collections import Counter
from collections.abc import Iterable

from engine import View
from engine.model.goods import Goods
from engine.model.terms import ERAS
from engine.rules.phases.clean_up import is_cut_short
from render.catalogue import _, ngettext
from render.words.hooks import in_play
from render.words.names import goods_text


def deck_lines(view: View) -> list[str]:
    """What is left in each deck, the modules' too, in an order that gives nothing away."""
    draws = _draws_left(view)
    # Translators: "Each" is the Mine deck and the Recruit deck.
    ahead = ngettext(
        "At most {n} more card will be drawn from each. The order here means nothing.",
        "At most {n} more cards will be drawn from each. The order here means nothing.",
        draws,
    )
    return [
        *_mine_lines(view),
        *_recruit_lines(view),
        ahead if draws else _("No more cards will be drawn."),
        *(line for words in in_play(view.setup) for line in words.deck_lines(view)),
    ]


def _draws_left(view: View) -> int:
    if view.over or is_cut_short(view.position):
        return 0
    # An Era's cards are drawn as it begins, and setup comes before the first.
    if view.position.state.phase == "setup":
        return ERAS
    return ERAS - view.era


def _mine_lines(view: View) -> list[str]:
    state, box = view.position.state, view.position.box
    cards = [box.mine_cards[card] for card in state.mine_deck]
    title = ngettext("**Mine deck**, {n} card left", "**Mine deck**, {n} cards left", len(cards))
    if any(words.impact_text(view) for words in in_play(view.setup)):
        note = _("After the Impact, if it comes, a card's first unit becomes Neutronium.")
    elif view.era >= state.impact_after_era:
        cards = [("neutronium", *card[1:]) for card in cards]
        note = _("After the Impact a card's top Resource becomes Neutronium, as shown here.")
    else:
        note = _("From Era {era}, after the Impact, a card's first unit becomes Neutronium.")
    # A Counter keeps the printed order, so that the Resource to be swapped comes first.
    listed = _cards(tuple(Counter(card).items()) for card in cards)
    return [title, *listed, note.format(era=state.impact_after_era + 1)]


def _recruit_lines(view: View) -> list[str]:
    cards = [view.position.box.recruit_cards[card] for card in view.position.state.recruit_deck]
    title = ngettext(
        "**Recruit deck**, {n} card left", "**Recruit deck**, {n} cards left", len(cards)
    )
    return [title, *_cards(cards)]


def _cards(cards: Iterable[Goods]) -> list[str]:
    copies = sorted(Counter(map(goods_text, cards)).items())
    lines = []
    for card, n in copies:
        if n == 1:
            lines.append(f"- {card}")
        else:
            # Translators: {card} is what the card shows, and {n} its copies.
            lines.append(ngettext("- {card} ({n} card)", "- {card} ({n} cards)", n, card=card))
    return lines
