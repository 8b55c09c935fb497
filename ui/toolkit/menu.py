"""Buttons that the keyboard, the mouse and a gamepad each reach, whatever their layout."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import partial

from attrs import evolve, field, frozen

from ui.phrases import Phrase
from ui.toolkit import icons
from ui.toolkit.canvas import Rect
from ui.toolkit.icons import Icon
from ui.toolkit.paint import WHITE, Paint
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import SLANT, captioned_icon


class MenuCommand(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    PREVIOUS = auto()
    NEXT = auto()
    CONFIRM = auto()
    BACK = auto()
    PAUSE = auto()


@frozen
class Pointer:
    """The mouse moved to this point of the canvas, or clicked there."""

    x: float
    y: float
    clicked: bool = False
    held: bool = False
    """Whether the mouse button is down, as in a drag."""


HEADINGS = {MenuCommand.UP: -1j, MenuCommand.DOWN: 1j, MenuCommand.LEFT: -1, MenuCommand.RIGHT: 1}
TURNS = {MenuCommand.LEFT: -1, MenuCommand.RIGHT: 1}
STEPS = {MenuCommand.PREVIOUS: -1, MenuCommand.NEXT: 1}
SIDESTEP_COST = 2

ORDINARY = Paint("#7460DB", "#47349F", gloss=0.12, rim=4, ink=4, drop=7)
PRIMARY = Paint("#FFC82E", "#F2700D", gloss=0.2, dots=0.15, rim=4, ink=4, drop=7)
DISABLED = Paint("#6A6680", "#4A465E", rim=4, rim_colours=("#9A96AE", "#77738C"), ink=4, drop=7)
FOCUS_RIM = ("#FFFBD0", "#FFE23D")
CURSOR = Paint("#FFFBD0", "#FFD21F", ink=4, drop=3)

Callback = Callable[[], object]
ButtonFace = Callable[[Pen, Rect], None]
"""A function that draws what is on a button, given the button's rectangle around the origin."""


@frozen
class Button:
    rect: Rect
    face: ButtonFace
    action: Callback | None
    """What choosing the button does. None greys the button out."""
    paint: Paint = ORDINARY
    turn: Callable[[int], object] | None = field(default=None, kw_only=True)
    """A callback that makes this a dial. Left and right, or a click on a half, pass it -1 or 1."""
    needs_key: bool = field(default=False, kw_only=True)
    """Whether the button is for adults, so that arms cannot choose it."""


@frozen
class Target:
    """A part of a menu that can be pointed at."""

    rect: Rect
    repeats: bool = False
    """Whether it is chosen again and again for as long as it is pointed at."""


def caption(icon: Icon, words: Phrase | str) -> ButtonFace:
    """Return a button face that shows an icon beside some words."""

    def draw(pen: Pen, rect: Rect) -> None:
        size = rect.height * 0.52
        lettering = Paint(WHITE, ink=size * 0.09, drop=size * 0.06)
        captioned_icon(pen, icon, words, rect.grown(-22), size, lettering)

    return draw


def labelled(
    rect: Rect, icon: Icon, words: Phrase | str, paint: Paint = ORDINARY, needs_key: bool = False
) -> Callable[[Callback | None], Button]:
    """Return a function that makes a button with this icon and these words, given its action."""
    return partial(Button, rect, caption(icon, words), paint=paint, needs_key=needs_key)


class Menu:
    """A set of buttons, one of which has the focus."""

    def __init__(self, buttons: Callable[[], Sequence[Button]]) -> None:
        """`buttons` is called afresh each time, so they may change. The first has the focus."""
        self._buttons = buttons
        self.focus = 0

    @property
    def focused(self) -> Button | None:
        """The button that has the focus, or None if there are no buttons."""
        buttons = self._current()
        return buttons[self.focus] if buttons else None

    def targets(self) -> list[Target]:
        """Return all that an arm may point at: each button for arms, and each half of a dial."""
        targets = []
        for button in self._current():
            x, y, width, height = button.rect
            if button.needs_key or not button.action:
                continue
            if button.turn:
                halves = (Rect(x + n * width / 2, y, width / 2, height) for n in range(2))
                targets += [Target(half, repeats=True) for half in halves]
            else:
                targets.append(Target(button.rect))
        return targets

    def by_arms(self, signal: MenuCommand | Pointer) -> list[MenuCommand | Pointer]:
        """Return what a gesture amounts to, given that it passes over buttons that need a key."""
        buttons = self._current()
        if signal is MenuCommand.CONFIRM:
            return [] if buttons and buttons[self.focus].needs_key else [signal]
        if signal in STEPS:
            stops = (buttons[index] for index in self._stops(buttons, STEPS[signal]))
            steps = (n for n, button in enumerate(stops, start=1) if not button.needs_key)
            return [signal] * next(steps, 0)
        return [signal]

    def handle(self, signal: MenuCommand | Pointer) -> Callback | None:
        """Apply a command or the pointer to the focus, and return the action chosen, if any.

        The action is not called here.
        """
        buttons = self._current()
        if not buttons:
            return None
        if isinstance(signal, Pointer):
            return self._point(buttons, signal)
        focused = buttons[self.focus]
        if signal in TURNS and (turn := focused.turn):
            return lambda: turn(TURNS[signal])
        if signal in HEADINGS:
            self.focus = _neighbour(buttons, self.focus, HEADINGS[signal])
        elif signal in STEPS:
            self.focus = next(self._stops(buttons, STEPS[signal]), self.focus)
        return focused.action if signal is MenuCommand.CONFIRM else None

    def draw(self, pen: Pen, age: int, lit: bool = True) -> None:
        """Draw the buttons, and if `lit` mark the one that has the focus."""
        buttons = self._current()
        # The focused one goes last, so that its glow and its glove lie over its neighbours.
        for index in sorted(range(len(buttons)), key=lambda index: index == self.focus):
            _draw_button(pen, buttons[index], lit and index == self.focus, age)

    def _current(self) -> Sequence[Button]:
        buttons = self._buttons()
        self.focus = max(0, min(self.focus, len(buttons) - 1))
        return buttons

    def _stops(self, buttons: Sequence[Button], step: int) -> Iterator[int]:
        """Yield the index of each other button that can be chosen, going round from the focus."""
        order = ((self.focus + step * n) % len(buttons) for n in range(1, len(buttons)))
        return (index for index in order if buttons[index].action)

    def _point(self, buttons: Sequence[Button], pointer: Pointer) -> Callback | None:
        for index, button in enumerate(buttons):
            if button.rect.grown(button.paint.rim).contains(pointer.x, pointer.y):
                self.focus = index
                if pointer.clicked and (turn := button.turn):
                    way = -1 if pointer.x < button.rect.centre[0] else 1
                    return lambda: turn(way)
                return button.action if pointer.clicked else None
        return None


def _draw_button(pen: Pen, button: Button, focused: bool, age: int) -> None:
    rect = Rect.around(0, 0, button.rect.width, button.rect.height)
    paint = button.paint if button.action else DISABLED
    if focused:
        paint = evolve(paint, rim=7, rim_colours=FOCUS_RIM, glow=24, glow_colour="#FFE23D")
    # Tall buttons lean less, so that all lean by about as many pixels.
    slant = SLANT * min(1, 100 / rect.height)
    with pen.at(*button.rect.centre, scale=1 + min(0.05, 24 / rect.width) if focused else 1):
        pen.box(rect, paint, min(26, rect.height * 0.24), slant)
        button.face(pen, rect)
        if focused:
            # A glove jabs at the button, so that the focus is never colour alone.
            jab = abs(age % 48 - 24) / 24
            with pen.at(rect.x - 20 - 14 * jab**2, 0, angle=90):
                pen.icon(icons.glove, 0, 0, 62, CURSOR)


def _neighbour(buttons: Sequence[Button], focus: int, heading: complex) -> int:
    """Return the index of the nearest button in that direction, preferring one straight ahead."""
    here = buttons[focus].rect
    costs = {}
    for index, button in enumerate(buttons):
        offset = (complex(*button.rect.centre) - complex(*here.centre)) / heading
        extents = (r.height if heading.imag else r.width for r in (here, button.rect))
        if offset.real > max(extents) / 2:
            costs[index] = offset.real + SIDESTEP_COST * abs(offset.imag)
    return min(costs, key=costs.__getitem__, default=focus)


@frozen
class Shortcut:
    """An action with a key of its own, for a page to show as a button."""

    icon: Icon
    words: Phrase
    key: str
    action: Callback | None
    backward: bool = False
