"""Both fighters in the ring, and the cameras that watch them."""

from collections.abc import Mapping

import numpy as np

from game.animation.faces import blinking
from game.animation.following import GloveFollower
from game.animation.viewpoints import eye_of
from game.match.presenter import Camera
from game.modes.versus.slow_motion import SLOW_MOTION_TICKS
from game.modes.versus.view_state import ENTRANCE_TICKS, VersusViewState
from game.render import shots
from game.render.cameras import NO_CAMERAS
from game.render.effects import Effects
from game.render.renderer import CameraPlacement, Renderer
from rules.core.inputs import opponent_of
from ui.toolkit.canvas import outward

CHEST, RAYS_TICKS = np.array([0, 0, 1.45]), 30
TITLE_TURNS = {1: -42, 2: 42}
"""Degrees by which each fighter's head is turned, to show its face to ringside."""
KNOCKOUT_TURNS = -8, 40
"""Degrees by which the loser's and the winner's heads are turned in the slow motion."""


def show_fighters(
    renderer: Renderer,
    state: VersusViewState,
    camera: Camera,
    alone: int | None,
    followers: Mapping[int, GloveFollower],
) -> None:
    """Set up the next frame of a versus match: pose the fighters, and add cameras and effects.

    The player who is `alone` has the whole screen. Every view cuts away when the match ends.
    """
    ring, figures, slow = renderer.ring, state.figures(), state.slow_motion
    ring.set_characters(state.characters)
    ring.arena.cheer(1 if state.celebrating else state.feedback.excitement, state.feedback.clock)
    viewer = slow.blow.player if slow and state.slow_age is not None else 1
    own_poses = {
        player: follower.applied(renderer.library, figures[player].pose)
        for player, follower in followers.items()
    }

    def eye(player: int) -> CameraPlacement:
        viewpoint = eye_of(renderer.library, figures[player].pose, renderer.reduced_motion)
        viewpoint = state.feedback.kicked(player, viewpoint, renderer.reduced_motion)
        if left := state.entrance_left / ENTRANCE_TICKS:
            viewpoint = viewpoint.towards(shots.ENTRANCE, left)
        return CameraPlacement(ring.corners[player], viewpoint, player)

    def views() -> list[CameraPlacement]:
        if state.celebrating:
            return [CameraPlacement(ring.root, shots.PODIUM, flashes_of_player=1)]
        if slow and state.slow_age is not None:
            shot = shots.knockout(outward(slow.blow.hand), state.slow_age / SLOW_MOTION_TICKS)
            return [CameraPlacement(ring.corners[viewer], shot, flashes_of_player=1)]
        if camera is Camera.RINGSIDE:
            return [CameraPlacement(ring.corners[1], shots.RINGSIDE)]
        if camera is Camera.LESSON:
            return [CameraPlacement(ring.corners[1], shots.COACH), eye(1)]
        if alone:
            return [eye(alone)]
        return [eye(2), eye(1)] if camera is Camera.SWAPPED else [eye(1), eye(2)]

    def draw(effects: Effects, placement: CameraPlacement) -> None:
        if not state.celebrating:
            own = placement.eye_of_player
            state.draw(effects, own or viewer, figures, own_poses[own] if own else None)
        elif state.winner:
            chest = np.array(ring.corners[state.winner].get_pos()) + CHEST
            effects.rays(chest, 1.7, min(1, state.celebrated / RAYS_TICKS))

    ring.face_the_crowd() if state.celebrating else ring.face_off()
    placements = dict(enumerate(views(), start=1))
    for player, (pose, face, accents) in figures.items():
        if camera is Camera.RINGSIDE and not slow and not state.celebrating:
            pose = renderer.library.skeleton.looking(pose, TITLE_TURNS[player])
            accents = accents.in_full_colour()
        elif slow and state.slow_age is not None:
            turn = KNOCKOUT_TURNS[player == viewer] * outward(slow.blow.hand)
            pose = renderer.library.skeleton.looking(pose, turn)
        boxer = ring.boxers[player]
        boxer.set_pose(pose, face, accents.facing(figures[opponent_of(player)].accents))
        boxer.set_own_arms(own_poses[player])
        if blinking(state.feedback.clock, player):
            boxer.blink()
        boxer.show_only_arms_to(renderer.eyes_of(player, placements))
        boxer.hide_from(NO_CAMERAS)
    renderer.compose(placements, state.feedback, draw)
