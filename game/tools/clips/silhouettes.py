"""Whether poses that mean different things have different outlines, from the opponent's eye."""

from contextlib import closing

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from game.animation.checks.contracts import Contract, Still
from game.animation.checks.problems import Problem
from game.animation.contract import ClipLibrary
from game.animation.viewpoints import HALF_ASPECT, eye_of
from game.modes.registry import all_beasts
from game.platform.engine import Engine
from game.render.art import Art
from game.render.boxer_model import Appearance
from game.render.portraits import PortraitRenderer

PIXELS = 120
LEAST_CONTRAST = 0.2


@frozen
class Contrast:
    """How much the silhouettes of two poses differ. Each pose is a clip's name and a frame."""

    first: Still
    second: Still
    share: float
    """The share of their joint area above the waist that only one covers, on the worst body."""

    @property
    def problem(self) -> Problem | None:
        """The problem to report if the two silhouettes are too alike, or None."""
        if self.share >= LEAST_CONTRAST:
            return None
        (name, frame), (other, its_frame) = self.first, self.second
        cause = (
            f"the silhouette of {name} differs from {other} at frame {its_frame} "
            f"in {self.share:.0%} of their area; at least {LEAST_CONTRAST:.0%}"
        )
        return Problem(name, cause, frame, against=(other,))


def contrasts(engine: Engine, contract: Contract, library: ClipLibrary) -> list[Contrast]:
    """Compare the silhouettes of each pair of poses that the contract says must look different."""
    eye = eye_of(library, library.stance).across_the_ring()
    waist = round(eye.project(library.path("Stay", "spine")[0])[1] * PIXELS)
    margin = round(PIXELS * (1 - HALF_ASPECT) / 2)
    drawn: dict[tuple[str, bytes], NDArray[np.bool_]] = {}

    def outline(body: str, moment: Still) -> NDArray[np.bool_]:
        pose = library.clips[moment[0]].at(moment[1])
        # Many attacks share a wind-up.
        key = body, (library.skeleton.places(pose).round(2) + 0.0).tobytes()
        if key not in drawn:
            whole = portraits.silhouette(Appearance.on_show(body, all_beasts()), pose, eye)
            drawn[key] = whole[:waist, margin:-margin]
        return drawn[key]

    def share(body: str, first: Still, second: Still) -> float:
        one, other = outline(body, first), outline(body, second)
        return float((one ^ other).sum() / max(1, (one | other).sum()))

    with closing(
        PortraitRenderer(engine, Art(all_beasts()), library.skeleton, PIXELS)
    ) as portraits:
        return [
            Contrast(*pair, min(share(body, *pair) for body in contract.bodies))
            for pair in contract.unlike
        ]
