"""`/hint`: the turns that the computer likes best, in private."""

from bot.screens.kit import text
from bot.screens.kit.commands import Section
from bot.screens.kit.game_commands import game_command
from bot.screens.kit.press import CUSTOM_ID_LIMIT, Press, Pressed
from bot.screens.kit.request import Request, require_pace
from bot.screens.kit.screen import Button, Screen, Style
from bot.screens.kit.verbs import Verb
from bot.screens.play.moves import back_to_panel, make_move, refuse
from bot.screens.play.panel import title
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Table
from bot.tables.play import turns
from engine.agents.advice import Advice
from render.catalogue import N_, _
from render.words.odds import with_decimal_mark
from render.words.options.advice import reasons_text, steps_text

HINT = Verb("hint", label=N_("Hint"))
# Plays a hint. Its subject is the option keys, with spaces between them.
FOLLOW = Verb("follow")

STEPS_LIMIT = 400


@HINT.on_press
@game_command(
    "hint",
    N_("The computer's best turns for you, if the table allows it"),
    section=Section.THINK,
    ask_with=HINT,
)
async def show_hints(request: Request, table: Table) -> Screen:
    table.require_playing()
    seat = table.require_seat(request.person.id)
    if not table.gives_hints:
        raise Refused(Why.NO_HINTS)
    try:
        turns.require_prompt(table, request.person, seat, table.seats[seat].prompt)
    except Refused as refused:
        return await refuse(request, table, refused)
    require_pace(request.services.hint_pace, request.person.id)

    view, buttons = table.view(seat), []
    lines = [*request.viewer.link_to(table), title(view), _("💡 **The computer would play**")]
    for number, advice in enumerate(await request.tables.thinker.advice(table, seat), start=1):
        why = _("Why: {reasons}").format(reasons=reasons_text(advice))
        if number > 1:
            why += _(", {vp} VP behind").format(vp=with_decimal_mark(f"{abs(advice.worth):.1f}"))
        lines += [f"**{number}** · {text.clip(steps_text(view, advice), STEPS_LIMIT)}", f"-# {why}"]
        label = _("Play {number}").format(number=number)
        buttons.append(Button(label, _press_to_follow(table, seat, advice), Style.PRIMARY))
    lines.append(_("-# The numbers are its guesses at VP in the end. It sees only what you see."))
    return Screen(*lines, controls=[[*buttons, back_to_panel(table)]])


def _press_to_follow(table: Table, seat: int, advice: Advice) -> Press:
    """A press with as many of the hint's steps as fit. The panel then asks for the rest."""
    presses = (
        FOLLOW.own_press(table, seat, " ".join(advice.keys[:count]))
        for count in range(len(advice.keys), 0, -1)
    )
    return next(press for press in presses if len(press.custom_id) <= CUSTOM_ID_LIMIT)


@FOLLOW.on_choice
async def follow(request: Request, table: Table, pressed: Pressed) -> Screen:
    return await make_move(request, table, lambda view, prompt: pressed.picked.split(" "), pressed)
