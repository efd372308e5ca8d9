"""What the three commands share: refusing with an example, and calculating off the event loop."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

from bot.screens.kit import text
from bot.screens.kit.request import Declined, Request, require_pace
from engine.voidfall.forces import INVADER, Battle, Side
from engine.voidfall.legality import Illegal, check
from render.catalogue import N_, _
from render.words.voidfall.faults import fault_text
from render.words.voidfall.names import role_name
from render.words.voidfall.typed import NotUnderstood
from render.words.voidfall.typed_sides import read_side

P = ParamSpec("P")
T = TypeVar("T")

# Translators: Voidfall: what to type for each side. At most 100 characters.
EXAMPLES = (
    N_("3 corvettes, 1 destroyer, improved shields"),
    N_("2 corvettes, 1 sentry, 1 sector defense"),
)
_LONGEST_QUOTE = 60


def refusal(reason: str, example: str) -> Declined:
    return Declined(f"⚠️ {reason}\n{_('For example: `{example}`').format(example=_(example))}")


@contextmanager
def explaining(example: str, heading: str = "") -> Iterator[None]:
    """Declines a text that is not understood, with the reason and the untranslated example."""
    try:
        yield
    except NotUnderstood as error:
        reason = error.reason.format(words=text.escaped(text.plain(error.words, _LONGEST_QUOTE)))
        raise refusal(f"{heading}: {reason}" if heading else reason, example) from None


def side_in(typed: str, role: int) -> Side:
    with explaining(EXAMPLES[role], role_name(role)):
        return read_side(typed, invades=role == INVADER)


def require_legal(battle: Battle) -> None:
    try:
        check(battle)
    except Illegal as illegal:
        raise refusal(fault_text(illegal), EXAMPLES[illegal.role]) from None


async def calculated(
    request: Request, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs
) -> T:
    """What the work gives. Most take a millisecond, far less than a worker takes to start."""
    require_pace(request.services.battle_pace, request.person.id)
    return await asyncio.to_thread(work, *args, **kwargs)
