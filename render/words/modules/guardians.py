"""Guardians of the Council in words."""

from collections import Counter
from collections.abc import Sequence

from engine import Event, View
from engine.events import SentOut
from engine.model.steps import SKIP, Actor
from engine.model.terms import Obstacle
from engine.modules.guardians import (
    GUARDIANS,
    OWN_SPACE_PRICE,
    CopyOrEnlist,
    Enlist,
    Guardian,
    GuardianEnlisted,
    enlistable_at,
    guardians,
)
from engine.rules.actions.copying import full_capital_actions
from engine.rules.actions.placement import ChooseWorker, occupied_hexes
from engine.rules.phases.power_up import PowerUp, PowerUpTogether
from render.catalogue import N_, Nn_, _, ngettext
from render.words.boards.speech import aloud
from render.words.hooks import Asked, ModuleWords
from render.words.modules.pieces import explain_capital_action
from render.words.names import counted, goods_text, name, one_of
from render.words.options.choices import Choice


def guardian_cost_text(card: Guardian) -> str:
    workers = Counter("workers" if kind == "any" else kind for kind in card.workers)
    return ", ".join(counted(*part) for part in (*workers.items(), *card.pay))


def _title(card: str) -> str:
    """Its id names its space, so the piece needs a name of its own."""
    return _("Guardian {number}").format(number=card.rpartition("_")[2])


# Translators: Part of an option in a menu. Its name with its price, and its detail, are each cut at
# 100 characters.
def _enlist(asked: Asked, card: str) -> Choice:
    guardian = asked.position.box.cards[card]
    assert isinstance(guardian, Guardian)
    detail = _("Yours for good, and ready once you power it up")
    if any(key.startswith("copy:") for key in asked.view.options()):
        detail = _("You then copy no Action. To do both, pick the Action first")
    return Choice(
        name=_("Enlist {guardian}").format(guardian=_title(card)),
        terms=guardian_cost_text(guardian),
        detail=detail,
        icon="guardian",
    )


def _question(asked: Asked) -> str:
    if isinstance(asked.step, PowerUp) and asked.player.drones_owned:
        return _("How many Exosuits do you power up?")
    if isinstance(asked.step, ChooseWorker) and "worker:guardian" in asked.view.options():
        return _("Who goes to {space}?").format(space=name(asked.step.space))
    return ""


def _rules_text() -> str:
    return _(
        "A Guardian is an Exosuit that needs no Worker and acts as a Genius. "
        "On its own space it can Construct, Recruit or Research for {price}."
    ).format(price=goods_text(OWN_SPACE_PRICE))


def _notes(asked: Asked) -> list[str]:
    if isinstance(asked.step, Enlist | CopyOrEnlist):
        return [_rules_text(), _("The Worker in its price is lost for good.")]
    if isinstance(asked.step, PowerUp | PowerUpTogether) and asked.player.drones_owned:
        return [_("Your Guardians are powered first, and need no Worker. Any other takes one.")]
    return []


# Translators: The detail of an option in a menu, cut at 100 characters. {actions} is such as
# "Construct or Research".
def _space_text(asked: Asked, space: str) -> str:
    position = asked.position
    if space not in ("council_left", "council_right"):
        return ""
    copies = one_of(map(name, full_capital_actions(position)))
    if not enlistable_at(position, asked.seat, space):
        no_use = space == "council_left" and not copies
        return _("Become First Player. You can neither copy nor enlist now") if no_use else ""
    if space == "council_left" and copies:
        text = _("Become First Player; you may copy {actions}, and enlist a Guardian")
    elif space == "council_left":
        text = _("Become First Player, and you may enlist a Guardian")
    else:
        text = _("Copy {actions}, enlist a Guardian, or both") if copies else _("Enlist a Guardian")
    return text.format(actions=copies)


# Translators: Part of an option in a menu. Its name with its price, and its detail, are each cut at
# 100 characters.
def _amend(asked: Asked, choice: Choice) -> None:
    kind, _colon, subject = choice.key.partition(":")
    explain_capital_action(asked, choice)
    if choice.key == "worker:guardian":
        choice.terms = choice.terms or _("acts as a Genius")
        choice.detail = choice.detail or _("Needs no Worker, so all of yours stay Active")
    elif kind == "power" and (among := min(int(subject), asked.player.drones_owned)):
        # Translators: "3 Exosuits (1 Guardian)": how many of them are Guardians.
        choice.name = _("{exosuits} ({guardians})").format(
            exosuits=choice.name, guardians=counted("guardian", among)
        )
    elif kind == "pass" and asked.player.drones:
        choice.warning = ngettext(
            "You still have {n} Guardian ready, which needs no Worker. Passing ends your Era.",
            "You still have {n} Guardians ready, which need no Worker. Passing ends your Era.",
            asked.player.drones,
        )
    elif choice.key == SKIP and isinstance(asked.step, Enlist):
        choice.name = _("Enlist none")
    elif kind == "copy" and isinstance(asked.step, CopyOrEnlist):
        choice.terms = " · ".join(filter(None, (choice.terms, _("then you may enlist"))))


# Translators: Why a space is closed. It follows a colon: "You cannot use Mine now: it is occupied."
def _why_closed(asked: Asked, space: str, why: Obstacle) -> str:
    if why == "no_drone":
        return _("you have no powered Guardian")
    if (space, why) == ("council_right", "nothing_to_copy"):
        return _("you can neither copy a full Capital Action nor enlist a Guardian")
    return ""


# Translators: What a player did, to follow their name or an earlier deed: "Ann passes". Start with
# the verb, in lower case.
def _enlisted(event: GuardianEnlisted) -> str:
    return _("enlists {guardian}").format(guardian=_title(event.guardian))


def _opens_a_line(event: Event) -> bool:
    return isinstance(event, SentOut) and event.piece == "guardian"


def _summary(view: View, seat: int) -> str:
    player = view.position.players[seat]
    if not player.drones_owned:
        return ""
    out = sum(placed.worker is None for placed in player.busy)
    # Translators: {guardians} is an amount: "2 Guardians". "Out" is on the Main board.
    return _("{guardians}: {ready} powered and ready, {out} out.").format(
        guardians=counted("guardian", player.drones_owned), ready=player.drones, out=out
    )


def _board(view: View, players: Sequence[str]) -> list[str]:
    lines, occupied = [], occupied_hexes(view.position)
    for card, owner in guardians(view.position).items():
        if owner is None:
            text = _("{guardian}: enlist it for {cost}.")
        elif card.id in occupied:
            text = _("{guardian}: enlisted by {who}. Its space is taken this Era.")
        else:
            text = _("{guardian}: enlisted by {who}. Its space is open.")
        who = "" if owner is None else players[owner]
        lines.append(
            text.format(guardian=_title(card.id), cost=aloud(guardian_cost_text(card)), who=who)
        )
    return [
        *lines,
        *(f"{who}, {text}" for seat, who in enumerate(players) if (text := _summary(view, seat))),
        _("Enlist one at the World Council. The Worker in its price is lost for good."),
        _rules_text(),
    ]


def _player_lines(view: View, seat: int) -> list[str]:
    occupied = occupied_hexes(view.position)
    spaces = (
        (_("{space} is taken.") if card.id in occupied else _("{space} is open.")).format(
            space=name(card.id)
        )
        for card, owner in guardians(view.position).items()
        if owner == seat
    )
    return [" ".join([_summary(view, seat) or _("No Guardian."), *spaces])]


# Translators: About enlisting Guardians. {guardians} is such as "Guardian 1 or Guardian 4".
def _ledger_lines(view: View, seat: int) -> list[str]:
    if view.over:
        return []
    affordable = Enlist().options(view.position, Actor(seat)).values()
    if affordable:
        text = _("You have the price of {guardians}. Going to the Council costs extra.")
    elif None in guardians(view.position).values():
        text = _("You cannot pay for any that is left.")
    else:
        text = _("All have been enlisted.")
    return [*_player_lines(view, seat), text.format(guardians=one_of(map(_title, affordable)))]


WORDS = ModuleWords(
    key=GUARDIANS.name,
    names={
        "guardian": N_("Guardian"),
        "guardian_1": N_("Guardian space 1"),
        "guardian_2": N_("Guardian space 2"),
        "guardian_3": N_("Guardian space 3"),
        "guardian_4": N_("Guardian space 4"),
        "guardian_5": N_("Guardian space 5"),
        "guardian_6": N_("Guardian space 6"),
        "most_guardians": N_("Most Guardians"),
    },
    counted={"guardian": Nn_("{n} Guardian", "{n} Guardians")},
    # Translators: The object of "sends {worker} to {space}".
    with_article={"guardian": N_("a Guardian")},
    # Translators: An effect. It is put into lists, after a colon, or alone with its first letter
    # raised, so choose one verb form for all and start in lower case.
    steps={
        Enlist: N_("you may enlist a Guardian"),
        CopyOrEnlist: N_("copy a Capital Action whose spaces are full, enlist a Guardian, or both"),
    },
    questions={
        Enlist: N_("Do you enlist a Guardian?"),
        CopyOrEnlist: N_("What do you ask of the World Council?"),
    },
    about={Enlist: GUARDIANS.name, CopyOrEnlist: GUARDIANS.name},
    options={"enlist": _enlist},
    question=_question,
    notes=_notes,
    space_text=_space_text,
    amend=_amend,
    why_closed=_why_closed,
    deeds={GuardianEnlisted: _enlisted},
    opens_a_line=_opens_a_line,
    board_name=N_("Guardians"),
    board=_board,
    player_lines=_player_lines,
    summary=_summary,
    ledger_lines=_ledger_lines,
)
