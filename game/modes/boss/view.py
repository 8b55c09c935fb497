"""The boss, one or two challengers, and the cameras that watch them."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
from panda3d.core import NodePath, Texture

from game.animation.checks import contracts
from game.animation.checks.contracts import Contract
from game.animation.clip_files import BOSS_CLIPS, as_first_released, built_in_library, load_library
from game.animation.contract import SEPARATION, ClipLibrary
from game.animation.faces import Face
from game.animation.following import GloveFollower
from game.animation.poses import Pose
from game.animation.quaternions import Floats
from game.animation.viewpoints import eye_of
from game.modes.boss import shots
from game.modes.boss.roster_files import built_in_roster
from game.modes.boss.shots import BossShot
from game.modes.boss.view_state import BossViewState
from game.render import shots as versus_shots
from game.render.arena import Arena
from game.render.boxer_model import Appearance
from game.render.cameras import ALL_CAMERAS, NO_CAMERAS, hide_only_from
from game.render.effects import Effects
from game.render.renderer import CameraPlacement, Renderer
from rules.boss.definition import Boss
from rules.boss.state import ALLY, LEADER
from rules.core.inputs import PLAYERS, opponent_of
from ui.hud.boss.stickers import Faces

FLANKS = {LEADER: -62, ALLY: 62}
"""Degrees round the boss, at which each player appears in the other's half."""
FIRST_PERSON = (BossShot.FIGHT, BossShot.LESSON, BossShot.HALVES)


class BossView:
    """The 3D scene of a boss fight.

    Each player sees the boss head-on, from the same mark, with the partner on a flank.
    """

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self.library, notices = load_library(boss_contract(renderer.library))
        renderer.notices += notices
        self._arena = Arena(renderer.art)
        self._models = renderer.model_cache()
        self._space = self._arena.scene.attach_new_node("leader's space")
        self._space.set_y(-SEPARATION / 2)
        self._boss_mark = self._space.attach_new_node("boss")
        self._bodies = {player: NodePath(f"P{player}") for player in PLAYERS}
        self._marks = {player: self._space.attach_new_node("mark") for player in PLAYERS}
        self._flanks = {player: self._space.attach_new_node("flank") for player in PLAYERS}
        for player, body in self._bodies.items():
            body.instance_to(self._marks[player])
            body.instance_to(self._flanks[player])

    def show(
        self,
        state: BossViewState,
        followers: Mapping[int, GloveFollower] | None = None,
        viewer: int | None = None,
    ) -> None:
        """Set up the next frame from `state`: the arena, the poses, the cameras and the effects.

        In a duet, a `viewer` has the whole screen.
        """
        self._state, self._viewer = state, viewer
        look = state.boss.look
        usual = look.hall == built_in_roster().bosses[look.body].look.hall
        self._arena.set_place(look.body, None if usual else look.hall)
        boss, boxers = state.animation.poses()
        own_poses = boxers | {
            player: follower.applied(self.library, boxers[player])
            for player, follower in (followers or {}).items()
        }
        self._place_boss(boss)
        split = state.shot in (BossShot.LESSON, BossShot.HALVES) or (
            state.shot is BossShot.FIGHT and state.ally_in and state.roaring is None and not viewer
        )
        placements = {half: self._placement(half, boss, boxers) for half in PLAYERS[: 1 + split]}
        for player in PLAYERS:
            self._place_boxer(player, boxers[player], own_poses[player], placements)

        def draw(effects: Effects, placement: CameraPlacement) -> None:
            viewer = placement.eye_of_player
            if state.shot in FIRST_PERSON and state.roaring is None:
                seen = boxers | {viewer: own_poses[viewer]} if viewer else boxers
                state.draw(effects, viewer, (boss, seen), partial(self._seen, viewer))
            if state.shot in (BossShot.DEATH, BossShot.VICTORY):
                effects.stars(self._on_boss(self.library.skeleton.halo(boss)), 1)

        self._renderer.compose(placements, state.feedback, draw)

    def _place_boss(self, pose: Pose) -> None:
        state, foe, footing = self._state, self._state.animation.foe, self._state.animation.footing
        x, y, heading = shots.BOSS_MARKS.get(state.shot, (0, footing.origin[1], 180))
        # Wherever its feet can be seen, they are on the canvas.
        entering = state.shot is BossShot.ENTRANCE
        lift = footing.origin[2] * (
            shots.pulled_back(state.age) if entering else state.shot in FIRST_PERSON
        )
        across, back, up = shots.arrival(state.boss.look.body, state.age) if entering else (0, 0, 0)
        place = x + across, y + back, lift + up
        self._boss_mark.set_pos_hpr_scale(place, (heading, 0, 0), (footing.size,) * 3)
        model = self._models.place(_appearance(state.boss), self._boss_mark)
        model.set_pose(pose, foe.face, foe.accents())
        model.hide_from(ALL_CAMERAS if state.shot is BossShot.TRANSITION else NO_CAMERAS)

    def _place_boxer(
        self, player: int, pose: Pose, own_arms: Pose, placements: Mapping[int, CameraPlacement]
    ) -> None:
        state, renderer = self._state, self._renderer
        present = player == LEADER or state.ally_in
        posing = state.shot in shots.BOSS_MARKS
        x, y, heading = shots.BOXER_MARKS[player] if posing else (0, 0, 0)
        self._marks[player].set_pos_hpr((x, y, 0), (heading, 0, 0))
        turn, centre = np.radians(FLANKS[player]), state.animation.footing.origin[1]
        place = centre * np.sin(turn), centre * (1 - np.cos(turn)), 0
        self._flanks[player].set_pos_hpr(place, (FLANKS[player], 0, 0))

        own_eyes = renderer.eyes_of(player, placements)
        in_tableau = present and state.age >= shots.TABLEAU_TICK
        watched = in_tableau if posing else state.shot is BossShot.LESSON and player == LEADER
        partners = (
            renderer.eyes_of(opponent_of(player), placements) if state.ally_in else NO_CAMERAS
        )
        hide_only_from(self._marks[player], NO_CAMERAS if watched else ALL_CAMERAS & ~own_eyes)
        hide_only_from(self._flanks[player], ALL_CAMERAS & ~partners)
        if present:
            appearance = Appearance.of(state.characters[player - 1], player, renderer.art.beasts)
            model = self._models.place(appearance, self._bodies[player])
            animator = state.animation.boxers[player]
            model.set_pose(pose, animator.face, animator.accents())
            model.set_own_arms(own_arms)
            model.show_only_arms_to(own_eyes)

    def _placement(self, half: int, boss: Pose, boxers: Mapping[int, Pose]) -> CameraPlacement:
        state, size = self._state, self._state.animation.footing.size
        face = self._on_boss(self.library.skeleton.place(boss, "face"))
        head = self._on_boss(self.library.path("Stay", "face")[0])
        wearer = half if state.ally_in and state.shot is BossShot.FIGHT else LEADER
        wearer = self._viewer or wearer
        eye = eye_of(self.library, boxers[wearer], self._renderer.reduced_motion)
        eye = state.feedback.kicked(wearer, eye, self._renderer.reduced_motion)
        match state.shot:
            case BossShot.FIGHT if state.roaring is not None:
                wide = shots.roar(state.roaring, head, size)
            case BossShot.FIGHT | BossShot.HALVES:
                return CameraPlacement(self._space, eye, wearer)
            case BossShot.LESSON:
                outside = CameraPlacement(self._space, versus_shots.COACH)
                return outside if half == 1 else CameraPlacement(self._space, eye, LEADER)
            case BossShot.ENTRANCE:
                wearing = wearer if state.age >= shots.GLOVES_UP_TICK else None
                head = head - shots.arrival(state.boss.look.body, state.age)
                return CameraPlacement(
                    self._space, shots.entrance(state.age, head, size, eye), wearing
                )
            case BossShot.DEATH:
                wide = shots.death(state.age, face, size)
            case BossShot.VICTORY | BossShot.DEFEAT:
                wide = shots.ending(state.age, face, size)
            case BossShot.TRANSITION:
                wide = shots.transition(state.age)
            case BossShot.SHOWCASE:
                wide = shots.showcase(head)
        flashing = LEADER if state.shot is BossShot.DEATH else None
        return CameraPlacement(self._space, wide, flashes_of_player=flashing)

    def _on_boss(self, points: Floats) -> Floats:
        return _moved(points, self._boss_mark)

    def _seen(self, viewer: int | None, player: int, points: Floats) -> Floats:
        return points if player == (viewer or LEADER) else _moved(points, self._flanks[player])


def boss_portrait_of(renderer: Renderer, boss: Boss, face: str = Face.FOCUSED) -> Texture:
    """Return a portrait of this boss with the expression `face`."""
    return renderer.portrait_of(_appearance(boss), face)


def faces_of(renderer: Renderer, characters: Sequence[str]) -> Faces:
    """Return the functions that give portraits of the bosses and of the players' `characters`."""
    return Faces(renderer.portraits(characters), partial(boss_portrait_of, renderer))


def _appearance(boss: Boss) -> Appearance:
    return Appearance.of_boss(boss.look.body, boss.look.kit)


def _moved(points: Floats, mark: NodePath) -> Floats:
    """Convert points from a mark's space to its parent's."""
    matrix = np.array(mark.get_mat())
    return np.asarray(points @ matrix[:3, :3] + matrix[3, :3])


def boss_contract(fighters: ClipLibrary) -> Contract:
    """Return the contract that the bosses' clips must meet.

    Its library includes the `fighters`' clips, with which a boss stands, flinches and cheers.
    """
    library = fighters.with_clips(built_in_library(BOSS_CLIPS).clips)
    return contracts.bosses(library, partial(as_first_released, library), built_in_roster().attacks)
