"""Menus worked by pointing: an arm held out to the side moves a glove, which rests to choose.

A boxer who stands side-on holds a fist out to the side too. So whoever points must face the camera,
with the other arm down.
"""

from collections.abc import Iterable, Mapping

from attrs import evolve

from game.controllers.camera.prompts import about_the_chest
from game.controllers.camera.webcam import Webcam
from game.controllers.fists import Slot
from rules.core.inputs import Hand
from sensors.camera.joints import SHOULDERS, WRISTS
from sensors.motion.samples import Floats
from ui.pages.camera import Cursor
from ui.toolkit.canvas import HEIGHT, WIDTH, Rect, outward
from ui.toolkit.menu import Menu, Pointer, Target

BOX = Rect(0.6, -0.6, 0.65, 0.9)
"""The wrist's places that span the screen, in body sizes outward and down from the chest."""
STARTS_IN, LASTS_IN = Rect(0.85, -0.8, 1.2, 1.2), Rect(0.48, -1.1, 1.6, 1.65)
"""Pointing starts with a wrist in the first of these, and lasts while it is in the second."""
NARROWEST_SHOULDERS, HANGING = 0.5, 0.6
"""In body sizes: the shoulders of someone who faces the camera, and the drop of a hanging wrist."""
STARTING_TICKS, DWELL_TICKS = 18, 72
SMOOTHING = 0.14
LEAST_MOVE, REACH, STICKINESS = 130, 300, 50
"""In pixels: the move that shows the glove is being steered, how far away it finds a target, and
how much nearer another must be to take it away."""


Wrists = Mapping[Slot, complex]
"""Each wrist that is seen, in body sizes outward and down from its chest."""


def wrists_of(webcam: Webcam, players: Iterable[int]) -> Wrists:
    """Return where these players' wrists are, leaving out any that the camera does not see."""
    if webcam.problem or not (reading := webcam.reading):
        return {}
    return {
        slot: wrist
        for player in reading.bodies.keys() & players
        for slot, wrist in wrists_in(reading.bodies[player], player).items()
        if slot.side not in reading.unseen[player]
    }


def wrists_in(joints: Floats, player: int) -> Wrists:
    """Return the wrists of the player with these joints, or none if they stand side-on."""
    points = about_the_chest(joints)
    left, right = points[SHOULDERS]
    if (right - left).real < NARROWEST_SHOULDERS:
        return {}
    return {
        Slot(player, hand): complex(outward(hand) * wrist.real, wrist.imag)
        for hand, wrist in zip(Hand, points[WRISTS], strict=True)
    }


def _is_within(area: Rect, wrists: Wrists, slot: Slot) -> bool:
    """Return whether this wrist is in the area, while the other hangs down or is out of sight."""
    wrist, other = wrists.get(slot), wrists.get(Slot(slot.player, slot.hand.other))
    is_alone = other is None or other.imag > HANGING
    return is_alone and wrist is not None and area.contains(wrist.real, wrist.imag)


class Pointing:
    """Pointing turns one player's outstretched arm into the moves and clicks of a pointer."""

    def __init__(self) -> None:
        self.cursor: Cursor | None = None
        """The glove on the screen, or None while nobody points."""
        self._reaching: dict[Slot, int] = {}
        self.reset()

    @property
    def is_under_way(self) -> bool:
        """Whether someone is pointing, or has just reached out to."""
        return bool(self.cursor or self._reaching)

    def reset(self) -> None:
        """Choose nothing until the glove has been moved, since it is over another page now."""
        self._resting_at = self.cursor.point if self.cursor else None
        self._target: Target | None = None
        self._dwelt = 0
        self._home: Rect | None = None
        """The button that had the focus before pointing moved it."""

    def tick(self, menu: Menu, wrists: Wrists) -> list[Pointer]:
        """Watch the wrists for one tick, and return what the pointer did."""
        if not (cursor := self.cursor):
            self._await_an_arm(wrists)
            return []
        if not _is_within(LASTS_IN, wrists, slot := Slot(cursor.player, cursor.hand)):
            return self._let_go()
        point = cursor.point + SMOOTHING * (_on_screen(wrists[slot], cursor.hand) - cursor.point)
        signals = self._aim(menu, point)
        rect = self._target.rect if self._target else None
        self.cursor = evolve(cursor, point=point, target=rect, progress=self._dwelt / DWELL_TICKS)
        return signals

    def _await_an_arm(self, wrists: Wrists) -> None:
        out = (slot for slot in wrists if _is_within(STARTS_IN, wrists, slot))
        self._reaching = {slot: self._reaching.get(slot, 0) + 1 for slot in out}
        for slot, ticks in self._reaching.items():
            if ticks >= STARTING_TICKS:
                self.cursor = Cursor(slot.player, slot.hand, _on_screen(wrists[slot], slot.hand))
                self.reset()

    def _let_go(self) -> list[Pointer]:
        """End the pointing, and put the focus back, since a falling arm points at nothing."""
        home, self.cursor, self._reaching = self._home, None, {}
        self.reset()
        return [Pointer(*home.centre)] if home else []

    def _aim(self, menu: Menu, point: complex) -> list[Pointer]:
        if self._resting_at is not None and abs(point - self._resting_at) < LEAST_MOVE:
            return []
        self._resting_at, before = None, self._target
        self._target = target = _nearest(menu.targets(), point, before)
        self._dwelt = self._dwelt + 1 if target and target == before else 0
        if not target:
            return []
        if target != before:
            if not self._home and (focused := menu.focused):
                self._home = focused.rect
            return [Pointer(*target.rect.centre)]
        if self._dwelt < DWELL_TICKS:
            return []
        self._dwelt = 0
        if not target.repeats:
            self._resting_at, self._target = point, None
        return [Pointer(*target.rect.centre, clicked=True)]


def _on_screen(wrist: complex, hand: Hand) -> complex:
    across = max(0, min(1, (wrist.real - BOX.x) / BOX.width))
    down = max(0, min(1, (wrist.imag - BOX.y) / BOX.height))
    return complex(WIDTH * (across if hand is Hand.RIGHT else 1 - across), HEIGHT * down)


def _nearest(targets: Iterable[Target], point: complex, held: Target | None) -> Target | None:
    """Return the target nearest to the point, if any is near, which makes every target large."""

    def distance(target: Target) -> float:
        offset, rect = point - complex(*target.rect.centre), target.rect
        outside = abs(offset.real) - rect.width / 2, abs(offset.imag) - rect.height / 2
        return abs(complex(*(max(0, each) for each in outside))) - STICKINESS * (target == held)

    return min((each for each in targets if distance(each) < REACH), key=distance, default=None)
