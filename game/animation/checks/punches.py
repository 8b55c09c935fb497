"""Checks on how a punch looks to the opponent as it lands.

Only `clips` runs these. The game still plays a punch that fails them, as the releases did.
"""

from collections.abc import Iterator

import numpy as np

from game.animation import quaternions
from game.animation.checks.gloves import OUTWARD
from game.animation.checks.problems import PUNCH_KINDS, STRIKE_HANDS, Problem, centimetres
from game.animation.contract import GLOVE_RADIUS, IMPACT_FRAME, KIND_SHOWS_FRAME, ClipLibrary
from game.animation.poses import Pose, Skeleton, glove_bone, side
from game.animation.quaternions import Floats, length, unit
from game.animation.viewpoints import eye_of
from rules.core.inputs import Action, Hand

UPPERCUT_DEGREES, HOOK_DEGREES = 45, 25
"""How far the forearm points up in an uppercut, and across the body in a hook, as it lands."""
KIND_WORDS = {Action.STRAIGHT: "a straight", Action.HOOK: "a hook", Action.UPPERCUT: "an uppercut"}
_FOREARMS = {
    Action.STRAIGHT: f"under {UPPERCUT_DEGREES} degrees up and {HOOK_DEGREES} across",
    Action.HOOK: f"{HOOK_DEGREES} degrees or more across the body, and under {UPPERCUT_DEGREES} up",
    Action.UPPERCUT: f"{UPPERCUT_DEGREES} degrees or more up",
}
LEAST_RISE = 0.12
MOST_TURNED_AWAY = 35
"""The most degrees between where the head points and the opponent's eye."""
VIEW_MARGIN = 0.1
MOST_OVERLAP = 0.25
"""How far a glove may reach past the middle of the face, as a share of the glove's radius."""
FORWARD = np.array([0.0, 1, 0])


def kind_of(skeleton: Skeleton, landing: Pose, hand: Hand) -> Action:
    """Return the kind of punch that lands in this pose, by where the forearm points."""
    elbow, wrist = (skeleton.place(landing, f"{bone}.{side(hand)}") for bone in ("forearm", "hand"))
    right, _, up = np.degrees(np.arcsin(unit(wrist - elbow)))
    if up >= UPPERCUT_DEGREES:
        return Action.UPPERCUT
    return Action.HOOK if -right * OUTWARD[hand] >= HOOK_DEGREES else Action.STRAIGHT


def named_kind(library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem for each punch that lands as another kind than its name says."""
    for name, hand in STRIKE_HANDS.items():
        named = PUNCH_KINDS[name]
        found = kind_of(library.skeleton, library.clips[name].at(IMPACT_FRAME), hand)
        rise = np.diff(library.path(name, glove_bone(hand))[[KIND_SHOWS_FRAME, IMPACT_FRAME], 2])[0]
        if found is not named:
            cause = (
                f"lands as {KIND_WORDS[found]}; "
                f"in {KIND_WORDS[named]} the forearm points {_FOREARMS[named]}"
            )
            yield Problem(name, cause, IMPACT_FRAME, f"forearm.{side(hand)}", against=())
        elif named is Action.UPPERCUT and rise < LEAST_RISE:
            cause = f"an uppercut is {centimetres(LEAST_RISE)} or more below where it will land"
            yield Problem(name, cause, KIND_SHOWS_FRAME, glove_bone(hand), against=())


def face_shown(library: ClipLibrary) -> Iterator[Problem]:
    """Yield a problem for each punch that lands with its owner's face hidden from the opponent."""
    eye = eye_of(library, library.stance).across_the_ring()
    for name in STRIKE_HANDS:
        face = library.path(name, "face")[IMPACT_FRAME]
        head = library.clips[name].turns[IMPACT_FRAME, library.skeleton.index("head")]
        away = _degrees(quaternions.rotate(head, FORWARD), eye.position - face)
        gloves = (library.path(name, glove_bone(hand))[IMPACT_FRAME] for hand in Hand)
        if np.abs(eye.project(face) - 0.5).max() > 0.5 - VIEW_MARGIN:
            cause = "the face is out of the opponent's view"
        elif away > MOST_TURNED_AWAY:
            cause = f"the face is {away:.0f} degrees from the opponent; at most {MOST_TURNED_AWAY}"
        elif any(_hides(glove - eye.position, face - eye.position) for glove in gloves):
            cause = "a glove hides the face from the opponent"
        else:
            continue
        yield Problem(name, cause, IMPACT_FRAME, "head", against=())


def _hides(glove: Floats, face: Floats) -> bool:
    """Return whether the glove covers the face. Both are measured from the eye."""
    radius = np.degrees(np.arctan2(GLOVE_RADIUS, length(glove)))
    return bool(
        length(glove) < length(face) and _degrees(glove, face) < radius * (1 - MOST_OVERLAP)
    )


def _degrees(first: Floats, second: Floats) -> float:
    return float(np.degrees(np.arccos(np.clip(unit(first) @ unit(second), -1, 1))))
