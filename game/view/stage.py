"""The 3D half of the game. It follows the rules' ticks, and can draw any of them at any time."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import cached_property

from panda3d.core import Texture

from game.animation.performer import Face
from game.animation.poses import Pose
from game.animation.viewpoints import eye_of
from game.engine import Engine
from game.storage.clips import boss_contract, fighter_contract, load_repertoire
from game.view import shots
from game.view.act import ENTRANCE_TICKS, Act
from game.view.buffers import draws_in_software
from game.view.figure import Costume
from game.view.quality import Governor, Quality
from game.view.ring import Ring
from game.view.shots import Shot
from game.view.solo.stage import SoloStage
from game.view.theatre import Theatre, Vantage
from rules.events import Event
from rules.fight import Fight
from rules.inputs import PLAYERS, opponent_of
from rules.replay import CHARACTERS

__all__ = ["CHARACTERS", "Shot", "Stage"]


class Stage:
    def __init__(self, engine: Engine, quality: Quality | None = None) -> None:
        """With no `quality`, a picture has the highest, and a window what it can keep up."""
        slow = not engine.offscreen and draws_in_software(engine)
        start = quality or (Quality.MEDIUM if slow else Quality.HIGH)
        self.governor = Governor(start, automatic=not (quality or engine.offscreen))
        self._repertoire, self.notices = load_repertoire(fighter_contract())
        self._theatre = Theatre(engine, self._repertoire, self.governor)
        self._ring = Ring(self._repertoire.skeleton)
        self.begin(dict(zip(PLAYERS, CHARACTERS, strict=True)), seed=0)

    @property
    def calm(self) -> bool:
        """Reduced flash and shake."""
        return self._theatre.calm

    @calm.setter
    def calm(self, calm: bool) -> None:
        self._theatre.calm = calm

    @cached_property
    def solo(self) -> SoloStage:
        """The stage of the boss modes, set up when it is first wanted."""
        repertoire, notices = load_repertoire(boss_contract(self._repertoire))
        self.notices += notices
        return SoloStage(self._theatre, repertoire)

    def begin(self, characters: Mapping[int, str], seed: int, intro: bool = False) -> None:
        """With `intro`, the first second of rest is the opening camera move."""
        self._act = Act(self._repertoire, characters, seed, intro)
        self._ring.cast(characters)

    def follow(self, fight: Fight, events: Sequence[Event]) -> None:
        """Call once for each tick of the rules."""
        self._act.follow(fight, events)

    def rest(self) -> None:
        """Call once for each tick on which the rules do not run."""
        self._act.rest()

    def hold(self, player: int, clip: str) -> None:
        """Cut to a clip, and loop it through the ticks of rest."""
        self._act.sparring.cut_to(player, clip)

    def remember(self) -> Act:
        return deepcopy(self._act)

    def recall(self, memory: Act) -> None:
        self._act = deepcopy(memory)
        self._ring.cast(memory.characters)

    def show(self, shot: Shot) -> None:
        """Call before each frame is drawn."""
        act, ring, theatre = self._act, self._ring, self._theatre
        poses = act.sparring.poses()
        if act.celebrating and shot in (Shot.EYES, Shot.SWAPPED, Shot.RINGSIDE):
            shot = Shot.PODIUM
        ring.face_the_crowd() if shot is Shot.PODIUM else ring.face_off()
        vantages = {half: self._vantage(shot, half, poses) for half in PLAYERS}
        for player, pose in poses.items():
            figure = ring.figures[player]
            figure.wear(pose, act.sparring.performers[player].face, act.charges(player))
            wearing = {half: each.worn_by == player for half, each in vantages.items()}
            figure.show_only_arms_to(theatre.cameras(wearing))
            absent = {
                h: shot is Shot.HALL or (shot is Shot.LINEUP and h != player) for h in PLAYERS
            }
            figure.hide_from(theatre.cameras(absent))
        washes = {}
        for half, vantage in vantages.items():
            effects = theatre.look(half, vantage, act.feedback.clock)
            if shot not in (Shot.HALL, Shot.LINEUP, Shot.PODIUM):
                act.draw(effects, vantage.worn_by or 1, poses, own_eye=bool(vantage.worn_by))
            effects.flush()
            if vantage.worn_by or shot is Shot.PODIUM:
                washes[half] = act.feedback.wash(vantage.worn_by or half, self.calm)
        theatre.compose(washes)

    def portrait(self, character: str, player: int, face: str = Face.FOCUSED) -> Texture:
        return self._theatre.portrait(Costume.of(character, player), face, shots.PORTRAIT)

    def close(self) -> None:
        self._theatre.close()

    def _vantage(self, shot: Shot, half: int, poses: Mapping[int, Pose]) -> Vantage:
        corners = self._ring.corners
        match shot:
            case Shot.EYES:
                return self._eye(half, poses)
            case Shot.SWAPPED:
                return self._eye(opponent_of(half), poses)
            case Shot.LESSON:
                return Vantage(corners[1], shots.COACH) if half == 1 else self._eye(1, poses)
            case Shot.LINEUP:
                return Vantage(corners[half], shots.FRONT)
            case Shot.HALL:
                return Vantage(self._ring.root, shots.HALL.half(half))
            case Shot.PODIUM:
                return Vantage(self._ring.root, shots.PODIUM.half(half))
            case Shot.RINGSIDE:
                return Vantage(corners[1], shots.RINGSIDE.half(half))

    def _eye(self, player: int, poses: Mapping[int, Pose]) -> Vantage:
        eye = self._act.feedback.kicked(player, eye_of(self._repertoire, poses[player]), self.calm)
        if left := self._act.entrance_left / ENTRANCE_TICKS:
            eye = eye.towards(shots.ENTRANCE, left)
        return Vantage(self._ring.corners[player], eye, player)
