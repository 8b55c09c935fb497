"""An encrypted datagram link to one other game, and the ways of making one.

Each way's libraries are imported on the link's own thread, once a player has chosen that way.
"""

from collections.abc import Awaitable, Callable
from functools import partial

from attrs import evolve

from game.link.packets import LARGEST_PAYLOAD
from game.link.servers import Servers
from game.link.state import State
from game.link.status import Failure, LinkError, NearbyGame, Route, Stage, Status
from game.link.worker import Worker

__all__ = [
    "LARGEST_PAYLOAD",
    "Failure",
    "Link",
    "NearbyGame",
    "Route",
    "Search",
    "Servers",
    "Stage",
    "Status",
    "host_by_code",
    "host_directly",
    "host_nearby",
    "join_by_code",
    "join_directly",
    "join_nearby",
]


class Link:
    """No method waits but `close`. Silence never ends an open link: its user times that."""

    def __init__(
        self, is_host: bool, status: Status, meet: Callable[[State], Awaitable[None]]
    ) -> None:
        self.is_host = is_host
        self._state = state = State(status)
        self._is_closed = False

        async def work() -> None:
            try:
                await meet(state)
            except LinkError as error:
                state.fail(error.failure)

        self._worker = Worker(work)

    @property
    def status(self) -> Status:
        self._worker.check()
        status = self._state.status
        if self._is_closed and status.stage is not Stage.FAILED:
            return evolve(status, stage=Stage.CLOSED)
        return status

    def decide(self, accepts: bool) -> None:
        """Say, while `ASKING`, whether the other screen shows the same pictures."""
        self._worker.call(partial(self._state.decide, accepts))

    def send(self, payload: bytes) -> None:
        """Send one datagram, which may be lost. It is dropped unless the link is open."""
        if len(payload) > LARGEST_PAYLOAD:
            raise ValueError(f"a payload is at most {LARGEST_PAYLOAD} bytes, not {len(payload)}")
        self._worker.call(partial(self._state.send, payload))

    def receive(self) -> list[bytes]:
        """Return the payloads that have come. Each is the other game's, once, in any order."""
        inbox = self._state.inbox
        return [inbox.popleft() for _ in range(len(inbox))]

    def close(self) -> None:
        """Send what was given to `send`, and then stop listening."""
        if not self._is_closed:
            self._is_closed = True
            self._worker.close(wait=self._state.status.stage is Stage.OPEN)


def host_directly(port: int, code: str) -> Link:
    """Wait at a UDP port, or any free one for 0, for the guest who knows the code."""

    async def meet(state: State) -> None:
        from game.link import direct

        await direct.host(state, port, code)

    return Link(True, Status(code=code), meet)


def join_directly(host: str, port: int, code: str) -> Link:
    async def meet(state: State) -> None:
        from game.link import direct

        await direct.join(state, host, port, code)

    return Link(False, Status(code=code), meet)


def host_by_code(servers: Servers, words: str | None = None) -> Link:
    """Wait at a mailbox. The code is its number and then `words`, or else random digits."""

    async def meet(state: State) -> None:
        from game.link import internet

        await internet.host(state, servers, words)

    return Link(True, Status(route=Route.INTERNET), meet)


def join_by_code(code: str, servers: Servers) -> Link:
    async def meet(state: State) -> None:
        from game.link import internet

        await internet.join(state, servers, code)

    return Link(False, Status(route=Route.INTERNET, code=code), meet)


def host_nearby() -> Link:
    """Announce a game on this network, and ask about each guest who calls."""

    async def meet(state: State) -> None:
        from game.link import nearby

        await nearby.host(state)

    return Link(True, Status(route=Route.NEARBY), meet)


def join_nearby(game: NearbyGame) -> Link:
    async def meet(state: State) -> None:
        from game.link import nearby

        await nearby.join(state, game)

    return Link(False, Status(route=Route.NEARBY, badge=game.badge), meet)


class Search:
    """Looks for hosts on this network until it is closed."""

    def __init__(self) -> None:
        self._games: tuple[NearbyGame, ...] = ()
        self.failure: Failure | None = None
        self._worker = Worker(self._search)

    @property
    def games(self) -> tuple[NearbyGame, ...]:
        self._worker.check()
        return self._games

    def close(self) -> None:
        self._worker.close(wait=False)

    async def _search(self) -> None:
        from game.link import nearby

        try:
            await nearby.search(partial(setattr, self, "_games"))
        except LinkError as error:
            self.failure = error.failure
