"""Each pupil's own ring, with the coach or the bag before them."""

import math
from collections.abc import Mapping

from attrs import define

from game.animation.accents import Figure
from game.animation.faces import Face
from game.animation.following import GloveFollower
from game.animation.poses import eased, glove_bone
from game.animation.reach import reaching
from game.animation.tracks import ClipFrame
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
from rules.core.inputs import PLAYERS, Action, Hand, opponent_of
from rules.core.looks import COACH_BODY
from rules.training.drills import BEAT_TICKS, MINUTE, WORK_TICKS
from rules.training.lane import Lane
from rules.training.workout import Workout
from rules.versus.events import Landed
from ui.toolkit.canvas import outward

COACH = Appearance(COACH_BODY, "#22CFC4")
STEP_BACK = 0.55
"""How many metres further off the coach stands in a workout, to be seen whole."""
SHAKE = 0.06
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
        lanes: Mapping[int, Lane],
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
            self._place(lanes[player], state, figures[player], bags[player])
            own = followers[player].applied(renderer.library, figures[player][player].pose)
            self._rings[player].boxers[player].set_own_arms(own)
            own_poses[player] = own

        def draw(effects: Effects, placement: CameraPlacement) -> None:
            player = placement.eye_of_player
            # A workout has no impacts, and the coach's punches are not to be blocked.
            if player and not isinstance(lane := lanes[player], Workout):
                own = own_poses[player]
                states[player].draw(effects, player, figures[player], own, lane.on_the_bag)

        renderer.compose(placements, None, draw)

    def _coaching(self, workout: Workout, figure: Figure) -> Figure:
        """Return the coach with a friendly face, and in a rest shaking out each arm in turn."""
        library, left = self._renderer.library, workout.drill.rest_left(workout.sparring.ticks)
        if not left:
            return figure._replace(face=Face.FOCUSED if workout.coming else Face.JOYFUL)
        loose = ClipFrame.looping(library, "ArmsDown", workout.sparring.ticks).pose(library)
        for hand in Hand:
            turn = 2 * math.pi * left / BEAT_TICKS + math.pi * (hand is Hand.LEFT)
            shake = outward(hand) * (0.1 + SHAKE * math.sin(turn)), SHAKE * math.cos(turn), 0.06
            glove = library.skeleton.place(loose, glove_bone(hand))
            loose = reaching(library.skeleton, loose, hand, glove + shake)
        share = eased(min(left, MINUTE - WORK_TICKS - left) / BEAT_TICKS)
        return Figure(figure.pose.mixed(loose, share), Face.JOYFUL)

    def _place(self, lane: Lane, state: VersusViewState, figures: Figures, bag: Bag) -> None:
        player, coach = lane.player, opponent_of(lane.player)
        ring = self._rings[player]
        ring.face_off()
        if isinstance(lane, Workout):
            ring.corners[coach].set_y(ring.corners[coach], -STEP_BACK)
            figures = {side: _unlit(figure) for side, figure in figures.items()}
            figures[coach] = self._coaching(lane, figures[coach])
        ring.dress(player, state.characters[player - 1])
        ring.place(coach, COACH)
        ring.arena.cheer(0, state.feedback.clock)
        for side, figure in figures.items():
            ring.boxers[side].set_pose(*figure)
        ring.boxers[player].show_only_arms_to(self._renderer.cameras([player]))
        ring.boxers[coach].hide_from(ALL_CAMERAS if lane.on_the_bag else NO_CAMERAS)
        if lane.on_the_bag:
            self._bags[player].show()
            self._bags[player].set_hpr(0, -bag.angle.real, bag.angle.imag)
        else:
            self._bags[player].hide()


def _unlit(figure: Figure) -> Figure:
    """Return a figure without the glow that elsewhere means "block this"."""
    accents = figure.accents.in_full_colour()
    left, right = (arm._replace(charge=0) for arm in (accents.left, accents.right))
    return figure._replace(accents=accents._replace(left=left, right=right))
