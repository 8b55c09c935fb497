"""Which clip, and which frame of it, each part of one fighter shows."""

from collections.abc import Sequence

from game.animation.accents import Accents, arm_accents, head_squash
from game.animation.acting import NEAR_DEFEAT, Actor
from game.animation.contract import (
    COMBO_HIT,
    OPENING_HIT,
    PLAIN_HIT,
    ClipLibrary,
    guard_clip,
    punch_clip,
    sided,
    swing_frame,
)
from game.animation.faces import Face, face_for
from game.animation.guards import ShownGuard, cleared
from game.animation.poses import Pose
from game.animation.strikes import Strike
from game.animation.tracks import (
    GUARD_FADE,
    HOMING_FADE,
    PUNCH_FADE,
    SNAP_FADE,
    TRUNK_FADE,
    ClipFrame,
    Track,
)
from game.modes.versus.reactions import Reaction, jolted, reeling
from rules.core.events import GuardBegan, Swung
from rules.core.inputs import Hand, opponent_of
from rules.versus.events import Blocked, Landed, VersusEvent
from rules.versus.fight import Fight
from rules.versus.state import Arm, Fighter, Swing

HIT_STOP, BLOCK_STOP, BLOW_TICKS = 4, 3, 10
WINCE_TICKS, SHOUT_TICKS = 24, 10
LUNGE_FRAME, FLING_FADE = 19, 9
FLICK_TICKS, MEETING_TICKS = 12, 3
EXACT_TICKS = 8
"""For this long before a punch arrives, the guard that could stop it is drawn as it is."""


class FighterAnimator:
    """The animation of one versus fighter.

    The trunk and each arm have a track of their own. Hits and blocks are added on top of all three.
    """

    def __init__(self, library: ClipLibrary, player: int, body: str) -> None:
        self.actor = Actor(library, body)
        self._library, self._body = library, body
        self._player = player
        self._clock = 0
        self._trunk = Track(self._loop("Stay"))
        self._arms = {hand: Track(self._loop("Stay")) for hand in Hand}
        self._stops = dict.fromkeys(Hand, 0)
        self._guards = {hand: ShownGuard() for hand in Hand}
        self._flicked = dict.fromkeys(Hand, False)
        self._clear, self._spent = dict.fromkeys(Hand, 0.0), dict.fromkeys(Hand, 0.0)
        self._hit: Reaction | None = None
        self._block: Reaction | None = None
        self._parry: Reaction | None = None
        self._held: str | None = None
        self._open_for, self._since_hit = 0, SHOUT_TICKS
        self.guards: tuple[Hand, ...] = ()
        """The hands that are shown guarding, which may briefly differ from those in the rules."""
        self.face = Face.FOCUSED

    def follow(self, fight: Fight, events: Sequence[VersusEvent]) -> None:
        """Advance the animation and face to match the fight. Call after each tick of the rules."""
        self._clock += 1
        self._since_hit += 1
        me, opponent = fight.fighters[self._player], fight.fighters[opponent_of(self._player)]
        self.actor.tick()
        self.actor.start_fighting()
        self.actor.weary = me.health <= NEAR_DEFEAT * me.full_health(fight.config)
        incoming = {
            fight.config.guard.hand_that_blocks(hand): arm.swing.ticks_to_land
            for hand, arm in opponent.arms.items()
            if arm.swing and arm.swing.ticks_to_land >= 0
        }
        self._hit, self._block, self._parry = (
            each and each.aged(self._library) for each in (self._hit, self._block, self._parry)
        )
        if any(ticks <= GUARD_FADE for ticks in incoming.values()):
            self._parry = None
        for event in events:
            self._notice(event)
        if self._hit and self._hit.frame >= SHOUT_TICKS and self.actor.raging:
            self._hit.interrupt()
        if me.opening:
            # When both parry at once, being open matters more.
            self._parry = None
            self.actor.interrupt()
        for hand, arm in me.arms.items():
            barred = any((arm.in_flight, arm.cooldown, me.opening, me.winded))
            arriving = hand in incoming and incoming[hand] <= EXACT_TICKS
            self._guards[hand].follow(arm.guarding, exact=barred or arriving)
        self.guards = tuple(hand for hand, guard in self._guards.items() if guard.up)

        for hand, arm in me.arms.items():
            sinking = self._flicked[hand] and not arm.swing
            lingering = (self._guards[hand].up or sinking) and not arm.guarding
            self._spent[hand] = -1 if lingering else _left_to_recharge(arm)
            single = self.guards == (hand,)
            meeting = single and (
                incoming.get(hand, MEETING_TICKS) < MEETING_TICKS
                or any(
                    each and each.hand is hand and each.frame < BLOW_TICKS
                    for each in (self._block, self._parry)
                )
            )
            in_the_way = single or (self._spent[hand] > 0 and hand in incoming)
            self._clear[hand] = cleared(self._clear[hand], in_the_way, meeting)
        self._open_for = fight.opening_ticks - me.opening
        opening = self._opening(me, fight.opening_ticks)
        trunk = self._trunk_cue(me, opening)
        self._trunk.play(trunk)
        fade = HOMING_FADE if opening else trunk.fade
        loose = ClipFrame(trunk.clips, trunk.frame, fade, trunk.take, True, trunk.own)
        for hand, track in self._arms.items():
            cue = self._arm_cue(me, hand, opening, trunk) or loose
            if me.arms[hand].guarding:
                self._flicked[hand] = (
                    me.arms[hand].held < FLICK_TICKS or self._guards[hand].repeated
                )
            elif cue.loose and self._flicked[hand]:
                # Gloves flapped before the eye would strobe, so after a flick they sink slowly.
                cue = cue._replace(fade=2 * FLICK_TICKS)
                self._flicked[hand] = track.share(lambda cue: not cue.loose) > 0
            if hand in incoming and (me.arms[hand].guarding or cue.loose):
                # By the time a punch arrives, the picture must agree with how it is settled.
                hurried = incoming[hand] + (1 if me.arms[hand].guarding else SNAP_FADE)
                cue = cue._replace(fade=min(cue.fade, hurried))
            track.play(cue)
        self.face = self._expression(me)

    def cut_to(self, clip: str) -> None:
        """Loop a clip, or this body's variant of it, from now on, with no blend."""
        clip = self._library.variant(clip, self._body)
        self._held, self._clock, self.face = clip, 0, face_for(clip)
        self._hit = self._block = self._parry = None
        self._clear, self._spent = dict.fromkeys(Hand, 0.0), dict.fromkeys(Hand, 0.0)
        self._cut(self._loop(clip))

    def rest(self) -> None:
        """Advance the looping clip. Call once for each tick on which the rules do not run."""
        self._clock += 1
        self.actor.tick()
        if self._held:
            self._cut(self._loop(self._held))
            return
        cue, self.face = self.actor.idle(), self.actor.face
        self._trunk.play(cue)
        for track in self._arms.values():
            track.play(cue._replace(loose=True))

    def enter(self) -> None:
        """Begin this body's entrance, which `rest` plays."""
        self.actor.enter()
        self._cut(self.actor.idle())
        self.face = self.actor.face

    def punch_frame(self, hand: Hand, swing: Swing) -> float:
        """Return the frame of its punch clip that this hand's swing has reached.

        The rules set the pace: frame 30 shows when the wind-up ends, and 60 when the lock does.
        """
        return swing_frame(swing.age, swing.windup, self._stops[hand], swing.lock)

    def punch_share(self, hand: Hand) -> float:
        """Return how much of this arm's pose comes from a punch clip, from 0 to 1."""
        return self._arms[hand].share(lambda cue: cue.take == ("punch", hand))

    def poses(self, steadiness: float) -> list[Pose]:
        """Return the pose before any punch is aimed, and then any other that its own eye sees.

        `steadiness`, from 0 to 1, holds back a reeling body so that a punch can meet it.
        """
        library, skeleton = self._library, self._library.skeleton
        trunk, (left, right) = self._trunk, self._arms.values()
        poses = [trunk.pose(library, (left, right))]
        if trunk.has_own or left.has_own or right.has_own:
            poses.append(trunk.pose(library, (left, right), own=True))
        if self._block:
            poses = jolted(library, poses, self._block, self._arms)
        if self._hit and steadiness < 1:
            poses = reeling(library, poses, self._hit, 1 - steadiness, trunk, self._arms)
        if not steadiness:
            return poses
        hips = skeleton.index("hips")
        return [pose.stepped(hips, -min(0, pose.offsets[hips, 1]) * steadiness) for pose in poses]

    def accents(self, punches: Sequence[Strike]) -> Accents:
        """Return the glow, squash and sway to draw on the fighter, who is throwing `punches`."""
        library, hit = self._library, self._hit
        left, right = (arm_accents(h, punches, self._clear[h], self._spent[h]) for h in self._arms)
        sway = self._trunk.sway(library)
        if not hit:
            return Accents(left, right, 0, sway.tolist())
        sway = sway + library.sway(hit.clip, hit.frame) * hit.strength
        return Accents(left, right, head_squash(hit.frame, hit.strength), sway.tolist())

    def _cut(self, cue: ClipFrame) -> None:
        self._trunk, self._arms = Track(cue), {hand: Track(cue) for hand in Hand}

    def _notice(self, event: VersusEvent) -> None:
        match event:
            case Swung(self._player, hand) | GuardBegan(self._player, hand):
                self.actor.interrupt()
                if self._hit:
                    self._hit.interrupt()
                if self._parry and (self._parry.hand is hand or isinstance(event, GuardBegan)):
                    self._parry = None
            case Landed(self._player, hand):
                self._stops[hand] = HIT_STOP
            case Blocked(self._player, hand):
                self._stops[hand] = BLOCK_STOP
            case Landed(hand=hand, combo=combo, in_opening=in_opening):
                strength = OPENING_HIT if in_opening else COMBO_HIT if combo > 1 else PLAIN_HIT
                self._hit, self._since_hit = Reaction(sided("Hit", hand), hand, strength), 0
                self.actor.take_hit()
            case Blocked(guard=guard, opened=True):
                self._parry = Reaction(sided("Parry", guard), guard)
            case Blocked(guard=guard):
                self._block = Reaction(sided("Block", guard), guard)

    def _trunk_cue(self, me: Fighter, opening: ClipFrame | None) -> ClipFrame:
        shown = {hand: swing for hand in self._arms if (swing := self._shown_swing(me, hand))}
        coming = {hand: swing for hand, swing in shown.items() if swing.ticks_to_land >= 0}
        if self._parry and not coming:
            return self._parrying(self._parry)._replace(fade=TRUNK_FADE)
        if swings := coming or shown:
            nearest = min(abs(swing.ticks_to_land) for swing in swings.values())
            hands = [hand for hand, swing in swings.items() if abs(swing.ticks_to_land) == nearest]
            clips = tuple(punch_clip(swings[hand].kind, hand) for hand in hands)
            frame = min(self.punch_frame(hand, swings[hand]) for hand in hands)
            # Half the body stays behind a guard, or the wind-up would swing it across the eye.
            guards = self.guards if frame < LUNGE_FRAME else ()
            clips += tuple(sided("Guard", hand) for hand in guards)
            return ClipFrame(clips, frame, fade=TRUNK_FADE, take=("punch", *hands, guards))
        if self.guards:
            guard = self._loop(guard_clip(self.guards), TRUNK_FADE)
            return self.actor.behind(guard) if len(self.guards) == 1 else guard
        if opening or me.winded:
            return (opening or self._loop("Winded"))._replace(fade=HOMING_FADE)
        return self.actor.idle()

    def _arm_cue(
        self, me: Fighter, hand: Hand, opening: ClipFrame | None, trunk: ClipFrame
    ) -> ClipFrame | None:
        """Return the clip and frame for one arm, or None to let it go along with the trunk."""
        if swing := self._shown_swing(me, hand):
            clips, frame = (punch_clip(swing.kind, hand),), self.punch_frame(hand, swing)
            return ClipFrame(clips, frame, PUNCH_FADE, take=("punch", hand))
        if self._parry and self._parry.hand is hand:
            return self._parrying(self._parry)
        if self._guards[hand].up:
            guard = self._loop(guard_clip(self.guards), GUARD_FADE)
            if trunk.own and trunk.own.clips == guard.clips:
                # The arm is the same in both, and with one clip there is nothing to blend.
                return ClipFrame(trunk.clips, trunk.frame, GUARD_FADE, guard.clips, own=guard)
            return guard
        if opening:
            # A glove left high in the air would pass for a second wind-up.
            return None if me.arms[hand.other].in_flight else opening
        if me.winded:
            return self._loop("Winded")
        if me.arms[hand].cooldown:
            # In the other hand's guard, this one hangs low.
            return ClipFrame((sided("Guard", hand.other),), 0, SNAP_FADE, take="dropped")
        return None

    def _shown_swing(self, me: Fighter, hand: Hand) -> Swing | None:
        swing = me.arms[hand].swing
        if swing is None or self._guards[hand].up:
            return None
        since_landing = -swing.ticks_to_land
        flung_aside = me.opening and max(self._stops[hand] + 1, self._open_for) <= since_landing
        given_up = self.actor.raging and since_landing > BLOW_TICKS
        return None if flung_aside or given_up else swing

    def _opening(self, me: Fighter, ticks: int) -> ClipFrame | None:
        if not me.opening:
            return None
        frame = self._library.clips["Opening"].frames * self._open_for / ticks
        own = self._library.variant("Opening", "Own")
        return ClipFrame(("Opening",), frame, FLING_FADE, own=ClipFrame((own,), frame))

    def _parrying(self, parry: Reaction) -> ClipFrame:
        return ClipFrame((parry.clip,), parry.frame, SNAP_FADE)

    def _loop(self, clip: str, fade: int = 8) -> ClipFrame:
        return ClipFrame.looping(self._library, clip, self._clock, fade)

    def _expression(self, me: Fighter) -> Face:
        """Return the face to show. A punch on its way comes first: the opponent must answer it."""
        straining = Face.GRITTING if self.actor.weary else Face.FIERCE
        if any(arm.in_flight for arm in me.arms.values()):
            return Face.GRITTING if self._since_hit < SHOUT_TICKS else straining
        if self._hit and self._hit.frame < (SHOUT_TICKS if me.opening else WINCE_TICKS):
            return Face.HURT
        if me.opening:
            return Face.SHOCKED
        if me.winded:
            return Face.WINDED
        striking = any(
            arm.swing and arm.swing.ticks_to_land > -SHOUT_TICKS for arm in me.arms.values()
        )
        return straining if striking or self._parry else self.actor.face


def _left_to_recharge(arm: Arm) -> float:
    """Return how much of a glove is drawn dark after its punch, from 0 to 1.

    The glove keeps its colour until the blow has been seen, and while it guards.
    """
    swing = arm.swing
    if not swing or arm.guarding or -swing.ticks_to_land <= BLOW_TICKS:
        return 0
    return (swing.lock - swing.age) / (swing.lock - swing.windup - BLOW_TICKS)
