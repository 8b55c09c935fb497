"""Which match is to be put on."""

import secrets

from attrs import Factory, evolve, frozen

from rules.replay import Setup


def new_seed() -> int:
    return secrets.randbelow(1_000_000_000)


@frozen
class Plan:
    setup: Setup
    seed: int = Factory(new_seed)

    @property
    def again(self) -> "Plan":
        return evolve(self, seed=self.seed + 1)
