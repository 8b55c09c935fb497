"""What the two players would see of an arena, worked out with no graphics card."""

import math

import numpy as np
from attrs import evolve, frozen
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.animation.clip_files import built_in_library
from game.animation.contract import SEPARATION
from game.animation.quaternions import Floats, length, unit
from game.animation.viewpoints import EYE, eye_of
from game.render.custom_art.models import LUMINANCE, Model
from game.render.custom_art.samples import sample
from game.render.own_models import HAZE_GREY, Exposure

COLUMNS, ROWS, LOWEST, HIGHEST = 120, 34, math.radians(-62), math.radians(40)
"""The cells of a panorama, all the way round and between two slopes."""
VIEW_CELLS = 10
SKY_RADIUS = 3000
SKY = {-1: "#3F5246", -0.02: "#7F9490", 0: "#C4DDEB", 0.2: "#8FC0EC", 1: "#3C74C8"}
"""The sky's colour by the sine of its height. Below the horizon it is distant ground."""
DIMMEST, BRIGHTEST, MOST_GAIN = 0.07, 0.4, 4
"""The bounds of a view's mean luminance, between which gloves and tells stand out against it."""
PATTERN_CELLS, PATTERN_EDGES = (16, 20), 0.4
"""A pattern is an area as large as one view, in which this share of cells differ from the next."""
STARK, HARMLESS = 0.3, 0.1
"""The steps in luminance from which a pattern is hazed, and to which.

The flash limiter lets narrow stripes sway. Five public scenes have stark edges in at most 29% of
any such area, and black and white stripes up to 0.6 m wide in at least 46%.
"""
HAZES = np.linspace(0, 0.95, 20)
ROOMY = 6
"""The distance, in metres, from which scenery counts in full towards a view's interest."""
TURNS = range(0, 180, 15)
PREFERRED = {0: 1.6, 90: 1.25}
"""How much better than it looks a turn counts, as the artist's own or square with the scene."""


def sky_colours(heights: Floats) -> Floats:
    """Return the sky's colour on the screen at each of these sines of a height."""
    stops = np.array([list(bytes.fromhex(colour[1:])) for colour in SKY.values()]) / 255
    return np.column_stack([np.interp(heights, list(SKY), channel) for channel in stops.T])


def turn_matrix(degrees: float) -> Floats:
    """Return the matrix that turns column vectors anticlockwise, as seen from above."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.array([(cos, -sin, 0), (sin, cos, 0), (0, 0, 1)])


@frozen(eq=False)
class Panorama:
    """The nearest point in each direction from head height in the middle of the ring."""

    points: Floats
    colours: Floats
    """Each point's colour in linear light."""

    @classmethod
    def of(cls, model: Model, sky: bool) -> "Panorama":
        """Look round a model whose colours have their light in them."""
        eye, step = np.array([0, 0, EYE[2]]), 2 * math.pi / COLUMNS
        found = sample(model, lambda at: 0.45 * step * np.maximum(length(at - eye), 1))
        slots, sight = model.slots[found.triangles], found.points - eye
        texels, clear = model.texels(slots, found.uv)
        two_sided = np.array([each.two_sided for each in model.materials])[slots]
        seen = ~clear & (two_sided | ((sight * found.facing).sum(axis=1) < 0))
        slope = np.arctan2(sight[:, 2], length(sight[:, :2]))
        row = np.floor((slope - LOWEST) / (HIGHEST - LOWEST) * ROWS).astype(int)
        column = np.floor(np.arctan2(sight[:, 1], sight[:, 0]) / step).astype(int) % COLUMNS
        near = np.flatnonzero(seen & (row >= 0) & (row < ROWS))
        near = near[np.argsort(length(sight[near]))]
        cells, firsts = np.unique((row * COLUMNS + column)[near], return_index=True)

        rows, columns = np.divmod(np.arange(ROWS * COLUMNS), COLUMNS)
        rise, round_ = LOWEST + (rows + 0.5) / ROWS * (HIGHEST - LOWEST), (columns + 0.5) * step
        rays = unit(np.column_stack([np.cos(round_), np.sin(round_), np.tan(rise)]))
        points, colours = rays * SKY_RADIUS, sky_colours(rays[:, 2]) ** 2.2 * sky
        hits = near[firsts]
        points[cells] = found.points[hits]
        colours[cells] = found.colours[hits] * texels[hits]
        return cls(points, colours)

    def best_turn(self) -> float:
        """Return the turn of the scene, in degrees, that gives the duller view the most to see."""

        def worth(turn: int) -> float:
            views = (self._view(turn + about)[0] for about in (0, 180))
            return min(map(self._interest, views)) * PREFERRED.get(turn, 1)

        return max(TURNS, key=worth)

    def exposure(self, turn: float) -> Exposure:
        """Return the exposure for this turn, which has haze only if a pattern needs it."""
        for haze in HAZES.tolist():
            shown = np.minimum(1, self.colours) ** (1 / 2.2) * (1 - haze) + haze * HAZE_GREY
            gains = evolve(self, colours=shown**2.2)._gains(turn)
            step = HARMLESS if haze else STARK
            if not _has_pattern(np.minimum(1, shown * max(gains)) ** 2.2 @ LUMINANCE, step):
                break
        return Exposure(*gains, haze)

    def _gains(self, turn: float) -> tuple[float, float]:
        """Return what to multiply 1P's colours and 2P's by, for views that are equally bright."""
        gains = np.geomspace(1 / MOST_GAIN**2, MOST_GAIN, 80)
        curves = [self._brightness(turn + about, gains) + 1e-9 * gains for about in (0, 180)]
        as_made = [np.interp(1, gains, curve) for curve in curves]
        wanted = np.clip(math.sqrt(math.prod(as_made)), DIMMEST, BRIGHTEST)
        wanted = min(wanted, *(curve[-1] for curve in curves))
        first, second = (float(np.interp(wanted, curve, gains)) ** (1 / 2.2) for curve in curves)
        return first, second

    def _view(self, turn: float) -> tuple[NDArray[np.int64], Floats]:
        """Return the points that 1P sees once the scene is turned, and each one's share of it."""
        eye = eye_of(built_in_library(), built_in_library().stance)
        points = self.points @ turn_matrix(turn).T + (0, SEPARATION / 2, 0)
        spots = eye.project(points)
        seen = np.flatnonzero((points[:, 1] > 0) & (np.abs(spots - 0.5) < 0.5).all(axis=1))
        cells = (spots[seen] * VIEW_CELLS).astype(int) @ (1, VIEW_CELLS)
        shares = 1 / np.bincount(cells)[cells]
        return seen, shares / shares.sum()

    def _interest(self, seen: NDArray[np.int64]) -> float:
        """Return a score for a view, which is low for a void, a bare wall or a wall close up."""
        away = length(self.points[seen])
        shades = (self.colours[seen] @ LUMINANCE)[away < SKY_RADIUS / 2] ** (1 / 2.2)
        if not len(shades):
            return 0
        depth = (away[away < SKY_RADIUS / 2] / ROOMY).clip(0, 1) ** 3
        return float((0.02 + shades.std()) * depth.sum())

    def _brightness(self, turn: float, gains: Floats) -> Floats:
        seen, shares = self._view(turn)
        exposed = np.minimum(1, np.multiply.outer(gains, self.colours[seen]))
        return np.asarray(exposed @ LUMINANCE @ shares)


def _has_pattern(luminances: Floats, step: float) -> bool:
    """Return whether a panorama has stripes or checks over a large part of any view."""
    cells = np.pad(luminances.reshape(ROWS, COLUMNS), ((0, 0), (0, PATTERN_CELLS[1])), "wrap")
    edges = (np.abs(np.diff(cells, axis=axis)) > step for axis in (0, 1))
    shares = (sliding_window_view(each, PATTERN_CELLS).mean(axis=(2, 3)).max() for each in edges)
    return bool(max(shares) > PATTERN_EDGES)
