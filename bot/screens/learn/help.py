"""`/help`: one phone screen, with the rest a press away."""

from bot.screens.kit.advice import label_at, language_note, open_table_here
from bot.screens.kit.commands import COMMANDS, Section, command
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Screen
from bot.screens.kit.verbs import Verb
from bot.screens.learn.rules import RULES
from render import pictures
from render.catalogue import N_, _

# Its subject is a page.
HELP = Verb("help")

# The order within each section. A command that is not named here comes last in its own.
_LISTED_FIRST = (
    *("tutorial", "rules", "help"),
    *("play", "powerup", "warp", "place", "free", "pass", "choose"),
    *("undo", "hint", "try", "queue", "notes"),
    *("board", "ledger", "decks", "score", "log"),
    *("games", "settings", "stats"),
    *("open", "leaderboard", "league"),
)


@command("help", N_("How to play here, and a key to the icons"), section=Section.LEARN)
async def show_help(request: Request) -> Screen:
    table = await open_table_here(request)
    your_move = _("**Your move**: press **{play}** when you are pinged. Every press is saved.")
    screen = Screen(
        _("**Anachrony, a turn at a time**"),
        _("**New here?** `/tutorial` teaches it in ten minutes, and `/rules` looks anything up."),
        _("**Start**: `/game new`, with friends, computers or solo. `/open` finds a game."),
        your_move.format(play=label_at(table, "play")),
        _("**Type a move**: `/choose` answers any question."),
        _("**Afterwards**: `/review` shows what you could have done better."),
        *language_note(table),
    )
    buttons = [
        Button(_("Rules"), RULES.press()),
        Button(_("Commands"), HELP.press(subject="commands")),
    ]
    if request.viewer.text_only:
        screen.body.append(_("T/U/G means Titanium, Uranium or Gold."))
    else:
        buttons.append(Button(_("All icons"), HELP.press(subject="icons")))
        screen.picture = await request.services.painters.try_to_draw(pictures.draw_short_key)
    screen.controls.append(buttons)
    return screen


@HELP.on_press_anywhere
async def show_page(request: Request, pressed: Pressed) -> Screen:
    back = [Button(_("Back"), HELP.press())]
    if pressed.subject == "icons":
        key = await request.services.painters.try_to_draw(pictures.draw_key)
        return Screen(f"**{_('Icon key')}**", picture=key, controls=[back])
    if pressed.subject == "commands":
        the_table = _("**The table**: type `/game` to see all that you can do with it.")
        aside = _("-# `/voidfall` has calculators for another game.")
        return Screen(*map(_commands_line, Section), the_table, aside, controls=[back])
    return await show_help(request)


def _commands_line(section: Section) -> str:
    """One section's commands. Their names stay English, so they are kept out of the messages."""
    in_order = dict.fromkeys([*_LISTED_FIRST, *sorted(COMMANDS)])
    listed = [f"`/{name}`" for name in in_order if COMMANDS[name].section is section]
    return _(section.value).format(commands=" ".join(listed))
