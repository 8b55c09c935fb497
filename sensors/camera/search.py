"""The search for a camera that shows the room."""

import threading
import time
from collections.abc import Generator

import cv2

from sensors.camera import capture
from sensors.camera.blazepose import Picture
from sensors.camera.cameras import Camera, CameraChoice
from sensors.camera.permission import require_permission
from sensors.camera.readings import CameraError, CameraProblem

TRIAL_S = 3
"""A camera may show black for this long while it finds its exposure."""
MOST_FAILED_READS = 5
"""The failed reads allowed. On macOS a read waits a second, and a camera may start more slowly."""
BLACK = 10
"""The mean brightness, out of 255, below which a picture counts as black."""

# A camera has one reader at a time, and DirectShow shares its state between all cameras.
_ONE_AT_A_TIME = threading.Lock()


class _GreyError(Exception):
    """A camera works but shows no colour, so it is probably infrared."""


class CameraSearch:
    def __init__(self, choice: CameraChoice, closed: threading.Event) -> None:
        self._choice, self._closed = choice, closed
        self.camera: Camera | None = None
        """The camera that has worked. From then on no other is switched on in its place."""
        self.silent: Camera | None = None
        """A usual camera that was passed over because it gave no picture."""

    def pictures(self) -> Generator[Picture]:
        """Yield the best camera's pictures until `closed` is set, or raise `CameraError`."""
        with _ONE_AT_A_TIME:
            trials = self._trials()
            self.silent, errors = None, []
            for camera, may_be_grey in trials:
                try:
                    yield from self._pictures_of(camera, may_be_grey)
                    return
                except _GreyError:
                    trials.append((camera, True))
                except CameraError as error:
                    if self.camera:
                        raise
                    errors.append(error)
                    self.silent = self.silent or (None if camera.is_unusual else camera)
        raise errors[0]

    def _trials(self) -> list[tuple[Camera, bool]]:
        """List the cameras to try, each with whether it will do without colour."""
        cameras = self._choice.in_order(capture.list_cameras())
        if self.camera:
            cameras = [each for each in cameras if each.name == self.camera.name]
        if not cameras:
            raise CameraError(CameraProblem.UNPLUGGED if self.camera else CameraProblem.NO_CAMERA)
        if capture.BACKEND == cv2.CAP_AVFOUNDATION:
            require_permission()
        return [(each, len(cameras) == 1 or self._choice.includes(each)) for each in cameras]

    def _pictures_of(self, camera: Camera, may_be_grey: bool) -> Generator[Picture]:
        if self._closed.is_set():
            return
        try:
            with capture.switched_on(camera) as device:
                picture = self._first_picture(camera, device, may_be_grey)
                while picture is not None and not self._closed.is_set():
                    self.camera = camera
                    yield picture
                    picture = capture.next_picture(device)
        except cv2.error as error:
            raise CameraError(CameraProblem.FAILED, f"{camera.name}: {error}".strip()) from error
        if not self._closed.is_set():
            raise CameraError(CameraProblem.UNPLUGGED)

    def _first_picture(
        self, camera: Camera, device: cv2.VideoCapture, may_be_grey: bool
    ) -> Picture | None:
        """Wait for a picture that shows the room. There is none if the search is closed first."""
        failed, deadline = 0, None
        while not self._closed.is_set():
            if (picture := capture.next_picture(device)) is None:
                if (failed := failed + 1) > MOST_FAILED_READS:
                    raise CameraError(capture.why_silent(camera))
                continue
            sample = picture[::16, ::16]
            is_black, is_grey = sample.mean() < BLACK, (sample == sample[..., :1]).all()
            if not is_black and (may_be_grey or not is_grey):
                return picture
            if time.monotonic() > (deadline := deadline or time.monotonic() + TRIAL_S):
                raise CameraError(CameraProblem.BLACK) if is_black else _GreyError
        return None
