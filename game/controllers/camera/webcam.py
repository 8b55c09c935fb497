"""The camera as the game sees it: four fists, and where each player stands."""

import time
from collections.abc import Callable
from pathlib import Path

from game.controllers.camera.preferences import preferences_file
from game.controllers.camera.problems import cause_of, installation_problem
from game.controllers.fists import SLOTS, Fist, Slot
from rules.core.inputs import Hand
from sensors.camera.cameras import Camera, CameraChoice
from sensors.camera.feed import Feed
from sensors.camera.readings import CameraProblem, Reading

AWAY_S = 0.7
"""A player who is unseen for less than this has not stepped out."""
IDLE_S, IDLE_FRAMES = 2, 30
CLOSING_S = 2


class Webcam:
    """The camera, and the fists that it follows.

    It opens when `need` is called, and closes a while after the calls stop.
    """

    def __init__(self, video: Path | None, warn: Callable[[str], None]) -> None:
        self.video = video
        """A video that stands in for the camera. While there is one, nothing is saved."""
        self.fists = {slot: Fist(slot) for slot in SLOTS}
        self.players: tuple[int, ...] = ()
        self.feed: Feed | None = None
        self.reading: Reading | None = None
        self.installation_problem = installation_problem()
        self._warn = warn
        self._file = preferences_file(warn)
        self._preferences = self._file.load()
        self._choice = self._preferences.choice
        self._told = ""
        """The last error whose details were shown."""
        self._seen: dict[int, float] = {}
        self._needed, self._idle_frames = 0.0, 0

    def use(self, players: tuple[int, ...]) -> None:
        """Set which players to follow. A change closes the camera until it is next needed."""
        if players != self.players:
            self.players = players
            self.close()

    def need(self) -> None:
        """Open the camera if it has players. Keep calling this for as long as it must stay open."""
        self._needed, self._idle_frames = time.perf_counter(), 0
        if self.players and not (self.feed or self.installation_problem):
            self.feed = Feed(self.video or self._choice, self.players)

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
            self._seen |= dict.fromkeys(reading.confirmed, reading.t)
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
        if self.problem or not self.reading or player not in self._seen:
            return False
        return self.reading.t - self._seen[player] < AWAY_S

    def is_set_up(self, player: int) -> bool:
        """Return whether a guard height is known for the player."""
        return player in self._preferences.guard_heights

    def guard_height(self, player: int) -> int:
        """Return a set-up player's guard height above the shoulders, in percent of body size."""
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
        self._seen.clear()
        if self.feed:
            self.feed.forget_players()

    def close(self, wait: bool = False) -> None:
        """Close the camera and lower every fist. With `wait`, wait a little for it to stop."""
        if self.feed:
            self.feed.close(CLOSING_S * wait)
        self.feed = self.reading = None
        self._seen.clear()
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
