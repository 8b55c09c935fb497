"""How far a player's fists are from where that player rests them."""

from collections import deque
from collections.abc import Collection
from statistics import median

from game.controllers.camera.prompts import about_the_chest
from game.controllers.fists import Slot
from rules.core.inputs import Hand
from sensors.camera.joints import WRISTS
from sensors.camera.readings import Reading

REMEMBERED_S, SETTLING_S = 6, 0.6
FIRST_S = 1.5
"""For this long a rest is taken at once, since a match starts as the fists are coming down."""
JITTER = 0.04
"""The body sizes by which the pose model's wrists wander on a person who stands still."""


class _Rest:
    """Where one fist has mostly been of late: at the side, the chest or the chin."""

    def __init__(self) -> None:
        self.place: complex | None = None
        self._seen: deque[tuple[float, complex]] = deque()

    def learn(self, t: float, fist: complex) -> None:
        self._seen.append((t, fist))
        while abs(t - self._seen[0][0]) > REMEMBERED_S:
            self._seen.popleft()
        # A median is not drawn away by punches, as a mean would be.
        fists = [each for _, each in self._seen]
        usual = complex(median(each.real for each in fists), median(each.imag for each in fists))
        if self.place is None or t - self._seen[0][0] < FIRST_S:
            self.place = usual
        else:
            self.place += (usual - self.place) * min(1, (t - self._seen[-2][0]) / SETTLING_S)


class FistMovements:
    """One player's fists as x + yj from their rests: x to the player's right, y up, in body sizes.

    They are measured from the chest, so walking about moves neither.
    """

    def __init__(self, player: int) -> None:
        self._player = player
        self._rests = {hand: _Rest() for hand in Hand}
        self._reading: Reading | None = None
        self._moved: dict[Hand, complex] = {}

    def of(self, reading: Reading | None, raised: Collection[Hand]) -> dict[Hand, complex]:
        """Return the movement of each fist that the newest picture shows.

        A `raised` fist is guarding, so it is never taken to be at rest.
        """
        if reading is not self._reading:
            self._reading, self._moved = reading, self._measure(reading, raised) if reading else {}
        return self._moved

    def _measure(self, reading: Reading, raised: Collection[Hand]) -> dict[Hand, complex]:
        if (joints := reading.bodies.get(self._player)) is None:
            return {}
        fists = about_the_chest(joints)[WRISTS].conj()
        moved = {}
        for hand, fist in zip(Hand, fists.tolist(), strict=True):
            if Slot(self._player, hand).side in reading.unseen[self._player]:
                continue
            rest = self._rests[hand]
            if hand not in raised:
                rest.learn(reading.t, fist)
            if rest.place is not None:
                away = fist - rest.place
                moved[hand] = away * (1 - JITTER / max(abs(away), JITTER))
        return moved
