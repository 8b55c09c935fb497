"""Seeks a replay to any tick, from periodic snapshots."""

from copy import deepcopy

from game.audio.sound import SILENCE, Sound
from game.match.presenter import Presenter, play_scripted_tick
from rules.core.match import Replay

SNAPSHOT_TICKS = 240


class Playback:
    """A replay on show, which can be played on or moved to any tick."""

    def __init__(self, replay: Replay, presenter: Presenter) -> None:
        """`presenter` must be at the start of the replay's match."""
        self.replay = replay
        self.ticks = presenter.tick_range(replay)
        self.position = self.ticks[0]
        """The tick to show. The presenter catches up with it when it is next asked for."""
        self._presenter, self._sound = presenter, presenter.sound
        self._snapshots = [self._copy(presenter)]

    @property
    def presenter(self) -> Presenter:
        """A presenter that has been brought to `position`, silently.

        It catches up only when asked for, so a fast drag costs one seek a frame.
        """
        age = self.position - self.ticks[0]
        snapshot = self._snapshots[min(age // SNAPSHOT_TICKS, len(self._snapshots) - 1)]
        if not snapshot.age <= self._presenter.age <= age:
            self._presenter = self._copy(snapshot)
        self._catch_up(self._presenter, SILENCE)
        return self._presenter

    def seek(self, tick: int) -> None:
        """Set `position` to this tick, or to the nearest one that the replay has."""
        self.position = max(self.ticks[0], min(self.ticks[-1], tick))

    def play(self, ticks: int, heard: bool) -> None:
        """Play the replay on by `ticks` ticks, with its sounds if `heard`."""
        presenter = self.presenter
        self.seek(self.position + ticks)
        self._catch_up(presenter, self._sound if heard else SILENCE)

    def _catch_up(self, presenter: Presenter, sound: Sound) -> None:
        presenter.sound = sound
        while presenter.age < self.position - self.ticks[0]:
            play_scripted_tick(presenter, self.replay)
            if presenter.age == len(self._snapshots) * SNAPSHOT_TICKS:
                self._snapshots.append(self._copy(presenter))

    def _copy(self, presenter: Presenter) -> Presenter:
        """Return a deep copy that shares the commands, which never change and are most of it."""
        return deepcopy(presenter, {id(each): each for each in presenter.match.log.values()})
