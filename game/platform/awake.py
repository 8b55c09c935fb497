"""Keeps the screen on during play, since a system counts only keys and the mouse as activity."""

import threading
import time

HOLD_S = 300
"""After this long with nobody playing, the system may dim and lock the screen as usual."""
CLOSING_S = 2


class ScreenKeeper:
    """Keeps the screen from dimming or locking while people play.

    It talks to the system on a thread of its own, because a desktop may be slow to answer.
    """

    def __init__(self) -> None:
        self._until = 0.0
        self._wanted, self._closed = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._work, name="screen keeper", daemon=True)
        self._thread.start()

    def note_activity(self) -> None:
        """Keep the screen on for the next `HOLD_S` seconds."""
        self._until = time.monotonic() + HOLD_S
        self._wanted.set()

    def close(self) -> None:
        self._closed.set()
        self._wanted.set()
        self._thread.join(CLOSING_S)

    def _work(self) -> None:
        while not self._closed.is_set():
            self._wanted.wait()
            self._wanted.clear()
            if self._seconds_left() > 0:
                self._keep_on()

    def _keep_on(self) -> None:
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            while (seconds := self._seconds_left()) > 0:
                self._closed.wait(seconds)

    def _seconds_left(self) -> float:
        return 0 if self._closed.is_set() else self._until - time.monotonic()
