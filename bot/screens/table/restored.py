"""What a table is told when its game has gone back to a backup."""

from bot.screens.kit.screen import Screen
from bot.screens.play.seed import sealed_seed_text
from bot.screens.table.stopping import RESUME
from bot.tables.model.posts import RestoredPost
from bot.tables.model.table import Table
from render.catalogue import _


def restored_screen(table: Table, post: RestoredPost) -> Screen:
    """What is lost and what begins again. The position or the lobby follows it."""
    date = f"<t:{post.as_of}:f>"
    erasures = _("-# If you changed your settings or erased your data since then, do it again.")
    if post.in_lobby:
        line = _("⏪ **I was restored from a backup.** This lobby is back as it was on {date}.")
        return Screen(line.format(date=date), erasures)
    line = _(
        "⏪ **I was restored from a backup.** This game is back where it stood on {date}. "
        "Later moves are lost, and their buttons do nothing."
    )
    lines = [
        line.format(date=date),
        _(
            "All clocks start again. Open requests and offers of seats have lapsed. "
            "Sealed picks and queued moves may have been seen, so they must be made again."
        ),
    ]
    controls = []
    if table.paused:
        lines.append(_("⏸️ The game is paused. Any player can resume it."))
        controls.append([RESUME.button(table)])
    lines.append(erasures)
    if table.row.seed.isdecimal():
        lines.append(sealed_seed_text(table))
    return Screen(*lines, controls=controls)
