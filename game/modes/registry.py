"""Every mode, in the order in which they are offered."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from game.audio.catalogue import SHARED_NAMES, SoundName
from game.match.mode import Mode
from game.modes.boss.mode import BossMode
from game.modes.training.mode import TrainingMode
from game.modes.versus.mode import VersusMode
from game.platform.errors import warn

MODES: dict[type[Mode], str] = {
    VersusMode: "game.modes.versus.screens:VersusScreens",
    BossMode: "game.modes.boss.screens:BossScreens",
    TrainingMode: "game.modes.training.screens:TrainingScreens",
}
"""With its screens, by name, so that commands which draw nothing never import Panda3D."""


def all_modes(warn: Callable[[str], None] = warn) -> dict[str, Mode]:
    """By each of their keys."""
    return {key: mode for mode in (kind(warn) for kind in MODES) for key in mode.keys}


def all_beasts() -> dict[str, str]:
    """Return the bodies that the modes add, each with its colour, for a `Renderer`."""
    return {body: colour for kind in MODES for body, colour in kind.beasts.items()}


def all_sounds() -> list[SoundName]:
    """Return the shared sounds and those that the modes add."""
    return [*SHARED_NAMES, *(name for kind in MODES for name in kind.sounds)]


def screens_of(mode: Mode) -> Any:
    """Its `ModeScreens` class."""
    return resolve_name(MODES[type(mode)])
