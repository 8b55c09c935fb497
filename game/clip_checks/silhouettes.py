"""Whether poses that mean different things have different outlines, from the opponent's eye."""

from contextlib import closing

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from game.animation.contract import Repertoire
from game.animation.viewpoints import HALF_ASPECT, eye_of
from game.clip_checks.contracts import Contract, Moment
from game.clip_checks.problems import Problem
from game.engine import Engine
from game.view.figure import Costume
from game.view.studio import Studio

PIXELS = 120
LEAST_CONTRAST = 0.2


@frozen
class Contrast:
    first: Moment
    second: Moment
    share: float
    """Of their joint area above the waist, the part that only one covers. The worst body counts."""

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


def contrasts(engine: Engine, contract: Contract, repertoire: Repertoire) -> list[Contrast]:
    eye = eye_of(repertoire, repertoire.stance).across_the_ring()
    waist = round(eye.project(repertoire.path("Stay", "spine")[0])[1] * PIXELS)
    margin = round(PIXELS * (1 - HALF_ASPECT) / 2)
    drawn: dict[tuple[str, bytes], NDArray[np.bool_]] = {}

    def outline(body: str, moment: Moment) -> NDArray[np.bool_]:
        pose = repertoire.clips[moment[0]].at(moment[1])
        # Many attacks share a wind-up.
        key = body, (repertoire.skeleton.places(pose).round(2) + 0.0).tobytes()
        if key not in drawn:
            drawn[key] = studio.silhouette(Costume.on_show(body), pose, eye)[:waist, margin:-margin]
        return drawn[key]

    def share(body: str, first: Moment, second: Moment) -> float:
        one, other = outline(body, first), outline(body, second)
        return float((one ^ other).sum() / max(1, (one | other).sum()))

    with closing(Studio(engine, repertoire.skeleton, PIXELS)) as studio:
        return [
            Contrast(*pair, min(share(body, *pair) for body in contract.bodies))
            for pair in contract.unlike
        ]
