"""Rotations as arrays whose last axis is (w, x, y, z)."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

IDENTITY = np.array([1.0, 0, 0, 0])

# The Hamilton product as a table, so that any number of products is two array operations.
_PRODUCT = np.zeros((4, 4, 4))
for _left, _row in enumerate([(1, 2, 3, 4), (2, -1, 4, -3), (3, -4, -1, 2), (4, 3, -2, -1)]):
    for _right, _term in enumerate(_row):
        _PRODUCT[_left, _right, abs(_term) - 1] = np.sign(_term)
# Likewise a rotation's matrix, from the products of its quaternion's parts: q v q* written out.
_MATRIX = np.einsum("avm,mbr,b->abrv", _PRODUCT, _PRODUCT, [1, -1, -1, -1])[..., 1:, 1:].reshape(
    16, 9
)
_FIRSTS, _SECONDS = np.divmod(np.arange(16), 4)
_NEXT, _LAST = np.array([1, 2, 0]), np.array([2, 0, 1])


def length(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt((vectors * vectors).sum(axis=-1)))


def unit(vectors: Floats) -> Floats:
    squares = np.add.reduce(vectors * vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.sqrt(squares + 1e-24))


def multiply(second: Floats, first: Floats) -> Floats:
    """Return the rotation that applies `first` and then `second`."""
    pairs = second.take(_FIRSTS, axis=-1) * first.take(_SECONDS, axis=-1)
    return np.asarray(pairs @ _PRODUCT.reshape(16, 4))


def inverse(rotations: Floats) -> Floats:
    return np.asarray(rotations * (1, -1, -1, -1))


def matrices(rotations: Floats) -> Floats:
    """Return the 3x3 matrix of each rotation."""
    pairs = rotations.take(_FIRSTS, axis=-1) * rotations.take(_SECONDS, axis=-1)
    return np.asarray((pairs @ _MATRIX).reshape(*rotations.shape[:-1], 3, 3))


def rotate(rotations: Floats, vectors: Floats) -> Floats:
    return np.asarray((matrices(rotations) @ vectors[..., None])[..., 0])


def cross(first: Floats, second: Floats) -> Floats:
    """Return the cross product. For a few vectors, `np.cross` takes ten times as long."""
    return np.asarray(
        first[..., _NEXT] * second[..., _LAST] - first[..., _LAST] * second[..., _NEXT]
    )


def mix(start: Floats, end: Floats, share: float | Floats) -> Floats:
    """Return the rotation that is `share` of the way from `start` to `end`, the short way round."""
    nearer = np.where((start * end).sum(axis=-1, keepdims=True) < 0, -end, end)
    return unit(start + (nearer - start) * share)


def slerp(start: Floats, end: Floats, share: Floats) -> Floats:
    """Return the rotation that is `share` of the way from `start` to `end`, at an even speed."""
    angle = np.arccos(np.clip(np.abs((start * end).sum(axis=-1, keepdims=True)), 0, 1 - 1e-12))
    behind, ahead = np.sin(angle * share), np.sin(angle * (1 - share))
    return mix(start, end, behind / (behind + ahead))


def between(start: Floats, end: Floats) -> Floats:
    """Return the smallest rotation that turns the direction `start` into the direction `end`."""
    start, end = unit(start), unit(end)
    return unit(np.array([1 + start @ end, *cross(start, end)]))


def from_matrix(matrices: Floats) -> Floats:
    """Return the rotation in each 3x3 or 4x4 matrix, whatever its scale, and even if it mirrors."""
    axes = matrices[..., :3, :3].swapaxes(-1, -2)
    axes = unit(axes) * np.sign(np.linalg.det(axes))[..., None, None]
    (xx, yx, zx), (xy, yy, zy), (xz, yz, zz) = np.moveaxis(axes, (-2, -1), (0, 1))
    table = [
        [1 + xx + yy + zz, zy - yz, xz - zx, yx - xy],
        [zy - yz, 1 + xx - yy - zz, xy + yx, xz + zx],
        [xz - zx, xy + yx, 1 - xx + yy - zz, yz + zy],
        [yx - xy, xz + zx, yz + zy, 1 - xx - yy + zz],
    ]
    outer = np.moveaxis(np.array(table), (0, 1), (-2, -1))
    largest = outer.diagonal(axis1=-2, axis2=-1).argmax(axis=-1)
    return unit(np.take_along_axis(outer, largest[..., None, None], axis=-2)[..., 0, :])
