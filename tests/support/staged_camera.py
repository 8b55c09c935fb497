"""The game, with a webcam that plays videos: `staged_camera FOLDER SLOWNESS [ARGUMENT ...]`.

When a video ends, the one that `FOLDER/cue` names comes next. Like a real camera, it drops the
pictures that nobody came for. With a slowness above 1, the game's clocks run that much slower.
"""

import os
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import cv2

from main import main
from sensors.camera import capture
from sensors.camera.readings import CAMERAS_OFF
from tests.support.camera import RATE


class StagedCamera:
    def __init__(self, folder, slowness):
        self._cue, self._slowness, self._playing = folder / "cue", slowness, []
        self._videos = {
            path.stem: [picture for _, picture in capture.video_pictures(path)]
            for path in folder.glob("*.avi")
        }

    def __call__(self, number, backend):
        self._due = time.perf_counter()
        return self

    def read(self):
        time.sleep(max(0, self._due - time.perf_counter()) * self._slowness)
        while True:
            self._playing = self._playing or list(self._videos[self._cue.read_text()])
            picture, self._due = self._playing.pop(0), self._due + 1 / RATE
            if self._due > time.perf_counter():
                return True, picture

    def get(self, _):
        return 0

    def set(self, *_):
        pass

    def release(self):
        pass


def slowed(clock, slowness):
    start = clock()
    return lambda: start + (clock() - start) / slowness


if __name__ == "__main__":
    folder, slowness, *arguments = sys.argv[1:]
    cv2.VideoCapture = StagedCamera(Path(folder), float(slowness))
    capture.enumerate_cameras = lambda _: [SimpleNamespace(index=0, name="Webcam")]
    for name in CAMERAS_OFF:
        del os.environ[name]
    time.perf_counter, time.time = (
        slowed(c, float(slowness)) for c in (time.perf_counter, time.time)
    )
    sys.exit(main(arguments))
