"""People's own models once loaded: their meshes by part, as ours are, and a little more."""

from collections.abc import Sequence

from game.render.meshes import Mesh, Parts
from game.render.proportions import Proportions


class OwnCharacter(dict[str, Sequence[Mesh]]):
    """An artist's character, whose meshes are posed through its `proportions`."""

    def __init__(self, parts: Parts, proportions: Proportions) -> None:
        super().__init__(parts)
        self.proportions = proportions


class OwnArena(dict[str, Sequence[Mesh]]):
    """An artist's arena. `exposures` multiply its colours in 1P's view and in 2P's."""

    def __init__(self, parts: Parts, exposures: tuple[float, float], ring: bool) -> None:
        super().__init__(parts)
        self.exposures = exposures
        self.ring = ring
        """Whether our ropes and posts stand in it."""
