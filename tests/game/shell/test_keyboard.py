"""Layouts, shortcuts and typing, as a real window reports them."""

import json
import sys
from contextlib import closing

import pytest

from game.match.mode import Plan
from game.shell.scenes.rebinding import RebindingScene
from tests.support.places import ROOT
from tests.support.playtests import lettered
from tests.support.screen import Screen
from ui.hud.legend import key_label

# It takes the script's steps in turn, and notes after each what the game shows and has heard.
DRIVER = """
import json, subprocess, sys, time
sys.path.insert(0, sys.argv[1])
from game.app import App
from game.input.signals import Frame, Press, Typed
from game.match.mode import Plan
from rules.core.setup import Setup
from tests.support.lettering import lettering

with App.start(size=(160, 90), silent=True) as app:
    desk = app.loop.devices[0]
    app.stack.open(app.navigator.match(Plan("versus"), Setup(("keyboard", "bot:easy"))))
    app.loop.advance(Frame(200, ()))
    app.loop.draw()
    subprocess.run("xdotool search --name ^Dual windowfocus --sync".split())
    for step in json.loads(sys.argv[2]):
        exec(step[1:]) if step.startswith("!") else subprocess.run(step.split(), check=True)
        time.sleep(0.3)
        app.engine.pump_events()
        signals = [each for each in desk.poll() if isinstance(each, Press | Typed)]
        app.loop.advance(Frame(1, tuple(signals)))
        with lettering() as shown:
            app.loop.draw()
        print(json.dumps({
            "shown": shown,
            "pressed": [each.name for each in signals if isinstance(each, Press) and each.down],
            "typed": "".join(each.character for each in signals if isinstance(each, Typed)),
            "fullscreen": app.settings.fullscreen,
        }))
"""
# As a desktop switches among installed layouts. xdotool would switch back after each key.
SECOND_LAYOUT = """!import ctypes
x = ctypes.CDLL("libX11.so.6")
x.XOpenDisplay.restype = ctypes.c_void_p
display = ctypes.c_void_p(x.XOpenDisplay(None))
x.XkbLockGroup(display, 0x100, 1)
x.XSync(display, False)
"""


def in_a_match(*steps):
    with closing(Screen()) as screen:
        done = screen.complete(sys.executable, "-c", DRIVER, ROOT, json.dumps(steps))
    assert done.returncode == 0, done.stderr
    return list(map(json.loads, done.stdout.splitlines()))


def test_the_keys_take_their_new_names_when_the_layout_changes_in_mid_round(monkeypatch):
    # In this locale Panda3D's own label for a letter beyond ASCII cannot be read.
    monkeypatch.setenv("LC_ALL", "C")
    frames = in_a_match(
        "setxkbmap us",
        "setxkbmap fr",
        "setxkbmap us,ru",
        SECOND_LAYOUT,
    )
    names = [{"W", "Z", "Ц"} & set(frame["shown"]) for frame in frames]
    assert names == [{"W"}, {"Z"}, {"W"}, {"Ц"}]


@pytest.mark.parametrize("screen", ["fighters", "keys", "lesson", "pause"])
def test_every_page_shows_the_keys_as_they_are_called_now(arcade, screen):
    pages = {
        "fighters": lambda: arcade.navigator.fighter_select(Plan("versus")),
        "keys": lambda: RebindingScene(arcade.app.settings, arcade.app.buttons),
        "lesson": arcade.navigator.tutorial,
    }
    if screen in pages:
        arcade.stack.open(pages[screen]())
    else:
        arcade.start_match("keyboard", "keyboard")
        arcade.tap("escape")
    arcade.wait()
    assert "Ж" not in lettered(arcade)
    arcade.app.buttons.printed_on = lambda key: "ж"
    assert "Ж" in lettered(arcade)


def test_a_key_is_never_shown_as_another_letter():
    assert list(map(key_label, ["q", "ö", "ß", "\u0131", "ς"])) == ["Q", "Ö", "ß", "\u0131", "ς"]


def test_control_command_f_fills_the_screen_and_takes_no_key_from_a_move():
    guards = "keys = app.settings.players[1].keys; moves = list(keys)"
    held, released, plain, _, playing = in_a_match(
        "xdotool keydown ctrl+super+f sleep 1",
        "xdotool keyup ctrl+super+f",
        "xdotool key f",
        f"!{guards}; keys.update(zip(moves, ['lcontrol', 'lmeta']))",
        "xdotool key ctrl+super+f",
    )
    assert (held["fullscreen"], released["fullscreen"], playing["fullscreen"]) == (True,) * 3
    assert ("f" not in held["pressed"] + released["pressed"], held["typed"]) == (True, "")
    assert plain["pressed"] == ["f"]
    assert playing["pressed"] == ["lcontrol", "lmeta", "f"]


def test_typed_letters_arrive_whole_even_in_two_halves(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    keyboard = "app.engine.window.get_input_device(0)"
    _, whole, halves = in_a_match(
        "setxkbmap de",
        "xdotool key 47 20",
        f"![{keyboard}.keystroke(half) for half in (0xD842, 0xDFB7)]",
    )
    assert (whole["typed"], halves["typed"]) == ("öß", "\U00020bb7")
