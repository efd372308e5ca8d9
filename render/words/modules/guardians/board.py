"""The Guardians' board as text, and what each player has of them."""

from collections.abc import Sequence

from engine import View
from engine.model.steps import Actor
from engine.modules.guardians import Enlist, guardians
from engine.rules.actions.placement import occupied_hexes
from render.catalogue import _
from render.words.boards.speech import aloud
from render.words.modules.guardians.cards import guardian_cost_text, guardian_name, rules_text
from render.words.names import counted, name, one_of


def summary(view: View, seat: int) -> str:
    player = view.position.players[seat]
    if not player.drones_owned or seat in view.position.box.automata:
        return ""
    out = sum(placed.worker is None for placed in player.busy)
    # Translators: {guardians} is an amount: "2 Guardians". "Out" is on the Main board.
    return _("{guardians}: {ready} powered and ready, {out} out.").format(
        guardians=counted("guardian", player.drones_owned), ready=player.drones, out=out
    )


def lines(view: View, players: Sequence[str]) -> list[str]:
    listed, occupied = [], occupied_hexes(view.position)
    for card, owner in guardians(view.position).items():
        if owner is None:
            text = _("{guardian}: enlist it for {cost}.")
        elif card.id in occupied:
            text = _("{guardian}: enlisted by {who}. Its space is taken this Era.")
        else:
            text = _("{guardian}: enlisted by {who}. Its space is open.")
        who = "" if owner is None else players[owner]
        listed.append(
            text.format(
                guardian=guardian_name(card.id), cost=aloud(guardian_cost_text(card)), who=who
            )
        )
    return [
        *listed,
        *(f"{who}, {text}" for seat, who in enumerate(players) if (text := summary(view, seat))),
        _("Enlist one at the World Council. The Worker in its price is lost for good."),
        rules_text(),
    ]


def player_lines(view: View, seat: int) -> list[str]:
    occupied = occupied_hexes(view.position)
    spaces = (
        (_("{space} is taken.") if card.id in occupied else _("{space} is open.")).format(
            space=name(card.id)
        )
        for card, owner in guardians(view.position).items()
        if owner == seat
    )
    return [" ".join([summary(view, seat) or _("No Guardian."), *spaces])]


# Translators: About enlisting Guardians. {guardians} is such as "Guardian 1 or Guardian 4".
def ledger_lines(view: View, seat: int) -> list[str]:
    if view.over:
        return []
    affordable = Enlist().options(view.position, Actor(seat)).values()
    if affordable:
        text = _("You have the price of {guardians}. Going to the Council costs extra.")
    elif None in guardians(view.position).values():
        text = _("You cannot pay for any that is left.")
    else:
        text = _("All have been enlisted.")
    return [
        *player_lines(view, seat),
        text.format(guardians=one_of(map(guardian_name, affordable))),
    ]
