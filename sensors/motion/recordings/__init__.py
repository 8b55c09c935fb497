"""Recordings as CSV text: written one way, and read as people and sensor apps save them."""

from collections.abc import Iterable

from sensors.motion.recordings.columns import GYROSCOPE_HEADER, HEADER
from sensors.motion.recordings.parser import parse_recording
from sensors.motion.samples import Sample, to_rows

__all__ = ["format_recording", "parse_recording"]


def format_recording(samples: Iterable[Sample]) -> str:
    """Return the samples as CSV text with a header, in the game's own format."""
    rows = to_rows(samples)
    lines = (",".join(f"{number:.4f}" for number in row) for row in rows.tolist())
    return "\n".join([",".join((*HEADER, *GYROSCOPE_HEADER)[: rows.shape[1]]), *lines, ""])
