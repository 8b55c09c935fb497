"""What the replay viewer asks of a recorded match, in any mode."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Protocol

from ui.pen import Pen
from ui.playtest.viewer import Mark


class Tape(Protocol):
    @property
    def ticks(self) -> range:
        """All that can be shown. Those before the bell are negative."""

    @property
    def marks(self) -> Sequence[Mark]: ...

    @property
    def speed(self) -> Fraction:
        """At which the players saw the tick now on show."""

    def wind_to(self, tick: int, heard: bool = False) -> None:
        """Either way, until that tick is settled. With `heard`, its sounds play."""

    def restage(self) -> None:
        """Another scene may have used the stage. A `wind_to` follows."""

    def draw(self, pen: Pen) -> None:
        """Show one of the stage's shots, and the HUD."""
