"""Tells people from posters and furniture, by whether the picture itself changes round them.

The pose model's joints cannot tell, since they wander about on a thing that is no person.
"""

import cv2
import numpy as np
from attrs import frozen

from sensors.camera.blazepose import Picture
from sensors.camera.joints import body_size, chest
from sensors.motion.samples import Floats

SIDE, CELLS = 2.2, 24
"""A patch's side in body sizes, and the number of cells along it."""
NOISE, CONTRAST, CHANGED_CELLS = 3, 0.3, 5
"""A cell has changed if it differs by `NOISE` levels plus a share of the patch's own contrast."""


@frozen(eq=False)
class Patch:
    """A coarse copy of the part of a picture that holds someone's arms, as it was at time `t`."""

    t: float
    middle: Floats
    side: int
    cells: Floats

    @classmethod
    def around(cls, t: float, picture: Picture, joints: Floats) -> "Patch":
        """Copy the part of the picture round these joints."""
        middle, side = chest(joints), max(CELLS, round(SIDE * float(body_size(joints))))
        return cls(t, middle, side, _cells(picture, middle, side))

    def has_changed(self, picture: Picture) -> bool:
        """Return whether something has moved here. A change of exposure does not count."""
        now = _cells(picture, self.middle, self.side)
        now *= np.median((self.cells + 1) / (now + 1), axis=(0, 1))
        changed = np.abs(now - self.cells).max(axis=-1) > NOISE + CONTRAST * self.cells.std()
        return bool(changed.sum() >= CHANGED_CELLS)

    def holds(self, joints: Floats) -> bool:
        """Return whether these joints are of whoever the patch was taken round."""
        return bool(np.linalg.norm(chest(joints) - self.middle) < self.side / 4)


def _cells(picture: Picture, middle: Floats, side: int) -> Floats:
    square = cv2.getRectSubPix(picture, (side, side), tuple(middle.tolist()))
    return np.asarray(cv2.resize(square, (CELLS, CELLS), interpolation=cv2.INTER_AREA), float)
