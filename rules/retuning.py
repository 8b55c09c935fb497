"""Setting max health by how long people's matches really last."""

from enum import StrEnum
from statistics import median

from attrs import frozen

from rules.config import TICKS_PER_SECOND, Config
from rules.config_fields import with_settings
from rules.statistics import retuned_health

MATCHES_TO_MEASURE = 4
MATCHES_TO_CHECK = 2
SHORTEST_SECONDS, LONGEST_SECONDS = 60, 90


def is_good_length(seconds: float) -> bool:
    return SHORTEST_SECONDS <= seconds <= LONGEST_SECONDS


class Check(StrEnum):
    WAITING = "waiting"
    PASSED = "passed"
    FAILED = "failed"


@frozen
class Retuning:
    config: Config
    ticks: tuple[int, ...]
    """The lengths of the matches that people have just played under it, oldest first."""
    on_trial: bool
    """Whether its health came from an earlier retuning."""

    @property
    def seconds(self) -> list[float]:
        return [each / TICKS_PER_SECOND for each in self.ticks]

    @property
    def measured(self) -> list[float]:
        return self.seconds[-MATCHES_TO_MEASURE:]

    @property
    def checked(self) -> list[float]:
        return self.seconds[:MATCHES_TO_CHECK]

    @property
    def proposal(self) -> Config | None:
        """None until there are enough matches."""
        if len(self.ticks) < MATCHES_TO_MEASURE:
            return None
        health = retuned_health(self.config.match.health, self.ticks[-MATCHES_TO_MEASURE:])
        return with_settings(self.config, {"match.health": health})

    @property
    def check(self) -> Check | None:
        """None if there is no retuning to check."""
        if not self.on_trial:
            return None
        if len(self.ticks) < MATCHES_TO_CHECK:
            return Check.WAITING
        return Check.PASSED if all(map(is_good_length, self.checked)) else Check.FAILED

    @property
    def offer_is_due(self) -> bool:
        """After the first four matches, and after each later four that miss the mark."""
        if len(self.ticks) % MATCHES_TO_MEASURE or self.proposal in (None, self.config):
            return False
        first = len(self.ticks) == MATCHES_TO_MEASURE and self.check is not Check.PASSED
        return first or not is_good_length(median(self.measured))

    @property
    def check_is_due(self) -> bool:
        return self.on_trial and len(self.ticks) == MATCHES_TO_CHECK
