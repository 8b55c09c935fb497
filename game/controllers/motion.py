"""What controllers that sense real arms have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import ClassVar

from game.controllers.fists import Fist
from game.controllers.menu_gestures import MenuGestures
from game.shell.controller import Controller
from rules.core.inputs import Input
from ui.pages.gesture_hint import draw_gesture_hint
from ui.toolkit.menu import MenuCommand
from ui.toolkit.pen import Pen

TRACES_FLAG = "--keep-traces"


class MotionController(Controller, ABC):
    physical = has_setup = True
    flags: ClassVar = {TRACES_FLAG: "save the players' motion, never pictures, beside each replay"}

    @abstractmethod
    def fists(self) -> Iterable[Fist]: ...

    @abstractmethod
    def menu_fists(self) -> Iterable[Fist]:
        """Those that may work a menu just now."""

    def read(self, player: int) -> Iterator[Input]:
        for fist in self.fists():
            if fist.slot.player == player:
                yield from fist.inputs()

    def discard(self) -> None:
        for fist in self.fists():
            fist.swings.clear()

    def gestures(self) -> list[MenuCommand]:
        return self._menu.tick()

    def reset_gestures(self) -> None:
        self._menu.reset()

    def draw_hint(self, pen: Pen) -> None:
        fists = [(fist.slot.player, fist.slot.hand, fist.raised) for fist in self.menu_fists()]
        draw_gesture_hint(pen, fists, self._menu.progress)

    @cached_property
    def _menu(self) -> MenuGestures:
        return MenuGestures(self.menu_fists)
