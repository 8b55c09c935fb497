"""The simple strategies that the search chooses from.

None sees sooner, aims better or blocks more surely than the reference: only its habits differ.
"""

import itertools
from collections.abc import Iterator

from attrs import evolve, frozen

from rules.core.numbers import TICKS_PER_SECOND
from rules.versus.balance.strategies import REFERENCE
from rules.versus.strengths import BOTH_HANDS, ONE_HAND_GUARDS, Strength

ATTACK_SHARES = (0.1, 0.5, 1.0)
BURSTS = (1, 2, 3)
PAUSES = (45, 90)
GUARDS = {"none": ((),), "one hand": ONE_HAND_GUARDS, "both hands": (BOTH_HANDS,)}
ON_SIGHT = "one hand, on seeing a punch"
COUNTER_SIZE = 3


@frozen
class Habit:
    """A simple strategy for a bot: how often it moves, and how it attacks, guards and counters."""

    attack_share: float
    burst: int
    pause_ticks: int
    """The mean pause between two moves."""
    guard: str
    counters: bool

    @property
    def strength(self) -> Strength:
        """The settings of the reference bot, changed to play this habit."""
        return evolve(
            REFERENCE,
            attack=self.attack_share,
            burst_sizes=(self.burst,),
            pause_ticks=range(self.pause_ticks * 2 // 3, self.pause_ticks * 4 // 3 + 1),
            guesses=GUARDS["none" if self.guard == ON_SIGHT else self.guard],
            notice=0.0 if self.guard == "none" else REFERENCE.notice,
            answers_with_both=self.guard == "both hands",
            counter=float(self.counters),
            counter_size=COUNTER_SIZE,
        )

    def __str__(self) -> str:
        bursts = "with single punches" if self.burst == 1 else f"in bursts of {self.burst}"
        return ", ".join(
            (
                f"moves every {self.pause_ticks / TICKS_PER_SECOND:g} s",
                f"attacks {self.attack_share:.0%} of the time, {bursts}"
                if self.attack_share
                else "never throws first",
                "never guards" if self.guard == "none" else f"guards with {self.guard}",
                "always counters" if self.counters else "never counters",
            )
        )


def all_habits() -> Iterator[Habit]:
    for choice in itertools.product(ATTACK_SHARES, BURSTS, PAUSES, GUARDS, (False, True)):
        yield Habit(*choice)
