"""The fitted part of the detector: a few small networks, kept in `model.npz`."""

import io
from functools import cache
from importlib import resources

import numpy as np
from attrs import frozen

from sensors.motion.samples import Floats

FILE_NAME = "model.npz"
VERSION = 3
_NAMES = "plain_finder", "plain_namer", "tracked_finder", "tracked_namer"


@frozen(eq=False)
class Network:
    """Several ReLU networks whose mean is steadier on new players than any one of them.

    Each layer is a matrix of weights for each member, with its biases as the last row.
    """

    layers: tuple[Floats, ...]

    def logits(self, features: Floats) -> Floats:
        """Return the members' mean output for one row of features, or for each of several."""
        *hidden, last = self.layers
        values = np.atleast_2d(features).astype(self.layers[0].dtype)[None]
        for layer in hidden:
            values = np.maximum(values @ layer[:, :-1] + layer[:, -1:], 0)
        logits = (values @ last[:, :-1] + last[:, -1:]).mean(axis=0)
        return np.asarray(logits if features.ndim > 1 else logits[0])


def pack_networks(version: int, **networks: Network) -> bytes:
    """Return the networks as the contents of an `.npz` file, at half precision."""
    arrays = {
        f"{name}_{depth}": layer.astype(np.float16)
        for name, network in networks.items()
        for depth, layer in enumerate(network.layers)
    }
    file = io.BytesIO()
    np.savez(file, allow_pickle=False, version=version, **arrays)
    return file.getvalue()


def unpack_networks(data: bytes, version: int, *names: str) -> list[Network]:
    """Read the named networks from `.npz` data. Another version raises `ValueError`."""
    with np.load(io.BytesIO(data), allow_pickle=False) as arrays:
        if arrays["version"] != version:
            raise ValueError(f"version: {arrays['version']} is not {version}; refit the model")
        return [
            Network(tuple(arrays[key].astype(np.float32) for key in arrays if key.startswith(name)))
            for name in names
        ]


@frozen(eq=False)
class Networks:
    finder: Network
    """The network with one logit: that a right fist is about to arrive."""
    namer: Network
    """The network with six logits: each of `PUNCHES` by a left arm, then each by a right arm."""


@frozen(eq=False)
class Model:
    plain: Networks
    """The networks for a band with only an accelerometer."""
    tracked: Networks
    """The networks for a band that also has a gyroscope."""

    def to_bytes(self) -> bytes:
        networks = self.plain.finder, self.plain.namer, self.tracked.finder, self.tracked.namer
        return pack_networks(VERSION, **dict(zip(_NAMES, networks, strict=True)))

    @classmethod
    def from_bytes(cls, data: bytes) -> "Model":
        networks = unpack_networks(data, VERSION, *_NAMES)
        return cls(Networks(*networks[:2]), Networks(*networks[2:]))


@cache
def shipped_model() -> Model:
    """Return the fitted model that comes with the game."""
    return Model.from_bytes((resources.files("sensors.motion") / FILE_NAME).read_bytes())
