"""Each side of a meeting over bare datagrams. Neither does I/O, and both are told the time.

The host keeps nothing of a caller until it knocks with the ticket that it was sent, so junk and
forged senders neither use up the code's one try nor cost memory.
"""

import hmac
import secrets
from collections.abc import Callable, Sequence

from game.link.agreements import DisagreementError, GuestAgreement, HostAgreement, pictures_of
from game.link.channel import Channel
from game.link.conversation import LAST_WORDS, Conversation
from game.link.packets import (
    CALLER,
    HEADER,
    HELLO_SIZE,
    TICKET,
    VERSION,
    Kind,
    Packet,
    Refusal,
    pack,
    unpack,
)
from game.link.state import State
from game.link.status import Failure, Stage

Address = tuple[str, int]
Transmit = Callable[[bytes, Address], None]

INVITATION_S = 15 * 60.0
CALLING_S = 30.0
"""How long a guest calls. The host may be starting, or answering its firewall's question."""
MOST_QUESTIONS = 5
"""Each question gives a man in the middle one chance that the pictures are the same by luck."""
MOST_REPLIES = 20
"""To games that are not let in, in one tick."""
REFUSALS = {
    bytes((Refusal.OTHER_WAY,)): Failure.OTHER_WAY,
    bytes((Refusal.WRONG_CODE,)): Failure.WRONG_CODE,
    bytes((Refusal.TAKEN,)): Failure.TAKEN,
}


class Side:
    """What host and guest have in common: a conversation, with whoever last spoke in it."""

    def __init__(self, state: State, transmit: Transmit, now: float) -> None:
        self._state, self._transmit, self._began = state, transmit, now
        self._conversation: Conversation | None = None

    def receive(self, data: bytes, sender: Address, now: float) -> None:
        packet = unpack(data)
        if packet is None or self._state.has_failed:
            return
        if packet.kind != Kind.SEALED:
            self._meet(packet, sender, now)
        elif self._conversation and self._conversation.receive(data, now):
            # A router may give the other side a new port, as after an outage.
            self._address = sender

    def tick(self, now: float) -> None:
        raise NotImplementedError

    def _meet(self, packet: Packet, sender: Address, now: float) -> None:
        raise NotImplementedError

    def _converse(self, secret: bytes, needs_asking: bool, address: Address, now: float) -> None:
        self._address = address
        self._conversation = Conversation(
            self._state,
            Channel(secret, is_host=isinstance(self, Host)),
            lambda data: self._transmit(data, self._address),
            now,
            pictures_of(secret) if needs_asking else "",
        )
        self._conversation.tick(now)


class Host(Side):
    def __init__(
        self, state: State, transmit: Transmit, now: float, agree: Callable[[], HostAgreement]
    ) -> None:
        super().__init__(state, transmit, now)
        self._agree = agree
        self._questions = 0
        self._replies = 0
        self._invite()

    def tick(self, now: float) -> None:
        self._replies = 0
        conversation = self._conversation
        if conversation is None:
            if now - self._began > INVITATION_S:
                self._state.fail(Failure.EXPIRED)
            return
        conversation.tick(now)
        if conversation.failure and conversation.is_open:
            self._state.fail(conversation.failure)
        elif conversation.failure:
            self._lose_guest(conversation.failure)

    def _invite(self) -> None:
        self._agreement = self._agree()
        self._ticket_key = secrets.token_bytes(32)
        self._conversation = self._state.peer = None
        self._knock = self._answer = b""
        self._state.update(stage=Stage.MEETING, pictures="", has_agreed=False)

    def _lose_guest(self, failure: Failure) -> None:
        """A code is good for one try. A host who asks may go on to ask about another guest."""
        self._questions += 1
        if not self._agreement.needs_asking:
            self._state.fail(failure)
        elif self._questions >= MOST_QUESTIONS:
            self._state.fail(Failure.PESTERED)
        else:
            self._invite()

    def _meet(self, packet: Packet, sender: Address, now: float) -> None:
        if packet.kind == Kind.HELLO and HEADER + len(packet.body) == HELLO_SIZE:
            self._greet(packet, sender)
        elif packet.kind == Kind.KNOCK and packet.version == VERSION:
            self._hear_knock(packet.body, sender, now)

    def _greet(self, hello: Packet, sender: Address) -> None:
        caller, way = hello.body[:CALLER], hello.body[CALLER]
        if hello.version != VERSION:
            self._state.update(turned_away=Failure.OTHER_VERSION)
            self._refuse(caller, Refusal.OTHER_VERSION, sender)
        elif way != self._agreement.way:
            self._refuse(caller, Refusal.OTHER_WAY, sender)
        elif not self._conversation:
            ticket = self._ticket(caller, sender)
            self._reply(pack(Kind.OFFER, caller, ticket, self._agreement.offer), sender)
        elif not self._knock.startswith(caller):
            self._refuse(caller, Refusal.TAKEN, sender)

    def _hear_knock(self, body: bytes, sender: Address, now: float) -> None:
        caller, ticket = body[:CALLER], body[CALLER : CALLER + TICKET]
        knock = body[CALLER + TICKET :]
        if len(knock) != self._agreement.knock_size:
            return
        if not hmac.compare_digest(ticket, self._ticket(caller, sender)):
            return
        if body == self._knock:
            self._reply(self._answer, sender)
        elif self._conversation:
            self._refuse(caller, Refusal.TAKEN, sender)
        else:
            try:
                secret, answer = self._agreement.answer(knock)
            except DisagreementError:
                self._lose_guest(Failure.WRONG_GUESS)
                for _ in range(LAST_WORDS):
                    self._refuse(caller, Refusal.WRONG_CODE, sender)
                return
            self._knock, self._answer = body, pack(Kind.ANSWER, caller, answer)
            self._transmit(self._answer, sender)
            self._converse(secret, self._agreement.needs_asking, sender, now)

    def _ticket(self, caller: bytes, sender: Address) -> bytes:
        return hmac.digest(self._ticket_key, caller + repr(sender).encode(), "sha256")[:TICKET]

    def _refuse(self, caller: bytes, refusal: Refusal, sender: Address) -> None:
        self._reply(pack(Kind.REFUSAL, caller, bytes((refusal,))), sender)

    def _reply(self, data: bytes, address: Address) -> None:
        self._replies += 1
        if self._replies <= MOST_REPLIES:
            self._transmit(data, address)


class Guest(Side):
    def __init__(
        self,
        state: State,
        transmit: Transmit,
        now: float,
        agreement: GuestAgreement,
        addresses: Sequence[Address],
        unanswered: Failure,
    ) -> None:
        """It calls all the host's `addresses`, and fails as `unanswered` if none replies."""
        super().__init__(state, transmit, now)
        self._agreement, self._addresses, self._unanswered = agreement, addresses, unanswered
        self._caller = secrets.token_bytes(CALLER)
        hello = pack(Kind.HELLO, self._caller, bytes((agreement.way,)))
        self._call = hello.ljust(HELLO_SIZE, b"\0")
        self._has_knocked = False

    def tick(self, now: float) -> None:
        if self._conversation:
            self._conversation.tick(now)
            if self._conversation.failure:
                self._state.fail(self._conversation.failure)
        elif now - self._began > CALLING_S:
            self._state.fail(Failure.LEFT if self._has_knocked else self._unanswered)
        else:
            for address in self._addresses:
                self._transmit(self._call, address)

    def _meet(self, packet: Packet, sender: Address, now: float) -> None:
        if self._conversation or not packet.body.startswith(self._caller):
            return
        body = packet.body[CALLER:]
        try:
            if packet.version != VERSION:
                self._state.fail(Failure.OTHER_VERSION)
            elif packet.kind == Kind.REFUSAL:
                self._state.fail(REFUSALS.get(body, Failure.GARBLED))
            elif packet.kind == Kind.OFFER and not self._has_knocked:
                knock = self._agreement.knock(body[TICKET:])
                self._call = pack(Kind.KNOCK, self._caller, body[:TICKET], knock)
                self._has_knocked, self._addresses, self._began = True, [sender], now
                self.tick(now)
            elif packet.kind == Kind.ANSWER and self._has_knocked:
                secret = self._agreement.finish(body)
                self._converse(secret, self._agreement.needs_asking, sender, now)
        except DisagreementError:
            self._state.fail(Failure.GARBLED)
