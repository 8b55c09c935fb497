"""One fighter alone in the ring, behind the career's pages."""

from game.animation.faces import blinking
from game.animation.viewpoints import Viewpoint
from game.modes.boss.shots import BossShot
from game.modes.boss.view import BossView
from game.modes.boss.view_state import BossViewState
from game.modes.versus.view_state import VersusViewState
from game.render.cameras import ALL_CAMERAS, NO_CAMERAS
from game.render.renderer import CameraPlacement, Renderer
from rules.boss.definition import Boss
from rules.career.habit import Move
from rules.core.inputs import opponent_of
from rules.core.setup import CHARACTERS

# In the fighter's own space.
AT_THE_RIGHT = Viewpoint((0.5, 2.7, 1.35), (1.15, 0, 1.25), fov=46)
IN_THE_MIDDLE = Viewpoint((0, 2.7, 1.3), (0, 0, 1.35), fov=46)
TAUNT_EVERY = 300


class FighterStage:
    """An opponent who makes their entrance and now and then taunts, or a winner who is cheered."""

    def __init__(self, renderer: Renderer, character: str, player: int, has_won: bool) -> None:
        self._renderer, self._player, self._has_won = renderer, player, has_won
        self._state = VersusViewState(renderer.library, (character,) * 2, 0, intro=not has_won)
        self._age = 0
        if has_won:
            self._state.animation.cut_to(player, "Win")

    def tick(self) -> None:
        self._age += 1
        if self._age % TAUNT_EVERY == 0 and not self._has_won:
            self._state.gesture(self._player, Move.TAUNT)
        self._state.rest()

    def show(self) -> None:
        """Set up the next frame to show the fighter."""
        ring, player = self._renderer.ring, self._player
        ring.dress(player, self._state.characters[0])
        ring.face_off()
        ring.arena.cheer(float(self._has_won), self._age)
        if other := ring.boxers.get(opponent_of(player)):
            other.hide_from(ALL_CAMERAS)
        boxer, (pose, face, _) = ring.boxers[player], self._state.figures()[player]
        boxer.set_pose(pose, face)
        if blinking(self._age, player):
            boxer.blink()
        boxer.show_only_arms_to(NO_CAMERAS)
        boxer.hide_from(NO_CAMERAS)
        shot = IN_THE_MIDDLE if self._has_won else AT_THE_RIGHT
        self._renderer.compose({1: CameraPlacement(ring.corners[player], shot)})


class BossStage:
    """A boss in its own arena, as on the page of bosses."""

    def __init__(self, renderer: Renderer, boss: Boss) -> None:
        self._view = renderer.view(BossView)
        self._state = BossViewState(self._view.library, boss, CHARACTERS, seed=0)
        self._state.cut(BossShot.SHOWCASE)

    def tick(self) -> None:
        self._state.rest()

    def show(self) -> None:
        """Set up the next frame to show the boss."""
        self._view.show(self._state)
