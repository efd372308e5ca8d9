"""Presses that were made just before the bot took the buttons off a message."""

from tests.bot.driver import controls, custom_id


async def presses_late(player, label, on):
    """`on` is the message as it was."""
    return await player.sends_press(custom_id(on, label), on=on)


async def selects_late(player, value, on):
    (menu,) = [control["custom_id"] for control in controls(on) if "options" in control]
    return await player.sends_press(menu, value, on=on)
