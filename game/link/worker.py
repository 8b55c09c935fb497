"""A coroutine on a thread of its own."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress

CLOSING_S = 0.5


class Worker:
    def __init__(self, work: Callable[[], Awaitable[None]]) -> None:
        # Windows' default loop cannot watch a socket, and stops reading one after an ICMP error.
        self._loop = asyncio.SelectorEventLoop()
        self._task = self._loop.create_task(self._work(work))
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._run, name="link", daemon=True)
        self._thread.start()

    def call(self, function: Callable[[], object]) -> None:
        """Have the thread call a function, unless its work has ended."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(function)

    def check(self) -> None:
        """Raise, on the caller's thread, any error that ended the work."""
        if self._error:
            raise self._error

    def close(self, wait: bool) -> None:
        """Cancel the work after the calls made so far. With `wait`, give it a moment to end."""
        self.call(self._task.cancel)
        if wait:
            self._thread.join(CLOSING_S)

    async def _work(self, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except Exception as error:
            self._error = error

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(asyncio.wait([self._task]))
