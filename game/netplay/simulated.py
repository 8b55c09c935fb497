"""A link in memory that delays, reorders and loses, on a made-up clock, for `bench` and tests."""

import heapq
import itertools
import random

from attrs import frozen

from game.link.status import Stage, Status
from rules.core.inputs import PLAYERS, opponent_of
from rules.netplay.peer import GUEST, HOST


@frozen
class Conditions:
    round_trip_s: float = 0
    jitter_s: float = 0
    """Each packet is up to this much earlier or later."""
    loss: float = 0
    clock_error: float = 0
    """The share by which the guest's clock is fast."""


class SimulatedLink:
    """Both ends of a link. Time passes only when `now` is moved on."""

    def __init__(self, conditions: Conditions, seed: int = 0) -> None:
        self.conditions, self.now, self.is_cut = conditions, 0.0, False
        self.ends = {player: End(self, player) for player in PLAYERS}
        self._random, self._order = random.Random(seed), itertools.count()

    def carry(self, payload: bytes, to: int) -> None:
        conditions, chance = self.conditions, self._random
        if not self.is_cut and chance.random() >= conditions.loss:
            jitter = chance.uniform(-conditions.jitter_s, conditions.jitter_s)
            due = self.now + max(0, conditions.round_trip_s / 2 + jitter)
            heapq.heappush(self.ends[to].coming, (due, next(self._order), payload))


class End:
    """One game's end of a simulated link, with that game's clock."""

    status = Status(Stage.OPEN)

    def __init__(self, link: SimulatedLink, player: int) -> None:
        self._link, self._player, self.is_host = link, player, player == HOST
        self.coming: list[tuple[float, int, bytes]] = []
        self.rate = 1 + link.conditions.clock_error * (player == GUEST)
        self.is_closed = False

    def clock(self) -> float:
        return self._link.now * self.rate

    def send(self, payload: bytes) -> None:
        if not self.is_closed:
            self._link.carry(payload, opponent_of(self._player))

    def receive(self) -> list[bytes]:
        arrived = []
        while self.coming and self.coming[0][0] <= self._link.now:
            arrived.append(heapq.heappop(self.coming)[2])
        return arrived

    def close(self) -> None:
        self.is_closed = True
