"""Whether a window shows a punch, of which kind, and by which arm."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sensors.motion.calibration import EXAMPLE_LENGTH, Example, vectors
from sensors.motion.features import features
from sensors.motion.gestures import PUNCHES, Move
from sensors.motion.history import mirrored
from sensors.motion.model import Model, Networks
from sensors.motion.samples import SIDES, Floats, Side

EXAMPLE_TAIL_S = 0.14
"""An example ends this long after its fist arrived."""

_COMPARED = 18
"""How many of an example's readings are compared at once; the rest is room to slide."""
_EXAMPLE_WEIGHT = 20.0
_SIDE_MEMORY = 0.95
_GIVEN_SIDE = 4.0
"""The head start of the hand that was given: only two clear punches, since bands get swapped."""
_SETTLED = 6.0
"""With this lead, the other arm is no longer considered."""


def make_example(kind: Move, window: Floats) -> Example:
    """Make a stored example of a `kind` of punch from the window of ticks that holds it."""
    return Example(kind, vectors(_paired(window, EXAMPLE_LENGTH), decimals=2))


def _paired(window: Floats, count: int) -> Floats:
    """Return the last `count` means of two ticks."""
    return np.asarray(window[-2 * count :, :3].reshape(count, 2, 3).mean(axis=1))


def _shapes(traces: Floats) -> Floats:
    """Return the traces as flat unit vectors, so that a soft punch resembles a hard one."""
    flat = np.arcsinh(traces).reshape(*traces.shape[:-2], -1)
    return np.asarray(flat / (np.linalg.norm(flat, axis=-1, keepdims=True) + 1e-9))


class Classifier:
    """A judge of one arm's punches, by the fitted networks and any examples of the player's own."""

    def __init__(self, model: Model, hand: Side | None, examples: tuple[Example, ...]) -> None:
        self._model = model
        self._side_scores = np.array([_GIVEN_SIDE * (side == hand) for side in SIDES])
        self._own_shapes = [
            np.concatenate([_slid(example) for example in examples if example.kind is kind])
            for kind in (PUNCHES if examples else ())
        ]

    def belief(self, window: Floats) -> float:
        """Return the logit that a punch is about to arrive, given the latest window of ticks.

        The other arm is discounted, since one arm's wind-up is like the other's hook.
        """
        finder, (left, right) = self._networks(window).finder, self._side_scores.tolist()
        likely, other = (mirrored(window), window) if left > right else (window, mirrored(window))
        belief = finder.logits(features(likely))[0]
        if (doubt := abs(left - right)) < _SETTLED:
            belief = max(belief, finder.logits(features(other))[0] - doubt)
        return float(belief)

    def name(self, window: Floats) -> Move:
        """Return the kind of punch that the window most likely shows."""
        scores = np.logaddexp.reduce(self._logits(window) + self._side_scores[:, None], axis=0)
        if self._own_shapes:
            shape = _shapes(_paired(window, _COMPARED))
            likeness = np.array([(shapes @ shape).max() for shapes in self._own_shapes])
            scores += _EXAMPLE_WEIGHT * -np.log(1.01 - likeness)
        return PUNCHES[int(scores.argmax())]

    def learn_side(self, window: Floats) -> None:
        """Update the estimate of which arm wears the band, from the window of a whole punch."""
        sides = np.logaddexp.reduce(self._logits(window), axis=1)
        self._side_scores = _SIDE_MEMORY * self._side_scores + np.maximum(sides - sides.max(), -2)

    def _logits(self, window: Floats) -> Floats:
        both = self._networks(window).namer.logits(features(np.stack([window, mirrored(window)])))
        own, mirror = both.reshape(2, len(SIDES), len(PUNCHES))
        return np.asarray((own + mirror[::-1]) / 2)

    def _networks(self, window: Floats) -> Networks:
        return self._model.tracked if window.shape[-1] > 3 else self._model.plain


def _slid(example: Example) -> Floats:
    stretches = sliding_window_view(np.array(example.trace), _COMPARED, axis=0)
    return _shapes(stretches.swapaxes(1, 2))
