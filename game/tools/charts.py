"""Charts as SVG."""

import math
from collections.abc import Iterator, Mapping, Sequence
from html import escape

from attrs import field, frozen

WIDTH, HEIGHT = 560, 270
LEFT, RIGHT, TOP, BOTTOM = 56, WIDTH - 20, 60, HEIGHT - 44
INK, FAINT, GRID = "#1B1233", "#625B78", "#E4E1EE"
MOST_MARKS = 8

Point = tuple[float, float]


@frozen
class Axis:
    low: float
    high: float
    title: str = ""
    unit: str = ""
    labels: Mapping[float, str] = field(factory=dict)
    """The text to mark at each value. If there is none, round numbers are marked."""

    @classmethod
    def up_to(cls, highest: float, title: str = "", unit: str = "") -> "Axis":
        """Return an axis from 0 to a round number that is at least `highest`."""
        step = _round_step(highest)
        return cls(0, max(1, math.ceil(highest / step)) * step, title, unit)

    @classmethod
    def marked(cls, labels: Mapping[float, str], title: str) -> "Axis":
        """Return an axis that spans these labelled values, which must be in rising order."""
        low, high = min(labels), max(labels)
        margin = (high - low) * 0.04 or 1
        shown = list(labels.items())[:: math.ceil(len(labels) / MOST_MARKS)]
        return cls(low - margin, high + margin, title, labels=dict(shown))

    def marks(self) -> Mapping[float, str]:
        """Return the text of each mark on the axis, by its value."""
        step = _round_step(self.high - self.low)
        steps = range(math.ceil(self.low / step), math.floor(self.high / step + 1e-9) + 1)
        return self.labels or {n * step: f"{n * step:.10g}{self.unit}" for n in steps}

    def share(self, value: float) -> float:
        """Return how far along the axis a value lies, held between 0 and 1."""
        return min(1, max(0, (value - self.low) / (self.high - self.low)))


@frozen
class ChartLine:
    name: str
    colour: str
    points: Sequence[Point]
    intervals: Sequence[tuple[float, float]] = ()
    """A low and a high for each point, drawn as a band. With them, each point gets a dot."""
    dashed: bool = False


@frozen
class Shade:
    """A stretch of a chart's horizontal axis that is shaded in a colour."""

    start: float
    end: float
    colour: str
    opacity: float = 0.16


@frozen
class Chart:
    """A line chart, whose horizontal axis is `across` and whose vertical axis is `up`."""

    title: str
    across: Axis
    up: Axis
    lines: Sequence[ChartLine]
    shades: Sequence[Shade] = ()

    def marks(self) -> Iterator[str]:
        """Yield the SVG elements that draw the chart."""
        yield _text(self.title, 8, 20, INK, 'font-size="15" font-weight="700"')
        yield from self._legend()
        for shade in self.shades:
            start, end = self._x(shade.start), self._x(shade.end)
            yield (
                f'<path d="M{start:.1f} {TOP}H{end:.1f}V{BOTTOM}H{start:.1f}Z" '
                f'fill="{shade.colour}" opacity="{shade.opacity}"/>'
            )
        yield from self._axes()
        for line in self.lines:
            yield from self._line(line)

    def _legend(self) -> Iterator[str]:
        x = 8.0
        for line in self.lines:
            yield f'<path d="M{x:.0f} 39h16" {_stroke(line)}/>'
            yield _text(line.name, x + 20, 43, INK)
            x += 32 + sum(map(_guess_width, line.name))

    def _axes(self) -> Iterator[str]:
        for value, words in self.up.marks().items():
            y = self._y(value)
            yield f'<path d="M{LEFT} {y:.1f}H{RIGHT}" stroke="{GRID}"/>'
            yield _text(words, LEFT - 6, y + 4, FAINT, 'text-anchor="end"')
        for value, words in self.across.marks().items():
            x = self._x(value)
            yield f'<path d="M{x:.1f} {BOTTOM}v4" stroke="{FAINT}"/>'
            yield _text(words, x, BOTTOM + 17, FAINT, 'text-anchor="middle"')
        yield _text(self.across.title, (LEFT + RIGHT) / 2, HEIGHT - 9, INK, 'text-anchor="middle"')

    def _line(self, line: ChartLine) -> Iterator[str]:
        if line.intervals:
            spans = [(x, *span) for (x, _), span in zip(line.points, line.intervals, strict=True)]
            rim = [(x, low) for x, low, _ in spans] + [(x, high) for x, _, high in spans[::-1]]
            yield f'<polygon points="{self._path(rim)}" fill="{line.colour}" opacity="0.15"/>'
            for x, y in line.points:
                centre = f'cx="{self._x(x):.1f}" cy="{self._y(y):.1f}"'
                yield f'<circle {centre} r="3" fill="{line.colour}"/>'
        yield f'<polyline points="{self._path(line.points)}" {_stroke(line)}/>'

    def _path(self, points: Sequence[Point]) -> str:
        return " ".join(f"{self._x(x):.1f},{self._y(y):.1f}" for x, y in points)

    def _x(self, value: float) -> float:
        return LEFT + (RIGHT - LEFT) * self.across.share(value)

    def _y(self, value: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * self.up.share(value)


@frozen
class Bars:
    """A chart of horizontal bars, each labelled with a percentage."""

    title: str
    shares: Mapping[str, float]
    """The length of each bar, from 0 to 1, by name."""

    def marks(self) -> Iterator[str]:
        """Yield the SVG elements that draw the chart."""
        yield _text(self.title, 8, 20, INK, 'font-size="15" font-weight="700"')
        pitch, left = min(36, (HEIGHT - 50) / len(self.shares)), 130
        for row, (name, share) in enumerate(self.shares.items()):
            y, length = 50 + pitch * row, (RIGHT - 40 - left) * share
            yield _text(name, left - 8, y + 4, INK, 'text-anchor="end"')
            bar = f'stroke="#2F7DE1" stroke-width="{0.7 * pitch:.1f}"'
            yield f'<path d="M{left} {y:.1f}h{length:.1f}" {bar}/>'
            yield _text(f"{share:.0%}", left + length + 6, y + 4, FAINT)


def picture(charts: Sequence[Chart | Bars]) -> str:
    """Return the charts, one above another, as SVG to save or to put into a page as it is."""
    height = HEIGHT * len(charts)
    groups = "".join(
        f'<g transform="translate(0 {HEIGHT * index})">{"".join(chart.marks())}</g>'
        for index, chart in enumerate(charts)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" role="img" '
        f'width="{WIDTH}" height="{height}" font-family="Arial, sans-serif" font-size="12">'
        f"<title>{escape(charts[0].title)}</title>"
        f'<rect width="100%" height="100%" fill="#FFFFFF"/>{groups}</svg>'
    )


def _round_step(span: float) -> float:
    """Return 1, 2 or 5 times a power of ten, such that about five steps cover the span."""
    rough = max(span, 1e-9) / 6
    power = 10.0 ** math.floor(math.log10(rough))
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit >= rough)


def _guess_width(character: str) -> float:
    """Guess a character's width, on the wide side since the viewer chooses the font."""
    if not character.isascii():
        return 12
    return 6.3 if character.islower() or character in " -" else 9


def _stroke(line: ChartLine) -> str:
    dashes = ' stroke-dasharray="6 3"' if line.dashed else ""
    return f'fill="none" stroke="{line.colour}" stroke-width="2.2" stroke-linejoin="round"{dashes}'


def _text(words: str, x: float, y: float, colour: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" fill="{colour}" {style}>{escape(words)}</text>'
