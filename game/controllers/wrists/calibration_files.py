"""The calibration of a wrist, as it is stored."""

from decimal import Decimal
from pathlib import Path

from game.storage.files import MEGABYTE, load_text
from rules.core.reading import Value, parse_json
from sensors.motion.calibration import VERSION, Calibration

CALIBRATION_LIMIT = MEGABYTE
DEEPEST = 5
"""How deeply a calibration's JSON nests: its examples, one example, a trace, a row, a reading."""


def load_calibration(path: Path, encoding: str | None = None) -> Calibration:
    return load_text(
        path, lambda text: read_calibration(parse_json(text)), CALIBRATION_LIMIT, encoding
    )


def read_calibration(table: Value) -> Calibration:
    """Return the calibration in a parsed JSON table, or raise `ValueError` if it is faulty."""
    table.check_version(VERSION)
    try:
        return Calibration.from_data(_plain(table, DEEPEST))
    except ValueError as error:
        if table.place:
            raise table.fault(str(error)) from error
        raise


def _plain(value: Value, depth: int) -> object:
    """Return the value as `json` would give it, but with its strings trimmed and in lower case."""
    match value.content:
        case Decimal() as number:
            return int(number) if number.is_finite() and number == VERSION else float(number)
        case str() as word:
            return word.strip().lower()
        case list() if depth:
            return [_plain(item, depth - 1) for item in value.items()]
        case tuple() if depth:
            return {name: _plain(item, depth - 1) for name, item in value.entries().items()}
    return value.content
