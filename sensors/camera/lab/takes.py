"""Which performances are drawn for the real pose model. Each take has a seed of its own."""

import zlib
from collections.abc import Iterator, Sequence

import numpy as np
from attrs import frozen

from sensors.camera.lab.filming import Footage, film
from sensors.camera.lab.performances import Performance
from sensors.camera.lab.simulated import simulate
from sensors.camera.lab.staging import stage


@frozen(eq=False)
class Take:
    """One filming of a performance, or with none, of a made-up person who does `move`."""

    name: str
    number: int
    """Even takes are on an adult's body, and odd ones on a child's."""
    performance: Performance | None = None
    move: str = ""

    def footage(self) -> Footage:
        """Film the take. The result is the same each time."""
        rng = np.random.default_rng([zlib.crc32(self.name.encode()), self.number, 1])
        performance = self.performance or simulate(rng, self.move)
        return film(rng, stage(rng, performance, child=self.number % 2 == 1))


def real_takes(performances: Sequence[Performance]) -> Iterator[Take]:
    """Yield takes of all the motion capture and Kinect punches, and a third of Kinect's others."""
    others = [each for each in performances if each.is_kinect and not each.marks]
    for each in performances:
        # ACCAD's takes are short, and hold most of the hooks and ducks.
        count = each in others[::3] if each in others else 4 if "accad" in each.person else 2
        name = f"{each.person} {each.action} {len(each.times)}"
        yield from (Take(name, number, each) for number in range(count))


def made_up(move: str, count: int) -> Iterator[Take]:
    """Yield takes of made-up people who do one move, or with "" any move."""
    return (Take(f"made up {move}", number, move=move) for number in range(count))
