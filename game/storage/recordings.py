"""Wrist recordings on disk."""

from pathlib import Path

from game.storage.files import MEGABYTE, load_text
from sensors.motion.recordings import parse_recording
from sensors.motion.samples import Sample

LIMIT = 30 * MEGABYTE
"""Over an hour at 200 samples a second."""


def load_recording(path: Path) -> list[Sample]:
    return load_text(path, parse_recording, LIMIT)
