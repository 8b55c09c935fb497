"""The bench's keys."""

from collections.abc import Iterable

from game.devices.controls import Controls
from game.devices.presses import Press

NOTE_KEY, TUNING_KEY = "n", "`"
DELAY_TICKS, PERIOD_TICKS = 24, 3


class Repeater:
    """Makes these keys act again and again while they are held."""

    def __init__(self, controls: Controls, keys: Iterable[str]) -> None:
        self._controls = controls
        self._held_for = dict.fromkeys(keys, 0)

    def due(self) -> list[str]:
        """Ask once a tick."""
        for key, ticks in self._held_for.items():
            self._held_for[key] = ticks + 1 if self._controls.is_held(Press(key)) else 0
        return [
            key
            for key, ticks in self._held_for.items()
            if ticks >= DELAY_TICKS and ticks % PERIOD_TICKS == 0
        ]
