"""All that the rest of the game asks of sound."""

from collections.abc import Iterable

from game.audio import solo, versus
from game.audio.catalogue import Call, Cry, Cue, Loop, Music
from game.audio.device import open_device
from game.audio.mixer import Mixer
from rules.events import Event
from rules.fight import Fight
from rules.solo.boss import Boss
from rules.solo.events import SoloEvent
from rules.solo.fight import BossFight

__all__ = ["Cue", "Music", "Sound"]

CLICKS = (Cue.MOVE, Cue.CONFIRM, Cue.BACK)


class Sound:
    """With no device, or once closed, every method does nothing.

    A sound that was not prepared is loaded when it is first played, which may cost a frame.
    """

    def __init__(self, silent: bool = False) -> None:
        device = None if silent else open_device()
        self._mixer = None if device is None else Mixer(device)
        self._piece: Music | None = None

    @property
    def available(self) -> bool:
        return self._mixer is not None

    def prepare(self) -> None:
        """Load all that a versus match may play."""
        if self._mixer:
            self._mixer.load((*CLICKS, *versus.SOUNDS))

    def prepare_solo(self, boss: Boss) -> None:
        """Load all that a bout against this boss may play."""
        if self._mixer:
            self._mixer.load((*CLICKS, *solo.sounds_of(boss)))

    def update(self) -> None:
        """Call once a frame, to feed the music."""
        if self._mixer:
            self._mixer.update()

    def follow(self, fight: Fight, events: Iterable[Event]) -> None:
        """Call once after each tick of the versus rules."""
        if self._mixer:
            self._mixer.loop(Loop.BREATHING, versus.anyone_pants(fight))
            if effects := versus.effects_of(fight, events):
                self._mixer.start(effects.items())

    def follow_solo(self, fight: BossFight, events: Iterable[SoloEvent]) -> None:
        """Call once after each tick of the boss rules. Fever's music covers any that is playing."""
        if self._mixer:
            self._mixer.loop(Music.FEVER, bool(self._piece) and solo.in_fever(fight))
            if effects := solo.effects_of(fight, events):
                self._mixer.start(effects.items())

    def roar(self, boss: Boss) -> None:
        """For its entrance, or its being chosen."""
        if self._mixer:
            self._mixer.start([(Cry(boss.look.body, Call.ROAR), 0)])

    def play(self, cue: Cue) -> None:
        if self._mixer:
            self._mixer.start([(cue, 0)])

    def music(self, piece: Music | None) -> None:
        """Asking again for the piece that is playing does not restart it."""
        if self._mixer and piece is not self._piece:
            self._piece = piece
            for other in set(Music) - {piece}:
                self._mixer.loop(other, False)
            if piece:
                self._mixer.loop(piece, True)

    def hush(self) -> None:
        """Stop a match's loops until it is next followed. The music asked for plays on."""
        if self._mixer:
            self._mixer.loop(Music.FEVER, self._piece is Music.FEVER)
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
