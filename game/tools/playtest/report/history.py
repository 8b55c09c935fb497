"""Charts of a mode's gauges through one match."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from game.match.log_format import Gauge
from game.tools.charts import INK, Axis, Chart, ChartLine, Point, Shade
from rules.core.numbers import TICKS_PER_SECOND

COLOURS = "#E0306A", "#2F7DE1"
JUMP_PERCENT = 0.5
"""A change of this much in one tick is drawn as a step."""
SAMPLE_TICKS = 15

Frames = Mapping[int, Mapping[str, Mapping[int | str, Gauge]]]
"""`LogFormat.gauges`, by the ticks played. It must hold the tick before each sudden change."""


def match_charts(frames: Frames, names: Sequence[str], notes: Sequence[int]) -> list[Chart]:
    """Return a chart through the match for each of its gauges, with a mark at each tick in `notes`.

    Gauges are in percent, so the chart of a match that was tuned half-way still makes sense.
    """
    seconds = max(1, max(frames) / TICKS_PER_SECOND)
    times = (max(0, tick) / TICKS_PER_SECOND for tick in notes)
    marks = [Shade(time - seconds / 300, time + seconds / 300, INK, 0.8) for time in times]
    charts = []
    for title, first in frames[0].items():
        lines, shades = [], list(marks)
        for place, key in enumerate(first):
            gauges = [(tick, frame[title][key]) for tick, frame in frames.items()]
            name = key if isinstance(key, str) else dict(enumerate(names, 1)).get(key, "")
            colour = COLOURS[place % len(COLOURS)]
            lines.append(ChartLine(name, colour, list(_points(gauges)), dashed=place > 0))
            shades += _shades(gauges, colour)
        across, up = Axis(0, seconds, unit=" s"), Axis(0, 100, unit="%")
        charts.append(Chart(title, across, up, lines, shades))
    return charts


def _points(gauges: Sequence[tuple[int, Gauge]]) -> Iterator[Point]:
    drawn_at, drawn = 0, gauges[0][1].percent
    yield 0, drawn
    for (earlier, before), (tick, now) in pairwise(gauges):
        sudden = tick == earlier + 1 and abs(now.percent - before.percent) >= JUMP_PERCENT
        if jumps := sudden or tick == gauges[-1][0]:
            yield tick / TICKS_PER_SECOND, before.percent
        if jumps or (now.percent != drawn and tick >= drawn_at + SAMPLE_TICKS):
            drawn_at, drawn = tick, now.percent
            yield tick / TICKS_PER_SECOND, drawn


def _shades(gauges: Sequence[tuple[int, Gauge]], colour: str) -> Iterator[Shade]:
    for shaded, run in groupby(gauges, key=lambda each: each[1].shaded):
        if shaded:
            seconds = [tick / TICKS_PER_SECOND for tick, _ in run]
            yield Shade(seconds[0], seconds[-1], colour)
