"""Text to samples. What a file cannot show is not guessed: one error names every flag needed."""

from contextlib import suppress

import numpy as np
from attrs import define, field

from sensors.motion.recordings import gravity, times
from sensors.motion.recordings.apps import OTHER
from sensors.motion.recordings.columns import Layout, find_layout
from sensors.motion.recordings.gravity import Gravity
from sensors.motion.recordings.options import NO_OPTIONS, Options
from sensors.motion.recordings.rows import Rows, read_rows, too_strong
from sensors.motion.recordings.signs import Clues, Sign, by_punches
from sensors.motion.recordings.table import Cells
from sensors.motion.recordings.times import GUESSED_HZ, Indices
from sensors.motion.recordings.units import PER_G, SECONDS
from sensors.motion.samples import GRAVITY, STRONGEST_G, Floats, Sample, from_rows, turned

_UNIT_FLAGS = {1.0: ("g", "g"), GRAVITY: ("m/s²", "m/s2"), 1000.0: ("milli-g", "mg")}
_CHOOSE_SIGN = "give --sign apple if a sensor lying face up reads Z = -1, or else --sign standard"


def parse_recording(text: str, options: Options = NO_OPTIONS) -> list[Sample]:
    """Read CSV text as samples in seconds and g, with gravity and the standard sign.

    A file that cannot be read raises `ValueError`, which names any flags that would help.
    """
    layout = find_layout(text, options.columns)
    # Absurd times overflow, and are then refused for their rate.
    with np.errstate(all="ignore"):
        return _Parser(layout, read_rows(layout, options.device), options).samples()


@define
class _Parser:
    """A step that finds a problem goes on with its best guess, so that later ones find theirs."""

    layout: Layout
    rows: Rows
    options: Options
    problems: list[str] = field(factory=list)

    def samples(self) -> list[Sample]:
        kept, seconds = self._timed()
        readings = self.rows.readings[kept]
        sizes = np.linalg.norm(readings, axis=1)
        # A few impossible readings are refused by line, and must not hide the unit meanwhile.
        usual = sizes <= STRONGEST_G * max(np.quantile(sizes, 0.75), 1)
        per_g = self._per_g(readings[usual], times.usual_step(seconds))
        if (strongest := sizes.max() / per_g) > STRONGEST_G:
            raise too_strong(self.rows.lines[kept[sizes.argmax()]], f"{strongest:.4g} g")
        axes = self.options.axes or np.eye(3)
        readings, rotations = (
            turned(readings / per_g, axes),
            turned(self.rows.rotations[kept], axes),
        )
        sign = self.options.sign or self._sign(per_g, seconds, readings)
        if self.problems:
            raise ValueError(". Also, ".join(self.problems))
        return from_rows(np.column_stack([seconds, sign * readings, rotations]))

    def _timed(self) -> tuple[Indices, Floats]:
        """Return the rows that are samples, and their times."""
        # Until its first reading, a logger writes zeros.
        started = np.arange(self.rows.readings.any(axis=1).argmax(), len(self.rows.readings))
        if self.options.rate_hz:
            self._check_rate(self.options.rate_hz, started)
            return started, started / self.options.rate_hz
        if not self.rows.stamps:
            self.problems.append(
                f"line {max(self.layout.table.header_line, 1)}: there is no column of times; give"
                " the samples a second with --rate HZ, or name one with --columns TIME,X,Y,Z"
            )
            return started, started / GUESSED_HZ
        kept, seconds, problem = self._stamped(self.rows.stamps, started)
        if problem:
            self.problems.append(problem)
        return kept, seconds

    def _stamped(self, cells: Cells, kept: Indices) -> tuple[Indices, Floats, str]:
        app, clock = self.layout.app, times.is_clock(cells)
        named = self.layout.time.unit if self.layout.time else None
        unit_s = 1.0 if clock else self.options.time_unit_s or named or SECONDS[app.time_unit]
        stamps = times.read_stamps(cells)
        own_zero = not (clock or app.starts_anywhere) and (unit_s == 1 or unit_s == named == 1e-3)
        seconds = stamps * unit_s if own_zero else ((stamps - stamps[kept[0]]) * unit_s).round(9)
        kept = times.in_order(seconds, kept, cells, may_sort=app.unsorted)
        kept = kept[times.fresh_rows(seconds[kept], self.rows.readings[kept], repeats=app.repeats)]
        if (taken := times.sample_times(seconds[kept])) is None:
            return kept, *times.explain(seconds[kept], unit_s, cells.name)
        if not own_zero:
            # The first row is time zero, unless it was written before the sensor's clock was read.
            lead = seconds[kept[0]] - seconds[0]
            taken = (taken - taken[0] + (lead if 0 < lead < 1 else 0)).round(6)
        return kept, taken, ""

    def _check_rate(self, rate_hz: float, started: Indices) -> None:
        """A command's flags apply to all its files, and must not retime those with good times."""
        if not self.rows.stamps or len(started) < 2:
            return
        with suppress(ValueError):
            _, seconds, problem = self._stamped(self.rows.stamps, started)
            if not problem and abs((own := 1 / times.usual_step(seconds)) / rate_hz - 1) > 0.2:
                self.problems.append(
                    f"column {self.rows.stamps.name}: gives {own:.0f} samples a second, not"
                    f" {rate_hz:g}; leave out --rate"
                )

    def _per_g(self, readings: Floats, step_s: float) -> float:
        """Work out what 1 g reads as."""
        app, added = self.layout.app, self.rows.added_gravity
        evidence = np.array([[0, 0, added]]) if added else readings

        def verdict(per_g: float) -> Gravity:
            return gravity.judge(evidence / per_g, step_s)

        place = "columns " + ", ".join(self.layout.table.name(a.index) for a in self.layout.axes)
        given = self.options.per_g or self.rows.per_g
        stated = [given] if given else [PER_G[unit] for unit in app.units]
        best = max(stated or [1.0], key=verdict)
        # Gentle motion without gravity, read in too small a unit, looks like a violent arm.
        if verdict(best) >= (
            Gravity.POSSIBLE if best == max(stated, default=0) else Gravity.LIKELY
        ):
            if self.layout.axes[0].rare and gravity.is_only_gravity(readings / best):
                raise ValueError(f"{place}: hold only gravity, and no motion; {app.instead}")
            return best
        counts = max(float(np.quantile(np.linalg.norm(evidence, axis=1), 0.3)), 100)
        other = max([*_UNIT_FLAGS, counts], key=verdict)
        if verdict(other) < (
            Gravity.CERTAIN if other < min(stated, default=0) else Gravity.POSSIBLE
        ):
            raise ValueError(
                f"{place}: the motion has no gravity; it must include gravity, so that a still"
                f" wrist reads 1 g; {app.instead}"
            )
        if other not in _UNIT_FLAGS:
            cause = (
                f"gravity reads about {counts:.4g}, which looks like raw counts;"
                " give the sensor's counts for 1 g with --unit NUMBER"
            )
        elif verdict(other) is Gravity.POSSIBLE and other == 1:
            cause = (
                "the wrist never rests, so this is either in g or has no gravity;"
                f" give --unit g if a still wrist reads 1, or else {app.instead}"
            )
        else:
            cause = "the size of gravity looks like {}; give --unit {} if so"
            cause = cause.format(*_UNIT_FLAGS[other])
        self.problems.append(f"{place}: {cause}")
        return other

    def _sign(self, per_g: float, seconds: Floats, readings: Floats) -> Sign:
        app, rows = self.layout.app, self.rows
        dated = bool(rows.stamps and times.is_dated(rows.stamps))
        by_app = app.sign(Clues(rows.readings / per_g, per_g == 1, dated, rows.orientations))
        if by_app and app is not OTHER:
            return by_app
        if self.options.calibration:
            readings = readings @ np.transpose(self.options.calibration.axes)
        shown = by_punches(np.column_stack([seconds, readings]))
        if by_app and shown is Sign.APPLE:
            self.problems.append(
                f"the punches run backwards, as they do with Apple's sign; {_CHOOSE_SIGN},"
                " with --axes if X does not point at the fist"
            )
        elif not by_app and not shown:
            self.problems.append(f"this export ({app.name}) does not show its sign; {_CHOOSE_SIGN}")
        return shown or Sign.STANDARD
