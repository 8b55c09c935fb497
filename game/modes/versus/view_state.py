"""One versus match as the picture remembers it: where events become poses and effects."""

from collections import deque
from collections.abc import Sequence

import numpy as np
from attrs import evolve

from game.animation.acting import Gesture
from game.animation.contract import ClipLibrary, across_the_ring
from game.animation.poses import Pose, glove_bone
from game.animation.quaternions import Floats
from game.animation.strikes import GUARD_CONTACT
from game.modes.versus.animation import VersusAnimation
from game.modes.versus.slow_motion import BLOW_TICK, FOLLOW_THROUGH, LEAD_TICKS, Figures, SlowMotion
from game.render.effects import BIG_SPARK, BLUE, CORAL, SPARK, Effects, Impact, Spark
from game.render.feedback import I_AM_BLOCKED, I_AM_HIT, I_BLOCK, I_LAND, KNOCKOUT, Feedback, Mood
from rules.core.inputs import PLAYERS, Hand, opponent_of
from rules.core.looks import Look
from rules.versus.events import Blocked, Landed, VersusEvent
from rules.versus.fight import Fight
from rules.versus.state import Ending
from ui.hud.cards import KO_FREEZE_TICKS
from ui.toolkit.paint import TEAM_LIGHT

ENTRANCE_TICKS = 60
HIT_WHILE_OPEN = 0.4
OPEN_RAYS = np.array([0, 1.4, 1.33])
I_PARRY = evolve(I_BLOCK, push=0.07, shake=0.014)


class VersusViewState:
    """What the picture of one versus match remembers between ticks: its animation and effects."""

    def __init__(
        self, library: ClipLibrary, characters: Sequence[str], seed: int, intro: bool
    ) -> None:
        self.characters = characters
        self.animation = VersusAnimation(library, [Look.of(each).body for each in characters])
        for animator in self.animation.animators.values() if intro else ():
            animator.enter()
        self.feedback = Feedback(seed)
        self.entrance_left = ENTRANCE_TICKS if intro else 0
        self.celebrating, self.celebrated = False, 0
        self.slow_motion: SlowMotion | None = None
        self.slow_age: int | None = None
        """The ticks since the slow motion began, or None while it is not on show."""
        self._lead: deque[Figures] = deque(maxlen=LEAD_TICKS + 1)
        self._library = library
        self.winner: int | None = None

    def follow(self, fight: Fight, events: Sequence[VersusEvent]) -> None:
        """Update the animation and effects for one tick of the rules, and note any knockout."""
        self.entrance_left = 0
        self.animation.follow(fight, events)
        self.feedback.tick()
        if impacts := [event for event in events if isinstance(event, Landed | Blocked)]:
            strength, poses = self.feedback.count_impact(), self.animation.poses()
            for impact in impacts:
                self._show_impact(impact, strength, poses[impact.player])
        for player, fighter in fight.fighters.items():
            covered = len(self.animation.animators[player].guards) == 2
            # The rays give way to a wind-up, and would flash if they came back all at once.
            rays = fighter.opening > 0 and not any(arm.in_flight for arm in fighter.arms.values())
            mood = Mood(fighter.fever > 0, fighter.winded, covered, rays)
            self.feedback.ease_mood(player, mood)
        if any(0 <= punch.frames_to_go <= LEAD_TICKS for punch in self.animation.punches):
            self._lead.append(self.animation.figures())
        else:
            self._lead.clear()
        self.winner = fight.outcome.winner if fight.outcome else None
        if fight.outcome and fight.outcome.ending is Ending.KO and impacts:
            fallen = [player for player, fighter in fight.fighters.items() if not fighter.health]
            blow = next(each for each in impacts if opponent_of(each.player) in fallen)
            self.slow_motion = SlowMotion(list(self._lead), blow, fallen)
            for player in PLAYERS:
                self.feedback.add_impulse(player, KNOCKOUT)

    def gesture(self, player: int, name: str, ticks: int | None = None) -> None:
        """Have a player's fighter make the `Gesture` with this name, over `ticks` if that is given.

        It shows from the next tick, whenever the fighter has no move to show. Their next punch,
        guard or opening ends it.
        """
        self.animation.animators[player].actor.begin(Gesture(name), ticks)

    def rest(self) -> None:
        """Advance the animation and effects by a tick on which the rules do not run."""
        self.entrance_left = max(0, self.entrance_left - 1)
        self.celebrated += self.celebrating
        self.feedback.tick()
        self.animation.rest()

    def replay(self, age: int) -> None:
        """Advance to tick `age` of a knockout's phase: a freeze, and then the slow motion."""
        self.feedback.tick()
        if age <= KO_FREEZE_TICKS or not self.slow_motion:
            return
        if self.slow_age is None:
            self.feedback.cut()
        self.slow_age = age - KO_FREEZE_TICKS
        if self.slow_age == BLOW_TICK:
            blow, figures = self.slow_motion.blow, self.figures()
            glove = self._library.skeleton.place(figures[blow.player].pose, glove_bone(blow.hand))
            glove = np.add(glove, (0, FOLLOW_THROUGH, 0))
            self.feedback.count_impact()
            self.feedback.add_spark(Spark(glove, blow.player, CORAL, BIG_SPARK, kind=Impact.BOLD))

    def celebrate(self) -> None:
        """Cut to the celebration, with the winner's and loser's clips. In a draw both cheer."""
        self.celebrating, self.slow_age = True, None
        self.animation.rest()
        self.feedback.cut()
        for player in PLAYERS:
            self.animation.cut_to(player, "Lose" if self.winner == opponent_of(player) else "Win")

    def figures(self) -> Figures:
        """Return each player's figure to draw now, from the slow motion if that is on show."""
        if self.slow_motion and self.slow_age is not None:
            return self.slow_motion.at(self._library, self.slow_age)
        return self.animation.figures()

    def draw(
        self,
        effects: Effects,
        viewer: int,
        figures: Figures,
        own_arms: Pose | None,
        at_bag: bool = False,
    ) -> None:
        """Add the fight's glints, trails, sparks and moods to `effects`, in `viewer`'s space.

        `own_arms` is the pose that the viewer's own eye sees. Without it, only what any spectator
        would see is added. With `at_bag` the target is the heavy bag, so sparks have no sweat.
        """
        own_eye = own_arms is not None
        skeleton, moods = self._library.skeleton, self.feedback.moods

        def placed(player: int, points: Floats) -> Floats:
            return points if player == viewer else across_the_ring(points)

        poses = {player: figure.pose for player, figure in figures.items()}
        for punch in self.animation.punches if self.slow_age is None else ():
            player, pose = punch.player, poses[punch.player]
            if own_eye and punch.charge and player != viewer:
                effects.glint(placed(player, skeleton.place(pose, punch.bone)), punch.charge)
            if punch.trailing:
                path = placed(player, punch.trail(self._library, pose))
                effects.trail(path, TEAM_LIGHT[player], punch.trailing)
        for spark in self.feedback.sparks:
            thrown = spark.thrower == viewer
            shown = spark.as_seen(thrown, own_eye)
            effects.spark(shown, placed(spark.thrower, spark.place), thrown and not at_bag)
        for player in [opponent_of(viewer)] if own_eye else PLAYERS:
            if dizzy := moods[player].winded:
                effects.stars(placed(player, skeleton.halo(poses[player])), dizzy)
        if own_eye and (chance := moods[opponent_of(viewer)].open):
            effects.rays(OPEN_RAYS, 1.1, 0.8 * chance)
        if own_arms and (fever := moods[viewer].fever):
            gloves = [skeleton.place(own_arms, glove_bone(hand)) for hand in Hand]
            threat = figures[opponent_of(viewer)].accents.charging
            effects.fever(gloves, fever, behind=threat or figures[viewer].accents.tucked)

    def _show_impact(self, impact: Landed | Blocked, strength: float, pose: Pose) -> None:
        attacker, defender, feedback = impact.player, opponent_of(impact.player), self.feedback
        if isinstance(impact, Blocked):
            big = impact.opened
            feedback.add_impulse(attacker, I_AM_BLOCKED.dimmed(strength))
            feedback.add_impulse(defender, I_PARRY if impact.opened else I_BLOCK.dimmed(strength))
        else:
            big = impact.in_opening
            red = min(strength, HIT_WHILE_OPEN if impact.in_opening else 1)
            feedback.add_impulse(attacker, I_LAND.dimmed(strength))
            feedback.add_impulse(defender, I_AM_HIT.dimmed(red).on_side(impact.guard))
        glove = self._library.skeleton.place(pose, glove_bone(impact.hand))
        if isinstance(impact, Blocked):
            place, colour, kind = glove + GUARD_CONTACT / 2, BLUE, Impact.BLOCKED
        else:
            place, colour, kind = glove, CORAL, feedback.burst_for([attacker])
        size = BIG_SPARK if big else SPARK
        feedback.add_spark(Spark(place, attacker, colour, size, strength, kind))
