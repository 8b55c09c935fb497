"""One person's joints as CSV: a time, and an x and a y for each joint."""

from collections.abc import Iterable

import numpy as np

from sensors.camera.joints import HIPS, NAMES, SHOULDERS, TRUNK_TO_SHOULDERS
from sensors.motion.recordings.table import NO_READING, Cells, find_by_header, to_number
from sensors.motion.recordings.units import plain
from sensors.motion.samples import Floats

COLUMNS = ["t_s", *(f"{name}_{axis}" for name in NAMES for axis in "xy")]
SLOWEST_HZ, FASTEST_HZ = 8, 250
FARTHEST = 1e6

PoseFrame = tuple[float, Floats]


def format_poses(frames: Iterable[PoseFrame]) -> bytes:
    """Return the frames as the contents of a CSV pose file."""
    rows = (f"{t:.4f}," + ",".join(f"{each:.1f}" for each in joints.flat) for t, joints in frames)
    return "\n".join([",".join(COLUMNS), *rows, ""]).encode()


def parse_poses(text: str) -> list[PoseFrame]:
    """Read the frames of a CSV pose file, or raise `ValueError`.

    A joint with empty cells was not seen. Missing hips are estimated, and a frame that lacks any
    other joint is left out.
    """
    wanted = [plain(name) for name in COLUMNS]
    if not (table := find_by_header(text, lambda names: len(set(wanted) & set(names)))):
        raise ValueError(f"not a pose file: no line names the columns {','.join(COLUMNS[:3])},...")
    for name, label in zip(COLUMNS, wanted, strict=True):
        if (count := table.labels.count(label)) != 1:
            cause = "is there twice" if count else "is missing"
            raise ValueError(f"line {table.header_line}: the column {name} {cause}")
    places = [table.labels.index(label) for label in wanted]
    *columns, clock = table.read(places[1:], places[:1])
    times = _times(clock)
    joints = np.transpose([_coordinates(each) for each in columns]).reshape(len(times), -1, 2)
    shoulders = joints[:, SHOULDERS]
    width = np.linalg.norm(shoulders[:, :1] - shoulders[:, 1:], axis=-1, keepdims=True)
    below = shoulders + width * (0, TRUNK_TO_SHOULDERS)
    joints[:, HIPS] = np.where(np.isnan(joints[:, HIPS]), below, joints[:, HIPS])
    frames = zip(times.tolist(), joints, strict=True)
    if not (whole := [(t, each) for t, each in frames if np.isfinite(each).all()]):
        raise ValueError("no row has both arms and the nose")
    return whole


def _times(clock: Cells) -> Floats:
    times = clock.numbers()
    if (steps := np.diff(times)).size:
        if steps.min() <= 0:
            raise clock.fault(int((steps <= 0).argmax()) + 1, "later than the row before")
        if not SLOWEST_HZ <= (rate := 1 / np.median(steps)) <= FASTEST_HZ:
            raise ValueError(f"t_s: gives {rate:.3g} frames a second; it must be in seconds")
    return times


def _coordinates(cells: Cells) -> Floats:
    cells.check_no_thousands_marks()
    values = np.array([to_number(text) for text in cells.texts])
    for row in np.flatnonzero(~(np.abs(values) < FARTHEST)).tolist():
        if cells.texts[row].lower() not in NO_READING:
            raise cells.fault(row, "a number of pixels")
    return values
