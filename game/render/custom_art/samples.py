"""Points spread evenly over a model, from which its floor and its views are judged."""

from collections.abc import Callable

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from game.animation.quaternions import Floats, cross, length, unit
from game.render.custom_art.models import Model

MOST_SAMPLES, MOST_PIECES, MOST_SPLITS = 700_000, 500_000, 40
LONGEST_EDGE = 24
"""A triangle is halved until its edges are this many spacings long, for one spacing to suit it."""
_STEPS = np.array([0.7548776662, 0.5698402910])
"""Multiples of these, less their whole parts, cover a square more evenly than chance does."""


@frozen(eq=False)
class Samples:
    """Points on a model's surface."""

    points: Floats
    facing: Floats
    """The direction in which each point's triangle faces."""
    triangles: NDArray[np.int64]
    """The number of each point's triangle."""
    uv: Floats
    colours: Floats


def sample(model: Model, spacing: Callable[[Floats], Floats]) -> Samples:
    """Return at least one point of each triangle. `spacing` says how far apart, at given places."""
    corners = np.hstack([model.points, model.uv, model.colours])[model.triangles]
    corners, sources = _halved(corners, spacing)
    first, spokes = corners[:, 0], corners[:, 1:] - corners[:, :1]
    areas = cross(spokes[:, 0, :3], spokes[:, 1, :3]) / 2
    apart = spacing(corners[..., :3].mean(axis=1))
    wanted = length(areas) / apart**2 + length(spokes[..., :3]).max(axis=1) / apart / 4
    counts = 1 + (wanted * min(1, MOST_SAMPLES / max(wanted.sum(), 1))).astype(int)
    piece = np.repeat(np.arange(len(corners)), counts)
    shares = np.outer(np.arange(len(piece)), _STEPS) % 1
    shares = np.where(shares.sum(axis=1, keepdims=True) > 1, 1 - shares, shares)
    rows = first[piece] + np.einsum("pk,pkc->pc", shares, spokes[piece])
    return Samples(rows[:, :3], unit(areas)[piece], sources[piece], rows[:, 3:5], rows[:, 5:])


def _halved(
    corners: Floats, spacing: Callable[[Floats], Floats]
) -> tuple[Floats, NDArray[np.int64]]:
    """Return triangles cut down to size, with the number of the one that each came from."""
    sources, small, its_sources = np.arange(len(corners)), list[Floats](), []
    for _ in range(MOST_SPLITS):
        edges = length(np.roll(corners[..., :3], -1, axis=1) - corners[..., :3])
        large = edges.max(axis=1) > LONGEST_EDGE * spacing(corners[..., :3].mean(axis=1))
        if not large.any() or sum(map(len, small)) + len(corners) > MOST_PIECES:
            break
        small.append(corners[~large])
        its_sources.append(sources[~large])
        order = (edges[large].argmax(axis=1)[:, None] + np.arange(3)) % 3
        start, end, apex = np.take_along_axis(corners[large], order[..., None], 1).swapaxes(0, 1)
        halves = (start, (start + end) / 2, apex), ((start + end) / 2, end, apex)
        corners = np.vstack([np.stack(each, axis=1) for each in halves])
        sources = np.tile(sources[large], 2)
    return np.vstack([*small, corners]), np.hstack([*its_sources, sources])
