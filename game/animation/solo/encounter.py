"""A boss and its challengers together, posed so that every glove meets what it is for."""

from collections.abc import Sequence

import numpy as np
from attrs import frozen

from game.animation.contract import GLOVE_RADIUS, HEAD_RADIUS, Repertoire
from game.animation.performer import GUARD_FADE
from game.animation.poses import Pose, side
from game.animation.quaternions import Floats
from game.animation.solo.boxer import BoxerPerformer
from game.animation.solo.foe import FoePerformer
from game.animation.strikes import GUARD_CONTACT, Strike
from rules.inputs import PLAYERS, Hand
from rules.solo.events import Hit, Hurt, SoloEvent
from rules.solo.fight import BossFight
from rules.solo.state import LEADER

NEAREST = 1.14
"""Metres to a boss of size 1: closer than in versus, since punches have only half a lunge."""
FLINCH, WEAK_POINT_FLINCH, JOINT_FLINCH = 0.45, 0.8, 1.1


@frozen
class Footing:
    """Where the boss stands in a challenger's space."""

    size: float

    @property
    def origin(self) -> Floats:
        """A giant is sunk and a small boss raised, to bring the face within reach. The eye never
        sees their feet."""
        return np.array([0, NEAREST + 0.55 * (self.size - 1), 1.2 * (1 - self.size)])

    def to_boxer(self, points: Floats) -> Floats:
        return np.asarray(points * (-1, -1, 1) * self.size + self.origin)

    def to_boss(self, points: Floats) -> Floats:
        return np.asarray((points - self.origin) * (-1, -1, 1) / self.size)


class Encounter:
    def __init__(self, repertoire: Repertoire, size: float) -> None:
        self.footing = Footing(size)
        self.foe = FoePerformer(repertoire)
        self.boxers = {player: BoxerPerformer(repertoire) for player in PLAYERS}
        self._repertoire = repertoire
        self._guarded = dict.fromkeys(Hand, 0.0)
        """How far each of the boss's fists is heading for a guard, and not for the face."""

    def follow(self, fight: BossFight, events: Sequence[SoloEvent]) -> None:
        for event in events:
            if isinstance(event, Hit):
                strength = WEAK_POINT_FLINCH if event.weak else FLINCH
                self.foe.flinch(event.hand, JOINT_FLINCH if event.joint else strength)
            elif isinstance(event, Hurt):
                self.boxers[event.player].hurt_by(event.guard.hands[0].other)
        self.foe.follow(fight)
        striker, swing = fight.next_joint_strike or (None, None)
        for player, performer in self.boxers.items():
            if player in fight.boxers:
                performer.follow(fight.boxers[player], None if player == striker else swing)
            else:
                performer.rest()
        for hand, was in self._guarded.items():
            step = 1 if hand.other in fight.boxers[LEADER].guards else -1
            self._guarded[hand] = min(1, max(0, was + step / GUARD_FADE))

    def rest(self) -> None:
        self.foe.rest()
        for performer in self.boxers.values():
            performer.rest()

    def poses(self) -> tuple[Pose, dict[int, Pose]]:
        """The boss's, and each challenger's, in their own spaces."""
        skeleton, footing = self._repertoire.skeleton, self.footing
        boxers = {player: performer.pose() for player, performer in self.boxers.items()}
        boss = self.foe.pose()
        for strike in self.foe.strikes:
            if strike.aiming:
                face, guard = (
                    footing.to_boss(skeleton.place(boxers[LEADER], bone))
                    for bone in ("face", f"glove.{side(strike.hand.other)}")
                )
                at_face = self._against(strike, face, HEAD_RADIUS / footing.size)
                target = at_face + (guard - GUARD_CONTACT - at_face) * self._guarded[strike.hand]
                boss = self._aimed(boss, strike, target, give=0.8 / len(self.foe.strikes))
        face = footing.to_boxer(skeleton.place(boss, "face"))
        for player, performer in self.boxers.items():
            for strike in performer.strikes:
                target = self._against(strike, face, HEAD_RADIUS * footing.size)
                boxers[player] = self._aimed(boxers[player], strike, target, give=0.4)
        return boss, boxers

    def _against(self, strike: Strike, face: Floats, radius: float) -> Floats:
        """Touching a head, on the side and at the height at which the clip meets a fighter's."""
        x, _, z = strike.landing(self._repertoire) - self._repertoire.path("Stay", "face")[0]
        return np.asarray(face + np.array([x, -radius - GLOVE_RADIUS, z]))

    def _aimed(self, pose: Pose, strike: Strike, target: Floats, give: float) -> Pose:
        shift = target - strike.landing(self._repertoire)
        offsets = pose.offsets.copy()
        hips = self._repertoire.skeleton.index("hips")
        offsets[hips, 1] += min(0, shift[1]) * strike.aiming * give
        return strike.aimed(self._repertoire, Pose(pose.turns, offsets), shift)
