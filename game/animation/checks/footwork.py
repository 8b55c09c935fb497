"""Checks on how a fighter moves over the canvas."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.animation.checks.problems import Problem, centimetres
from game.animation.contract import LENGTHS, ClipLibrary, sided
from game.animation.quaternions import length
from rules.core.inputs import Hand

PARRY_ADVANCE, OPENING_RETREAT = 0.22, 0.40
TRAVEL_SLACK = 0.03
MOST_FROM_HOME = 0.2
ANKLE_HEIGHT, LIFTED = 0.10, 0.01
MOST_SLIDE = 0.02
FALLEN_HIPS = 0.35


def root_motion(library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem for each clip that starts far from the stance or travels a wrong distance."""
    home = library.path("Stay", "hips")[0, :2]
    for name in LENGTHS:
        if (away := float(length(library.path(name, "hips")[0, :2] - home))) > MOST_FROM_HOME:
            yield Problem(name, f"{name} starts {centimetres(away)} from the stance", 0, "hips")
    for name, wanted in [
        *((sided("Parry", hand), PARRY_ADVANCE) for hand in Hand),
        ("Opening", -OPENING_RETREAT),
    ]:
        forward = library.path(name, "hips")[:, 1]
        frame = len(forward) - 1 if wanted > 0 else int(forward.argmin())
        if abs((travel := forward[frame] - forward[0]) - wanted) > TRAVEL_SLACK:
            cause = f"travels {travel:+.2f} m forward, and must travel {wanted:+.2f} m"
            yield Problem(name, cause, frame, "hips")


def falls(library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem for each knockdown that does not end on the canvas."""
    for hand in Hand:
        heights = library.path(name := sided("Knockdown", hand), "hips")[:, 2]
        if heights[-1] > FALLEN_HIPS:
            cause = f"ends {centimetres(heights[-1])} up; at most {centimetres(FALLEN_HIPS)}"
            yield Problem(name, cause, len(heights) - 1, "hips")


def planted_feet(names: Sequence[str], library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem wherever a foot in these clips sinks into the canvas or slides along it."""
    for name in names:
        for foot in ("foot.L", "foot.R"):
            path = library.path(name, foot)
            height = path[:, 2] - ANKLE_HEIGHT
            if height.min() < -2 * LIFTED:
                cause = f"the foot is {centimetres(height.min())} below the canvas"
                yield Problem(name, cause, int(height.argmin()), foot)
            set_down = path[0]
            for frame, place in enumerate(path[1:], start=1):
                if height[frame] > LIFTED or height[frame - 1] > LIFTED:
                    set_down = place
                elif (slide := float(np.hypot(*(place - set_down)[:2]))) > MOST_SLIDE:
                    cause = f"the foot has slid {centimetres(slide)} along the canvas"
                    yield Problem(name, cause, frame, foot)
                    break
