"""Running on the real Discord."""

import asyncio
import gc
import logging
from collections.abc import Callable
from functools import partial

import discord

from bot.chat.client import Bot
from bot.chat.session.certificates import certificate_cure, trust_the_system
from bot.chat.session.gateway import Attempts, stay_connected
from bot.chat.session.logs import start_logging
from bot.chat.session.rate_limits import limit_waits
from bot.chat.session.shutdown import end_other_tasks, on_sigterm, unless_stopped
from bot.chat.wire.failures import SEND_ERRORS, may_mend, summary, wait_asked
from bot.host.settings import BadSettings, Settings

log = logging.getLogger(__name__)

GET_A_TOKEN = (
    "At https://discord.com/developers/applications open your application, then Bot, then\n"
    "Reset Token, and put it in a file named .env in this folder:\n"
    "    DISCORD_TOKEN=your-token"
)


def run_on_discord(settings: Settings) -> None:
    """Runs the bot until it is stopped.

    Raises `BadSettings` or `CannotOpen` with what the host should do.
    """
    token, components = settings.token, settings.load_components()
    if not token:
        raise BadSettings(
            f"There is no Discord token. {GET_A_TOKEN}\nTo try it without one: anachrony demo"
        )
    if not (token.isascii() and token.isprintable()):
        raise BadSettings(f"DISCORD_TOKEN has characters that no token has. {GET_A_TOKEN}")
    # The bot has no use for voice, so its missing libraries are not worth a warning.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    start_logging(token)
    # What is imported lives for ever, and searching it for garbage would stall every game.
    gc.freeze()
    # The very first start has somebody watching it, who would rather be told than kept waiting.
    patient = settings.database.exists()
    new_bot = partial(Bot, settings.database, components, settings.reports_channel)
    try:
        asyncio.run(_serve(new_bot, token, patient=patient))
    except discord.LoginFailure:
        raise BadSettings(f"Discord rejected the token. {GET_A_TOKEN}") from None
    except discord.ConnectionClosed as error:
        raise BadSettings(f"Discord refuses the bot's connection: code {error.code}.") from None
    except discord.HTTPException as error:
        raise BadSettings(
            f"Discord answered {error.status} at start-up. Try again later."
        ) from None
    except SEND_ERRORS as error:
        cure = certificate_cure(error) or "Check the connection."
        raise BadSettings(f"Cannot reach Discord ({summary(error)}). {cure}") from None
    except (KeyboardInterrupt, asyncio.CancelledError):
        log.info("Stopped")


async def _serve(new_bot: Callable[[], Bot], token: str, *, patient: bool) -> None:
    stop = asyncio.get_running_loop().create_future()
    on_sigterm(lambda: stop.set_result(None))
    attempts = Attempts()
    while True:
        # A client that has half started cannot be started again.
        async with new_bot() as bot:
            limit_waits(bot.http)
            trust_the_system(bot.http)
            try:
                await unless_stopped(stop, bot.login(token))
            except SEND_ERRORS as error:
                if not (patient and may_mend(error)):
                    raise
                pause = max(attempts.pause_after(), wait_asked(error))
                log.warning("Cannot reach Discord (%s). Next try in %d s", summary(error), pause)
                if cure := certificate_cure(error):
                    log.warning(cure)
            else:
                await unless_stopped(stop, stay_connected(bot))
            finally:
                await end_other_tasks()
        await unless_stopped(stop, asyncio.sleep(pause))
