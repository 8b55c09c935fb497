"""Checks on when things happen in a clip."""

from collections.abc import Iterator, Mapping, Sequence

from game.animation.checks.problems import (
    PUNCH_HANDS,
    STRIKE_HANDS,
    Problem,
    centimetres,
    difference,
)
from game.animation.contract import (
    IMPACT_FRAME,
    PUNCH_FRAMES,
    WOUND_UP_FRAME,
    ClipLibrary,
)
from game.animation.poses import glove_bone, side
from rules.core.inputs import Hand

LEAST_WIND_UP = 0.1
TIE = 0.002
LONGEST_BLOCK = 30


def lengths(agreed: Mapping[str, int | None], library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem for each clip that has not its `agreed` length, or is too long a block."""
    for name, wanted in agreed.items():
        frames = library.clips[name].frames
        if wanted is not None and frames != wanted:
            hint = " Is the scene at 60 fps?" if abs(frames - wanted) > 5 else ""
            yield Problem(name, f"is {frames} frames long, and must be {wanted}.{hint}")
        elif name.startswith("Block") and frames > LONGEST_BLOCK:
            yield Problem(name, f"is {frames} frames long, and must be at most {LONGEST_BLOCK}.")


def both_hands_keyed(names: Sequence[str], library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem for each arm that has no animation keys in one of these clips."""
    for name in names:
        for hand in Hand:
            arm = [f"{bone}.{side(hand)}" for bone in ("upper_arm", "forearm", "hand")]
            if library.clips[name].keyed.isdisjoint(arm):
                yield Problem(name, f"the {hand} arm has no keys", 0, arm[0])


def ends(names: Sequence[str], library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem for each of these clips that starts or ends in the wrong pose.

    A punch must start and end in the stance. Any other clip must end where it began.
    """
    skeleton = library.skeleton
    for name in names:
        clip = library.clips[name]
        if name in STRIKE_HANDS:
            for frame in (0, PUNCH_FRAMES):
                if found := difference(skeleton, clip.at(frame), library.stance):
                    cause = f"{name} is {found[1]} from the stance, which is frame 0 of Stay"
                    yield Problem(name, cause, frame, found[0])
        elif found := difference(skeleton, clip.at(clip.frames), clip.at(0)):
            yield Problem(name, f"ends {found[1]} from where it began", clip.frames, found[0])


def shared_wind_up(library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem for each punch whose wind-up differs from both others of the same hand."""

    def first_difference(name: str, other: str) -> tuple[int, str, str] | None:
        clips = library.clips[name], library.clips[other]
        for frame in range(WOUND_UP_FRAME + 1):
            if found := difference(library.skeleton, clips[0].at(frame), clips[1].at(frame)):
                return frame, *found
        return None

    for name, hand in PUNCH_HANDS.items():
        others = tuple(each for each, its in PUNCH_HANDS.items() if its is hand and each != name)
        found, also = (first_difference(name, other) for other in others)
        if found and also:
            frame, bone, amount = found
            cause = f"{name} is {amount} from {others[0]}; a hand's three kinds share frames 0-12"
            yield Problem(name, cause, frame, bone, others)


def wind_up_peak(library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem for each punch whose wind-up is too shallow, or deepest on a wrong frame."""
    for name, hand in PUNCH_HANDS.items():
        bone = glove_bone(hand)
        reach = library.path(name, bone)[:IMPACT_FRAME, 1]
        if reach[WOUND_UP_FRAME] > reach.min() + TIE:
            cause = f"the wind-up is deepest here, and must be on frame {WOUND_UP_FRAME}"
            yield Problem(name, cause, int(reach.argmin()), bone)
        elif (depth := reach[0] - reach[WOUND_UP_FRAME]) < LEAST_WIND_UP:
            cause = f"drawn back only {centimetres(depth)}; at least {centimetres(LEAST_WIND_UP)}"
            yield Problem(name, cause, WOUND_UP_FRAME, bone)


def furthest_reach(library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem for each punch that is not furthest out at impact, or that rests there."""
    for name, hand in STRIKE_HANDS.items():
        bone = glove_bone(hand)
        reach = library.path(name, bone)[:, 1]
        if (furthest := int(reach.argmax())) != IMPACT_FRAME:
            cause = f"the reach is furthest here, and must be on frame {IMPACT_FRAME}"
            yield Problem(name, cause, furthest, bone)
        elif reach[IMPACT_FRAME + 2] > reach[IMPACT_FRAME] - TIE:
            cause = "the glove rests at full reach; the game adds the hit-stop itself"
            yield Problem(name, cause, IMPACT_FRAME + 2, bone)
