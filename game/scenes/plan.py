"""Which match is to be put on."""

import random

from attrs import Factory, evolve, frozen

from rules.replay import Setup

SEEDS = random.Random()
"""A crash report keeps where this began, so that its session meets the same luck again."""


def new_seed() -> int:
    return SEEDS.randrange(1_000_000_000)


@frozen
class Plan:
    setup: Setup
    seed: int = Factory(new_seed)

    @property
    def again(self) -> "Plan":
        return evolve(self, seed=self.seed + 1)
