"""What the network is fitted on: real and made-up movement, both drawn and imitated."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from sensors.camera.lab.filming import Footage, imitate
from sensors.camera.lab.fitting import rows_of
from sensors.camera.lab.performances import Performance
from sensors.camera.lab.simulated import simulate
from sensors.camera.lab.staging import stage
from sensors.camera.lab.varying import distorted, restyled, with_errors_of
from sensors.motion.lab.lessons import Rows

MADE_UP = ""
"""The `person` of a made-up performance."""
DISTORTIONS = 4
CHILDREN, WITH_DRAWN_ERRORS = 0.4, 0.55
"""The shares of imitated takes that are on a child's body, and that borrow drawn takes' errors."""


def rows_by_person(
    rng: np.random.Generator, real: Sequence[Performance], drawn: Sequence[Footage], scenes: int
) -> dict[str, Rows]:
    """Return each person's rows, from the drawn footage and from many imitated takes.

    Errors are borrowed only from made-up people, so that a real person can be left out whole.
    """
    lenders = [each for each in drawn if each.shot.performance.person == MADE_UP]

    def footage() -> Iterator[Footage]:
        for performance in _performances(rng, real, scenes):
            take = imitate(rng, stage(rng, performance, child=rng.random() < CHILDREN))
            lender = lenders[rng.integers(len(lenders))]
            yield with_errors_of(rng, take, lender) if rng.random() < WITH_DRAWN_ERRORS else take
        yield from (distorted(rng, each) for each in drawn for _ in range(DISTORTIONS))

    parts = defaultdict(list)
    for take in footage():
        if (rows := rows_of(rng, take)) is not None:
            parts[take.shot.performance.person].append(rows)
    return {person: np.concatenate(its) for person, its in parts.items()}


def _performances(
    rng: np.random.Generator, real: Sequence[Performance], scenes: int
) -> Iterator[Performance]:
    yield from (simulate(rng) for _ in range(scenes))
    for each in real:
        count = 30 if each.blocks or each.in_stance else 28 if each.marks else 14
        yield from (restyled(rng, each) for _ in range(count))
