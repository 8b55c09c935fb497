"""The rules with retuned health, which the game starts with, and their balance table."""

from pathlib import Path

from game.errors import UserError, warn
from game.storage.files import MEGABYTE, load_text, write_atomically
from game.storage.folders import home
from game.storage.kept import load_kept
from game.storage.matches import load_config
from rules.config import Config
from rules.config_fields import differences, fingerprint, settings_toml


def retuned_path() -> Path:
    return home() / "retuned.toml"


def load_retuned() -> Config | None:
    return load_config(retuned_path()) if retuned_path().exists() else None


def save_retuned(config: Config) -> None:
    load_kept(retuned_path(), load_config, warn)
    settings = differences(Config(), config) | {"match.health": config.match.health}
    write_atomically(retuned_path(), settings_toml(settings).encode())


def forget_retuned() -> None:
    try:
        retuned_path().unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"{retuned_path()}: cannot be removed: {error.strerror}") from error


def save_table(config: Config, text: str) -> None:
    write_atomically(_table_path(config), f"{text}\n".encode())


def load_table(config: Config) -> str | None:
    path = _table_path(config)
    return load_text(path, str, MEGABYTE) if path.exists() else None


def _table_path(config: Config) -> Path:
    return home() / "reports" / f"balance-{fingerprint(config)}.txt"
