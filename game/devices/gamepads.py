"""Gamepads, plugged in at any time. Triggers and the left stick count as buttons."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from attrs import Factory, define
from panda3d.core import ButtonEvent, InputDevice, InputDeviceManager

from game.devices.presses import Plugged, Press

# Panda3D's type stubs take these enumerations for plain numbers.
Axis: Any = InputDevice.Axis
DeviceClass: Any = InputDevice.DeviceClass
AXES = {
    "ltrigger": (Axis.left_trigger, 1),
    "rtrigger": (Axis.right_trigger, 1),
    "stick_left": (Axis.left_x, -1),
    "stick_right": (Axis.left_x, 1),
    "stick_up": (Axis.left_y, 1),
    "stick_down": (Axis.left_y, -1),
}
# The gap keeps a trembling finger from pressing again and again.
PRESSED_FROM, RELEASED_BELOW = 0.55, 0.35


def _plugged_in() -> Iterable[InputDevice]:
    manager = InputDeviceManager.get_global_ptr()
    manager.update()
    return list(manager.get_devices(DeviceClass.gamepad))


@define
class _Pad:
    device: InputDevice
    number: int
    held: set[str] = Factory(set)


class Gamepads:
    def __init__(self, find: Callable[[], Iterable[InputDevice]] = _plugged_in) -> None:
        self._find = find
        self._pads: list[_Pad] = []
        self._numbers = itertools.count()

    def poll(self) -> Iterator[Press | Plugged]:
        devices = [device for device in self._find() if device.connected]
        for pad in [pad for pad in self._pads if pad.device not in devices]:
            self._pads.remove(pad)
            yield from _changes(pad, set())
            yield Plugged(pad.number, connected=False)
        for device in devices:
            if all(pad.device != device for pad in self._pads):
                self._pads.append(_Pad(device, next(self._numbers)))
                yield Plugged(self._pads[-1].number)
        for pad in self._pads:
            yield from _changes(pad, _read(pad))


def _read(pad: _Pad) -> set[str]:
    device = pad.device
    device.poll()
    # A tap that began and ended since the last frame shows only among the events.
    events = device.get_button_events().events
    down = {event.button.name for event in events if event.type == ButtonEvent.T_down}
    down |= {button.handle.name for button in device.buttons if button.pressed}
    for name, (axis, way) in AXES.items():
        threshold = RELEASED_BELOW if name in pad.held else PRESSED_FROM
        if device.find_axis(axis).value * way >= threshold:
            down.add(name)
    return down


def _changes(pad: _Pad, down: set[str]) -> list[Press]:
    presses = [Press(name, name in down, pad.number) for name in sorted(down ^ pad.held)]
    pad.held = down
    return presses
