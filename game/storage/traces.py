"""A band's motion, saved so that `detect` can go over it as the game did."""

import json
from pathlib import Path

import numpy as np
from attrs import evolve

from game.storage.files import write_atomically
from sensors.motion.calibration import Calibration
from sensors.motion.recordings import format_recording
from sensors.motion.samples import Floats, from_rows


def save_trace(path: Path, rows: Floats, calibration: Calibration | None) -> None:
    """`rows` are in the band's axes. A calibration turns them to the wrist's, and is kept too."""
    if calibration:
        rows = np.column_stack([rows[:, 0], rows[:, 1:] @ np.transpose(calibration.axes)])
        turned = evolve(calibration, axes=Calibration().axes)
        text = json.dumps(turned.to_data()) + "\n"
        # Not ".json", which beside a replay would be taken for one.
        write_atomically(path.with_suffix(".calibration"), text.encode())
    write_atomically(path, format_recording(from_rows(rows)).encode())
