"""Watches for cameras on a thread of its own, without switching any on."""

import threading
from contextlib import suppress

LISTING_S = 1


class CameraWatcher:
    def __init__(self) -> None:
        self.sees_one: bool | None = None
        """Whether any camera is listed, or None until the system has answered."""
        self._closed = threading.Event()
        threading.Thread(target=self._watch, name="camera list", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _watch(self) -> None:
        # The feed meets the same error if the camera is chosen, and reports it.
        with suppress(Exception):
            from sensors.camera.capture import list_cameras

            while not self._closed.is_set():
                self.sees_one = bool(list_cameras())
                self._closed.wait(LISTING_S)
