"""Pictures from one camera or one video file, through OpenCV."""

import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import cv2
import numpy as np
from cv2_enumerate_cameras import enumerate_cameras

from sensors.camera.blazepose import Picture
from sensors.camera.cameras import Camera, named_apart
from sensors.camera.readings import CAMERAS_OFF, CameraProblem

BACKEND = {"win32": cv2.CAP_DSHOW, "darwin": cv2.CAP_AVFOUNDATION}.get(sys.platform, cv2.CAP_V4L2)
DEVICES = Path("/dev")
USUAL_FPS = 30
SIZE, UNCOMPRESSED_SIZE = (1280, 720), (640, 360)
"""The picture sizes. Uncompressed, USB 2 carries only ten pictures a second at the larger."""
COMPRESSED = cv2.VideoWriter.fourcc(*"MJPG")
UNCOMPRESSED = cv2.VideoWriter.fourcc(*"YUY2"), cv2.VideoWriter.fourcc(*"YUYV")


def list_cameras() -> list[Camera]:
    """List the system's cameras, without switching any on."""
    if CAMERAS_OFF.items() <= os.environ.items():
        return []
    return named_apart((each.index, each.name or "") for each in enumerate_cameras(BACKEND))


@contextmanager
def switched_on(camera: Camera) -> Iterator[cv2.VideoCapture]:
    """Open and configure the camera for the length of a `with` block."""
    with _opened(camera.number, BACKEND) as capture:
        _configure(capture, *SIZE)
        if capture.get(cv2.CAP_PROP_FOURCC) in UNCOMPRESSED:
            _configure(capture, *UNCOMPRESSED_SIZE)
        yield capture


def next_picture(capture: cv2.VideoCapture) -> Picture | None:
    """Wait for the next picture and return it in BGR, or return None if none comes."""
    if (picture := capture.read()[1]) is None:
        return None
    # DirectShow gives a grey camera's pictures only one channel.
    coloured = cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR) if picture.ndim == 2 else picture
    return coloured.astype("uint8", copy=False)


def why_silent(camera: Camera) -> CameraProblem:
    """Return the likely reason why a camera that is listed gives no picture."""
    if BACKEND == cv2.CAP_DSHOW:
        return CameraProblem.UNAVAILABLE
    device = DEVICES / f"video{camera.number}"
    refused = BACKEND == cv2.CAP_V4L2 and not os.access(device, os.R_OK | os.W_OK)
    return CameraProblem.REFUSED if refused else CameraProblem.BUSY


def video_pictures(path: Path, is_mirrored: bool = False) -> Iterator[tuple[float, Picture]]:
    """Yield a video's pictures unmirrored, with their times. A file that is no video has none."""
    with _opened_video(path) as capture:
        step, t = 1 / (capture.get(cv2.CAP_PROP_FPS) or USUAL_FPS), None
        while (picture := next_picture(capture)) is not None:
            stamp = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
            t = stamp if t is None or stamp > t else t + step
            yield t, np.ascontiguousarray(picture[:, ::-1]) if is_mirrored else picture


def stated_length(path: Path) -> float:
    """Return the seconds that a video's header says that it lasts, or 0 if it does not say."""
    with _opened_video(path) as capture:
        frames = max(0, capture.get(cv2.CAP_PROP_FRAME_COUNT))
        return frames / (capture.get(cv2.CAP_PROP_FPS) or USUAL_FPS)


def _opened_video(path: Path) -> AbstractContextManager[cv2.VideoCapture]:
    # OpenCV crashes on the escapes that stand for a name's bytes in an ASCII locale.
    name = os.fsencode(path.absolute()).decode(errors="replace")
    # The prefix keeps a name such as "http:x" from being taken for an address.
    return _opened(f"file:{name}", cv2.CAP_FFMPEG)


def _configure(capture: cv2.VideoCapture, width: int, height: int) -> None:
    settings = [
        (cv2.CAP_PROP_FOURCC, COMPRESSED),
        (cv2.CAP_PROP_FRAME_WIDTH, width),
        (cv2.CAP_PROP_FRAME_HEIGHT, height),
        (cv2.CAP_PROP_FPS, USUAL_FPS),
    ]
    # DirectShow forgets the format at each later change. Elsewhere the format limits the rest.
    for setting, value in reversed(settings) if BACKEND == cv2.CAP_DSHOW else settings:
        capture.set(setting, value)


@contextmanager
def _opened(source: int | str, backend: int) -> Iterator[cv2.VideoCapture]:
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    capture = cv2.VideoCapture(source, backend)
    try:
        yield capture
    finally:
        capture.release()
