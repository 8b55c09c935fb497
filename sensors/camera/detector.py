"""One player's punches and guards, from their joints. It uses only past frames."""

from collections import deque
from collections.abc import Iterable
from functools import cache
from importlib import resources

import numpy as np

from sensors.camera.deciding import Decider, HandGesture
from sensors.camera.features import AGES_S, arm_features, histories
from sensors.camera.joints import body_size
from sensors.camera.unseen import with_arms_held
from sensors.motion.gestures import settle
from sensors.motion.model import Network, unpack_networks
from sensors.motion.samples import SIDES, Floats

FILE_NAME, VERSION = "model.npz", 2
LONGEST_GAP_S = 0.4
"""After a longer gap between frames, the network is not shown those before it."""


@cache
def shipped_network() -> Network:
    """Return the game's own fitted network. Its logits are rest, each of `PUNCHES`, and guard."""
    data = (resources.files("sensors.camera") / FILE_NAME).read_bytes()
    return unpack_networks(data, VERSION, "arm")[0]


class PoseDetector:
    """A detector of one player's punches and guards, fed their joints frame by frame."""

    def __init__(self, network: Network | None = None) -> None:
        self._network = network or shipped_network()
        self._decider = Decider()
        self._frames: deque[tuple[float, Floats]] = deque()

    def set_guard_height(self, height: float) -> None:
        """Set a calibrated guard height, in body sizes above the shoulders."""
        self._decider.set_guard_height(height)

    def feed(self, t: float, joints: Floats) -> list[HandGesture]:
        """Take the joints at time `t`, and return any new gestures, each with its hand.

        Each `t`, in seconds, must be later than the last. The joints of an unseen arm are NaN.
        """
        frames = self._frames
        if frames and t - frames[-1][0] > LONGEST_GAP_S:
            frames.clear()
        before = [frames[-1][1]] if frames else []
        frames.append((t, with_arms_held(np.array([*before, joints]))[-1]))
        while len(frames) > 1 and frames[1][0] < t - AGES_S[-1]:
            frames.popleft()
        times, poses = map(np.array, zip(*frames, strict=True))
        history = histories(times, poses, times[-1:])
        logits = self._network.logits(arm_features(history)[0])
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        chances = odds / odds.sum(axis=1, keepdims=True)
        return self._decider.feed(t, joints, float(body_size(history).mean()), chances)

    def run(self, frames: Iterable[tuple[float, Floats]]) -> list[HandGesture]:
        """Feed a whole recording of times and joints, and return its gestures, corrected."""
        return settled([each for t, joints in frames for each in self.feed(t, joints)])


def settled(gestures: list[HandGesture]) -> list[HandGesture]:
    """Return the gestures in order of time, with each correction folded into its swing."""
    by_side = {side: settle(each for hand, each in gestures if hand == side) for side in SIDES}
    both = [(side, each) for side in SIDES for each in by_side[side]]
    return sorted(both, key=lambda each: each[1].t)
