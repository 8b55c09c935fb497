"""Fits the two networks to disguised recordings and made-up scenes."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from sklearn.neural_network import MLPClassifier

from sensors.motion.features import finder_features, namer_features
from sensors.motion.gestures import PUNCHES
from sensors.motion.history import TICK_S, WINDOW_TICKS, on_ticks
from sensors.motion.lab.distortions import any_rotation, disguised, rotated
from sensors.motion.lab.takes import Take, scene
from sensors.motion.model import Model, Network
from sensors.motion.repertoire import REPERTOIRE
from sensors.motion.samples import SIDES, Floats

_CLIP_S = 8.0
_PUNCH_CLIPS = 3000
_QUIET_CLIPS = 700
_SCENES = 3500
_FINDER_WINDOWS_PER_S = 7
_NAMER_WINDOWS_PER_PUNCH = 4

_SPEAK_S = (-0.12, 0.02)
"""Around an arrival, the finder should speak."""
_EITHER_S = (-0.17, 0.06)
"""Around that, it may speak or not."""
_NAME_S = (-0.13, 0.17)

_EPOCHS = 6
_MOVES = (*REPERTOIRE, *PUNCHES, "raise", "raise", "lower", "lower", "hang")


def fit(takes: Sequence[Take], seed: int = 0) -> Model:
    rng = np.random.default_rng(seed)
    finder_rows, namer_rows = [], []
    for clip in _clips(takes, rng):
        take = disguised(clip, rng)
        finder_rows.append(_finder_rows(take, rng))
        if take.kinds:
            namer_rows.append(_namer_rows(take, rng))
    model = Model(
        _train(finder_rows, (96, 48), 0.01, rng), _train(namer_rows, (128, 64), 0.05, rng)
    )
    return Model.from_bytes(model.to_bytes())


def _clips(takes: Sequence[Take], rng: np.random.Generator) -> Iterator[Take]:
    """Each recording is drawn as often as any other, however long, since each is one style."""
    punching = [take for take in takes if take.kinds]
    quiet = [take for take in takes if not take.kinds]
    for pool, count in ((punching, _PUNCH_CLIPS), (quiet, _QUIET_CLIPS)):
        for index in range(count if pool else 0):
            take = pool[index % len(pool)]
            first, last = take.rows[[0, -1], 0]
            start = rng.uniform(first, max(first, last - _CLIP_S))
            clip = take.between(start, start + _CLIP_S)
            # Everyday motion is no punch in whichever direction it happens.
            turn = pool is quiet and rng.random() < 0.5
            yield rotated(clip, any_rotation(rng)) if turn else clip
    for _ in range(_SCENES):
        yield scene(rng.choice(_MOVES, size=3).tolist(), rng)


def _windows(take: Take) -> tuple[Floats, Floats]:
    """The window at each tick, and the tick's time."""
    xyz = on_ticks(take.rows)
    padded = np.pad(xyz, ((WINDOW_TICKS - 1, 0), (0, 0)), mode="edge")
    windows = sliding_window_view(padded, WINDOW_TICKS, axis=0).swapaxes(1, 2)
    return windows, take.rows[0, 0] + TICK_S * np.arange(len(xyz))


def _finder_rows(take: Take, rng: np.random.Generator) -> Floats:
    windows, times = _windows(take)
    offsets = times[:, None] - take.arrivals
    speak, either = _within(offsets, *_SPEAK_S), _within(offsets, *_EITHER_S)
    # A still arm teaches little. The clip's end may hold the launch of a punch that has no mark.
    interest = np.linalg.norm(windows[:, -1] - windows[:, -12], axis=1).clip(0.1, 1.5)
    interest *= (speak | ~either) & (times > times[0] + 0.15) & (times < times[-1] - 0.3)
    picked = rng.random(len(times)) < interest * 2 * _FINDER_WINDOWS_PER_S * TICK_S
    return np.column_stack([finder_features(windows[picked]), speak[picked]]).astype(np.float32)


def _within(offsets: Floats, first: float, last: float) -> NDArray[np.bool_]:
    return np.asarray(((first <= offsets) & (offsets <= last)).any(axis=1))


def _namer_rows(take: Take, rng: np.random.Generator) -> Floats:
    windows, times = _windows(take)
    arrivals = take.arrivals.repeat(_NAMER_WINDOWS_PER_PUNCH)
    ticks = np.searchsorted(times[:-1], arrivals + rng.uniform(*_NAME_S, len(arrivals)))
    kinds = np.repeat([PUNCHES.index(kind) for kind in take.kinds], _NAMER_WINDOWS_PER_PUNCH)
    labels = kinds + len(PUNCHES) * SIDES.index(take.hand)
    return np.column_stack([namer_features(windows[ticks]), labels]).astype(np.float32)


def _train(
    batches: list[Floats], widths: tuple[int, ...], decay: float, rng: np.random.Generator
) -> Network:
    """Each row is features, then a class. The weights are averaged over the later steps."""
    rows = np.concatenate(batches)
    classes = np.unique(rows[:, -1]).astype(int)
    learner = MLPClassifier(
        widths, alpha=decay, batch_size=256, learning_rate_init=0.002, shuffle=False, random_state=0
    )
    snapshots = []
    for _ in range(_EPOCHS):
        for part in np.array_split(rng.permutation(len(rows)), 10):
            learner.partial_fit(rows[part, :-1], rows[part, -1].astype(int), classes=classes)
            for weights in learner.coefs_:
                # Decayed weights would otherwise become denormal, and slow every product.
                weights[np.abs(weights) < 1e-8] = 1e-8
            layers = zip(learner.coefs_, learner.intercepts_, strict=True)
            snapshots.append([np.vstack(layer) for layer in layers])
    later = snapshots[-len(snapshots) // 3 :]
    return Network(tuple(np.mean(layer, axis=0, dtype=float) for layer in zip(*later, strict=True)))
