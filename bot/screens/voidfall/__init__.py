"""`/voidfall`: calculators for another game. They need no table, and store nothing."""

from bot.screens.kit.commands import command_group
from render.catalogue import N_

command_group("voidfall", N_("Calculators for another board game, Voidfall"))
