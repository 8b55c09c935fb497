"""Wrist recordings, and calibrations to read them with, on disk."""

import json
from pathlib import Path

from game.storage.files import MEGABYTE, load_text
from sensors.motion.calibration import Calibration
from sensors.motion.recordings import parse_recording
from sensors.motion.samples import Sample

LIMIT = 30 * MEGABYTE
"""Over an hour at 200 samples a second."""


def load_recording(path: Path) -> list[Sample]:
    return load_text(path, parse_recording, LIMIT)


def load_calibration(path: Path) -> Calibration:
    return load_text(path, _parse_calibration, MEGABYTE)


def _parse_calibration(text: str) -> Calibration:
    try:
        return Calibration.from_data(json.loads(text))
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno}: not valid JSON: {error.msg}") from error
    except RecursionError as error:
        raise ValueError("brackets are nested too deeply") from error
