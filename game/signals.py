"""All that the frame loop is told. Apart from bands and stored files, a session is only this."""

from attrs import frozen

from game.devices.presses import FocusLost, Plugged, Press, Stalled, Typed
from ui.menu import Command, Pointer

Signal = Press | Typed | Plugged | FocusLost | Stalled | Pointer | Command


@frozen
class Frame:
    ticks: int
    signals: tuple[Signal, ...] = ()
