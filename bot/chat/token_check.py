"""Asking Discord about a token. It never joins the gateway, so it is safe beside a running bot."""

import asyncio
import base64
from collections.abc import Iterator
from dataclasses import dataclass
from http import HTTPStatus

import discord

from bot.chat.session.certificates import certificate_cure, trust_the_system
from bot.chat.wire.failures import SEND_ERRORS, summary

PATIENCE_SECONDS = 15
PORTAL = "https://discord.com/developers/applications"
NEW_TOKEN = f"At {PORTAL} open your application, then Bot, then Reset Token."
# Discord lets a bot into no more servers than this until it is verified.
MOST_SERVERS_UNVERIFIED = 100
_SERVERS_TO_WARN_AT = 75


class NotConfirmed(Exception):
    """Discord did not confirm the token. The message tells the host why, and what to do."""


@dataclass(frozen=True)
class Application:
    """What Discord says of the application that a token belongs to."""

    id: int
    bot_name: str
    # Settings at Discord under which the bot cannot work.
    faults: list[str]
    # Those that its host may regret.
    warnings: list[str]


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
        cure = certificate_cure(error) or "Check the connection, or use --offline."
        raise NotConfirmed(f"Cannot reach Discord ({summary(error)}). {cure}") from None
    except (KeyError, TypeError):
        raise NotConfirmed(
            "The answer was not Discord's. Check for a proxy, or a Wi-Fi sign-in page."
        ) from None


async def _ask(token: str) -> Application:
    async with (
        discord.Client(intents=discord.Intents(guilds=True)) as client,
        asyncio.timeout(PATIENCE_SECONDS),
    ):
        trust_the_system(client.http)
        await client.login(token)
        application, user = client.application, client.user
    assert application and user
    faults, warnings = list(_faults(application)), list(_warnings(application, user))
    return Application(application.id, str(user), faults, warnings)


def _faults(application: discord.AppInfo) -> Iterator[str]:
    if application.interactions_endpoint_url:
        yield (
            f"Presses are sent elsewhere. At {PORTAL}, under General Information, clear "
            "Interactions Endpoint URL."
        )
    if application.bot_require_code_grant:
        yield (
            f"The invite link cannot work. At {PORTAL}, under Bot, turn off Requires OAuth2 "
            "Code Grant."
        )
    if application.user_integration_config and not application.guild_integration_config:
        yield f"No server can add the bot. At {PORTAL}, under Installation, turn on Guild Install."


def _warnings(application: discord.AppInfo, user: discord.ClientUser) -> Iterator[str]:
    if application.bot_public:
        yield (
            f"Anyone can add the bot to a server. To keep that to yourself, at {PORTAL} set "
            "Install Link to None under Installation, then turn off Public Bot under Bot."
        )
    if not application.privacy_policy_url:
        yield (
            f"There is no privacy policy, which Discord's terms ask for. Publish docs/privacy.md, "
            f"and at {PORTAL}, under General Information, fill in Privacy Policy URL."
        )
    servers = application.approximate_guild_count
    if servers >= _SERVERS_TO_WARN_AT and not user.public_flags.verified_bot:
        yield (
            f"The bot is in {servers} servers, and can join only {MOST_SERVERS_UNVERIFIED} until "
            f"it is verified. At {PORTAL}, see App Verification."
        )
