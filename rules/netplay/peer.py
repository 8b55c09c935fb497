"""One game's end of the exchange of packets with another."""

from collections import deque
from collections.abc import Iterable
from typing import Any

from attrs import define, evolve

from rules.core.inputs import opponent_of
from rules.netplay.packets import OtherVersionError, Packet, read_packet, write_packet
from rules.netplay.session import Session
from rules.netplay.status import Parting, Status, read_status, write_status

HOST, GUEST = 1, 2
PATIENCE_S = 31
"""The silence after which a link is given up. One that returns within 30 s is still wanted."""
ROUND_TRIPS_KEPT = 240
FIRST_ANSWERS = 15
"""These come while the games load their first page, so they say nothing of the link."""
PACKETS_A_SECOND, PACKETS_AT_ONCE = 500, 3000
"""More than these are a flood. An honest game sends 60 a second."""
STATUS_COST = 25
"""A changed status counts as this many packets, since a new look has to be built."""
MOST_ENTRIES = 500
"""The most names and looks that the other player may go through, since each takes memory."""


@define
class LinkFigures:
    packets_sent: int = 0
    packets_received: int = 0
    longest_silence_s: float = 0


class Peer:
    """Keeps the other game told of this one's status and turns, and takes in its packets.

    It trusts nothing that it receives: a fault sets `status.parting`, and raises no error. Times
    are seconds since the link opened.
    """

    def __init__(self, player: int, status: Status) -> None:
        self.player, self.status = player, status
        self.other: Status | None = None
        self.session: Session[Any] | None = None
        """The session of the match last begun. It goes on sending after the match's end."""
        self.fault = ""
        """What was wrong with the other game's data, in English."""
        self.heard_at = 0.0
        self.round_trips: deque[float] = deque(maxlen=ROUND_TRIPS_KEPT)
        """The latest round trips, in seconds."""
        self.lags: deque[float] = deque(maxlen=ROUND_TRIPS_KEPT)
        """How old the last answer was as each new one came. Slow frames and loss add to it."""
        self.figures = LinkFigures()
        self._revision, self._their_revision, self._revision_heard = 1, 0, 0
        self._their_clock = self._echo = self._turns_heard = 0
        self._allowance = float(PACKETS_AT_ONCE)
        self._entries: set[object] = set()

    @property
    def all_heard(self) -> bool:
        """Whether each side has had all that the other has to say about the match so far."""
        turns = len(self.session.own_turns) if self.session else 0
        theirs = len(self.session.other_turns) if self.session else 0
        return self._revision_heard == self._revision and self._turns_heard == turns <= theirs

    def update(self, **changes: Any) -> None:
        """Change fields of this side's status. After a parting nothing changes."""
        if not self.status.parting and (status := evolve(self.status, **changes)) != self.status:
            self.status, self._revision = status, self._revision + 1

    def begin(self, number: int, session: Session[Any], rules_checksum: int) -> None:
        """Exchange this session's turns from now on."""
        self.session, self._turns_heard = session, 0
        self.update(begun=number, rules_checksum=rules_checksum)

    def part(self, parting: Parting, fault: str = "") -> None:
        """Stop for this reason, unless there is one already. Later packets tell the other side."""
        if not self.status.parting:
            self.fault = fault
            self.update(parting=parting)

    def packet(self, now: float) -> bytes:
        """Return the packet to send now."""
        session, first = self.session, self._turns_heard
        self.figures.packets_sent += 1
        return write_packet(
            Packet(
                _milliseconds(now),
                self._their_clock,
                self._revision,
                self._their_revision,
                self.status.begun,
                len(session.other_turns) if session else 0,
                first,
                write_status(self.status) if self._revision_heard < self._revision else b"",
                session.own_turns[first:] if session else (),
            )
        )

    def receive(self, packets: Iterable[bytes], now: float) -> None:
        """Take in the packets that have come by now, if any, and notice a link that is lost."""
        for data in packets:
            if self.status.parting:
                return
            self._count(now)
            try:
                self._take(read_packet(data, opponent_of(self.player)), now)
            except OtherVersionError as error:
                self.part(Parting.OTHER_VERSION, str(error))
            except ValueError as error:
                self.part(Parting.BAD_DATA, str(error))
            if self._allowance < 0 or len(self._entries) > MOST_ENTRIES:
                self.part(Parting.FLOOD)
        if self.session and self.session.desync:
            self.part(Parting.DESYNC)
        if now - self.heard_at > PATIENCE_S:
            self.part(Parting.LOST)

    def _count(self, now: float) -> None:
        figures, silence = self.figures, now - self.heard_at
        figures.packets_received += 1
        figures.longest_silence_s = max(figures.longest_silence_s, silence)
        self._allowance = min(PACKETS_AT_ONCE, self._allowance + silence * PACKETS_A_SECOND) - 1
        self.heard_at = now

    def _take(self, packet: Packet, now: float) -> None:
        if packet.revision_heard > self._revision:
            raise ValueError("an answer to something that was never sent")
        self._revision_heard = max(self._revision_heard, packet.revision_heard)
        self._their_clock = max(self._their_clock, packet.clock_ms)
        if self._echo < packet.echo_ms <= _milliseconds(now):
            self.round_trips.append((_milliseconds(now) - packet.echo_ms) / 1000)
            if len(self.round_trips) > FIRST_ANSWERS:
                self.lags.append((_milliseconds(now) - self._echo) / 1000)
            self._echo = packet.echo_ms
        is_news = bool(packet.status) and packet.revision > self._their_revision
        if is_news:
            self.other, self._their_revision = read_status(packet.status), packet.revision
            self._entries.add(self.other.entry)
            self._allowance -= STATUS_COST
        if self.session and self.other and packet.match_number == self.status.begun:
            self._take_turns(packet, self.session, self.other)
        if self.other and self.other.parting:
            self.part(self.other.parting)

    def _take_turns(self, packet: Packet, session: Session[Any], other: Status) -> None:
        if other.begun != packet.match_number:
            return
        if other.rules_checksum != self.status.rules_checksum:
            self.part(Parting.OTHER_RULES)
            return
        if packet.turns_heard > len(session.own_turns):
            raise ValueError("an answer to moves that were never sent")
        self._turns_heard = max(self._turns_heard, packet.turns_heard)
        session.receive(packet.first_tick, packet.turns)


def _milliseconds(seconds: float) -> int:
    """Return a clock reading for a packet, which is never 0, since that means none."""
    return 1 + int(seconds * 1000) % (2**32 - 1)
