"""What a link's thread shares with the game's."""

from collections import deque
from typing import Protocol

from attrs import evolve

from game.link.status import Failure, Stage, Status

MOST_WAITING = 512
"""The payloads that are kept for `Link.receive`. Beyond these, the oldest are dropped."""


class Peer(Protocol):
    """The other game, once there is a key to seal packets for it."""

    def send(self, payload: bytes) -> None: ...

    def decide(self, accepts: bool) -> None: ...


class State:
    """Only the link's thread writes here. The game's reads `status`, and empties `inbox`."""

    def __init__(self, status: Status) -> None:
        self.status = status
        self.inbox: deque[bytes] = deque(maxlen=MOST_WAITING)
        self.peer: Peer | None = None

    @property
    def has_failed(self) -> bool:
        return self.status.stage is Stage.FAILED

    def update(self, **changes: object) -> None:
        if not self.has_failed:
            self.status = evolve(self.status, **changes)  # type: ignore[arg-type]

    def fail(self, failure: Failure) -> None:
        self.update(stage=Stage.FAILED, failure=failure)
        self.peer = None

    def send(self, payload: bytes) -> None:
        if self.peer:
            self.peer.send(payload)

    def decide(self, accepts: bool) -> None:
        if self.peer:
            self.peer.decide(accepts)
