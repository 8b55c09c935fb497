"""Which players are before the camera, and which have stepped out."""

from collections.abc import Collection

from sensors.camera.readings import Reading

AWAY_S = 0.7
"""A player who is unseen for less than this has not stepped out."""


class Attendance:
    """When each player was last seen, by the camera's own clock."""

    def __init__(self, vouched: Collection[int] = ()) -> None:
        """The `vouched` have joined already, so they need no new move to show that they play."""
        self._vouched = vouched
        self._now: float | None = None
        self._seen = dict.fromkeys(vouched, 0.0)

    def note(self, reading: Reading) -> None:
        """Take in who is in the newest picture."""
        present = reading.confirmed | (reading.bodies.keys() & self._vouched)
        self._seen |= dict.fromkeys(present, reading.t)
        if self._now is None:
            self._seen |= dict.fromkeys(self._vouched, reading.t)
        self._now = reading.t

    def is_playing(self, player: int) -> bool:
        """Return whether the player has joined, and is still in the picture."""
        return player in self._seen and self._away_s(player) < AWAY_S

    @property
    def anyone_plays(self) -> bool:
        return any(map(self.is_playing, self._seen))

    @property
    def longest_away_s(self) -> float:
        """The longest that anyone who has joined has now been out of the picture."""
        return max(map(self._away_s, self._seen), default=0)

    def _away_s(self, player: int) -> float:
        return (self._now or 0) - self._seen[player]
