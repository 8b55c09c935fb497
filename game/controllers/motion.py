"""What controllers that sense real arms have in common."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from game.controllers.fists import Fist
from game.controllers.menu_gestures import MenuGestures
from game.controllers.traces import Traces, TraceWriter
from game.shell.controller_parts import WithMenus, WithRecording, WithSetup
from rules.core.inputs import Input
from ui.pages.gesture_hint import draw_choosing, draw_gesture_hint
from ui.toolkit.menu import Menu, MenuCommand, Pointer
from ui.toolkit.pen import Pen

TRACES_FLAG = "--keep-traces"


class MotionController(WithSetup, WithMenus, WithRecording):
    """A controller whose sensors follow each fist, in matches and in menus."""

    physical = True
    flags: ClassVar = {TRACES_FLAG: "save the players' motion, never pictures, beside each replay"}
    _traces: Traces[Any] | None = None

    @abstractmethod
    def fists(self) -> Iterable[Fist]:
        """Return every fist that the controller follows, of both players, in use or not."""

    @abstractmethod
    def menu_fists(self) -> Iterable[Fist]:
        """Return the fists that may work a menu just now."""

    def read(self, player: int) -> Iterator[Input]:
        """Yield the pose of each of the player's fists, and its punches since the last call."""
        for fist in self.fists():
            if fist.slot.player == player:
                yield from fist.inputs()

    def discard(self) -> None:
        """Forget every fist's punches that have not been read."""
        for fist in self.fists():
            fist.swings.clear()

    def gestures(self, menu: Menu) -> Sequence[MenuCommand | Pointer]:
        """Watch the fists for one tick, and return the menu command that they made, if any."""
        return self._menu.tick()

    def reset_gestures(self) -> None:
        self._menu.reset()

    def draw_hint(self, pen: Pen) -> None:
        """Draw the hint for the menu gestures, with the fists as they are, at the pen's origin."""
        fists = [(fist.slot.player, fist.slot.hand, fist.raised) for fist in self.menu_fists()]
        draw_gesture_hint(pen, fists, self._menu.progress)

    def draw_on_menu(self, pen: Pen, menu: Menu) -> None:
        """Mark the button that raised fists would choose, with how far they have got."""
        fists, button = list(self.menu_fists()), menu.focused
        if fists and button and button.action:
            players = sorted({fist.slot.player for fist in fists})
            draw_choosing(pen, button, players, self._menu.progress)

    @cached_property
    def trace_writer(self) -> TraceWriter:
        """The background writer that saves this controller's motion traces."""
        return TraceWriter(self._warn)

    def begin_recording(self) -> None:
        """Drop any earlier motion traces, and start new ones if `--keep-traces` was given."""
        self.end_recording(None)
        if TRACES_FLAG in self._flags:
            self._traces = self._new_traces()

    def end_recording(self, replay: Path | None, first_player: int = 1) -> None:
        """Save the motion traces beside the replay file, or drop them if `replay` is None."""
        traces, self._traces = self._traces, None
        if traces:
            traces.save_beside(replay, first_player) if replay else traces.close()

    def close(self) -> None:
        """Drop the traces in progress, and wait until those already queued are written."""
        self.end_recording(None)
        self.trace_writer.close()

    @abstractmethod
    def _new_traces(self) -> Traces[Any]: ...

    @cached_property
    def _menu(self) -> MenuGestures:
        return MenuGestures(self.menu_fists)
