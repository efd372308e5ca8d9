"""Discord's locales as our languages, and the slash commands' descriptions in each."""

import asyncio
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Where

from render import catalogue
from render.catalogue import ENGLISH, _, nearest_language, speaking

# Names stay English, so that friends can tell each other what to type.
_TRANSLATED = (
    Where.command_description,
    Where.group_description,
    Where.parameter_description,
    Where.choice_name,
)


def language_of(locale: discord.Locale | None) -> str:
    """The language of ours that serves a locale, or English if none does."""
    if locale is None:
        return ENGLISH
    return nearest_language(locale.value) or ENGLISH


class Descriptions(app_commands.Translator):
    """Gives discord.py the translations of what is shown with a command."""

    async def load(self) -> None:
        # Reading a catalogue would stall every game if the first press that needs it did so.
        for language in catalogue.LANGUAGES:
            await asyncio.to_thread(catalogue.translations, language)

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContext[Any, Any],
    ) -> str | None:
        if context.location not in _TRANSLATED or language_of(locale) == ENGLISH:
            return None
        with speaking(language_of(locale)):
            return _(string.message)
