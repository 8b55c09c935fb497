"""The real game in a real window, on an X server of its own, worked through xdotool."""

import os
import subprocess
import sys
import time
from contextlib import suppress

from tests.support import needs
from tests.support.places import ROOT
from ui.pages.select import name_button
from ui.pages.title import quit_button
from ui.toolkit.canvas import HEIGHT, WIDTH

MAIN = ROOT / "main.py"
PATIENCE_S = 120
SIZE = 480, 270
NAME_BUTTON = name_button(1, "", None).rect
QUIT_BUTTON = quit_button(None).rect


class Screen:
    def __init__(self, layout="us"):
        needs.linux("the window is worked through X11")
        for program in ("xdotool", "setxkbmap"):
            needs.program(program)
        self._server = subprocess.Popen(
            [needs.program("Xvfb"), "-displayfd", "1", "-noreset", "-screen", "0", "800x600x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        display = ":" + self._server.stdout.readline().decode().strip()
        self._environment = os.environ | {"DISPLAY": display, "ALSOFT_DRIVERS": "null"}
        self._game = self.window = None
        self.run("setxkbmap", layout)

    @property
    def display(self):
        return self._environment["DISPLAY"]

    def complete(self, *command):
        return subprocess.run(
            list(map(str, command)), env=self._environment, capture_output=True, text=True
        )

    def run(self, *command):
        return self.complete(*command).stdout.strip()

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments)

    def start(self, *arguments, program=(sys.executable, MAIN), environment=None):
        self._game = subprocess.Popen(
            [*program, *map(str, arguments), "--size", "{}x{}".format(*SIZE)],
            env=self._environment | (environment or {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.window = self.until(lambda: self.xdotool("search", "--name", "^Dual Fist - "))
        self.focus()

    def focus(self):
        self.xdotool("windowfocus", "--sync", self.window)

    @property
    def title(self):
        return self.xdotool("getwindowname", self.window).removeprefix("Dual Fist - ")

    def until(self, condition, seconds=PATIENCE_S):
        deadline = time.monotonic() + seconds
        while not (found := condition()):
            assert self._game.poll() is None, self._game.stderr.read()
            assert time.monotonic() < deadline, f"still at {self.title!r}"
            time.sleep(0.05)
        return found

    def await_title(self, title):
        self.until(lambda: self.title == title)

    def press_for(self, title, key):
        self.xdotool("key", key)
        self.await_title(title)

    def click(self, rect, size=SIZE):
        """Click a rectangle of the canvas, which is in the middle of a window of this size."""
        across, down = size
        x, y = rect.centre[0] - WIDTH / 2, rect.centre[1] - HEIGHT / 2
        scale = min(across / WIDTH, down / HEIGHT)
        pixel = round(across / 2 + scale * x), round(down / 2 + scale * y)
        self.xdotool("mousemove", "--window", self.window, *pixel, "click", 1)

    def exit(self):
        """The status and stderr of a game that has been asked to close."""
        _, errors = self._game.communicate(timeout=PATIENCE_S)
        return self._game.returncode, errors

    def close(self):
        for process in filter(None, (self._game, self._server)):
            process.terminate()
            with suppress(ValueError):
                process.communicate()
