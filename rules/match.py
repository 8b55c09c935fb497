"""A fight joined to its sources of input, keeping all that its replay needs."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from rules.config import TICKS_PER_SECOND, Config
from rules.config_fields import Settings, differences, with_settings
from rules.events import Event
from rules.fight import Fight
from rules.inputs import Input
from rules.statistics import lead_of
from rules.tuning import check_time_is_left

CHECKPOINT_TICKS = TICKS_PER_SECOND


class Source(Protocol):
    def inputs(self, fight: Fight) -> Iterable[Input]:
        """The inputs for the tick about to be played, `fight.ticks`. Asked once a tick."""


class Match:
    def __init__(
        self,
        config: Config,
        sources: Sequence[Source],
        tunings: Mapping[int, Settings] | None = None,
    ) -> None:
        self.first_config = config
        self.fight = Fight(config)
        self.tunings = dict(tunings or {})
        """The fields that change just before a tick is played."""
        self.log: dict[int, tuple[Input, ...]] = {}
        self.checkpoints: list[int] = []
        self.leads: list[float] = []
        """Player 1's, after each tick in which something happened."""
        self._sources = sources

    @property
    def next_config(self) -> Config:
        """The one that the next tick will be played under."""
        return with_settings(self.fight.config, self.tunings.get(self.fight.ticks, {}))

    @property
    def tuned(self) -> bool:
        """Whether any tick so far was played under other than the first config."""
        return any(tick < self.fight.ticks for tick in self.tunings)

    def tune(self, config: Config) -> None:
        """From the next tick. Of several calls between two ticks, only the last counts."""
        fight = self.fight
        if fight.outcome:
            raise ValueError("the match is over")
        check_time_is_left(config.match.ticks, fight.ticks)
        self.tunings.pop(fight.ticks, None)
        if changes := differences(fight.config, config):
            self.tunings[fight.ticks] = changes

    def step(self) -> list[Event]:
        if self.fight.ticks in self.tunings:
            self.fight.tune(self.next_config)
        inputs = tuple(entry for source in self._sources for entry in source.inputs(self.fight))
        # First, so that a crash report holds the inputs of a tick that fails.
        if inputs:
            self.log[self.fight.ticks] = inputs
        events = self.fight.step(inputs)
        if events:
            self.leads.append(lead_of(self.fight, 1))
        if self.fight.ticks % CHECKPOINT_TICKS == 0:
            self.checkpoints.append(_checksum(self.fight))
        return events


def _checksum(fight: Fight) -> int:
    # Saved replays hold these, so the recipe is part of their format.
    bars = (f"{each.health} {each.stamina} {each.score}" for each in fight.fighters.values())
    return zlib.crc32(" ".join(bars).encode())
