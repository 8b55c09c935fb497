"""The camera must cost other players no presses: `python -m tests.soaks.presses`.

Each route is the shortest by arrows and Enter, or by the D-pad and A, with a camera plugged in. It
ends at the match, or at the pairing of bands or Joy-Cons.
"""

import sys
from contextlib import closing

import pytest

from game.input.signals import Plugged
from tests.soaks.rig import machinery, scratch_home
from tests.support.arcade import Arcade
from tests.support.fake_bluez import wait_until
from tests.support.fake_cameras import list_as
from tests.support.playtests import place_of
from ui.toolkit.menu import HEADINGS, Menu

ROUTES = {
    "Keyboard": ["FIGHT", "Just fight"],
    "Gamepad": ["Keyboard", "Gamepad", "FIGHT", "Just fight"],
    "Wristbands": ["Keyboard", "Wristbands", "FIGHT", "Just fight"],
    "Joy-Con": ["Keyboard", "Joy-Con", "FIGHT", "Just fight"],
}
"""The buttons that follow "One player", on a first start. On a second there is only the fight."""
BEFORE = {"Keyboard": (6, 4), "Gamepad": (13, 4), "Wristbands": (13, 4), "Joy-Con": (14, 4)}
"""The presses on a first start and on a second, before the game asked about a camera."""


class Player:
    def __init__(self, arcade, controller):
        self.arcade, self.presses, self.pad = arcade, 0, 0 if controller == "Gamepad" else None
        arcade.send(Plugged(0))
        arcade.wait(60)

    def press(self, key, button):
        self.arcade.tap(key if self.pad is None else button, pad=self.pad)
        self.presses += 1

    def choose(self, words):
        scene, wanted = self.arcade.scene, place_of(self.arcade, words)
        ways, menu = {scene.menu.focus: []}, Menu(scene.buttons)
        for _ in scene.buttons():
            for start, heading in [(start, heading) for start in ways for heading in HEADINGS]:
                menu.focus = start
                menu.handle(heading)
                ways.setdefault(menu.focus, [*ways[start], heading.name.lower()])
        for way in ways[wanted]:
            self.press(f"arrow_{way}", f"dpad_{way}")
        self.press("enter", "face_a")

    def count(self, route):
        if self.arcade.scene.title == "Camera?":
            self.press("escape", "face_b")
        else:
            self.choose("PLAY!")
        for words in ("Versus", "One player", *route):
            self.choose(words)
        assert self.arcade.scene.title in ("Get ready", "Pairing"), self.arcade.scene.title
        return self.presses


def main():
    counts = {}
    with machinery((160, 90)) as (engine, renderer, _):
        for controller, route in ROUTES.items():
            with (
                scratch_home(),
                pytest.MonkeyPatch.context() as patch,
                closing(Arcade(engine, renderer)) as arcade,
            ):
                list_as(patch, lambda: ["Webcam"])
                patch.setattr("cv2.VideoCapture", None)
                arcade.app.household.profile("").offered_mitts = False
                arcade.restart(newcomers=True)
                wait_until(lambda: arcade.scene.title == "Camera?", arcade.wait)
                first = Player(arcade, controller).count(route)
                arcade.restart(newcomers=True)
                counts[controller] = first, Player(arcade, controller).count(["FIGHT"])
            print(f"{controller}: {counts[controller]} presses, and {BEFORE[controller]} before")
    pairs = (zip(counts[name], BEFORE[name], strict=True) for name in ROUTES)
    return any(now > before for pair in pairs for now, before in pair)


if __name__ == "__main__":
    sys.exit(main())
