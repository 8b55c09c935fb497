"""What a bot learns of an opponent's habits, from the wind-ups that it has seen."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable

from rules.core.inputs import Hand

LONGEST_PATTERN = 3
SURE_AFTER = 3
"""The right guesses in a row that make a bot sure. Chance gives them one time in eight."""


class Expectation:
    """A bot's forecast of which hand its opponent will punch with next.

    For each run of the last few punches, it counts which hand came next.
    """

    def __init__(self) -> None:
        self._recent = deque[Hand](maxlen=LONGEST_PATTERN)
        self._followers: dict[tuple[Hand, ...], Counter[Hand]] = defaultdict(Counter)
        self._guess: Hand | None = None
        self._streak = 0
        self.foresaw = False
        """Whether the forecast of the last wind-up was both sure and right."""

    @property
    def next_punch(self) -> Hand | None:
        """The hand that the opponent is expected to punch with next, or None if that is unsure."""
        return self._guess if self._streak >= SURE_AFTER else None

    def see(self, hands: Iterable[Hand]) -> None:
        """Learn from the opponent's new wind-ups with these hands, and update the forecast."""
        for hand in hands:
            self.foresaw = hand is self.next_punch
            self._streak = self._streak + 1 if hand is self._guess else 0
            for run in self._runs():
                self._followers[run][hand] += 1
            self._recent.append(hand)
            clearest = max((self._followers[run] for run in self._runs()), key=_clearness)
            self._guess = max(Hand, key=clearest.__getitem__) if _clearness(clearest) else None

    def _runs(self) -> list[tuple[Hand, ...]]:
        return [tuple(self._recent)[start:] for start in range(len(self._recent) + 1)]


def _clearness(followers: Counter[Hand]) -> float:
    return abs(followers[Hand.LEFT] - followers[Hand.RIGHT]) / (followers.total() + 1)
