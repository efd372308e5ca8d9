"""Doomsday's entries in `/rules`."""

from collections.abc import Iterator

from engine.model.box import Box
from engine.modules.doomsday.board import DOOMSDAY
from engine.modules.doomsday.experiments import Experiment
from render.catalogue import N_, _
from render.words.kit.topic import Scope, Topic
from render.words.modules.doomsday.experiments import experiment_text
from render.words.names import name
from render.words.reference.components import passive_terms
from render.words.reference.numbers import track_text
from render.words.reference.standing import focus_lines, impact_lines
from render.words.reference.topic import component, term


def experiment_topics(box: Box) -> Iterator[Topic]:
    for card in box.cards.values():
        if isinstance(card, Experiment):
            related = passive_terms(card.passives)
            yield component(card.id, "experiment", _experiment, *related, module=DOOMSDAY.name)


def _experiment(key: str, scope: Scope) -> list[str]:
    card = scope.box.cards[key]
    assert isinstance(card, Experiment)
    return [
        experiment_text(card),
        _("This is a Level {level} Experiment.").format(level=card.level),
    ]


def _track_vp(scope: Scope) -> list[str]:
    numbers, text = DOOMSDAY.numbers(scope.box), _("VP for {path} by step: {track}.")
    return [
        text.format(path=name(path), track=track_text(numbers.vp_for(path))) for path in scope.paths
    ]


# Translators: An entry of the rules reference: its text, its title, or another name that finds it.
TERMS = (
    term(
        "doomsday",
        N_(
            "The Impact starts out after Era 5, and can move. Until it strikes, each Clean up "
            "rolls two dice and adds the symbols beside both trackers. A total above zero delays "
            "it by an Era, and one below zero brings it an Era closer."
        ),
        "experiment tracker impact planned-experiments",
        title=N_("Doomsday"),
        icon="seal_fate",
        also=(N_("Trajectory dice"),),
        on_the_table=impact_lines,
    ),
    term(
        "experiment",
        N_(
            "On this Main board space, any Worker can claim the Experiment of the Era in your "
            "Focus. You must meet its condition and pay its price. You gain its VP, and may move "
            "your Path's tracker."
        ),
        "tracker focus doomsday",
        for_the_asker=focus_lines,
    ),
    term(
        "tracker",
        N_(
            "After an Experiment, Harmony and Dominance may move Save Earth, and Progress and "
            "Salvation may move Seal Fate. Some steps pay the mover VP. Save Earth's last step "
            "ends the game this Era with no Impact or Evacuation, and Seal Fate's brings the "
            "Impact this Era."
        ),
        "doomsday experiment impact",
        title=N_("Doomsday track"),
        icon="save_earth",
        covers="save_earth seal_fate",
        numbers=_track_vp,
    ),
)

# Translators: A ruling, shown under the topics named before it. "It" is that topic.
RULINGS = (
    (
        "doomsday",
        N_(
            "The Impact can move as early as the end of this Era. It can move as late as the end "
            "of Era 7, and then nobody evacuates."
        ),
    ),
    (
        "tracker",
        N_("Both trackers freeze once one reaches its end, or the Impact has struck."),
    ),
    (
        "experiment",
        N_(
            "The condition is checked before you pay. Busy Workers count for it, but cannot be the "
            "price."
        ),
    ),
)
