"""People's own models once loaded: their meshes by part, as ours are, and a little more."""

from collections.abc import Sequence
from typing import NamedTuple

from game.render.meshes import Mesh, Parts
from game.render.proportions import Proportions

HAZE_GREY = 0.5
COARSE_DETAIL = 2


class OwnCharacter(dict[str, Sequence[Mesh]]):
    """An artist's character, whose meshes are posed through its `proportions`."""

    def __init__(
        self, parts: Parts, proportions: Proportions, coarse: "OwnCharacter | None" = None
    ) -> None:
        super().__init__(parts)
        self.proportions, self._coarse = proportions, coarse

    def at(self, level: int) -> "OwnCharacter":
        """Return the character at a level of detail. Only its gloves and outlines differ."""
        return self._coarse if self._coarse and level >= COARSE_DETAIL else self


class Exposure(NamedTuple):
    """How an arena's colours are changed on the screen, by shaders/world/own_scenery.vert."""

    first: float
    """What they are multiplied by in 1P's view."""
    second: float
    haze: float
    """How far they are mixed with `HAZE_GREY` before that."""


class OwnArena(dict[str, Sequence[Mesh]]):
    """An artist's arena, whose meshes are drawn with its `exposure`."""

    def __init__(self, parts: Parts, exposure: Exposure, ring: bool) -> None:
        super().__init__(parts)
        self.exposure = exposure
        self.ring = ring
        """Whether our ropes and posts stand in it."""
