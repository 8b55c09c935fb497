"""The keyboard layout in use on X11. Panda3D reads only the first of several installed layouts."""

import ctypes
from ctypes import byref, c_uint, c_ulong, c_void_p

# Each row of character keys, and the X keycode at its start.
ROWS = {"1234567890-=": 10, "qwertyuiop[]": 24, "asdfghjkl;'`": 38, "\\zxcvbnm,./": 51, "<": 94}
KEYCODES = {key: code for row, first in ROWS.items() for code, key in enumerate(row, first)}
CORE_KEYBOARD = 0x100
GROUP_SHIFT = 13
"""Where X keeps the layout's number among the modifier bits."""


class _State(ctypes.Structure):
    _fields_ = (("group", ctypes.c_ubyte), ("rest", ctypes.c_ubyte * 31))


class X11Layout:
    def __init__(self) -> None:
        """Connect to the X display. Raise `OSError` if it or a library is missing."""
        self._xlib = ctypes.CDLL("libX11.so.6")
        self._xkbcommon = ctypes.CDLL("libxkbcommon.so.0")
        self._xlib.XOpenDisplay.restype = c_void_p
        self._display = c_void_p(self._xlib.XOpenDisplay(None))
        if not self._display:
            raise OSError("the X display cannot be opened")

    def character(self, key: str) -> str:
        """Return what the key with this US name types unshifted, or "" if nothing (a dead key)."""
        if key not in KEYCODES:
            return ""
        state, modifiers, symbol = _State(), c_uint(), c_ulong()
        # Xlib learns of a new layout as it reads its events, which are then thrown away.
        self._xlib.XSync(self._display, True)
        self._xlib.XkbGetState(self._display, CORE_KEYBOARD, byref(state))
        layout = state.group << GROUP_SHIFT
        self._xlib.XkbLookupKeySym(
            self._display, KEYCODES[key], layout, byref(modifiers), byref(symbol)
        )
        code = self._xkbcommon.xkb_keysym_to_utf32(symbol.value)
        return chr(code) if code else ""

    def close(self) -> None:
        self._xlib.XCloseDisplay(self._display)
