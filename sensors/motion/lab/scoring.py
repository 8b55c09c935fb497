"""Counts a detector's swings against the marks of a take."""

from collections.abc import Iterable

import numpy as np
from attrs import frozen

from sensors.motion.calibration import Calibration
from sensors.motion.detector import Detector
from sensors.motion.gestures import PUNCHES, Gesture, Move
from sensors.motion.lab.takes import Take
from sensors.motion.model import Model
from sensors.motion.samples import from_rows

MATCH_S = (-0.45, 0.05)
"""A swing counts for a mark from this long before it to this long after."""


@frozen
class Hit:
    """A marked punch that the detector found: its true kind, and the kind that it was named."""

    lead_s: float
    """How many seconds before the fist arrived the detector called the punch."""
    truth: Move
    named: Move


@frozen
class Score:
    """How the detector did: the punches marked, its false calls, and the punches that it found."""

    punches: int
    false: int
    hits: tuple[Hit, ...]

    @property
    def found(self) -> float:
        """The share of the marked punches that the detector found."""
        return len(self.hits) / self.punches

    @property
    def miscount(self) -> float:
        """The error in the count of punches, as a share, ignoring timing. Above 0 is too many."""
        return (len(self.hits) + self.false) / self.punches - 1

    def named_rightly(self, *kinds: Move) -> float:
        """Return the share named rightly of the found punches of these kinds, or NaN if none."""
        right = [hit.named is hit.truth for hit in self.hits if hit.truth in kinds]
        return sum(right) / len(right) if right else np.nan

    def lead_ms(self, quantile: float) -> float:
        """Return a quantile, from 0 to 1, of how many ms before arriving punches were called."""
        return 1000 * float(np.quantile([hit.lead_s for hit in self.hits] or [np.nan], quantile))


def total(scores: Iterable[Score]) -> Score:
    parts = list(scores)
    hits = tuple(hit for part in parts for hit in part.hits)
    return Score(sum(part.punches for part in parts), sum(part.false for part in parts), hits)


def score(take: Take, model: Model, calibration: Calibration | None = None) -> Score:
    """Run the detector on a take, and score its calls against the take's marked punches."""
    return match(take, detect(take, Detector(take.hand, calibration, model)))


def detect(take: Take, detector: Detector) -> list[Gesture]:
    return detector.run(from_rows(take.rows))


def match(take: Take, gestures: Iterable[Gesture]) -> Score:
    """Score the detected gestures against a take's marked punches.

    Each mark takes the last unmatched call within its reach, so that a double never looks early.
    """
    swings = [gesture for gesture in gestures if gesture.move in PUNCHES]
    hits = []
    for arrival, kind in zip(take.arrivals.tolist(), take.kinds, strict=True):
        if near := [swing for swing in swings if MATCH_S[0] <= swing.t - arrival <= MATCH_S[1]]:
            swings.remove(near[-1])
            hits.append(Hit(arrival - near[-1].t, kind, near[-1].move))
    return Score(len(take.kinds), len(swings), tuple(hits))
