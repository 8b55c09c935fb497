"""The numbers of training."""

import math

from attrs import field, frozen

from rules.core.config import Config, within

LEVELS = range(1, 11)


@frozen
class TrainingConfig(Config):
    drill_seconds: int = field(default=60, validator=within(5, 600))
    slowest_windup_ticks: int = field(default=66, validator=within(14, 120))
    quickest_windup_ticks: int = field(default=18, validator=within(14, 120))

    def windup_ticks(self, level: int) -> int:
        """Return the coach's wind-up at `level`. Each level is quicker by the same share."""
        slowest, steps = self.slowest_windup_ticks, (level - 1) / (len(LEVELS) - 1)
        return round(slowest * math.pow(self.quickest_windup_ticks / slowest, steps))
