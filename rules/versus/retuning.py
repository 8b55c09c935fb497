"""Setting max health by how long people's matches really last."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from statistics import median_high, median_low

from attrs import frozen

from rules.core.config import with_settings
from rules.core.numbers import TICKS_PER_SECOND
from rules.versus.config import VersusConfig
from rules.versus.statistics import retuned_health

MATCHES_TO_MEASURE = 4
MATCHES_TO_CHECK = 2
SHORTEST_SECONDS, LONGEST_SECONDS = 60, 90


@frozen(order=True)
class Length:
    """How long one match lasted."""

    ticks: Fraction | int
    timed_out: bool = False
    """Whether time ran out, so that the match would have lasted longer by an unknown amount."""

    @property
    def seconds(self) -> float:
        return float(self.ticks / TICKS_PER_SECOND)

    @property
    def is_good(self) -> bool:
        """Whether the match ended by a knockout within the target range of seconds."""
        return SHORTEST_SECONDS <= self.seconds <= LONGEST_SECONDS and not self.timed_out


def median_length(lengths: Sequence[Length]) -> Length:
    """Return the median length. It counts as timed out if a match in the middle was."""
    low, high = median_low(lengths), median_high(lengths)
    return Length(Fraction(low.ticks + high.ticks, 2), low.timed_out or high.timed_out)


class Check(StrEnum):
    """Whether the first matches after a retuning were of a good length."""

    WAITING = "waiting"
    PASSED = "passed"
    FAILED = "failed"


@frozen
class Retuning:
    """What the lengths of recent matches say about changing a config's health."""

    config: VersusConfig
    lengths: tuple[Length, ...]
    """The lengths of the matches that people have just played under `config`, oldest first."""
    on_trial: bool
    """Whether the config's health came from an earlier retuning."""

    @property
    def measured(self) -> Sequence[Length]:
        """The latest matches, from which a new health is worked out."""
        return self.lengths[-MATCHES_TO_MEASURE:]

    @property
    def checked(self) -> Sequence[Length]:
        """The first matches under this config, by which an earlier retuning is judged."""
        return self.lengths[:MATCHES_TO_CHECK]

    @property
    def proposal(self) -> VersusConfig | None:
        """The config with health set for the target length, or None with too few matches."""
        if len(self.lengths) < MATCHES_TO_MEASURE:
            return None
        health = retuned_health(self.config.match.health, [each.ticks for each in self.measured])
        return with_settings(self.config, {"match.health": health})

    @property
    def check(self) -> Check | None:
        """The verdict on the retuning that is on trial, or None if none is."""
        if not self.on_trial:
            return None
        if len(self.lengths) < MATCHES_TO_CHECK:
            return Check.WAITING
        return Check.PASSED if all(each.is_good for each in self.checked) else Check.FAILED

    @property
    def offer_is_due(self) -> bool:
        """Whether to offer the proposal now.

        It is offered after the first four matches, unless a retuning has just passed its check, and
        after any four whose median length is not good.
        """
        if len(self.lengths) % MATCHES_TO_MEASURE or self.proposal in (None, self.config):
            return False
        first = len(self.lengths) == MATCHES_TO_MEASURE and self.check is not Check.PASSED
        return first or not median_length(self.measured).is_good

    @property
    def check_is_due(self) -> bool:
        """Whether the last match needed to judge the retuning on trial has just been played."""
        return self.on_trial and len(self.lengths) == MATCHES_TO_CHECK
