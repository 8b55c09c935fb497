"""Keeps all that the bands feel, to be saved as recordings. The frame loop never waits for it."""

from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from game.controllers.fists import SLOTS, Slot
from game.controllers.wrists.devices import Devices
from game.controllers.wrists.trace_files import TracePart
from game.platform.errors import UserError
from sensors.motion.samples import Sample


class TraceWriter:
    """Does the disk work of traces in order, on one thread that starts when first needed."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self.saved: list[Path] = []
        self._thread = ThreadPoolExecutor(1, "traces")

    def submit(self, job: Callable[[], Path | None]) -> None:
        """`job` returns the file that it saved, if any."""
        self._thread.submit(self._run, job)

    def close(self) -> None:
        """Wait for all that was submitted."""
        self._thread.shutdown()

    def _run(self, job: Callable[[], Path | None]) -> None:
        try:
            if path := job():
                self.saved.append(path)
        except UserError as error:
            self._warn(str(error))
        except Exception as error:  # The executor would keep it to itself.
            self._warn(f"the bands' motion was not saved: {error!r}")


class Traces:
    """Each band has one part in memory. Earlier ones wait on the disk that holds `folder`."""

    def __init__(
        self, devices: Devices, players: Collection[int], writer: TraceWriter, folder: Path
    ) -> None:
        self._devices, self._writer, self._folder = devices, writer, folder
        self._parts: dict[Slot, list[TracePart]] = {s: [] for s in SLOTS if s.player in players}
        self._untaps = [devices.wrists[slot].tap(partial(self._keep, slot)) for slot in self._parts]

    def save_beside(self, path: Path) -> int:
        """End the traces and have them saved, named after `path`. Returns the number of files."""
        files = sum(map(len, self._parts.values()))
        time_zero = min((parts[0].start for parts in self._parts.values() if parts), default=0)
        for slot, parts in self._parts.items():
            for number, part in enumerate(parts, start=1):
                ending = f"_{number}" if number > 1 else ""
                name = f"{path.stem}_{slot.player}p_{slot.hand}{ending}.csv"
                self._writer.submit(partial(part.save, path.with_name(name), time_zero))
        self.close()
        return files

    def close(self) -> None:
        while self._untaps:
            self._untaps.pop()()
        for parts in self._parts.values():
            while parts:
                self._writer.submit(parts.pop().close)

    def _keep(self, slot: Slot, sample: Sample) -> None:
        parts, binding = self._parts[slot], self._devices.bindings.get(slot)
        calibration = binding.calibration if binding else None
        if not parts or parts[-1].is_full or parts[-1].calibration != calibration:
            if parts:
                self._writer.submit(partial(parts[-1].spill, self._folder))
            parts.append(TracePart(calibration, sample.t))
        parts[-1].add(sample)
