"""Scores on made-up arms, for the moves that no recording holds."""

import time
from collections.abc import Iterator

import numpy as np

from sensors.motion.arm import readings
from sensors.motion.detector import Detector
from sensors.motion.gestures import Move
from sensors.motion.lab.distortions import resampled
from sensors.motion.lab.scoring import Score, score, total
from sensors.motion.lab.takes import scene
from sensors.motion.model import Model
from sensors.motion.repertoire import GUARD, HANGING, REPERTOIRE, STANCE, Style
from sensors.motion.samples import Floats, from_rows

RATE_HZ = 104


def moves(model: Model, count: int, rng: np.random.Generator) -> Iterator[tuple[str, Score]]:
    for move in REPERTOIRE:
        takes = (resampled(scene([move], rng), RATE_HZ) for _ in range(count))
        yield f"Simulated {move}", total(score(take, model) for take in takes)


def guard_delays_s(model: Model, count: int, rng: np.random.Generator) -> Floats:
    """From the moment that a rising arm stops to `RAISE`, or infinity if that never came."""
    style = Style(rng, variety=0.5)
    delays = []
    for start in (STANCE, HANGING) * (count // 2):
        stroke = style.stroke(style.near(GUARD), rng.uniform(0.25, 0.6) + 0.15 * (start is HANGING))
        times = np.arange(-0.5, stroke.seconds + 1, 1 / RATE_HZ)
        xyz = readings(start, [stroke], times, size=rng.uniform(0.6, 1.1))
        gestures = Detector("right", None, model).run(from_rows(np.column_stack([times, xyz])))
        seen = next((gesture.t for gesture in gestures if gesture.move is Move.RAISE), np.inf)
        delays.append(seen - stroke.seconds)
    return np.array(delays)


def core_share(model: Model, rng: np.random.Generator) -> float:
    """The part of one processor core that four flailing wrists take."""
    samples = from_rows(resampled(scene(["flail"] * 20, rng), RATE_HZ).rows)
    began = time.process_time()
    Detector("right", None, model).run(samples)
    return 4 * (time.process_time() - began) / samples[-1].t
