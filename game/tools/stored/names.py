"""The names in a file, taken from the places where names stand. The file may be damaged."""

import csv
import html
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import webencodings

from game.round_log.table import DELIMITERS, NAME_COLUMNS, column_name
from game.storage.files import MEGABYTE, UTF8, reading

SEARCHED_BYTES = 100 * MEGABYTE
UNREADABLE = "\ufffd"
"""The character that stands for each byte of a name that is not UTF-8."""

# A file that was cut short may end inside the quotes.
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_NAMES = rf'"\s*names\s*"\s*:\s*\[((?:\s*{_STRING}\s*,?)*+)'
_NAME = rf'"\s*(?:name|viewer|old|new)\s*"\s*:\s*({_STRING})'
_LOSERS = rf'"\s*wins\s*"\s*:\s*\{{((?:\s*{_STRING}[\s:\d,]*)*+)'
_NAME_HEADINGS = "Player", "1P", "2P"


def names_by_side(path: Path) -> list[str]:
    """Return the list of `names` in a replay, a score or a note."""
    return _strings_after(_NAMES, path)


def names_in_json(path: Path) -> list[str]:
    """Return the names in any of the game's JSON files."""
    return _strings_after(f"{_NAMES}|{_NAME}|{_LOSERS}", path)


def names_in_log(path: Path) -> list[str]:
    """Return the names in a log's columns of names, or every cell if it has lost its headings."""
    lines = text_of(path).splitlines()
    for delimiter in DELIMITERS:
        rows = (_cells(line, delimiter) for line in lines)
        for row in rows:
            if columns := [at for at, cell in enumerate(row) if column_name(cell) in NAME_COLUMNS]:
                return sorted({each[at] for each in rows for at in columns if at < len(each)})
    return sorted({cell for line in lines for each in DELIMITERS for cell in _cells(line, each)})


def names_in_tables(page: str) -> Iterator[str]:
    """Yield the cells of a report's columns of players."""
    for table in re.finditer(r"(?s)<table>(.*?)</table>", page):
        headings = re.findall(r"(?s)<th>(.*?)</th>", table[1])
        columns = [at for at, heading in enumerate(headings) if heading in _NAME_HEADINGS]
        for row in table[1].split("<tr>") if columns else ():
            cells = re.findall(r"(?s)<td>(.*?)</td>", row)
            yield from (html.unescape(cells[at]) for at in columns if at < len(cells))


def text_of(path: Path) -> str:
    """Return a file's text, up to `SEARCHED_BYTES`, with `UNREADABLE` for undecodable bytes."""
    with reading(path) as file:
        text: str = webencodings.decode(file.read(SEARCHED_BYTES), UTF8, "replace")[0]
    return text


def _strings_after(pattern: str, path: Path) -> list[str]:
    places = re.finditer(pattern, text_of(path), re.IGNORECASE)
    runs = ("".join(place.groups("")) for place in places)
    return [_unquoted(string) for run in runs for string in re.findall(_STRING, run)]


def _unquoted(string: str) -> str:
    with suppress(ValueError):
        return str(json.loads(string, strict=False))
    return string.strip('"')


def _cells(line: str, delimiter: str) -> list[str]:
    """Split one line into cells, alone so that a quotation mark left open hides no other line."""
    with suppress(csv.Error):
        row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        return [cell.removeprefix("'") for cell in row]
    return []
