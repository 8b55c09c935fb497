"""Making a take into one of our clips, as far as that can be done without an artist."""

from collections.abc import Iterator, Sequence

import numpy as np
from attrs import evolve, frozen

from game.animation.checks.footwork import FALLEN_HIPS
from game.animation.checks.gloves import outside
from game.animation.checks.timing import LONGEST_BLOCK
from game.animation.contract import ACTING_LENGTHS, LENGTHS, ONE_WAY, ClipLibrary
from game.animation.poses import Clip, Pose, eased, glove_bone
from game.animation.quaternions import Floats
from game.animation.reach import reaching, standing
from rules.core.inputs import Hand

LOOP_FADE = 0.3
FALL_SHARES = 0.4, 0.25, 0.1
"""The shares of a take that are tried in a knockdown."""
WHOLE_POSES = "Win", "Lose", "Taunt", "Entrance"
"""The clips that keep the take's poses. Others add its movement to the pose that the game needs."""


@frozen
class Fitted:
    """A take as one of the game's clips, with a line for each change that was made to it."""

    clip: Clip
    changes: Sequence[str]


class Fitter:
    """Fits a take to the game's clip called `name`. Punches have a subclass."""

    def __init__(self, built_in: ClipLibrary, name: str) -> None:
        self._skeleton, self._name, self._ours = built_in.skeleton, name, built_in.clips[name]
        self._changes: list[str] = []

    def attempts(self, take: Clip) -> Iterator[Fitted]:
        """Yield the take, retimed and reposed as the game's clip, the least altered first."""
        if self._name[-2:] in ("_L", "_R") and self._sway(take) * self._sway(self._ours) < 0:
            take = self._mirrored(take, "the head goes the other way")
        longest = LONGEST_BLOCK if self._name.startswith("Block") else take.frames
        frames = {**LENGTHS, **ACTING_LENGTHS}[self._name] or min(take.frames, longest)
        if frames != take.frames:
            self._changes.append(f"retimed its {take.frames} frames to {frames}")
        times = np.linspace(0, take.frames, frames + 1)
        if is_fall := self._name.startswith("Knockdown"):
            times = self._falling_with_ours(take)
        if self._name.partition("_")[0] in WHOLE_POSES:
            poses = [take.at(time) for time in times]
        else:
            self._changes.append(f"added its movement to the first pose of our {self._name}")
            poses = [self._ours.at(0).plus(take.movement.at(time), 1) for time in times]
        if not self._name.startswith(ONE_WAY):
            self._changes.append("eased its end back to its start")
            shares = (np.linspace(0, 1, len(poses)) - 1) / LOOP_FADE + 1
            poses = [p.mixed(poses[0], eased(s)) for p, s in zip(poses, shares, strict=True)]
        if not is_fall:
            yield self._finished(self._planted(poses), "gave it our footwork")
            return
        # The hips go where ours do, so a fall in another direction would fold the body up.
        not_legs = 1 - self._skeleton.below("thigh.L") - self._skeleton.below("thigh.R")
        for share in FALL_SHARES:
            mixed = [self._ours.at(f).mixed(pose, share * not_legs) for f, pose in enumerate(poses)]
            change = f"gave it our footwork, and mixed it with {1 - share:.0%} of our fall"
            yield self._finished(self._planted(mixed), change)

    def _falling_with_ours(self, take: Clip) -> Floats:
        """Return the take's frame for each of ours, so that both reach the canvas together."""
        theirs, ours = (self._path(each, "hips")[:, 2] < FALLEN_HIPS for each in (take, self._ours))
        if not theirs.any():
            raise ValueError("holds no fall: the hips never come down to the canvas")
        frames = 0, int(ours.argmax()), self._ours.frames
        down = int(theirs.argmax())
        settled = min(take.frames, down * frames[2] / frames[1])
        return np.asarray(np.interp(np.arange(frames[2] + 1), frames, (0, down, settled)))

    def _finished(self, poses: Sequence[Pose], last_change: str) -> Fitted:
        """Make a clip of the poses, with both gloves moved out of the body."""
        changes = [*self._changes, last_change]
        for hand in Hand:
            cleared = [self._clear_of_body(pose, hand) for pose in poses]
            if moved := sum(new is not old for new, old in zip(cleared, poses, strict=True)):
                changes.append(f"moved the {hand} glove out of the body on {moved} frames")
            poses = cleared
        return Fitted(Clip.of(poses, self._ours.keyed), changes)

    def _planted(self, poses: Sequence[Pose], first: int = -1) -> list[Pose]:
        """Give the poses after frame `first` the built-in clip's hip and foot positions."""
        times = np.linspace(0, self._ours.frames, len(poses))
        steps = Clip.of([self._ours.at(time) for time in times], self._ours.keyed)
        clip = evolve(steps, turns=np.array([pose.turns for pose in poses]))
        feet = {each: self._path(steps, f"foot.{each}") for each in "LR"}
        clip = standing(self._skeleton, clip, feet)
        return [poses[f] if f <= first else clip.at(f) for f in range(len(poses))]

    def _sway(self, clip: Clip) -> float:
        across = self._path(clip, "face")[:, 0]
        return float((across - across[0]).mean())

    def _mirrored(self, take: Clip, why: str) -> Clip:
        self._changes.append(f"mirrored it, since {why}")
        return self._skeleton.mirrored(take)

    def _clear_of_body(self, pose: Pose, hand: Hand) -> Pose:
        place = self._skeleton.place
        glove = place(pose, glove_bone(hand))
        clear = outside(glove, *(place(pose, bone) for bone in ("face", "hips", "neck")))
        return pose if np.allclose(clear, glove) else reaching(self._skeleton, pose, hand, clear)

    def _path(self, clip: Clip, bone: str) -> Floats:
        return self._skeleton.paths(clip)[:, self._skeleton.index(bone)]
