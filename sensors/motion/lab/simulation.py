"""Scores on made-up arms, for the moves that no recording holds."""

import time
from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np

from sensors.motion.arm import readings
from sensors.motion.detector import Detector
from sensors.motion.gestures import PUNCHES, Move
from sensors.motion.lab.distortions import clipped, resampled, without_gyroscope
from sensors.motion.lab.handling import handled
from sensors.motion.lab.moves import MOVES
from sensors.motion.lab.scenes import DOUBLE, scene
from sensors.motion.lab.scoring import Score, score, total
from sensors.motion.lab.workers import in_parallel
from sensors.motion.model import Model
from sensors.motion.repertoire import GUARD, HANGING, STANCE, Style
from sensors.motion.samples import Floats, from_rows

RATE_HZ = 104


def moves(model: Model, count: int, rng: np.random.Generator) -> Iterator[tuple[str, Score]]:
    """Yield a named score for each simulated move, done `count` times.

    Each is scored with a gyroscope and then without, and punches also at 25 Hz.
    """
    groups = {
        "Punches in the air": [scene([kind], rng) for kind in PUNCHES * count],
        "Punches on a bag": [scene([kind], rng, bag=True) for kind in PUNCHES * count],
        "Hard punches on a bag": [
            scene([kind], rng, bag=True, hard=True) for kind in PUNCHES * count
        ],
        "Hard double jabs": [scene([DOUBLE], rng, bag=n % 2 == 0, hard=True) for n in range(count)],
        "Handling": [handled(rng) for _ in range(count)],
        **{
            move: [scene([move], rng) for _ in range(count)]
            for move in MOVES
            if move not in PUNCHES
        },
    }
    for name, takes in groups.items():
        rates = (RATE_HZ, 25) if takes[0].kinds else (RATE_HZ,)
        for rate_hz, gyroscope in product(rates, (True, False)):
            sensed = takes if gyroscope else map(without_gyroscope, takes)
            sampled = (resampled(clipped(take, 8), rate_hz) for take in sensed)
            scores = in_parallel(partial(score, model=model), sampled)
            yield f"{name}: {'' if gyroscope else 'no '}gyroscope, {rate_hz} Hz", total(scores)


def guard_delays_s(model: Model, count: int, rng: np.random.Generator) -> Floats:
    """Simulate raising `count` guards, and return the seconds from each arm's stop to `RAISE`.

    The delay is infinity if `RAISE` never came.
    """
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
    """Measure the share of one processor core that detecting four flailing wrists takes."""
    samples = from_rows(resampled(scene(["flail"] * 20, rng), RATE_HZ).rows)
    began = time.process_time()
    Detector("right", None, model).run(samples)
    return 4 * (time.process_time() - began) / samples[-1].t
