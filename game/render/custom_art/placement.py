"""The small file beside an arena that says how to place it, where our own guess will not do."""

import os
from pathlib import Path

from attrs import frozen

from game.animation.formats.files import find_beside
from game.storage.files import MEGABYTE, load_text
from rules.core.reading import Value, parse_toml

VERSION, SIZE_LIMIT, SUFFIX = 1, MEGABYTE // 100, ".place.toml"
SMALLEST_SCALE, LARGEST_SCALE = 1e-4, 1e4


@frozen
class Placement:
    """How an arena is tilted, scaled, moved and turned, in that order. None is for a guess."""

    tilt: float | None = None
    """Degrees about the X axis, for a scene that lies on its side."""
    scale: float | None = None
    move: tuple[float, ...] | None = None
    """Metres along X, Y and Z, with Z up, as in Blender."""
    turn: float | None = None
    """Degrees about the middle of the ring, anticlockwise as seen from above."""
    ring: bool | None = None
    sky: bool = True


def load_placement(model: Path) -> Placement:
    """Read the placement beside a model. With none, everything is left to the game."""
    if not os.path.lexists(beside := model.with_suffix(SUFFIX)):
        return Placement()
    return read_placement(find_beside(model.parent, beside.name))


def read_placement(path: Path) -> Placement:
    return load_text(path, lambda text: _parse(parse_toml(text)), SIZE_LIMIT)


def _parse(table: Value) -> Placement:
    table.check_version(VERSION)
    given = table.fields(optional=["version", "tilt", "scale", "move", "turn", "ring", "sky"])
    return Placement(
        float(given["tilt"].number()) if "tilt" in given else None,
        _scale(given["scale"]) if "scale" in given else None,
        _move(given["move"]) if "move" in given else None,
        float(given["turn"].number()) if "turn" in given else None,
        given["ring"].flag() if "ring" in given else None,
        given["sky"].flag() if "sky" in given else True,
    )


def _scale(value: Value) -> float:
    if not SMALLEST_SCALE <= (scale := float(value.number())) <= LARGEST_SCALE:
        raise value.must_be(f"from {SMALLEST_SCALE:g} to {LARGEST_SCALE:g}")
    return scale


def _move(value: Value) -> tuple[float, ...]:
    if len(items := value.items()) != 3:
        raise value.fault(f"must list three numbers, for X, Y and Z, not {len(items)}")
    return tuple(float(each.number()) for each in items)
