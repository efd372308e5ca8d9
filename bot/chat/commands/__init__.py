"""The slash commands."""

from typing import Any

from discord import app_commands

from bot.chat.commands import looking, personal, planning, reference
from bot.chat.commands.game import game
from bot.chat.commands.tutorial import tutorial
from bot.screens.play import typed_moves as moving

COMMANDS: tuple[app_commands.Command[Any, ..., Any] | app_commands.Group, ...] = (
    game,
    moving.play,
    moving.powerup,
    moving.warp,
    moving.place,
    moving.free,
    moving.pass_,
    moving.choose,
    planning.undo,
    planning.hint,
    planning.try_,
    planning.queue,
    planning.notes_,
    looking.board,
    looking.ledger,
    looking.decks,
    looking.score,
    looking.log,
    reference.rules,
    reference.help_,
    tutorial,
    personal.games,
    personal.stats,
    personal.settings,
)
