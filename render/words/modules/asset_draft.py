"""The Starting Asset draft in words. A view holds only what its seat may know."""

from collections.abc import Sequence

from engine import View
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
from render.words.hooks import Asked, ModuleWords
from render.words.names import all_of, counted, goods_text
from render.words.options.choices import Choice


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


def _question(asked: Asked) -> str:
    if not isinstance(asked.step, DraftAssetCard):
        return ""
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
    kept = _listed(asked.view, DRAFT.state(asked.position).kept[asked.seat])
    notes = [_("Kept so far: {cards}.").format(cards=kept)] if kept else []
    return [*notes, " ".join(_rules_lines())]


# Translators: What a player did, to follow their name or an earlier deed: "Ann passes". Start with
# the verb, in lower case.
def _drafted(event: AssetsDrafted) -> str:
    return _("drafted cards {numbers} (sum {sum})").format(
        numbers=all_of(map(str, event.numbers)), sum=sum(event.numbers)
    )


def _board(view: View, players: Sequence[str]) -> list[str]:
    draft = DRAFT.state(view.position)
    lines = [] if draft.kept else [_("The cards have not been dealt yet.")]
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


WORDS = ModuleWords(
    key=DRAFT.name,
    about={DraftAssetCard: DRAFT.name},
    # Translators: What a player has to do next, as the channel is told.
    tasks={DraftAssetCard: N_("Draft Starting Assets")},
    options={"asset": _asset},
    question=_question,
    notes=_notes,
    deeds={AssetsDrafted: _drafted},
    opens_a_line=lambda event: isinstance(event, AssetsDrafted),
    board_name=N_("Starting Asset draft"),
    board=_board,
)
