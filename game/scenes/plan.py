"""Which match is to be put on."""

import secrets

from attrs import Factory, evolve, frozen

from rules.replay import Replay, Setup


def new_seed() -> int:
    return secrets.randbelow(1_000_000_000)


@frozen
class Plan:
    setup: Setup
    seed: int = Factory(new_seed)
    watched: Replay | None = None

    @classmethod
    def watching(cls, replay: Replay) -> "Plan":
        return cls(replay.setup, replay.seed, replay)

    @property
    def again(self) -> "Plan":
        return self if self.watched else evolve(self, seed=self.seed + 1)
