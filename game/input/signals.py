"""All that the frame loop is told. Apart from motion and stored files, a session is only this."""

from attrs import frozen

from ui.toolkit.menu import MenuCommand, Pointer


@frozen
class Press:
    """A key or a pad's button going down or coming up."""

    name: str
    """A key is named for its place on a US keyboard, whatever is printed on it."""
    down: bool = True
    pad: int | None = None
    """The pad's number, or None for the keyboard."""


@frozen
class Typed:
    character: str


@frozen
class Plugged:
    """A gamepad was plugged in or, if not `connected`, unplugged."""

    pad: int
    connected: bool = True


@frozen
class FocusLost:
    pass


@frozen
class Stalled:
    """The picture stood still, or the window was being dragged."""

    long: bool = False


@frozen
class Edited:
    """The line being entered is now this. Only a journal sends it, in place of keys and clicks."""

    text: str


@frozen
class Submitted:
    """The line being entered was accepted or cancelled. Only a journal sends this."""

    accepted: bool


Signal = Press | Typed | Plugged | FocusLost | Stalled | Pointer | MenuCommand | Edited | Submitted


@frozen
class Frame:
    """What one frame of the loop is given: how many ticks to run, and the signals that came."""

    ticks: int
    signals: tuple[Signal, ...] = ()
