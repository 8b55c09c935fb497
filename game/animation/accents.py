"""What a body shows besides its pose: squash, glow and sway. shaders/world/bones.glsl reads it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.animation.faces import Face
from game.animation.poses import Pose
from game.animation.strikes import Strike
from rules.core.inputs import Hand

SQUASH_TICKS, HEAD_SQUASH = 7, 0.2


class ArmAccents(NamedTuple):
    squash: float = 0
    """Of the glove. Below 0 it is stretched."""
    charge: float = 0
    """How brightly it glows as it winds up. Below 0 it is a punch that has arrived, and is drawn
    further in to make way for the opponent's wind-up."""
    clear: float = 0
    """In its owner's eye: how far a guard is tucked aside. Above 0 it is see-through as well."""
    spent: float = 0
    """How much of the glove is dark, as it recharges. Below 0 others see it grey: it is a guard
    that has ended, and is drawn up a little longer so as not to flash."""


class Accents(NamedTuple):
    left: ArmAccents = ArmAccents()
    right: ArmAccents = ArmAccents()
    head_squash: float = 0
    sway: Sequence[float] = (0, 0, 0)
    """How far the tips of hair and ears trail behind the head."""

    @property
    def charging(self) -> bool:
        return self.left.charge > 0 or self.right.charge > 0

    @property
    def tucked(self) -> bool:
        return self.left.clear > 0 or self.right.clear > 0

    def facing(self, opponent: "Accents") -> "Accents":
        left, right = (
            arm if arm.charge else arm._replace(charge=-(across.charge**4))
            for arm, across in ((self.left, opponent.right), (self.right, opponent.left))
        )
        return self._replace(left=left, right=right)

    def in_full_colour(self) -> "Accents":
        return self._replace(left=self.left._replace(spent=0), right=self.right._replace(spent=0))


NO_ACCENTS = Accents()


class Figure(NamedTuple):
    pose: Pose
    face: Face = Face.FOCUSED
    accents: Accents = NO_ACCENTS


def arm_accents(
    hand: Hand, strikes: Iterable[Strike], clear: float = 0, spent: float = 0
) -> ArmAccents:
    squash = charge = 0.0
    for strike in strikes:
        if strike.hand is hand:
            squash, charge = squash or strike.squash, max(charge, strike.charge)
    return ArmAccents(squash, charge, clear, spent)


def head_squash(since_hit: float, strength: float) -> float:
    return HEAD_SQUASH * strength * max(0, 1 - since_hit / SQUASH_TICKS)
