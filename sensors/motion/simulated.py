"""Simulated wrist motion, from a seed, for trying the game with no band."""

from collections import deque

import numpy as np

from sensors.motion.arm import readings, stroke_ends
from sensors.motion.repertoire import REPERTOIRE, STANCE, WARM_UP_MOVES, Style
from sensors.motion.samples import MIRROR, Floats, Sample, Side

MOVES = REPERTOIRE | WARM_UP_MOVES

_VARIETY = 0.25
_NOISE_G = 0.01
_TREMOR_G = 0.04
_REST_SAMPLES = 4
"""A resting arm is worked out this many samples ahead."""


class SimulatedWrist:
    """An endless stream of wrist-frame samples from time 0, starting in a boxing stance."""

    def __init__(self, hand: Side, seed: int, rate_hz: float) -> None:
        self._mirror = MIRROR if hand == "left" else 1
        self._rate_hz = rate_hz
        self._rng = np.random.default_rng(seed)
        self._style = Style(self._rng, _VARIETY)
        self._tremor_hz = self._rng.uniform(7, 11, size=3)
        self._posture = STANCE
        self._resting = readings(STANCE, [], np.zeros(1), size=1)
        self._moves: deque[str] = deque()
        self._ahead: deque[list[float]] = deque()
        self._moving = False
        self._count = 0

    @property
    def busy(self) -> bool:
        """Whether a move is under way or queued."""
        return bool(self._moves) or (self._moving and bool(self._ahead))

    def perform(self, name: str) -> None:
        """Queue one of `MOVES`. The arm stays in the pose of "raise", "hang" and their like."""
        if name not in MOVES:
            raise ValueError(f"unknown move {name!r}; the moves are {', '.join(MOVES)}")
        self._moves.append(name)

    def next_sample(self) -> Sample:
        if not self._ahead:
            self._moving = bool(self._moves)
            if self._moving:
                self._queue(self._trace(self._moves.popleft()))
            else:
                self._queue(self._resting.repeat(_REST_SAMPLES, axis=0))
        x, y, z, gx, gy, gz = self._ahead.popleft()
        t = self._count / self._rate_hz
        self._count += 1
        return Sample(t, x, y, z, (gx, gy, gz))

    def _trace(self, name: str) -> Floats:
        strokes = MOVES[name](self._style, self._posture)
        times = np.arange(0, stroke_ends(strokes)[-1], 1 / self._rate_hz)
        trace = readings(self._posture, strokes, times, size=1)
        self._posture = strokes[-1].to
        self._resting = readings(self._posture, [], np.zeros(1), size=1)
        return trace

    def _queue(self, trace: Floats) -> None:
        times = (self._count + np.arange(len(trace))) / self._rate_hz
        tremor = _TREMOR_G * np.sin(2 * np.pi * times[:, None] * self._tremor_hz)
        trace[:, :3] += tremor + self._rng.normal(0, _NOISE_G, tremor.shape)
        self._ahead.extend((trace * self._mirror).tolist())
