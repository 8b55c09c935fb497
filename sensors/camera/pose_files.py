"""One person's joints as CSV: a time, and an x and a y for each joint."""

from collections.abc import Iterable, Sequence

import numpy as np

from sensors.camera.joints import ELBOWS, HIPS, NAMES, NOSE, SHOULDERS, TRUNK_TO_SHOULDERS, chest
from sensors.camera.unseen import arms_seen, without_arms
from sensors.motion.recordings.table import NO_READING, Cells, find_by_header, to_number
from sensors.motion.recordings.units import plain
from sensors.motion.samples import Floats

COLUMNS = ["t_s", *(f"{name}_{axis}" for name in NAMES for axis in "xy")]
SLOWEST_HZ, FASTEST_HZ = 8, 250
FARTHEST = 1e6
UPPER_ARM_TO_SHOULDERS = 0.7

PoseFrame = tuple[float, Floats]


def format_poses(frames: Iterable[PoseFrame]) -> bytes:
    """Return the frames as the contents of a CSV pose file."""
    rows = (f"{t:.4f}," + ",".join(f"{each:.1f}" for each in joints.flat) for t, joints in frames)
    return "\n".join([",".join(COLUMNS), *(row.replace("nan", "") for row in rows), ""]).encode()


def parse_poses(text: str) -> list[PoseFrame]:
    """Read the frames of a CSV pose file, or raise `ValueError`.

    A joint with empty cells was not seen. Missing hips and elbows are estimated, an arm with no
    wrist is unseen, and a frame with no nose or shoulders is left out.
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
    if not (whole := np.isfinite(joints[:, : SHOULDERS.stop]).all(axis=(1, 2))).any():
        raise ValueError("no row has both shoulders and the nose")
    return list(zip(times[whole].tolist(), _completed(joints[whole]), strict=True))


def reversed_axes(frames: Sequence[PoseFrame]) -> tuple[bool, bool]:
    """Return whether x runs as in a mirror, and whether y runs upwards, by how the body lies."""
    return _reversed_axes(np.array([joints for _, joints in frames]))


def _reversed_axes(joints: Floats) -> tuple[bool, bool]:
    left, right = joints[:, SHOULDERS, 0].T
    neck = chest(joints)[:, 1] - joints[:, NOSE, 1]
    return bool(np.median(left - right) < 0), bool(np.median(neck) < 0)


def _completed(joints: Floats) -> Floats:
    """Put missing hips and elbows straight below the shoulders, and leave out unseen arms."""
    shoulders = joints[:, SHOULDERS]
    width = np.linalg.norm(shoulders[:, :1] - shoulders[:, 1:], axis=-1, keepdims=True)
    down = width * (0, -1 if _reversed_axes(joints)[1] else 1)
    for part, length in ((HIPS, TRUNK_TO_SHOULDERS), (ELBOWS, UPPER_ARM_TO_SHOULDERS)):
        missing = np.isnan(joints[:, part]).any(axis=-1, keepdims=True)
        joints[:, part] = np.where(missing, shoulders + length * down, joints[:, part])
    return without_arms(joints, ~arms_seen(joints))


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
