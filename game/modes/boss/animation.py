"""A boss and its challengers together, posed so that every glove meets what it is for."""

import math
from collections.abc import Sequence

import numpy as np
from attrs import frozen

from game.animation.contract import GLOVE_RADIUS, HEAD_RADIUS, ClipLibrary
from game.animation.poses import Pose, glove_bone
from game.animation.quaternions import Floats
from game.animation.reach import reaching
from game.animation.strikes import GUARD_CONTACT, Strike
from game.animation.tracks import GUARD_FADE
from game.modes.boss.boss_animator import BossAnimator
from game.modes.boss.challenger_animator import JAB_FRAMES, ChallengerAnimator
from rules.boss.definition import Look
from rules.boss.events import BossEvent, Hit, Hurt
from rules.boss.fight import BossFight
from rules.boss.state import LEADER
from rules.core.inputs import PLAYERS, Hand
from ui.toolkit.canvas import outward

NEAREST = 1.14
"""Metres to a boss of size 1: closer than in versus, since punches have only half a lunge."""
BOXERS_STEP, HOOKS_STEP, BOSSES_STEP = 0.4, 0.6, 0.8
"""The share of the gap that a body steps when its target is not where the clip expects it."""
FLINCH, WEAK_POINT_FLINCH, JOINT_FLINCH = 0.38, 0.55, 0.8
BETWEEN_JABS = np.array([0.06, 0, -0.11])
"""A glove that stays out waits wider and lower, clear of the boss's face."""


@frozen
class Footing:
    """Where the boss stands in a challenger's space."""

    size: float

    @property
    def origin(self) -> Floats:
        """The position of the boss's feet in a challenger's space.

        A giant is sunk and a small boss raised, to bring the face within reach. The eye never sees
        their feet.
        """
        return np.array([0, NEAREST + 0.55 * (self.size - 1), 1.2 * (1 - self.size)])

    def to_boxer(self, points: Floats) -> Floats:
        """Convert points from the boss's own space to a challenger's."""
        return np.asarray(points * (-1, -1, 1) * self.size + self.origin)

    def to_boss(self, points: Floats) -> Floats:
        """Convert points from a challenger's space to the boss's own."""
        return np.asarray((points - self.origin) * (-1, -1, 1) / self.size)


class BossAnimation:
    """The animation of a boss and its challengers, with each punch aimed at its target."""

    def __init__(self, library: ClipLibrary, look: Look) -> None:
        self.footing = Footing(float(look.size))
        self.foe = BossAnimator(library, look.body)
        self.boxers = {player: ChallengerAnimator(library) for player in PLAYERS}
        self._library = library
        self._guarded = dict.fromkeys(Hand, 0.0)
        """How far each of the boss's fists is heading for a guard, and not for the face."""

    def follow(self, fight: BossFight, events: Sequence[BossEvent]) -> None:
        """Advance everyone's animation to match the fight. Call once for each tick of the rules."""
        for event in events:
            if isinstance(event, Hit):
                strength = WEAK_POINT_FLINCH if event.weak else FLINCH
                self.foe.flinch(event.hand, JOINT_FLINCH if event.joint else strength)
            elif isinstance(event, Hurt):
                self.boxers[event.player].hurt_by(event.guard.hands[0].other)
                self.foe.taunt()
        self.foe.follow(fight)
        striker, swing = fight.next_joint_strike or (None, None)
        arriving = any(0 <= blow.frames_to_go < GUARD_FADE for blow in self.foe.strikes)
        for player, animator in self.boxers.items():
            if boxer := fight.boxers.get(player):
                animator.follow(boxer, None if player == striker else swing, arriving)
            else:
                animator.rest()
        for hand, was in self._guarded.items():
            step = 1 if hand.other in fight.boxers[LEADER].guards else -1
            self._guarded[hand] = min(1, max(0, was + step / GUARD_FADE))

    def rest(self) -> None:
        """Advance everyone's idle clips. Call once for each tick on which the rules do not run."""
        self.foe.rest()
        for animator in self.boxers.values():
            animator.rest()

    def poses(self) -> tuple[Pose, dict[int, Pose]]:
        """Return the boss's pose, and each challenger's by player, all in their own spaces."""
        boss, blows = self.foe.pose(), self.foe.strikes
        boxers = {player: animator.pose() for player, animator in self.boxers.items()}
        # Bodies move first, since each one's step changes what the other must reach.
        for player, animator in self.boxers.items():
            shifts = [self._punch_shift(punch, boss) for punch in animator.strikes]
            boxers[player] = self._stepped(boxers[player], animator.strikes, shifts, BOXERS_STEP)
        shifts = [self._blow_shift(blow, boxers[LEADER]) for blow in blows]
        boss = self._stepped(boss, blows, shifts, BOSSES_STEP)
        for blow, shift in zip(blows, shifts, strict=True):
            boss = blow.aimed(self._library, boss, shift)
        for player, animator in self.boxers.items():
            for punch in animator.strikes:
                shift = self._punch_shift(punch, boss)
                boxers[player] = punch.aimed(self._library, boxers[player], shift)
            if len(animator.strikes) == 1:
                boxers[player] = self._kept_out(
                    boxers[player], animator.strikes[0].hand.other, boss
                )
        return boss, boxers

    def _kept_out(self, boxer: Pose, spare: Hand, boss: Pose) -> Pose:
        """Return the pose with its `spare` glove pushed out of the boss's glove opposite."""
        skeleton = self._library.skeleton
        glove = skeleton.place(boxer, glove_bone(spare))
        theirs = self.footing.to_boxer(skeleton.place(boss, glove_bone(spare.other)))
        gap, least = math.dist(glove, theirs), GLOVE_RADIUS * (1 + self.footing.size)
        if gap >= least or any(blow.hand is spare.other for blow in self.foe.strikes):
            return boxer
        return reaching(skeleton, boxer, spare, theirs + (glove - theirs) * least / max(gap, 1e-6))

    def _punch_shift(self, punch: Strike, boss: Pose) -> Floats:
        face = self._library.skeleton.place(boss, "face")
        if punch.is_hook and not punch.jab and punch.frames_to_go <= 0:
            # Chasing the head that it has thrown back would straighten the arm.
            face = face - self.foe.thrown_by(punch.hand)
        face = self.footing.to_boxer(face)
        shift = self._shift_to(punch, face, HEAD_RADIUS * self.footing.size)
        waiting = punch.jab * min(1, abs(punch.frames_to_go) / JAB_FRAMES) ** 2
        return np.asarray(shift + waiting * BETWEEN_JABS * (outward(punch.hand), 1, 1))

    def _blow_shift(self, blow: Strike, boxer: Pose) -> Floats:
        face, guard = (
            self.footing.to_boss(self._library.skeleton.place(boxer, bone))
            for bone in ("face", glove_bone(blow.hand.other))
        )
        to_face = self._shift_to(blow, face, HEAD_RADIUS / self.footing.size)
        to_guard = guard - GUARD_CONTACT - blow.landing(self._library)
        return np.asarray(to_face + (to_guard - to_face) * self._guarded[blow.hand])

    def _shift_to(self, strike: Strike, face: Floats, radius: float) -> Floats:
        """Return the offset that makes a strike touch a head where its clip meets a fighter's."""
        x, _, z = face - self._library.path("Stay", "face")[0]
        ahead = face[1] - radius - GLOVE_RADIUS - strike.landing(self._library)[1]
        return np.array([x, ahead, z])

    def _stepped(
        self, pose: Pose, strikes: Sequence[Strike], shifts: Sequence[Floats], share: float
    ) -> Pose:
        steps = [
            shift[1] * each.aiming * (HOOKS_STEP if each.is_hook else share)
            for each, shift in zip(strikes, shifts, strict=True)
        ]
        hips = self._library.skeleton.index("hips")
        return pose.stepped(hips, max(steps, key=abs, default=0))
