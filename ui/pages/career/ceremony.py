"""A belt is won: the beaten line up and are ticked off, and it comes down on the winner."""

from collections.abc import Sequence

from panda3d.core import Texture

from ui.pages.career.belts import draw_belt
from ui.pages.results import draw_sunburst
from ui.phrases import career as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.easing import mix, out_back, out_cubic, progress
from ui.toolkit.menu import PRIMARY, labelled
from ui.toolkit.paint import OUTLINED, metal
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import CHECK, SLANT, draw_confetti, draw_dusk, portrait

STAMPS = range(20, 100, 20)
"""The ticks on which the beaten opponents are ticked off."""
BELT_FALLS, BELT_LANDS, SETTLED_TICKS = 90, 120, 220
PLACES = (300, 380), (300, 690), (1620, 380), (1620, 690)
BELT_Y = 830

on_button = labelled(Rect.around(1620, 944, 380, 104), icons.play, phrases.GO_ON, PRIMARY)


def draw_ceremony(pen: Pen, age: int, belt: str, name: str, beaten: Sequence[Texture]) -> None:
    draw_dusk(pen)
    if age >= BELT_LANDS:
        with pen.at(0, 0, alpha=progress(age, BELT_LANDS, BELT_LANDS + 20)):
            draw_confetti(pen, age, 1)
    for face, place, stamp in zip(beaten, PLACES, STAMPS, strict=False):
        with pen.at(*place, out_back(progress(age, stamp - 20, stamp - 6))):
            portrait(pen, face, 2, 0, 0, 240)
            pen.icon(icons.tick, 86, 80, round(140 * progress(age, stamp - 4, stamp)), CHECK)
    landed = out_back(progress(age, BELT_LANDS, BELT_LANDS + 20))
    with pen.at(HALF, BELT_Y, landed):
        draw_sunburst(pen, age, 520)
    fall = out_cubic(progress(age, BELT_FALLS, BELT_LANDS))
    with pen.at(
        HALF, mix(-400, BELT_Y, fall), mix(1.4, 1, fall), mix(-20, -3, fall), min(1, 9 * fall)
    ):
        draw_belt(pen, belt, 0, 0, 820)
    if age < BELT_LANDS:
        pen.text(phrases.CIRCUITS[belt], HALF, 96, 80, OUTLINED, slant=SLANT)
        return
    with pen.at(HALF, 96, mix(0.5, 1, landed), -2):
        pen.text(phrases.BELTS[belt], 0, 0, 150, metal(150), room=1300, slant=SLANT)
    if name:
        pen.text(name, 300, 944, 72, OUTLINED, room=460, slant=SLANT)
