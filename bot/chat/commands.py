"""The screens' commands as discord.py's."""

import inspect
from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands

from bot.chat.wire.replies import Replies
from bot.screens.kit.commands import COMMANDS, GROUPS, Audience, Command, Parameter, Suggest
from bot.tables.model.table import Person

SlashCommand = app_commands.Command[Any, ..., None]


def command_tree(
    client: discord.Client, replies: Callable[[], Replies]
) -> app_commands.CommandTree[Any]:
    """A tree with every command. `replies` is called only once the client has started."""
    # Left open, these follow the application's settings. Commands would then also come from group
    # DMs and from servers without the bot, where it cannot post.
    tree = app_commands.CommandTree(
        client,
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=False
        ),
    )
    groups = {}
    for name, description in GROUPS.items():
        groups[name] = app_commands.Group(name=name, description=description)
        tree.add_command(groups[name])
    for name, command in sorted(COMMANDS.items()):
        group, _space, own_name = name.rpartition(" ")
        parent = groups[group] if group else tree
        parent.add_command(_slash_command(own_name, command, replies))
    return tree


def _slash_command(name: str, command: Command, replies: Callable[[], Replies]) -> SlashCommand:
    async def callback(interaction: discord.Interaction, **_given: object) -> None:
        await replies().to_command(
            interaction, lambda request: command.answer(request, **request.arguments)
        )

    # discord.py takes a command's arguments from its callback's signature.
    first = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    signature = inspect.Signature([first, *map(_in_signature, command.parameters)])
    callback.__signature__ = signature  # type: ignore[attr-defined]
    for key, _kind, _required, argument in command.parameters:
        about = argument.description
        app_commands.describe(**{key: about() if callable(about) else about})(callback)
        if argument.choices:
            named = argument.choices().items()
            choices = [app_commands.Choice(name=label, value=value) for value, label in named]
            app_commands.choices(**{key: choices})(callback)
        if argument.suggest:
            app_commands.autocomplete(**{key: _autocomplete(argument.suggest, replies)})(callback)
    if command.audience is not Audience.ANYONE:
        app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(callback)
    if command.audience is Audience.MANAGERS:
        app_commands.default_permissions(manage_guild=True)(callback)
    return app_commands.Command(name=name, description=command.description, callback=callback)


def _in_signature(parameter: Parameter) -> inspect.Parameter:
    kind: Any = discord.User if parameter.kind is Person else parameter.kind
    if between := parameter.argument.between:
        kind = app_commands.Range[kind, *between]
    default = inspect.Parameter.empty if parameter.required else None
    return inspect.Parameter(
        parameter.name, inspect.Parameter.KEYWORD_ONLY, annotation=kind, default=default
    )


def _autocomplete(suggest: Suggest, replies: Callable[[], Replies]) -> Any:
    async def complete(
        interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await replies().suggestions(interaction, suggest, typed)

    return complete
