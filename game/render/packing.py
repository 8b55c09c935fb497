"""Packing a mesh's numbers so that they deflate to a third of the size, and unpack quickly."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Bytes = NDArray[np.uint8]


def pack(numbers: ArrayLike) -> Bytes:
    """Return a run of 16-bit whole numbers as the differences between neighbours, in two rows.

    The first row has the low bytes. The second has the high bytes, which are nearly all zero.
    """
    whole = np.asarray(numbers)
    if np.abs(whole).max() >= 2**15:
        raise ValueError("a mesh is too large, or has too many vertices, for 16 bits")
    # The bias keeps a small step down from borrowing from the high byte.
    steps = (np.diff(whole.astype(np.int64), prepend=0) + 128).astype("<u2")
    return np.ascontiguousarray(steps.view(np.uint8).reshape(-1, 2).T)


def unpack(packed: Bytes) -> NDArray[np.int16]:
    """Return the numbers that `pack` was given."""
    steps: NDArray[np.int16] = packed[1].astype(np.int16)
    steps <<= 8
    steps |= packed[0]
    steps -= 128
    np.cumsum(steps, dtype=np.int16, out=steps)
    return steps
