"""Chooses the best moments of a match from what its players did."""

from bisect import bisect
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice
from typing import Any

from attrs import frozen

from rules.core.match import Replay
from rules.core.numbers import TICKS_PER_SECOND
from ui.toolkit.icons import Icon

MOST_SHOWN = 4
LEAD_TICKS, SPAN_TICKS, TAIL_TICKS = 50, 110, 45
"""The ticks shown before a moment's first feat, the most between its feats, and those after."""
FINISH_TICKS = 100
LONGEST_TICKS = 4 * 60 * TICKS_PER_SECOND
"""The most of a match that is searched, since winding on to a moment takes time."""


@frozen
class Feat:
    """Something that a player did well, and how much it is worth seeing again."""

    player: int
    worth: int
    icon: Icon


@frozen
class Highlight:
    """A stretch of a replay's ticks, with the best feat in it. The finish has none."""

    ticks: range
    feat: Feat | None = None

    def overlaps(self, other: "Highlight") -> bool:
        return self.ticks.start < other.ticks.stop and other.ticks.start < self.ticks.stop


def highlights(
    replay: Replay, feat_of: Callable[[Any], Feat | None], ending_ticks: int
) -> list[Highlight]:
    """Return a match's best moments in order, and then its finish with `ending_ticks` after it.

    Each person's best is chosen first, so that a loser is shown doing well too. A bot has none.
    """
    match = replay.start()
    feats = [
        (tick, feat)
        for tick, events in enumerate(islice(replay.steps(match), LONGEST_TICKS))
        for feat in filter(None, map(feat_of, events))
    ]
    finish = Highlight(range(max(0, match.ticks - FINISH_TICKS), match.ticks + ending_ticks))
    chosen = [finish] if match.over or not feats else []
    people = [p for p in match.participants if replay.setup.seats[p].is_person]
    ranked = sorted(_runs(feats, people or match.participants), key=lambda run: -run[0])

    def add_best(players: Collection[int]) -> None:
        own = (each for _, each in ranked if each.feat and each.feat.player in players)
        if best := next((each for each in own if not any(map(each.overlaps, chosen))), None):
            chosen.append(best)

    for player in people:
        add_best([player])
    for _ in range(MOST_SHOWN - len(chosen)):
        add_best(match.participants)
    return sorted(chosen, key=lambda each: each.ticks.start)


def _runs(
    feats: Sequence[tuple[int, Feat]], players: Collection[int]
) -> Iterator[tuple[int, Highlight]]:
    """Yield the stretch that begins at each of these players' feats, after its whole worth."""
    for player in players:
        own = [each for each in feats if each[1].player == player]
        ticks = [tick for tick, _ in own]
        for index, first in enumerate(ticks):
            run = own[index : bisect(ticks, first + SPAN_TICKS)]
            shown = range(max(0, first - LEAD_TICKS), run[-1][0] + TAIL_TICKS)
            best = max((feat for _, feat in run), key=lambda feat: feat.worth)
            yield sum(feat.worth for _, feat in run), Highlight(shown, best)
