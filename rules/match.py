"""A fight joined to its sources of input, keeping all that its replay needs."""

import zlib
from collections.abc import Iterable, Sequence
from typing import Protocol

from rules.config import TICKS_PER_SECOND, Config
from rules.events import Event
from rules.fight import Fight
from rules.inputs import Input

CHECKPOINT_TICKS = TICKS_PER_SECOND


class Source(Protocol):
    def inputs(self, fight: Fight) -> Iterable[Input]:
        """The inputs for the tick about to be played, `fight.ticks`. Asked once a tick."""


class Match:
    def __init__(self, config: Config, sources: Sequence[Source]) -> None:
        self.fight = Fight(config)
        self.log: dict[int, tuple[Input, ...]] = {}
        self.checkpoints: list[int] = []
        self._sources = sources

    def step(self) -> list[Event]:
        inputs = tuple(entry for source in self._sources for entry in source.inputs(self.fight))
        tick = self.fight.ticks
        events = self.fight.step(inputs)
        if inputs:
            self.log[tick] = inputs
        if self.fight.ticks % CHECKPOINT_TICKS == 0:
            self.checkpoints.append(_checksum(self.fight))
        return events


def _checksum(fight: Fight) -> int:
    # Saved replays hold these, so the recipe is part of their format.
    bars = (f"{each.health} {each.stamina} {each.score}" for each in fight.fighters.values())
    return zlib.crc32(" ".join(bars).encode())
