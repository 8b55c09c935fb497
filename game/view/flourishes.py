"""Which effects the fight calls for in the ring, for each of its two fighters' eyes."""

from collections import deque
from collections.abc import Mapping, Sequence

import numpy as np
from attrs import evolve

from game.animation import quaternions
from game.animation.contract import IMPACT_FRAME, KIND_SHOWS_FRAME, WOUND_UP_FRAME, across_the_ring
from game.animation.poses import Pose, Skeleton, side
from game.animation.quaternions import Floats
from game.animation.sparring import Punch, Sparring
from game.view.effects import SPARK_TICKS, Effects, Spark
from game.view.feedback import Feedback
from rules.events import Blocked, Event, Landed
from rules.inputs import Hand, opponent_of
from ui.paint import TEAM_LIGHT, premultiplied

TRAIL_FRAMES, TRAIL_FADE = 13, 4
PLAIN_SPARK, BIG_SPARK = 0.2, 0.26


class Flourishes:
    def __init__(
        self, sparring: Sparring, skeleton: Skeleton, feedback: Feedback, seed: int
    ) -> None:
        self._sparring, self._skeleton, self._feedback = sparring, skeleton, feedback
        self._seed = seed
        self._sparks: deque[tuple[int, int, Spark]] = deque(maxlen=8)

    def follow(self, events: Sequence[Event]) -> None:
        """Call after the fighters and the feedback have followed the same tick."""
        clock = self._feedback.clock
        for event in events:
            if isinstance(event, Landed | Blocked):
                glove = self._glove(self._sparring.poses()[event.player], event.hand)
                big = event.opened if isinstance(event, Blocked) else event.in_opening
                size, seed = BIG_SPARK if big else PLAIN_SPARK, f"{self._seed} {clock} {event.hand}"
                size *= 0.65 + 0.35 * self._feedback.strength
                spark = Spark(glove, isinstance(event, Blocked), size, seed, 0)
                self._sparks.append((clock, event.player, spark))

    def charge(self, player: int, hand: Hand) -> float:
        """An arm lights up on the first tick of its swing, before it has gone far."""
        for punch in self._sparring.punches:
            if (punch.player, punch.hand) == (player, hand):
                rising, falling = 0.6 + punch.frame / 20, (KIND_SHOWS_FRAME - punch.frame) / 6
                return max(0, min(1, rising, falling))
        return 0

    def draw(self, effects: Effects, viewer: int, poses: Mapping[int, Pose], own_eye: bool) -> None:
        """In `viewer`'s space. From outside, only what any spectator would see."""
        feedback = self._feedback

        def placed(player: int, points: Floats) -> Floats:
            return points if player == viewer else across_the_ring(points)

        for punch in self._sparring.punches:
            if punch.player != viewer and (charge := self.charge(punch.player, punch.hand)):
                glove = across_the_ring(self._glove(poses[punch.player], punch.hand))
                effects.glint(glove, charge, turn=punch.frame / 16)
            if WOUND_UP_FRAME + 4 < punch.frame < IMPACT_FRAME + TRAIL_FADE:
                fade = min(1, 1 - (punch.frame - IMPACT_FRAME) / TRAIL_FADE) * punch.share
                path = placed(punch.player, self._path(punch, poses[punch.player]))
                effects.trail(path, premultiplied(TEAM_LIGHT[punch.player])[:3], 0.85 * fade, 0.12)
        for began, player, spark in self._sparks:
            if (age := feedback.clock - began) < SPARK_TICKS:
                effects.spark(evolve(spark, place=placed(player, spark.place), age=age))
        for player in [opponent_of(viewer)] if own_eye else poses:
            if dizzy := feedback.winded[player]:
                head = self._skeleton.index("face")
                halo = np.array([(0, 0, 0.17), (1, 0, 0.17), (0, 1, 0.17)])
                halo = quaternions.rotate(poses[player].turns[head], halo)
                crown, *rim = placed(player, self._skeleton.places(poses[player])[head] + halo)
                effects.stars(crown, np.array(rim) - crown, dizzy)
        if own_eye and (fever := feedback.fever[viewer]):
            effects.waves(fever)
            for hand in Hand:
                effects.flame(self._glove(poses[viewer], hand), fever)

    def _glove(self, pose: Pose, hand: Hand) -> Floats:
        return np.asarray(self._skeleton.places(pose)[self._skeleton.index(f"glove.{side(hand)}")])

    def _path(self, punch: Punch, pose: Pose) -> Floats:
        """The way the clip brought the glove, bent to end where the glove really is."""
        last = min(punch.frame, IMPACT_FRAME)
        frames = np.linspace(max(WOUND_UP_FRAME + 2, last - TRAIL_FRAMES), last, 12)
        path = np.array([self._sparring.glove_path(punch, frame) for frame in frames])
        error = self._glove(pose, punch.hand) - self._sparring.glove_path(punch, punch.frame)
        return np.asarray(path + np.linspace(0, 1, len(path))[:, None] * error)
