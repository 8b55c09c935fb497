"""The 3D half of the game. It follows the rules' ticks, and can draw any of them at any time."""

from collections.abc import Mapping, Sequence

from attrs import frozen
from panda3d.core import BitMask32, NodePath, Texture

from game.animation.performer import Face
from game.animation.poses import Pose
from game.animation.sparring import Sparring
from game.animation.viewpoints import Viewpoint, eye_of
from game.engine import Engine
from game.storage.clips import load_repertoire
from game.view import shots
from game.view.effects import Effects
from game.view.feedback import Feedback
from game.view.flourishes import Flourishes
from game.view.ring import Ring
from game.view.shots import Shot
from game.view.split_screen import SplitScreen
from game.view.studio import Studio
from rules.events import Event
from rules.fight import Fight
from rules.inputs import PLAYERS, Hand, opponent_of
from rules.replay import CHARACTERS
from rules.state import Ending, Outcome

__all__ = ["CHARACTERS", "Shot", "Stage"]

ENTRANCE_TICKS = 60
KNOCKOUT_FREEZE_TICKS = 7
PORTRAIT_PIXELS = 384


@frozen
class _Camera:
    space: NodePath
    viewpoint: Viewpoint
    worn_by: int | None = None
    """The player whose eye this is."""


class Stage:
    def __init__(self, engine: Engine) -> None:
        self.calm = False
        """Reduced flash and shake."""
        self._repertoire, self.notices = load_repertoire()
        self._ring = Ring(self._repertoire.skeleton)
        self._screen = SplitScreen(engine)
        self._effects = {
            half: Effects(self._screen.private_node(half, self._ring.root)) for half in PLAYERS
        }
        self._studio = Studio(engine, self._repertoire.skeleton, PORTRAIT_PIXELS)
        self._portraits: dict[tuple[str, int, str], Texture] = {}
        self.begin(dict(zip(PLAYERS, CHARACTERS, strict=True)), seed=0)

    def begin(self, characters: Mapping[int, str], seed: int, intro: bool = False) -> None:
        """With `intro`, the first second of rest is the opening camera move."""
        self._ring.cast(characters)
        self._sparring = Sparring(self._repertoire)
        self._feedback = Feedback(seed)
        self._flourishes = Flourishes(
            self._sparring, self._repertoire.skeleton, self._feedback, seed
        )
        self._entrance_left = ENTRANCE_TICKS if intro else 0
        self._outcome: Outcome | None = None
        self._freeze_left = 0
        self._celebrating = False

    def follow(self, fight: Fight, events: Sequence[Event]) -> None:
        """Call once for each tick of the rules."""
        self._entrance_left = 0
        self._sparring.follow(fight, events)
        self._feedback.follow(fight, events)
        self._flourishes.follow(events)
        if outcome := fight.outcome:
            self._outcome = outcome
            self._freeze_left = KNOCKOUT_FREEZE_TICKS if outcome.ending is Ending.KO else 0

    def rest(self) -> None:
        """Call once for each tick on which the rules do not run."""
        self._entrance_left = max(0, self._entrance_left - 1)
        self._feedback.rest()
        if self._freeze_left:
            self._freeze_left -= 1
        elif self._outcome and not self._celebrating:
            self._celebrate(self._outcome.winner)
        else:
            self._sparring.rest()

    def hold(self, player: int, clip: str) -> None:
        """Cut to a clip, and loop it through the ticks of rest."""
        self._sparring.performers[player].cut_to(clip)

    def show(self, shot: Shot) -> None:
        """Call before each frame is drawn."""
        ring, poses = self._ring, self._sparring.poses()
        if shot is Shot.EYES and self._celebrating:
            shot = Shot.RINGSIDE
        ring.face_the_crowd() if self._celebrating and shot is Shot.RINGSIDE else ring.face_off()
        cameras = {half: self._camera(shot, half, poses) for half in PLAYERS}
        for player, pose in poses.items():
            ring.pose(player, pose, self._sparring.performers[player].face)
            for hand in Hand:
                ring.figures[player].charge(hand, self._flourishes.charge(player, hand))
            self._choose_who_sees(player, shot, cameras)
        for half, camera in cameras.items():
            self._screen.eyes[half].look(camera.space, camera.viewpoint)
            self._draw_effects(half, shot, camera, poses)
        wearers = {half: camera.worn_by for half, camera in cameras.items()}
        self._screen.compose(
            {
                half: self._feedback.wash(wearer or half, self.calm)
                for half, wearer in wearers.items()
                if wearer or self._celebrating
            }
        )

    def portrait(self, character: str, player: int, face: str = Face.FOCUSED) -> Texture:
        if (character, player, face) not in self._portraits:
            self._portraits[character, player, face] = self._studio.photograph(
                character, player, self._repertoire.stance, Face(face), shots.PORTRAIT
            )
        return self._portraits[character, player, face]

    def close(self) -> None:
        self._screen.close()
        self._studio.close()

    def _celebrate(self, winner: int | None) -> None:
        self._celebrating = True
        self._sparring.rest()
        self._feedback.cut()
        for player in PLAYERS:
            self.hold(player, "Lose" if winner == opponent_of(player) else "Win")

    def _camera(self, shot: Shot, half: int, poses: Mapping[int, Pose]) -> _Camera:
        corners = self._ring.corners
        match shot:
            case Shot.EYES:
                return self._eye(half, poses[half])
            case Shot.SWAPPED:
                return self._eye(opponent_of(half), poses[opponent_of(half)])
            case Shot.LESSON:
                return _Camera(corners[1], shots.COACH) if half == 1 else self._eye(1, poses[1])
            case Shot.LINEUP:
                return _Camera(corners[half], shots.FRONT)
            case Shot.HALL:
                return _Camera(self._ring.root, shots.half_of(shots.HALL, half))
            case Shot.RINGSIDE if self._celebrating:
                return _Camera(self._ring.root, shots.half_of(shots.PODIUM, half))
            case Shot.RINGSIDE:
                return _Camera(corners[1], shots.half_of(shots.RINGSIDE, half))

    def _eye(self, player: int, pose: Pose) -> _Camera:
        eye = self._feedback.kicked(player, eye_of(self._repertoire, pose), self.calm)
        if left := self._entrance_left / ENTRANCE_TICKS:
            eye = eye.towards(shots.ENTRANCE, left**2 * (3 - 2 * left))
        return _Camera(self._ring.corners[player], eye, player)

    def _choose_who_sees(self, player: int, shot: Shot, cameras: Mapping[int, _Camera]) -> None:
        inside, absent = BitMask32(), BitMask32()
        for half, camera in cameras.items():
            if camera.worn_by == player:
                inside |= self._screen.eyes[half].mask
            if shot is Shot.HALL or (shot is Shot.LINEUP and half != player):
                absent |= self._screen.eyes[half].mask
        self._ring.figures[player].show_only_arms_to(inside)
        self._ring.hide_from(player, absent)

    def _draw_effects(
        self, half: int, shot: Shot, camera: _Camera, poses: Mapping[int, Pose]
    ) -> None:
        effects = self._effects[half]
        effects.root.reparent_to(camera.space)
        effects.begin(camera.viewpoint, self._feedback.clock)
        if shot not in (Shot.HALL, Shot.LINEUP) and not self._celebrating:
            self._flourishes.draw(effects, camera.worn_by or 1, poses, camera.worn_by is not None)
        effects.flush()
