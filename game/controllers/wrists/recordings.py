"""Wrist recordings on disk."""

from pathlib import Path

from game.storage.files import MEGABYTE, load_text
from sensors.motion.recordings import parse_recording
from sensors.motion.recordings.options import NO_OPTIONS, Options
from sensors.motion.samples import Sample

LIMIT = 30 * MEGABYTE
"""The size limit of a recording, which allows over an hour at 200 samples a second."""


def load_recording(
    path: Path, options: Options = NO_OPTIONS, encoding: str | None = None
) -> list[Sample]:
    return load_text(path, lambda text: parse_recording(text, options), LIMIT, encoding)
