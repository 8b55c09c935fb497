"""The boss, one or two challengers, and the cameras that watch them."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import partial

import numpy as np
from panda3d.core import NodePath, Texture

from game.animation.contract import SEPARATION, Repertoire
from game.animation.performer import Face
from game.animation.poses import Pose
from game.animation.quaternions import Floats
from game.animation.viewpoints import Viewpoint, eye_of
from game.view import shots as versus_shots
from game.view.arena import Arena
from game.view.cameras import ALL_CAMERAS, NO_CAMERAS, hide_only_from
from game.view.figure import Costume, Wardrobe
from game.view.solo import shots
from game.view.solo.act import GLOVES_UP_TICK, SoloAct
from game.view.solo.shots import SoloShot
from game.view.theatre import Theatre, Vantage
from rules.inputs import PLAYERS, opponent_of
from rules.solo.boss import Boss
from rules.solo.events import SoloEvent
from rules.solo.fight import BossFight
from rules.solo.state import ALLY, LEADER

__all__ = ["SoloShot", "SoloStage"]

FLANKS = {LEADER: -42, ALLY: 42}
"""Degrees round the boss, at which each player appears in the other's half."""
PORTRAIT = Viewpoint((0.14, 1.9, 1.56), (0, 0.08, 1.59), fov=20.5)
FIRST_PERSON = (SoloShot.FIGHT, SoloShot.LESSON)


class SoloStage:
    """Each player sees the boss head-on, from the same mark, with the partner on a flank."""

    def __init__(self, theatre: Theatre, repertoire: Repertoire) -> None:
        self._theatre, self._repertoire = theatre, repertoire
        self._arena = Arena()
        self._wardrobe = Wardrobe(repertoire.skeleton)
        self._space = self._arena.scene.attach_new_node("leader's space")
        self._space.set_y(-SEPARATION / 2)
        self._boss_mark = self._space.attach_new_node("boss")
        self._bodies = {player: NodePath(f"P{player}") for player in PLAYERS}
        self._marks = {player: self._space.attach_new_node("mark") for player in PLAYERS}
        self._flanks = {player: self._space.attach_new_node("flank") for player in PLAYERS}
        for player, body in self._bodies.items():
            body.instance_to(self._marks[player])
            body.instance_to(self._flanks[player])

    def begin(self, boss: Boss, characters: Mapping[int, str], seed: int) -> None:
        self._put_on(SoloAct(self._repertoire, boss, characters, seed))

    def follow(self, fight: BossFight, events: Sequence[SoloEvent]) -> None:
        """Call once for each tick of the rules."""
        self._act.follow(fight, events)

    def rest(self) -> None:
        """Call once for each tick on which the rules do not run."""
        self._act.rest()

    def cut(self, shot: SoloShot) -> None:
        self._act.cut(shot)

    def remember(self) -> SoloAct:
        return deepcopy(self._act)

    def recall(self, memory: SoloAct) -> None:
        self._put_on(deepcopy(memory))

    def portrait(self, boss: Boss, face: str = Face.FOCUSED) -> Texture:
        return self._theatre.portrait(
            Costume.of_boss(boss.look.body, boss.look.kit), face, PORTRAIT
        )

    def show(self) -> None:
        """Call before each frame is drawn."""
        act, theatre = self._act, self._theatre
        boss, boxers = poses = act.encounter.poses()
        self._place_boss(boss)
        vantages = {half: self._vantage(half, boss, boxers) for half in PLAYERS}
        for player in PLAYERS:
            self._place_boxer(player, boxers[player], vantages)
        washes = {}
        for half, vantage in vantages.items():
            effects = theatre.look(half, vantage, act.feedback.clock)
            viewer = vantage.worn_by
            if act.shot in FIRST_PERSON and act.roaring is None:
                act.draw(effects, viewer, poses, partial(self._seen, viewer))
            if act.shot in (SoloShot.DEATH, SoloShot.VICTORY):
                effects.stars(self._on_boss(self._repertoire.skeleton.halo(boss)), 1)
            effects.flush()
            if viewer or act.shot is SoloShot.DEATH:
                washes[half] = act.feedback.wash(viewer or LEADER, theatre.calm)
        theatre.compose(washes)

    def _put_on(self, act: SoloAct) -> None:
        self._act, look = act, act.boss.look
        self._arena.tint(look.hall)
        self._boss = self._wardrobe.dress(Costume.of_boss(look.body, look.kit), self._boss_mark)
        self._boxers = {
            player: self._wardrobe.dress(Costume.of(act.characters[player], player), body)
            for player, body in self._bodies.items()
        }

    def _place_boss(self, pose: Pose) -> None:
        act, foe, footing = self._act, self._act.encounter.foe, self._act.encounter.footing
        x, y, heading = shots.BOSS_MARKS.get(act.shot, (0, footing.origin[1], 180))
        # Wherever its feet can be seen, they are on the canvas.
        entering = act.shot is SoloShot.ENTRANCE
        lift = footing.origin[2] * (
            shots.pulled_back(act.age) if entering else act.shot in FIRST_PERSON
        )
        self._boss_mark.set_pos_hpr_scale((x, y, lift), (heading, 0, 0), (footing.size,) * 3)
        charges = {strike.hand: strike.charge for strike in foe.strikes if strike.charge}
        self._boss.wear(pose, foe.face, charges)
        self._boss.hide_from(ALL_CAMERAS if act.shot is SoloShot.TRANSITION else NO_CAMERAS)

    def _place_boxer(self, player: int, pose: Pose, vantages: Mapping[int, Vantage]) -> None:
        act, cameras = self._act, self._theatre.cameras
        present = player == LEADER or act.ally_in
        posing = act.shot in shots.BOSS_MARKS
        x, y, heading = shots.BOXER_MARKS[player] if posing else (0, 0, 0)
        self._marks[player].set_pos_hpr((x, y, 0), (heading, 0, 0))
        turn, centre = np.radians(FLANKS[player]), act.encounter.footing.origin[1]
        place = centre * np.sin(turn), centre * (1 - np.cos(turn)), 0
        self._flanks[player].set_pos_hpr(place, (FLANKS[player], 0, 0))

        wearing = {half: each.worn_by == player for half, each in vantages.items()}
        watched = present if posing else act.shot is SoloShot.LESSON and player == LEADER
        beside = {h: act.ally_in and v.worn_by == opponent_of(player) for h, v in vantages.items()}
        hide_only_from(
            self._marks[player], NO_CAMERAS if watched else ALL_CAMERAS & ~cameras(wearing)
        )
        hide_only_from(self._flanks[player], ALL_CAMERAS & ~cameras(beside))
        if present:
            self._boxers[player].wear(pose, act.encounter.boxers[player].face)
            self._boxers[player].show_only_arms_to(cameras(wearing))

    def _vantage(self, half: int, boss: Pose, boxers: Mapping[int, Pose]) -> Vantage:
        act, size = self._act, self._act.encounter.footing.size
        face = self._on_boss(self._repertoire.skeleton.place(boss, "face"))
        head = self._on_boss(self._repertoire.path("Stay", "face")[0])
        wearer = half if act.ally_in and act.shot is SoloShot.FIGHT else LEADER
        eye = eye_of(self._repertoire, boxers[wearer])
        eye = act.feedback.kicked(wearer, eye, self._theatre.calm)
        match act.shot:
            case SoloShot.FIGHT if act.roaring is not None:
                wide = shots.roar(act.roaring, head, size)
            case SoloShot.FIGHT:
                return Vantage(self._space, eye if act.ally_in else eye.half(half), wearer)
            case SoloShot.LESSON:
                outside = Vantage(self._space, versus_shots.COACH)
                return outside if half == 1 else Vantage(self._space, eye, LEADER)
            case SoloShot.ENTRANCE:
                wearing = LEADER if act.age >= GLOVES_UP_TICK else None
                return Vantage(
                    self._space, shots.entrance(act.age, head, size, eye).half(half), wearing
                )
            case SoloShot.DEATH:
                wide = shots.death(act.age, face, size)
            case SoloShot.VICTORY | SoloShot.DEFEAT:
                wide = shots.ending(act.age, face, size)
            case SoloShot.TRANSITION:
                wide = shots.transition(act.age)
            case SoloShot.SHOWCASE:
                wide = shots.showcase(head)
        return Vantage(self._space, wide.half(half))

    def _on_boss(self, points: Floats) -> Floats:
        return _moved(points, self._boss_mark)

    def _seen(self, viewer: int | None, player: int, points: Floats) -> Floats:
        return points if player == (viewer or LEADER) else _moved(points, self._flanks[player])


def _moved(points: Floats, mark: NodePath) -> Floats:
    """From a mark's space into its parent's."""
    matrix = np.array(mark.get_mat())
    return np.asarray(points @ matrix[:3, :3] + matrix[3, :3])
