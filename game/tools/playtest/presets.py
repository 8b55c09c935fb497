"""Named configs in `tuned/`. Each is a file that `--config` reads."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from attrs import frozen

from game.match.mode import Mode
from game.platform.errors import UserError
from game.platform.folders import home
from game.storage.files import write_atomically
from game.storage.kept import stored_files
from rules.core.config import Config, differences, settings_toml

DEFAULT = "default"
LONGEST_NAME = 24


@frozen
class Preset:
    name: str
    config: Config


def presets_folder() -> Path:
    return home() / "tuned"


def preset_path(name: str) -> Path | None:
    """Return the file for a preset's name, in any letter case, or for the path of a .toml.

    Return None for "default", and raise `UserError` for an unknown name.
    """
    saved = {path.stem.casefold(): path for path in stored_files(presets_folder(), "*.toml")}
    if name.strip().casefold() == DEFAULT:
        return None
    if path := saved.get(name.strip().casefold()):
        return path
    if name.lower().endswith(".toml"):
        return Path(name)
    known = ", ".join([DEFAULT, *(path.stem for path in saved.values())])
    raise UserError(f'--presets: there is no preset "{name}"; choose from {known}, or give a .toml')


def read_presets(names: Sequence[str], modes: Iterable[Mode]) -> tuple[Mode, list[Preset]]:
    """Read the named presets under the first mode whose rules they all fit, and return both."""
    paths, errors = list(map(preset_path, names)), []
    for mode in modes:
        try:
            return mode, [Preset(p.stem if p else DEFAULT, mode.read_config(p)) for p in paths]
        except UserError as error:
            errors.append(error)
    raise errors[0]


def presets_of(mode: Mode) -> list[Preset]:
    """Return the default preset, and then the saved ones that fit the mode, newest first."""
    presets = [Preset(DEFAULT, mode.defaults)]
    paths = stored_files(presets_folder(), "*.toml")
    for path in sorted(paths, key=lambda path: path.lstat().st_mtime, reverse=True):
        with suppress(UserError):
            presets.append(Preset(path.stem, mode.read_config(path)))
    return presets


def save_preset(name: str, mode: Mode, config: Config) -> Path:
    """Save how `config` differs from the mode's defaults as a new preset, and return its path.

    Raises `ValueError` if the name is taken or cannot be a file's.
    """
    path = presets_folder() / f"{name}.toml"
    if not re.fullmatch(r"\w[\w -]*", name) or PureWindowsPath(name).is_reserved():
        raise ValueError("use only letters, digits, spaces and -")
    taken = (each.stem for each in stored_files(presets_folder(), "*.toml"))
    if name.casefold() in map(str.casefold, (DEFAULT, *taken)):
        raise ValueError("there is already a preset of that name")
    write_atomically(path, settings_toml(differences(mode.defaults, config)).encode())
    return path
