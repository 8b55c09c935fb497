"""Apple's devices report every axis negated. These are the ways to tell which sign a file has."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from attrs import frozen
from numpy.lib.stride_tricks import sliding_window_view

from sensors.motion.detector import GAP_S
from sensors.motion.features import features
from sensors.motion.history import WINDOW_TICKS, mirrored, on_ticks
from sensors.motion.model import shipped_model
from sensors.motion.samples import Floats

_UP = {
    "faceup": (0, 0, 1),
    "facedown": (0, 0, -1),
    "portrait": (0, 1, 0),
    "portraitupsidedown": (0, -1, 0),
    "landscapeleft": (1, 0, 0),
    "landscaperight": (-1, 0, 0),
}
"""The axis that points up in each of iOS's device orientations."""
_SURE = 3.5
"""The finder's logit above which a tick is surely part of a punch."""
_STRONG_G = 1.5
_BRAKING_TICKS = 30
_LEAST_BRAKING = 0.75
"""The least braking of a punch, as a share of its launch."""
_FEWEST_TICKS = 4
_MARGIN = 4
_MOST_TICKS = 6000
"""The most ticks of strong motion that are examined: about a hundred punches."""


class Sign(IntEnum):
    STANDARD = 1
    """A sensor lying face up reads Z = +1."""
    APPLE = -1


@frozen(eq=False)
class Clues:
    """What a file shows that may tell which sign it has."""

    readings: Floats
    """The readings in g, in the file's own axes."""
    in_g: bool
    """Whether the file's own unit was g."""
    dated: bool
    orientations: Sequence[str]


def always_standard(_: Clues) -> Sign:
    return Sign.STANDARD


def always_apple(_: Clues) -> Sign:
    return Sign.APPLE


def unknown(_: Clues) -> None:
    return None


def apple_if_in_g(clues: Clues) -> Sign:
    """Return Apple's sign for a file in g, since one switch in Sensor Logger changes both."""
    return Sign.APPLE if clues.in_g else Sign.STANDARD


def unknown_if_in_g(clues: Clues) -> Sign | None:
    """Return None, for unknown, if the file is in g, and otherwise the standard sign.

    An iPhone's own file in g has Apple's sign, but one converted from Android's has not.
    """
    return None if clues.in_g else Sign.STANDARD


def unknown_if_dated(clues: Clues) -> Sign | None:
    """Return None, for unknown, if the file has dates, and otherwise the standard sign.

    Physics Toolbox writes dates on iOS, where its maker does not state the sign.
    """
    return None if clues.dated else Sign.STANDARD


def by_orientation(clues: Clues) -> Sign | None:
    """Return the sign under which gravity fits the screen's orientation, or None if unclear."""
    up = np.array([_UP.get(name.lower(), (0, 0, 0)) for name in clues.orientations]).reshape(-1, 3)
    if not up.any():
        return None
    upward = np.sum(up * clues.readings, axis=1)[up.any(axis=1)]
    middle = float(np.median(upward))
    return Sign(int(np.sign(middle))) if abs(middle) > 0.5 else None


def by_punches(rows: Floats) -> Sign | None:
    """Return the sign under which wrist-frame t, x, y, z hold clear punches, if only one does."""
    times = np.cumsum(np.minimum(np.diff(rows[:, 0], prepend=rows[0, 0]), GAP_S))
    if not times[-1]:
        return None
    ticks = on_ticks(np.column_stack([times, rows[:, 1:4]]))
    lately = np.convolve(np.linalg.norm(ticks, axis=1) > _STRONG_G, np.ones(_BRAKING_TICKS // 2))
    strong = np.flatnonzero(lately[: len(ticks)])[:_MOST_TICKS]
    if not len(strong):
        return None
    padded = np.pad(ticks, ((WINDOW_TICKS - 1, _BRAKING_TICKS), (0, 0)), mode="edge")
    around = sliding_window_view(padded, WINDOW_TICKS + _BRAKING_TICKS, axis=0)[strong]
    standard, apple = (_punching_ticks(sign * around.swapaxes(1, 2)) for sign in Sign)
    if max(standard, apple) < max(_FEWEST_TICKS, _MARGIN * min(standard, apple)):
        return None
    return Sign.STANDARD if standard > apple else Sign.APPLE


def _punching_ticks(around: Floats) -> int:
    finder, windows = shipped_model().plain.finder, around[:, :WINDOW_TICKS]
    logits = np.maximum(*(finder.logits(features(w))[:, 0] for w in (windows, mirrored(windows))))
    # A fist coming back, negated, passes for a punch. But it stops far more softly than it starts.
    least = np.maximum(_LEAST_BRAKING * around[..., 0].max(axis=1), 1)
    brakes = around[:, WINDOW_TICKS - 1 :, 0].min(axis=1) < -least
    return int(np.sum((logits > _SURE) & brakes))
