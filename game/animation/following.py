"""Gloves that follow a player's real fists between moves, within bounds that no move lies in.

A movement is x + yj, where x is to the player's right and y is up.
"""

import math
from collections.abc import Mapping

import numpy as np

from game.animation.contract import HEAD_RADIUS, ClipLibrary
from game.animation.poses import Pose, eased, glove_bone
from game.animation.reach import reaching
from rules.core.inputs import Hand

MOST_ACROSS, MOST_UP, MOST_DOWN = 0.08, 0.1, 0.05
"""The metres that a glove may follow. It never goes forward or back, as a punch does."""
BELOW_THE_CHIN = 0.02
"""A following glove stays this far under the chin, above which a glove is a guard."""
FIST_RANGE = 0.45
"""A fist that moves this many body sizes takes its glove three quarters of the way to its bound."""
CATCH_UP = 0.45
"""The share of the way to its fist that a glove goes in a tick, which smooths between pictures."""
IN_THE_STANCE, OUT_OF_THE_STANCE = 0.035, 0.18
"""A glove follows less as its clip takes it from the first to the second of these distances."""
UNNOTICED = 0.0002


class GloveFollower:
    """How far each of one player's gloves is moved after their real fist, in their own view."""

    def __init__(self) -> None:
        self._shifts = dict.fromkeys(Hand, 0j)

    def follow(self, fists: Mapping[Hand, complex]) -> None:
        """Move the gloves on by a tick, given how far each fist is from its rest, in body sizes.

        A glove whose fist is left out goes back to its place.
        """
        for hand, shift in self._shifts.items():
            self._shifts[hand] += CATCH_UP * (_bounded(fists.get(hand, 0j)) - shift)

    def applied(self, library: ClipLibrary, pose: Pose) -> Pose:
        """Return the pose as its owner sees it, with any idle glove moved after its fist."""
        pose = pose.own or pose
        skeleton, moved = library.skeleton, pose
        for hand, shift in self._shifts.items():
            if abs(shift) < UNNOTICED:
                continue
            glove, home = (skeleton.place(p, glove_bone(hand)) for p in (pose, library.stance))
            away = (math.dist(glove, home) - IN_THE_STANCE) / (OUT_OF_THE_STANCE - IN_THE_STANCE)
            if shift := shift * eased(1 - away):
                highest = skeleton.place(pose, "face")[2] - HEAD_RADIUS - BELOW_THE_CHIN
                rise = min(shift.imag, max(0, highest - glove[2]))
                moved = reaching(skeleton, moved, hand, np.add(glove, (shift.real, 0, rise)))
        return moved


def _bounded(fist: complex) -> complex:
    across, up = math.tanh(fist.real / FIST_RANGE), math.tanh(fist.imag / FIST_RANGE)
    return complex(MOST_ACROSS * across, (MOST_UP if up > 0 else MOST_DOWN) * up)
