"""The game's own HUD over a clip, as it stands at the bell."""

from functools import cache

from panda3d.core import Texture

from game.animation.contract import ClipLibrary
from game.animation.faces import Face
from game.modes.registry import all_beasts
from game.platform.engine import Engine
from game.render import shots
from game.render.art import Art
from game.render.boxer_model import Appearance
from game.render.portraits import PortraitRenderer
from rules.core.inputs import PLAYERS
from rules.core.setup import CHARACTERS
from rules.versus.match import VersusReplay
from ui.hud.versus.hud import VersusHud
from ui.toolkit.pen import Pen

PORTRAIT_PIXELS = 192


class SampleHud:
    def __init__(self, engine: Engine, library: ClipLibrary) -> None:
        self._portraits = PortraitRenderer(
            engine, Art(all_beasts()), library.skeleton, PORTRAIT_PIXELS
        )

        @cache
        def portrait(player: int, face: str) -> Texture:
            sitter = Appearance.of(CHARACTERS[player - 1], player, all_beasts())
            return self._portraits.portrait_of(sitter, library.stance, Face(face), shots.PORTRAIT)

        self._hud = VersusHud(VersusReplay().start().fight, portrait, dict.fromkeys(PLAYERS, ""))

    def draw(self, pen: Pen) -> None:
        self._hud.draw(pen, reduced_motion=True)

    def close(self) -> None:
        self._portraits.close()
