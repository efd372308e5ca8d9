"""`/voidfall skirmish`: the Voidborn's strength, and whether a sector holds against it."""

from typing import Annotated

from bot.screens.kit.commands import Argument, command
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Screen
from bot.screens.voidfall.asking import EXAMPLES, calculated, require_legal, side_in
from bot.screens.voidfall.battle import SHOW, TURN
from bot.screens.voidfall.carrying import packed
from engine.voidfall.forces import DEFENDER, Battle, Side
from engine.voidfall.report import work_out
from engine.voidfall.skirmish import CYCLES, MOST_CORRUPTION, MOST_CRISIS, Skirmish
from render.catalogue import N_, _
from render.words.voidfall import skirmish as words
from render.words.voidfall.battle import side_lines

# The cards' numbers are not public. With these, the strength stays within a legal battle's.
_MODIFIERS = -6, 6


@command("voidfall skirmish", N_("The Voidborn's strength, and whether your sector holds"))
async def show_skirmish(
    request: Request,
    corruption: Annotated[
        int,
        Argument(
            N_("On your tracks and Agenda slots, not in sectors"), between=(0, MOST_CORRUPTION)
        ),
    ],
    cycle: Annotated[int, Argument(N_("The present Cycle"), between=(1, CYCLES))],
    sector: Annotated[
        str, Argument(N_("What defends, such as: 2 corvettes, 1 sentry, 1 sector defense"))
    ] = "",
    crisis: Annotated[
        int,
        Argument(
            N_("Solo and co-op: cards and Harbingers in the military Crisis row"),
            between=(0, MOST_CRISIS),
        ),
    ] = 0,
    war_card: Annotated[
        int | None,
        Argument(
            N_("If a War card causes it, not the Evaluation: that card's modifier"),
            between=_MODIFIERS,
        ),
    ] = None,
    event: Annotated[int, Argument(N_("The Galactic Event's modifier"), between=_MODIFIERS)] = 0,
    shiveus: Annotated[bool, Argument(N_("Whether you play House Shiveus"))] = False,
) -> Screen:
    skirmish = Skirmish(corruption, cycle, crisis, war_card, shiveus, event)
    screen = Screen(*words.strength_lines(skirmish))
    if not sector:
        advice = _("To see whether a sector holds, add `sector`: `{example}`")
        example = _(EXAMPLES[DEFENDER])
        screen.body += words.unfought_lines(skirmish, None) or [advice.format(example=example)]
        return screen
    # Even a sector that need not fight must be a legal one.
    battle = Battle(Side(voidborn=max(1, skirmish.strength)), side_in(sector, DEFENDER))
    require_legal(battle)
    if unfought := words.unfought_lines(skirmish, battle.defender):
        screen.body += [*side_lines(battle)[DEFENDER:], "", *unfought]
        return screen
    screen.body += words.fought_lines(skirmish, await calculated(request, work_out, battle))
    screen.controls.append(
        [
            Button(_("Step by step"), SHOW.press(subject=packed(battle))),
            Button(_("What would turn it?"), TURN.press(subject=packed(battle))),
        ]
    )
    return screen
