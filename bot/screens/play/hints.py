"""`/hint`: the turns that the computer likes best, in private."""

from discord import ButtonStyle

from bot.screens.kit import text
from bot.screens.kit.buttons import own_press
from bot.screens.kit.press import Press
from bot.screens.kit.request import Request, require_pace
from bot.screens.kit.screen import Button, Screen
from bot.screens.play.moves import refuse
from bot.screens.play.panel import title
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Table
from bot.tables.play import turns
from engine.agents.advice import Advice
from render.catalogue import _
from render.words.odds import with_decimal_mark
from render.words.options.advice import reasons_text, steps_text

CUSTOM_ID_LIMIT = 100
STEPS_LIMIT = 400


def _follow(table: Table, seat: int, advice: Advice) -> Press:
    """With as many of the steps as fit. The panel then asks for the rest."""
    presses = (
        own_press("follow", table, seat, " ".join(advice.keys[:count]))
        for count in range(len(advice.keys), 0, -1)
    )
    return next(press for press in presses if len(press.custom_id) <= CUSTOM_ID_LIMIT)


async def show(request: Request, table: Table) -> Screen:
    table.require_playing()
    seat = table.require_seat(request.person.id)
    if not table.gives_hints:
        raise Refused(Why.NO_HINTS)
    try:
        turns.require_prompt(table, request.person, seat, table.seats[seat].prompt)
    except Refused as refused:
        return await refuse(request, table, refused)
    require_pace(request.interaction.client.hints, request.person.id)
    view, row = table.view(seat), []
    lines = [*request.viewer.link_to(table), title(view), _("💡 **The computer would play**")]
    for number, advice in enumerate(await request.tables.thinker.advice(table, seat), start=1):
        gap = with_decimal_mark(f"{abs(advice.worth):.1f}")
        behind = _(", {vp} VP behind").format(vp=gap) if number > 1 else ""
        lines += [
            f"**{number}** · {text.clip(steps_text(view, advice), STEPS_LIMIT)}",
            "-# " + _("Why: {reasons}").format(reasons=reasons_text(advice)) + behind,
        ]
        label = _("Play {number}").format(number=number)
        row.append(Button(label, _follow(table, seat, advice), ButtonStyle.primary))
    lines.append(_("-# The numbers are its guesses at VP in the end. It sees only what you see."))
    return Screen("\n".join(lines), rows=[[*row, Button(_("Back"), Press("play", table.id))]])
