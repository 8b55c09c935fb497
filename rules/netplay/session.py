"""One side of a match that is played on two computers."""

import zlib
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from attrs import define, frozen

from rules.core.inputs import PUNCHES, Input
from rules.core.match import Match
from rules.core.numbers import TICKS_PER_SECOND
from rules.core.preview import Preview
from rules.core.state import describe, restore

MOST_MOVES = 8
"""The most moves by one player in one tick. Any more wait for the next."""
MOST_PUNCHES = 40
"""The most punches in any second. No two arms throw so many, so any more are dropped."""

MatchT = TypeVar("MatchT", bound=Match)


class Turn(NamedTuple):
    """One player's moves for one tick, with a checksum of the match as they had confirmed it."""

    moves: tuple[Input, ...]
    checksum: int


@frozen
class Desync:
    """The first tick after which the two computers' states differed."""

    tick: int
    own_checksum: int
    other_checksum: int
    own_state: str


@define
class SessionFigures:
    rollbacks: int = 0
    resimulated_ticks: int = 0
    waits: int = 0
    """The ticks for which the picture stood still, since the other side's moves were late."""


class Session(Generic[MatchT]):
    """Plays a match from this player's moves and the other computer's turns.

    It keeps the match three times. `match` takes only ticks for which both players' moves are
    known, so it is never rewound. A predicted fight runs `lead` ticks ahead of it, on the guess
    that the other player does nothing new, and is rolled back when they did. `shown` is the first
    with this player's hands taken from the second.
    """

    def __init__(self, new_match: Callable[[], MatchT], preview: Preview[Any]) -> None:
        self.match, self.shown, self._ahead = new_match(), new_match(), new_match().fight
        self._preview, self.player, self.lead = preview, preview.player, preview.lead
        self.own_turns: list[Turn] = []
        self.other_turns: list[Turn] = []
        self.desync: Desync | None = None
        self.figures = SessionFigures()
        self._mispredicted = False
        self._waiting: deque[Input] = deque(maxlen=MOST_MOVES * TICKS_PER_SECOND)
        self._own_pace, self._other_pace = _Pace(), _Pace()
        self._states: deque[str] = deque(maxlen=self.lead + 1)
        """The latest confirmed states, as far back as the other side's checksums can lag."""

    @property
    def can_advance(self) -> bool:
        """Whether the match is still on, and the other side's moves for its next tick are here."""
        has_moves = len(self.own_turns) - self.lead < len(self.other_turns)
        return has_moves and not (self.match.over or self.desync)

    def tick(self, moves: Callable[[], Iterable[Input]]) -> list[Any] | None:
        """Play a tick with this player's moves, and return the events to present for it.

        If no tick can be played now, `moves` is not called and the result is None.
        """
        if not self.can_advance:
            self.figures.waits += bool(self.other_turns) and not self.match.over
            return None
        now, preview = len(self.own_turns), self._preview
        own = self._allowed(moves(), now)
        if self._mispredicted:
            self._roll_back()
        predicted = preview.predict(self._ahead, self._both(own, now))
        confirmed: Sequence[Any] = ()
        if (tick := now - self.lead) >= 0:
            confirmed = self.match.step(self._both(self.own_turns[tick].moves, tick))
        self._states.append(state := describe(self.match))
        self.own_turns.append(Turn(own, zlib.crc32(state.encode())))
        self._compare(now)
        restore(self.shown, self.match)
        preview.show(self.shown.fight, self._ahead)
        return [
            *filter(preview.is_shown_at_once, predicted),
            *(each for each in confirmed if not preview.is_shown_at_once(each)),
        ]

    def confirm_all(self) -> None:
        """Play every tick for which both players' moves are known. Nothing may be played after."""
        known = min(len(self.own_turns), len(self.other_turns))
        while (tick := self.match.ticks) < known and not (self.match.over or self.desync):
            self.match.step(self._both(self.own_turns[tick].moves, tick))

    def receive(self, first: int, turns: Sequence[Turn]) -> None:
        """Take the other side's turns from tick `first` on, some of which may be known already.

        Turns that no honest game could have sent raise `ValueError`.
        """
        known = self.other_turns
        if first > len(known) or first + len(turns) > len(self.own_turns) + self.lead:
            raise ValueError(f"moves for tick {first + len(turns) - 1}, which has not come")
        for tick, turn in enumerate(turns, start=first):
            if tick < len(known):
                if turn != known[tick]:
                    raise ValueError(f"other moves for tick {tick} than before")
                continue
            if not all(self._other_pace.allows(move, tick) for move in turn.moves):
                raise ValueError(f"over {MOST_PUNCHES} punches in a second")
            known.append(turn)
            self._mispredicted |= bool(turn.moves) and tick < len(self.own_turns)
            self._compare(tick)

    def _allowed(self, moves: Iterable[Input], tick: int) -> tuple[Input, ...]:
        self._waiting += moves
        taken = [self._waiting.popleft() for _ in range(min(MOST_MOVES, len(self._waiting)))]
        return tuple([move for move in taken if self._own_pace.allows(move, tick)])

    def _both(self, own: tuple[Input, ...], tick: int) -> tuple[Input, ...]:
        """Return both players' moves for a tick, 1P's first. Unknown moves are taken to be none."""
        other = self.other_turns[tick].moves if tick < len(self.other_turns) else ()
        return own + other if self.player == 1 else other + own

    def _roll_back(self) -> None:
        restore(self._ahead, self.match.fight)
        ticks = range(self.match.ticks, len(self.own_turns))
        for tick in ticks:
            self._preview.predict(self._ahead, self._both(self.own_turns[tick].moves, tick))
        self._mispredicted = False
        self.figures.rollbacks += 1
        self.figures.resimulated_ticks += len(ticks)

    def _compare(self, tick: int) -> None:
        if self.desync or tick >= min(len(self.own_turns), len(self.other_turns)):
            return
        own, other = self.own_turns[tick].checksum, self.other_turns[tick].checksum
        if own != other:
            state = self._states[tick - len(self.own_turns)]
            self.desync = Desync(max(0, tick - self.lead), own, other, state)


class _Pace:
    """Counts one player's punches, in the same way on both computers."""

    def __init__(self) -> None:
        self._ticks: deque[int] = deque(maxlen=MOST_PUNCHES)

    def allows(self, move: Input, tick: int) -> bool:
        if move.action not in PUNCHES:
            return True
        if len(self._ticks) == MOST_PUNCHES and tick - self._ticks[0] < TICKS_PER_SECOND:
            return False
        self._ticks.append(tick)
        return True
