"""The pictures of the test modules. Hand them in with `render.pictures.modules.plugged_in`."""

from render.catalogue import N_, _
from render.pictures.parts.hooks import ModulePictures
from tests.plug_in.rules import ORCHARD, SCARECROW, Harvest

STRAW = (226, 208, 150)

PICTURES = (
    ModulePictures(
        key=ORCHARD.name,
        steps={Harvest: lambda step: _("harvest {n}[water]").format(n=step.water)},
    ),
    ModulePictures(
        key=SCARECROW.name,
        glyphs={SCARECROW.name: ("account", STRAW)},
        path_colours={SCARECROW.name: STRAW},
        legend={SCARECROW.name: N_("Scarecrow")},
    ),
)
