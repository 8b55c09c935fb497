"""A fight joined to its sources of input, keeping every input for the replay."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from rules.config import Config
from rules.events import Event
from rules.fight import Fight
from rules.inputs import Input


class Source(Protocol):
    def inputs(self, fight: Fight) -> Iterable[Input]:
        """The inputs for the tick about to be played, `fight.ticks`. Asked once a tick."""


class Match:
    def __init__(self, config: Config, sources: Sequence[Source]) -> None:
        self.fight = Fight(config)
        self.log: dict[int, tuple[Input, ...]] = {}
        self._sources = sources

    def step(self) -> list[Event]:
        inputs = tuple(entry for source in self._sources for entry in source.inputs(self.fight))
        if inputs:
            self.log[self.fight.ticks] = inputs
        return self.fight.step(inputs)
