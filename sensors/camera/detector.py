"""One player's punches and guards, from their joints. It uses only past frames."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import resources

import numpy as np
from attrs import Factory, define

from sensors.camera.features import AGES_S, arm_features, histories
from sensors.camera.guard import GuardWatcher
from sensors.motion.gestures import PUNCHES, Gesture, Move, settle
from sensors.motion.model import Network, unpack_networks
from sensors.motion.samples import SIDES, Floats, Side

FILE_NAME, VERSION = "model.npz", 1
UNLIKELY, ENOUGH_S, LONGEST_STEP_S = 0.3, 0.04, 0.05
"""A punch is reported once its chance, less `UNLIKELY`, has added up over time to `ENOUGH_S`."""
LEAST_GAP_S = 0.2
CORRECTING_S = 0.13
GUARD_FROZEN_S = 0.3
"""How long after a punch the guard is left as it was, while the arm comes back."""
LONGEST_GAP_S, LEAST_SEEN_S = 0.4, 0.15
"""After a longer gap the detector restarts, and reports no punch until it has seen this much."""

HandGesture = tuple[Side, Gesture]


@cache
def shipped_network() -> Network:
    """Return the game's own fitted network, whose logits are no punch and each of `PUNCHES`."""
    data = (resources.files("sensors.camera") / FILE_NAME).read_bytes()
    return unpack_networks(data, VERSION, "arm")[0]


@define
class _Arm:
    guard: GuardWatcher
    ready: bool = True
    evidence: float = 0
    punched: float = -math.inf
    kind: Move = Move.STRAIGHT
    votes: Floats = Factory(lambda: np.zeros(len(PUNCHES)))


class PoseDetector:
    """A detector of one player's punches and guards, fed their joints frame by frame."""

    def __init__(self, network: Network | None = None) -> None:
        self._network = network or shipped_network()
        self._arms = {side: _Arm(GuardWatcher(index)) for index, side in enumerate(SIDES)}
        self._frames: deque[tuple[float, Floats]] = deque()

    def set_guard_height(self, height: float) -> None:
        """Set the height that a fist must pass to be a guard, in body sizes above the shoulders."""
        for arm in self._arms.values():
            arm.guard.height = height

    def feed(self, t: float, joints: Floats) -> list[HandGesture]:
        """Take the joints seen at time `t`, and return any new gestures, each with its hand.

        Each `t`, in seconds, must be later than the last.
        """
        frames = self._frames
        if frames and t - frames[-1][0] > LONGEST_GAP_S:
            frames.clear()
        step = min(t - frames[-1][0], LONGEST_STEP_S) if frames else 0
        frames.append((t, joints))
        while len(frames) > 1 and frames[1][0] < t - AGES_S[-1]:
            frames.popleft()
        times, poses = map(np.array, zip(*frames, strict=True))
        logits = self._network.logits(arm_features(histories(times, poses, times[-1:]))[0])
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        chances = odds[:, 1:] / odds.sum(axis=1, keepdims=True) * (t - times[0] > LEAST_SEEN_S)
        return [
            (side, gesture)
            for side, kinds in zip(SIDES, chances, strict=True)
            for gesture in self._judge(self._arms[side], t, step, joints, kinds)
        ]

    def run(self, frames: Iterable[tuple[float, Floats]]) -> list[HandGesture]:
        """Feed a whole recording of times and joints, and return its gestures, corrected."""
        return settled([each for t, joints in frames for each in self.feed(t, joints)])

    def _judge(
        self, arm: _Arm, t: float, step: float, joints: Floats, kinds: Floats
    ) -> Iterator[Gesture]:
        chance, age = kinds.sum(), t - arm.punched
        arm.evidence = arm.evidence + (chance - UNLIKELY) * step if chance > UNLIKELY else 0
        if arm.ready and arm.evidence > ENOUGH_S and age > LEAST_GAP_S:
            arm.ready, arm.punched, arm.votes = False, t, kinds
            arm.kind = PUNCHES[kinds.argmax()]
            yield Gesture(t, arm.kind)
        elif age <= CORRECTING_S:
            arm.votes = arm.votes + kinds
            if (kind := PUNCHES[arm.votes.argmax()]) is not arm.kind:
                arm.kind = kind
                yield Gesture(t, kind, correction=True)
        elif age > GUARD_FROZEN_S and chance < UNLIKELY and arm.guard.feed(t, joints):
            yield Gesture(t, Move.RAISE if arm.guard.raised else Move.LOWER)
        arm.ready |= bool(chance < UNLIKELY)


def settled(gestures: list[HandGesture]) -> list[HandGesture]:
    """Return the gestures in order of time, with each correction folded into its swing."""
    by_side = {side: settle(each for hand, each in gestures if hand == side) for side in SIDES}
    both = [(side, each) for side in SIDES for each in by_side[side]]
    return sorted(both, key=lambda each: each[1].t)
