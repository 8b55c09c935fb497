"""Two games on an open link: getting ready, agreeing on each match, and holding it up."""

import math
import statistics
import time
from collections.abc import Callable, Sequence
from typing import Protocol

from game.link.status import Failure
from game.link.status import Status as LinkStatus
from game.match.mode import Modes, new_seed
from game.netplay.bout import Bout, matches_on_offer
from game.netplay.entries import is_known
from rules.core.config import Config
from rules.core.match import LONGEST_LINK_DELAY
from rules.core.numbers import TICKS_PER_SECOND
from rules.netplay.peer import GUEST, HOST, PATIENCE_S, Peer
from rules.netplay.status import MOST, SHORTEST_LEAD, Choice, Entry, Hold, Parting, Status, Terms

QUIET_S = 0.75
"""A silence this long pauses the match. After a shorter one it just goes on."""
ROUND_TRIPS_NEEDED = 20
SPARE_TICKS = 0.9
"""A link's delay is about a tick more than it needs. A whole one would round most links up."""
GOODBYES = 5
"""The last packet is sent this many times, since no answer is waited for."""


class Datagrams(Protocol):
    """An open link, which may lose or reorder what is sent."""

    is_host: bool

    @property
    def status(self) -> LinkStatus: ...

    def send(self, payload: bytes) -> None: ...

    def receive(self) -> list[bytes]: ...

    def close(self) -> None: ...


class Connection:
    """One game's dealings with another. Call `receive` before each frame's ticks, `send` after."""

    def __init__(
        self,
        link: Datagrams,
        modes: Modes,
        entry: Entry,
        configs: Sequence[Config] = (),
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """Each of `configs` replaces its own mode's rules, and the other game must have it too."""
        self.link, self._modes, self._configs = link, modes, configs
        self._clock, self._opened = clock, clock()
        self.player = HOST if link.is_host else GUEST
        self.peer = Peer(self.player, Status(entry))
        self.on_offer = matches_on_offer(modes)
        self.bout: Bout | None = None
        self.seed = new_seed()
        """The seed of the next match, if this is the host."""
        self._offered_for = 0
        self._checked: Entry | None = None
        self._progress: tuple[object, float] = None, 0

    @property
    def parting(self) -> Parting | None:
        return self.peer.status.parting

    @property
    def other(self) -> Status | None:
        """The other game's status, once it has been heard."""
        return self.peer.other

    @property
    def choice(self) -> Choice | None:
        """What the host has chosen to play, once that is known."""
        hosts = self.peer.status if self.player == HOST else self.other
        choice = hosts.choice if hosts else None
        return choice if choice and choice.match in self.on_offer else None

    @property
    def is_ready(self) -> bool:
        return self.peer.status.ready_for == self._next

    @property
    def other_is_ready(self) -> bool:
        return self.other is not None and self.other.ready_for == self._next

    @property
    def new_terms(self) -> Terms | None:
        """The terms of a match that the host has begun, if this is its guest and has not."""
        terms = self.other.terms if self.other and self.player == GUEST else None
        return terms if terms and terms.number >= self._next else None

    @property
    def silence_s(self) -> float:
        return self._now() - self.peer.heard_at

    @property
    def is_held(self) -> bool:
        """Whether either side is holding the match up, or the other has yet to begin it."""
        own, other = self.peer.status, self.other
        return other is None or other.begun != own.begun or bool(own.hold or other.hold)

    @property
    def is_broken_off(self) -> bool:
        """Whether the match is unfinished, and cannot go on past the moves that have come."""
        if not self.bout or self.bout.session.match.over:
            return False
        has_quit = self.other is not None and self.other.quit == self.bout.terms.number
        can_finish = self.bout.session.can_advance and not self.is_held
        return bool(has_quit or self.parting) and not can_finish

    @property
    def round_trip_s(self) -> float | None:
        """The median of the latest round trips, once there is one."""
        return statistics.median(self.peer.round_trips) if self.peer.round_trips else None

    def get_ready(self, is_ready: bool = True, new_series: bool = False) -> None:
        """Say whether this player is ready for the next match."""
        self._offered_for = self._next if is_ready else self._offered_for
        self.peer.update(ready_for=self._next * is_ready, wants_new_series=new_series)

    def begin_if_agreed(self) -> Bout | None:
        """Begin the next match and return it, if both players are ready for it."""
        if self.parting or not (terms := self._set_terms() or self._take_terms()):
            return None
        self.bout = Bout.of(terms, self._modes, self.player, self._configs)
        self.peer.begin(terms.number, self.bout.session, self.bout.rules_checksum)
        return self.bout

    def hold(self, reason: Hold | None) -> None:
        """Hold the match up, or stop doing so. A silent link holds it up in any case."""
        own, other = self.peer.status, self.other
        reason = reason or (Hold.LINK if self.silence_s > QUIET_S else None)
        holds = max(own.holds + bool(reason and not own.hold), other.holds if other else 0)
        self.peer.update(hold=reason, holds=min(MOST, holds))

    def finish_as_the_other_did(self) -> None:
        """Play the last ticks unseen, if the other game finished the match and then closed."""
        has_closed = self.other is not None and self.other.parting is Parting.LEFT
        if self.bout and self.other and has_closed and self.other.quit != self.bout.terms.number:
            self.bout.session.confirm_all()

    def leave_match(self) -> None:
        """Tell the other game if the match is being left unfinished."""
        if self.bout and not self.bout.session.match.over:
            self.peer.update(quit=self.bout.terms.number)
        self.peer.update(hold=None)
        self.bout = None

    def receive(self) -> None:
        self.peer.receive(self.link.receive(), now := self._now())
        if self.other and self.other.entry is not self._checked:
            self._checked = entry = self.other.entry
            self._check_known([entry.source], [entry.look])
        if self.other and self.other.choice and self.player == GUEST and not self.choice:
            self.peer.part(Parting.OTHER_RULES)
        if (failure := self.link.status.failure) or self._stuck_for(now) > PATIENCE_S:
            self.peer.part(Parting.FLOOD if failure is Failure.FLOODED else Parting.LOST)

    def send(self) -> None:
        self.link.send(self.peer.packet(self._now()))

    def close(self) -> None:
        """Say goodbye, and close the link."""
        self.peer.part(Parting.LEFT)
        for _ in range(GOODBYES):
            self.send()
        self.link.close()

    @property
    def _next(self) -> int:
        return self.peer.status.begun + 1

    def _now(self) -> float:
        return self._clock() - self._opened

    def _stuck_for(self, now: float) -> float:
        """Return how long a game that still answers has sent no moves, with nobody pausing."""
        session = self.bout.session if self.bout else None
        is_paused = self.peer.status.hold or (self.other and self.other.hold)
        progress = session and (session, len(session.other_turns))
        if not session or session.match.over or is_paused or progress != self._progress[0]:
            self._progress = progress, now
        return now - self._progress[1]

    def _set_terms(self) -> Terms | None:
        own, other, lags = self.peer.status, self.other, self.peer.lags
        is_agreed = self.player == HOST and self.is_ready and self.other_is_ready
        if not (is_agreed and other and own.choice and len(lags) >= ROUND_TRIPS_NEEDED):
            return None
        host, guest = own.entry, other.entry
        percent = min(host.speed_percent, guest.speed_percent)
        # Nine answers in ten come sooner than this. A later one costs a short wait.
        one_way = statistics.quantiles(lags, n=10)[-1] / 2 * TICKS_PER_SECOND * percent / 100
        lead = max(SHORTEST_LEAD, min(LONGEST_LINK_DELAY, math.ceil(one_way + SPARE_TICKS)))
        first, second = (round(each.delay * percent / 100) + lead for each in (host, guest))
        terms = Terms(
            self._next,
            own.choice,
            self.seed,
            (host.source, guest.source),
            (host.look, guest.look),
            (first, second),
            lead,
            percent,
            own.wants_new_series or other.wants_new_series,
        )
        self.seed = new_seed()
        self.peer.update(terms=terms)
        return terms

    def _take_terms(self) -> Terms | None:
        if not (terms := self.new_terms):
            return None
        if not terms.number == self._next == self._offered_for or min(terms.delays) < terms.lead:
            self.peer.part(Parting.BAD_DATA, "a match that was not agreed")
        elif terms.choice.match not in self.on_offer:
            self.peer.part(Parting.OTHER_RULES)
        self._check_known(terms.sources, terms.looks)
        return None if self.parting else terms

    def _check_known(self, sources: Sequence[str], looks: Sequence[str]) -> None:
        if not all(map(is_known, sources, looks)):
            self.peer.part(Parting.BAD_DATA, "a controller or a look that is not built in")
