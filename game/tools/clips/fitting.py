"""Making a take into one of our clips, as far as that can be done without an artist."""

from collections.abc import Sequence

import numpy as np
from attrs import evolve

from game.animation import quaternions
from game.animation.checks.gloves import outside
from game.animation.checks.problems import PUNCH_HANDS, centimetres
from game.animation.checks.timing import LEAST_WIND_UP, LONGEST_BLOCK
from game.animation.contract import (
    IMPACT_FRAME,
    LENGTHS,
    PUNCH_FRAMES,
    WOUND_UP_FRAME,
    ClipLibrary,
)
from game.animation.poses import Clip, Pose, eased, glove_bone, side
from game.animation.quaternions import Floats, length
from game.animation.reach import reaching, standing
from rules.core.inputs import Hand

LEAST_STROKE = 0.12
"""Metres that a glove must go forward, for a take to hold a punch."""
AT_AN_END = 0.04
"""Within this share of the stroke from either end of it, the glove is waiting there."""
TAKES_OVER, HANDS_BACK = 26, 38
"""Between these frames of a punch, the pose is wholly the take's."""
FROM_STANCE_FRAMES, LOOP_FADE, LEAST_SPEED = 8, 0.3, 0.006
WHOLE_POSES = "Win", "Lose"
"""The clips that keep the take's poses. Others add its movement to the pose that the game needs."""


class Fitter:
    """Fits a take to the game's clip called `name`, and lists what it altered in `changes`."""

    def __init__(self, built_in: ClipLibrary, name: str) -> None:
        self._skeleton, self._name, self._ours = built_in.skeleton, name, built_in.clips[name]
        self.changes: list[str] = []

    def fit(self, take: Clip, own_wind_up: bool = False) -> Clip:
        """Return the take, retimed and reposed to serve as the game's clip.

        A punch gets the shared wind-up unless `own_wind_up` is set. Raises `ValueError` if a punch
        is wanted and the take holds none.
        """
        if hand := PUNCH_HANDS.get(self._name):
            poses = self._punch(take, hand, own_wind_up)
        else:
            poses = self._other(take)
        for each in Hand:
            cleared = [self._clear_of_body(pose, each) for pose in poses]
            if moved := sum(new is not old for new, old in zip(cleared, poses, strict=True)):
                self.changes.append(f"moved the {each} glove out of the body on {moved} frames")
            poses = cleared
        return Clip.of(poses, self._ours.keyed)

    def _punch(self, take: Clip, hand: Hand, own_wind_up: bool) -> list[Pose]:
        strokes = {each: self._stroke(take, each) for each in Hand}
        used = max(hand, hand.other, key=lambda each: strokes[each].max())
        if strokes[used].max() < LEAST_STROKE:
            raise ValueError(f"holds no punch: no fist goes {centimetres(LEAST_STROKE)} forward")
        if used is not hand:
            take = self._mirrored(take, f"it uses the {used} hand")
        poses = [take.at(frame) for frame in self._timing(take, strokes[used])]
        poses = self._on_our_feet(self._facing(poses, hand), hand)
        first = 0 if own_wind_up else WOUND_UP_FRAME
        full = FROM_STANCE_FRAMES if own_wind_up else TAKES_OVER
        path = []
        for frame, pose in enumerate(poses):
            entered = eased((frame - first) / (full - first))
            left = eased((frame - HANDS_BACK) / (PUNCH_FRAMES - HANDS_BACK))
            held = self._ours.at(min(frame, first) if frame < IMPACT_FRAME else PUNCH_FRAMES)
            poses[frame] = held.mixed(pose, entered - left)
            # Mixing the joints' turns alone would swing the glove wide, as a hook does.
            start, end = (self._skeleton.place(each, glove_bone(hand)) for each in (held, pose))
            path.append(start + (end - start) * (entered - left))
        if not own_wind_up:
            self.changes.append(f"took frames 0 to {first} from the {hand} hand's shared wind-up")
        self.changes.append("eased it out of the stance and back, with our footwork and free arm")
        return self._aimed(self._planted(poses, first), np.array(path), hand, first)

    def _stroke(self, take: Clip, hand: Hand) -> Floats:
        """Return how far the glove is, on each frame, ahead of the furthest back it has been."""
        forward = self._path(take, glove_bone(hand))[:, 1]
        return forward - np.minimum.accumulate(forward)

    def _timing(self, take: Clip, stroke: Floats) -> Floats:
        """Return the take's frame for each of ours. A wait at full reach is cut out."""
        stroke = stroke / stroke.max()
        arrives = int((stroke >= 1 - AT_AN_END).argmax())
        leaves = arrives + int(np.append(stroke[arrives:] < 1 - AT_AN_END, True).argmax()) - 1
        starts = int(np.flatnonzero(stroke[:arrives] <= AT_AN_END)[-1])
        back = stroke[leaves:]
        ends = leaves + int((back <= back.min() + AT_AN_END).argmax())
        self.changes.append(
            f"retimed its {take.frames} frames to {PUNCH_FRAMES}: the wind-up from frame {starts} "
            f"to {WOUND_UP_FRAME}, and the furthest reach from {arrives} to {IMPACT_FRAME}"
        )
        ours = 0, WOUND_UP_FRAME, IMPACT_FRAME, IMPACT_FRAME + 1, PUNCH_FRAMES
        return np.interp(np.arange(PUNCH_FRAMES + 1), ours, (0, starts, arrives, leaves, ends))

    def _facing(self, poses: Sequence[Pose], hand: Hand) -> list[Pose]:
        """Turn the poses on the spot, so that the punch goes where ours does."""
        place = self._skeleton.place
        theirs, ours = (
            (place(pose, glove_bone(hand)) - place(pose, "hips")) * (1, 1, 0)
            for pose in (poses[IMPACT_FRAME], self._ours.at(IMPACT_FRAME))
        )
        turn = quaternions.between(theirs, ours)
        degrees = np.degrees(2 * np.arccos(min(1, turn[0])))
        self.changes.append(f"turned it {degrees:.0f} degrees, towards the opponent")
        # The root is not turned, or it would carry the hips off.
        moved = self._skeleton.below("hips")
        return [
            Pose(np.where(moved, quaternions.multiply(turn, pose.turns), pose.turns), pose.offsets)
            for pose in poses
        ]

    def _on_our_feet(self, poses: Sequence[Pose], hand: Hand) -> list[Pose]:
        """Give the poses the built-in clip's legs and free arm.

        The game fixes the lunge, and a free glove that rose would look like a guard.
        """
        skeleton, chest = self._skeleton, self._skeleton.index("chest")
        free = skeleton.below(f"clavicle.{side(hand.other)}")
        legs = skeleton.below("thigh.L") + skeleton.below("thigh.R")
        placed = []
        for frame, pose in enumerate(poses):
            ours = self._ours.at(frame)
            twist = quaternions.multiply(pose.turns[chest], quaternions.inverse(ours.turns[chest]))
            turns = np.where(free, quaternions.multiply(twist, ours.turns), pose.turns)
            placed.append(Pose(np.where(legs, ours.turns, turns), ours.offsets))
        return placed

    def _planted(self, poses: Sequence[Pose], first: int = -1) -> list[Pose]:
        """Give the poses after frame `first` the built-in clip's hip and foot positions."""
        times = np.linspace(0, self._ours.frames, len(poses))
        steps = Clip.of([self._ours.at(time) for time in times], self._ours.keyed)
        clip = evolve(steps, turns=np.array([pose.turns for pose in poses]))
        feet = {each: self._path(steps, f"foot.{each}") for each in "LR"}
        clip = standing(self._skeleton, clip, feet)
        return [poses[f] if f <= first else clip.at(f) for f in range(len(poses))]

    def _aimed(self, poses: list[Pose], path: Floats, hand: Hand, first: int) -> list[Pose]:
        """Bend the glove's path to land where ours does, and to turn round on frames 12 and 30."""
        bone, frames = glove_bone(hand), np.arange(PUNCH_FRAMES + 1)
        miss = self._path(self._ours, bone)[IMPACT_FRAME] - path[IMPACT_FRAME]
        self.changes.append(f"moved its landing {centimetres(float(length(miss)))}, to the face")
        nearness = np.interp(frames, (WOUND_UP_FRAME, IMPACT_FRAME, PUNCH_FRAMES), (0, 1, 0))
        path += np.outer([*map(eased, nearness)], miss)
        forward = path[:, 1]
        deepest = min(forward[WOUND_UP_FRAME], forward[0] - 1.2 * LEAST_WIND_UP)
        drawing = np.interp(frames, (0, WOUND_UP_FRAME, IMPACT_FRAME), (0, 1, 0))
        forward += (deepest - forward[WOUND_UP_FRAME]) * drawing * (first < WOUND_UP_FRAME)
        furthest = forward[IMPACT_FRAME] - LEAST_SPEED * np.abs(frames - IMPACT_FRAME)
        forward[:] = np.minimum(forward, furthest)
        forward[:IMPACT_FRAME] = np.maximum(forward[:IMPACT_FRAME], forward[WOUND_UP_FRAME])
        for frame in range(first + 1, PUNCH_FRAMES):
            poses[frame] = reaching(self._skeleton, poses[frame], hand, path[frame])
        return poses

    def _other(self, take: Clip) -> list[Pose]:
        if self._name[-2:] in ("_L", "_R") and self._sway(take) * self._sway(self._ours) < 0:
            take = self._mirrored(take, "the head goes the other way")
        longest = LONGEST_BLOCK if self._name.startswith("Block") else take.frames
        frames = LENGTHS[self._name] or min(take.frames, longest)
        if frames != take.frames:
            self.changes.append(f"retimed its {take.frames} frames to {frames}")
        times = np.linspace(0, take.frames, frames + 1)
        if self._name in WHOLE_POSES:
            poses = [take.at(time) for time in times]
        else:
            self.changes.append(f"added its movement to the first pose of our {self._name}")
            poses = [self._ours.at(0).plus(take.movement.at(time), 1) for time in times]
        if not self._name.startswith("Parry"):
            self.changes.append("eased its end back to its start")
            shares = (np.linspace(0, 1, len(poses)) - 1) / LOOP_FADE + 1
            poses = [p.mixed(poses[0], eased(s)) for p, s in zip(poses, shares, strict=True)]
        self.changes.append("gave it our footwork")
        return self._planted(poses)

    def _sway(self, clip: Clip) -> float:
        across = self._path(clip, "face")[:, 0]
        return float((across - across[0]).mean())

    def _mirrored(self, take: Clip, why: str) -> Clip:
        self.changes.append(f"mirrored it, since {why}")
        return self._skeleton.mirrored(take)

    def _clear_of_body(self, pose: Pose, hand: Hand) -> Pose:
        place = self._skeleton.place
        glove = place(pose, glove_bone(hand))
        clear = outside(glove, *(place(pose, bone) for bone in ("face", "hips", "neck")))
        return pose if np.allclose(clear, glove) else reaching(self._skeleton, pose, hand, clear)

    def _path(self, clip: Clip, bone: str) -> Floats:
        return self._skeleton.paths(clip)[:, self._skeleton.index(bone)]
