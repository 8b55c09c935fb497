"""The camera as the game sees it: four fists, and where each player stands."""

import time
from collections.abc import Callable, Collection
from pathlib import Path

from game.controllers.camera.attendance import Attendance
from game.controllers.camera.preferences import preferences_file
from game.controllers.camera.problems import cause_of, installation_problem
from game.controllers.fists import SLOTS, Fist, Slot
from rules.core.inputs import Hand
from sensors.camera.cameras import Camera, CameraChoice
from sensors.camera.feed import Feed
from sensors.camera.readings import CameraProblem, Reading
from sensors.motion.samples import Floats

IDLE_S, IDLE_FRAMES = 2, 30
CLOSING_S = 2


class Webcam:
    """The camera, and the fists that it follows.

    It opens when `need` is called, if someone has agreed, and closes a while after the calls stop.
    """

    def __init__(
        self, video: Path | None, warn: Callable[[str], None], is_mirrored: bool = False
    ) -> None:
        self._is_mirrored = is_mirrored
        self.video = video
        """A video that stands in for the camera. While there is one, nothing is saved."""
        self.fists = {slot: Fist(slot) for slot in SLOTS}
        self.feed: Feed | None = None
        self.reading: Reading | None = None
        self.installation_problem = installation_problem()
        self._warn = warn
        self._file = preferences_file(warn)
        self._preferences = self._file.load()
        if video:
            self._preferences.agreed = True
        self._choice = self._preferences.choice
        self._told = ""
        """The last error whose details were shown."""
        self._attendance = Attendance()
        self._needed, self._idle_frames = 0.0, 0

    @property
    def agreed(self) -> bool | None:
        """Whether the camera may be switched on, or None if nobody has said."""
        return self._preferences.agreed

    def agree(self, agreed: bool) -> None:
        """Remember whether the camera may be switched on. A no closes it at once."""
        if agreed != self.agreed:
            self._preferences.agreed = agreed
            self._save()
        if not agreed:
            self.close()

    def need(self, players: tuple[int, ...]) -> None:
        """Follow these players. Keep calling this for as long as the camera must stay open."""
        if not (players and self.agreed) or self.installation_problem:
            return
        self._needed, self._idle_frames = time.perf_counter(), 0
        if not self.feed:
            self.feed = Feed(self.video or self._choice, players, self._is_mirrored)
        elif players != self.feed.players:
            self._follow(players, vouched=players if self._attendance.anyone_plays else ())

    def poll(self) -> list[Reading]:
        """Apply the camera's new readings to the fists, and return those readings.

        Call this once a frame. It also closes a camera that is no longer needed.
        """
        self._idle_frames += 1
        if self._idle_frames > IDLE_FRAMES and time.perf_counter() - self._needed > IDLE_S:
            self.close()
        if not self.feed:
            return []
        if (error := self.feed.error) and error.detail not in ("", self._told):
            self._told = error.detail
            self._warn(cause_of(error.problem, error.detail))
        self.feed.guard_heights = {p: h / 100 for p, h in self._preferences.guard_heights.items()}
        if (readings := self.feed.drain()) and not self.reading and self.feed.camera:
            self._keep_to(self.feed.camera)
        for reading in readings:
            self.reading = reading
            self._attendance.note(reading)
            for player, gestures in reading.gestures.items():
                for side, gesture in gestures:
                    self.fists[Slot(player, Hand(side))].follow(gesture)
        return readings

    @property
    def problem(self) -> CameraProblem | None:
        """What is keeping the camera from working, or None if nothing is."""
        error = self.feed.error if self.feed else None
        return error.problem if error else self.installation_problem

    def is_playing(self, player: int) -> bool:
        """Return whether the player has joined, and is still in the picture."""
        return not self.problem and self._attendance.is_playing(player)

    def body(self, player: int) -> Floats | None:
        """Return the joints of whoever is seen in the player's place, joined or not."""
        return self.reading.bodies.get(player) if self.reading and not self.problem else None

    def has_both_up(self, player: int) -> bool:
        """Return whether the player is there, with both fists raised."""
        return self.is_playing(player) and all(self.fists[Slot(player, h)].raised for h in Hand)

    def has_guard_height(self, player: int) -> bool:
        """Return whether a guard height has been measured for the player."""
        return player in self._preferences.guard_heights

    def guard_height(self, player: int) -> int:
        """Return the player's guard height above the shoulders, in percent of body size."""
        return self._preferences.guard_heights[player]

    def remember(self, player: int, guard_height: int | None) -> None:
        """Save the player's guard height, in percent of body size, or forget it if given None."""
        self._preferences.guard_heights.pop(player, None)
        if guard_height is not None:
            self._preferences.guard_heights[player] = guard_height
        self._save()

    def next_camera(self) -> None:
        """Close the camera in use, so that the computer's next camera opens in its place."""
        if self.feed and self.feed.camera:
            self._choice = CameraChoice(after=self.feed.camera.name)
            self.close()

    def forget_players(self) -> None:
        """Forget who is in the picture, so that the players, or others, must join again."""
        if self.feed:
            self._follow(self.feed.players, vouched=())

    def free_places(self, after_s: float) -> None:
        """Let anyone take the place of a player who has been away for this long."""
        if self.feed and self._attendance.longest_away_s > after_s:
            self._follow(self.feed.players, list(filter(self.is_playing, self.feed.players)))

    def close(self, wait: bool = False) -> None:
        """Close the camera and lower every fist. With `wait`, wait a little for it to stop."""
        if self.feed:
            self.feed.close(CLOSING_S * wait)
        self.feed = self.reading = None
        self._start_afresh(vouched=())

    def _follow(self, players: tuple[int, ...], vouched: Collection[int]) -> None:
        if self.feed:
            self.feed.follow(players)
        self._start_afresh(vouched)

    def _start_afresh(self, vouched: Collection[int]) -> None:
        self._attendance = Attendance(vouched)
        for fist in self.fists.values():
            fist.raised = False

    def _keep_to(self, camera: Camera) -> None:
        """Prefer a camera that has worked from now on, and store it if the players chose it."""
        if self._choice.after or self._preferences.camera == camera.number:
            self._preferences.camera = camera.name
            self._save()
        stored = self._preferences.choice.preferred
        self._choice = CameraChoice(stored if camera.is_unusual else [*stored, camera.name])

    def _save(self) -> None:
        if not self.video:
            self._file.save(self._preferences)
