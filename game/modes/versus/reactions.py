"""A versus fighter's hits, blocks and parries, which play on from the tick of an impact."""

from collections.abc import Mapping, Sequence

import numpy as np
from attrs import define

from game.animation.contract import ClipLibrary
from game.animation.poses import Pose, eased
from game.animation.quaternions import Floats
from game.animation.tracks import TRUNK_FADE, Track
from rules.core.inputs import Hand

BRACING = 0.6
"""The share of a hit that a punching trunk resists, so that a wind-up stays where it is read."""
OWN_REEL, OWN_REEL_TICKS = 0.8, 14
"""A fighter's own view shows this share of a hit for so long, and then rights itself as slowly."""

Arms = Mapping[Hand, Track]


@define
class Reaction:
    clip: str
    hand: Hand
    strength: float = 1
    frame: int = 0
    fading: float = 0
    """The strength that it loses on each tick, once a move has interrupted it."""

    def aged(self, library: ClipLibrary) -> "Reaction | None":
        """Move on by a tick, and return this reaction, or None if it is over."""
        self.frame += 1
        self.strength -= self.fading
        return None if self.frame > library.clips[self.clip].frames or self.strength <= 0 else self

    def interrupt(self) -> None:
        """Have the reaction give way to a move, as fast as the trunk takes that up."""
        self.fading = self.fading or self.strength / TRUNK_FADE + 1e-9


def jolted(library: ClipLibrary, poses: Sequence[Pose], block: Reaction, arms: Arms) -> list[Pose]:
    """Return each of the poses with a block added on top."""
    jolt, shares = _movement(library, block), _free(library, arms, guard=block.hand)
    return [pose.plus(jolt, shares) for pose in poses]


def reeling(
    library: ClipLibrary,
    poses: Sequence[Pose],
    hit: Reaction,
    share: float,
    trunk: Track,
    arms: Arms,
) -> list[Pose]:
    """Add a share of a hit to the pose for others, and to any for the fighter's own eye."""
    punching = trunk.share(lambda cue: cue.clips[0].startswith("Punch"))
    free = np.maximum(_free(library, arms, 1 - BRACING * punching), library.skeleton.below("neck"))
    reel, shares = _movement(library, hit), free * (share * hit.strength)
    shown = [poses[0].plus(reel, shares)]
    if len(poses) > 1 or punching < 1:
        felt = max(punching, OWN_REEL * eased(2 - hit.frame / OWN_REEL_TICKS))
        shown.append(poses[-1].plus(reel, shares * felt) if felt else poses[-1])
    return shown


def _movement(library: ClipLibrary, reaction: Reaction) -> Pose:
    return library.clips[reaction.clip].movement.at(reaction.frame)


def _free(library: ClipLibrary, arms: Arms, trunk: float = 1, guard: Hand | None = None) -> Floats:
    """Return how far a reaction may move each joint, from 0 to 1."""
    loose = (1 if hand is guard else arm.share(lambda cue: cue.loose) for hand, arm in arms.items())
    return np.asarray(((trunk, *loose) @ library.skeleton.parts)[:, None])
