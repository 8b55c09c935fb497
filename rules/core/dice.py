"""Random choices that come out the same for the same seed."""

import random
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, seed: str) -> None:
        # Only `random()` is used: Python promises the same numbers from it in every version.
        self._generator = random.Random(seed)

    def chance(self, chance: float) -> bool:
        """Return True with the probability `chance`, from 0 to 1."""
        return self._generator.random() < chance

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._generator.random() * len(choices))]

    def pick_another(self, choices: Sequence[T], last: T | None) -> T:
        """Pick at random from the choices other than `last`."""
        return self.pick([choice for choice in choices if choice != last])
