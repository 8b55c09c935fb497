"""What is known from one picture, and what the players should be told about where they stand."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto

import numpy as np
from attrs import frozen

from sensors.camera.deciding import HandGesture
from sensors.camera.joints import NOSE, body_size, chest
from sensors.camera.unseen import without_arms
from sensors.motion.samples import SIDES, Floats, Side

DARK = 45
"""The mean brightness, out of 255, below which a picture is too dark."""
ROOM_ABOVE, ROOM_BETWEEN = 0.25, 1.1
"""The room needed, in body sizes, for a high guard and for each hook."""
CAMERAS_OFF = {"DUALFIST_CAMERAS": "off"}
"""The environment in which a process finds no camera."""


class CameraProblem(Enum):
    INTEL_MAC = auto()
    NOT_INSTALLED = auto()
    NO_RUNTIME = auto()
    """Windows lacks a recent Visual C++ runtime."""
    NO_CAMERA = auto()
    ASKING = auto()
    """The system is waiting for the player to allow the camera."""
    BUSY = auto()
    REFUSED = auto()
    UNAVAILABLE = auto()
    """The camera is busy or refused, which DirectShow does not tell apart."""
    BLACK = auto()
    UNPLUGGED = auto()
    FAILED = auto()
    """A library or a driver raised an error."""


class CameraError(Exception):
    def __init__(self, problem: CameraProblem, detail: str = "") -> None:
        self.problem, self.detail = problem, detail


class Advice(Enum):
    MORE_LIGHT = auto()
    STEP_IN = auto()
    STEP_BACK = auto()
    STEP_APART = auto()


@frozen(eq=False)
class Reading:
    """What was found in one picture. `bodies` and `gestures` are by player."""

    t: float
    """When the picture arrived."""
    size: tuple[int, int]
    light: float
    bodies: Mapping[int, Floats]
    confirmed: frozenset[int]
    """The players in `bodies` who have shown that they mean to play."""
    gestures: Mapping[int, Sequence[HandGesture]]
    unseen: Mapping[int, frozenset[Side]]
    """For each player in `bodies`, the arms whose joints are only the pose model's guess."""
    cut_off: frozenset[int]
    """The players in `bodies` with an arm that has been unseen for more than a moment."""

    def seen(self, player: int) -> Floats:
        """Return the joints of a player in `bodies`, with NaN for those of an unseen arm."""
        return without_arms(self.bodies[player], np.isin(SIDES, list(self.unseen[player])))

    def advice(self, player: int) -> Advice | None:
        """Return what this player should do to be seen better, or None if all is well."""
        if (joints := self.bodies.get(player)) is None:
            return Advice.MORE_LIGHT if self.light < DARK else Advice.STEP_IN
        size = body_size(joints)
        for other in (each for number, each in self.bodies.items() if number != player):
            if abs(chest(joints)[0] - chest(other)[0]) < ROOM_BETWEEN * (size + body_size(other)):
                return Advice.STEP_APART
        if player in self.cut_off or joints[NOSE, 1] < ROOM_ABOVE * size:
            return Advice.STEP_BACK
        return Advice.MORE_LIGHT if self.light < DARK else None
