"""Calibrates from recordings.

They lack the hanging and guard poses, so imperfect ones are made up.
"""

from collections.abc import Mapping
from itertools import islice

import numpy as np

from sensors.motion.calibration import STRENGTH_RANGE_G, Calibration, vectors
from sensors.motion.calibrator import EXAMPLES_PER_KIND, FIRST_PUNCHES
from sensors.motion.gestures import Move
from sensors.motion.lab.distortions import rotation
from sensors.motion.lab.takes import Take
from sensors.motion.learner import Learner, Throw
from sensors.motion.model import Model
from sensors.motion.samples import Floats, from_rows

_CROOKED_DEG = 12
_GUARD = np.array([0.95, 0.27, 0.16])


def calibrate(
    straights: Take,
    examples: Mapping[Move, Take],
    wearing: Floats,
    model: Model,
    rng: np.random.Generator,
) -> Calibration:
    """Return the calibration that the warm-up would learn from the first punches of each take.

    `wearing` is the rotation that turned the wrist's axes into the band's.
    """
    mirror = np.array([1, -1 if straights.hand == "left" else 1, 1])
    hanging, guard = (
        wearing @ rotation(rng.normal(size=3), _CROOKED_DEG) @ gravity
        for gravity in (np.array([-1, 0, 0]), _GUARD * mirror)
    )

    def throws(take: Take, count: int) -> list[Throw]:
        learner = Learner(hanging, guard, model)
        samples = from_rows(take.between(take.arrivals[0] - 1, np.inf).rows)
        return list(islice(filter(None, map(learner.feed, samples)), count))

    if not (first := throws(straights, FIRST_PUNCHES)):
        # In the game the warm-up would wait for a punch that it can find.
        return Calibration(vectors(wearing.T, decimals=4), strength_g=STRENGTH_RANGE_G[0])
    return Learner(hanging, guard, model).calibration(
        straights.hand,
        first,
        {kind: throws(take, EXAMPLES_PER_KIND) for kind, take in examples.items()},
    )
