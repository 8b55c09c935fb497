"""The fitted part of the detector: two small networks, kept in `model.npz`."""

import io
from functools import cache
from importlib import resources

import numpy as np
from attrs import frozen

from sensors.motion.samples import Floats

FILE_NAME = "model.npz"
VERSION = 2


@frozen(eq=False)
class Network:
    """A committee of rectified networks, whose mean is steadier on strangers than any one.

    Each layer is a matrix of weights for each member, with its biases as the last row.
    """

    layers: tuple[Floats, ...]

    def logits(self, features: Floats) -> Floats:
        *hidden, last = self.layers
        values = features[None, None]
        for layer in hidden:
            values = np.maximum(values @ layer[:, :-1] + layer[:, -1:], 0)
        return np.asarray((values @ last[:, :-1] + last[:, -1:]).mean(axis=(0, 1)))


@frozen(eq=False)
class Model:
    finder: Network
    """One logit: a fist is about to arrive."""
    namer: Network
    """Six logits: each of `PUNCHES` by a left arm, then each by a right arm."""

    def to_bytes(self) -> bytes:
        arrays = {
            f"{name}_{depth}": layer.astype(np.float16)
            for name, network in (("finder", self.finder), ("namer", self.namer))
            for depth, layer in enumerate(network.layers)
        }
        file = io.BytesIO()
        np.savez(file, allow_pickle=False, version=VERSION, **arrays)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Model":
        with np.load(io.BytesIO(data), allow_pickle=False) as arrays:
            if arrays["version"] != VERSION:
                raise ValueError(f"version: {arrays['version']} is not {VERSION}; refit the model")
            finder, namer = (
                Network(tuple(arrays[key].astype(float) for key in arrays if key.startswith(name)))
                for name in ("finder", "namer")
            )
        return cls(finder, namer)


@cache
def shipped_model() -> Model:
    return Model.from_bytes((resources.files("sensors.motion") / FILE_NAME).read_bytes())
