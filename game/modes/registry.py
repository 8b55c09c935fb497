"""Every mode, in the order in which they are offered."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from game.audio.catalogue import SHARED_NAMES, SoundName
from game.match.mode import Mode
from game.modes.boss.mode import BossMode
from game.modes.career.mode import RivalMode
from game.modes.training.mode import TrainingMode
from game.modes.versus.mode import VersusMode
from game.platform.errors import warn

if TYPE_CHECKING:
    from game.shell.mode_screens import ModeScreens

MODES: dict[type[Mode[Any, Any, Any, Any]], str] = {
    VersusMode: "game.modes.versus.screens:VersusScreens",
    BossMode: "game.modes.boss.screens:BossScreens",
    TrainingMode: "game.modes.training.screens:TrainingScreens",
    RivalMode: "game.modes.career.screens:CareerScreens",
}
"""Each mode's screens are given by name, so that commands which draw nothing import no Panda3D."""


def all_modes(warn: Callable[[str], None] = warn) -> dict[str, Mode]:
    """Make one of each mode, and return them by each of their keys."""
    return {key: mode for mode in (kind(warn) for kind in MODES) for key in mode.keys}


def all_beasts() -> dict[str, str]:
    """Return the bodies that the modes add, each with its colour, for a `Renderer`."""
    return {body: colour for kind in MODES for body, colour in kind.beasts.items()}


def all_sounds() -> list[SoundName]:
    """Return the shared sounds and those that the modes add."""
    return [*SHARED_NAMES, *(name for kind in MODES for name in kind.sounds)]


def screens_of(mode: Mode) -> "type[ModeScreens]":
    """Import the mode's `ModeScreens` class, and return it."""
    screens: type[ModeScreens] = resolve_name(MODES[type(mode)])
    return screens
