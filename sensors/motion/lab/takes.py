"""Labelled motion, and real recordings of it from a data folder."""

import csv
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from attrs import evolve, frozen

from sensors.motion.gestures import PUNCHES, Move
from sensors.motion.recordings import format_recording, parse_recording
from sensors.motion.samples import SIDES, Floats, Side, from_rows, to_rows

FULL_RATE_HZ = 200
_FADE_S = 0.05


@frozen(eq=False)
class Take:
    """One wrist's recorded or simulated motion, with the time and kind of each punch in it."""

    name: str
    hand: Side
    rows: Floats
    """The samples in the wrist frame, as `to_rows` gives them."""
    arrivals: Floats
    """When each fist arrives: its peak of braking along the forearm."""
    kinds: tuple[Move, ...]
    person: str | None = None
    label: str = ""
    """What the take shows, if that is not punches."""
    for_tuning: bool = False
    """Whether features and thresholds were chosen with it in view, which makes it no fair test."""

    @property
    def source(self) -> str:
        """The data set that the take comes from: the first folder in its name."""
        return self.name.partition("/")[0]

    @property
    def has_gyroscope(self) -> bool:
        return len(self.rows.T) > 4

    def with_readings(self, readings: Floats) -> "Take":
        """Return a copy with other sensor readings at the same times."""
        return evolve(self, rows=np.column_stack([self.rows[:, 0], readings]))

    def between(self, start: float, end: float) -> "Take":
        """Return the samples and punches from `start` up to `end` seconds, with times unchanged."""
        kept = (start <= self.arrivals) & (self.arrivals < end)
        return evolve(
            self,
            rows=self.rows[(start <= self.rows[:, 0]) & (self.rows[:, 0] < end)],
            arrivals=self.arrivals[kept],
            kinds=tuple(kind for kind, keep in zip(self.kinds, kept, strict=True) if keep),
        )


def load_takes(folder: Path) -> list[Take]:
    """Load the takes in `index.csv` (file, hand, person), with `marks.csv` (file, t_s, kind)."""
    marks = read_table(folder / "marks.csv", "file", "t_s", "kind")
    takes = []
    index = read_table(folder / "index.csv", "file", "hand", "person", optional=("label", "tuning"))
    for name, hand, person, label, tuning in index:
        try:
            own = sorted((float(t), _kind(kind)) for file, t, kind in marks if file == name)
            rows = to_rows(parse_recording((folder / name).read_text(encoding="utf-8-sig")))
        except ValueError as error:
            raise ValueError(f"{folder / name}: {error}") from error
        arrivals, kinds = np.array([t for t, _ in own]), tuple(kind for _, kind in own)
        if hand not in SIDES:
            raise ValueError(f"{folder / 'index.csv'}: {name}: the hand must be left or right")
        known = None if person in ("", "unknown") else person
        side = SIDES[SIDES.index(hand)]
        takes.append(Take(name, side, rows, arrivals, kinds, known, label, tuning == "yes"))
    return takes


def save_takes(takes: Sequence[Take], folder: Path) -> None:
    """Write the takes as a data folder that `load_takes` reads."""
    for take in takes:
        (folder / take.source).mkdir(parents=True, exist_ok=True)
        (folder / take.name).write_text(format_recording(from_rows(take.rows)))
    index = ((t.name, t.hand, t.person, t.label, "yes" if t.for_tuning else "no") for t in takes)
    marks = ((t.name, *mark) for t in takes for mark in zip(t.arrivals, t.kinds, strict=True))
    with (folder / "index.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("file", "hand", "person", "label", "tuning"), *index])
    with (folder / "marks.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("file", "t_s", "kind"), *marks])


def _kind(name: str) -> Move:
    if name not in PUNCHES:
        raise ValueError(f"marks.csv calls a punch {name!r}; the kinds are {', '.join(PUNCHES)}")
    return Move(name)


def read_table(path: Path, *columns: str, optional: Sequence[str] = ()) -> list[list[str]]:
    """Return each CSV row's cells for `columns` and then `optional`, which are "" if absent."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, restval="")
        if not set(columns) <= set(rows.fieldnames or ()):
            raise ValueError(f"{path}: line 1: needs the columns {', '.join(columns)}")
        return [[row.get(column, "") for column in (*columns, *optional)] for row in rows]


def spliced(takes: Sequence[Take], count: int, rng: np.random.Generator) -> Take:
    """Return a take of `count` punches drawn at random from these takes of one arm.

    They are cut midway between arrivals and faded together.
    """
    pieces: list[Floats] = []
    arrivals, kinds = [], []
    length = 0
    for _ in range(count):
        take = takes[int(rng.integers(len(takes)))]
        index = rng.integers(len(take.kinds))
        before, after = (
            np.diff(take.arrivals, prepend=-np.inf, append=np.inf)[index : index + 2] / 2
        )
        offsets = np.arange(-min(before, 0.6), min(after, 0.6), 1 / FULL_RATE_HZ)
        times = take.arrivals[index] + offsets
        piece = np.column_stack([np.interp(times, take.rows[:, 0], g) for g in take.rows.T[1:]])
        if pieces:
            fade = np.exp((offsets[0] - offsets) / _FADE_S)[:, None]
            piece += fade * (pieces[-1][-1] - piece[0])
        arrivals.append(length / FULL_RATE_HZ - offsets[0])
        kinds.append(take.kinds[index])
        pieces.append(piece)
        length += len(piece)
    rows = np.column_stack([np.arange(length) / FULL_RATE_HZ, np.concatenate(pieces)])
    return Take(f"{takes[0].source}/spliced", takes[0].hand, rows, np.array(arrivals), tuple(kinds))
