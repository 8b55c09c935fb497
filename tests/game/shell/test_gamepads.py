"""Gamepads, through the real SDL and its virtual pads."""

import re
import shutil
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import sdl2dll
from panda3d.core import GamepadButton

from game.input.gamepads import BUTTONS, Gamepads
from game.input.signals import Plugged, Press
from game.shell.scenes.match import MatchScene
from game.shell.settings import settings_path
from game.tools.doctor import hardware
from game.tools.doctor.findings import Level
from rules.core.inputs import Hand
from tests.support import needs
from tests.support.places import ROOT
from tests.support.screen import Screen
from tests.support.virtual_pads import EVERY_CONTROL, MODELS, SONY, VirtualPad

each_model = pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)


@pytest.fixture
def gamepads(monkeypatch):
    # The computer's own pads stay out of it.
    monkeypatch.setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000")
    with closing(Gamepads()) as gamepads:
        yield gamepads


def plug_in(gamepads, model=SONY):
    pad = VirtualPad(model)
    assert list(gamepads.poll()) == [Plugged(pad.number)]
    return pad


def test_the_sdl_that_opencv_brings_is_the_only_one_loaded(tmp_path, monkeypatch):
    """OpenCV's Mac wheel has one. Here a copy of ours stands in for it."""
    needs.linux("the stand-in is Linux's SDL")
    (folder := tmp_path / "cv2/.dylibs").mkdir(parents=True)
    (tmp_path / "cv2/__init__.py").touch()
    shutil.copy(Path(sdl2dll.get_dllpath(), "libSDL2-2.0.so"), folder)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.delenv("PYSDL2_DLL_PATH")
    program = "import game.input.gamepads as g; g.Gamepads(); print(open('/proc/self/maps').read())"
    maps = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert set(re.findall(r"/.*/libSDL2-.*", maps)) == {str(folder / "libSDL2-2.0.so")}


def test_buttons_have_the_names_that_stored_settings_use():
    names = list(BUTTONS.values())
    assert [getattr(GamepadButton, name)().name for name in names] == names


@each_model
def test_each_control_gives_its_own_name_and_the_right_stick_none(gamepads, model):
    pad = plug_in(gamepads, model)
    for control in EVERY_CONTROL:
        for down in (True, False):
            pad.press(control, int(down))
            assert list(gamepads.poll()) == [Press(control, down, pad.number)]
    for axis in model.right_stick:
        for position in (1, -1, 0):
            pad.move(axis, position)
    assert list(gamepads.poll()) == []


@each_model
def test_the_triggers_guard_and_let_go_without_pausing(arcade, gamepads, model):
    arcade.app.loop.devices.append(gamepads)
    pad = VirtualPad(model)
    fight = arcade.start_match("gamepad", "keyboard")
    for travel in (1, 0):
        pad.press("ltrigger", travel)
        pad.press("rtrigger", travel)
        arcade.wait(2)
        assert isinstance(arcade.scene, MatchScene)
        assert [fight.is_raised(1, hand) for hand in Hand] == [bool(travel)] * 2


def test_a_move_that_was_put_on_the_hat_of_a_pad_on_macos_stays_on_the_dpad(arcade):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_text('{"version":1,"players":[{"buttons":{"left_raise":"hat_up"}},{}]}')
    arcade.restart()
    arcade.send(Plugged(0))
    fight = arcade.start_match("gamepad", "keyboard")
    arcade.send(Press("dpad_up", pad=0))
    assert fight.is_raised(1, Hand.LEFT)


def test_a_held_button_is_one_press_and_unplugging_releases_it(gamepads):
    first, second = plug_in(gamepads), plug_in(gamepads)
    first.press("lshoulder")
    assert [*gamepads.poll(), *gamepads.poll()] == [Press("lshoulder", pad=first.number)]
    first.unplug()
    second.press("start")
    assert list(gamepads.poll()) == [
        Press("lshoulder", False, first.number),
        Plugged(first.number, connected=False),
        Press("start", pad=second.number),
    ]
    assert plug_in(gamepads).number not in (first.number, second.number)


@pytest.mark.parametrize("control", ["face_x", "rtrigger"])
def test_a_tap_between_two_frames_is_not_lost(gamepads, control):
    pad = plug_in(gamepads)
    pad.press(control)
    pad.press(control, 0)
    assert [press.down for press in gamepads.poll()] == [True, False]


def test_a_trembling_trigger_is_one_press(gamepads):
    pad = plug_in(gamepads)
    for travel in (0.2, 0.6, 0.5, 0.6, 0.4, 0.6, 0.1):
        pad.press("ltrigger", travel)
    assert [press.down for press in gamepads.poll()] == [True, False]


def test_doctor_names_a_pad_and_a_device_whose_layout_is_unknown(gamepads):
    VirtualPad()
    VirtualPad(known=False)
    assert list(gamepads.poll())[1:] == []
    assert [(each.level, each.found.split()[0]) for each in hardware.gamepads()] == [
        (Level.OK, "Pad"),
        (Level.WARNING, "Wheel"),
    ]


IN_A_WINDOW = """
import os, signal, sys
sys.path.insert(0, {root!r})
from game.app import App
{before}
with App.start(size=(160, 90), silent=True) as app:
    app.stack.open(app.navigator.title())
    app.loop.update(0)
    app.loop.draw()
    {after}
"""


def in_a_window(before, after):
    with closing(Screen()) as screen:
        program = IN_A_WINDOW.format(root=str(ROOT), before=before, after=after)
        return screen.complete(sys.executable, "-c", program)


def test_a_pad_works_the_window_of_panda3d_and_sdl_leaves_signals_alone():
    done = in_a_window(
        "",
        "from tests.support.virtual_pads import VirtualPad; "
        "pad = VirtualPad(); app.loop.update(0.02); pad.press('face_a'); app.loop.update(0.02); "
        "print(app.stack.top.title, flush=True); os.kill(os.getpid(), signal.SIGTERM)",
    )
    assert (done.stdout, done.returncode) == ("Modes\n", -signal.SIGTERM)
    assert "SDL" not in done.stderr


def test_without_sdl_the_game_runs_and_says_so(monkeypatch):
    done = in_a_window("sys.modules['sdl2'] = None", "print(*app.stack.toasts.waiting)")
    assert done.returncode == 0, done.stderr
    assert "Gamepads cannot be used" in done.stdout
    monkeypatch.setitem(sys.modules, "sdl2", None)
    [finding] = hardware.gamepads()
    assert (finding.level, finding.found.split(":")[0]) == (Level.WARNING, "SDL cannot be loaded")
