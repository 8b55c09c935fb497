"""Renaming and forgetting a player in what is kept for each side: settings and calibrations."""

from pathlib import Path

from attrs import evolve

from game.controllers.camera.preferences import preferences_format, read_preferences
from game.controllers.wrists.bindings import bindings_format, read_bindings
from game.platform.errors import UserError, warn
from game.players.kinds import Change, Fate
from game.players.renaming import Renaming
from game.shell.settings import read_settings, settings_format, settings_path
from game.storage.kept import load_if_sound
from game.storage.salvage import LENIENT


def edit_settings(path: Path, renaming: Renaming) -> Change | None:
    """Plan to rename or remove a player's name in the settings, or return None if it is absent."""

    def make() -> None:
        with settings_format().changing(warn) as stored:
            stored.rename(renaming)

    names = (each.name for each in read_settings(path, reading=LENIENT).players.values())
    return Change(Fate.CHANGED, make) if any(renaming(name) != name for name in names) else None


def forget_wrists(path: Path, renaming: Renaming) -> Change | None:
    """Plan to remove a deleted player's wrist calibrations, if any. The devices stay paired."""

    def make() -> None:
        with bindings_format(path.stem).changing(warn) as stored:
            stored |= {s: evolve(stored[s], calibration=None) for s in stored if s.player in sides}

    sides = _sides_deleted(renaming)
    bindings = (load_if_sound(path, read_bindings) if sides else None) or {}
    theirs = any(each.calibration for slot, each in bindings.items() if slot.player in sides)
    return Change(Fate.CHANGED, make) if theirs else None


def forget_guard_height(path: Path, renaming: Renaming) -> Change | None:
    """Plan to remove a deleted player's guard height from the camera's preferences, if any."""

    def make() -> None:
        with preferences_format().changing(warn) as stored:
            for side in sides:
                stored.guard_heights.pop(side, None)

    sides = _sides_deleted(renaming)
    preferences = load_if_sound(path, read_preferences) if sides else None
    theirs = preferences and sides & preferences.guard_heights.keys()
    return Change(Fate.CHANGED, make) if theirs else None


def seated_names() -> dict[int, str]:
    """Return the name on each side, or none if the settings cannot be read."""
    try:
        players = read_settings(settings_path(), reading=LENIENT).players
    except UserError:
        return {}
    return {side: each.name for side, each in players.items()}


def _sides_deleted(renaming: Renaming) -> set[int]:
    names = {} if renaming.new else seated_names()
    return {side for side, name in names.items() if renaming.matches(name)}
