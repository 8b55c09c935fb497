"""Labelled motion: real recordings from a data folder, and made-up scenes."""

import csv
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from attrs import evolve, frozen

from sensors.motion.arm import Stroke, readings, stroke_ends
from sensors.motion.gestures import PUNCHES, Move
from sensors.motion.recordings import parse_recording
from sensors.motion.repertoire import GUARD, REPERTOIRE, STANCE, Style
from sensors.motion.samples import SIDES, Floats, Side, to_rows

_SCENE_HZ = 200
_FADE_S = 0.05


@frozen(eq=False)
class Take:
    name: str
    hand: Side
    rows: Floats
    """t, x, y, z in the wrist frame."""
    arrivals: Floats
    """When each fist arrives: its peak of braking along the forearm."""
    kinds: tuple[Move, ...]
    person: str | None = None

    @property
    def source(self) -> str:
        return self.name.partition("/")[0]

    def with_readings(self, xyz: Floats) -> "Take":
        return evolve(self, rows=np.column_stack([self.rows[:, 0], xyz]))

    def between(self, start: float, end: float) -> "Take":
        kept = (start <= self.arrivals) & (self.arrivals < end)
        return evolve(
            self,
            rows=self.rows[(start <= self.rows[:, 0]) & (self.rows[:, 0] < end)],
            arrivals=self.arrivals[kept],
            kinds=tuple(kind for kind, keep in zip(self.kinds, kept, strict=True) if keep),
        )


def load_takes(folder: Path) -> list[Take]:
    """The recordings of `index.csv` (file, hand, person), with `marks.csv` (file, t_s, kind)."""
    marks = _table(folder / "marks.csv", "file", "t_s", "kind")
    takes = []
    for name, hand, person in _table(folder / "index.csv", "file", "hand", "person"):
        try:
            own = sorted((float(t), _kind(kind)) for file, t, kind in marks if file == name)
            rows = to_rows(parse_recording((folder / name).read_text(encoding="utf-8-sig")))
        except ValueError as error:
            raise ValueError(f"{folder / name}: {error}") from error
        arrivals, kinds = np.array([t for t, _ in own]), tuple(kind for _, kind in own)
        if hand not in SIDES:
            raise ValueError(f"{folder / 'index.csv'}: {name}: the hand must be left or right")
        known = None if person in ("", "unknown") else person
        takes.append(Take(name, SIDES[SIDES.index(hand)], rows, arrivals, kinds, known))
    return takes


def _kind(name: str) -> Move:
    if name not in PUNCHES:
        raise ValueError(f"marks.csv calls a punch {name!r}; the kinds are {', '.join(PUNCHES)}")
    return Move(name)


def _table(path: Path, *columns: str) -> list[list[str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, restval="")
        if not set(columns) <= set(rows.fieldnames or ()):
            raise ValueError(f"{path}: line 1: needs the columns {', '.join(columns)}")
        return [[row[column] for column in columns] for row in rows]


def spliced(takes: Sequence[Take], count: int, rng: np.random.Generator) -> Take:
    """Punches drawn from these takes of one arm, cut midway between arrivals and faded together."""
    pieces: list[Floats] = []
    arrivals, kinds = [], []
    length = 0
    for _ in range(count):
        take = takes[int(rng.integers(len(takes)))]
        index = rng.integers(len(take.kinds))
        before, after = (
            np.diff(take.arrivals, prepend=-np.inf, append=np.inf)[index : index + 2] / 2
        )
        offsets = np.arange(-min(before, 0.6), min(after, 0.6), 1 / _SCENE_HZ)
        times = take.arrivals[index] + offsets
        piece = np.column_stack([np.interp(times, take.rows[:, 0], g) for g in take.rows.T[1:]])
        if pieces:
            fade = np.exp((offsets[0] - offsets) / _FADE_S)[:, None]
            piece += fade * (pieces[-1][-1] - piece[0])
        arrivals.append(length / _SCENE_HZ - offsets[0])
        kinds.append(take.kinds[index])
        pieces.append(piece)
        length += len(piece)
    rows = np.column_stack([np.arange(length) / _SCENE_HZ, np.concatenate(pieces)])
    return Take(f"{takes[0].source}/spliced", takes[0].hand, rows, np.array(arrivals), tuple(kinds))


def scene(moves: Sequence[str], rng: np.random.Generator) -> Take:
    """A made-up right arm, of any size from a small child's up, doing these moves in turn."""
    style = Style(rng, variety=1.0)
    start = style.near(STANCE + rng.uniform(-0.3, 1) * (GUARD - STANCE))
    strokes = [Stroke(start, 0.6)]
    for move in moves:
        first, *rest = REPERTOIRE[move](style, strokes[-1].to)
        strokes += [evolve(first, overlap=rng.uniform(-0.5, 0.1)), *rest]
    ends = stroke_ends(strokes)
    times = np.arange(0, ends[-1] + 0.5, 1 / _SCENE_HZ)
    xyz = readings(start, strokes, times, size=rng.uniform(0.6, 1.1))
    arrivals, kinds = [], []
    for stroke, end in zip(strokes, ends, strict=True):
        if stroke.punch:
            late = (end - stroke.seconds / 2 < times) & (times < end + 0.02)
            arrivals.append(times[late][xyz[late, 0].argmin()])
            kinds.append(stroke.punch)
    rows = np.column_stack([times, xyz])
    return Take(f"simulated/{'+'.join(moves)}", "right", rows, np.array(arrivals), tuple(kinds))
