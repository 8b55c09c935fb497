"""Fits the networks."""

from functools import partial

import numpy as np
from sklearn.neural_network import MLPClassifier

from sensors.motion.lab.lessons import Lesson, Rows
from sensors.motion.lab.workers import in_parallel
from sensors.motion.model import VERSION, Model, Network, pack_networks
from sensors.motion.samples import Floats

_EPOCHS = 6
_PARTS = 10
"""The number of parts in an epoch. The weights are noted after each."""


SHAPES = {"finder": ((128, 48), 0.01, 2), "namer": ((128, 48), 0.2, 4)}
"""Each job's hidden widths, weight decay and members."""


def fit(lesson: Lesson, seed: int) -> Model:
    """Train each of the detector's networks on its rows of the lesson, and return the model."""
    networks = {
        name: committee(np.concatenate(parts), *SHAPES[name.partition("_")[2]], seed)
        for name, parts in lesson.items()
    }
    # What is scored is then exactly what is shipped, rounding included.
    return Model.from_bytes(pack_networks(VERSION, **networks))


def committee(
    rows: Rows, widths: tuple[int, ...], decay: float, members: int, seed: int
) -> Network:
    """Train `members` networks on the rows, each from its own seed, and return them as one.

    `widths` are the sizes of the hidden layers, and `decay` is the weight decay.
    """
    seeds = range(seed * members, (seed + 1) * members)
    trained = in_parallel(partial(_train, rows, widths, decay), seeds)
    return Network(tuple(np.stack(layer) for layer in zip(*trained, strict=True)))


def _train(rows: Rows, widths: tuple[int, ...], decay: float, seed: int) -> list[Floats]:
    """Train one network, and average its later weights to even out the luck of the last step."""
    rng = np.random.default_rng(seed)
    classes = np.unique(rows[:, -1]).astype(int)
    batch = min(512, len(rows) // _PARTS)
    learner = MLPClassifier(
        widths, alpha=decay, batch_size=batch, learning_rate_init=0.003, random_state=seed
    )
    snapshots = []
    for _ in range(_EPOCHS):
        for part in np.array_split(rng.permutation(len(rows)), _PARTS):
            learner.partial_fit(rows[part, :-1], rows[part, -1].astype(int), classes=classes)
            for weights in learner.coefs_:
                # Decayed weights would otherwise become denormal, and slow every product.
                weights[np.abs(weights) < 1e-8] = 1e-8
            layers = zip(learner.coefs_, learner.intercepts_, strict=True)
            snapshots.append([np.vstack(layer) for layer in layers])
    later = snapshots[-len(snapshots) // 3 :]
    return [np.mean(layer, axis=0, dtype=float) for layer in zip(*later, strict=True)]
