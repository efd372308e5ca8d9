"""The words of the test modules. Hand them in with `render.words.modules.plugged_in(*WORDS)`."""

from render.catalogue import N_, _, ngettext
from render.words.hooks import LevelName, LobbyLine, ModuleWords, SoloWords
from render.words.reference.topic import term
from tests.plug_in.rules import ORCHARD, SCARECROW, CrowsScared, Harvest, Harvested


def _crows(count):
    return ngettext("{n} crow", "{n} crows", count)


def _summary(view, seat):
    if seat not in view.position.box.automata:
        return ""
    return _("Scared so far: {crows}.").format(crows=_crows(SCARECROW.state(view.position).scared))


WORDS = (
    ModuleWords(
        key=ORCHARD.name,
        lobby={ORCHARD.name: LobbyLine(N_("Orchard"), N_("A Life Support that harvests Water"))},
        steps={Harvest: lambda step: _("harvest {n} Water").format(n=step.water)},
        deeds={Harvested: lambda event: _("harvests {n} Water").format(n=event.water)},
    ),
    ModuleWords(
        key=SCARECROW.name,
        lobby={
            SCARECROW.name: LobbyLine(N_("Solo against the Scarecrow"), N_("One crow an Era")),
            "scarecrow-wild": LobbyLine(N_("Wild"), N_("Two crows an Era")),
        },
        solo=SoloWords(
            label=N_("Solo against the Scarecrow: {level}"),
            levels={
                "scarecrow": LevelName(N_("Tame"), N_("Scarecrow: Tame")),
                "scarecrow-wild": LevelName(N_("Wild"), N_("Scarecrow: Wild")),
            },
        ),
        names={SCARECROW.name: N_("Scarecrow")},
        deeds={CrowsScared: lambda event: _("scares {crows}").format(crows=_crows(event.crows))},
        summary=_summary,
        terms=(term(SCARECROW.name, N_("It scares crows, for 1 VP each."), "variants scoring"),),
        rulings=((SCARECROW.name, N_("It takes no space from you.")),),
    ),
)
