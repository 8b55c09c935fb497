"""Saves what motion sensors report as files beside a replay. The frame loop never waits for it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from game.platform.errors import UserError


class Part(Protocol):
    """One file's worth of one sensor's readings."""

    start: float
    """The time of the first reading, in seconds."""

    def save(self, path: Path, time_zero: float) -> Path:
        """Write the readings to `path`, with times counted from `time_zero`, and return `path`."""

    def close(self) -> None:
        """Drop the readings."""


PartT = TypeVar("PartT", bound=Part)


class TraceWriter:
    """A thread that does the disk work of traces in order. It starts when first needed."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self.saved: list[Path] = []
        self._thread = ThreadPoolExecutor(1, "traces")

    def submit(self, job: Callable[[], Path | None]) -> None:
        """Queue a job, which returns the file that it saved, if any."""
        self._thread.submit(self._run, job)

    def close(self) -> None:
        """Wait for all the queued jobs, and end the thread."""
        self._thread.shutdown()

    def _run(self, job: Callable[[], Path | None]) -> None:
        try:
            if path := job():
                self.saved.append(path)
        except UserError as error:
            self._warn(str(error))
        except Exception as error:  # The executor would keep it to itself.
            self._warn(f"the players' motion was not saved: {error!r}")


class Traces(Generic[PartT]):
    """The readings of one match or recording. A subclass gathers them from its kind of sensor."""

    def __init__(self, writer: TraceWriter) -> None:
        self._writer = writer
        self._parts: dict[tuple[int, str], list[PartT]] = {}
        """The key is a player and a name for their sensor, such as "left" or "camera"."""

    def save_beside(self, path: Path, first_player: int = 1) -> int:
        """End the traces, queue them to be saved in files named after `path`, and count those.

        `first_player` is the number that the replay gives this computer's first player.
        """
        files = sum(map(len, self._parts.values()))
        time_zero = min((parts[0].start for parts in self._parts.values()), default=0)
        for (player, sensor), parts in sorted(self._parts.items()):
            for number, part in enumerate(parts, start=1):
                ending = f"_{number}" if number > 1 else ""
                name = f"{path.stem}_{player + first_player - 1}p_{sensor}{ending}.csv"
                self._writer.submit(partial(part.save, path.with_name(name), time_zero))
        self.close()
        return files

    def close(self) -> None:
        """End the traces, and drop whatever has not been queued to be saved."""
        while self._parts:
            for part in self._parts.popitem()[1]:
                self._writer.submit(part.close)
