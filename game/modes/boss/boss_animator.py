"""The animation of a boss: its attacks, flinches, taunts and face."""

import math
from collections import deque

import numpy as np

from game.animation.accents import Accents, arm_accents, head_squash
from game.animation.acting import NEAR_DEFEAT, Actor
from game.animation.contract import ClipLibrary, attack_clip, sided
from game.animation.faces import Face, face_for
from game.animation.poses import Pose
from game.animation.quaternions import Floats
from game.animation.strikes import AIMING_FRAMES, Strike
from game.animation.tracks import ClipFrame, Track
from rules.boss.fight import BossFight
from rules.boss.state import LANDING_TICKS, Foe, FoePhase
from rules.core.inputs import Hand

TELL_FRAMES = 44
"""How many frames before a blow lands the arm that will strike lights up."""
WINCE_TICKS = 18
UNSHAKEN = 0.3
"""The share of a flinch that shows in mid-attack, where the wind-up must stay readable."""
FLINCH_TICKS = 30
"""A flinch that comes sooner than this after the last is smaller in proportion."""
HEAD_SNAP = 2.4
TAUNT = range(30, 80)
LOOPS = ("Winded", "Win")
BLOW_BEGINS, BLOW_ENDS, LEAST_WAIT = 54, 16, 24
"""A blow's clip shows for so many frames before and after it lands. In a longer wait than the last
of these, the boss stands in its own way."""


class BossAnimator:
    def __init__(self, library: ClipLibrary, body: str) -> None:
        self._library, self._entrance = library, f"Entrance_{body}"
        self._actor = Actor(library, body)
        self._taunt: int | None = None
        """The frame of the taunt that is due or on show, or None if there is none."""
        self._clock = self._began = 0
        self._held = "Stay"
        self._track = Track(ClipFrame(("Stay",), 0))
        self._flinches: deque[tuple[str, float, int]] = deque(maxlen=2)
        self.strikes: list[Strike] = []
        self.face = Face.FOCUSED

    def follow(self, fight: BossFight) -> None:
        """Match the boss's clip and face to the fight. Call once after each tick of the rules."""
        self._clock += 1
        foe, self.strikes = fight.foe, []
        self._actor.tick()
        self._actor.weary = foe.health <= NEAR_DEFEAT * fight.boss.health
        if foe.phase is FoePhase.ATTACKING:
            clip = attack_clip(foe.attack.name)
            waiting = _between_blows(foe) and clip not in self._library.replaced
            self._track.play(self._actor.idle() if waiting else ClipFrame((clip,), foe.frame))
            self.strikes = [
                Strike(hand=guard.other, clip=clip, frame=foe.frame, impact=checkpoint.frame)
                for checkpoint in foe.attack.checkpoints
                if -AIMING_FRAMES < checkpoint.frame - foe.frame <= TELL_FRAMES
                for guard in checkpoint.guard.hands
            ]
        elif foe.phase is FoePhase.CUT_IN:
            self._track.play(ClipFrame(("Roar",), foe.frame, fade=1))
            self._flinches.clear()
        elif (
            self._taunt
            and self._taunt in TAUNT
            and foe.phase is FoePhase.RESTING
            and not fight.fever
        ):
            self._track.play(ClipFrame((self._entrance,), self._taunt, fade=12))
            self._taunt, self.face = self._taunt + 1, Face.JOYFUL
            return
        elif fight.next_joint_strike and not fight.fever:
            # Fists come from both sides, and a boss that swayed to one would hide the other.
            self._track.play(ClipFrame(("Stay",), 0, fade=LANDING_TICKS - 1))
        else:
            self._taunt = None
            self._track.play(self._cue("Winded" if fight.fever else "Stay", fade=12))
        wincing = any(self._clock - began < WINCE_TICKS for *_, began in self._flinches)
        if self.strikes or foe.phase in (FoePhase.CUT_IN, FoePhase.WARNING):
            self.face = Face.GRITTING if wincing or self._actor.weary else Face.FIERCE
        else:
            self.face = Face.HURT if wincing else Face.WINDED if fight.fever else self._actor.face

    def taunt(self) -> None:
        """Have the boss taunt, with the poses of its entrance, once its current attack is over."""
        self._taunt = TAUNT[0]

    def accents(self) -> Accents:
        """Return the effects to draw on the boss now: glowing arms, head squash and sway."""
        sway, squash = self._track.sway(self._library), 0.0
        for clip, strength, began in self._flinches:
            sway = sway + self._library.sway(clip, self._clock - began) * strength
            squash = head_squash(self._clock - began, strength)
        left, right = (arm_accents(hand, self.strikes) for hand in Hand)
        return Accents(left, right, squash, sway.tolist())

    def flinch(self, hand: Hand, strength: float) -> None:
        """Start the boss's flinch from a punch by `hand`. Call before `follow`, on the hit's tick.

        The flinch is weaker than `strength` in mid-attack, or soon after another.
        """
        strength *= UNSHAKEN if self.strikes else 1
        if self._flinches:
            strength *= min(1, (self._clock + 1 - self._flinches[-1][2]) / FLINCH_TICKS)
        self._flinches.append((sided("Hit", hand), strength, self._clock + 1))

    def thrown_by(self, hand: Hand) -> Floats:
        """Return about how far the latest flinch from this hand has now moved the boss's face."""
        for clip, strength, began in reversed(self._flinches):
            if clip == sided("Hit", hand):
                start, now = (
                    self._library.place(clip, "face", f) for f in (0, self._clock - began)
                )
                return np.asarray((now - start) * strength)
        return np.zeros(3)

    def cut_to(self, clip: str) -> None:
        """Start a clip with no blend, dropping any attack and flinches. `rest` plays it on."""
        self._held, self._began, self.strikes = clip, self._clock, []
        self._flinches.clear()
        self._track = Track(self._cue(clip))
        self.face = face_for(clip)

    def rest(self) -> None:
        """Advance the clip from `cut_to`. Call once for each tick on which the rules do not run."""
        self._clock += 1
        self._actor.tick()
        self.strikes = []
        if self._held.startswith("Entrance") and self._finished:
            self._held, self.face = "Stay", Face.FOCUSED
        self._track.play(self._cue(self._held))

    def pose(self) -> Pose:
        """Return the boss's current pose with its flinches, before any blow is aimed."""
        pose = self._track.pose(self._library)
        newest = max((began for *_, began in self._flinches), default=0)
        for name, strength, began in self._flinches:
            # A flinch gives way to the next over a few ticks, so that a flurry does not pile up.
            left = 1 if began == newest else max(0, 1 - (self._clock - newest) / 4)
            clip = self._library.clips[name]
            pose = pose.plus(clip.movement.at(self._clock - began), left * self._shares(strength))
        return pose

    def _shares(self, strength: float) -> Floats:
        """Return each joint's share of a flinch. The head snaps even if the body hardly stirs."""
        return strength + (min(1, HEAD_SNAP * strength) - strength) * self._library.skeleton.below(
            "neck"
        )

    @property
    def _finished(self) -> bool:
        return self._clock - self._began >= self._library.clips[self._held].frames

    def _cue(self, clip: str, fade: int = 8) -> ClipFrame:
        if clip == "Stay":
            return self._actor.idle()
        frame = self._clock - self._began
        cue = (
            ClipFrame.looping(self._library, clip, frame)
            if clip in LOOPS
            else ClipFrame((clip,), frame)
        )
        return cue._replace(fade=fade)


def _between_blows(foe: Foe) -> bool:
    """Return whether a boss in mid-attack is in a wait that is long enough to stand at ease in."""
    blows = [each.frame for each in foe.attack.checkpoints]
    start = max((frame + BLOW_ENDS for frame in blows if frame <= foe.frame), default=-math.inf)
    end = min((frame - BLOW_BEGINS for frame in blows if frame > foe.frame), default=math.inf)
    return start < foe.frame < end and end - start > LEAST_WAIT
