"""What every mode draws with: the split screen, each half's effects, and portraits."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Self, TypeVar

from attrs import frozen
from panda3d.core import BitMask32, NodePath, Texture

from game.animation.clip_files import fighter_contract, load_library
from game.animation.faces import Face
from game.animation.viewpoints import Viewpoint
from game.platform.engine import Engine
from game.render import shots
from game.render.art import Art, Beasts
from game.render.boxer_model import Appearance, ModelCache
from game.render.buffers import draws_in_software
from game.render.effects import NO_WASH, Effects
from game.render.feedback import Feedback
from game.render.portraits import PortraitRenderer
from game.render.quality import Quality, QualityGovernor
from game.render.ring import Ring
from game.render.split_screen import SplitScreen

PORTRAIT_PIXELS = 384

View = TypeVar("View")


@frozen
class CameraPlacement:
    space: NodePath
    viewpoint: Viewpoint
    eye_of_player: int | None = None
    flashes_of_player: int | None = None
    """For a view from outside that still shows someone's full-screen effects."""
    feedback: Feedback | None = None
    """Its own, if the halves show different fights."""


class Renderer:
    def __init__(self, engine: Engine, beasts: Beasts, quality: Quality | None = None) -> None:
        """`beasts` are the bodies that the modes add.

        With no `quality`, a picture has the highest, and a window what it can keep up.
        """
        slow = not engine.offscreen and draws_in_software(engine)
        start = quality or (Quality.MEDIUM if slow else Quality.HIGH)
        self.governor = QualityGovernor(start, automatic=not (quality or engine.offscreen))
        self.reduced_motion = False
        self.library, self.notices = load_library(fighter_contract())
        self.art = Art(beasts)
        self.art.refresh(self.notices.append)
        self.ring = Ring(self.model_cache())
        self._screen = SplitScreen(engine)
        self._effects = {half: Effects(eye) for half, eye in self._screen.eyes.items()}
        self._precompiled: set[Quality] = set()
        self._portrait_renderer = PortraitRenderer(
            engine, self.art, self.library.skeleton, PORTRAIT_PIXELS
        )
        self._portraits: dict[tuple[Appearance, str], Texture] = {}
        self._views: dict[Callable[..., object], Any] = {}

    def model_cache(self) -> ModelCache:
        """One whose figures follow the quality."""
        return ModelCache(self.art, self.library.skeleton, lambda: self.governor.quality)

    def refresh_art(self) -> bool:
        """Take up any change to the player's own characters and arenas. Says if there was one."""
        if changed := self.art.refresh(self.notices.append):
            self._portraits.clear()
        return changed

    def view(self, kind: Callable[["Renderer"], View]) -> View:
        """A mode's own scene graph, built when it is first wanted and then kept."""
        if kind not in self._views:
            self._views[kind] = kind(self)
        view: View = self._views[kind]
        return view

    def compose(
        self,
        placements: Mapping[int, CameraPlacement],
        feedback: Feedback | None = None,
        draw: Callable[[Effects, CameraPlacement], object] = lambda *_: None,
    ) -> None:
        """Point each half's camera, and have `draw` add its effects. Call before each frame.

        With only the first placement, its view fills the window. Only a fight has `feedback`.
        """
        quality = self.governor.quality
        self._screen.fit(quality, wide=len(placements) == 1)
        # Not behind the title, which has no eye and should open at once.
        in_play = any(each.eye_of_player for each in placements.values())
        precompile = in_play and quality not in self._precompiled
        self._precompiled |= {quality} if precompile else set()
        for half, placement in placements.items():
            self._screen.eyes[half].look(placement.space, placement.viewpoint)
            effects, own = self._effects[half], placement.feedback or feedback
            effects.begin(placement.space, own.clock if own else 0)
            draw(effects, placement)
            player = placement.eye_of_player or placement.flashes_of_player
            wash = own.wash(player, self.reduced_motion) if own and player else NO_WASH
            effects.flush(wash, precompile)

    def coarsen_canvas(self, coarse: bool) -> None:
        self._screen.coarsen_canvas(coarse)

    def cameras(self, halves: Iterable[int]) -> BitMask32:
        mask = BitMask32()
        for half in halves:
            mask |= self._screen.eyes[half].mask
        return mask

    def eyes_of(self, player: int, placements: Mapping[int, CameraPlacement]) -> BitMask32:
        return self.cameras(h for h, each in placements.items() if each.eye_of_player == player)

    def portrait(self, character: str, player: int, face: str = Face.FOCUSED) -> Texture:
        return self.portrait_of(Appearance.of(character, player, self.art.beasts), face)

    def portraits(self, characters: Sequence[str]) -> Callable[[int, str], Texture]:
        """Return a function that gives a player's portrait with a given face."""
        return lambda player, face: self.portrait(characters[player - 1], player, face)

    def portrait_of(self, appearance: Appearance, face: str) -> Texture:
        """The first call for each takes a frame of its own to draw."""
        if (appearance, face) not in self._portraits:
            viewpoint = shots.BEAST_PORTRAIT if appearance.is_beast else shots.PORTRAIT
            self._portraits[appearance, face] = self._portrait_renderer.portrait_of(
                appearance, self.library.stance, Face(face), viewpoint
            )
        return self._portraits[appearance, face]

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def close(self) -> None:
        self._screen.close()
        self._portrait_renderer.close()
