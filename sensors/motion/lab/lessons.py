"""Rows for the two networks to learn from: features, then a class."""

import zlib
from collections.abc import Iterable

import numpy as np
from attrs import frozen
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from sensors.motion.features import finder_features, namer_features
from sensors.motion.gestures import PUNCHES, Move
from sensors.motion.history import TICK_S, WINDOW_TICKS, on_ticks
from sensors.motion.lab.distortions import any_rotation, disguised, rotated
from sensors.motion.lab.takes import Take, scene
from sensors.motion.repertoire import REPERTOIRE
from sensors.motion.samples import SIDES, Floats

Rows = NDArray[np.float32]

_CLIP_S = 8.0
_PUNCH_CLIPS = 120
"""Of each recording, however long, since each is one style."""
_QUIET_CLIPS_PER_S = 0.8
SCENES = 8000
_MOVES = (*REPERTOIRE, *PUNCHES * 3, *("raise", "lower") * 5, "hang", "clap", "bounce")
_FINDER_WINDOWS_PER_S = 18
_NAMER_WINDOWS_PER_PUNCH = 4

_LEAD_S = {Move.STRAIGHT: 0.13, Move.HOOK: 0.1, Move.UPPERCUT: 0.1}
"""How early to speak. Hooks and uppercuts differ most as they end, which a correction must see."""
_LATE_S = 0.02
_LEEWAY_S = 0.04
"""Just outside those times, the finder may speak or not."""
_FLURRY_S = 0.4
_FAINT_G = 1.3
"""A punch that brakes less than this is neither a punch nor everyday motion."""
_NAME_S = (-0.05, 0.19)


@frozen(eq=False)
class Lesson:
    finder: Rows
    namer: Rows


def joined(lessons: Iterable[Lesson]) -> Lesson:
    finder, namer = zip(*((lesson.finder, lesson.namer) for lesson in lessons), strict=True)
    return Lesson(np.concatenate(finder), np.concatenate(namer))


def recorded_lesson(take: Take, seed: int) -> Lesson:
    rng = np.random.default_rng([seed, zlib.crc32(take.name.encode())])
    first, last = take.rows[[0, -1], 0]
    count = _PUNCH_CLIPS if take.kinds else 1 + int(_QUIET_CLIPS_PER_S * (last - first))
    lessons = []
    for start in rng.uniform(first, max(first, last - _CLIP_S), count):
        clip = take.between(start, start + _CLIP_S)
        if not take.kinds and rng.random() < 0.5:
            # Everyday motion is no punch in whichever direction it happens.
            clip = rotated(clip, any_rotation(rng))
        lessons.append(_lesson(disguised(clip, rng), rng))
    return joined(lessons)


def simulated_lesson(seed: int, count: int) -> Lesson:
    rng = np.random.default_rng(seed)
    scenes = (scene(rng.choice(_MOVES, size=3).tolist(), rng) for _ in range(count))
    return joined(_lesson(disguised(take, rng), rng) for take in scenes)


def _lesson(take: Take, rng: np.random.Generator) -> Lesson:
    xyz = on_ticks(take.rows)
    padded = np.pad(xyz, ((WINDOW_TICKS - 1, 0), (0, 0)), mode="edge")
    windows = sliding_window_view(padded, WINDOW_TICKS, axis=0).swapaxes(1, 2)
    times = take.rows[0, 0] + TICK_S * np.arange(len(xyz))
    finder, namer = (rows(take, windows, times, rng) for rows in (_finder_rows, _namer_rows))
    return Lesson(finder.astype(np.float32), namer.astype(np.float32))


def _finder_rows(take: Take, windows: Floats, times: Floats, rng: np.random.Generator) -> Floats:
    speak, either = np.zeros((2, len(times)), dtype=bool)
    gaps = np.diff(take.arrivals, prepend=-np.inf)
    for arrival, gap, kind in zip(take.arrivals, gaps, take.kinds, strict=True):
        # In a flurry everything shrinks, so that the finder lets go between one punch and the next.
        offsets = (times - arrival) / min(gap / _FLURRY_S, 1)
        outside = np.maximum(-_LEAD_S[kind] - offsets, offsets - _LATE_S)
        near = outside < _LEEWAY_S
        either |= near
        if windows[near, -1, 0].min(initial=0) < -_FAINT_G:
            speak |= outside <= 0
    # A still arm teaches little. The clip's end may hold the launch of a punch that has no mark.
    interest = np.linalg.norm(windows[:, -1] - windows[:, -12], axis=1).clip(0.05, 1.5)
    interest *= (speak | ~either) & (times > times[0] + 0.15) & (times < times[-1] - 0.3)
    picked = rng.random(len(times)) < interest * _FINDER_WINDOWS_PER_S * TICK_S
    return np.column_stack([finder_features(windows[picked]), speak[picked]])


def _namer_rows(take: Take, windows: Floats, times: Floats, rng: np.random.Generator) -> Floats:
    arrivals = take.arrivals.repeat(_NAMER_WINDOWS_PER_PUNCH)
    ticks = np.searchsorted(times[:-1], arrivals + rng.uniform(*_NAME_S, len(arrivals)))
    kinds = np.repeat([PUNCHES.index(kind) for kind in take.kinds], _NAMER_WINDOWS_PER_PUNCH)
    labels = kinds + len(PUNCHES) * SIDES.index(take.hand)
    return np.column_stack([namer_features(windows[ticks]), labels])
