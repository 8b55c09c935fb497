"""Why a punch did not count: that hand's glove had not come back from the last one."""

import math
from collections.abc import Sequence

from rules.core.events import Whiffed
from rules.core.inputs import Hand
from rules.core.numbers import TICKS_PER_SECOND
from rules.versus.state import Fighter, Swing
from ui.hud.little_boxer import ARROW, BLOW, PUNCHING, READY, draw_boxer, draw_glove, draw_verdict
from ui.hud.versus.sides import FILLS, inward
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect, outward
from ui.toolkit.easing import fading, mix, out_back, progress
from ui.toolkit.paint import OUTLINED, PANEL, Paint
from ui.toolkit.pen import Pen, widget

DIAL_X, DIAL_Y = 100, 850
DIAL = Rect.around(0, 0, 92, 92)
DIAL_TRACK = Paint("#2A2447", rim=3, rim_colours=("#9A96AE", "#77738C"), ink=3)
REFUSED_TICKS, BACK_TICKS = 20, 20
CARD = Rect.around(0, 0, 750, 180)
CARD_Y, CARD_SCALE = 846, 0.84
CARD_TICKS, PULL_TICKS = 3 * TICKS_PER_SECOND, TICKS_PER_SECOND
REMINDER_TICKS, REMINDER_REFUSALS = 20 * TICKS_PER_SECOND, 3


class TooSoon:
    """What one player is shown after a swing that came too soon.

    Each gets a dial on that hand. The first of a match also gets a card that explains it, which
    comes again, seldom, for a player who goes on flailing.
    """

    def __init__(self, player: int) -> None:
        self._player = player
        self._since_refused: dict[Hand, int] = {}
        self._since_back = dict.fromkeys(Hand, BACK_TICKS)
        self._card_hand: Hand | None = None
        self._card_age = REMINDER_TICKS

    def advance(self, fighter: Fighter, refusals: Sequence[tuple[int, Whiffed]]) -> None:
        """Age the marks by one tick, given the player's recent refused swings with their ages."""
        self._card_age += 1
        for hand, arm in fighter.arms.items():
            self._since_back[hand] += 1
            if hand in self._since_refused:
                self._since_refused[hand] += 1
                if not (arm.swing and arm.swing.age):
                    del self._since_refused[hand]
                    self._since_back[hand] = 0
        for hand in (whiff.hand for age, whiff in refusals if not age):
            self._since_refused[hand] = 0
            flailing = len(refusals) >= REMINDER_REFUSALS and self._card_age >= REMINDER_TICKS
            if not self._card_hand or flailing:
                self._card_hand, self._card_age = hand, 0

    @property
    def explaining(self) -> bool:
        """Whether the card is on show."""
        return self._card_age < CARD_TICKS

    def draw_card(self, pen: Pen) -> None:
        """Draw the card if it is due, between the player's gloves and below the opponent's."""
        if self.explaining and (hand := self._card_hand):
            age = self._card_age
            pop = mix(0.7, 1, out_back(progress(age, 0, 10)))
            with pen.at(HALF / 2, CARD_Y, CARD_SCALE * pop, alpha=fading(age, CARD_TICKS)):
                pen.box(CARD, PANEL, 22)
                draw_come_back(pen, self._player, hand, age)

    def draw_dial(self, pen: Pen, hand: Hand, swing: Swing | None) -> None:
        """Draw the dial that fills as a refused hand's glove comes back, and a tick once it has."""
        x = inward(hand, DIAL_X)
        if swing and (age := self._since_refused.get(hand)) is not None:
            refused = 1 - progress(age, 0, REFUSED_TICKS)
            with pen.at(x + 9 * refused * math.sin(age * 1.3), DIAL_Y):
                self._draw_face(pen, hand, swing.age / swing.lock)
                if refused:
                    draw_verdict(pen, False, -outward(hand) * 36, -40)
        elif not swing and (back := self._since_back[hand]) < BACK_TICKS:
            with pen.at(x, DIAL_Y, alpha=fading(back, BACK_TICKS)):
                self._draw_face(pen, hand, 1)
                draw_verdict(pen, True, -outward(hand) * 36, -40, 64)

    def _draw_face(self, pen: Pen, hand: Hand, share: float) -> None:
        with pen.at(0, 0, angle=-90):
            pen.box(DIAL, DIAL_TRACK, DIAL.width)
            pen.box(DIAL, FILLS[self._player], DIAL.width, share=share)
        draw_glove(pen, self._player, hand, 62, spent=share < 1)


def draw_come_back(pen: Pen, player: int, hand: Hand, age: int) -> None:
    """Draw three steps around the origin: a dark glove comes back, is back, and punches again."""
    side, pulled = outward(hand), progress(age % PULL_TICKS, PULL_TICKS / 3, PULL_TICKS)
    with pen.at(-235 - 46 * side, 4):
        out = PUNCHING - 40 * pulled
        draw_boxer(pen, player, *_gloves(hand, out), icons.neutral_face, spent=hand)
        pen.icon(icons.back, side * (out.real - 20), -52, 70, ARROW, mirrored=hand is Hand.LEFT)
    _draw_later_steps(pen, player, hand)


def _gloves(hand: Hand, place: complex) -> tuple[complex, complex]:
    return (place, READY) if hand is Hand.LEFT else (READY, place)


@widget
def _draw_later_steps(pen: Pen, player: int, hand: Hand) -> None:
    side = outward(hand)
    with pen.at(-12, 4):
        draw_boxer(pen, player)
        draw_verdict(pen, True, side * 52, -30, 50)
    with pen.at(228 - 58 * side, 4):
        pen.icon(icons.burst, side * (PUNCHING.real + 12), PUNCHING.imag, 92, BLOW)
        draw_boxer(pen, player, *_gloves(hand, PUNCHING))
    for x in (-103, 82):
        pen.icon(icons.chevron, x, 14, 36, OUTLINED)
