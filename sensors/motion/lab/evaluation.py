"""Scores on real recordings, each by a model that was fitted without it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

import numpy as np

from sensors.motion.calibrator import EXAMPLES_PER_KIND
from sensors.motion.detector import Detector
from sensors.motion.gestures import PUNCHES, Move
from sensors.motion.lab import distortions
from sensors.motion.lab.calibrating import calibrate
from sensors.motion.lab.scoring import Score, detect, match, score, total
from sensors.motion.lab.takes import Take, spliced
from sensors.motion.model import Model

FOLDS = 3

Line = tuple[str, Score]
Fit = Callable[[Sequence[Take]], Model]


def left_out(takes: Sequence[Take], fit: Fit) -> Iterator[Line]:
    """Each recording is scored by a model fitted on the other two thirds."""
    scores: dict[Take, Score] = {}
    for fold in range(FOLDS):
        tested = takes[fold::FOLDS]
        model = fit([take for take in takes if take not in tested])
        scores |= {take: score(take, model) for take in tested}
    for name in dict.fromkeys(map(_group, takes)):
        yield f"{name}, left out", total(scores[take] for take in takes if _group(take) == name)


def _group(take: Take) -> str:
    return take.source if take.kinds else f"{take.source} (no punches)"


class Strangers:
    """Each source of punches is scored by a model fitted only on the other such sources."""

    def __init__(self, takes: Sequence[Take], fit: Fit, seed: int) -> None:
        self._punching = [take for take in takes if take.kinds]
        self._quiet = [take for take in takes if not take.kinds]
        sources = dict.fromkeys(take.source for take in self._punching)
        self._models = {
            source: fit([take for take in takes if take.source in sources.keys() - {source}])
            for source in sources
        }
        self._rng = np.random.default_rng(seed)

    def plain(self) -> Iterator[Line]:
        for source, model in self._models.items():
            scores = (score(take, model) for take in self._punching if take.source == source)
            yield f"{source}, fitted on the other", total(scores)
        for name in dict.fromkeys(map(_group, self._quiet)):
            scores = (
                score(take, model)
                for source, model in self._models.items()
                for take in self._quiet
                if _group(take) == name
                and (take.source == source or take.source not in self._models)
            )
            yield f"{name}, never fitted on", total(scores)

    def distorted(self) -> Iterator[Line]:
        trials: dict[str, Callable[[Take, Model], Score]] = {
            "As recorded": score,
            "Hand not given": lambda t, model: match(t, detect(t, Detector(None, None, model))),
            "Kinds mixed on one arm": lambda t, model: score(self._mixed(t), model),
            "50 Hz": lambda t, model: score(distortions.resampled(t, 50), model),
            "25 Hz": lambda t, model: score(distortions.resampled(t, 25), model),
            "Clipped at 4 g": lambda t, model: score(distortions.clipped(t, 4), model),
            "Any rotation, calibrated": self._rotated,
            "Half strength": lambda t, model: score(distortions.scaled(t, 0.5), model),
            "Half strength, calibrated": self._halved,
        }
        for name, trial in trials.items():
            yield name, total(trial(take, self._models[take.source]) for take in self._punching)

    def taught(self) -> Iterator[Line]:
        """Only where one person is known to have thrown all three kinds."""
        for name, pick in (("the same session", max), ("another session", min)):
            scores = []
            for take in self._punching:
                own = [t for t in self._like(take) if take.person and t.person == take.person]
                if {t.kinds[0] for t in own} != set(PUNCHES):
                    continue
                teachers = {
                    kind: pick((t for t in own if t.kinds[0] is kind), key=_kinship(take))
                    for kind in PUNCHES
                }
                model = self._models[take.source]
                known = calibrate(teachers[Move.STRAIGHT], teachers, np.eye(3), model, self._rng)
                shown = take.arrivals[EXAMPLES_PER_KIND : EXAMPLES_PER_KIND + 2].mean()
                scores.append(score(take.between(shown, np.inf), model, known))
            if scores:
                yield f"Kinds learnt from {name}", total(scores)

    def _like(self, take: Take) -> list[Take]:
        return [t for t in self._punching if (t.source, t.hand) == (take.source, take.hand)]

    def _straights(self, take: Take) -> Take:
        candidates = [t for t in self._like(take) if t.kinds[0] is Move.STRAIGHT]
        return max(candidates, key=_kinship(take), default=take)

    def _mixed(self, take: Take) -> Take:
        return spliced(self._like(take), len(take.kinds), self._rng)

    def _rotated(self, take: Take, model: Model) -> Score:
        wearing = distortions.any_rotation(self._rng)
        straights = distortions.rotated(self._straights(take), wearing)
        calibration = calibrate(straights, {}, wearing, model, self._rng)
        return score(distortions.rotated(take, wearing), model, calibration)

    def _halved(self, take: Take, model: Model) -> Score:
        straights = distortions.scaled(self._straights(take), 0.5)
        calibration = calibrate(straights, {}, np.eye(3), model, self._rng)
        return score(distortions.scaled(take, 0.5), model, calibration)


def _kinship(take: Take) -> Callable[[Take], int]:
    """Recordings of one session start their names alike."""
    return lambda other: len(list(takewhile(bool, map(str.__eq__, take.name, other.name))))
