"""Counts the detector's calls against what a performance is known to hold."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from attrs import Factory, define

from sensors.camera.deciding import HandGesture
from sensors.camera.lab.performances import Performance
from sensors.camera.lab.truth import guards
from sensors.motion.gestures import PUNCHES, Gesture, Move
from sensors.motion.samples import SIDES, Side

MATCH_S = 0.35
"""A call counts for a punch by the same hand that arrives within this many seconds of it."""
BLOCK_S = 0.5
"""A block is taken for a punch if either hand is falsely called within this long of it."""
GUARD_WITHIN_S = 0.2
SHOWN_FIRST_S = 0.3
"""A punch shows as a guard first if that hand's guard goes up within this long before its call."""
AROUND_GUARD_S = 0.5
"""How long before and after a guard the arm is not counted as resting."""


@define
class Share:
    """How many of some cases went one way."""

    count: float = 0
    total: float = 0

    def add(self, count: float, total: float = 1) -> None:
        self.count, self.total = self.count + count, self.total + total

    @property
    def ratio(self) -> float:
        """The count as a share of the total, or 0 if there were no cases."""
        return self.count / self.total if self.total else 0


@define
class PoseScore:
    """How the pose detector did on some performances."""

    found: Share = Factory(Share)
    named: dict[Move, Share] = Factory(lambda: {kind: Share() for kind in PUNCHES})
    """For each kind, the punches that were named rightly, of those found whose kind is clear."""
    lags_s: list[float] = Factory(list)
    """For each punch that was found, the seconds from its arrival to its call."""
    shown_as_guards: Share = Factory(Share)
    blocks_as_punches: Share = Factory(Share)
    guards_seen: Share = Factory(Share)
    stance_guarding: Share = Factory(Share)
    """The seconds for which either guard was up, of those spent resting in a stance."""
    false: Counter[str] = Factory(Counter)
    """The number of false calls, by the performance's action."""
    seconds: float = 0
    idle_false: Share = Factory(Share)
    """The calls in performances that hold no punch or block, and the minutes of those."""

    @property
    def false_a_minute(self) -> float:
        """The number of punches called in a minute where there was none."""
        return 60 * self.false.total() / max(1, self.seconds)


def score(takes: Iterable[tuple[Performance, Sequence[HandGesture]]]) -> PoseScore:
    """Score the gestures that were detected in each performance."""
    total = PoseScore()
    for performance, gestures in takes:
        hands = {side: [each for hand, each in gestures if hand == side] for side in SIDES}
        false = [t for side in SIDES for t in _match(total, performance, side, hands[side])]
        total.seconds += performance.times[-1]
        total.false[performance.action] += len(false)
        if not (performance.marks or performance.blocks):
            total.idle_false.add(len(false), performance.times[-1] / 60)
        for block in performance.blocks:
            total.blocks_as_punches.add(any(abs(t - block) < BLOCK_S for t in false))
        _score_guards(total, performance, hands)
    return total


def _match(
    total: PoseScore, performance: Performance, side: Side, gestures: list[Gesture]
) -> list[float]:
    """Pair one hand's calls with its punches, and return the times of the false calls."""
    calls = [each for each in gestures if each.move in PUNCHES]
    for mark in (each for each in performance.marks if each.side == side):
        call = min(calls, key=lambda each: abs(each.t - mark.t), default=None)
        total.found.add(is_found := bool(call and abs(call.t - mark.t) <= MATCH_S))
        if call and is_found:
            calls.remove(call)
            total.lags_s.append(call.t - mark.t)
            raises = (each.t for each in gestures if each.move is Move.RAISE)
            total.shown_as_guards.add(any(0 <= call.t - t < SHOWN_FIRST_S for t in raises))
            if not mark.or_kind:
                total.named[mark.kind].add(call.move is mark.kind)
    return [each.t for each in calls if not performance.is_unclear(each.t)]


def _score_guards(
    total: PoseScore, performance: Performance, hands: dict[Side, list[Gesture]]
) -> None:
    times = performance.times
    said = {side: np.zeros(len(times), bool) for side in SIDES}
    for side, gestures in hands.items():
        for each in (each for each in gestures if each.move not in PUNCHES):
            said[side][times >= each.t] = each.move is Move.RAISE
    resting = np.array([not performance.is_unclear(t) for t in times])
    for held in guards(performance):
        resting &= (times < held.start - AROUND_GUARD_S) | (times > held.end + AROUND_GUARD_S)
        if not performance.is_unclear(held.start):
            in_time = (held.start <= times) & (times <= held.start + GUARD_WITHIN_S)
            total.guards_seen.add(bool(said[held.side][in_time].any()))
    if performance.in_stance:
        step, guarding = times[-1] / len(times), said["left"] | said["right"]
        total.stance_guarding.add(step * guarding[resting].sum(), step * resting.sum())
