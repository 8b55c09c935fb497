"""What the user says about a recording that cannot show it. Each is a flag of `detect`."""

import math
import re
from collections.abc import Mapping
from typing import TypeVar

import numpy as np
from attrs import frozen

from sensors.motion.calibration import Calibration
from sensors.motion.recordings.signs import Sign
from sensors.motion.recordings.times import FASTEST_HZ, RATES, SLOWEST_HZ
from sensors.motion.recordings.units import PER_G, SECONDS, plain
from sensors.motion.samples import Vector

T = TypeVar("T")
Axes = tuple[Vector, ...]


@frozen
class Options:
    """What the user says about how to read a recording. Whatever is unset is worked out."""

    columns: tuple[str, ...] = ()
    """The names or numbers of the columns for time, x, y and z, or for x, y and z."""
    device: str | None = None
    rate_hz: float | None = None
    time_unit_s: float | None = None
    per_g: float | None = None
    sign: Sign | None = None
    axes: Axes | None = None
    """The rotation that turns the file's axes into those of the samples."""
    calibration: Calibration | None = None
    """The calibration that the samples will be read with, which says where the forearm points."""


NO_OPTIONS = Options()


def parse_columns(text: str) -> tuple[str, ...]:
    columns = tuple(column.strip() for column in text.split(","))
    if len(columns) not in (3, 4) or not all(columns):
        raise ValueError("give TIME,X,Y,Z or X,Y,Z, as names or as numbers from 1")
    return columns


def parse_rate(text: str) -> float:
    rate = _number(text.lower().removesuffix("hz"))
    if not SLOWEST_HZ <= rate <= FASTEST_HZ:
        raise ValueError(RATES)
    return rate


def parse_time_unit(text: str) -> float:
    """Parse a unit of time such as "ms", and return its length in seconds."""
    return _choose(text, SECONDS, "give s, ms, us or ns")


def parse_unit(text: str) -> float:
    """Parse a unit of acceleration, or a number of raw counts, and return what 1 g reads as."""
    if 1e-6 < (counts := _number(text)) < 1e9:
        return counts
    return _choose(text, PER_G, "give g, m/s2, mg, or the number that a still sensor reads")


def parse_sign(text: str) -> Sign:
    return _choose(text, {sign.name.lower(): sign for sign in Sign}, "give standard or apple")


def parse_axes(text: str) -> Axes:
    """Parse text such as "y,-x,z" into the wrist's X, Y and Z, in the file's coordinates."""
    names = text.lower().replace(" ", "").split(",")
    if len(names) != 3 or not all(re.fullmatch(r"[+-]?[xyz]", name) for name in names):
        raise ValueError("give the file's axis for each of the wrist's X, Y and Z, as in y,-x,z")
    x, y, z = (_direction(name) for name in names)
    if np.linalg.det([x, y, z]) < 0.5:
        raise ValueError("no way of wearing a sensor gives these; use each once, with Y = Z x X")
    return x, y, z


def _direction(name: str) -> Vector:
    x, y, z = ((axis in name) * (-1.0 if "-" in name else 1.0) for axis in "xyz")
    return x, y, z


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan


def _choose(text: str, choices: Mapping[str, T], advice: str) -> T:
    if plain(text) not in choices:
        raise ValueError(advice)
    return choices[plain(text)]
