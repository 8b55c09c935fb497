"""Whether the camera may be used, which one, and how high each player guards."""

import json
from collections.abc import Callable
from pathlib import Path

from attrs import Factory, define

from game.platform.folders import home
from game.storage.files import MEGABYTE, load_text
from game.storage.kept import FileFormat, KeptFile, with_changes
from rules.core.inputs import PLAYERS
from rules.core.reading import Value, parse_json
from sensors.camera.cameras import CameraChoice

VERSION = 2
SIZE_LIMIT = MEGABYTE // 100
LOWEST, HIGHEST = -35, 20


@define
class CameraPreferences:
    camera: str | int | None = None
    """The chosen camera's name. A number, from version 1, stays until that camera has worked."""
    guard_heights: dict[int, int] = Factory(dict)
    """The guard height of each side that has had one measured.

    It is measured above the shoulders, in percent of the body's size.
    """
    agreed: bool | None = None
    """Whether the camera may be switched on, or None if nobody has said."""

    @property
    def choice(self) -> CameraChoice:
        """A choice of camera that prefers the stored one, if any is stored."""
        return CameraChoice([] if self.camera is None else [self.camera])


def preferences_path() -> Path:
    return home() / "camera.json"


def preferences_format() -> FileFormat[CameraPreferences]:
    return FileFormat(preferences_path(), CameraPreferences, read_preferences, _merge, _encode)


def preferences_file(warn: Callable[[str], None]) -> KeptFile[CameraPreferences]:
    """Return the object that loads and saves the camera's preferences, and warns of failures."""
    return KeptFile(preferences_format(), warn, "the camera's set-up will not be remembered")


def read_preferences(path: Path) -> CameraPreferences:
    return load_text(path, _parse, SIZE_LIMIT)


def _parse(text: str) -> CameraPreferences:
    table = parse_json(text)
    table.check_version(VERSION)
    numbered = (version := table.get("version")) and version.whole() == 1
    required = ["version", "number" if numbered else "camera", "guard_heights"]
    fields = table.fields(required, optional=["agreed"])
    heights = zip(PLAYERS, fields["guard_heights"].pair(), strict=True)
    return CameraPreferences(
        # Version 1 held 0 until another camera was chosen.
        (fields["number"].whole(least=0) or None) if numbered else _camera(fields["camera"]),
        {p: each.whole(LOWEST, HIGHEST) for p, each in heights if each.content is not None},
        _agreed(fields.get("agreed")),
    )


def _agreed(value: Value | None) -> bool | None:
    if value is None:
        # Before anyone was asked, only playing by camera wrote this file.
        return True
    return None if value.content is None else value.flag()


def _camera(value: Value) -> str | int | None:
    if value.content is None:
        return None
    return value.text() if isinstance(value.content, str) else value.whole(least=0)


def _merge(
    stored: CameraPreferences, before: CameraPreferences, after: CameraPreferences
) -> CameraPreferences:
    return CameraPreferences(
        stored.camera if after.camera == before.camera else after.camera,
        with_changes(stored.guard_heights, before.guard_heights, after.guard_heights),
        stored.agreed if after.agreed == before.agreed else after.agreed,
    )


def _encode(preferences: CameraPreferences) -> bytes:
    heights = [preferences.guard_heights.get(player) for player in PLAYERS]
    table = {
        "version": VERSION,
        "agreed": preferences.agreed,
        "camera": preferences.camera,
        "guard_heights": heights,
    }
    return (json.dumps(table) + "\n").encode()
