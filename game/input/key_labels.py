"""What is printed on each key, in the keyboard layout that is now in use."""

import sys
import time
from contextlib import suppress

from panda3d.core import GraphicsWindow

from game.input.x11_layout import X11Layout
from ui.toolkit.lettering import can_draw

FRESH_SECONDS = 0.25
"""Panda3D does not tell of a change of layout, so it is asked again this often."""


class KeyLabels:
    def __init__(self, window: GraphicsWindow) -> None:
        self._window = window
        self._known: dict[str, str] = {}
        self._stale_at = 0.0
        self._x11: X11Layout | None = None
        if sys.platform == "linux":
            with suppress(OSError):
                self._x11 = X11Layout()

    def printed_on(self, key: str) -> str:
        """Return what is printed on the key that a US keyboard calls `key`.

        If that label cannot be drawn, return `key` itself.
        """
        if (now := time.monotonic()) >= self._stale_at:
            self._known, self._stale_at = {}, now + FRESH_SECONDS
        if key not in self._known:
            label = (self._x11 and self._x11.character(key)) or self._ask_panda3d(key)
            self._known[key] = label if label.strip() and all(map(can_draw, label)) else key
        return self._known[key]

    def close(self) -> None:
        if self._x11:
            self._x11.close()

    def _ask_panda3d(self, key: str) -> str:
        layout = self._window.get_keyboard_map()
        try:
            label, button = layout.get_mapped_button_label(key), layout.get_mapped_button(key)
        except UnicodeDecodeError:
            # On X11 the label is in the locale's encoding.
            return key
        return label if len(label) == 1 or not button else button.name
