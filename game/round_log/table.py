"""The log's CSV file, as we write it and as a spreadsheet saves it again."""

import csv
import io
from collections.abc import Iterator, Mapping

from attrs import Factory, define

from game.modes.registry import all_modes
from game.players.renaming import Renaming
from game.round_log.columns import as_text, read_round
from game.round_log.round import Round
from rules.core.reading import narrow
from rules.core.seat import Seat

KEY = "round"
DELIMITERS = ",;\t|"
MOST_TITLE_ROWS = 20
NAME_COLUMNS, SOURCE_COLUMNS = ("p1_name", "p2_name"), ("p1_source", "p2_source")


@define
class LogTable:
    """The rows of a log's CSV file, including any titles, notes and columns that someone added."""

    rows: list[list[str]] = Factory(lambda: [[]])
    heading: int = 0
    """The index of the row that names the columns."""
    delimiter: str = ","

    @classmethod
    def parse(cls, text: str) -> "LogTable":
        if not text.strip():
            return cls()
        for delimiter in DELIMITERS:
            rows = _split(text, delimiter)
            for index, row in enumerate(rows[:MOST_TITLE_ROWS]):
                if {KEY, "ticks"} <= set(map(column_name, row)):
                    _check_quotes(text, delimiter)
                    return cls(rows, index, delimiter)
        raise ValueError(f'not a round log: no row names the columns "{KEY}" and "ticks"')

    def rounds(self) -> list[Round]:
        modes = all_modes()
        return [read_round(row, f"row {number}", modes) for number, row in self.records()]

    def records(self) -> Iterator[tuple[int, dict[str, str]]]:
        """Yield each round's row number, as a spreadsheet shows it, and its cells by column name.

        Rows of notes or totals are passed over.
        """
        names = self._names()
        for number, row in enumerate(self.rows[self.heading + 1 :], start=self.heading + 2):
            record: dict[str, str] = {}
            for name, cell in zip(names, row + [""] * len(names), strict=False):
                record.setdefault(name, cell)
            key = column_name(record[KEY])
            if key != KEY and (key[:1].isdigit() or record.get("ending", "").strip()):
                yield number, record

    def add(self, record: Mapping[str, str]) -> None:
        """Append a round's row and any columns that it needs, unless its key is already there."""
        if any(column_name(each[KEY]) == record[KEY] for _, each in self.records()):
            return
        self.rows[self.heading] += [name for name in record if name not in self._names()]
        self.rows.append([record.get(name, "") for name in self._names()])

    @property
    def is_empty(self) -> bool:
        """Whether the table has only its row of headings."""
        return len(self.rows) == 1

    def rename(self, renaming: Renaming) -> bool:
        """Rename a player in every row, or drop the rows that are deleted with them.

        Return whether anything changed.
        """
        before = self.rows
        self.rows = before[: self.heading + 1]
        headings = self._names()
        columns = [at for at, heading in enumerate(headings) if heading in NAME_COLUMNS]
        for row in before[self.heading + 1 :]:
            cells = {h: cell.removeprefix("'") for h, cell in zip(headings, row, strict=False)}
            names = [cells.get(column, "") for column in NAME_COLUMNS]
            sources = [cells.get(column, "").strip().lower() for column in SOURCE_COLUMNS]
            # A side with no source was empty, unless someone has removed the column.
            sides = 2 if sources[1] or SOURCE_COLUMNS[1] not in cells else 1
            if not renaming.deletes(names[:sides], map(Seat.of, sources)):
                self.rows.append(row := list(row))
                for at in columns:
                    if at < len(row) and renaming.matches(row[at].removeprefix("'")):
                        row[at] = as_text(renaming.new)
        return self.rows != before

    def encode(self) -> bytes:
        """Return the table as a CSV file, with the byte order mark that tells Excel it is UTF-8."""
        text = io.StringIO()
        csv.writer(text, delimiter=self.delimiter).writerows(self.rows)
        return text.getvalue().encode("utf-8-sig", errors="replace")

    def _names(self) -> list[str]:
        return [column_name(name) for name in self.rows[self.heading]]


def column_name(name: str) -> str:
    """Return a heading in its standard form: lower case, half-width, and with _ for spaces."""
    return "_".join(narrow(name).lower().split())


def _split(text: str, delimiter: str) -> list[list[str]]:
    lines = io.StringIO(text, newline="")
    try:
        return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise ValueError(f"not valid CSV: {error}") from error


def _check_quotes(text: str, delimiter: str) -> None:
    """Refuse a quotation mark that is left open, since it would hide all the rows after it."""
    rows = _split(f"{text}\nend", delimiter)
    if rows[-1] != ["end"]:
        raise ValueError(f"row {len(rows)}: a quotation mark is never closed")
