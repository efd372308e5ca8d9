"""The host's settings, from the environment and from `.env` in the working directory."""

import os
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from pydantic import SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.components.reading import BadFile, read_components
from bot.text_files import encoding_of

ENV_FILE = Path(".env")


class BadSettings(Exception):
    """The message tells the host what to mend."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True)

    discord_token: SecretStr = SecretStr("")
    anachrony_db: str = ""
    anachrony_components: str = ""

    @field_validator("discord_token", mode="before")
    @classmethod
    def _as_pasted(cls, token: object) -> object:
        if not isinstance(token, str):
            return token
        return token.strip().strip("\"'“”‘’").removeprefix("Bot ").strip()  # noqa: RUF001

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value()

    @property
    def database(self) -> Path:
        if chosen := self.anachrony_db.strip():
            return Path(chosen).expanduser()
        return user_data_path("anachrony", appauthor=False) / "anachrony.sqlite3"

    def load_components(self) -> dict[str, Any] | None:
        """The values in the host's components file that differ from ours."""
        # Windows copies a path with its quotes.
        if not (chosen := self.anachrony_components.strip().strip('"')):
            return None
        try:
            # Unlike pathlib's, this leaves an unknown user's ~ as it is.
            return read_components(Path(os.path.expanduser(chosen)))  # noqa: PTH111
        except BadFile as problem:
            raise BadSettings(f"ANACHRONY_COMPONENTS: {problem}") from None


def load_settings() -> Settings:
    if not ENV_FILE.is_file():
        return Settings()
    try:
        return Settings(_env_file=ENV_FILE, _env_file_encoding=encoding_of(ENV_FILE.read_bytes()))
    except (OSError, UnicodeError) as error:
        raise BadSettings(f"Cannot read {ENV_FILE}: {error}. Save it as UTF-8 text.") from error


def wants_discord() -> bool:
    """Whether `make run` should go live. An unreadable file counts, so that `run` explains it."""
    try:
        return bool(load_settings().token)
    except BadSettings:
        return True
