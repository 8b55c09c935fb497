"""Gathers a data folder: accelerometer recordings, their gyroscopes, and UTD-MHAD's wrists."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from attrs import evolve
from scipy.io import loadmat
from scipy.signal import find_peaks

from sensors.motion.gestures import Move
from sensors.motion.history import TICK_S, windows_of
from sensors.motion.lab.distortions import resampled, smooth, turns
from sensors.motion.lab.takes import Take, load_takes, read_table, save_takes
from sensors.motion.samples import ACCELERATION, Floats
from sensors.motion.tracking import CHANNELS

FOR_TUNING = r"manoharan/.*_1\.|punchingband/day1|geotec_walk/s0[1-8]|utd/a\d+_s[1-3]_"
UTD_HZ = 50
UTD_ACTIONS = {
    **{13: "straight", 3: "waving", 4: "clapping", 6: "raising the arms", 16: "raising the arms"},
    **dict.fromkeys((2, 8, 9, 10, 11, 19), "swiping, drawing and knocking"),
}
"""The label of each UTD-MHAD action that is used.

The rest have the sensor on the thigh, or are throws, pushes and swings that pass for punches.
"""


def gather(base: Path, originals: Path, out: Path) -> None:
    """Write a data folder at `out`: the takes of `base` with their gyroscopes, and UTD-MHAD's.

    `base` is a data folder. The published files may lie anywhere below `originals`.
    """
    notes = {row[0]: row[1] for row in read_table(base / "index.csv", "file", optional=["note"])}
    takes = [_with_gyroscope(take, notes[take.name], originals) for take in load_takes(base)]
    takes += _utd(originals)
    save_takes([evolve(t, for_tuning=bool(re.match(FOR_TUNING, t.name))) for t in takes], out)


def _with_gyroscope(take: Take, note: str, originals: Path) -> Take:
    if cut := re.match(r"(\S+) data rows (\d+)-(\d+)", note):
        table = _original(originals, cut[1])[int(cut[2]) : int(cut[3]) + 1]
        felt, rates = table[:, 3:], table[:, :3]
    elif take.source == "geotec_walk":
        table = _original(originals, f"{Path(take.name).stem}_sw.csv")
        felt, rates = table[:, :3], np.degrees(table[:, 3:])
    else:
        return take
    # The accelerometer was turned into the wrist frame, which shows how to turn the gyroscope.
    turn = np.linalg.lstsq(felt, take.rows[:, ACCELERATION], rcond=None)[0]
    take = evolve(take, rows=np.column_stack([take.rows, rates @ (turn / abs(turn).max()).round()]))
    return _by_its_hooks(_in_step(take)) if cut else take


def _original(folder: Path, name: str) -> Floats:
    if not (path := next(folder.rglob(name), None)):
        raise ValueError(f"{folder}: holds no {name}")
    return np.loadtxt(path, delimiter=",", skiprows=1, usecols=range(6), encoding="utf-8")


def _in_step(take: Take) -> Take:
    """Align Manoharan's two sensors, logged apart, at the lag that holds gravity stillest."""
    rate_hz = round(1 / np.diff(take.rows[:, 0]).mean())

    def wander(lag_s: float) -> float:
        moved = resampled(take, rate_hz / 4, lag_s)
        fixed = np.einsum("nij,nj->ni", turns(moved), moved.rows[:, ACCELERATION])
        mean = smooth(smooth(fixed, rate_hz // 4), rate_hz // 4)
        return float(np.linalg.norm(np.diff(mean, axis=0), axis=1).mean())

    return resampled(take, rate_hz, min(np.arange(-0.16, 0.1, 0.005).tolist(), key=wander))


def _by_its_hooks(take: Take) -> Take:
    """Correct a take's hand, inferred from the stance, by its hooks: a right one turns left."""
    if Move.HOOK not in take.kinds:
        return take
    ticks = ((take.arrivals - take.rows[0, 0] - 0.08) / TICK_S).astype(int)
    yaw = windows_of(take.rows)[ticks, -1, 3 + CHANNELS.index("yaw_rate")]
    return evolve(take, hand="right" if np.median(yaw) > 0 else "left")


def _utd(folder: Path) -> Iterator[Take]:
    """Yield UTD-MHAD's takes. Its sensor lies along the right forearm, with X towards the fist."""
    for action, label in UTD_ACTIONS.items():
        for path in sorted(folder.rglob(f"a{action}_s*_inertial.mat")):
            readings = loadmat(path)["d_iner"]
            rows = np.column_stack([np.arange(len(readings)) / UTD_HZ, readings])
            arrivals = _arrivals(readings[:, 0]) if label == Move.STRAIGHT else np.zeros(0)
            name, person = f"utd/{path.stem}.csv", "utd" + path.stem.split("_")[1]
            yield Take(
                name, "right", rows, arrivals, (Move.STRAIGHT,) * len(arrivals), person, label
            )


def _arrivals(along: Floats) -> Floats:
    """Return the times of the peaks of braking that follow a launch."""
    peaks, _ = find_peaks(-along, height=1, distance=UTD_HZ // 4)
    return np.array([p / UTD_HZ for p in peaks if along[max(0, p - UTD_HZ // 3) : p].max() > 0.6])
