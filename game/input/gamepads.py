"""Gamepads, plugged in at any time. SDL knows each model's layout on each system."""

import ctypes
import os
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from attrs import Factory, define

from game.input.signals import Plugged, Press
from game.platform.errors import UserError

# SDL's names, where ours differ. Ours are stored in the settings.
BUTTONS = {
    **{letter: f"face_{letter}" for letter in "abxy"},
    **{f"dp{way}": f"dpad_{way}" for way in ("up", "down", "left", "right")},
    "leftshoulder": "lshoulder",
    "rightshoulder": "rshoulder",
    "leftstick": "lstick",
    "rightstick": "rstick",
    "paddle1": "rgrip",
    "paddle2": "lgrip",
}
# Triggers and the left stick count as buttons, one for each direction.
AXES = {
    "lefttrigger": {"ltrigger": 1},
    "righttrigger": {"rtrigger": 1},
    "leftx": {"stick_left": -1, "stick_right": 1},
    "lefty": {"stick_up": -1, "stick_down": 1},
}
FULL_TRAVEL = 32767
# The gap keeps a trembling finger from pressing again and again.
PRESSED_FROM, RELEASED_BELOW = 0.55, 0.35
HINTS = {
    # The window is not SDL's, so to SDL the game never has the focus.
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",
    # SDL would turn SIGTERM into an event of its own, and the game would not end.
    b"SDL_NO_SIGNAL_HANDLERS": b"1",
    # A is the bottom button on Nintendo's pads too.
    b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS": b"0",
    # Windows gives raw input to one window in a process, and Panda3D asks for it too.
    b"SDL_JOYSTICK_RAWINPUT": b"0",
    # Joy-Cons are a controller of their own, and SDL would switch their sensors off.
    b"SDL_JOYSTICK_HIDAPI_JOY_CONS": b"0",
    b"SDL_GAMECONTROLLER_IGNORE_DEVICES": b"0x057e/0x2006,0x057e/0x2007",
    # On Windows, watch for new pads without relying on Panda3D's message loop.
    b"SDL_JOYSTICK_THREAD": b"1",
}


@define
class _Pad:
    controller: object
    number: int
    held: set[str] = Factory(set)

    def change(self, name: str, down: bool) -> Iterator[Press]:
        if down != (name in self.held):
            self.held ^= {name}
            yield Press(name, down, self.number)


class Gamepads:
    def __init__(self) -> None:
        """Start SDL, or raise `UserError` if it cannot be started."""
        self._sdl = _start_sdl()
        self._pads: dict[int, _Pad] = {}
        """The open pads, by SDL's instance number, which is never used twice."""

    def poll(self) -> Iterator[Press | Plugged]:
        """Yield each press, release, plugging and unplugging since the last call."""
        sdl, event = self._sdl, self._sdl.SDL_Event()
        while sdl.SDL_PollEvent(ctypes.byref(event)):
            if event.type == sdl.SDL_CONTROLLERDEVICEADDED:
                yield from self._open(event.cdevice.which)
            elif event.type == sdl.SDL_CONTROLLERDEVICEREMOVED:
                yield from self._remove(event.cdevice.which)
            elif event.type in (sdl.SDL_CONTROLLERBUTTONDOWN, sdl.SDL_CONTROLLERBUTTONUP):
                yield from self._button(event.cbutton)
            elif event.type == sdl.SDL_CONTROLLERAXISMOTION:
                yield from self._axis(event.caxis)

    def connected(self) -> list[tuple[str, bool]]:
        """List each device's name, and whether SDL knows its layout and so it can be played."""
        sdl = self._sdl
        return [
            (_text(sdl.SDL_JoystickNameForIndex(index)), bool(sdl.SDL_IsGameController(index)))
            for index in range(sdl.SDL_NumJoysticks())
        ]

    def close(self) -> None:
        self._sdl.SDL_Quit()

    def _open(self, index: int) -> Iterator[Plugged]:
        number = self._sdl.SDL_JoystickGetDeviceInstanceID(index)
        # A pad that is there from the start may be announced twice.
        if number not in self._pads and (controller := self._sdl.SDL_GameControllerOpen(index)):
            self._pads[number] = _Pad(controller, number)
            yield Plugged(number)

    def _remove(self, number: int) -> Iterator[Press | Plugged]:
        if pad := self._pads.pop(number, None):
            self._sdl.SDL_GameControllerClose(pad.controller)
            yield from (Press(name, False, number) for name in sorted(pad.held))
            yield Plugged(number, connected=False)

    def _button(self, event: Any) -> Iterator[Press]:
        if pad := self._pads.get(event.which):
            name = _text(self._sdl.SDL_GameControllerGetStringForButton(event.button))
            yield from pad.change(BUTTONS.get(name, name), bool(event.state))

    def _axis(self, event: Any) -> Iterator[Press]:
        if pad := self._pads.get(event.which):
            axis = _text(self._sdl.SDL_GameControllerGetStringForAxis(event.axis))
            for name, way in AXES.get(axis, {}).items():
                threshold = RELEASED_BELOW if name in pad.held else PRESSED_FROM
                yield from pad.change(name, event.value * way >= threshold * FULL_TRAVEL)


def _share_sdl_with_opencv() -> None:
    """Have PySDL2 use the SDL in OpenCV's Mac wheel, since two in one process clash."""
    if (opencv := find_spec("cv2")) and opencv.origin:
        folder = Path(opencv.origin).with_name(".dylibs")
        if any(folder.glob("libSDL2-2*")):
            os.environ.setdefault("PYSDL2_DLL_PATH", str(folder))


def _start_sdl() -> Any:
    _share_sdl_with_opencv()
    try:
        if sys.platform == "win32":
            # SDL would unload this on quitting, while under Wine a thread still runs in it.
            ctypes.CDLL("xinput1_4")
        # Imported first, it keeps PySDL2 from printing which library it chose.
        import sdl2dll  # noqa: F401, I001
        import sdl2
    except (ImportError, OSError, ValueError) as error:
        raise UserError(f"SDL cannot be loaded: {error}") from error
    for hint, value in HINTS.items():
        sdl2.SDL_SetHint(hint, value)
    if sdl2.SDL_Init(sdl2.SDL_INIT_GAMECONTROLLER):
        raise UserError(f"SDL cannot be started: {_text(sdl2.SDL_GetError())}")
    return sdl2


def _text(raw: bytes | None) -> str:
    return (raw or b"").decode(errors="replace")
