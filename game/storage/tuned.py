"""Tuned values as a config file, which `--config` reads."""

from pathlib import Path

from game.storage.files import write_atomically
from game.storage.folders import dated_name, home
from rules.config import Config
from rules.config_fields import differences, settings_toml


def save_tuned(config: Config) -> Path:
    path = home() / "tuned" / f"{dated_name()}.toml"
    write_atomically(path, settings_toml(differences(Config(), config)).encode())
    return path
