"""`/voidfall battle`: who wins with best play, and the controls that change or share the battle."""

import re
from typing import Annotated

from bot.screens.kit import places, text
from bot.screens.kit.commands import Argument, command
from bot.screens.kit.forms import Field, Form
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Button, Menu, Option, Passage, Screen, Style
from bot.screens.kit.verbs import Verb
from bot.screens.voidfall.asking import EXAMPLES, calculated, require_legal, side_in
from bot.screens.voidfall.carrying import packed, unpacked
from engine.voidfall.changes import Change, smallest_additions, steps_from
from engine.voidfall.forces import DEFENDER, INVADER, ROLES, WINNERS, Battle
from engine.voidfall.report import Report, work_out
from render.catalogue import N_, _, speaking
from render.pictures.voidfall.battle import draw_battle
from render.words.voidfall import battle as words
from render.words.voidfall.names import role_name
from render.words.voidfall.typed import LONGEST_TEXT
from render.words.voidfall.typed_sides import as_typed

# Each carries a packed battle, as its subject or as a menu's value. A new form carries none.
SHOW = Verb("battle")
EDIT = Verb("battle_edit")
SAVE = Verb("battle_save")
TURN = Verb("battle_turn")
SHARE = Verb("battle_share")

_VERSUS = re.compile(r"\b(?:vs\b\.?|versus\b|against\b|gegen\b|contra\b)", re.IGNORECASE)

# Translators: Voidfall: under a form's box, and with a command. At most 100 characters.
_ABOUT = (
    N_("Ships and Technologies, or Voidborn. Also: 2 launched, 1 shipyard, 1 salvo absorption"),
    N_("Ships, Technologies, Sector Defenses and Starbases; or Voidborn; or Fallen House"),
)
_TURNS = (
    N_("**The invader would win with any one of:**"),
    N_("**The defender would hold with any one of:**"),
)
_NO_TURN = (
    N_("No one Technology, and no more of any one thing, lets the invader win."),
    N_("No one Technology, and no more of any one thing, lets the defender hold."),
)


@command("voidfall battle", N_("Who wins a battle if both sides pick their losses best"))
async def ask_battle(
    request: Request,
    invader: Annotated[
        str, Argument(N_("Such as: 3 corvettes, 1 destroyer, improved shields"))
    ] = "",
    defender: Annotated[
        str, Argument(N_("Such as: 3 voidborn, 1 sector defense. Or: fallen house"))
    ] = "",
) -> Screen:
    if invader or defender:
        return await _show(request, _battle_in(invader, defender))
    return Screen(
        _("**A battle of Voidfall**"),
        _("Name both sides, and I work out who wins and which cubes to lose."),
        *(f"{role_name(role)}: `{_(EXAMPLES[role])}`" for role in ROLES),
        controls=[[Button(_("Set the sides"), EDIT.press(), Style.PRIMARY)]],
    )


@SHOW.on_press_anywhere
async def show_carried(request: Request, pressed: Pressed) -> Screen:
    return await _show(request, unpacked(pressed.picked))


@EDIT.opens_form
async def edit(request: Request, pressed: Pressed) -> Form:
    battle = unpacked(pressed.subject) if pressed.subject else None
    fields = [
        Field(
            WINNERS[role],
            role_name(role),
            _(EXAMPLES[role]),
            value=as_typed(battle[role], invades=role == INVADER) if battle else "",
            longest=LONGEST_TEXT,
            paragraph=True,
            about=_(_ABOUT[role]),
        )
        for role in ROLES
    ]
    return Form(_("A battle of Voidfall"), SAVE.press(), fields)


@SAVE.on_submit
async def save(request: Request, pressed: Pressed) -> Screen:
    typed = [pressed.answers.get(key, "") for key in WINNERS]
    try:
        battle = _battle_in(*typed)
    except Declined as declined:
        # The form is gone, so its texts are given back to be copied.
        given = (text.escaped(text.plain(one, LONGEST_TEXT)) for one in typed)
        declined.screen.body.append(Passage([f"> {one}" for one in given if one]))
        raise
    return await _show(request, battle)


@TURN.on_press_anywhere
async def show_turns(request: Request, pressed: Pressed) -> Screen:
    battle = unpacked(pressed.subject)
    turns = await calculated(request, smallest_additions, battle)
    screen = Screen(*words.side_lines(battle))
    for role, changes in turns.items():
        screen.body += ["", _((_TURNS if changes else _NO_TURN)[role])]
        if changes:
            screen.body.append(", ".join(words.change_text(change, role) for change in changes))
            screen.controls.append(_menu(_("{side}: try one"), role, changes))
    screen.controls.append([Button(_("Back"), SHOW.press(subject=pressed.subject))])
    return screen


@SHARE.on_press_anywhere
async def share(request: Request, pressed: Pressed) -> Screen:
    battle, place = unpacked(pressed.subject), places.place_here(request)
    report = await calculated(request, work_out, battle)
    with speaking(place.language or ""):
        public = await _told(request, report, with_picture=True)
        shared = _("-# Shared by {name}, from `/voidfall battle`")
        public.body.insert(0, shared.format(name=text.bold(request.person.name)))
        public.controls.append([Button(_("Try changes"), SHOW.press(subject=pressed.subject))])
    await places.post_here(request, public)
    screen = await _with_controls(request, report, may_share=False)
    screen.body.insert(0, _("✅ Shared with the channel."))
    return screen


def _battle_in(invader: str, defender: str) -> Battle:
    if not defender and len(both := _VERSUS.split(invader)) == 2:
        invader, defender = both
    battle = Battle(side_in(invader, INVADER), side_in(defender, DEFENDER))
    require_legal(battle)
    return battle


async def _show(request: Request, battle: Battle) -> Screen:
    report = await calculated(request, work_out, battle)
    return await _with_controls(request, report, may_share=not request.in_dm)


async def _told(request: Request, report: Report, *, with_picture: bool) -> Screen:
    screen = Screen(
        f"**{words.verdict(report.ending)}.** {words.left_text(report.ending)}",
        *words.side_lines(report.battle),
        "",
        *words.aftermath_lines(report),
        *words.doubt_lines(report),
        Passage(["", _("With best play, in Fleet Power left:"), *words.step_lines(report)]),
    )
    if with_picture:
        screen.picture = await request.services.painters.try_to_draw(draw_battle, report)
    return screen


async def _with_controls(request: Request, report: Report, *, may_share: bool) -> Screen:
    screen = await _told(request, report, with_picture=not request.viewer.text_only)
    for role in ROLES:
        changes = steps_from(report.battle, role)
        screen.controls.append(_menu(_("{side}: one more or one less"), role, changes))
    subject = packed(report.battle)
    buttons = [
        Button(_("Edit"), EDIT.press(subject=subject)),
        Button(_("What would turn it?"), TURN.press(subject=subject)),
    ]
    if may_share:
        buttons.append(Button(_("Share"), SHARE.press(subject=subject)))
    screen.controls.append(buttons)
    return screen


def _menu(placeholder: str, role: int, changes: list[Change]) -> Menu:
    options = [Option(words.change_text(change, role), packed(change.battle)) for change in changes]
    # The subject only keeps the two sides' menus apart.
    return Menu(placeholder.format(side=role_name(role)), SHOW.press(subject=str(role)), options)
