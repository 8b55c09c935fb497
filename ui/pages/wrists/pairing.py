"""The pairing page: a column for each player, left wrist above right."""

import math
from collections.abc import Sequence
from functools import partial

from attrs import frozen
from panda3d.core import Texture

from rules.core.inputs import Hand
from ui.pages.common import SOFT
from ui.pages.gloves import GOOD, draw_glove
from ui.pages.warm_up import START
from ui.phrases import Phrase
from ui.phrases import wrists as phrases
from ui.phrases.motion import NOTHING_TO_DO
from ui.phrases.wrists import Wording
from ui.toolkit import icons as game_icons
from ui.toolkit import pose_icons as icons
from ui.toolkit.canvas import HALF, Rect, half_left, outward
from ui.toolkit.menu import PRIMARY, Button, Callback, labelled
from ui.toolkit.paint import NIGHT, OUTLINED, PANEL, TEAM, TEAM_DARK, TEAM_LIGHT, Paint, team
from ui.toolkit.pen import LEFT, RIGHT, Pen
from ui.toolkit.stickers import SLANT, badge, portrait, tag

WAVE_BARS = 20
HANDS = {Hand.LEFT: phrases.LEFT_HAND, Hand.RIGHT: phrases.RIGHT_HAND}

EMPTY_SLOT = Paint("#1B123399")
IDLE_SLOT = Paint("#4A4172", "#352C5C", rim=4, rim_colours=("#8F87B5", "#6A6294"), ink=4, drop=6)
DASH = Paint("#B9AEF0")
WARNING = Paint("#FFF3C4", "#FFD86B", ink=4, drop=6)
AMBER = Paint("#FFE95C", "#FF9A1E", ink=3, drop=2)
DARK = Paint(NIGHT)
LOW_BATTERY = Paint("#FF5A5A")
STRIP = Rect.around(HALF, 794, 900, 100)


@frozen
class SlotView:
    """One player's wrist and the device that is paired to it, as its card shows them."""

    player: int
    hand: Hand
    band: tuple[str, str] | None
    """The device's name and suffix, or None if the slot is empty."""
    connected: bool
    motions: Sequence[float]
    """How hard the device has lately moved, each from 0 to 1, with the latest last."""
    battery: float | None
    wording: Wording


def slot_button(slot: SlotView, age: int, action: Callback) -> Button:
    column = _column(slot.player)
    rect = Rect(column.x + 56, column.y + (78 if slot.hand is Hand.LEFT else 280), 690, 168)
    paint = IDLE_SLOT if slot.band else EMPTY_SLOT
    if slot.connected:
        paint = Paint(TEAM[slot.player], TEAM_DARK[slot.player], dots=0.1, rim=4, ink=4, drop=6)
    return Button(rect, partial(_draw_slot, slot, age), action, paint)


def start_button(wording: Wording, action: Callback | None) -> Button:
    return labelled(START, game_icons.play, wording.go, PRIMARY)(action)


def draw_column(pen: Pen, player: int, face: Texture, on_bands: bool, shake: bool) -> None:
    """Draw a player's panel and portrait, dimmed if they are not `on_bands`.

    With `shake`, it tells them to shake a wrist and see which glove moves.
    """
    column = _column(player)
    with pen.at(0, 0, alpha=1 if on_bands else 0.55):
        pen.box(column, PANEL, 30)
    portrait(pen, face, player, column.x + 96, column.y - 18, 140)
    badge(pen, player, column.x + 226, column.y + 2, 1.5, named=True)
    if not on_bands:
        tag(pen, game_icons.tick, NOTHING_TO_DO, *column.centre, size=40)
    elif shake:
        pen.text(phrases.SHAKE, column.x + column.width - 44, column.y + 40, 27, SOFT, RIGHT, 460)


def draw_safety(pen: Pen, wording: Wording, age: int) -> None:
    """Draw the safety strip, in which two figures edge apart until their fists cannot meet.

    For a device that has straps, one swings at either end.
    """
    x, y = STRIP.x + 170, STRIP.centre[1]
    pen.box(STRIP, WARNING, 20, SLANT)
    for way in (-1, 1) if wording.has_straps else ():
        with pen.at(HALF + way * 520, y - 50, angle=10 * math.sin(age / 14)):
            pen.icon(icons.strap, 0, 50, 130, AMBER)
    gap = 84 + 7 * math.sin(age / 14)
    for player, way in ((1, -1), (2, 1)):
        paint = Paint(TEAM[player], TEAM_DARK[player], ink=3)
        pen.icon(icons.arms_out, x + way * gap, y, 84, paint)
    pen.icon(icons.apart, x, y - 12, 50, DARK)
    _two_lines(pen, wording.safety, wording.safety_how, x + 170)


def draw_advice(pen: Pen, advice: Phrase) -> None:
    """Draw a strip with advice on a Bluetooth problem, and the offer to play on the keyboard."""
    x, y = STRIP.x + 84, STRIP.centre[1]
    pen.box(STRIP, WARNING, 20, SLANT)
    pen.icon(icons.bluetooth, x, y, 76, team(2, ink=1.5))
    with pen.at(x + 34, y + 22, angle=45):
        pen.icon(game_icons.plus, 0, 0, 44, Paint("#FF5A5A", "#D31937", ink=3))
    _two_lines(pen, advice, phrases.KEYBOARD_PLAYS, x + 80)


def _two_lines(pen: Pen, first: Phrase, second: Phrase, left: float) -> None:
    room, y = STRIP.x + STRIP.width - left - 36, STRIP.centre[1]
    pen.text(first, left, y - 19, 44, DARK, LEFT, room)
    pen.text(second, left, y + 26, 28, DARK, LEFT, room)


def _column(player: int) -> Rect:
    return Rect(half_left(player) + 80, 228, 800, 484)


def _draw_slot(slot: SlotView, age: int, pen: Pen, rect: Rect) -> None:
    left, right = rect.x + 40, rect.x + rect.width - 40
    # The glove sits at its own end of the card, which says "left" to those who cannot read.
    way = outward(slot.hand)
    motion = slot.motions[-1] if slot.connected else 0
    shake = 22 * motion * math.sin(age * 0.9)
    with pen.at(way * (right - 62), 0, 1 + 0.22 * motion, shake + way * 8):
        draw_glove(pen, slot.player, slot.hand, 132, lit=slot.connected)
    left, right = (left + 156, right) if slot.hand is Hand.LEFT else (left, right - 156)
    pen.text(HANDS[slot.hand], left, -46, 44, OUTLINED, LEFT)
    if not slot.band:
        _draw_dashes(pen, rect.grown(-3))
        pen.icon(game_icons.plus, left + 26, 30, 52, AMBER)
        pen.text(slot.wording.empty_slot, left + 68, 30, 48, AMBER, LEFT, right - left - 68)
        return
    name, suffix = slot.band
    pen.text(suffix, right, -46, 36, OUTLINED, RIGHT, 100)
    if slot.battery is not None:
        _draw_battery(pen, slot.battery, right - 160, -46)
    pen.text(name, right, -4, 25, SOFT, RIGHT, 260)
    if slot.connected:
        pen.icon(game_icons.tick, left + 20, -2, 32, GOOD)
        pen.text(phrases.CONNECTED, left + 46, -2, 26, SOFT, LEFT)
        _draw_wave(pen, slot, Rect(left, 22, right - left, 50))
    else:
        pen.icon(game_icons.exclamation, left + 14, 42, 44, AMBER)
        pen.text(phrases.NOT_CONNECTED, left + 40, 42, 42, AMBER, LEFT)


def _draw_battery(pen: Pen, charge: float, x: float, y: float) -> None:
    cell = Rect.around(x, y, 62, 28)
    pen.box(Rect.around(x + 36, y, 10, 14), OUTLINED, 3)
    pen.box(cell, Paint(NIGHT, rim=3, ink=2.5), 6)
    pen.box(cell.grown(-3), LOW_BATTERY if charge < 0.5 else Paint("#7DF58A"), 3, share=charge)


def _draw_wave(pen: Pen, slot: SlotView, rect: Rect) -> None:
    pen.box(rect, Paint("#1B1233B0"), 14)
    pitch = (rect.width - 20) / WAVE_BARS
    for index, motion in enumerate(slot.motions):
        bar = Rect.around(
            rect.x + 10 + (index + 0.5) * pitch, rect.centre[1], 12, 8 + round(34 * motion)
        )
        pen.box(bar, Paint("#FFE95C" if motion > 0.3 else TEAM_LIGHT[slot.player]), 4)


def _draw_dashes(pen: Pen, rect: Rect) -> None:
    lean = SLANT * 100 / rect.height
    for y in (rect.y, -rect.y):
        for index in range(-5, 6):
            pen.box(Rect.around(index * 60 - lean * y, y, 34, 6), DASH, 3)
    for x in (rect.x, -rect.x):
        for y in (-52, 0, 52):
            pen.box(Rect.around(x - lean * y, y, 6, 30), DASH, 3, lean)
