"""The window's keyboard and mouse."""

import codecs
from collections.abc import Callable, Iterator

from panda3d.core import ButtonEvent, GraphicsWindow, MouseButton

from game.input.signals import FocusLost, Press, Stalled, Typed
from game.platform.engine import Engine
from ui.toolkit.canvas import HEIGHT, WIDTH
from ui.toolkit.menu import Pointer

FULLSCREEN_KEY = Press("f11")
# macOS keeps F11 for itself. Its own shortcut, Control-Command-F, is reported as F11.
CHORD_MODIFIERS, CHORD_KEY = ({"lcontrol", "rcontrol"}, {"lmeta", "rmeta"}), "f"


class KeyboardMouse:
    def __init__(
        self,
        engine: Engine,
        window: GraphicsWindow,
        is_move: Callable[[str], bool] = lambda key: False,
    ) -> None:
        self._engine = engine
        self._window = window
        self._is_move = is_move
        self._modifiers: set[str] = set()
        self._utf16 = codecs.getincrementaldecoder("utf-16-le")("ignore")
        self._focused = self._button_down = self._chord_down = False
        self._mouse = self._mouse_pixel()
        self._place = self._window_place()

    def poll(self) -> Iterator[Press | Typed | Pointer | FocusLost | Stalled]:
        """Yield what the keyboard, the mouse and the window have done since the last call."""
        if (mouse := self._mouse_pixel()) != self._mouse:
            self._mouse = mouse
            yield from self._pointer(clicked=False)
        for event in self._window.get_input_device(0).get_button_events().events:
            if event.type in (ButtonEvent.T_raw_down, ButtonEvent.T_raw_up):
                yield from self._key(event.button.name, event.type == ButtonEvent.T_raw_down)
            elif event.type == ButtonEvent.T_keystroke:
                yield from self._typed(event.keycode)
            elif event.type in (ButtonEvent.T_down, ButtonEvent.T_up):
                yield from self._button(event.button.name, event.type == ButtonEvent.T_down)
        properties = self._window.get_properties()
        focused = properties.get_foreground() and not properties.get_minimized()
        if self._focused and not focused:
            self._modifiers, self._chord_down = set(), False
            yield FocusLost()
        self._focused = focused
        # Windows stops the game while its window is dragged. Other systems only tell of it.
        if (place := self._window_place()) != self._place:
            self._place = place
            yield Stalled()

    def _key(self, name: str, down: bool) -> Iterator[Press]:
        in_chord = name == CHORD_KEY and (self._chord_down or (down and self._chord_begun()))
        if in_chord:
            self._chord_down = down
            yield Press(FULLSCREEN_KEY.name, down)
        if not (in_chord and down):
            yield Press(name, down)

    def _chord_begun(self) -> bool:
        """Return whether Control and Command are both held, unless both are a player's moves."""
        held = [self._modifiers & sides for sides in CHORD_MODIFIERS]
        return all(held) and not all(map(self._is_move, self._modifiers))

    def _typed(self, code: int) -> Iterator[Typed]:
        """Yield what was typed. Windows and macOS send a character beyond U+FFFF in two halves."""
        text = self._utf16.decode(chr(code).encode("utf-16-le", "surrogatepass"))
        if not (self._chord_down or self._chord_begun()):
            yield from map(Typed, text)

    def _button(self, name: str, down: bool) -> Iterator[Pointer]:
        if any(name in sides for sides in CHORD_MODIFIERS):
            self._modifiers = self._modifiers | {name} if down else self._modifiers - {name}
        elif name == MouseButton.one().name:
            self._button_down = down
            if down:
                yield from self._pointer(clicked=True)

    def _window_place(self) -> tuple[int, ...]:
        properties = self._window.get_properties()
        origin = properties.get_origin() if properties.has_origin() else (0, 0)
        return origin[0], origin[1], self._window.get_x_size(), self._window.get_y_size()

    def _mouse_pixel(self) -> tuple[float, float] | None:
        mouse = self._window.get_pointer(0)
        return (mouse.x, mouse.y) if mouse.in_window else None

    def _pointer(self, clicked: bool) -> Iterator[Pointer]:
        if self._mouse:
            left, bottom, width, height = self._engine.canvas_rect()
            top = self._window.get_y_size() - bottom - height
            x, y = self._mouse
            point = (x - left) * WIDTH / width, (y - top) * HEIGHT / height
            yield Pointer(*point, clicked, self._button_down)
