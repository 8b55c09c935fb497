"""Making a take into one of our punches.

A real punch is thrown for a camera at the side. Ours must read from both fighters' eyes, so the
take is held within a leeway of our own punch of that kind, and keeps its acting inside that.
"""

from collections.abc import Iterator

import numpy as np
from attrs import evolve

from game.animation import quaternions
from game.animation.checks.problems import PUNCH_KINDS, STRIKE_HANDS, centimetres
from game.animation.checks.punches import FORWARD, KIND_WORDS, kind_of
from game.animation.checks.timing import LEAST_WIND_UP
from game.animation.contract import (
    IMPACT_FRAME,
    KIND_SHOWS_FRAME,
    PUNCH_FRAMES,
    WOUND_UP_FRAME,
    ClipLibrary,
)
from game.animation.poses import Clip, Pose, eased, glove_bone, side
from game.animation.quaternions import Floats, length, unit
from game.animation.reach import reaching
from game.tools.clips.fitting import Fitted, Fitter
from game.tools.clips.strokes import Stroke, gaze_of, turned
from rules.core.inputs import Action

LEEWAYS = 1, 0.75, 0.5, 0.3
"""The shares of the greatest differences from our punch that are tried, the freest first."""
MOST_DEGREES = {
    **{"hips": 25, "spine": 25, "chest": 30, "neck": 25, "head": 22, "face": 22},
    **{"clavicle": 25, "upper_arm": 45, "forearm": 35, "hand": 40, "glove": 40},
}
MOST_METRES = 0.16
"""The greatest distance of the glove from where it is in our punch."""
FROM_STANCE_FRAMES = 8
HANDS_BACK, ALL_OURS = 34, 50
"""Between these frames the take gives way, since a real boxer's glove goes back to a guard."""
FOLLOW_THROUGH = 4
LEAST_SPEED = 0.006
RISING = unit(np.array([0, 1, 0.8]))
FRAMES = np.arange(PUNCH_FRAMES + 1)


class PunchFitter(Fitter):
    """Fits a take to one of the game's punches, with its own wind-up if `own_wind_up` is set."""

    def __init__(self, built_in: ClipLibrary, name: str, own_wind_up: bool = False) -> None:
        super().__init__(built_in, name)
        self._hand, self._kind = STRIKE_HANDS[name], PUNCH_KINDS[name]
        self._our_path = built_in.path(name, glove_bone(self._hand))
        self._first = 0 if own_wind_up else WOUND_UP_FRAME

    def attempts(self, take: Clip) -> Iterator[Fitted]:
        """Yield the take as a punch, ever closer to ours. Raise `ValueError` if it holds none."""
        thrown = self._thrown(take)
        if self._first:
            self._changes.append(f"took frames 0 to 12 from the {self._hand} hand's shared wind-up")
        self._changes.append("gave it our footwork, free arm and landing place")
        for leeway in LEEWAYS:
            held = (
                f"held its chest within {MOST_DEGREES['chest'] * leeway:.0f} degrees of ours, its "
                f"head within {MOST_DEGREES['head'] * leeway:.0f}, and its glove within "
                f"{centimetres(MOST_METRES * leeway)}"
            )
            yield self._finished(self._held(thrown, leeway), held)

    def _thrown(self, take: Clip) -> Clip:
        """Return the take's punch, with our hand, timing and direction, on our hips."""
        skeleton, hand, ours = self._skeleton, self._hand, self._ours
        take = turned(skeleton, take, gaze_of(skeleton, take), FORWARD)
        stroke = Stroke.find(
            skeleton, take, hand, RISING if self._kind is Action.UPPERCUT else FORWARD
        )
        if stroke.hand is not hand:
            take = self._mirrored(take, f"it uses the {stroke.hand} hand")
        frames = stroke.frames_matching(self._our_path[:, 1])
        self._changes.append(
            f"retimed its {take.frames} frames to {PUNCH_FRAMES}: the wind-up from frame "
            f"{frames[WOUND_UP_FRAME]:.0f} to {WOUND_UP_FRAME}, and the furthest reach from "
            f"{frames[IMPACT_FRAME]:.0f} to {IMPACT_FRAME}"
        )
        take = evolve(ours, turns=np.array([take.at(frame).turns for frame in frames]))
        aims = (
            self._path(each, glove_bone(hand)) - self._path(each, "hips") for each in (take, ours)
        )
        take = turned(skeleton, take, *(each[IMPACT_FRAME] for each in aims))
        landing = range(IMPACT_FRAME, IMPACT_FRAME + FOLLOW_THROUGH)
        if self._kind not in (kinds := [kind_of(skeleton, take.at(f), hand) for f in landing]):
            found, named = KIND_WORDS[kinds[0]], KIND_WORDS[self._kind]
            self._changes.append(f"bent it into {named}, since its arm lands as in {found}")
        return take

    def _held(self, thrown: Clip, leeway: float) -> list[Pose]:
        """Return the poses of our punch, each moved towards the take's as far as is allowed."""
        skeleton, ours = self._skeleton, self._ours
        entered = FROM_STANCE_FRAMES if self._first == 0 else KIND_SHOWS_FRAME
        ramp = np.interp(FRAMES, (self._first, entered, HANDS_BACK, ALL_OURS), (0, 1, 1, 0))
        shares = np.array([*map(eased, ramp)])[:, None]
        # A wind-up of the take's own is not held to ours.
        unheld = np.interp(FRAMES, (WOUND_UP_FRAME, KIND_SHOWS_FRAME), (self._first == 0, 0))[
            :, None
        ]

        def allowed(differences: Floats, most: Floats | float) -> Floats:
            # A curve, since a sharp limit would show as a jerk where it is met.
            excess = np.maximum(differences / (most * leeway), 1e-9)
            kept = np.tanh(excess) / excess
            return np.asarray(shares * (kept + (1 - kept) * unheld))

        alike = np.abs((thrown.turns * ours.turns).sum(axis=-1)).clip(0, 1)
        most = np.array([MOST_DEGREES.get(name.partition(".")[0], 1) for name in skeleton.names])
        weights = allowed(np.degrees(2 * np.arccos(alike)), most)
        poses = [
            self._with_our_limbs(ours.at(f).mixed(thrown.at(f), weights[f, :, None]), f)
            for f in FRAMES.tolist()
        ]
        poses = self._planted(poses, self._first)

        astray = self._path(thrown, glove_bone(self._hand)) - self._our_path
        nearness = np.interp(FRAMES, (WOUND_UP_FRAME, KIND_SHOWS_FRAME), (0, 1))
        astray -= np.outer([*map(eased, nearness)], astray[IMPACT_FRAME])
        # A real fist travels at the height of the face, which our large glove would hide.
        astray[:, 2] = np.minimum(astray[:, 2], astray[:, 2] * unheld[:, 0])
        path = self._our_path + astray * allowed(length(astray)[:, None], MOST_METRES)
        path[:, 1] = self._turning_on_time(path[:, 1])
        for frame in range(self._first + 1, PUNCH_FRAMES):
            poses[frame] = reaching(skeleton, poses[frame], self._hand, path[frame])
        return poses

    def _with_our_limbs(self, pose: Pose, frame: int) -> Pose:
        """Give the pose the built-in clip's legs and free arm.

        The game fixes the lunge, and a free glove that rose would look like a guard.
        """
        skeleton, ours = self._skeleton, self._ours.at(frame)
        chest, free = skeleton.index("chest"), skeleton.below(f"clavicle.{side(self._hand.other)}")
        legs = skeleton.below("thigh.L") + skeleton.below("thigh.R")
        twist = quaternions.multiply(pose.turns[chest], quaternions.inverse(ours.turns[chest]))
        turns = np.where(free, quaternions.multiply(twist, ours.turns), pose.turns)
        return Pose(np.where(legs, ours.turns, turns), ours.offsets)

    def _turning_on_time(self, forward: Floats) -> Floats:
        """Return the glove's reach on each frame, made least on frame 12 and greatest on 30."""
        if self._first == 0:
            deepest = min(forward[WOUND_UP_FRAME], forward[0] - 1.2 * LEAST_WIND_UP)
            drawing = np.interp(FRAMES, (0, WOUND_UP_FRAME, IMPACT_FRAME), (0, 1, 0))
            forward = forward + (deepest - forward[WOUND_UP_FRAME]) * drawing
        furthest = forward[IMPACT_FRAME] - LEAST_SPEED * np.abs(FRAMES - IMPACT_FRAME)
        forward = np.minimum(forward, furthest)
        forward[:IMPACT_FRAME] = np.maximum(forward[:IMPACT_FRAME], forward[WOUND_UP_FRAME])
        return np.asarray(forward)
