"""Scenes for the camera: drawn people, whom the real pose model follows."""

import threading
import time

import numpy as np
import pytest

from game.tools.bench.puppet import GREEN, RED, room, standing
from sensors.camera.pipeline import Pipeline
from tests.support.fake_cameras import list_as

PATIENCE_S = 15
SIZE, RATE = (640, 360), 20
SPOTS = {1: (480, 130, 75), 2: (160, 130, 75)}
"""Chests and sizes. The picture is not mirrored, so 1P is on its right."""
SHIRTS = {1: RED, 2: GREEN}
MOVES = {
    "still": [("down", 0.5)],
    "guard": [("guard", 0.4), ("guard", 1.2), ("down", 0.5), ("down", 0.3)],
    "hook": [("wide", 0.45), ("across", 0.2), ("down", 0.5), ("down", 0.2)],
}
"""Each pose of an arm, and the seconds that it takes to reach."""
WARM_UP = ["still", "still", "left guard", "right guard", *["left hook"] * 3, *["right hook"] * 3]


def performing(spot, *moves):
    """The joints in each frame. A move is "still", or such as "left guard" or "both guard"."""
    frames = [standing(*spot)]
    for move in moves:
        hand, _, name = move.rpartition(" ")
        for arm, seconds in MOVES[name]:
            arms = {side: arm for side in ("left", "right") if hand in (side, "both")}
            start, end = frames[-1], standing(*spot, **arms)
            shares = np.linspace(0, 1, round(seconds * RATE) + 1)[1:]
            frames += [start + (end - start) * each**2 * (3 - 2 * each) for each in shares]
    return frames


def filmed(*people):
    """Each is a list of frames and a shirt. One whose frames run out keeps the last."""
    for number in range(max(len(frames) for frames, _ in people)):
        poses = ((frames[min(number, len(frames) - 1)], shirt) for frames, shirt in people)
        yield room([each for each in poses if each[0] is not None], SIZE)


def duet(first, second):
    moves = {1: first, 2: second}
    return filmed(*((performing(SPOTS[p], *moves[p]), SHIRTS[p]) for p in moves if moves[p]))


class LivingRoom:
    """Stands in for `cv2.VideoCapture` and its clock, so that a busy machine slows no punch."""

    def __init__(self, arcade):
        self.arcade, self.plugged_in, self.open = arcade, True, 0
        self._picture, self._now, self._due = room([], SIZE), 0.0, threading.Event()
        self._read = threading.Event()

    @property
    def webcam(self):
        return self.arcade.app.controllers["camera"].webcam

    def show(self, pictures):
        """The game takes in each before the next."""
        for self._picture in pictures:
            self._step()

    def until(self, condition, seconds=PATIENCE_S):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, f"still at {self.arcade.scene.title}"
            self._step()

    def _step(self):
        webcam = self.webcam
        self.arcade.wait(60 // RATE)
        self._read.clear()
        for _ in range(PATIENCE_S):
            self._due.set()
            running = self.plugged_in and webcam.feed and not webcam.problem
            if self._read.wait(1 if running else 0.01) or not running:
                return
        raise AssertionError("the picture was never read")

    def note(self, reading):
        self._read.set()
        return reading

    def perf_counter(self):
        return self._now

    def __call__(self, source, backend):
        self.open += 1
        return self

    def set(self, *_):
        pass

    def get(self, _):
        return 0

    def read(self):
        """Left to wait, it repeats its picture, as the feed must be able to close."""
        self._now += self._due.wait(0.2) / RATE
        self._due.clear()
        return self.plugged_in, self._picture if self.plugged_in else None

    def release(self):
        self.open -= 1


@pytest.fixture
def living_room(arcade, monkeypatch):
    living_room = LivingRoom(arcade)
    feed = Pipeline.feed
    monkeypatch.setattr(Pipeline, "feed", lambda *given: living_room.note(feed(*given)))
    monkeypatch.setattr("cv2.VideoCapture", living_room)
    list_as(monkeypatch, lambda: ["Webcam"] * living_room.plugged_in)
    monkeypatch.setattr("sensors.camera.feed.time", living_room)
    return living_room
