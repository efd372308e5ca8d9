"""One option of a question, with all that is needed to put it into words."""

from collections.abc import Callable
from typing import Any

from engine import Preview
from engine.events import Built
from engine.model.box import Box
from render.catalogue import _
from render.words.components import tile_text
from render.words.kit.choice import Choice
from render.words.kit.question import Asked
from render.words.names import name


class Option(Asked, frozen=True):
    """An option of the question that is asked. Its key is `kind:subject`, as in `place:supply`."""

    kind: str
    subject: str
    # What the step's `options` has under that key.
    value: Any
    preview: Preview

    @property
    def box(self) -> Box:
        return self.position.box


# By the kind of option: the function that words it.
Describers = dict[str, Callable[[Option], Choice]]


def forced_build_text(option: Option) -> str:
    """What the option builds at once, because nothing else is affordable. Usually empty."""
    for event in option.preview.events:
        if isinstance(event, Built):
            text = tile_text(option.box.tiles[event.tile])
            # Translators: Follows a Worker: "Engineer: builds Factory 201. …". {text} is what the
            # building does.
            return _("builds {tile}. {text}").format(tile=name(event.tile), text=text)
    return ""
