"""Both fighters together, posed so that every punch meets the face or glove that it is for."""

from collections.abc import Mapping, Sequence

import numpy as np
from attrs import frozen

from game.animation.accents import Figure
from game.animation.contract import (
    IMPACT_FRAME,
    TURNED_ROUND,
    ClipLibrary,
    across_the_ring,
    punch_clip,
)
from game.animation.poses import Pose, glove_bone
from game.animation.quaternions import Floats
from game.animation.strikes import GUARD_CONTACT, Strike
from game.animation.tracks import GUARD_FADE
from game.modes.versus.animator import FighterAnimator
from rules.core.inputs import PLAYERS, Hand, opponent_of
from rules.versus.events import Blocked, Landed, VersusEvent
from rules.versus.fight import Fight

STEADYING_TICKS, LOOSENING_TICKS = 9, 4
LUNGE_GIVE = 0.5
"""The share of the difference that comes off a lunge when its target is nearer than in the clip."""


@frozen(kw_only=True)
class Punch(Strike):
    """A versus punch at one moment, with who throws it and what it is heading for."""

    player: int
    guard: Hand
    """The opponent's hand that could block the punch."""
    barred: float
    """Where the punch is aimed, from 0 for the face to 1 for the `guard` hand."""


@frozen(eq=False)
class _Aim:
    give: float
    shift: Floats


class VersusAnimation:
    """The animation of both fighters, with each punch aimed at the other's face or guard."""

    def __init__(self, library: ClipLibrary, bodies: Sequence[str] = ("", "")) -> None:
        """Animate these `bodies`, 1P's first. One that has no clips of its own stands plainly."""
        self.animators = {p: FighterAnimator(library, p, bodies[p - 1]) for p in PLAYERS}
        self.punches: list[Punch] = []
        self._library = library
        self._steadiness = 0.0
        self._poses: dict[int, Pose] = {}
        self._figured: object = None
        self._figures: dict[int, Figure] = {}
        # A punch that has landed keeps its aim, and does not chase the head that it threw back.
        self._landed: dict[tuple[int, Hand], _Aim] = {}

    def follow(self, fight: Fight, events: Sequence[VersusEvent]) -> None:
        """Match both fighters' animation to the fight. Call once after each tick of the rules."""
        impacts = {(e.player, e.hand): e for e in events if isinstance(e, Landed | Blocked)}
        barred = {(punch.player, punch.hand): punch.barred for punch in self.punches}
        self._steadiness = max(0, self._steadiness - 1 / LOOSENING_TICKS)
        self.punches, self._poses = [], {}
        for player, animator in self.animators.items():
            animator.follow(fight, events)
            for hand, arm in fight.fighters[player].arms.items():
                if not (swing := arm.swing):
                    continue
                fist, guard = (player, hand), fight.config.guard.hand_that_blocks(hand)
                was = barred.get(fist, 0)
                if impact := impacts.get(fist):
                    barred[fist] = isinstance(impact, Blocked)
                elif not swing.settled:
                    guarding = fight.fighters[opponent_of(player)].arms[guard].guarding
                    step = 1 / min(GUARD_FADE, swing.ticks_to_land + 1)
                    barred[fist] = min(1, max(0, was + (step if guarding else -step)))
                punch = Punch(
                    player=player,
                    hand=hand,
                    clip=punch_clip(swing.kind, hand),
                    frame=animator.punch_frame(hand, swing),
                    impact=IMPACT_FRAME,
                    share=animator.punch_share(hand),
                    guard=guard,
                    barred=barred.setdefault(fist, 0),
                )
                self.punches.append(punch)
                if swing.ticks_to_land >= 0:
                    self._landed.pop(fist, None)
                    nearness = 1 - swing.ticks_to_land / STEADYING_TICKS
                    self._steadiness = max(self._steadiness, nearness)
        if impacts:
            self._poses, aims = self._aimed()
            self._landed |= {fist: aims[fist] for fist in impacts}

    def rest(self) -> None:
        """Advance both fighters' idle clips by a tick on which the rules do not run."""
        self.punches, self._poses, self._steadiness = [], {}, 0
        for animator in self.animators.values():
            animator.rest()

    def cut_to(self, player: int, clip: str) -> None:
        """Have this player's fighter loop a clip from now on, with no blend."""
        self.animators[player].cut_to(clip)
        self._poses = {}

    def poses(self) -> dict[int, Pose]:
        """Return each fighter's pose, in their own space, by player."""
        self._poses = self._poses or self._aimed()[0]
        return self._poses

    def figures(self) -> dict[int, Figure]:
        """Return each fighter's pose, facial expression and accents, by player."""
        if self._figured is not (poses := self.poses()):
            self._figured, self._figures = (
                poses,
                {
                    player: Figure(poses[player], each.face, each.accents(self.punches_of(player)))
                    for player, each in self.animators.items()
                },
            )
        return self._figures

    def punches_of(self, player: int) -> list[Punch]:
        """Return the punches that this player is now throwing or drawing back."""
        return [punch for punch in self.punches if punch.player == player]

    def _aimed(self) -> tuple[dict[int, Pose], dict[tuple[int, Hand], _Aim]]:
        skeleton = self._library.skeleton
        unaimed = {player: each.poses(self._steadiness) for player, each in self.animators.items()}
        poses = {player: each[0] for player, each in unaimed.items()}
        punches = {
            (p.player, p.hand): p for p in self.punches if p.aiming or p.frame == IMPACT_FRAME
        }
        if not punches:
            return {player: skeleton.with_own(*each) for player, each in unaimed.items()}, {}
        gives = {
            fist: self._landed[fist].give
            if fist in self._landed
            else LUNGE_GIVE * min(0, self._shift(punch, poses)[1])
            for fist, punch in punches.items()
        }
        hips, steps = skeleton.index("hips"), dict.fromkeys(PLAYERS, 0.0)
        for fist, punch in punches.items():
            steps[punch.player] = min(steps[punch.player], gives[fist] * punch.aiming)
        poses = {player: pose.stepped(hips, steps[player]) for player, pose in poses.items()}
        aims = {
            fist: self._landed.get(fist) or _Aim(gives[fist], self._shift(punch, poses))
            for fist, punch in punches.items()
        }

        def reaching(player: int, pose: Pose) -> Pose:
            for fist, punch in punches.items():
                if punch.player == player:
                    pose = punch.aimed(self._library, pose, aims[fist].shift)
            return pose

        for player, (_, *own) in unaimed.items():
            seen = (reaching(player, each.stepped(hips, steps[player])) for each in own)
            poses[player] = skeleton.with_own(reaching(player, poses[player]), *seen)
        return poses, aims

    def _shift(self, punch: Punch, poses: Mapping[int, Pose]) -> Floats:
        """Return the offset from where the clip lands, on an idle opponent, to where it must."""
        pose = poses[opponent_of(punch.player)]
        place = self._library.skeleton.place
        to_face = (place(pose, "face") - place(self._library.stance, "face")) * TURNED_ROUND
        if not punch.barred:
            return np.asarray(to_face)
        guard = across_the_ring(place(pose, glove_bone(punch.guard)))
        to_guard = guard - GUARD_CONTACT - punch.landing(self._library)
        return np.asarray(to_face + (to_guard - to_face) * punch.barred)
