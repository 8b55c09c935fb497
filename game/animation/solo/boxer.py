"""A player's pose against a boss, where punches are quick and nothing stops the next."""

from attrs import evolve

from game.animation.contract import (
    IMPACT_FRAME,
    PUNCH_FRAMES,
    Repertoire,
    guard_clip,
    punch_clip,
    sided,
    swing_frame,
)
from game.animation.performer import GUARD_FADE, HOMING_FADE, PLAIN_HIT, Face, face_for
from game.animation.poses import Pose, side
from game.animation.strikes import Strike
from game.animation.tracks import Cue, Track
from rules.inputs import Action, Hand
from rules.solo.state import ALLY, LANDING_TICKS, LEADER, SWING_TICKS, Boxer, Swing

FIRST_FRAME = 19
"""There is no time for a wind-up, so a punch joins its clip here."""
HIT_STOP = 2
FLURRY_TICKS, FLURRY_FRAMES = 40, (26, 37)
"""A hand that punches again this soon keeps between these frames. Whole arms that came and went at
that pace would strobe."""
OUTER_HANDS = {LEADER: Hand.LEFT, ALLY: Hand.RIGHT}
"""For joining in a strike, clear of the partner's glove."""
STRAIGHTS = ("Punch_Straight", "Punch_Low", "Punch_Over")


class BoxerPerformer:
    def __init__(self, repertoire: Repertoire) -> None:
        self._repertoire = repertoire
        self._clock = 0
        self._held = "Stay"
        self._trunk = Track(self._loop("Stay"))
        self._arms = {hand: Track(self._loop("Stay")) for hand in Hand}
        self._joining: Swing | None = None
        self._swung = dict.fromkeys(Hand, -FLURRY_TICKS)
        self._pauses = dict.fromkeys(Hand, FLURRY_TICKS)
        self._hit: tuple[str, int] | None = None
        self.strikes: list[Strike] = []

    @property
    def face(self) -> Face:
        return Face.FIERCE if self.strikes else face_for(self._held)

    def follow(self, boxer: Boxer, partner_swing: Swing | None) -> None:
        """`partner_swing` is the other player's half of a joint strike on its way."""
        self._clock += 1
        self._join_in(partner_swing, OUTER_HANDS[boxer.player])
        swings = {hand: swing for hand in Hand if (swing := self._shown_swing(boxer, hand))}
        unguarded = "Winded" if boxer.dizzy else "Stay"
        idle = self._loop(guard_clip(boxer.guards) if boxer.guards else unguarded)
        self.strikes = []
        for hand, track in self._arms.items():
            if not (swing := swings.get(hand)):
                track.play(evolve(idle, fade=GUARD_FADE if hand in boxer.guards else HOMING_FADE))
                continue
            if (swung := self._clock - swing.age) > self._swung[hand]:
                self._pauses[hand] = swung - self._swung[hand]
                self._swung[hand] = swung
            flurrying = self._pauses[hand] < FLURRY_TICKS
            span = FLURRY_FRAMES if flurrying else (FIRST_FRAME, PUNCH_FRAMES)
            clip = _clip_of(swing)
            frame = swing_frame(swing.age, LANDING_TICKS, HIT_STOP, SWING_TICKS, *span)
            fade = min(8 if flurrying else 4, max(1, LANDING_TICKS + 1 - swing.age))
            track.play(Cue((clip,), frame, fade, take=("punch", swung)))
            self.strikes.append(Strike(hand=hand, clip=clip, frame=frame, impact=IMPACT_FRAME))
        if next_to_land := min(self.strikes, key=lambda each: abs(each.frames_to_go), default=None):
            # Half a lunge: at several punches a second, a whole one would rock the eye too much.
            idle = Cue((next_to_land.clip, "Stay"), next_to_land.frame, take=next_to_land.hand)
        self._trunk.play(idle)

    def hurt_by(self, hand: Hand) -> None:
        self._hit = sided("Hit", hand), self._clock

    def hold(self, clip: str, fade: int = 1) -> None:
        """Loop a clip through the ticks of rest."""
        self._held, self._hit = clip, None
        self.rest(fade)

    def rest(self, fade: int = 12) -> None:
        self._clock += 1
        self.strikes = []
        for track in (self._trunk, *self._arms.values()):
            track.play(evolve(self._loop(self._held), fade=fade))

    def pose(self) -> Pose:
        repertoire, skeleton = self._repertoire, self._repertoire.skeleton
        pose = self._trunk.pose(repertoire)
        for hand, track in self._arms.items():
            pose = pose.mixed(track.pose(repertoire), skeleton.below(f"clavicle.{side(hand)}"))
        if self._hit:
            clip, began = repertoire.clips[self._hit[0]], self._hit[1]
            pose = pose.plus(clip.at(0), clip.at(self._clock - began), PLAIN_HIT)
        return pose

    def _join_in(self, partner_swing: Swing | None, hand: Hand) -> None:
        if partner_swing:
            self._joining = evolve(partner_swing, hand=hand)
        elif self._joining and LANDING_TICKS - 1 <= self._joining.age < SWING_TICKS:
            self._joining.age += 1
        else:
            self._joining = None

    def _shown_swing(self, boxer: Boxer, hand: Hand) -> Swing | None:
        swings = [each for each in (self._joining, *boxer.swings) if each and each.hand is hand]
        coming = [swing for swing in swings if swing.age <= LANDING_TICKS]
        if coming:
            return max(coming, key=lambda swing: swing.age)
        return None if hand in boxer.guards else min(swings, key=lambda s: s.age, default=None)

    def _loop(self, clip: str) -> Cue:
        return Cue.looping(self._repertoire, clip, self._clock)


def _clip_of(swing: Swing) -> str:
    if swing.kind is Action.STRAIGHT:
        return STRAIGHTS[swing.variant] + side(swing.hand)
    return punch_clip(swing.kind, swing.hand)
