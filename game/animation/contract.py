"""What the game relies on in every set of clips."""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np
from attrs import evolve, frozen

from game.animation import quaternions
from game.animation.poses import Clip, Pose, Skeleton, side
from game.animation.quaternions import Floats
from rules.core.inputs import PUNCHES, Action, Hand
from rules.core.looks import RIVAL_BODIES

PREFIX, BOSS_PREFIX = "JSG01_2P_", "JSG01_1P_"

WOUND_UP_FRAME = 12
KIND_SHOWS_FRAME = 24
IMPACT_FRAME = 30
PUNCH_FRAMES = 60
ENTRANCE_FRAMES, DEATH_FRAMES = 150, 120
"""The lengths of a boss's entrance and death clips."""

SEPARATION = 1.30
"""Metres between the two fighters' roots."""
TURNED_ROUND, _OPPONENT = np.array([-1.0, -1, 1]), np.array([0, SEPARATION, 0])
HEAD_RADIUS = 0.16
GLOVE_RADIUS = 0.11
SPRING_TICKS, SPRING_RATE, SWAY_GAIN, MOST_SWAY = 12, 0.4, 2.5, 0.09
PLAIN_HIT, COMBO_HIT, OPENING_HIT = 0.66, 0.8, 1.25
"""How much of a `Hit` clip each kind of hit plays."""

GUARDED_MOVEMENT = 0.65
"""How much of its way of standing a body keeps behind a single guard."""

_PUNCH_NAMES = {Action.STRAIGHT: "Straight", Action.HOOK: "Hook", Action.UPPERCUT: "Upper"}


def across_the_ring(point: Floats) -> Floats:
    """Convert a point from one fighter's own space to the opponent's."""
    return np.asarray(point * TURNED_ROUND + _OPPONENT)


def punch_clip(kind: Action, hand: Hand) -> str:
    """Return the name of the clip for this punch, such as "Punch_HookL"."""
    return f"Punch_{_PUNCH_NAMES[kind]}{side(hand)}"


def attack_clip(attack: str) -> str:
    """Return the name of the clip for a boss's attack."""
    return f"Attack_{attack}"


def sided(stem: str, hand: Hand) -> str:
    """Return the name of a clip for one hand, such as "Guard_L" for the stem "Guard"."""
    return f"{stem}_{side(hand)}"


def guard_clip(guards: Sequence[Hand]) -> str:
    """Return the name of the clip in which these hands, one or both, are guarding."""
    return "Guard_Both" if len(guards) == 2 else sided("Guard", guards[0])


def swing_frame(
    age: int, lands: int, stop: int, ends: int, first: int = 0, last: int = PUNCH_FRAMES
) -> float:
    """Return the frame of a punch's clip to show when the punch is `age` ticks old.

    The clip runs from frame `first` to its impact at age `lands`, holds that for `stop` ticks, and
    reaches frame `last` at age `ends`.
    """
    if age <= lands:
        return first + (IMPACT_FRAME - first) * age / lands
    resumes = lands + stop
    returned = max(0, age - resumes) / max(1, ends - resumes)
    return IMPACT_FRAME + (last - IMPACT_FRAME) * returned


OTHER_STRAIGHTS = {f"Punch_{path}{side(hand)}": hand for path in ("Low", "Over") for hand in Hand}
"""The clips that vary a flurry of straights against a boss, each with its hand."""
ONE_WAY = "Parry", "Knockdown"
"""The beginnings of the names of the clips that do not end where they began."""
OPTIONAL_LENGTHS: Mapping[str, int | None] = {
    **{sided("Knockdown", hand): 44 for hand in Hand},
    **dict.fromkeys(OTHER_STRAIGHTS, PUNCH_FRAMES),
    **dict.fromkeys(("ArmsDown", "HandsOnHead", "HandsOnTummy")),
}
"""The clips that a whole set may leave out, because a release did not ask for them.

A clip that the game gains is listed here, so that older sets stay whole.
"""
LENGTHS: Mapping[str, int | None] = {
    "Stay": None,
    **{sided("Guard", hand): None for hand in Hand},
    "Guard_Both": None,
    **{punch_clip(kind, hand): PUNCH_FRAMES for kind in PUNCHES for hand in Hand},
    **{sided("Hit", hand): 60 for hand in Hand},
    **{sided("Block", hand): None for hand in Hand},
    **{sided("Parry", hand): 28 for hand in Hand},
    "Opening": 90,
    "Winded": None,
    "Win": None,
    "Lose": None,
    **OPTIONAL_LENGTHS,
}
"""Every clip that all bodies fight with, and its length in frames where that is fixed."""

ACTORS = "female", "male", *RIVAL_BODIES, "frog", "rabbit", "bear", "robot", "tiger", "dragon"
"""The bodies that have a way of standing of their own."""
WALK_ON_FRAMES = 144
"""The length of a fighter's entrance, which ends as the fight begins."""
GESTURE_LENGTHS = {"Taunt": 72, "Pant": 96, "Point_L": 54, "Point_R": 54, "Rage": 60, "Bow": 72}
IDLES = "Weary", *(f"Stay_{body}" for body in ACTORS)
GESTURES = {
    **GESTURE_LENGTHS,
    **{f"Taunt_{body}": GESTURE_LENGTHS["Taunt"] for body in RIVAL_BODIES},
}
ENTRANCES = "Entrance", *(f"Entrance_{body}" for body in RIVAL_BODIES)
ACTING_LENGTHS: Mapping[str, int | None] = {
    **dict.fromkeys(IDLES),
    **GESTURES,
    **dict.fromkeys(ENTRANCES, WALK_ON_FRAMES),
    **dict.fromkeys(f"Lose_{body}" for body in RIVAL_BODIES),
    "Opening_Own": LENGTHS["Opening"],
}
"""The clips that give each body its character, and their lengths. A set may leave any out."""
FIGHTING_CLIPS = *(name for name in LENGTHS if name not in OPTIONAL_LENGTHS), "Opening_Own"
"""The clips that any match may need at a moment's notice."""


def is_optional(clip: str) -> bool:
    """Return whether a set of clips is whole without this one."""
    return clip in OPTIONAL_LENGTHS or clip in ACTING_LENGTHS


@frozen(eq=False, slots=False)
class ClipLibrary:
    """A skeleton and its clips by name, with what is worked out from them cached."""

    skeleton: Skeleton
    clips: Mapping[str, Clip]
    """Every clip, by its name without the prefix."""
    gaze_drop: float = 0.22
    """How far each eye's line of sight falls in a metre."""
    replaced: frozenset[str] = frozenset()
    """The names of the clips that come from an artist's files."""

    def with_clips(self, clips: Mapping[str, Clip]) -> "ClipLibrary":
        """Return a copy with these clips as well, in place of any that have the same names."""
        # A merged dictionary would read every baked clip.
        return evolve(self, clips=ChainMap(clips, self.clips))  # type: ignore[arg-type]

    def variant(self, clip: str, whose: str) -> str:
        """Return the name of a clip's variant, such as "Stay_pip", or else of the clip itself.

        An artist's clip is played in preference to our variants of it.
        """
        name = f"{clip}_{whose}"
        overruled = clip in self.replaced and name not in self.replaced
        return name if name in self.clips and not overruled else clip

    @cached_property
    def stance(self) -> Pose:
        """The pose in which a fighter stands ready, which is frame 0 of the clip "Stay"."""
        return self.clips["Stay"].at(0)

    def path(self, clip: str, bone: str) -> Floats:
        """Return where a bone is on each frame of a clip."""
        if clip not in self._places:
            self._places[clip] = self.skeleton.paths(self.clips[clip])
        return self._places[clip][:, self.skeleton.index(bone)]

    def place(self, clip: str, bone: str, frame: float | Floats) -> Floats:
        """Return where a bone is on a frame of a clip, or on each of an array of frames.

        A frame may be fractional. One beyond either end of the clip counts as that end.
        """
        path = self.path(clip, bone)
        if isinstance(frame, np.ndarray):
            return np.array([np.interp(frame, np.arange(len(path)), axis) for axis in path.T]).T
        whole, part = divmod(min(max(frame, 0), len(path) - 1), 1)
        here: Floats = path[int(whole)]
        return here + (path[int(whole) + 1] - here) * part if part else here

    def poses(self, clip: str) -> Sequence[Pose]:
        """Return a clip's pose on each frame, ready for `blend`.

        Each quaternion has the sign that follows on from the stance's, so a blend never flips.
        """
        if clip not in self._poses:
            self._remember(clip, self.clips[clip])
        return self._poses[clip]

    def behind(self, guard: str, idle: str) -> str:
        """Return the name of a guard whose trunk has some of an idle's movement.

        It is as long as the idle, and is known to `poses` and `path` but not to `clips`.
        """
        if (name := f"{guard} in {idle}") not in self._poses:
            held, moving = self.clips[guard], self.clips[idle]
            # The head keeps still beside the glove, which would otherwise hide the face.
            body = self.skeleton.parts[0, :, None] - self.skeleton.below("neck")
            share, stance = body * GUARDED_MOVEMENT, self.stance
            change = quaternions.multiply(moving.turns, quaternions.inverse(stance.turns))
            change = quaternions.mix(quaternions.IDENTITY, change, share)
            turns = quaternions.multiply(change, held.turns[0])
            offsets = held.offsets[0] + (moving.offsets - stance.offsets) * share
            self._remember(name, clip := Clip(turns, offsets, held.keyed))
            self._places[name] = self.skeleton.paths(clip)
        return name

    def sway(self, clip: str, frame: float) -> Floats:
        """Return how far something springy, such as hair, trails behind the head on this frame."""
        if clip not in self._sways:
            self._sways[clip] = _trailing(self.path(clip, "face"))
        lags = self._sways[clip]
        lag: Floats = lags[min(max(int(frame), 0), len(lags) - 1)]
        return lag

    def _remember(self, name: str, clip: Clip) -> None:
        turns = clip.turns
        before = np.vstack([self.stance.turns[None], turns[:-1]])
        signs = np.cumprod(np.copysign(1, (turns * before).sum(axis=-1, keepdims=True)), axis=0)
        # A somersault leaves every joint but the root with the opposite sign.
        hips = self.skeleton.index("hips")
        signs[(turns[:, hips] * signs[:, hips]) @ self.stance.turns[hips] < 0, 1:] *= -1
        self._poses[name] = list(map(Pose, turns * signs, clip.offsets))

    def prepare(self, clip: str) -> None:
        """Read a clip and work out its poses now, since that would make a frame of a match late."""
        self.poses(clip)
        self.sway(clip, 0)

    def __deepcopy__(self, memo: object) -> "ClipLibrary":
        return self

    @cached_property
    def _places(self) -> dict[str, Floats]:
        return {}

    @cached_property
    def _poses(self) -> dict[str, list[Pose]]:
        return {}

    @cached_property
    def _sways(self) -> dict[str, Floats]:
        return {}


def _trailing(path: Floats) -> Floats:
    ticks = np.arange(len(path))
    ringing = np.exp(-ticks / SPRING_TICKS) * np.sin(SPRING_RATE * ticks) / SPRING_RATE
    pushes = np.diff(path, 2, axis=0, prepend=path[[0, 0]])
    lags = np.array([np.convolve(-push, ringing)[: len(path)] for push in pushes.T]).T
    return np.asarray(MOST_SWAY * np.tanh(SWAY_GAIN * lags / MOST_SWAY))
