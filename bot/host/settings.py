"""The host's settings, from the environment and from `.env` in the working directory."""

import os
import re
import stat
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from pydantic import PrivateAttr, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.host.components_file.reading import BadFile, read_components
from bot.host.env_file import Line, as_pasted, lines_of

# Notepad adds .txt, and Windows then hides it.
ENV_FILES = (Path(".env"), Path(".env.txt"))
MAX_BYTES = 256 * 1024
# No system has a longer path, and a token has under 100 characters.
_LONGEST_VALUE = 4096
_LONGEST_NAME_IN_A_PATH = 255
_MOST_WARNINGS = 20
_FOR_DEVELOPMENT = ("ANACHRONY_SOAK", "ANACHRONY_RECORDED_GAMES")
# Anything longer or odder may be a value that has run into its key.
_SAFE_TO_SHOW = re.compile(r"[A-Z_ -]{1,28}\d?")
_CHANNEL = re.compile(r"(?:<#|https://\S+/channels/\d+/)?([0-9]{15,20})[>/]?")


class BadSettings(Exception):
    """Settings that the bot cannot run with. The message tells the host what to mend."""


class Settings(BaseSettings):
    """The token, two files' paths and the channel for reports. See `load_settings`."""

    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True)

    discord_token: SecretStr = SecretStr("")
    anachrony_db: str = ""
    anachrony_components: str = ""
    anachrony_reports: str = ""

    _file: Path | None = PrivateAttr(None)
    _warnings: list[str] = PrivateAttr(default_factory=list)

    @field_validator("discord_token", mode="before")
    @classmethod
    def _without_prefix(cls, token: object) -> object:
        if not isinstance(token, str):
            return token
        return as_pasted(re.sub(r"(?i)^bot\s+", "", as_pasted(token)))

    @field_validator("anachrony_db", "anachrony_components")
    @classmethod
    def _expanded(cls, path: str) -> str:
        # Unlike pathlib's, this leaves an unknown user's ~ as it is.
        return os.path.expanduser(os.path.expandvars(as_pasted(path)))  # noqa: PTH111

    @property
    def file(self) -> Path | None:
        """The `.env` file that was read, or None if there is none."""
        return self._file

    @property
    def warnings(self) -> list[str]:
        """A sentence about each line or variable that was ignored. They never hold a value."""
        return self._warnings

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value()

    @property
    def database(self) -> Path:
        if self.anachrony_db:
            return Path(self.anachrony_db)
        return user_data_path("anachrony", appauthor=False) / "anachrony.sqlite3"

    @property
    def reports_channel(self) -> int | None:
        """The id of the channel for players' reports. It may be pasted as a link or a mention."""
        found = _CHANNEL.fullmatch(as_pasted(self.anachrony_reports))
        return int(found[1]) if found else None

    def load_components(self) -> dict[str, Any] | None:
        """The values in the host's components file that differ from ours. Raises `BadSettings`."""
        if not self.anachrony_components:
            return None
        try:
            return read_components(Path(self.anachrony_components))
        except BadFile as problem:
            raise BadSettings(f"ANACHRONY_COMPONENTS: {problem}") from None


KEYS = tuple(name.upper() for name in Settings.model_fields)


def load_settings() -> Settings:
    """Reads the settings. The environment wins over the file. Raises `BadSettings`."""
    # Unlike pathlib's, this does not fail in a folder that the user may not enter.
    files = [file for file in ENV_FILES if os.path.isfile(file)]  # noqa: PTH113
    warnings = [f"{file} is ignored, because there is a {files[0]}." for file in files[1:]]
    warnings += [
        f"{file} is ignored, because it is a pipe or a device. Make it a plain file."
        for file in ENV_FILES
        if _is_pipe_or_device(file)
    ]
    environment = {key.upper(): value for key, value in os.environ.items() if value}
    values: dict[str, Any] = {}
    if files:
        values, about_lines = _values_in(files[0], environment)
        warnings += about_lines
    for key in sorted(environment.keys() - {*KEYS, *_FOR_DEVELOPMENT}):
        warnings += _if_misspelt(key, "The environment", in_our_file=False)
    settings = Settings(**values)
    try:
        os.fsencode(settings.anachrony_db + settings.anachrony_components)
    except UnicodeError:
        raise BadSettings(
            "A path in the settings has letters that this system's locale lacks. "
            "Use plain letters, or set LC_ALL=C.UTF-8."
        ) from None
    _require_possible("ANACHRONY_DB", settings.anachrony_db)
    _require_possible("ANACHRONY_COMPONENTS", settings.anachrony_components)
    if settings.anachrony_reports and settings.reports_channel is None:
        warnings.append(
            "ANACHRONY_REPORTS is not a channel's id or link, so reports go into this log. "
            "In Discord, right-click the channel and choose Copy Link."
        )
    if (more := len(warnings) - _MOST_WARNINGS) > 0:
        warnings[_MOST_WARNINGS:] = [f"Further warnings about the settings: {more}."]
    settings._file = files[0] if files else None
    settings._warnings = warnings
    return settings


def _is_pipe_or_device(file: Path) -> bool:
    """Reading one could take for ever. A folder does not count: `.env` may be a virtualenv."""
    try:
        mode = file.stat().st_mode
    except OSError:
        return False
    return not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))


def _require_possible(key: str, path: str) -> None:
    longest_name = max(map(len, Path(path).parts), default=0)
    if len(path) >= _LONGEST_VALUE or longest_name > _LONGEST_NAME_IN_A_PATH:
        raise BadSettings(f"{key} is too long for a path.")


def _values_in(file: Path, environment: dict[str, str]) -> tuple[dict[str, str], list[str]]:
    """The file's settings that the environment leaves open, and warnings about its other lines."""
    values: dict[str, str] = {}
    warnings = []
    for number, key, value in _read(file):
        place = f"{file}, line {number}"
        if not key:
            warnings.append(f"{place} is ignored. Write it as NAME=value, or begin it with #.")
        elif key not in KEYS:
            warnings += _if_misspelt(key, place, in_our_file=True)
        elif len(value) > _LONGEST_VALUE:
            raise BadSettings(f"{place}: {key} has more than {_LONGEST_VALUE} characters.")
        elif value and key in environment:
            if as_pasted(environment[key]) != value:
                warnings.append(f"{place} is ignored, because the environment sets {key} too.")
        elif value:
            if values.get(key.lower(), value) != value:
                warnings.append(f"{place} sets {key} again, and wins. Remove one of the two.")
            values[key.lower()] = value
    return values, warnings


def _read(file: Path) -> list[Line]:
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise BadSettings(f"{file} is too large. The limit is {MAX_BYTES // 1024} kB.")
        return list(lines_of(data))
    except OSError as error:
        raise BadSettings(
            f"Cannot read {file}: {error.strerror}. Let the bot's user read it."
        ) from None
    except UnicodeError:
        raise BadSettings(f"Cannot read {file}. Save it as UTF-8 text.") from None


def _if_misspelt(key: str, place: str, *, in_our_file: bool) -> list[str]:
    """A warning if an unknown key seems meant for the bot. Other programs' keys get none."""
    meant = get_close_matches(key, KEYS, n=1, cutoff=0.8)
    if in_our_file and re.fullmatch(r"(DISCORD|BOT|ANACHRONY|[ _-])*TOKEN", key):
        meant = ["DISCORD_TOKEN"]
    if not meant and not key.startswith(("ANACHRONY", "DISCORD_TOKEN")):
        return []
    name = key if _SAFE_TO_SHOW.fullmatch(key) else "its name"
    cure = f"Did you mean {meant[0]}?" if meant else f"The settings are {', '.join(KEYS)}."
    return [f"{place}: {name} is not a setting, and is ignored. {cure}"]


def wants_discord() -> bool:
    """Whether `make run` should go live. An unreadable file counts, so that `run` explains it."""
    try:
        return bool(load_settings().token)
    except BadSettings:
        return True
