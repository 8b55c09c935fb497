"""Hands each signal to the scene on top, and to the journal unless it would spell out any text."""

from collections.abc import Iterable

from attrs import define

from game.input.buttons import ButtonState, command_for
from game.input.keyboard_mouse import FULLSCREEN_KEY
from game.input.signals import Edited, FocusLost, Plugged, Press, Signal, Stalled, Submitted, Typed
from game.shell.journal import placeholder
from game.shell.scene import Scene, SceneStack
from game.shell.settings import Settings


@define
class Dispatcher:
    """Passes input signals to the scene on top, and notes them for crash reports."""

    _stack: SceneStack
    _buttons: ButtonState
    _settings: Settings
    _letter_to_come: bool = False
    """Whether the next typed letter is from the key that opened the page, and must be dropped."""

    def send_all(self, signals: Iterable[Signal]) -> None:
        """Send each signal to whichever scene is on top when its turn comes."""
        self._letter_to_come = False
        for signal in signals:
            if scene := self._stack.top:
                self._send(scene, signal)

    def _send(self, scene: Scene, signal: Signal) -> None:
        if self._is_public(scene, signal):
            self._stack.journal.add(signal)
        match signal:
            case Press():
                if self._buttons.on_press(signal):
                    self._press(scene, signal)
            case Plugged():
                self._buttons.on_plug(signal)
            case Typed(character):
                if scene.private and character.isprintable():
                    self._stack.journal.add(Typed(placeholder(character)))
                if not self._letter_to_come:
                    scene.type(character)
                self._letter_to_come = False
            case Edited() | Submitted():
                scene.edit(signal)
            case FocusLost():
                self._buttons.release_keys()
                scene.interrupt(signal)
            case Stalled():
                scene.interrupt(signal)
            case _:
                scene.handle(signal)

    def _press(self, scene: Scene, press: Press) -> None:
        if press == FULLSCREEN_KEY:
            self._settings.fullscreen ^= True
        elif self._capture(scene, press):
            self._letter_to_come = len(press.name) == 1 and self._stack.top is not scene
        elif command := command_for(press):
            scene.handle(command)

    def _is_public(self, scene: Scene, signal: Signal) -> bool:
        match signal:
            case Press(down=False) | Plugged() | FocusLost() | Stalled():
                return True
            case Press(name, pad=None) if len(name) == 1:
                return scene.takes_moves and self._settings.is_move_key(name)
        return not (scene.private or isinstance(signal, Typed))

    def _capture(self, scene: Scene, press: Press) -> bool:
        """Offer the scene a press. A letter that turns out to be a shortcut goes in the journal."""
        withheld = not (scene.private or self._is_public(scene, press))
        captured = True
        try:
            captured = scene.capture(press)
        finally:
            if captured and withheld:
                self._stack.journal.add(press)
        return captured
