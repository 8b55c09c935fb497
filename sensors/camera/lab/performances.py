"""A body's movement in three dimensions, with what it is known to hold."""

from attrs import frozen

from sensors.motion.gestures import Move
from sensors.motion.samples import Floats, Side


@frozen
class Mark:
    """A punch that a performance is known to hold."""

    t: float
    """When the fist arrives, in seconds."""
    side: Side
    kind: Move


@frozen(eq=False)
class Performance:
    """A body's joints through time, with the punches that it is known to throw."""

    times: Floats
    joints: Floats
    """Frames x joints x 3, in metres: X forwards, Y to the person's left and Z up."""
    marks: tuple[Mark, ...] = ()
    unclear: tuple[tuple[float, float], ...] = ()
    """Stretches that are neither a punch nor clearly not one, such as a back fist."""
    person: str = ""
    action: str = ""

    def is_unclear(self, t: float) -> bool:
        """Return whether the time `t` is in a stretch that may or may not be a punch."""
        return any(start <= t <= end for start, end in self.unclear)
