"""Every controller, in the order in which they are offered."""

from collections.abc import Mapping

from game.controllers.bands.controller import BandsController
from game.controllers.bots import BOTS
from game.controllers.buttons import GamepadController, KeyboardController
from game.controllers.camera.controller import CameraController
from game.controllers.joycons.controller import JoyConController
from game.controllers.script import ScriptController
from game.shell.controller import Controller

CONTROLLERS: list[type[Controller]] = [
    KeyboardController,
    GamepadController,
    CameraController,
    JoyConController,
    BandsController,
    *BOTS,
    ScriptController,
]


def selectable_names() -> list[str]:
    """Return the names of the controllers that players may choose."""
    return [kind.name for kind in CONTROLLERS if kind.selectable]


def given_flags(args: Mapping[str, object]) -> list[str]:
    """Return the controllers' flags in the parsed command line, as "--flag" or "--flag=value".

    A bad value raises `UserError`.
    """
    names = (flag.partition("=")[0] for flag in controller_flags())
    flags = [
        name if args[name] is True else f"{name}={args[name]}" for name in names if name in args
    ]
    for kind in CONTROLLERS:
        kind.check_flags(flags)
    return flags


def physical_names() -> list[str]:
    """Return the names of the controllers that people play by moving their arms."""
    return [kind.name for kind in CONTROLLERS if kind.physical]


def controller_flags() -> dict[str, str]:
    """Return every controller's command-line flags, each with its help."""
    return {flag: purpose for kind in CONTROLLERS for flag, purpose in kind.flags.items()}
