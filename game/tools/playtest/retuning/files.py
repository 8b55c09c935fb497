"""The rules with retuned health, which the game starts with, and their balance table."""

from collections.abc import Callable
from pathlib import Path

from game.match.mode import CONFIG_LIMIT
from game.platform.errors import UserError, warn
from game.platform.folders import home
from game.storage.files import MEGABYTE, load_text, write_atomically
from game.storage.kept import load_kept
from rules.core.config import differences, fingerprint, read_settings, settings_toml
from rules.core.reading import parse_toml
from rules.versus.config import VersusConfig

HEALTH = "match.health"


def retuned_path() -> Path:
    return home() / "retuned.toml"


def read_retuned(path: Path) -> VersusConfig:
    return load_text(path, _parse, CONFIG_LIMIT)


def load_retuned(tell: Callable[[str], object] = warn) -> VersusConfig | None:
    """Return the saved retuned rules, or None. A damaged file is set aside, and `tell` is told.

    A file that is newer, or cannot be read, raises `UserError`.
    """
    return load_kept(retuned_path(), read_retuned, tell)


def save_retuned(config: VersusConfig) -> None:
    """Save the rules that the game will start with. A newer game's file raises `UserError`."""
    load_retuned()
    others = {
        field: new for field, new in differences(VersusConfig(), config).items() if field != HEALTH
    }
    # Health comes last, so that a file that is cut short anywhere is seen to be.
    text = f"{settings_toml(others)}{HEALTH} = {config.match.health}\n# End of the retuned rules.\n"
    write_atomically(retuned_path(), text.encode())


def forget_retuned() -> None:
    """Delete the saved retuned rules, so that the game starts with the usual health."""
    if load_retuned():
        try:
            retuned_path().unlink()
        except OSError as error:
            raise UserError(f"{retuned_path()}: cannot be removed: {error.strerror}") from error


def _parse(text: str) -> VersusConfig:
    """Parse the rules, and refuse cut-short TOML, which is often valid: 32000 becomes 32."""
    table = parse_toml(text)
    if HEALTH not in read_settings(VersusConfig(), table):
        raise ValueError(f"{HEALTH} is missing, so the file has been cut short")
    if table.get("version") and text[-1].isdigit():
        raise ValueError("the last line has no end, so its number may have been cut short")
    return VersusConfig().updated(table)


def save_table(config: VersusConfig, text: str) -> None:
    """Save the text of a config's balance table among the reports."""
    write_atomically(_table_path(config), f"{text}\n".encode())


def load_table(config: VersusConfig) -> str | None:
    """Return the saved text of a config's balance table, or None if there is none."""
    path = _table_path(config)
    return load_text(path, str, MEGABYTE) if path.exists() else None


def _table_path(config: VersusConfig) -> Path:
    return home() / "reports" / f"balance-{fingerprint(config)}.txt"
