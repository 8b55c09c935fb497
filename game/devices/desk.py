"""The window's keyboard and mouse."""

from collections.abc import Iterator

from panda3d.core import ButtonEvent, GraphicsWindow, MouseButton

from game.devices.presses import FocusLost, Press, Stalled, Typed
from game.engine import Engine
from ui.canvas import HEIGHT, WIDTH
from ui.lettering import can_draw
from ui.menu import Pointer


class Desk:
    def __init__(self, engine: Engine, window: GraphicsWindow) -> None:
        self._engine = engine
        self._window = window
        self._focused = self._button_down = False
        self._mouse = self._mouse_pixel()
        self._place = self._window_place()

    def poll(self) -> Iterator[Press | Typed | Pointer | FocusLost | Stalled]:
        if (mouse := self._mouse_pixel()) != self._mouse:
            self._mouse = mouse
            yield from self._pointer(clicked=False)
        for event in self._window.get_input_device(0).get_button_events().events:
            if event.type in (ButtonEvent.T_raw_down, ButtonEvent.T_raw_up):
                yield Press(event.button.name, event.type == ButtonEvent.T_raw_down)
            elif event.type == ButtonEvent.T_keystroke:
                yield Typed(chr(event.keycode))
            elif event.type == ButtonEvent.T_down and event.button == MouseButton.one():
                self._button_down = True
                yield from self._pointer(clicked=True)
            elif event.type == ButtonEvent.T_up and event.button == MouseButton.one():
                self._button_down = False
        properties = self._window.get_properties()
        focused = properties.get_foreground() and not properties.get_minimized()
        if self._focused and not focused:
            yield FocusLost()
        self._focused = focused
        # Windows stops the game while its window is dragged. Other systems only tell of it.
        if (place := self._window_place()) != self._place:
            self._place = place
            yield Stalled()

    def printed_on(self, key: str) -> str:
        """What the key in this place is called in the layout that is now in use."""
        layout = self._window.get_keyboard_map()
        label, button = layout.get_mapped_button_label(key), layout.get_mapped_button(key)
        printed = label if len(label) == 1 or not button else button.name
        return printed if printed.strip() and all(map(can_draw, printed)) else key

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
