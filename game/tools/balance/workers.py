"""Jobs shared out between processes, and given back in order."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from game.platform.errors import UserError

MOST_CORES = 61
"""The most worker processes that Windows can wait for."""

Job = TypeVar("Job")
Done = TypeVar("Done")


def usable_cores() -> int:
    cores = os.cpu_count() or 1
    if sys.platform == "linux":
        cores = len(os.sched_getaffinity(0))
    return min(MOST_CORES, cores)


class Workers:
    """A pool of worker processes.

    With one core, jobs run in this process, unless they must stay in the `background` of a game.
    """

    def __init__(self, cores: int, background: bool = False) -> None:
        self.cores = cores
        self._pool = None
        if cores > 1 or background:
            # A forked copy of a process that holds a window or threads is not safe.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(cores, context, _start_worker, (background,))

    def map(self, work: Callable[[Job], Done], jobs: Sequence[Job]) -> Iterator[Done]:
        """Yield the result of `work` on each job, in order. `work` must be importable by name."""
        try:
            yield from self._pool.map(work, jobs) if self._pool else map(work, jobs)
        except BrokenProcessPool as error:
            raise UserError("a worker process was stopped, perhaps for want of memory") from error

    def close(self) -> None:
        """End the workers once their running jobs are done, and drop the jobs not yet begun."""
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _start_worker(background: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if background and sys.platform != "win32":
        os.nice(5)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
