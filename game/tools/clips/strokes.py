"""Finding the punch in a take: which way it goes, which hand throws it, and when."""

import numpy as np
from attrs import evolve, frozen

from game.animation import quaternions
from game.animation.checks.problems import centimetres
from game.animation.checks.punches import FORWARD
from game.animation.contract import IMPACT_FRAME, PUNCH_FRAMES, WOUND_UP_FRAME
from game.animation.poses import Clip, Skeleton, glove_bone
from game.animation.quaternions import Floats
from rules.core.inputs import Hand

LEAST_STROKE = 0.12
"""Metres that a glove must travel, for a take to hold a punch."""
AT_AN_END = 0.04
"""Within this share of the stroke from either end of it, the glove is waiting there."""
NEARLY_AS_LONG = 0.8
"""The hand that is asked for is used if its stroke is at least this share of the other's."""


@frozen
class Stroke:
    """The longest punch of one hand in a take."""

    hand: Hand
    reach: Floats
    """How far the glove is, on each frame, beyond the furthest back that it has been."""

    @classmethod
    def find(cls, skeleton: Skeleton, take: Clip, wanted: Hand, direction: Floats) -> "Stroke":
        """Return the stroke of the hand that punches in this direction, or raise `ValueError`."""
        paths = skeleton.paths(take)
        # A step forward is no punch.
        paths -= paths[:, [skeleton.index("hips")]]
        along = {hand: paths[:, skeleton.index(glove_bone(hand))] @ direction for hand in Hand}
        reach = {hand: each - np.minimum.accumulate(each) for hand, each in along.items()}
        as_long = reach[wanted].max() >= NEARLY_AS_LONG * reach[wanted.other].max()
        hand = wanted if as_long else wanted.other
        if reach[hand].max() < LEAST_STROKE:
            raise ValueError(f"holds no punch: no fist goes {centimetres(LEAST_STROKE)} forward")
        return cls(hand, reach[hand])

    def frames_matching(self, ours: Floats) -> Floats:
        """Return the take's frame for each of a punch's, given how far `ours` reaches on each.

        At each, the two gloves have gone the same share of their way. Matched by time alone, a real
        fist would still be by the ear on the frame where the player must see it.
        """
        share = self.reach / self.reach.max()
        arrives = int((share >= 1 - AT_AN_END).argmax())
        leaves = arrives + int(np.append(share[arrives:] < 1 - AT_AN_END, True).argmax()) - 1
        starts = int(np.flatnonzero(share[:arrives] <= AT_AN_END)[-1])
        ends = leaves + int((share[leaves:] <= share[leaves:].min() + AT_AN_END).argmax())
        out = _matched(ours[WOUND_UP_FRAME : IMPACT_FRAME + 1], share[starts : arrives + 1])
        back = _matched(-ours[IMPACT_FRAME : PUNCH_FRAMES + 1], -share[leaves : ends + 1])
        winding = np.linspace(0, starts, WOUND_UP_FRAME, endpoint=False)
        return np.concatenate([winding, starts + out, leaves + back[1:]])


def _matched(ours: Floats, theirs: Floats) -> Floats:
    """Return the fractional index at which `theirs` has risen as far as each of `ours` has."""

    def progress(values: Floats) -> Floats:
        # The slope spreads a pause over several frames, where it would be jumped in one.
        risen = np.maximum.accumulate(values) - values[0]
        risen = risen / max(risen[-1], 1e-9) + np.linspace(0, 0.1, len(values))
        return np.asarray(risen / max(risen[-1], 1e-9))

    return np.asarray(np.interp(progress(ours), progress(theirs), np.arange(len(theirs))))


def gaze_of(skeleton: Skeleton, take: Clip) -> Floats:
    """Return the direction in which the head points, on average. A boxer watches the target."""
    return np.asarray(quaternions.rotate(take.turns[:, skeleton.index("head")], FORWARD).mean(0))


def turned(skeleton: Skeleton, take: Clip, start: Floats, end: Floats) -> Clip:
    """Return the take turned on the spot, by the angle across the floor from `start` to `end`."""
    half = (np.arctan2(end[1], end[0]) - np.arctan2(start[1], start[0])) / 2
    turns = quaternions.multiply(np.array([np.cos(half), 0, 0, np.sin(half)]), take.turns)
    # The root is not turned, or it would carry the hips off.
    return evolve(take, turns=np.where(skeleton.below("hips"), turns, take.turns))
