"""Whether poses that mean different things have different outlines, from the opponent's eye."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from game.animation.contract import KIND_SHOWS_FRAME, WOUND_UP_FRAME, Repertoire, punch_clip
from game.animation.viewpoints import HALF_ASPECT, eye_of
from game.clip_checks.problems import Problem
from game.engine import Engine
from game.view.studio import Studio
from rules.inputs import PUNCHES, Action, Hand
from rules.replay import CHARACTERS

PIXELS = 120
LEAST_CONTRAST = 0.2

Moment = tuple[str, int]


@frozen
class Contrast:
    first: Moment
    second: Moment
    share: float
    """Of their joint area above the waist, the part that only one covers. The worse body counts."""

    @property
    def problem(self) -> Problem | None:
        if self.share >= LEAST_CONTRAST:
            return None
        (name, frame), (other, its_frame) = self.first, self.second
        cause = (
            f"the silhouette of {name} differs from {other} at frame {its_frame} "
            f"in {self.share:.0%} of their area; at least {LEAST_CONTRAST:.0%}"
        )
        return Problem(name, cause, frame, against=(other,))


def _pairs() -> Iterator[tuple[Moment, Moment]]:
    # The three kinds share a wind-up, so the straight stands for them all.
    left, right = ((punch_clip(Action.STRAIGHT, hand), WOUND_UP_FRAME) for hand in Hand)
    yield left, right
    for wind_up in (left, right):
        yield from ((wind_up, (held, 0)) for held in ("Stay", "Guard_L", "Guard_R"))
    yield ("Guard_L", 0), ("Guard_R", 0)
    for hand in Hand:
        yield from combinations([(punch_clip(k, hand), KIND_SHOWS_FRAME) for k in PUNCHES], 2)


def contrasts(engine: Engine, repertoire: Repertoire) -> list[Contrast]:
    eye = eye_of(repertoire, repertoire.stance).across_the_ring()
    waist = round(eye.project(repertoire.path("Stay", "spine")[0])[1] * PIXELS)
    margin = round(PIXELS * (1 - HALF_ASPECT) / 2)
    studio = Studio(engine, repertoire.skeleton, PIXELS)

    @cache
    def outline(body: str, moment: Moment) -> NDArray[np.bool_]:
        pose = repertoire.clips[moment[0]].at(moment[1])
        return studio.silhouette(body, pose, eye)[:waist, margin:-margin]

    def share(body: str, first: Moment, second: Moment) -> float:
        one, other = outline(body, first), outline(body, second)
        return float((one ^ other).sum() / max(1, (one | other).sum()))

    try:
        return [
            Contrast(*pair, min(share(body, *pair) for body in CHARACTERS)) for pair in _pairs()
        ]
    finally:
        studio.close()
