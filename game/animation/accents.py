"""What a body shows besides its pose: squash, glow and sway. shaders/world/bones.glsl reads it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.animation.faces import Face
from game.animation.poses import Pose
from game.animation.strikes import Strike
from rules.core.inputs import Hand

SQUASH_TICKS, HEAD_SQUASH = 7, 0.2


class ArmAccents(NamedTuple):
    """The effects that are drawn on one arm and its glove."""

    squash: float = 0
    """How far the glove is squashed. Below 0 it is stretched."""
    charge: float = 0
    """How brightly the arm glows as it winds up.

    Below 0 the arm is a punch that has arrived, and is drawn further in to make way for the
    opponent's wind-up.
    """
    clear: float = 0
    """How far a guard is tucked aside in its owner's view. Above 0 it is see-through as well."""
    spent: float = 0
    """How much of the glove is dark, as it recharges. Below 0 others see it grey: it is a guard
    that has ended, and is drawn up a little longer so as not to flash."""


class Accents(NamedTuple):
    """The effects that are drawn on a body on top of its pose."""

    left: ArmAccents = ArmAccents()
    right: ArmAccents = ArmAccents()
    head_squash: float = 0
    sway: Sequence[float] = (0, 0, 0)
    """How far the tips of hair and ears trail behind the head."""

    @property
    def charging(self) -> bool:
        """Whether either arm glows with a wind-up."""
        return self.left.charge > 0 or self.right.charge > 0

    @property
    def tucked(self) -> bool:
        """Whether either guard is tucked aside and see-through in its owner's view."""
        return self.left.clear > 0 or self.right.clear > 0

    def facing(self, opponent: "Accents") -> "Accents":
        """Return a copy in which an arm with no charge makes way for the wind-up opposite it."""
        left, right = (
            arm if arm.charge else arm._replace(charge=-(across.charge**4))
            for arm, across in ((self.left, opponent.right), (self.right, opponent.left))
        )
        return self._replace(left=left, right=right)

    def in_full_colour(self) -> "Accents":
        """Return a copy in which neither glove is dark or grey."""
        return self._replace(left=self.left._replace(spent=0), right=self.right._replace(spent=0))


NO_ACCENTS = Accents()


class Figure(NamedTuple):
    """All that is needed to draw a body on one frame."""

    pose: Pose
    face: Face = Face.FOCUSED
    accents: Accents = NO_ACCENTS


def arm_accents(
    hand: Hand, strikes: Iterable[Strike], clear: float = 0, spent: float = 0
) -> ArmAccents:
    """Return one arm's accents, with the squash and glow of that hand's `strikes`."""
    squash = charge = 0.0
    for strike in strikes:
        if strike.hand is hand:
            squash, charge = squash or strike.squash, max(charge, strike.charge)
    return ArmAccents(squash, charge, clear, spent)


def head_squash(since_hit: float, strength: float) -> float:
    """Return how far a head is squashed, `since_hit` ticks after a hit of this strength."""
    return HEAD_SQUASH * strength * max(0, 1 - since_hit / SQUASH_TICKS)
