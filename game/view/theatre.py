"""What every mode draws with: the split screen, each half's effects, and the portrait studio."""

from collections.abc import Mapping

from attrs import frozen
from panda3d.core import BitMask32, NodePath, Texture

from game.animation.contract import Repertoire
from game.animation.performer import Face
from game.animation.viewpoints import Viewpoint
from game.engine import Engine
from game.view.effects import Effects
from game.view.figure import Costume
from game.view.quality import Governor, Quality
from game.view.split_screen import SplitScreen, Wash
from game.view.studio import Studio
from rules.inputs import PLAYERS

PORTRAIT_PIXELS = 384


@frozen
class Vantage:
    space: NodePath
    viewpoint: Viewpoint
    worn_by: int | None = None
    """The player whose eye this is."""


class Theatre:
    def __init__(self, engine: Engine, repertoire: Repertoire, governor: Governor) -> None:
        self.calm = False
        self._governor = governor
        self._rehearsed: Quality | None = None
        self._screen = SplitScreen(engine)
        self._effects = {
            h: Effects(self._screen.private_node(h, NodePath("wings"))) for h in PLAYERS
        }
        self._studio = Studio(engine, repertoire.skeleton, PORTRAIT_PIXELS)
        self._stance = repertoire.stance
        self._portraits: dict[tuple[Costume, str], Texture] = {}

    def look(self, half: int, vantage: Vantage, clock: int) -> Effects:
        """Point a half's camera. Flush its effects once they are drawn."""
        self._screen.eyes[half].look(vantage.space, vantage.viewpoint)
        effects = self._effects[half]
        effects.root.reparent_to(vantage.space)
        effects.begin(vantage.viewpoint, clock)
        if self._rehearsed is not self._governor.quality:
            effects.rehearse()
        return effects

    def compose(self, washes: dict[int, Wash]) -> None:
        self._screen.quality = self._rehearsed = self._governor.quality
        self._screen.compose(washes)

    def cameras(self, halves: Mapping[int, bool]) -> BitMask32:
        """The mask of the halves that are marked true."""
        mask = BitMask32()
        for half in filter(halves.get, PLAYERS):
            mask |= self._screen.eyes[half].mask
        return mask

    def portrait(self, costume: Costume, face: str, viewpoint: Viewpoint) -> Texture:
        if (costume, face) not in self._portraits:
            picture = self._studio.photograph(costume, self._stance, Face(face), viewpoint)
            self._portraits[costume, face] = picture
        return self._portraits[costume, face]

    def close(self) -> None:
        self._screen.close()
        self._studio.close()
