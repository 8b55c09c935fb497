"""Rows for the networks to learn from: features, then a class."""

import zlib
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from sensors.motion.features import features
from sensors.motion.gestures import PUNCHES, Move
from sensors.motion.history import TICK_S, mirrored, windows_of
from sensors.motion.lab import distortions
from sensors.motion.lab.handling import handled
from sensors.motion.lab.moves import MOVES
from sensors.motion.lab.scenes import DOUBLE, scene
from sensors.motion.lab.takes import Take
from sensors.motion.samples import Floats

Rows = NDArray[np.float32]
Lesson = dict[str, list[Rows]]
"""The rows that each network learns from, by the network's name."""

_CLIP_S = 6.0
_PUNCH_CLIPS, _PUNCH_CLIPS_PER_S = 60, 8
"""The most clips from one recording, however long, since each is one style; and clips a second."""
_QUIET_CLIPS_PER_S = 0.7
SCENES = 12_000
_MOVES = (
    *MOVES,
    *PUNCHES * 5,
    *[DOUBLE] * 4,
    *("raise", "lower") * 5,
    *("other_hand", "pull_back", "wave", "lift", "bob", "clap", "clap") * 2,
)
_HANDLED = 0.08
"""The share of scenes in which the band is handled, and not worn."""
_FINDER_WINDOWS_PER_S = 14
_NAMER_WINDOWS_PER_PUNCH = 5

_LEAD_S = {Move.STRAIGHT: 0.13, Move.HOOK: 0.1, Move.UPPERCUT: 0.1}
"""How early the finder should call each kind of punch.

Hooks and uppercuts differ most as they end, which a correction must see.
"""
_LATE_S = 0.02
_LEEWAY_S = 0.04
"""For this long outside those times, the finder may call the punch or not."""
_FLURRY_S = 0.4
_FAINT_G = 1.3
"""A punch that brakes less than this is neither a punch nor everyday motion."""
_NAME_S = (-0.05, 0.19)


def joined(lessons: Iterable[Lesson]) -> Lesson:
    """Merge the lessons into one, with all of their rows for each network."""
    whole: Lesson = {}
    for lesson in lessons:
        for name, parts in lesson.items():
            whole.setdefault(name, []).extend(parts)
    return whole


def recorded_lesson(take: Take, seed: int) -> Lesson:
    """Return rows to learn from, made from random clips of a recording, each distorted afresh."""
    rng = np.random.default_rng([seed, zlib.crc32(take.name.encode())])
    take = distortions.mirrored(take) if take.hand == "left" else take
    first, last = take.rows[[0, -1], 0]
    if take.kinds:
        count = min(_PUNCH_CLIPS, int(_PUNCH_CLIPS_PER_S * (last - first)))
    else:
        count = 1 + int(_QUIET_CLIPS_PER_S * (last - first))
    lessons = []
    for start in rng.uniform(first, max(first, last - _CLIP_S), count):
        clip = take.between(start, start + _CLIP_S)
        lessons.append(_lesson(distortions.by_another_person(clip, rng), rng))
    return joined(lessons)


def simulated_lesson(count: int, seed: tuple[int, int]) -> Lesson:
    """Return rows to learn from, made from `count` simulated scenes of three moves each."""
    rng = np.random.default_rng(seed)

    def moves() -> list[str]:
        """Pick three moves: any, or punches, or one punch over and over as people practise."""
        choices = (_MOVES, PUNCHES, [PUNCHES[rng.integers(len(PUNCHES))]])
        return [str(move) for move in rng.choice(choices[rng.choice(3, p=(0.7, 0.15, 0.15))], 3)]

    def take() -> Take:
        if rng.random() < _HANDLED:
            return handled(rng)
        return scene(moves(), rng, bag=rng.random() < 0.4, hard=rng.random() < 0.35)

    return joined(_lesson(take(), rng) for _ in range(count))


def _lesson(take: Take, rng: np.random.Generator) -> Lesson:
    """Return the rows of a right arm's take. One with a gyroscope also teaches those without."""
    take = distortions.by_another_band(take, rng)
    windows = windows_of(take.rows)
    times = take.rows[0, 0] + TICK_S * np.arange(len(windows))
    lesson: Lesson = {}
    for job, choose in (("finder", _finder_windows), ("namer", _namer_windows)):
        chosen, labels = choose(take, windows, times, rng)
        seen = {"plain": chosen[..., :3]} | ({"tracked": chosen} if take.has_gyroscope else {})
        for sensors, each in seen.items():
            lesson[f"{sensors}_{job}"] = [np.column_stack([features(each), labels]).astype("f4")]
    return lesson


def _finder_windows(
    take: Take, windows: Floats, times: Floats, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    speak, either = np.zeros((2, len(times)), dtype=bool)
    felt = windows[:, -1, :3]
    gaps = np.diff(take.arrivals, prepend=-np.inf)
    for arrival, gap, kind in zip(take.arrivals, gaps, take.kinds, strict=True):
        # In a flurry the times shrink, so that the finder stops calling between punches.
        offsets = (times - arrival) / min(gap / _FLURRY_S, 1)
        outside = np.maximum(-_LEAD_S[kind] - offsets, offsets - _LATE_S)
        near = outside < _LEEWAY_S
        either |= near
        if (
            np.maximum(-felt[near, 0], np.linalg.norm(felt[near], axis=1) - 1).max(initial=0)
            > _FAINT_G
        ):
            speak |= outside <= 0
    # A still arm teaches little. The clip's end may hold the launch of a punch that has no mark.
    interest = np.linalg.norm(felt - windows[:, -12, :3], axis=1).clip(0.05, 1.5)
    interest *= (speak | ~either) & (times > times[0] + 0.15) & (times < times[-1] - 0.3)
    picked = rng.random(len(times)) < interest * _FINDER_WINDOWS_PER_S * TICK_S
    return windows[picked], speak[picked].astype(float)


def _namer_windows(
    take: Take, windows: Floats, times: Floats, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Return windows around each arrival, half mirrored as a left arm's, and their classes."""
    arrivals = take.arrivals.repeat(_NAMER_WINDOWS_PER_PUNCH)
    chosen = windows[np.searchsorted(times[:-1], arrivals + rng.uniform(*_NAME_S, len(arrivals)))]
    kinds = np.repeat([PUNCHES.index(kind) for kind in take.kinds], _NAMER_WINDOWS_PER_PUNCH)
    is_left = rng.random(len(kinds)) < 0.5
    chosen[is_left] = mirrored(chosen[is_left])
    return chosen, kinds + len(PUNCHES) * ~is_left
