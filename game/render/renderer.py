"""What every mode draws with: the split screen, each half's effects, and portraits."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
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
from game.render.effects import NO_WASH, Effects
from game.render.feedback import Feedback
from game.render.portraits import PortraitRenderer
from game.render.quality import Quality, QualityGovernor
from game.render.ring import Ring
from game.render.split_screen import SplitScreen

PORTRAIT_PIXELS, MOST_PORTRAITS = 384, 96

View = TypeVar("View")


@frozen
class CameraPlacement:
    """Where one half's camera stands, as a viewpoint in the node `space`, and whose view it is."""

    space: NodePath
    viewpoint: Viewpoint
    eye_of_player: int | None = None
    """The player through whose eyes the camera looks, or None for a view from outside."""
    flashes_of_player: int | None = None
    """The player whose full-screen effects a view from outside still shows."""
    feedback: Feedback | None = None
    """This half's own feedback, if the halves show different fights."""


class Renderer:
    """The 3D picture that all modes share: its cameras, effects, ring, art and portraits."""

    def __init__(self, engine: Engine, beasts: Beasts, quality: Quality | None = None) -> None:
        """Load the clips and art, and build the ring. `beasts` are the bodies that the modes add.

        With no `quality`, an offscreen picture has the highest, and a window what it can keep up.
        """
        slow = not engine.offscreen and engine.draws_in_software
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
        """Return a new cache of boxers' models, whose detail follows the current quality."""
        return ModelCache(self.art, self.library.skeleton, lambda: self.governor.quality)

    def refresh_art(self) -> None:
        """Reload any of the player's own characters and arenas that have changed."""
        if self.art.refresh(self.notices.append):
            self._portraits.clear()

    def view(self, kind: Callable[["Renderer"], View]) -> View:
        """Return the one instance of a mode's view class, building it when it is first wanted."""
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

        `placements` are by half: 1 is the left and 2 the right. With only the first, its view fills
        the window. Only a fight has `feedback`.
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

    @contextmanager
    def reduced(self) -> Iterator[None]:
        """Reduce flashes and shakes in whatever the block shows, whatever the settings say."""
        chosen, self.reduced_motion = self.reduced_motion, True
        try:
            yield
        finally:
            self.reduced_motion = chosen

    def coarsen_canvas(self, coarse: bool) -> None:
        """Choose whether low quality draws the 2D canvas at the 3D picture's reduced size too."""
        self._screen.coarsen_canvas(coarse)

    def cameras(self, halves: Iterable[int]) -> BitMask32:
        """Return the mask of the cameras of these halves of the screen, where 1 is the left."""
        mask = BitMask32()
        for half in halves:
            mask |= self._screen.eyes[half].mask
        return mask

    def eyes_of(self, player: int, placements: Mapping[int, CameraPlacement]) -> BitMask32:
        """Return the mask of the cameras that `placements` put at this player's own eye."""
        return self.cameras(h for h, each in placements.items() if each.eye_of_player == player)

    def portrait(self, character: str, player: int, face: str = Face.FOCUSED) -> Texture:
        """Return a portrait of a character, as this player wears it, with the expression `face`."""
        return self.portrait_of(Appearance.of(character, player, self.art.beasts), face)

    def portraits(self, characters: Sequence[str]) -> Callable[[int, str], Texture]:
        """Return a function that gives a player's portrait with a given face."""
        return lambda player, face: self.portrait(characters[player - 1], player, face)

    def portrait_of(self, appearance: Appearance, face: str) -> Texture:
        """Return a portrait of a boxer with this appearance and the expression `face`.

        The latest are kept. The first call for one takes a frame of its own to draw.
        """
        if (appearance, face) not in self._portraits:
            if len(self._portraits) >= MOST_PORTRAITS:
                del self._portraits[next(iter(self._portraits))]
            viewpoint = shots.BEAST_PORTRAIT if appearance.is_beast else shots.PORTRAIT
            viewpoint = shots.RIVAL_PORTRAIT if appearance.is_rival else viewpoint
            self._portraits[appearance, face] = self._portrait_renderer.portrait_of(
                appearance, self.library.stance, Face(face), viewpoint
            )
        return self._portraits[appearance, face]

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def close(self) -> None:
        """Free the split screen's and the portraits' buffers."""
        self._screen.close()
        self._portrait_renderer.close()
