"""Checks on where the gloves are."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.animation.checks.problems import STRIKE_HANDS, Problem, centimetres
from game.animation.contract import (
    GLOVE_RADIUS,
    HEAD_RADIUS,
    IMPACT_FRAME,
    KIND_SHOWS_FRAME,
    WOUND_UP_FRAME,
    ClipLibrary,
    across_the_ring,
    sided,
)
from game.animation.poses import glove_bone
from game.animation.quaternions import Floats, length, unit
from game.animation.viewpoints import Viewpoint, eye_of
from rules.core.inputs import Hand

TRUNK_RADIUS = 0.11
PADDING_GIVE = 0.04
LANDING_SLACK = 0.1
BLOCK_DRIFT = 0.025
LEAST_SWEEP = 0.1
OUTWARD = {Hand.LEFT: -1, Hand.RIGHT: 1}


def _gaps_from_view(eye: Viewpoint, glove: Floats) -> Floats:
    """Return how far the glove's middle is past the picture's edges, across and down, in radii."""
    depth = (glove - eye.position) @ eye.axes[1]
    if depth < GLOVE_RADIUS:
        return np.full(2, np.inf)
    return np.asarray((np.abs(eye.project(glove) - 0.5) - 0.5) * eye.film * depth / GLOVE_RADIUS)


def in_view(library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem wherever a glove that a player must see is out of that player's view."""
    landing = range(KIND_SHOWS_FRAME, IMPACT_FRAME + 1)
    held = [(name, hand) for name in ("Stay", "Guard_Both", "Winded") for hand in Hand]
    held += [(sided("Guard", hand), hand) for hand in Hand]
    wanted = [(name, hand, [0], [0]) for name, hand in held] + [
        (name, hand, [*landing], [WOUND_UP_FRAME, *landing]) for name, hand in STRIKE_HANDS.items()
    ]
    watching = eye_of(library, library.stance).across_the_ring()
    for name, hand, own_frames, watched_frames in wanted:
        path, clip = library.path(name, glove_bone(hand)), library.clips[name]
        eyes = {
            "its owner's": [(frame, eye_of(library, clip.at(frame))) for frame in own_frames],
            "the opponent's": [(frame, watching) for frame in watched_frames],
        }
        for whose, looks in eyes.items():
            lost = [frame for frame, eye in looks if _gaps_from_view(eye, path[frame]).max() > 0.5]
            if lost:
                yield Problem(name, f"the glove is out of {whose} view", lost[0], glove_bone(hand))


def always_in_own_view(name: str, library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem for each glove that leaves its owner's view on any frame of a clip."""
    clip = library.clips[name]
    eyes = [eye_of(library, clip.at(frame)) for frame in range(clip.frames + 1)]
    for bone in map(glove_bone, Hand):
        gaps = map(_gaps_from_view, eyes, library.path(name, bone))
        if lost := [frame for frame, gap in enumerate(gaps) if gap.max() > 0.5]:
            yield Problem(name, "the glove is out of its owner's view", lost[0], bone)


def _body_parts(
    glove: Floats, face: Floats, hips: Floats, neck: Floats
) -> list[tuple[str, Floats, float]]:
    """List the head and the trunk, each with its point nearest the glove and the least gap."""
    spine = neck - hips
    along = ((glove - hips) * spine).sum(axis=-1) / np.maximum(length(spine) ** 2, 1e-9)
    beside = hips + spine * np.clip(along, 0, 1)[..., None]
    return [
        ("head", face, HEAD_RADIUS + GLOVE_RADIUS),
        ("trunk", beside, TRUNK_RADIUS + GLOVE_RADIUS),
    ]


def outside_the_body(names: Sequence[str], library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem wherever a glove in these clips sinks into its owner's head or trunk."""
    for name in names:
        body = [library.path(name, bone) for bone in ("face", "hips", "neck")]
        for hand in Hand:
            glove = library.path(name, glove_bone(hand))
            for part, middle, nearest in _body_parts(glove, *body):
                if (sunk := nearest - length(glove - middle)).max() > PADDING_GIVE:
                    cause = f"the glove is {centimetres(sunk.max())} inside the {part}"
                    yield Problem(name, cause, int(sunk.argmax()), glove_bone(hand))


def outside(glove: Floats, face: Floats, hips: Floats, neck: Floats) -> Floats:
    """Return the nearest place for the glove that is not sunk into its owner's head or trunk."""
    for _, middle, nearest in _body_parts(glove, face, hips, neck)[::-1]:
        if length(glove - middle) < (least := nearest - 0.95 * PADDING_GIVE):
            glove = middle + unit(glove - middle) * least
    return glove


def landing(library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem for each punch that misses the opponent's face or crosses the centre line."""
    face = across_the_ring(library.path("Stay", "face")[0])
    for name, hand in STRIKE_HANDS.items():
        glove = library.path(name, glove_bone(hand))[IMPACT_FRAME]
        gap = float(length(glove - face)) - HEAD_RADIUS - GLOVE_RADIUS
        if abs(glove[2] - face[2]) > HEAD_RADIUS:
            cause = f"lands {centimetres(glove[2] - face[2])} from head height"
        elif gap > LANDING_SLACK:
            cause = f"stops {centimetres(gap)} from the opponent's face"
        elif glove[0] * OUTWARD[hand] <= 0:
            cause = "lands across the centre line, on the side of the wrong guard"
        else:
            continue
        yield Problem(name, cause, IMPACT_FRAME, glove_bone(hand))


def guards(library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem wherever the stance or a guard has a glove in the wrong place.

    A glove must be above the chin exactly when it guards, and a double guard must cover the centre
    of its owner's view.
    """
    raised = {"Stay": [], "Guard_Both": list(Hand)} | {sided("Guard", h): [h] for h in Hand}
    for name, hands in raised.items():
        chin = library.path(name, "face")[0, 2] - HEAD_RADIUS
        for hand in Hand:
            if (library.path(name, glove_bone(hand))[0, 2] > chin) != (hand in hands):
                cause = (
                    "must be above the chin" if hand in hands else "is above the chin, as a guard"
                )
                yield Problem(name, f"the glove {cause}", 0, glove_bone(hand))
    eye = eye_of(library, library.clips["Guard_Both"].at(0))
    for hand in Hand:
        bone = glove_bone(hand)
        off_centre = (library.path("Guard_Both", bone)[0] - eye.position) @ eye.axes[::2].T
        if length(off_centre) > GLOVE_RADIUS + PADDING_GIVE / 2:
            yield Problem("Guard_Both", "the centre of its owner's view is clear", 0, bone)


def blocking_glove_still(library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem for each block whose glove drifts from where the guard holds it."""
    for hand in Hand:
        name, guard = sided("Block", hand), sided("Guard", hand)
        drift = length(
            library.path(name, glove_bone(hand)) - library.path(guard, glove_bone(hand))[0]
        )
        if drift.max() > BLOCK_DRIFT:
            cause = f"{name} has the blocking glove {centimetres(drift.max())} from {guard}"
            yield Problem(name, cause, int(drift.argmax()), glove_bone(hand), (guard,))


def parry_direction(library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem for each parry whose glove moves inwards, or sweeps out too little."""
    for hand in Hand:
        name = sided("Parry", hand)
        outward = library.path(name, glove_bone(hand))[:, 0] * OUTWARD[hand]
        lost = np.maximum.accumulate(outward) - outward
        if lost.max() > 0.01:
            cause = "the glove moves inwards; a parry only sweeps out"
            yield Problem(name, cause, int((lost > 0.01).argmax()), glove_bone(hand))
        elif (sweep := outward[-1] - outward[0]) < LEAST_SWEEP:
            cause = f"sweeps out {centimetres(sweep)}; at least {centimetres(LEAST_SWEEP)}"
            yield Problem(name, cause, len(outward) - 1, glove_bone(hand))
