"""What the game relies on in every set of clips."""

from collections.abc import Mapping
from functools import cached_property

from attrs import frozen

from game.animation.poses import Clip, Pose, Skeleton, side
from game.animation.quaternions import Floats
from rules.inputs import PUNCHES, Action, Hand

PREFIX = "JSG01_2P_"

WOUND_UP_FRAME = 12
IMPACT_FRAME = 30
PUNCH_FRAMES = 60

SEPARATION = 1.30
"""Metres between the two fighters' roots."""
HEAD_RADIUS = 0.16
GLOVE_RADIUS = 0.11

_PUNCH_NAMES = {Action.STRAIGHT: "Straight", Action.HOOK: "Hook", Action.UPPERCUT: "Upper"}


def punch_clip(kind: Action, hand: Hand) -> str:
    return f"Punch_{_PUNCH_NAMES[kind]}{side(hand)}"


def sided(stem: str, hand: Hand) -> str:
    return f"{stem}_{side(hand)}"


LENGTHS: Mapping[str, int | None] = {
    "Stay": None,
    **{sided("Guard", hand): None for hand in Hand},
    "Guard_Both": None,
    **{punch_clip(kind, hand): PUNCH_FRAMES for kind in PUNCHES for hand in Hand},
    **{sided("Hit", hand): 60 for hand in Hand},
    **{sided("Block", hand): None for hand in Hand},
    **{sided("Parry", hand): 28 for hand in Hand},
    "Opening": 90,
    "Winded": None,
    "Win": None,
    "Lose": None,
}
"""Every clip, with its length in frames where that is fixed."""


@frozen(eq=False, slots=False)
class Repertoire:
    skeleton: Skeleton
    clips: Mapping[str, Clip]
    """By name, without the prefix."""

    @property
    def stance(self) -> Pose:
        return self.clips["Stay"].at(0)

    @cached_property
    def stance_places(self) -> Floats:
        return self.skeleton.places(self.stance)
