"""What `anachrony doctor` looks at. Each finding names its cause and its cure."""

import os
import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from bot.chat.token_check import NEW_TOKEN, NotConfirmed, ask_discord, id_in
from bot.chat.wire.channels import invite_link
from bot.host.settings import BadSettings, Settings, load_settings
from bot.store.backups import DAILY_KEPT, SPARE_BYTES, daily_backups
from bot.store.files import CannotOpen, backup_folder, explained, reading, require_sound
from bot.store.lock import is_claimed
from bot.store.preparing import usable_schema
from bot.store.schema import MIGRATIONS

OK, WARNING, FAULT = "ok", "warning", "FAULT"
_STALE_DAYS = 2

# One line of the report: its verdict, its topic and its text.
Finding = tuple[str, str, str]


def findings(*, offline: bool) -> Iterator[Finding]:
    """Makes each check in turn. With `offline`, Discord is not asked about the token."""
    try:
        settings = load_settings()
    except BadSettings as problem:
        yield FAULT, "Settings", str(problem)
        yield _fonts()
        return
    yield from _settings(settings)
    yield _components(settings)
    yield from _storage(settings.database.absolute())
    yield _fonts()
    yield from _token(settings.token, offline)


def _settings(settings: Settings) -> Iterator[Finding]:
    if settings.file:
        yield OK, "Settings", f"read from {settings.file.absolute()} and the environment"
    else:
        yield OK, "Settings", f"read from the environment. There is no .env in {Path.cwd()}"
    for warning in settings.warnings:
        yield WARNING, "Settings", warning


def _components(settings: Settings) -> Finding:
    try:
        settings.load_components()
    except BadSettings as problem:
        return FAULT, "Components", str(problem)
    if chosen := settings.anachrony_components:
        return OK, "Components", f"{chosen} is fit to play"
    return OK, "Components", "the built-in numbers"


def _storage(path: Path) -> Iterator[Finding]:
    try:
        yield from _database(path)
    except CannotOpen as problem:
        yield FAULT, "Database", str(problem)
    try:
        yield from _backups(path)
        yield _disk(path)
    except OSError as error:
        yield FAULT, "Backups", f"Cannot look in {backup_folder(path)}: {error.strerror}."


def _database(path: Path) -> Iterator[Finding]:
    if not (schema := usable_schema(path)):
        yield OK, "Database", f"{path} will be created at the first start"
        if daily_backups(path):
            cure = 'To get them back, see "Restoring" in docs/hosting.md.'
            yield WARNING, "Database", f"It has no games, though there are backups. {cure}"
        return
    with explained(path), reading(path) as connection:
        require_sound(connection, path)
        (games,) = connection.execute("SELECT count(*) FROM games").fetchone()
    state = "running" if is_claimed(path) else "not running"
    yield OK, "Database", f"{path} is sound. Games: {games}. The bot is {state}"
    if schema < len(MIGRATIONS):
        yield OK, "Database", "the next start will back it up and upgrade it"


def _backups(path: Path) -> Iterator[Finding]:
    folder = backup_folder(path)
    if folder.exists() and not (folder.is_dir() and os.access(folder, os.R_OK | os.W_OK)):
        yield FAULT, "Backups", f"{folder} must be a folder that the bot's user may write in."
    elif not (daily := daily_backups(path)):
        yield OK, "Backups", f"none yet in {folder}. They are made daily once there is a game"
    else:
        newest = max(daily, key=lambda backup: backup.stat().st_mtime)
        yield OK, "Backups", f"{len(daily)} of {DAILY_KEPT} daily ones. The newest is {newest}"
        if (days := int(time.time() - newest.stat().st_mtime) // 86400) >= _STALE_DAYS:
            cure = "If the bot has been running, its log says why."
            yield WARNING, "Backups", f"The newest is {days} days old. {cure}"


def _disk(path: Path) -> Finding:
    free = shutil.disk_usage(next(folder for folder in path.parents if folder.exists())).free
    needed = SPARE_BYTES + (path.stat().st_size if path.is_file() else 0)
    text = f"{free / 1e6:,.0f} MB free"
    if free < needed:
        return FAULT, "Disk", f"{text}, and a backup needs {needed / 1e6:,.0f}. Free some space."
    return OK, "Disk", text


def _fonts() -> Finding:
    """Whether pictures can be drawn. A broken Pillow is a finding too, so it is imported here."""
    try:
        from render.pictures import EMOJI, draw_emoji
        from render.pictures.kit import fonts

        for weight in get_args(fonts.Weight):
            fonts.text_mask("Anachrony", 16, weight)
        for key in EMOJI:
            draw_emoji(key)
    except (OSError, ImportError, ValueError) as error:
        return FAULT, "Fonts", f"Pictures cannot be drawn ({error}). Install the bot again."
    return OK, "Fonts", "text and icons can be drawn"


def _token(token: str, offline: bool) -> Iterator[Finding]:
    if not token:
        yield FAULT, "Token", f"There is none. {NEW_TOKEN} Put it in .env after DISCORD_TOKEN="
        return
    if not (token.isascii() and token.isprintable()) or " " in token:
        yield FAULT, "Token", f"It has characters that no token has. {NEW_TOKEN}"
        return
    yield OK, "Token", f"******** ({len(token)} characters)"
    if (application_id := id_in(token)) is None:
        doubt = "It does not look like a bot's token, and may be the Client Secret or Public Key."
        yield WARNING, "Token", f"{doubt} {NEW_TOKEN}"
    if not offline:
        try:
            application = ask_discord(token)
        except NotConfirmed as problem:
            yield FAULT, "Discord", str(problem)
            return
        application_id = application.id
        yield OK, "Discord", f"the token belongs to {application.bot_name}"
        for fault in application.faults:
            yield FAULT, "Discord", fault
        for warning in application.warnings:
            yield WARNING, "Discord", warning
    if application_id:
        yield OK, "Invite link", invite_link(application_id)
