"""Finding the bold stripes on a character, and fading them until they cannot flash as it moves.

The flash limiter cannot do this: to its meter, a busy fight between plain bodies looks the same.
"""

import numpy as np
from attrs import evolve
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.animation.formats.materials import FileMaterial
from game.animation.quaternions import Floats
from game.platform.flashes.transitions import TRANSITION, Transitions
from game.render.custom_art.models import LUMINANCE, Chosen, Model
from game.render.custom_art.samples import Samples, sample
from game.render.custom_art.textures import Pixels, texels_at

CELL, MOST_CELLS = 0.008, 500
"""The side, in metres, of a cell in a flat view of the character, and the most along that view."""
VIEWS = (1, 1), (1, -1), (0, 1), (0, -1), (2, 1)
"""The axis and end from which each view is taken: front, back, both sides and above."""
PAIRS = 5
"""Broadcasters allow up to this many pairs of light and dark stripes."""
UNEVEN, FINE_CELLS = 1.8, 6
"""How many times wider than the last a pair may be. Pairs this fine always count as even."""
LENGTH_CELLS, LENGTH_SHARE = 13, 0.65
"""Stripes must run on through this share of this many rows, which eyes and lettering do not."""
MARGIN_CELLS, SKIN = 5, 0.03
"""The fading reaches this far beyond the stripes, and this many metres beneath them."""
BRIGHTEST_LIGHT = 1.25
"""The most by which the toon light multiplies a luminance."""
PATCHES, LEAST_TEXEL = 64, 0.1
"""A picture is faded in this many patches each way, and towards no darker a colour than this."""
FADES = np.linspace(0, 0.98, 50)


def without_stripes(model: Model) -> Model:
    """Return a model, in metres, with any bold stripes faded towards their mean colour."""
    found = sample(model, lambda at: np.full(len(at), 0.6 * CELL))
    slots = model.slots[found.triangles]
    texels, clear = model.texels(slots, found.uv)
    striped = _striped_samples(found, found.colours * texels @ LUMINANCE, ~clear)
    if not striped.any():
        return model
    slots, uv, triangles = slots[striped], found.uv[striped], found.triangles[striped]
    # As the shaders do, this multiplies colours as they are on the screen.
    paints, texels = found.colours[striped] ** (1 / 2.2), texels[striped] ** (1 / 2.2)
    keys = list(dict.fromkeys(each.picture for each in model.materials))
    numbers = np.array([keys.index(each.picture) for each in model.materials])[slots]
    texel_goals = np.empty_like(texels)
    for number in np.unique(numbers):
        texel_goals[numbers == number] = texels[numbers == number].mean(axis=0).clip(LEAST_TEXEL)
    paint_goals = (paints * texels).mean(axis=0) / texel_goals

    def contrast(fade: float) -> float:
        shown = _mixed(paints, paint_goals, fade) * _mixed(texels, texel_goals, fade)
        return float(np.ptp(np.percentile(shown**2.2 @ LUMINANCE, (2, 98))))

    fade = next((f for f in FADES.tolist() if BRIGHTEST_LIGHT * contrast(f) < TRANSITION), 1)
    colours, pictures = model.colours.copy(), dict(model.pictures)
    corners = model.triangles[triangles]
    colours[corners] = _mixed(colours[corners] ** (1 / 2.2), paint_goals[:, None], fade) ** 2.2
    for number in np.unique(numbers):
        if key := keys[number]:
            goal = 255 * texel_goals[numbers == number][0]
            places = [
                (model.materials[s], uv[slots == s]) for s in np.unique(slots[numbers == number])
            ]
            pictures[key] = _faded(pictures[key], places, goal, fade)
    return evolve(model, colours=colours, pictures=pictures)


def _mixed(colours: Floats, goals: Floats, fade: Floats | float) -> Floats:
    return colours + fade * (goals - colours)


def _faded(
    pixels: Pixels, places: list[tuple[FileMaterial, Floats]], goal: Floats, fade: float
) -> Pixels:
    """Return a picture faded towards `goal`, around the places at which these materials use it."""
    patches = np.zeros((PATCHES, PATCHES), bool)
    for material, uv in places:
        patches[texels_at(patches.shape, material, uv)] = True
    rows, columns = (np.arange(size) * PATCHES // size for size in pixels.shape[:2])
    chosen, faded = _grown(patches, 1)[np.ix_(rows, columns)], pixels.copy()
    faded[chosen, :3] = _mixed(pixels[chosen, :3].astype(np.float32), goal, fade)
    return faded


def _striped_samples(found: Samples, luminances: Floats, solid: Chosen) -> Chosen:
    """Return which samples lie in stripes, as seen from any side."""
    striped = np.zeros(len(luminances), bool)
    cells = ((found.points - np.median(found.points, axis=0)) / CELL).round()
    seen = np.flatnonzero(solid & (np.abs(cells) < MOST_CELLS / 2).all(axis=1))
    if not len(seen) or BRIGHTEST_LIGHT * np.ptp(luminances[seen]) < TRANSITION:
        return striped
    cells = (cells[seen] - cells[seen].min(axis=0)).astype(int)
    for axis, end in VIEWS:
        rows, columns = np.delete(cells, axis, axis=1).T
        heights, shape = end * found.points[seen, axis], (rows.max() + 1, columns.max() + 1)
        tops, view = np.full(shape, -np.inf), np.full(shape, np.nan, np.float32)
        np.maximum.at(tops, (rows, columns), heights)
        depths = tops[rows, columns] - heights
        view[rows[depths == 0], columns[depths == 0]] = luminances[seen[depths == 0]]
        stripes = _grown(_stripes_across(view) | _stripes_across(view.T).T, MARGIN_CELLS)
        striped[seen[stripes[rows, columns] & (depths < SKIN)]] = True
    return striped


def _stripes_across(view: NDArray[np.float32]) -> Chosen:
    """Return the cells of a view that lie in too many even pairs of stripes along their rows."""
    steps = Transitions((len(view), 1), TRANSITION / BRIGHTEST_LIGHT)
    rows, columns = np.hstack([steps.note(each[:, None], 0)[0] for each in view.T]).nonzero()
    in_runs = np.zeros(view.shape, bool)
    if len(rows) > PAIRS:
        widths = sliding_window_view(np.diff(columns).clip(FINE_CELLS / UNEVEN), PAIRS)
        ratios = widths[:, 1:] / widths[:, :-1]
        even = (np.maximum(ratios, 1 / ratios) <= UNEVEN).all(axis=1)
        for first in np.flatnonzero(even & (rows[:-PAIRS] == rows[PAIRS:])).tolist():
            in_runs[rows[first], columns[first] : columns[first + PAIRS]] = True
    down = np.pad(in_runs, ((LENGTH_CELLS // 2,) * 2, (0, 0)))
    return np.asarray(sliding_window_view(down, LENGTH_CELLS, axis=0).mean(axis=2) > LENGTH_SHARE)


def _grown(chosen: Chosen, margin: int) -> Chosen:
    """Return the cells that are within `margin` cells of a chosen one."""
    chosen = np.pad(chosen, margin)
    for axis in (0, 1):
        chosen = np.asarray(sliding_window_view(chosen, 2 * margin + 1, axis=axis).any(axis=2))
    return chosen
