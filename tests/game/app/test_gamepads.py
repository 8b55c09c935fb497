"""Panda3D can make no virtual gamepad, so a stand-in answers as its `InputDevice` does."""

from types import SimpleNamespace

from panda3d.core import ButtonEvent, GamepadButton, InputDevice

from game.devices.gamepads import Gamepads
from game.devices.presses import Plugged, Press
from game.storage.settings import DEFAULT_BUTTONS


class Pad:
    def __init__(self):
        self.connected = True
        self.pressed, self.tapped, self.axes = [], [], {}

    def poll(self):
        pass

    @property
    def buttons(self):
        return [SimpleNamespace(handle=handle, pressed=True) for handle in self.pressed]

    def get_button_events(self):
        tapped, self.tapped = self.tapped, []
        return SimpleNamespace(
            events=[SimpleNamespace(button=each, type=ButtonEvent.T_down) for each in tapped]
        )

    def find_axis(self, axis):
        return SimpleNamespace(value=self.axes.get(axis, 0))


def plugged_in():
    pad = Pad()
    gamepads = Gamepads(lambda: [pad])
    assert list(gamepads.poll()) == [Plugged(0)]
    return pad, gamepads


def test_the_stand_in_and_the_default_buttons_use_panda3ds_names():
    for name in ("connected", "poll", "buttons", "get_button_events", "find_axis"):
        assert hasattr(InputDevice, name)
    names = DEFAULT_BUTTONS.split()
    assert [getattr(GamepadButton, name)().name for name in names] == names


def test_a_held_button_is_one_press_and_unplugging_releases_it():
    pad, gamepads = plugged_in()
    pad.pressed = [GamepadButton.lshoulder()]
    assert [*gamepads.poll(), *gamepads.poll()] == [Press("lshoulder", pad=0)]
    pad.connected = False
    assert list(gamepads.poll()) == [Press("lshoulder", False, 0), Plugged(0, connected=False)]
    pad.connected, pad.pressed = True, []
    assert list(gamepads.poll()) == [Plugged(1)]


def test_a_tap_between_two_frames_is_not_lost():
    pad, gamepads = plugged_in()
    pad.tapped = [GamepadButton.face_x()]
    assert [press.down for _ in range(3) for press in gamepads.poll()] == [True, False]


def test_a_trembling_trigger_is_one_press():
    pad, gamepads = plugged_in()
    presses = []
    for value in (0.2, 0.6, 0.5, 0.6, 0.4, 0.6, 0.1):
        pad.axes[InputDevice.Axis.left_trigger] = value
        presses += gamepads.poll()
    assert presses == [Press("ltrigger", True, 0), Press("ltrigger", False, 0)]
