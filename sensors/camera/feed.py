"""The camera and the pipeline, each on a thread of its own. Nothing here makes its caller wait."""

import threading
import time
from collections import deque
from collections.abc import Collection, Generator, Mapping
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import frozen

from sensors.camera.cameras import Camera, CameraChoice
from sensors.camera.readings import CameraError, CameraProblem, Reading

if TYPE_CHECKING:
    from sensors.camera.blazepose import Picture
    from sensors.camera.search import CameraSearch

RETRY_S, SILENT_S = 1, 1.5
MOST_WAITING = 300

Source = CameraChoice | Path
"""Where pictures come from: a camera, or a video file that loops in real time."""


@frozen(eq=False)
class _Request:
    """One request to follow some players. Readings made for an earlier one are out of date."""

    players: tuple[int, ...]


class Feed:
    """A running camera or video, whose pictures become `Reading`s on background threads."""

    def __init__(self, source: Source, players: Collection[int], is_mirrored: bool = False) -> None:
        """Start following the players. `is_mirrored` says that a video shows a mirror image."""
        self.source, self._is_mirrored = source, is_mirrored
        self.guard_heights: Mapping[int, float] = {}
        self.picture: Picture | None = None
        """The newest picture, or None before the first."""
        self.delay_s = 0.0
        """The mean time from a movement to its reading, leaving out the camera's own delay."""
        self._request = _Request(tuple(players))
        self._search: CameraSearch | None = None
        self._error: CameraError | None = None
        self._bug: Exception | None = None
        self._readings: deque[tuple[_Request, Reading]] = deque(maxlen=MOST_WAITING)
        self._arrived = time.perf_counter()
        self._fresh, self._closed = threading.Event(), threading.Event()
        self._threads = [threading.Thread(target=self._work, name="tracking", daemon=True)]
        self._threads[0].start()

    @property
    def players(self) -> tuple[int, ...]:
        """The players who are being followed."""
        return self._request.players

    @property
    def camera(self) -> Camera | None:
        """The camera that has given pictures, if any has."""
        return self._search.camera if self._search else None

    @property
    def passed_over(self) -> Camera | None:
        """A camera of the usual kind that gave no picture, so that another is in use, or None."""
        return self._search.silent if self._search else None

    @property
    def error(self) -> CameraError | None:
        """The reason why no pictures are coming, or None. The feed keeps trying."""
        silent = self.picture is not None and time.perf_counter() - self._arrived > SILENT_S
        return self._error or (CameraError(CameraProblem.UNPLUGGED) if silent else None)

    def drain(self) -> list[Reading]:
        """Remove and return the waiting readings. A bug met in tracking is raised here."""
        if self._bug:
            raise self._bug
        waiting = (self._readings.popleft() for _ in range(len(self._readings)))
        return [reading for request, reading in waiting if request is self._request]

    def follow(self, players: Collection[int]) -> None:
        """Follow these players afresh, whoever was followed before. The camera stays open."""
        self._request = _Request(tuple(players))

    def close(self, wait_s: float = 0) -> None:
        """Tell the threads to stop, and wait up to `wait_s` seconds for each."""
        self._closed.set()
        self._fresh.set()
        for thread in self._threads:
            thread.join(wait_s)

    def _work(self) -> None:
        try:
            self._track()
        except ImportError as error:
            self._error = _failure(error)
        except Exception as error:
            self._bug = error

    def _track(self) -> None:
        # OpenCV and LiteRT take a while to import.
        from sensors.camera.pipeline import Pipeline

        last = time.perf_counter()
        camera = threading.Thread(target=self._capture, name="camera", daemon=True)
        camera.start()
        self._threads.append(camera)
        if self._fresh.wait() and self._closed.is_set():
            return
        with ExitStack() as owned:
            request = self._request
            pipeline = owned.enter_context(closing(Pipeline(request.players)))
            while self._fresh.wait() and not self._closed.is_set():
                self._fresh.clear()
                t, picture = self._arrived, self.picture
                if picture is None or t <= last:
                    continue
                before, request = request, self._request
                if request.players != before.players:
                    owned.close()
                    pipeline = owned.enter_context(closing(Pipeline(request.players)))
                elif request is not before:
                    pipeline.forget_players()
                pipeline.guard_heights = dict(self.guard_heights)
                self._readings.append((request, pipeline.feed(t, picture)))
                delay = time.perf_counter() - t + min(t - last, SILENT_S) / 2
                self.delay_s, last = self.delay_s + 0.05 * (delay - self.delay_s), t

    def _capture(self) -> None:
        while not self._closed.is_set():
            try:
                self._show(self._pictures())
                continue
            except CameraError as error:
                self._error = error
            except Exception as error:
                self._error = _failure(error)
            self._closed.wait(RETRY_S)

    def _pictures(self) -> "Generator[Picture]":
        from sensors.camera.search import CameraSearch

        if isinstance(self.source, Path):
            return self._paced(self.source)
        self._search = self._search or CameraSearch(self.source, self._closed)
        return self._search.pictures()

    def _show(self, pictures: "Generator[Picture]") -> None:
        with closing(pictures):
            for picture in pictures:
                self._arrived, self.picture, self._error = time.perf_counter(), picture, None
                self._fresh.set()
                if self._closed.is_set():
                    return

    def _paced(self, path: Path) -> "Generator[Picture]":
        from sensors.camera.capture import video_pictures

        began, t = time.perf_counter(), None
        for t, picture in video_pictures(path, self._is_mirrored):
            self._closed.wait(began + t - time.perf_counter())
            yield picture
        if t is None:
            raise CameraError(CameraProblem.NO_CAMERA)


def _failure(error: Exception) -> CameraError:
    return CameraError(CameraProblem.FAILED, f"{type(error).__name__}: {error}")
