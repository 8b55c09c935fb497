"""Text split into a header and rows, however a spreadsheet or a logger laid it out."""

import csv
import math
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

import numpy as np
from attrs import frozen

from sensors.motion.recordings.units import PER_G, SECONDS, plain
from sensors.motion.samples import Floats

_DELIMITERS = (",", ";", "\t", "|", " ")
_TITLE_LINES = 50
_WIDEST_HEADER = 20_000
"""The longest header line, in characters. Each name is tried against every known app."""
_SERIAL_MONITOR_STAMP = re.compile(r"^\d\d:\d\d:\d\d\.\d{3} -> ", re.MULTILINE)
_SPREADSHEET_ERROR = re.compile(r"#+|#[^\s\d+.-][^\s]*")
NO_READING = ("", "nan", "null", "na", "n/a", "none")
_GROUPED = re.compile(r"-?[1-9]\d?[.,]\d{3}")


@frozen
class Cells:
    """Some cells of one column, as text, each with its line number in the file."""

    name: str
    lines: Sequence[int]
    texts: Sequence[str]

    def numbers(self) -> Floats:
        """Return the cells as numbers, or raise `ValueError` at the first that is not one."""
        values = np.array([to_number(text) for text in self.texts])
        if not np.isfinite(values).all():
            raise self.fault(int(np.isfinite(values).argmin()), "a number")
        return values

    def check_no_thousands_marks(self) -> None:
        """Raise `ValueError` if the numbers may have thousands separators.

        Among whole numbers in the hundreds, 1,020 and 1.020 may mean a thousand and twenty.
        """
        marked = [row for row, text in enumerate(self.texts) if "." in text or "," in text]
        grouped = marked and all(_GROUPED.fullmatch(self.texts[row]) for row in marked)
        if grouped and any(abs(to_number(text)) >= 100 for text in self.texts):
            raise self.fault(marked[0], "clear; save the numbers without thousands separators")

    def only(self, rows: Sequence[int]) -> "Cells":
        """Return a copy with only the cells at these indices."""
        return Cells(self.name, [self.lines[r] for r in rows], [self.texts[r] for r in rows])

    def fault(self, row: int, wanted: str) -> ValueError:
        """Return, without raising it, an error that says that this row's cell is not `wanted`."""
        text = self.texts[row]
        cause = f"is {text[:30]!r}, which is not {wanted}" if text else "is missing"
        return ValueError(f"line {self.lines[row]}: {self.name} {cause}")


@frozen
class Table:
    lines: list[str]
    delimiter: str
    header_line: int
    """The header's line number, from 1. With no header, it is the line before the first row."""
    names: list[str]
    labels: list[str]
    """The plain names, each with its unit from the row below, if there is such a row."""
    has_units_row: bool = False

    def name(self, column: int) -> str:
        """Return a column's name, shortened for an error message, or "column N" if it has none."""
        return " ".join(self.names[column].split())[:40] or f"column {column + 1}"

    def read(self, sensor: Sequence[int], others: Sequence[int] = ()) -> list[Cells]:
        """Return the cells of the columns `sensor`, and then of the columns `others`.

        Rows that hold only another sensor's reading are left out.
        """
        columns = [*sensor, *others]
        numbers: list[int] = []
        texts: list[list[str]] = [[] for _ in columns]
        for number, cells in self._rows():
            if all(cells[column].lower() in NO_READING for column in sensor) and any(
                cell for column, cell in enumerate(cells) if column not in columns
            ):
                continue
            numbers.append(number)
            for kept, column in zip(texts, columns, strict=True):
                kept.append(cells[column])
        if not numbers:
            name = self.name(sensor[0])
            raise ValueError(f"line {self.header_line}: no samples follow the header's {name}")
        pairs = zip(columns, texts, strict=True)
        return [Cells(self.name(column), numbers, kept) for column, kept in pairs]

    def _rows(self) -> Iterator[tuple[int, list[str]]]:
        start, width = self.header_line + self.has_units_row, len(self.names)
        for number, line in enumerate(self.lines[start:], start=start + 1):
            cells = _split(line, self.delimiter)
            if not any(cells) or _is_comment(cells) or cells == self.names:
                continue
            if any(cells[width:]):
                raise ValueError(
                    f"line {number}: {len(cells)} values under {width} column names;"
                    " decimal commas need semicolons between the values"
                )
            yield number, cells + [""] * (width - len(cells))


def find_by_header(text: str, score: Callable[[list[str]], int]) -> Table | None:
    """Find the table whose header is the first line with the highest `score`, or return None.

    `score` is given a line's plain names, and must give a header more than 1.
    """
    lines = _lines(text)
    best, most = None, 1
    for number, delimiter, names in _openings(lines):
        if (points := score([plain(name) for name in names])) > most:
            best, most = (number, delimiter, names), points
    return _with_header(lines, *best) if best else None


def find_by_numbers(text: str, columns: Sequence[int]) -> Table | None:
    """Find the table that starts where these columns first hold numbers, or return None.

    The line above is taken as its header, if it can be one.
    """
    lines = _lines(text)
    for number, delimiter, cells in _openings(lines):
        if max(columns) < len(cells) and all(math.isfinite(to_number(cells[c])) for c in columns):
            above = _split(lines[number - 2], delimiter) if number > 1 else []
            # A damaged first row must not pass for a header.
            if len(above) == len(cells) and any(math.isfinite(to_number(c)) for c in above):
                return _with_header(lines, number - 2, delimiter, [""] * len(cells))
            names = above if len(above) >= len(cells) else [""] * len(cells)
            return _with_header(lines, number - 1, delimiter, names)
    return None


def to_number(text: str) -> float:
    """Parse a number, which may have a decimal comma. Anything else gives NaN."""
    try:
        return float(text.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        return math.nan


def _lines(text: str) -> list[str]:
    return _SERIAL_MONITOR_STAMP.sub("", unicodedata.normalize("NFKC", text)).splitlines()


def _openings(lines: list[str]) -> Iterator[tuple[int, str, list[str]]]:
    """Yield each early line, split by each delimiter."""
    for number, line in enumerate(lines[:_TITLE_LINES], start=1):
        for delimiter in _DELIMITERS:
            if delimiter in line and len(line) <= _WIDEST_HEADER:
                yield number, delimiter, _split(line, delimiter)


def _with_header(lines: list[str], number: int, delimiter: str, names: list[str]) -> Table:
    """Loggers put units under the names. A unit that its name already ends in is left out."""
    labels = [plain(name) for name in names]
    below = _split(lines[number], delimiter) if number < len(lines) else []
    units = [plain(cell) for cell in below[: len(names)]]
    if sum(unit in SECONDS or unit in PER_G for unit in units) < 3:
        return Table(lines, delimiter, number, names, labels)
    pairs = zip_longest(labels, units, fillvalue="")
    labels = [label if label.endswith(unit) else label + unit for label, unit in pairs]
    return Table(lines, delimiter, number, names, labels, has_units_row=True)


def _split(line: str, delimiter: str) -> list[str]:
    """Split one line alone, so that a stray quote cannot swallow the rest of the file."""
    line = line.strip(" ")
    if '"' not in line and delimiter != " ":
        return [cell.strip() for cell in line.split(delimiter)]
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return [line]
    return [cell.strip() for cell in cells]


def _is_comment(cells: list[str]) -> bool:
    """A spreadsheet's `#VALUE!` or `####` starts like a comment, but has a row beside it."""
    first = cells[0]
    if not first.startswith("#"):
        return first.startswith("```")
    return not (
        _SPREADSHEET_ERROR.fullmatch(first)
        and any(cell.startswith("#") or math.isfinite(to_number(cell)) for cell in cells[1:])
    )
