"""The host's settings, from the environment and from `.env` in the working directory."""

import codecs
from pathlib import Path

from platformdirs import user_data_path
from pydantic import SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

ENV_FILE = Path(".env")


class BadSettings(Exception):
    """The message tells the host what to mend."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True)

    discord_token: SecretStr = SecretStr("")
    anachrony_db: str = ""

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


def _encoding(data: bytes) -> str:
    """Notepad adds a BOM, PowerShell writes UTF-16, and older editors use a Windows code page."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8-sig"


def load_settings() -> Settings:
    if not ENV_FILE.is_file():
        return Settings()
    try:
        return Settings(_env_file=ENV_FILE, _env_file_encoding=_encoding(ENV_FILE.read_bytes()))
    except (OSError, UnicodeError) as error:
        raise BadSettings(f"Cannot read {ENV_FILE}: {error}. Save it as UTF-8 text.") from error


def wants_discord() -> bool:
    """Whether `make run` should go live. An unreadable file counts, so that `run` explains it."""
    try:
        return bool(load_settings().token)
    except BadSettings:
        return True
