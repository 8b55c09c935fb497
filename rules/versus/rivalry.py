"""Players over several matches: a series, taking turns, and when a handicap would help."""

from collections.abc import Sequence
from enum import Enum

from attrs import Factory, astuple, define

from rules.core.handicap import STEPS
from rules.core.inputs import PLAYERS, opponent_of
from rules.versus.state import Tally

MOST_TAKING_TURNS = 6
LOPSIDED_LEAD = 0.3
LOPSIDED_RUN, LONG_RUN = 2, 4

Steps = tuple[int, int]
"""Each player's handicap, as an index into `STEPS`."""


class Matchup(Enum):
    """Who is playing whom. Each value is the step at which bots like them win equally often."""

    YOUNGER_CHILD = 2
    CHILD = 4
    SMALL_CHILD = 7

    def steps(self, helped: int) -> Steps:
        """Return both sides' steps, if the player `helped` is the smaller of the two."""
        return (self.value, 0) if helped == 1 else (0, self.value)


def suggested_steps(steps: Steps, leads: Sequence[float]) -> Steps | None:
    """Return the handicap steps to suggest after a one-sided run of matches, or else None.

    `leads` are the first player's, at the end of each match that they played at these steps. Help
    is taken from the winner before any is given to the loser.
    """
    for winner, sign in enumerate((1, -1)):
        own = [sign * lead for lead in leads]
        if _is_run(own, LOPSIDED_RUN, LOPSIDED_LEAD) or _is_run(own, LONG_RUN, 0):
            changed = list(steps)
            if steps[winner]:
                changed[winner] -= 1
            else:
                changed[1 - winner] += 1
            return (changed[0], changed[1]) if max(changed) < len(STEPS) else None
    return None


def _is_run(leads: Sequence[float], length: int, least: float) -> bool:
    return len(leads) >= length and min(leads[-length:]) > least


@define
class Series:
    """A best-of-`length` series of matches. A draw is played again."""

    length: int = 1
    wins: dict[int, int] = Factory(lambda: dict.fromkeys(PLAYERS, 0))
    tallies: list[dict[int, Tally]] = Factory(list)
    """Both players' counts in each match that has been played."""

    @property
    def needed(self) -> int:
        """The number of wins that takes the series."""
        return self.length // 2 + 1

    @property
    def round(self) -> int:
        """The number of the round that is being played or comes next, from 1."""
        return 1 + sum(self.wins.values())

    @property
    def winner(self) -> int | None:
        return next((player for player, wins in self.wins.items() if wins >= self.needed), None)

    def totals(self, player: int) -> Tally:
        """Return a player's counts, added up over the series."""
        return Tally(*map(sum, zip(*(astuple(each[player]) for each in self.tallies), strict=True)))

    def record(self, winner: int | None) -> None:
        """Count a match won by the player `winner`. None is a draw, and changes nothing."""
        if winner:
            self.wins[winner] += 1


@define
class Turns:
    """A queue of players taking turns: the winner stays on, and the loser goes to the back."""

    playing: dict[int, str]
    waiting: list[str]
    streak: int = 0
    _holder: int | None = None

    def record(self, winner: int) -> None:
        """Count a win for the side `winner`, and replace the loser with the next in the queue."""
        self.streak = self.streak + 1 if winner == self._holder else 1
        self._holder, loser = winner, opponent_of(winner)
        self.waiting.append(self.playing[loser])
        self.playing[loser] = self.waiting.pop(0)
