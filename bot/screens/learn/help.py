"""`/help`: one phone screen, with the rest a press away."""

from bot.screens.kit.press import Press
from bot.screens.kit.screen import Button, Screen, draw
from bot.screens.kit.viewer import Viewer
from render import pictures
from render.catalogue import _


async def help_screen(viewer: Viewer, page: str = "") -> Screen:
    back = [[Button(_("Back"), Press("help"))]]
    if page == "icons":
        title = _("Icon key")
        return Screen(f"**{title}**", await draw(pictures.draw_key), back)
    if page == "commands":
        return Screen(_commands(), rows=back)
    lines = [
        _("**Anachrony, a turn at a time**"),
        _("**New here?** `/tutorial` teaches it in ten minutes, and `/rules` looks anything up."),
        _("**Start**: `/game new`, with friends or against the computer."),
        _("**Your move**: press **Play** when you are pinged. Every press is saved."),
        _("**Type a move**: `/choose` answers any question."),
    ]
    row = [
        Button(_("Rules"), Press("rules")),
        Button(_("Commands"), Press("help", subject="commands")),
    ]
    if viewer.text_only:
        lines.append(_("T/U/G means Titanium, Uranium or Gold."))
        return Screen("\n".join(lines), rows=[row])
    row.append(Button(_("All icons"), Press("help", subject="icons")))
    return Screen("\n".join(lines), await draw(pictures.draw_short_key), [row])


def _commands() -> str:
    """Their names stay English, so they are kept out of the messages."""
    groups = {
        _("**Learn**: {commands}"): "tutorial, rules, help",
        _("**Move**: {commands}"): "play, powerup, warp, place, free, pass, choose",
        _("**Think**: {commands}"): "undo, hint, try, queue, notes",
        _("**Look**: {commands}"): "board, ledger, decks, score, log",
        _("**Yours**: {commands}"): "games, settings, stats",
    }
    lines = [
        line.format(commands=" ".join(f"`/{command}`" for command in commands.split(", ")))
        for line, commands in groups.items()
    ]
    return "\n".join([*lines, _("**The table**: type `/game` to see all that you can do with it.")])
