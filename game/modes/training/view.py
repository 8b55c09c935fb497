"""Each pupil's own ring, with the coach or the bag before them."""

from collections.abc import Mapping

from attrs import define

from game.animation.following import GloveFollower
from game.animation.viewpoints import eye_of
from game.modes.versus.slow_motion import Figures
from game.modes.versus.view_state import VersusViewState
from game.render.arena import attach_props
from game.render.boxer_model import Appearance
from game.render.cameras import ALL_CAMERAS, NO_CAMERAS
from game.render.effects import Effects
from game.render.meshes import load_parts
from game.render.renderer import CameraPlacement, Renderer
from game.render.ring import Ring
from rules.core.inputs import PLAYERS, Action, opponent_of
from rules.versus.events import Landed
from ui.toolkit.canvas import outward

COACH = Appearance.of_boss("robot", "#14A3A8")
HOOK_HEIGHT = 3.2
STIFFNESS, DAMPING, PUSH = 0.011, 0.045, 0.5


@define
class Bag:
    """The heavy bag's swing, as a damped pendulum.

    Angles are in degrees: the real part is away from the pupil, and the imaginary to their right.
    """

    angle: complex = 0
    speed: complex = 0

    def tick(self) -> None:
        """Advance the swing by one tick."""
        self.speed -= STIFFNESS * self.angle + DAMPING * self.speed
        self.angle += self.speed

    def hit(self, punch: Landed) -> None:
        """Push the bag away from the pupil, and sideways from the hand that punched it."""
        across = -outward(punch.hand) * (0.9 if punch.kind is Action.HOOK else 0.3)
        self.speed += PUSH * complex(1, across)


class TrainingView:
    """The 3D scene of training: a ring for each pupil, with the coach or the bag in it."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._rings = {player: Ring(renderer.model_cache()) for player in PLAYERS}
        self._bags = {}
        for player, ring in self._rings.items():
            self._bags[player] = hook = ring.corners[opponent_of(player)].attach_new_node("bag")
            hook.set_z(HOOK_HEIGHT)
            attach_props(load_parts("bag")["Props"], hook)

    def show(
        self,
        states: Mapping[int, VersusViewState],
        bags: Mapping[int, Bag],
        followers: Mapping[int, GloveFollower],
    ) -> None:
        """Set up the next frame with each pupil's own view: of their bag, or else of the coach."""
        renderer, placements, own_poses = self._renderer, {}, {}
        figures = {player: state.figures() for player, state in states.items()}
        for player, state in states.items():
            eye = eye_of(renderer.library, figures[player][player].pose, renderer.reduced_motion)
            eye = state.feedback.kicked(player, eye, renderer.reduced_motion)
            space = self._rings[player].corners[player]
            placements[player] = CameraPlacement(space, eye, player, feedback=state.feedback)
            self._place(player, state, figures[player], bags.get(player))
            own = followers[player].applied(renderer.library, figures[player][player].pose)
            self._rings[player].boxers[player].set_own_arms(own)
            own_poses[player] = own

        def draw(effects: Effects, placement: CameraPlacement) -> None:
            if player := placement.eye_of_player:
                states[player].draw(
                    effects, player, figures[player], own_poses[player], at_bag=player in bags
                )

        renderer.compose(placements, None, draw)

    def _place(
        self, player: int, state: VersusViewState, figures: Figures, bag: Bag | None
    ) -> None:
        ring, coach = self._rings[player], opponent_of(player)
        ring.dress(player, state.characters[player - 1])
        ring.place(coach, COACH)
        ring.arena.cheer(0, state.feedback.clock)
        for side, figure in figures.items():
            ring.boxers[side].set_pose(*figure)
        ring.boxers[player].show_only_arms_to(self._renderer.cameras([player]))
        ring.boxers[coach].hide_from(ALL_CAMERAS if bag else NO_CAMERAS)
        if bag:
            self._bags[player].show()
            self._bags[player].set_hpr(0, -bag.angle.real, bag.angle.imag)
        else:
            self._bags[player].hide()
