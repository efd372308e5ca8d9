"""The Solo Objectives in words, and how far the player has come on them."""

from engine import View
from engine.model.position import Position
from engine.modules.automata.terms import RIVAL
from engine.modules.chronossus.board import Objective, Subject
from engine.modules.chronossus.objectives import in_play, progress, vp_at
from engine.rules.phases.scoring import retrieve_workers, untangle
from render.catalogue import N_, _
from render.words.boards.speech import listing, points
from render.words.kit.question import Asked

TITLE = N_("Solo Objectives")
# Translators: What a Solo Objective counts. It is also the card's name.
SUBJECTS: dict[Subject, str] = {
    "workers": N_("Workers"),
    "breakthroughs": N_("Breakthroughs"),
    "water": N_("Water"),
    "occupied_spots": N_("Occupied spots"),
    "range": N_("Total range"),
    "superprojects": N_("Superprojects"),
    "time_travel": N_("Time Travels"),
    "morale": N_("Morale"),
    "experiments": N_("Experiments"),
    "adventures": N_("Adventures"),
    "guardians": N_("Guardians"),
}


def subject_name(subject: Subject) -> str:
    return _(SUBJECTS[subject])


def _tier_text(needed: int, vp: int) -> str:
    # Translators: A tier of a Solo Objective: "12 for 2 VP".
    return _("{n} for {vp}").format(n=needed, vp=points(vp))


def tiers_text(objective: Objective) -> str:
    return listing(map(_tier_text, objective.needs, objective.vp))


def standing_text(position: Position, objective: Objective) -> str:
    count = progress(position, objective)
    # Translators: About a Solo Objective. {vp} is such as "2 VP".
    return _("You have {n}, worth {vp}.").format(n=count, vp=points(vp_at(objective, count)))


def lines(view: View) -> list[str]:
    """Each card in play, with its tiers and the player's count."""
    return [
        # Translators: {subject} is such as "Water"; {tiers} is "8 for 1 VP, 12 for 2 VP".
        _("Solo Objective, {subject}: {tiers}.").format(
            subject=subject_name(one.subject), tiers=tiers_text(one)
        )
        + f" {standing_text(view.position, one)}"
        for one in in_play(view.position)
    ]


def _next_tier_text(position: Position, objective: Objective) -> str:
    count, subject = progress(position, objective), subject_name(objective.subject)
    for needed, vp in zip(objective.needs, objective.vp, strict=True):
        if count < needed:
            # Translators: The next tier of a Solo Objective: "Water 5 (1 VP at 8)".
            text = _("{subject} {n} ({vp} at {needed})")
            return text.format(subject=subject, n=count, needed=needed, vp=points(vp))
    # Translators: A Solo Objective at its best tier: "Water 19 (4 VP reached)".
    text = _("{subject} {n} ({vp} reached)")
    return text.format(subject=subject, n=count, vp=points(vp_at(objective, count)))


def facts(asked: Asked) -> list[str]:
    """The next tier of each, for the panel."""
    cards = [_next_tier_text(asked.position, one) for one in in_play(asked.position)]
    return [f"**{_(TITLE)}** {' · '.join(cards)}"] if cards else []


def summary(view: View) -> str:
    cards = "; ".join(_next_tier_text(view.position, one) for one in in_play(view.position))
    return _("Solo Objectives: {cards}.").format(cards=cards) if cards else ""


def score_note(view: View) -> str:
    """What each gives. As in the score, the player's debts are repaid first."""
    final = view.position.copy(view.position.luck)
    retrieve_workers(final.players[RIVAL])
    untangle(final.players[RIVAL])
    cards = "; ".join(
        f"{subject_name(one.subject)} {_tier_text(count, vp_at(one, count))}"
        for one, count in ((one, progress(final, one)) for one in in_play(final))
    )
    return _("Solo Objectives: {cards}.").format(cards=cards) if cards else ""
