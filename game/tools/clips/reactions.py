"""What the opponent is doing, on each frame of a clip that is shown by itself."""

from collections.abc import Sequence

from game.animation.accents import NO_ACCENTS, Accents, Figure, head_squash
from game.animation.contract import (
    IMPACT_FRAME,
    PLAIN_HIT,
    WOUND_UP_FRAME,
    ClipLibrary,
    punch_clip,
    sided,
)
from game.animation.faces import Face
from game.animation.poses import glove_bone
from rules.core.inputs import Action, Hand


def reaction(library: ClipLibrary, clip: str, frame: float, marks: Sequence[int]) -> Figure:
    """Return the opponent's pose and face at this frame of a clip.

    `marks` are the frames that the rules act on. The clip strikes on all but the wind-up's.
    """
    if landed := [each for each in marks if each <= frame and each != WOUND_UP_FRAME]:
        hand = max(Hand, key=lambda h: library.place(clip, glove_bone(h), landed[-1])[1])
        hit, since = library.clips[sided("Hit", hand)], frame - landed[-1]
        pose = library.stance.plus(hit.movement.at(since), PLAIN_HIT)
        accents = Accents(head_squash=head_squash(since, PLAIN_HIT))
        return Figure(pose, Face.HURT if since < hit.frames / 2 else Face.FOCUSED, accents)
    for hand in Hand:
        # A hit is named for the hand that threw it, and a block for the one that meets it.
        throwers = {"Hit": hand, "Block": hand.other, "Parry": hand.other}
        for stem, thrower in throwers.items():
            if clip == sided(stem, hand):
                punch = library.clips[punch_clip(Action.STRAIGHT, thrower)]
                return Figure(punch.at(IMPACT_FRAME + frame), Face.FIERCE, NO_ACCENTS)
    return Figure(library.stance)
