"""The Starting Asset draft in words. A view holds only what its seat may know."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from engine import View
from engine.model.box import Box
from engine.model.goods import bundle, total
from engine.modules.asset_draft import (
    DRAFT,
    FACE_DOWN,
    PICKS,
    START,
    AssetCard,
    AssetsDrafted,
    DraftAssetCard,
)
from render.catalogue import N_, _, ngettext
from render.words.hooks import LobbyLine, ModuleWords
from render.words.kit.choice import Choice
from render.words.kit.question import Asked, Question
from render.words.kit.topic import Scope, Topic
from render.words.names import all_of, counted, goods_text
from render.words.reference.topic import component, term

_TOPIC_PREFIX = "asset_"


def asset_card_text(card: AssetCard) -> str:
    parts = [counted(*part) for part in total([bundle(card.active), bundle(card.assets)])]
    parts += [
        ngettext("{workers} (Tired)", "{workers} (Tired)", n, workers=counted(worker, n))
        for worker, n in bundle(card.tired)
    ]
    if count := card.random_breakthroughs:
        parts.append(ngettext("{n} random Breakthrough", "{n} random Breakthroughs", count))
    return ", ".join(parts) or _("nothing")


def _card_text(view: View, number: int) -> str:
    return asset_card_text(DRAFT.numbers(view.position.box).card(number))


def _listed(view: View, numbers: Sequence[int]) -> str:
    text = _("card {number} ({assets})")
    return "; ".join(text.format(number=n, assets=_card_text(view, n)) for n in numbers)


def _asset(asked: Asked, number: int) -> Choice:
    kept = DRAFT.state(asked.position).kept[asked.seat]
    return Choice(
        name=_("Card {number}").format(number=number),
        terms=_card_text(asked.view, number),
        # Translators: The sum of the numbers on the cards kept.
        detail=_("Brings your sum to {sum}").format(sum=sum(kept) + number),
    )


def _which_card(asked: Asked) -> str:
    pick = len(DRAFT.state(asked.position).kept[asked.seat]) + 1
    text = _("Starting Assets, pick {pick} of {picks}: which card do you keep, in secret?")
    return text.format(pick=pick, picks=PICKS)


def _rules_lines() -> list[str]:
    start = goods_text(total([START.active, START.assets]))
    return [
        _("Everyone also starts with {start}.").format(start=start),
        _("The lowest sum of card numbers goes first."),
    ]


def _notes(asked: Asked) -> list[str]:
    if not isinstance(asked.step, DraftAssetCard):
        return []
    notes = []
    if kept := _listed(asked.view, DRAFT.state(asked.position).kept[asked.seat]):
        notes.append(_("Kept so far: {cards}.").format(cards=kept))
    return [*notes, " ".join(_rules_lines())]


# Translators: What a player did, to follow their name or an earlier deed: "Ann passes". Start with
# the verb, in lower case.
def _drafted(event: AssetsDrafted) -> str:
    return _("drafted cards {numbers} (sum {sum})").format(
        numbers=all_of(map(str, event.numbers)), sum=sum(event.numbers)
    )


def _board(view: View, players: Sequence[str]) -> list[str]:
    draft = DRAFT.state(view.position)
    lines = []
    if not draft.kept:
        lines.append(_("The cards have not been dealt yet."))
    for who, kept in zip(players, draft.kept, strict=False):
        if not kept:
            lines.append(_("{who} has kept no card yet.").format(who=who))
        elif FACE_DOWN in kept:
            lines.append(
                ngettext(
                    "{who} has kept {n} card, face down.",
                    "{who} has kept {n} cards, face down.",
                    len(kept),
                    who=who,
                )
            )
        else:
            text = _("{who} has kept {cards}. Sum: {sum}.")
            lines.append(text.format(who=who, cards=_listed(view, kept), sum=sum(kept)))
    if draft.hands and view.seat is not None:
        lines.append(_("Your hand: {cards}.").format(cards=_listed(view, draft.hands[view.seat])))
    if draft.hands:
        lines.append(_("Each keeps {n} cards. Hands pass against the turn order.").format(n=PICKS))
    return lines + _rules_lines()


def card_of_topic(key: str, box: Box) -> AssetCard | None:
    """The card that a topic is about, or None if this box has no card with that number."""
    cards = DRAFT.numbers(box).cards
    return next((card for card in cards if key == f"{_TOPIC_PREFIX}{card.number}"), None)


def _explain_card(key: str, scope: Scope) -> list[str]:
    if (card := card_of_topic(key, scope.box)) is None:
        return [_("No card has this number here.")]
    text = _("Keep this card in the draft to start with {goods}.")
    return [text.format(goods=asset_card_text(card))]


def _card_topic(number: int) -> Topic:
    return component(
        f"{_TOPIC_PREFIX}{number}",
        DRAFT.name,
        _explain_card,
        icon="endgame",
        title=lambda: _("Starting Asset card {number}").format(number=number),
        module=DRAFT.name,
    )


def _card_topics(box: Box) -> list[Topic]:
    return [_card_topic(card.number) for card in DRAFT.numbers(box).cards]


def _find_topic(key: str) -> Topic | None:
    """A topic for any number that a card could have, since a host may number them otherwise."""
    found = re.fullmatch(f"{_TOPIC_PREFIX}([1-9][0-9]?)", key)
    return _card_topic(int(found[1])) if found else None


# Translators: An entry of the rules reference: its text, its title, or another name that finds it.
_TERM = term(
    "asset-draft",
    N_(
        "Instead of your Path's usual goods, you start with a small common set and four "
        "drafted cards. Keep one card in secret, and the rest of your hand moves on. The "
        "lowest sum of card numbers becomes First Player."
    ),
    "setup first_player",
    title=N_("Starting Asset draft"),
    icon="endgame",
)

WORDS = ModuleWords(
    key=DRAFT.name,
    # Translators: A variant in a menu: its name, or what it means. At most 100 characters.
    lobby={
        DRAFT.name: LobbyLine(
            N_("Starting Asset draft"), N_("Draft your start from secret hands, by DM")
        )
    },
    # Translators: An item of {parts} in "Stand-in numbers, not the printed ones: {parts}."
    stand_ins=N_("the Starting Asset cards"),
    questions={
        DraftAssetCard: Question(
            _which_card,
            topic=DRAFT.name,
            facts=("evacuation_terms", "endgame_cards"),
            board=DRAFT.name,
            # Translators: What a player has to do next, as the channel is told.
            task=N_("Draft Starting Assets"),
        )
    },
    options={"asset": _asset},
    notes=_notes,
    deeds={AssetsDrafted: _drafted},
    opens_a_line=lambda event: isinstance(event, AssetsDrafted),
    board=_board,
    terms=(replace(_TERM, members=lambda scope: _card_topics(scope.box)),),
    components=_card_topics,
    find_topic=_find_topic,
    topic_prefixes={"asset": _TOPIC_PREFIX},
    stand_in_topics=(DRAFT.name,),
)
