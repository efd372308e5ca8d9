"""Running on the real Discord."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord

from bot.chat.client import Bot
from bot.chat.failures import summary
from bot.settings import BadSettings, Settings

GET_A_TOKEN = (
    "At https://discord.com/developers/applications open your application, then Bot, then\n"
    "Reset Token, and put it in a file named .env in this folder:\n"
    "    DISCORD_TOKEN=your-token"
)


def run_on_discord(settings: Settings) -> None:
    """Returns when stopped. Raises `BadSettings` or `CannotOpen` with what the host should do."""
    token, components = settings.token, settings.load_components()
    if not token:
        raise BadSettings(
            f"There is no Discord token. {GET_A_TOKEN}\nTo try it without one: anachrony demo"
        )
    if not (token.isascii() and token.isprintable()):
        raise BadSettings(f"DISCORD_TOKEN has characters that no token has. {GET_A_TOKEN}")
    # The bot has no use for voice, so its missing libraries are not worth a warning.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    discord.utils.setup_logging(level=logging.INFO)
    try:
        asyncio.run(_serve(Bot(settings.database, components), token))
    except discord.LoginFailure:
        raise BadSettings(f"Discord rejected the token. {GET_A_TOKEN}") from None
    except discord.HTTPException as error:
        raise BadSettings(
            f"Discord answered {error.status} at start-up. Try again later."
        ) from None
    except (aiohttp.ClientError, OSError) as error:
        raise BadSettings(
            f"Cannot reach Discord ({summary(error)}). Check the connection."
        ) from None
    except (KeyboardInterrupt, asyncio.CancelledError):
        return


async def _serve(bot: Bot, token: str) -> None:
    stop_on_sigterm()
    async with bot:
        await bot.start(token)


def stop_on_sigterm() -> None:
    """Treats a service manager's stop like Ctrl+C. Windows has no such signal."""
    task = asyncio.current_task()
    assert task
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
