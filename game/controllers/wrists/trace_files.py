"""A band's motion, saved so that `detect` can go over it as the game did."""

import json
import math
import tempfile
from array import array
from contextlib import ExitStack
from pathlib import Path
from typing import IO

import numpy as np
from attrs import evolve

from game.platform.errors import UserError
from game.storage.files import write_atomically
from sensors.motion.calibration import Calibration
from sensors.motion.recordings import format_recording
from sensors.motion.samples import Floats, Sample, from_rows, turned

SAMPLES_PER_FILE = 720_000
"""The most samples in a file, or half that with a gyroscope, to fit a recording's size limit."""
COLUMNS = 7
"""The numbers in a sample: time, three accelerations, and three gyroscope rates or NaNs."""


class TracePart:
    """One file's worth of samples, in the band's own axes and under one calibration."""

    def __init__(self, calibration: Calibration | None, start: float) -> None:
        self.calibration = calibration
        self.start = start
        self.is_full = False
        self._numbers = array("d")
        self._spilled: IO[bytes] | None = None

    def add(self, sample: Sample) -> None:
        """Append a sample, and set `is_full` once the part holds a whole file's worth."""
        self._numbers.extend((sample.t, *sample.readings, *[math.nan] * 3)[:COLUMNS])
        most = SAMPLES_PER_FILE // (2 if sample.rotation else 1)
        self.is_full = len(self._numbers) >= COLUMNS * most

    def spill(self, folder: Path) -> None:
        """Move the samples from memory to a nameless file, which no kill can leave behind."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with ExitStack() as on_failure:
                file = on_failure.enter_context(tempfile.TemporaryFile(dir=folder))
                self._numbers.tofile(file)
                file.flush()
                on_failure.pop_all()
        except OSError as error:
            cause = f"cannot be written: {error.strerror}; the bands' motion waits in memory"
            raise UserError(f"{folder}: {cause}") from error
        self._spilled, self._numbers = file, array("d")

    def save(self, path: Path, time_zero: float) -> Path:
        """Write the samples to `path`, with times counted from `time_zero`, and return `path`.

        If there is a calibration, the samples are turned to the wrist's axes and the calibration is
        saved beside them.
        """
        rows = self._rows()
        rows = rows[:, ~np.isnan(rows).any(axis=0)]
        rows[:, 0] -= time_zero
        if calibration := self.calibration:
            rows[:, 1:] = turned(rows[:, 1:], calibration.axes)
            upright = evolve(calibration, axes=Calibration().axes)
            text = json.dumps(upright.to_data()) + "\n"
            # Not ".json", which beside a replay would be taken for one.
            write_atomically(path.with_suffix(".calibration"), text.encode())
        write_atomically(path, format_recording(from_rows(rows)).encode())
        return path

    def close(self) -> None:
        """Drop the samples, from memory and from any temporary file."""
        self._numbers = array("d")
        if self._spilled:
            self._spilled.close()

    def _rows(self) -> Floats:
        if not self._spilled:
            return np.array(self._numbers).reshape(-1, COLUMNS)
        self._spilled.seek(0)
        return np.frombuffer(self._spilled.read()).reshape(-1, COLUMNS)
