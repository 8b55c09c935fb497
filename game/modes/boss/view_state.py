"""One boss bout as the picture remembers it: where its events become poses and effects."""

from collections.abc import Callable, Mapping, Sequence

from attrs import evolve

from game.animation.contract import ClipLibrary
from game.animation.poses import Pose, glove_bone
from game.animation.quaternions import Floats
from game.animation.strikes import GUARD_CONTACT
from game.modes.boss.animation import BossAnimation
from game.modes.boss.shots import GLOVES_UP_TICK, BossShot
from game.render.effects import BIG_SPARK, BLUE, CORAL, SPARK, Effects, Impact, Spark
from game.render.feedback import (
    I_AM_BLOCKED,
    I_AM_HIT,
    I_BLOCK,
    I_LAND,
    KNOCKOUT,
    Feedback,
    Impulse,
    Mood,
)
from rules.boss.definition import Boss
from rules.boss.events import AllyJoined, BossEvent, Glanced, Hit, Hurt, Shielded
from rules.boss.fight import BossFight
from rules.boss.state import ALLY, LEADER, FoePhase
from rules.core.inputs import PLAYERS, Hand
from ui.toolkit.paint import TEAM_LIGHT

PURPLE, JOINT_SPARK = (0.62, 0.16, 1), 0.3
I_JAB = evolve(I_LAND, push=0.02)
JOINT_STRIKE = Impulse(PURPLE, flash=0.16, shake=0.04, roll=2)
ARRIVAL = Impulse((0.25, 0.6, 1), flash=0.5)
ARRIVAL_TICKS = 45

_CLIPS = {
    BossShot.DEATH: ("Death", "Stay"),
    BossShot.VICTORY: ("Death", "Win"),
    BossShot.DEFEAT: ("Win", "Lose"),
}

Placing = Callable[[int, Floats], Floats]
"""A function that converts points from a given player's own space to the viewer's."""


class BossViewState:
    """What the picture of one boss bout keeps between ticks: its shot, animation and effects."""

    def __init__(
        self, library: ClipLibrary, boss: Boss, characters: Sequence[str], seed: int
    ) -> None:
        self.boss, self.characters = boss, characters
        self.animation = BossAnimation(library, boss.look)
        self.feedback = Feedback(seed)
        self.shot, self.age = BossShot.FIGHT, 0
        self.ally_in = False
        self.roaring: int | None = None
        """The frame of the cut-in before a special attack, or None if none is on show."""
        self._library = library
        self._bulk = 1.15 * max(1, self.animation.footing.size)
        """The scale of bursts, which must be large enough to show round the boss."""
        self._arriving = 0

    def cut(self, shot: BossShot) -> None:
        """Change to another camera shot, clearing the effects and starting everyone's clip for it.

        From the entrance to the fight the picture runs on unbroken.
        """
        before, self.shot, self.age, self.roaring = self.shot, shot, 0, None
        if shot is BossShot.FIGHT and before is BossShot.ENTRANCE:
            return
        if shot is BossShot.DEATH:
            self.feedback.add_impulse(LEADER, KNOCKOUT)
        self.feedback.cut()
        boss_clip, boxer_clip = _CLIPS.get(shot, ("Stay", "Stay"))
        if shot in (BossShot.ENTRANCE, BossShot.SHOWCASE):
            boss_clip, boxer_clip = f"Entrance_{self.boss.look.body}", "ArmsDown"
        if (before, shot) != (BossShot.DEATH, BossShot.VICTORY):
            self.animation.foe.cut_to(boss_clip)
        for animator in self.animation.boxers.values():
            animator.hold(boxer_clip)

    def follow(self, fight: BossFight, events: Sequence[BossEvent]) -> None:
        """Update the animation and effects for one tick of the rules."""
        self._tick()
        self.animation.follow(fight, events)
        self.ally_in = fight.team.ally_in
        self.roaring = fight.foe.frame if fight.foe.phase is FoePhase.CUT_IN else None
        if AllyJoined() in events:
            self._arriving = ARRIVAL_TICKS
            self.feedback.add_impulse(ALLY, ARRIVAL)
        if impacts := [e for e in events if isinstance(e, Hit | Glanced | Hurt | Shielded)]:
            strength, poses = self.feedback.count_impact(), self.animation.poses()
            for impact in impacts:
                if isinstance(impact, Hit | Glanced):
                    self._show_punch(impact, strength, poses[1][impact.player])
                else:
                    self._show_blow(impact, poses[0])
        for player, boxer in fight.boxers.items():
            covered = len(self.animation.boxers[player].guards) == 2
            self.feedback.ease_mood(player, Mood(fight.fever > 0, boxer.dizzy > 0, covered))

    def rest(self) -> None:
        """Advance the animation and effects by a tick on which the rules do not run."""
        self._tick()
        self.animation.rest()
        if self.shot is BossShot.ENTRANCE and self.age == GLOVES_UP_TICK:
            for animator in self.animation.boxers.values():
                animator.hold("Stay", fade=18)

    def draw(
        self,
        effects: Effects,
        viewer: int | None,
        poses: tuple[Pose, Mapping[int, Pose]],
        placed: Placing,
    ) -> None:
        """Add the bout's glints, trails, sparks and fire to `effects`, as `viewer` sees them.

        With no `viewer`, only what any spectator would see is added. `poses` are the boss's and
        each player's.
        """
        library, animation, (boss, boxers) = self._library, self.animation, poses
        skeleton, footing = library.skeleton, animation.footing
        # A boss asks for a double guard, so here it must not cost the sight of the blow.
        covered = bool(viewer and self.feedback.moods[viewer].covered)
        for strike in animation.foe.strikes:
            if strike.charge:
                glove = footing.to_boxer(skeleton.place(boss, strike.bone))
                effects.glint(glove, strike.charge, footing.size, in_front=covered)
            if strike.trailing:
                path = footing.to_boxer(strike.trail(library, boss))
                effects.trail(path, self.boss.look.kit, strike.trailing)
        for player, animator in animation.boxers.items():
            for strike in filter(lambda each: each.trailing, animator.strikes):
                path = placed(player, strike.trail(library, boxers[player]))
                effects.trail(path, TEAM_LIGHT[player], strike.trailing)
        for spark in self.feedback.sparks:
            # A burst is on the boss, whoever threw it. A shield is at one player's guard.
            if spark.kind is not Impact.BLOCKED or spark.thrower == (viewer or LEADER):
                effects.spark(spark, spark.place)
        if viewer:
            gloves = [skeleton.place(boxers[viewer], glove_bone(hand)) for hand in Hand]
            if fever := self.feedback.moods[viewer].fever:
                tucked = animation.boxers[viewer].accents().tucked
                effects.fever(gloves, fever, behind=bool(animation.foe.strikes) or tucked)
            if viewer == ALLY and self._arriving:
                effects.aura(gloves, self._arriving / ARRIVAL_TICKS)

    def _tick(self) -> None:
        self.age += 1
        self._arriving = max(0, self._arriving - 1)
        self.feedback.tick()

    def _show_punch(self, punch: Hit | Glanced, strength: float, pose: Pose) -> None:
        feedback, player = self.feedback, punch.player
        glove = self._library.skeleton.place(pose, glove_bone(punch.hand))
        if isinstance(punch, Glanced):
            feedback.add_impulse(player, I_AM_BLOCKED.dimmed(strength))
        elif punch.joint:
            kind = feedback.burst_for(PLAYERS)
            size = JOINT_SPARK if kind is Impact.BOLD else BIG_SPARK
            feedback.add_spark(Spark(glove * (0, 1, 1), player, PURPLE, size, strength, kind))
            for each in PLAYERS:
                feedback.add_impulse(each, JOINT_STRIKE.dimmed(strength))
        else:
            size = BIG_SPARK if punch.weak else SPARK
            # A duet keeps its bold bursts for the joint strikes.
            kind = Impact.THIN if self.ally_in else feedback.burst_for(PLAYERS)
            feedback.add_spark(Spark(glove, player, CORAL, size * self._bulk, strength, kind))
            feedback.add_impulse(player, I_JAB.dimmed(strength))

    def _show_blow(self, blow: Hurt | Shielded, boss: Pose) -> None:
        """Add the flash or shield for a boss's blow.

        These are never weakened: blows are most of a second apart, and must be felt.
        """
        if isinstance(blow, Hurt):
            self.feedback.add_impulse(blow.player, I_AM_HIT.on_side(blow.guard.hands[0]))
            return
        self.feedback.add_impulse(blow.player, I_BLOCK)
        for guard in blow.guard.hands:
            glove = self._library.skeleton.place(boss, glove_bone(guard.other))
            place = self.animation.footing.to_boxer(glove) - GUARD_CONTACT / 2
            self.feedback.add_spark(Spark(place, blow.player, BLUE, BIG_SPARK, kind=Impact.BLOCKED))
