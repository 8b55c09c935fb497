"""Standing a scene round the ring: as its placement says, and for the rest by search."""

from itertools import product

import numpy as np
from attrs import evolve

from game.animation.quaternions import Floats
from game.render.custom_art.floors import CLEAR_RADIUS, find_spot, origin_is_clear
from game.render.custom_art.models import Model
from game.render.custom_art.placement import Placement
from game.render.custom_art.views import turn_matrix

NARROWEST, WIDEST, USUAL_WIDTH = 3, 200, 20
"""A scene of another width is not in metres, and is scaled to the usual one."""
OTHER_SIZES, LIKELY_WIDTHS = (1.5, 2.5, 4, 8, 0.3, 0.1), (4, 80)
"""The scales that are tried for a cramped room, a miniature or a giant, if the width is likely."""
TILTS = 0, -90
"""The second is for a scene that was exported with Z up."""
SURROUNDED = 0.1
"""The share of a scene's detail that must stand round a spot, for the search to end there."""


def placed(model: Model, given: Placement, file_name: str) -> Model:
    """Return the scene upright and in metres, with the middle of the ring at its origin.

    Raise `ValueError`, naming the placement's file, if no place is given and none is found.
    """
    if given.move:
        return _moved(_sized(model, given.tilt or 0, given.scale or 1), np.array(given.move))
    scales = [given.scale] if given.scale else _scales(_sized(model, given.tilt or 0, 1))
    as_made = _sized(model, given.tilt or 0, scales[0])
    clear, has_floor = origin_is_clear(as_made)
    if clear and has_floor:
        return as_made
    fallback = None
    for tilt, scale in product(TILTS if given.tilt is None else [given.tilt], scales):
        if spot := find_spot(tried := _sized(model, tilt, scale)):
            if spot.surroundings >= SURROUNDED:
                return _moved(tried, -spot.point)
            if tilt == (given.tilt or 0):
                fallback = fallback or _moved(tried, -spot.point)
    if not (fallback or clear):
        raise ValueError(
            f"has no level floor that is clear for {CLEAR_RADIUS} m all round; "
            f"make room, or say where the fighters stand in {file_name}"
        )
    return fallback or as_made


def _scales(model: Model) -> list[float]:
    """Return the scales at which a scene may be in metres, the likeliest first."""
    used = model.points[np.unique(model.triangles), :2]
    # The bulk leaves out a vast ground or a sky of the scene's own.
    bulk = np.ptp(np.percentile(used, (5, 95), axis=0), axis=0).max()
    in_metres = np.ptp(used, axis=0).max() >= NARROWEST and bulk <= WIDEST
    first = 1 if in_metres else USUAL_WIDTH / max(bulk, 1e-9)
    others = (first * each for each in OTHER_SIZES)
    return [first, *(each for each in others if LIKELY_WIDTHS[0] < each * bulk < LIKELY_WIDTHS[1])]


def _sized(model: Model, tilt: float, scale: float) -> Model:
    about_x = np.roll(turn_matrix(tilt), 1, axis=(0, 1)).T
    return evolve(model, points=model.points @ about_x * scale, normals=model.normals @ about_x)


def _moved(model: Model, by: Floats) -> Model:
    return evolve(model, points=model.points + by)
