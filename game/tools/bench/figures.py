"""Turns the probes' times into the figures that `bench` prints."""

import math
from collections.abc import Iterator, Mapping, Sequence
from operator import truediv
from statistics import fmean, median

from attrs import frozen

from game.tools.bench.script import SCRIPT

STRIDE = 3
"""Probes with no percentile to find draw only every third tick."""
MOST_MEGABYTES = 300


@frozen
class Run:
    """What one run of a probe measured, in a fresh process."""

    seconds: Sequence[float]
    """The time of each frame."""
    draw_calls: int = 0
    megabytes: float | None = None
    baseline: Sequence[float] = ()
    """The time of the baseline beside each frame, if the probe has its own."""
    crowded: bool = False
    """Whether other programs kept taking the processor, which empties its caches."""


Runs = Mapping[str, Sequence[Run]]


@frozen
class Measurement:
    """A measured time beside its baseline's, in seconds. `target` is the highest ratio allowed."""

    name: str
    seconds: float
    baseline: float
    target: float | None = None

    @property
    def ratio(self) -> float:
        return self.seconds / self.baseline


def figures(runs: Runs) -> list[Measurement]:
    """Compare each probe's times with its baseline's, and return the measurements."""
    times = {probe: [run.seconds for run in its] for probe, its in runs.items()}

    def typical(probe: str, stride: int = 1) -> float:
        return median(fmean(run[::stride]) for run in times[probe])

    def steady(probe: str) -> float:
        """Return a baseline's median frame time, which ignores the set-up in its first frames."""
        return median(median(run) for run in times[probe])

    frames = [min(frame) for frame in zip(*times["medium"], strict=True)]
    best, textured = sorted(frames), runs["textured"][0]
    plain = runs["rollback"][0].baseline
    slowest_but_one_in_100 = best[math.ceil(0.99 * len(best)) - 1]
    found = [
        _logic(runs["logic"]),
        Measurement("default_vs_floor", typical("medium"), steady("floor"), 3),
        Measurement("low_vs_floor", typical("low"), steady("floor"), 2),
        Measurement("high_vs_floor", typical("high"), steady("floor")),
        Measurement("boss_vs_floor", typical("boss"), steady("floor")),
        Measurement("textured_vs_medium", typical("textured"), fmean(textured.baseline), 1.5),
        Measurement("p99_vs_median", slowest_but_one_in_100, median(best), 1.3),
        # An input is shown by the frame that takes it in, so that frame's time is its latency.
        Measurement(
            "latency_vs_median", fmean(frames[tick] for tick in SCRIPT.inputs), median(best)
        ),
        Measurement("bands_overhead", typical("bands"), typical("medium", STRIDE), 1.15),
        Measurement("rollback_vs_plain", typical("rollback"), fmean(plain), 1.15),
        Measurement("startup", steady("game"), steady("empty"), 3),
        Measurement("skipping_vs_stepping", steady("skipping"), steady("stepping")),
    ]
    if "camera" in times:
        found += [
            Measurement("camera_overhead", typical("camera"), typical("medium", STRIDE), 1.25),
            Measurement("tracker_vs_published", steady("tracker"), steady("published"), 0.5),
        ]
    return found


def _logic(runs: Sequence[Run]) -> Measurement:
    """Compare each frame with the baseline that was timed beside it, and take its best run."""
    ratios = (map(truediv, run.seconds, run.baseline) for run in runs)
    baseline = median(each for run in runs for each in run.baseline)
    ratio = fmean(map(min, zip(*ratios, strict=True)))
    return Measurement("logic_vs_bare", ratio * baseline, baseline, 35)


def as_json(runs: Runs) -> dict[str, object]:
    found = figures(runs)
    return {
        "ratios": {each.name: round(each.ratio, 3) for each in found},
        "ms": {each.name: round(each.seconds * 1000, 3) for each in found},
        "baseline_ms": {each.name: round(each.baseline * 1000, 3) for each in found},
        "targets": {each.name: each.target for each in found if each.target},
        "draw_calls": {"versus": runs["medium"][0].draw_calls, "boss": runs["boss"][0].draw_calls},
        "peak_mb": runs["medium"][0].megabytes,
    }


def lines(runs: Runs) -> Iterator[str]:
    """Yield the lines of the table that `bench` prints."""
    yield f"{'':22}{'ms':>10}{'baseline':>10}{'ratio':>8}  target"
    for each in figures(runs):
        row = f"{each.name:22}{each.seconds * 1000:10.2f}{each.baseline * 1000:10.2f}"
        verdict = "met" if each.ratio <= (each.target or 0) else "MISSED"
        yield f"{row}{each.ratio:8.2f}" + (f"  {each.target:g}: {verdict}" if each.target else "")
    versus, boss = runs["medium"][0], runs["boss"][0]
    yield f"At most {versus.draw_calls} draw calls in versus, and {boss.draw_calls} against a boss"
    if peak := versus.megabytes:
        verdict = "met" if peak <= MOST_MEGABYTES else "MISSED"
        yield f"Peak memory in versus is {peak:.0f} MB  {MOST_MEGABYTES}: {verdict}"
