"""Scores on real recordings, each source by a model that was fitted without it."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product, takewhile

import numpy as np

from sensors.motion.calibrator import EXAMPLES_PER_KIND
from sensors.motion.detector import Detector
from sensors.motion.gestures import PUNCHES, Move
from sensors.motion.lab import distortions
from sensors.motion.lab.calibrating import calibrate
from sensors.motion.lab.distortions import filtered, resampled, snapped_home, without_gyroscope
from sensors.motion.lab.scoring import Score, detect, match, score, total
from sensors.motion.lab.takes import Take, spliced
from sensors.motion.lab.workers import in_parallel
from sensors.motion.model import Model

Line = tuple[str, Score]
Fit = Callable[[Sequence[Take]], Model]
Trial = Callable[[Take, Model], Score]

_HASTE = 1.6
CHANGES: dict[str, Callable[[Take], Take]] = {
    "as recorded": lambda take: take,
    "25 Hz": lambda take: resampled(_any_roll(take), 25),
    "25 Hz, snapped home": lambda take: resampled(snapped_home(take, _HASTE), 25),
    "25 Hz filtered, snapped home": lambda take: filtered(snapped_home(take, _HASTE), 25),
}
"""The forms in which each source is scored."""


class HeldOut:
    """Scores the detector on each source's takes, with a model fitted without that source.

    Takes that were in view while tuning are fitted on, and never scored. No model here is fitted on
    a source that holds no punches, so any of them may score it.
    """

    def __init__(self, takes: Sequence[Take], fit: Fit) -> None:
        self._all = takes
        self._scored = [take for take in takes if not take.for_tuning]
        sources = dict.fromkeys(take.source for take in takes if take.kinds)
        self._models = {
            source: fit([take for take in takes if take.source in sources.keys() - {source}])
            for source in sources
        }

    def by_source(self) -> Iterator[Line]:
        """Yield each source's scores, with and without a gyroscope, in each of `CHANGES`."""
        for group in dict.fromkeys(map(_group, self._scored)):
            takes = [take for take in self._scored if _group(take) == group]
            sensed = {"gyroscope": takes} if takes[0].has_gyroscope else {}
            sensed["no gyroscope"] = list(map(without_gyroscope, takes))
            for (sensors, each), (name, change) in product(sensed.items(), CHANGES.items()):
                if takes[0].kinds or "snapped" not in name:
                    yield f"{group}: {sensors}, {name}", self._run(score, list(map(change, each)))

    def distorted(self) -> Iterator[Line]:
        """Yield a named score for each distortion, such as clipping or half strength.

        All sources are scored together, each with the sensors that it has.
        """
        trials: dict[str, Trial] = {
            "As recorded": score,
            "Hand not given": lambda t, model: match(t, detect(t, Detector(None, None, model))),
            "Kinds mixed on one arm": self._mixed,
            "Clipped at 4 g and 500°/s": lambda t, m: score(distortions.clipped(t, 4, 500), m),
            "Gyroscope 60 ms late": lambda t, model: score(resampled(t, 100, 0.06), model),
            "Any rotation, calibrated": self._rotated,
            "Half strength": lambda t, model: score(_halved(t), model),
            "Half strength, calibrated": self._halved_and_calibrated,
        }
        for name, trial in trials.items():
            yield name, self._run(trial, [take for take in self._scored if take.kinds])

    def taught(self) -> Iterator[Line]:
        """Yield named scores after calibrating on a person's own examples of each kind of punch.

        Only people who are known to have drilled all three kinds are scored.
        """
        takes = [t for t in self._scored if _is_drill(t) and self._kinds_by(t) == set(PUNCHES)]
        for name, pick in (("the same session", max), ("another session", min)):
            if takes:
                yield f"Kinds learnt from {name}", self._run(partial(self._taught, pick), takes)

    def _run(self, trial: Trial, takes: Sequence[Take]) -> Score:
        any_model = next(iter(self._models.values()))
        pairs = [(take, self._models.get(take.source, any_model)) for take in takes]
        return total(in_parallel(lambda pair: trial(*pair), pairs))

    def _like(self, take: Take) -> list[Take]:
        return [t for t in self._all if t.kinds and (t.source, t.hand) == (take.source, take.hand)]

    def _kinds_by(self, take: Take) -> set[Move]:
        return {each.kinds[0] for each in self._own_drills(take)}

    def _own_drills(self, take: Take) -> list[Take]:
        own = (t for t in self._like(take) if take.person and t.person == take.person)
        return list(filter(_is_drill, own))

    def _straights(self, take: Take) -> Take:
        candidates = [t for t in self._like(take) if t.kinds[0] is Move.STRAIGHT]
        return max(candidates, key=_kinship(take), default=take)

    def _mixed(self, take: Take, model: Model) -> Score:
        like = [each for each in self._like(take) if not each.for_tuning]
        return score(spliced(like, len(take.kinds), _rng(take)), model)

    def _rotated(self, take: Take, model: Model) -> Score:
        wearing = distortions.any_rotation(rng := _rng(take))
        straights = distortions.rotated(self._straights(take), wearing)
        calibration = calibrate(straights, {}, wearing, model, rng)
        return score(distortions.rotated(take, wearing), model, calibration)

    def _halved_and_calibrated(self, take: Take, model: Model) -> Score:
        calibration = calibrate(_halved(self._straights(take)), {}, np.eye(3), model, _rng(take))
        return score(_halved(take), model, calibration)

    def _taught(self, pick: Callable[..., Take], take: Take, model: Model) -> Score:
        own = self._own_drills(take)
        teachers = {
            kind: pick((t for t in own if t.kinds[0] is kind), key=_kinship(take))
            for kind in PUNCHES
        }
        known = calibrate(teachers[Move.STRAIGHT], teachers, np.eye(3), model, _rng(take))
        shown = take.arrivals[EXAMPLES_PER_KIND : EXAMPLES_PER_KIND + 2].mean()
        return score(take.between(shown, np.inf), model, known)


def _is_drill(take: Take) -> bool:
    """Return whether a take repeats one kind of punch often enough both to teach and to score."""
    return len(set(take.kinds)) == 1 and len(take.kinds) > EXAMPLES_PER_KIND + 1


def _group(take: Take) -> str:
    return take.source if take.kinds else f"{take.source}, {take.label or 'no punches'}"


def _rng(take: Take) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(take.name.encode()))


def _any_roll(take: Take) -> Take:
    return distortions.rolled(take, _rng(take).uniform(0, 360))


def _halved(take: Take) -> Take:
    return distortions.weakened(take, 0.5, slower=2**0.25)


def _kinship(take: Take) -> Callable[[Take], int]:
    """Return a key for how close a take is to this one. One session's names start alike."""
    return lambda other: len(list(takewhile(bool, map(str.__eq__, take.name, other.name))))
