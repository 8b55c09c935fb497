"""Listens to what the game says."""

import pytest

from game.audio.catalogue import SHARED_NAMES
from game.audio.sound import Sound
from game.audio.soundtrack import Soundtrack
from tests.support import arcade as arcades


class Audience(Sound):
    """The game's sound, recorded frame by frame."""

    def __init__(self):
        self.track = Soundtrack(SHARED_NAMES)
        super().__init__(soundtrack=self.track)

    def update(self):
        self.track.seconds += 1 / 60


@pytest.fixture
def heard(arcade, monkeypatch):
    """`heard()` gives the names of the lines that have been said since it was last called."""
    monkeypatch.setattr(arcades, "Listener", Audience)
    arcade.restart()
    counted = []

    def news():
        fresh = arcade.app.sound.track.speeches[len(counted) :]
        counted.extend(fresh)
        return " ".join(each.recording.stem for each in fresh)

    return news
