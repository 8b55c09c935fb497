"""All that the rest of the game asks of sound."""

from collections.abc import Iterable

from game.audio.catalogue import Cue, Loop, Music
from game.audio.device import open_device
from game.audio.effects import anyone_pants, effects_of
from game.audio.mixer import Mixer
from rules.events import Event
from rules.fight import Fight

__all__ = ["Cue", "Music", "Sound"]


class Sound:
    """Loads every file at once. With no device, or once closed, every method does nothing."""

    def __init__(self, silent: bool = False) -> None:
        device = None if silent else open_device()
        self._mixer = None if device is None else Mixer(device)

    @property
    def available(self) -> bool:
        return self._mixer is not None

    def follow(self, fight: Fight, events: Iterable[Event]) -> None:
        """Call once after each tick of the rules."""
        if self._mixer:
            self._mixer.loop(Loop.BREATHING, anyone_pants(fight))
            if effects := effects_of(fight, events):
                self._mixer.start(effects.items())

    def play(self, cue: Cue) -> None:
        if self._mixer:
            self._mixer.start([(cue, 0)])

    def music(self, piece: Music | None) -> None:
        """Asking again for the piece that is playing does not restart it."""
        if self._mixer:
            for other in set(Music) - {piece}:
                self._mixer.loop(other, False)
            if piece:
                self._mixer.loop(piece, True)

    def hush(self) -> None:
        """Stop a match's loops until the next `follow`. The music plays on."""
        if self._mixer:
            self._mixer.loop(Loop.BREATHING, False)

    def set_volumes(self, effects: float, music: float) -> None:
        """Each from 0 to 1."""
        if self._mixer:
            self._mixer.set_gains(_gain(effects), _gain(music))

    def close(self) -> None:
        if self._mixer:
            self._mixer.close()
            self._mixer = None


def _gain(volume: float) -> float:
    """Squared, so that equal steps of a slider sound roughly equal."""
    return min(1.0, max(0.0, volume)) ** 2
