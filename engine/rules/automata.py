"""What an automaton does wherever a player would be asked something."""

from engine.model.manifest import Automaton
from engine.model.steps import Actor, Rewrite, Rewrites, Step
from engine.rules.anomalies import PlaceAnomaly
from engine.rules.phases.action_rounds import Turn
from engine.rules.phases.power_up import PowerUp
from engine.rules.retrieve import Retrieve


def in_place_of_questions(automaton: Automaton) -> Rewrites:
    """Swaps each question that the phases put to its seat for its own steps.

    Simultaneous questions need no rewrite, since they are put only to `Position.choosers`.
    """

    def instead(*own: Step) -> Rewrite:
        def rewrite(step: Step, actor: Actor) -> tuple[Step, ...]:
            return own if actor.seat == automaton.seat else (step,)

        return rewrite

    return {
        PowerUp: instead(*automaton.power_up),
        Turn: instead(*automaton.turn),
        PlaceAnomaly: instead(*automaton.suffer_anomaly),
        Retrieve: instead(),
    }
