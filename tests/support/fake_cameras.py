"""Cameras behind OpenCV's three back ends, behaving as each back end's source says."""

import sys
import time
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from game.tools.bench.puppet import room
from sensors.camera.readings import CAMERAS_OFF

LINUX, WINDOWS, MAC = cv2.CAP_V4L2, cv2.CAP_DSHOW, cv2.CAP_AVFOUNDATION
MJPG, YUY2 = (cv2.VideoWriter.fourcc(*name) for name in ("MJPG", "YUY2"))
SIDES = cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT
ROOM = room([], (320, 180))
UNDECIDED, DENIED, ALLOWED = 0, 2, 3


def list_as(monkeypatch, names, backend=LINUX):
    """Have the system list the cameras that `names()` gives, and no real ones."""

    def enumerate_cameras(asked):
        assert asked == backend
        return [SimpleNamespace(index=n, name=name) for n, name in enumerate(names())]

    monkeypatch.setattr("sensors.camera.capture.BACKEND", backend)
    monkeypatch.setattr("sensors.camera.capture.enumerate_cameras", enumerate_cameras)
    for name in CAMERAS_OFF:
        monkeypatch.delenv(name)


class FakeCamera:
    def __init__(self, name, shows="room", busy=False, compresses=True, slow_reads=0):
        """It `shows` the room, grey or black, or else is the error that reading it raises."""
        self.name, self.shows, self.busy = name, shows, busy
        self.compresses, self.slow_reads = compresses, slow_reads
        self.readers = self.openings = 0
        self.size, self.format, self.rate = (640, 480), YUY2, 30

    def restart(self, size=None, format=None, rate=None):
        """USB 2 carries only ten uncompressed pictures a second at 720p."""
        self.size = size or self.size
        self.format = (format or self.format) if self.compresses else YUY2
        most = 10 if self.format == YUY2 and self.size[0] > 640 else 30
        self.rate = min(most, rate or self.rate)


class FakeSystem:
    """Stands in for `cv2.VideoCapture`, and for macOS's AVFoundation."""

    AVMediaTypeVideo = "vide"
    AVAuthorizationStatusNotDetermined, AVAuthorizationStatusAuthorized = UNDECIDED, ALLOWED

    def __init__(self, backend, cameras):
        self.backend, self.cameras = backend, list(cameras)
        self.permission, self.questions, self.most_open = ALLOWED, 0, 0
        self.AVCaptureDevice = SimpleNamespace(
            authorizationStatusForMediaType_=lambda kind: self.permission,
            requestAccessForMediaType_completionHandler_=self._ask,
        )

    def _ask(self, kind, handler):
        self.questions += 1

    def __call__(self, number, backend):
        assert (backend, self.permission) == (self.backend, ALLOWED)
        capture = _Capture(self, self.cameras[number])
        self.most_open = max(self.most_open, sum(each.readers for each in self.cameras))
        return capture


class _Capture:
    def __init__(self, system, camera):
        self._system, self._camera = system, camera
        self._busy = camera.busy or camera.readers > 0
        self._sides, self._asked_rate, self._slow_reads = {}, -1, camera.slow_reads
        camera.readers += 1
        camera.openings += 1
        camera.restart((640, 480), YUY2, 30)

    def set(self, setting, value):
        """DirectShow restarts the camera for each change, and then forgets the format."""
        camera, forgets = self._camera, self._system.backend == WINDOWS
        kept = {"format": YUY2, "rate": 30} if forgets else {}
        if setting in SIDES:
            self._sides[setting] = value
            if len(self._sides) == len(SIDES):
                camera.restart(size=tuple(map(self._sides.pop, SIDES)), **kept)
        elif setting == cv2.CAP_PROP_FOURCC:
            camera.restart(**kept | {"format": value})
        elif setting == cv2.CAP_PROP_FPS and not (forgets and value == self._asked_rate):
            self._asked_rate = value
            camera.restart(**kept | {"rate": value})

    def get(self, setting):
        return float(self._camera.format) if setting == cv2.CAP_PROP_FOURCC else 0.0

    def read(self):
        time.sleep(0.01)
        camera, on_windows = self._camera, self._system.backend == WINDOWS
        self._slow_reads -= 1
        if isinstance(camera.shows, Exception):
            raise camera.shows
        if camera not in self._system.cameras or self._slow_reads >= 0:
            return False, None
        if self._busy and not on_windows:
            return False, None
        if self._busy or camera.shows == "black":
            return True, np.zeros_like(ROOM)
        if camera.shows == "grey":
            return True, ROOM[..., 1].copy() if on_windows else ROOM[..., [1, 1, 1]]
        return True, ROOM

    def release(self):
        time.sleep(0.05)
        self._camera.readers -= 1


@pytest.fixture
def cameras(monkeypatch, tmp_path):
    """`cameras(backend, camera, ...)` plugs these into a computer of that kind."""

    def plug_in(backend, *plugged):
        system = FakeSystem(backend, plugged)
        list_as(monkeypatch, lambda: [each.name for each in system.cameras], backend)
        monkeypatch.setattr("cv2.VideoCapture", system)
        monkeypatch.setitem(sys.modules, "AVFoundation", system)
        monkeypatch.setattr("sensors.camera.search.TRIAL_S", 0.05)
        monkeypatch.setattr("sensors.camera.feed.RETRY_S", 0.05)
        monkeypatch.setattr("sensors.camera.capture.DEVICES", tmp_path)
        for number in range(len(plugged)):
            (tmp_path / f"video{number}").touch()
        return system

    return plug_in
