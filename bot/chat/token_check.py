"""Asking Discord about a token. It never joins the gateway, so it is safe beside a running bot."""

import asyncio
import base64
from dataclasses import dataclass
from http import HTTPStatus

import discord

from bot.chat.wire.failures import SEND_ERRORS, summary

PATIENCE_SECONDS = 15
PORTAL = "https://discord.com/developers/applications"
NEW_TOKEN = f"At {PORTAL} open your application, then Bot, then Reset Token."


class NotConfirmed(Exception):
    """Discord did not confirm the token. The message tells the host why, and what to do."""


@dataclass(frozen=True)
class Application:
    """What Discord says of the application that a token belongs to."""

    id: int
    bot_name: str
    # Settings at Discord under which the bot cannot work.
    faults: list[str]


def id_in(token: str) -> int | None:
    """The application's id, which is the first of a token's three parts. None if it is no token."""
    parts = token.split(".")
    try:
        digits = base64.urlsafe_b64decode(parts[0] + "==")
    except ValueError:
        return None
    return int(digits) if len(parts) == 3 and digits.isdigit() and len(digits) <= 20 else None


def ask_discord(token: str) -> Application:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        return asyncio.run(_ask(token))
    except discord.LoginFailure:
        raise NotConfirmed(f"Discord rejected the token. {NEW_TOKEN}") from None
    except discord.HTTPException as error:
        blocked = error.status in (HTTPStatus.FORBIDDEN, HTTPStatus.TOO_MANY_REQUESTS)
        hint = "It or a firewall may be blocking this machine. " if blocked else ""
        raise NotConfirmed(f"Discord answered {error.status}. {hint}Try again later.") from None
    except SEND_ERRORS as error:
        raise NotConfirmed(
            f"Cannot reach Discord ({summary(error)}). Check the connection and this machine's "
            "clock, or use --offline."
        ) from None
    except (KeyError, TypeError):
        raise NotConfirmed(
            "The answer was not Discord's. Check for a proxy, or a Wi-Fi sign-in page."
        ) from None


async def _ask(token: str) -> Application:
    async with (
        discord.Client(intents=discord.Intents(guilds=True)) as client,
        asyncio.timeout(PATIENCE_SECONDS),
    ):
        await client.login(token)
        application, name = client.application, str(client.user)
    assert application
    faults = []
    if application.interactions_endpoint_url:
        faults.append(
            f"Presses are sent elsewhere. At {PORTAL}, under General Information, clear "
            "Interactions Endpoint URL."
        )
    if application.bot_require_code_grant:
        faults.append(
            f"The invite link cannot work. At {PORTAL}, under Bot, turn off Requires OAuth2 "
            "Code Grant."
        )
    return Application(application.id, name, faults)
