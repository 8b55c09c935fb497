"""A file's meshes as triangles with a colour at each corner, which is all that we draw."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from attrs import frozen
from numpy.typing import NDArray
from panda3d.core import PNMImage, PNMImageHeader, StringStream, Texture

from game.animation.formats.surfaces import Surface
from game.animation.quaternions import Floats, unit

LUMINANCE = np.array([0.2126, 0.7152, 0.0722])
POINT, NORMAL, COLOUR, UV, REST = slice(3), slice(3, 6), slice(6, 9), slice(9, 11), slice(11, None)
"""The slices of a corner's row that hold each of its values."""
WIDEST_PICTURE, SAMPLED_SIZE = 8192, 512
SPLITS, UNEVEN = 4, 0.12
"""A triangle is cut in four, up to `SPLITS` times, while its texture is `UNEVEN` or worse."""
_QUARTERS = np.array([(0, 3, 5), (3, 1, 4), (5, 4, 2), (3, 4, 5)])


@frozen(eq=False)
class Piece:
    """One mesh of a file as separate triangles, with the bytes of its texture if it has one."""

    corners: Floats
    """The triangles' data, indexed by triangle, then corner, then column."""
    picture: bytes = b""

    @classmethod
    def of(cls, surface: Surface, matrices: Floats, *more: Floats) -> "Piece":
        """Return a surface as a piece, moved by one 4x4 matrix or by one for each vertex.

        `more` are further columns to add to each vertex.
        """
        linear = matrices[..., :3, :3]
        points = (linear @ surface.points[..., None])[..., 0] + matrices[..., :3, 3]
        normals = (np.linalg.pinv(linear).swapaxes(-1, -2) @ surface.normals[..., None])[..., 0]
        normals /= max(np.abs(normals).max(initial=0), 1e-300)
        rows = np.hstack([points, unit(normals), surface.colours, surface.uv, *more])
        mirrored = np.median(np.linalg.det(linear)) < 0
        return cls(rows[surface.triangles[:, :: -1 if mirrored else 1]], surface.picture)


def painted(pieces: Sequence[Piece], most_triangles: int) -> Floats:
    """Return the triangles of all the pieces, with textures multiplied into their corners' colours.

    Triangles are split where a texture has detail, while there are fewer than `most_triangles`.
    """
    lists, lookups = [each.corners for each in pieces], cache(_lookup)
    for _ in range(SPLITS):
        for number, piece in enumerate(pieces):
            room = (most_triangles - sum(map(len, lists))) // 3
            if piece.picture and room > 0:
                lists[number] = _refined(lists[number], lookups(piece.picture), room)
    for corners, piece in zip(lists, pieces, strict=True):
        if piece.picture:
            # A little way in, or the corner would take its neighbour's colour.
            inside = 0.9 * corners[..., UV] + 0.1 * corners[..., UV].mean(axis=1, keepdims=True)
            corners[..., COLOUR] *= lookups(piece.picture)(inside) ** 2.2
        corners[..., COLOUR] = corners[..., COLOUR].clip(0, 1)
    return np.vstack(lists)


def indexed(corners: Floats) -> tuple[Floats, NDArray[np.int64]]:
    """Return separate triangles as vertices and index triples, merging corners that are alike."""
    rows = np.ascontiguousarray(corners.reshape(-1, corners.shape[-1]).round(3), np.float32)
    keys = rows.view(f"V{rows.itemsize * rows.shape[1]}").ravel()
    _, firsts, order = np.unique(keys, return_index=True, return_inverse=True)
    return corners.reshape(rows.shape)[firsts], order.reshape(-1, 3)


def _refined(corners: Floats, lookup: Callable[[Floats], Floats], room: int) -> Floats:
    middles = (corners + np.roll(corners, -1, axis=1)) / 2
    six = np.concatenate([corners, middles], axis=1)
    centre = corners[..., UV].mean(axis=1, keepdims=True)
    seen = lookup(np.concatenate([0.9 * six[..., UV] + 0.1 * centre, centre], axis=1))
    even = (seen[:, :3] + np.roll(seen[:, :3], -1, axis=1)) / 2
    misses = seen[:, 3:] - np.concatenate([even, even.mean(axis=1, keepdims=True)], axis=1)
    error = np.abs(misses).max(axis=(1, 2))
    size = np.ptp(corners[..., POINT], axis=1).max(axis=1)
    worst = np.argsort(-error * size * (error > UNEVEN))[: min(room, (error > UNEVEN).sum())]
    quarters = six[worst][:, _QUARTERS].reshape(-1, *corners.shape[1:])
    return np.vstack([np.delete(corners, worst, axis=0), quarters])


def _lookup(picture: bytes) -> Callable[[Floats], Floats]:
    header, whole = PNMImageHeader(), PNMImage()
    if not header.read_header(StringStream(picture), report_unknown_type=False):
        raise ValueError("a texture is neither PNG nor JPEG")
    if max(header.get_x_size(), header.get_y_size()) > WIDEST_PICTURE:
        raise ValueError(f"a texture is more than {WIDEST_PICTURE} pixels wide")
    if not whole.read(StringStream(picture)):
        raise ValueError("a texture is damaged")
    small, texture = PNMImage(SAMPLED_SIZE, SAMPLED_SIZE, 3), Texture()
    small.quick_filter_from(whole)
    texture.load(small)
    levels = np.frombuffer(texture.get_ram_image_as("RGB").get_data(), np.uint8)
    pixels = levels.reshape(SAMPLED_SIZE, SAMPLED_SIZE, 3)[::-1] / 255

    def colour_at(uv: Floats) -> Floats:
        x, y = np.moveaxis((uv % 1 * SAMPLED_SIZE).astype(int) % SAMPLED_SIZE, -1, 0)
        return np.asarray(pixels[y, x])

    return colour_at
