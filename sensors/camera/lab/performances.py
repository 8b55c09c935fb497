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
    or_kind: Move | None = None
    """Another kind that the punch is just as like, if there is one."""


@frozen(eq=False)
class Performance:
    """A body's joints through time, with the punches and blocks that it is known to make."""

    times: Floats
    joints: Floats
    """Frames x joints x 3, in metres: X forwards, Y to the person's left and Z up."""
    marks: tuple[Mark, ...] = ()
    unclear: tuple[tuple[float, float], ...] = ()
    """Stretches that are neither a punch nor clearly not one, such as a back fist."""
    person: str = ""
    action: str = ""
    blocks: tuple[float, ...] = ()
    """The time at which each block arrives, whether it is high, middle or low."""
    in_stance: bool = False
    """Whether the person rests with their fists up, as a boxer does."""

    @property
    def is_kinect(self) -> bool:
        """Whether it is from a Kinect, whose joints are far less exact than motion capture's."""
        return self.person.startswith(("precog", "utd"))

    def is_unclear(self, t: float) -> bool:
        """Return whether the time `t` is in a stretch that may or may not be a punch."""
        return any(start <= t <= end for start, end in self.unclear)
