"""Checks on the clips that give each body its character."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from game.animation.checks import footwork, gloves, timing
from game.animation.checks.problems import Problem, centimetres
from game.animation.contract import (
    ACTING_LENGTHS,
    ENTRANCES,
    GESTURES,
    HEAD_RADIUS,
    IDLES,
    ClipLibrary,
)
from game.animation.poses import glove_bone
from game.animation.quaternions import length
from rules.core.inputs import Hand

LONGEST_PASS = 8
"""The most frames for which a gesture's glove may be level with the head."""
MOST_LOPSIDED, MOST_ROAMING = 0.03, 0.3


def problems(library: ClipLibrary) -> Iterator[Problem]:
    """Yield the problems of each acting clip that comes from an artist. No other depends on one."""
    names = [name for name in ACTING_LENGTHS if name in library.replaced]
    for check in (timing.both_hands_keyed, gloves.outside_the_body, footwork.planted_feet):
        yield from check(names, library)
    yield from timing.ends([name for name in names if name not in ENTRANCES], library)
    yield from _no_false_tell([name for name in names if name in (*IDLES, *GESTURES)], library)
    yield from _centred([name for name in names if name in IDLES], library)
    if "Opening_Own" in names:
        yield from gloves.always_in_own_view("Opening_Own", library)


def _no_false_tell(names: Sequence[str], library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem wherever a glove stays level with the head, as a guard or a wind-up does."""
    for name in names:
        for bone in map(glove_bone, Hand):
            above = library.path(name, bone)[:, 2] - library.path(name, "face")[:, 2]
            beside = (np.abs(above) < HEAD_RADIUS).tolist()
            for is_level, run in groupby(range(len(beside)), beside.__getitem__):
                frames = list(run)
                if is_level and len(frames) > (0 if name in IDLES else LONGEST_PASS):
                    cause = "the glove stays level with the head, as a guard or a wind-up does"
                    yield Problem(name, cause, frames[0], bone)
                    break


def _centred(names: Sequence[str], library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem for each way of standing that favours a side or strays out of reach."""
    for name in names:
        away = library.path(name, "face") - library.path("Stay", "face")[0]
        if abs(lean := away[:, 0].mean()) > MOST_LOPSIDED:
            yield Problem(
                name, f"the face is {centimetres(lean)} to one side on average", 0, "face"
            )
        elif (furthest := length(away).max()) > MOST_ROAMING:
            cause = f"the face is {centimetres(furthest)} from the stance's"
            yield Problem(name, cause, int(length(away).argmax()), "face")
