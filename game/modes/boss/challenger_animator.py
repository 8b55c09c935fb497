"""A player's pose against a boss, where punches are quick and nothing stops the next."""

from collections import deque

from attrs import evolve

from game.animation.accents import Accents, arm_accents
from game.animation.contract import (
    IMPACT_FRAME,
    PUNCH_FRAMES,
    ClipLibrary,
    guard_clip,
    punch_clip,
    sided,
    swing_frame,
)
from game.animation.faces import Face, face_for
from game.animation.guards import ShownGuard, cleared
from game.animation.poses import Pose, side
from game.animation.strikes import Strike
from game.animation.tracks import GUARD_FADE, HOMING_FADE, ClipFrame, Track
from rules.boss.state import ALLY, LANDING_TICKS, LEADER, SWING_TICKS, BossSwing, Boxer
from rules.core.inputs import Action, Hand

FIRST_FRAME = 19
"""There is no time for a wind-up, so a punch joins its clip here."""
HIT_STOP = 2
REEL = 0.3
"""How much of a `Hit` clip a player shows. With more, their punches would fall short."""
WHOLE_PUNCHES, FLURRY_TICKS = 2, 50
"""At most this many punches in this many ticks swing the arm and the body, since more would flash.
The rest are a flurry: the body leans in, and the arm stays out and jabs."""
JAB_FRAMES = 4
"""How far into its clip's recovery a glove draws back between jabs."""
STAY_OUT_TICKS, KIND_TICKS = 36, 40
"""The ticks that a jabbing arm waits for another punch, and before it changes its kind of punch."""
LEANING_IN = ClipFrame(("Punch_StraightL", "Punch_StraightR", "Stay"), IMPACT_FRAME, HOMING_FADE)
OUTER_HANDS = {LEADER: Hand.LEFT, ALLY: Hand.RIGHT}
"""The hand with which each player joins in a joint strike, clear of the partner's glove."""
STRAIGHTS = ("Punch_Straight", "Punch_Low", "Punch_Over")


class _Arm:
    def __init__(self, hand: Hand, stance: ClipFrame) -> None:
        self.track, self.guard = Track(stance), ShownGuard()
        self.swung = -FLURRY_TICKS
        """The tick on which the punch on show was thrown."""
        self.jabbing, self.clear = False, 0.0
        self._hand = hand
        self._clip, self._clip_began = "", -KIND_TICKS
        self._frame: float = PUNCH_FRAMES

    def swing(self, swing: BossSwing) -> Strike:
        self._clip = _clip_of(swing)
        ends = swing.lands + SWING_TICKS - LANDING_TICKS
        self._frame = swing_frame(swing.age, swing.lands, HIT_STOP, ends, FIRST_FRAME)
        return self._strike(min(4, max(1, swing.lands + 1 - swing.age)), take=self.swung)

    def jab(self, swing: BossSwing | None, clock: int) -> Strike:
        to_land = swing.lands - swing.age if swing else -1
        back = abs(self._frame - IMPACT_FRAME)
        if clock - self.swung > STAY_OUT_TICKS:
            back += 2
        elif 0 <= to_land <= back:
            back *= to_land / (to_land + 1)
        else:
            back = min(back + 0.5, JAB_FRAMES)
        may_change = to_land > 0 and clock - self._clip_began >= KIND_TICKS
        if swing and (may_change or not self._clip):
            self._clip, self._clip_began = _clip_of(swing), clock
        self._frame = IMPACT_FRAME + back
        self.jabbing = self._frame < PUNCH_FRAMES
        return self._strike(to_land + 1 if to_land >= 0 else LANDING_TICKS)

    def rest(self, cue: ClipFrame) -> None:
        self.jabbing, self._frame = False, PUNCH_FRAMES
        self.track.play(cue)

    def _strike(self, fade: int, take: int | None = None) -> Strike:
        hand, clip, frame = self._hand, self._clip, self._frame
        self.track.play(ClipFrame((clip,), frame, fade, take=("punch", take or clip)))
        return Strike(hand=hand, clip=clip, frame=frame, impact=IMPACT_FRAME, jab=self.jabbing)


class ChallengerAnimator:
    """The animation of one player who is fighting a boss."""

    def __init__(self, library: ClipLibrary) -> None:
        self._library = library
        self._clock = 0
        self._held = "Stay"
        self._trunk = Track(self._loop("Stay"))
        self._arms = {hand: _Arm(hand, self._loop("Stay")) for hand in Hand}
        self._joining: BossSwing | None = None
        self._thrown = deque([-FLURRY_TICKS] * WHOLE_PUNCHES, WHOLE_PUNCHES)
        self._hit: tuple[str, int] | None = None
        self.strikes: list[Strike] = []

    @property
    def face(self) -> Face:
        """The facial expression to show: fierce while punching, and otherwise the held clip's."""
        return Face.FIERCE if self.strikes else face_for(self._held)

    @property
    def guards(self) -> tuple[Hand, ...]:
        """The hands that are shown guarding, which may briefly differ from those in the rules."""
        return tuple(hand for hand, arm in self._arms.items() if arm.guard.up and not arm.jabbing)

    def follow(self, boxer: Boxer, partner_swing: BossSwing | None, blow_arriving: bool) -> None:
        """Advance the animation to match `boxer`. Call once for each tick of the rules.

        `partner_swing` is the other player's half of a joint strike on its way. `blow_arriving`
        says that the boss is about to land a blow, so guards must be shown exactly as they are.
        """
        self._clock += 1
        self._join_in(partner_swing, OUTER_HANDS[boxer.player])
        strikes = {hand: self._punch(boxer, hand, blow_arriving) for hand in Hand}
        self.strikes = [strike for strike in strikes.values() if strike]
        unguarded = "Winded" if boxer.dizzy else "Stay"
        idle = self._loop(guard_clip(self.guards) if self.guards else unguarded)
        for hand, arm in self._arms.items():
            arm.clear = cleared(arm.clear, self.guards == (hand,), blow_arriving)
            if not strikes[hand]:
                arm.rest(idle._replace(fade=GUARD_FADE if arm.guard.up else HOMING_FADE))
        if any(strike.jab for strike in self.strikes):
            idle = LEANING_IN
        elif nearest := min(self.strikes, key=lambda each: abs(each.frames_to_go), default=None):
            # Half a lunge: at several punches a second, a whole one would rock the eye too much.
            idle = ClipFrame((nearest.clip, "Stay"), nearest.frame, take=nearest.hand)
        self._trunk.play(idle)

    def accents(self) -> Accents:
        """Return the effects to draw on the player's arms, which never glow with a wind-up."""
        left, right = (arm_accents(h, self.strikes, arm.clear) for h, arm in self._arms.items())
        return Accents(left._replace(charge=0), right._replace(charge=0))

    def hurt_by(self, hand: Hand) -> None:
        """Start the player reeling from a blow by this hand of the boss."""
        self._hit = sided("Hit", hand), self._clock

    def hold(self, clip: str, fade: int = 1) -> None:
        """Blend into a clip over `fade` ticks, and have `rest` loop it from now on."""
        self._held, self._hit = clip, None
        self.rest(fade)

    def rest(self, fade: int = 12) -> None:
        """Advance the held clip by a tick without the rules, blending into it over `fade` ticks."""
        self._clock += 1
        self.strikes = []
        cue = self._loop(self._held)._replace(fade=fade)
        self._trunk.play(cue)
        for arm in self._arms.values():
            arm.rest(cue)
            arm.clear = cleared(arm.clear, in_the_way=False, meeting=False)

    def pose(self) -> Pose:
        """Return the player's current pose, before any punch is aimed."""
        library = self._library
        pose = self._trunk.pose(library, [arm.track for arm in self._arms.values()])
        if self._hit:
            clip, began = library.clips[self._hit[0]], self._hit[1]
            pose = pose.plus(clip.movement.at(self._clock - began), REEL)
        return pose

    def _punch(self, boxer: Boxer, hand: Hand, blow_arriving: bool) -> Strike | None:
        arm, swing = self._arms[hand], self._shown_swing(boxer, hand)
        coming = swing is not None and swing.age <= swing.lands
        arm.guard.follow(hand in boxer.guards, exact=coming or blow_arriving or boxer.dizzy > 0)
        if swing and (swung := self._clock - swing.age) > arm.swung:
            arm.swung, arm.jabbing = swung, swung - self._thrown[0] < FLURRY_TICKS
            self._thrown.append(swung)
        # A guard that is held through a flurry would otherwise come back between every two jabs.
        put_off = arm.jabbing and arm.guard.repeated and not blow_arriving
        if not coming and (boxer.dizzy or (arm.guard.up and not put_off)):
            arm.jabbing = False
            return None
        if arm.jabbing:
            return arm.jab(swing, self._clock)
        return arm.swing(swing) if swing else None

    def _join_in(self, partner_swing: BossSwing | None, hand: Hand) -> None:
        if partner_swing:
            self._joining = evolve(partner_swing, hand=hand)
        elif self._joining and self._joining.lands - 1 <= self._joining.age < SWING_TICKS:
            self._joining.age += 1
        else:
            self._joining = None

    def _shown_swing(self, boxer: Boxer, hand: Hand) -> BossSwing | None:
        swings = [each for each in (self._joining, *boxer.swings) if each and each.hand is hand]
        coming = [swing for swing in swings if swing.age <= swing.lands]
        if coming:
            return max(coming, key=lambda swing: swing.age)
        return min(swings, key=lambda s: s.age, default=None)

    def _loop(self, clip: str) -> ClipFrame:
        return ClipFrame.looping(self._library, clip, self._clock)


def _clip_of(swing: BossSwing) -> str:
    if swing.kind is Action.STRAIGHT:
        return STRAIGHTS[swing.variant] + side(swing.hand)
    return punch_clip(swing.kind, swing.hand)
