"""All that is said under the key: whether each side accepts the other, and then the payloads."""

from collections.abc import Callable
from enum import IntEnum

from game.link.channel import Channel
from game.link.state import State
from game.link.status import Failure, Stage

TICK_S = 0.2
"""How often a link's parts are ticked, and so how often an unanswered packet is repeated."""
SILENCE_S = 8.0
"""A side that says nothing for this long, before the link is open, has left."""
KEEP_ALIVE_S = 5.0
MOST_A_SECOND = 600
MOST_AT_ONCE = 6000
"""A network may deliver all that it held back in an outage, which is no flood."""
LAST_WORDS = 3
"""The copies of a packet that will not be repeated later."""


class Word(IntEnum):
    """The first byte of what is sealed."""

    PAYLOAD = 0
    UNDECIDED = 1
    YES = 2
    NO = 3
    OPEN = 4


class Conversation:
    """It opens the link once both sides have said yes. It does no I/O, and is told the time."""

    def __init__(
        self,
        state: State,
        channel: Channel,
        transmit: Callable[[bytes], None],
        now: float,
        pictures: str = "",
    ) -> None:
        """With `pictures` the player is asked. Without, a code has said yes for them."""
        self._state, self._channel, self._transmit = state, channel, transmit
        self._accepts = not pictures
        self._is_accepted = False
        self._heard_at = self._kept_alive_at = now
        self._allowance = float(MOST_AT_ONCE)
        self.is_open = False
        self.failure: Failure | None = None
        state.peer = self
        stage = Stage.ASKING if pictures else Stage.MEETING
        state.update(stage=stage, pictures=pictures, has_agreed=self._accepts, turned_away=None)

    def send(self, payload: bytes) -> None:
        if self.is_open:
            self._say(Word.PAYLOAD, payload)

    def decide(self, accepts: bool) -> None:
        if self.is_open or self.failure:
            return
        if accepts:
            self._accepts = True
            self._state.update(has_agreed=True)
            self._open_if_agreed()
        else:
            for _ in range(LAST_WORDS):
                self._say(Word.NO)
            self.failure = Failure.TURNED_DOWN

    def receive(self, data: bytes, now: float) -> bool:
        """Take a datagram, and return whether it was the other side's newest."""
        newest = self._channel.newest
        plain = None if self.failure else self._channel.open(data)
        if plain is None:
            return False
        earned = (now - self._heard_at) * MOST_A_SECOND
        self._allowance = min(self._allowance + earned, MOST_AT_ONCE) - 1
        self._heard_at = now
        if self._allowance < 0:
            self.failure = Failure.FLOODED
        elif not plain or plain[0] > max(Word):
            self.failure = Failure.GARBLED
        else:
            self._hear(Word(plain[0]), plain[1:])
        return self._channel.newest > newest

    def tick(self, now: float) -> None:
        if self.failure:
            return
        if self.is_open:
            # Routers forget a path that is not used.
            if now - self._kept_alive_at >= KEEP_ALIVE_S:
                self._kept_alive_at = now
                self._say(Word.OPEN)
        elif now - self._heard_at > SILENCE_S:
            self.failure = Failure.LEFT
        else:
            self._say(Word.YES if self._accepts else Word.UNDECIDED)

    def _hear(self, word: Word, payload: bytes) -> None:
        if word is Word.NO:
            self.failure = Failure.LEFT if self.is_open else Failure.TURNED_DOWN
        elif word is Word.YES and self.is_open:
            self._say(Word.OPEN)
        elif word is not Word.UNDECIDED:
            self._is_accepted = True
            self._open_if_agreed()
        if word is Word.PAYLOAD and self.is_open:
            self._state.inbox.append(payload)

    def _open_if_agreed(self) -> None:
        if self._accepts and self._is_accepted and not self.is_open:
            self.is_open = True
            self._say(Word.OPEN)
            self._state.update(stage=Stage.OPEN)

    def _say(self, word: Word, payload: bytes = b"") -> None:
        self._transmit(self._channel.seal(bytes((word,)) + payload))
