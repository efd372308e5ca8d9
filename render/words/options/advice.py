"""A hint in words: the steps of a turn, and why the computer likes it."""

from engine import View
from engine.agents.advice import Advice
from engine.agents.hints.reasons import SMALLEST
from engine.events import Built
from engine.rules.flow import options_for
from render.catalogue import N_, _
from render.words.components import brief_tile_text
from render.words.hooks import WORDS
from render.words.kit.question import Asked
from render.words.names import name
from render.words.odds import with_decimal_mark
from render.words.options.describing import describe

# The words for a gain, then for a loss if there can be one.
# Translators: Why the computer likes or dislikes a turn, in a list. "It" is the turn.
_REASONS: dict[str, tuple[str, ...]] = {
    "score": (N_("it scores"), N_("it gives up points")),
    "stock": (N_("it brings goods that you can use"), N_("it uses up goods")),
    "workers": (N_("it strengthens your workforce"), N_("it wears out your workforce")),
    "morale": (N_("it helps your Morale"), N_("it costs Morale")),
    "buildings": (N_("your buildings will yield more"), N_("your buildings will yield less")),
    "warp_debt": (N_("it eases your Warp debts"), N_("it adds to your Warp debts")),
    "paradox": (N_("it lowers the risk of Anomalies"), N_("it raises the risk of Anomalies")),
    "evacuation": (N_("it helps your Evacuation"), N_("it sets back your Evacuation")),
    "superprojects": (
        N_("it brings a Superproject nearer"),
        N_("it leaves less for a Superproject"),
    ),
    "endgame_cards": (N_("it helps on the Endgame cards"), N_("it slips on the Endgame cards")),
    "actions_left": (N_("it gives you more to do this Era"), N_("it leaves less to do this Era")),
    "modules": (N_("it gets you on in the modules"), N_("it costs you in the modules")),
    "anomaly": (N_("it rids you of an Anomaly"), N_("it brings an Anomaly")),
    "leader": (N_("this Leader tends to score more"), N_("this Leader tends to score less")),
    "breakthrough": (N_("it brings a Breakthrough"),),
    "first_player": (N_("it makes you First Player"),),
}


def steps_text(view: View, advice: Advice) -> str:
    """The labels of a hint's steps, in their order, with each price once.

    No step but the last crosses a roll, so a sample of the view takes the same course.
    """
    assert view.seat is not None
    seat, game, steps = view.seat, view.sample(0), list[str]()
    for key in advice.keys:
        now = game.view(seat) if steps else view
        options = options_for(now.position, seat)
        if key not in options:
            break
        choice = describe(Asked(now, seat), key, options[key], as_step=True)
        steps.append(choice.marked(choice.label))
        for event in game.apply(seat, key):
            if not isinstance(event, Built) or event.seat != seat:
                continue
            if f"construct:{event.tile}" not in advice.keys:
                # Nothing else was affordable, so no step names it.
                effect = brief_tile_text(view.position.box.tiles[event.tile])
                steps.append(f"{name(event.tile)} ({effect})")
    return " ▸ ".join(steps)


def reason_words(topic: str, vp: float) -> str:
    """What a topic is called as a gain, or as a cost if `vp` is below 0."""
    wordings = WORDS.look_up(lambda words: words.reasons, topic) or _REASONS[topic]
    return _(wordings[1] if vp < 0 else wordings[0])


def _reason_text(topic: str, vp: float) -> str:
    worth = with_decimal_mark(f"{vp:+.1f}".replace("-", "−"))
    return f"{reason_words(topic, vp)} ({worth})"


def reasons_text(advice: Advice) -> str:
    """Why the computer likes or dislikes a turn, each reason with its worth in VP."""
    reasons = [_reason_text(topic, vp) for topic, vp in advice.reasons if abs(vp) >= SMALLEST]
    # Translators: "It" is a turn that the computer suggests.
    return "; ".join(reasons) or _("it changes little")
