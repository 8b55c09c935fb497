"""SDL's virtual pads, with their controls numbered as the real ones are on each system.

The numbers are those of SDL 2.32's controller database, of which each build holds only its own
system's part. So a Linux model names its entry there, and the others are mapped from this table.
"""

import ctypes

import sdl2
from attrs import evolve, frozen

from tests.support import needs

CONTROLS = {
    "face_a": "a",
    "face_b": "b",
    "face_x": "x",
    "face_y": "y",
    "lshoulder": "leftshoulder",
    "rshoulder": "rightshoulder",
    "back": "back",
    "start": "start",
    "lstick": "leftstick",
    "rstick": "rightstick",
}
HAT = {"up": 1, "right": 2, "down": 4, "left": 8}
STICK = {"left": (0, -1), "right": (0, 1), "up": (1, -1), "down": (1, 1)}
EVERY_CONTROL = [
    *CONTROLS,
    *("ltrigger", "rtrigger"),
    *(f"{part}_{way}" for part in ("dpad", "stick") for way in HAT),
]
FULL = 32767


@frozen
class Model:
    buttons: tuple[int, ...]
    """In the order of `CONTROLS`."""
    triggers: tuple[int, int]
    right_stick: tuple[int, int]
    trigger_buttons: tuple[int, ...] = ()
    """Sony's triggers also press a button each. The right one has the number of an Xbox's Start."""
    guid: str = ""

    def mapping(self):
        if self.guid:
            needs.linux("SDL knows this model by its Linux identity")
            known = sdl2.SDL_GameControllerMappingForGUID(
                sdl2.SDL_JoystickGetGUIDFromString(self.guid.encode())
            )
            return known.decode().split(",", 2)[2]
        axes = ("leftx", "lefty", "lefttrigger", "righttrigger", "rightx", "righty")
        parts = [
            *map("{}:b{}".format, CONTROLS.values(), self.buttons),
            *map("{}:a{}".format, axes, (0, 1, *self.triggers, *self.right_stick)),
            *map("dp{}:h0.{}".format, HAT, HAT.values()),
        ]
        return ",".join(parts) + ","


SONY = Model((1, 2, 0, 3, 4, 5, 8, 9, 10, 11), (3, 4), (2, 5), (6, 7))
SONY_ON_LINUX = Model((0, 1, 3, 2, 4, 5, 8, 9, 11, 12), (2, 5), (3, 4), (6, 7))
XBOX = Model((0, 1, 2, 3, 4, 5, 6, 7, 8, 9), (2, 5), (3, 4))
XBOX_BLUETOOTH = Model((0, 1, 3, 4, 6, 7, 16, 11, 13, 14), (5, 4), (2, 3))
MODELS = {
    "DualShock 4 or DualSense on Windows or macOS": SONY,
    "Xbox on Windows": XBOX,
    "Bluetooth Xbox on macOS": XBOX_BLUETOOTH,
    "DualShock 4 on Linux": evolve(SONY_ON_LINUX, guid="050000004c050000cc09000000810000"),
    "DualSense on Linux": evolve(SONY_ON_LINUX, guid="030000004c050000e60c000011810000"),
    "DualSense on older Linux": evolve(SONY, guid="030000004c050000e60c000011010000"),
    "Bluetooth Xbox on Linux": evolve(
        XBOX_BLUETOOTH,
        buttons=(0, 1, 3, 4, 6, 7, 15, 11, 13, 14),
        guid="050000005e040000fd02000003090000",
    ),
}


class VirtualPad:
    def __init__(self, model=SONY, known=True):
        self.model = model
        description = sdl2.SDL_VirtualJoystickDesc(
            version=sdl2.SDL_VIRTUAL_JOYSTICK_DESC_VERSION, naxes=6, nbuttons=17, nhats=1
        )
        description.name = b"Pad" if known else b"Wheel"
        if known:
            # As with a real pad, SDL has the mapping before the pad comes.
            index = sdl2.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
            guid = bytes(sdl2.SDL_JoystickGetDeviceGUID(index).data).hex()
            sdl2.SDL_JoystickDetachVirtual(index)
            assert sdl2.SDL_GameControllerAddMapping(f"{guid},Pad,{model.mapping()}".encode()) >= 0
        self._joystick = sdl2.SDL_JoystickOpen(
            sdl2.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        )
        self.number = sdl2.SDL_JoystickInstanceID(self._joystick)
        for trigger in model.triggers:
            self.move(trigger, -1)

    def move(self, axis, position):
        sdl2.SDL_JoystickSetVirtualAxis(self._joystick, axis, round(position * FULL))
        sdl2.SDL_JoystickUpdate()

    def press(self, control, travel=1):
        """A `travel` of 0 lets go."""
        part, _, way = control.partition("_")
        if control in CONTROLS:
            self._set_button(self.model.buttons[list(CONTROLS).index(control)], travel)
        elif part == "dpad":
            sdl2.SDL_JoystickSetVirtualHat(self._joystick, 0, HAT[way] * travel)
        elif part == "stick":
            self.move(STICK[way][0], STICK[way][1] * travel)
        else:
            side = ("ltrigger", "rtrigger").index(control)
            self.move(self.model.triggers[side], 2 * travel - 1)
            if self.model.trigger_buttons:
                self._set_button(self.model.trigger_buttons[side], travel)
        sdl2.SDL_JoystickUpdate()

    def unplug(self):
        numbers = map(sdl2.SDL_JoystickGetDeviceInstanceID, range(sdl2.SDL_NumJoysticks()))
        sdl2.SDL_JoystickDetachVirtual(list(numbers).index(self.number))

    def _set_button(self, button, travel):
        sdl2.SDL_JoystickSetVirtualButton(self._joystick, button, travel > 0)
