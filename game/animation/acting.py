"""What a body does of its own accord: its way of standing, its entrance and its gestures."""

from enum import StrEnum

from attrs import define

from game.animation.contract import GESTURE_LENGTHS, ClipLibrary
from game.animation.faces import Face, face_for
from game.animation.tracks import HOMING_FADE, ClipFrame

NEAR_DEFEAT = 0.25
"""At this share of their health or less, a fighter looks worn out."""
GESTURE_FADE = 8


class Gesture(StrEnum):
    """A movement that shows a habit, and means nothing to the rules."""

    TAUNT = "taunt"
    PANT = "pant"
    POINT_LEFT = "point_left"
    POINT_RIGHT = "point_right"
    RAGE = "rage"
    BOW = "bow"


_CLIPS = dict(zip(Gesture, GESTURE_LENGTHS, strict=True))
GESTURE_TICKS = {gesture: GESTURE_LENGTHS[clip] for gesture, clip in _CLIPS.items()}
"""How long each gesture takes at its natural pace."""
_MOODS = Gesture.PANT, Gesture.RAGE
"""The gestures that go on through a hit."""


@define
class _Act:
    gesture: Gesture | None
    """The gesture, or None for the entrance."""
    clip: str
    ticks: int
    age: int = 0


class Actor:
    """The cues for one body whenever the fight gives it nothing else to show.

    Its owner's eye sees the plain stance all the while, so that their view holds still.
    """

    def __init__(self, library: ClipLibrary, body: str) -> None:
        self._library, self._body = library, body
        self._stance = library.variant("Stay", body)
        self._act: _Act | None = None
        self._clock = self._plain_clock = 0
        self.weary = False

    @property
    def face(self) -> Face:
        """The expression that goes with `idle`."""
        if self._act:
            return face_for(self._act.clip)
        return Face.WEARY if self.weary else Face.FOCUSED

    @property
    def raging(self) -> bool:
        """Whether the body is in a rage, which cuts short its reeling or a punch's return."""
        return self._act is not None and self._act.gesture is Gesture.RAGE

    def tick(self) -> None:
        """Move on by a tick."""
        self._clock += 1
        self._plain_clock += 1
        if act := self._act:
            act.age += 1
            if act.age > act.ticks:
                # An entrance ends on the first frame of its body's stance.
                self._act, self._clock = None, self._clock if act.gesture else 0

    def enter(self) -> None:
        """Begin this body's entrance."""
        clip = self._library.variant("Entrance", self._body)
        self._act = _Act(None, clip, self._library.clips[clip].frames)

    def begin(self, gesture: Gesture, ticks: int | None = None) -> None:
        """Begin a gesture, stretched over `ticks` if that is given. Panting repeats instead."""
        clip = self._library.variant(_CLIPS[gesture], self._body)
        self._act = _Act(gesture, clip, ticks or GESTURE_TICKS[gesture])

    def interrupt(self) -> None:
        """End any gesture or entrance."""
        self._act = None

    def start_fighting(self) -> None:
        """End the entrance, if it has not ended by itself."""
        if self._act and not self._act.gesture:
            self._act = None

    def take_hit(self) -> None:
        """End any gesture but panting or rage."""
        if self._act and self._act.gesture not in _MOODS:
            self._act = None

    def idle(self) -> ClipFrame:
        """Return the cue for a body that is neither punching nor guarding."""
        plain = ClipFrame.looping(self._library, "Stay", self._plain_clock, HOMING_FADE)
        if act := self._act:
            frames = self._library.clips[act.clip].frames
            looped = act.gesture is Gesture.PANT
            frame = act.age % frames if looped else frames * act.age / act.ticks
            return ClipFrame((act.clip,), frame, GESTURE_FADE, own=plain)
        clip, frame = self._standing()
        return plain if clip == "Stay" else ClipFrame((clip,), frame, HOMING_FADE, own=plain)

    def behind(self, guard: ClipFrame) -> ClipFrame:
        """Return a single guard's cue, with some of the body's own movement behind the glove."""
        clip, frame = self._standing()
        if clip == "Stay":
            return guard
        return ClipFrame(
            (self._library.behind(guard.clips[0], clip),), frame, guard.fade, own=guard
        )

    def _standing(self) -> tuple[str, int]:
        clip = "Weary" if self.weary else self._stance
        return clip, self._clock % max(1, self._library.clips[clip].frames)
