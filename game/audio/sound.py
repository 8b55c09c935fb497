"""The one object through which the rest of the game plays sound effects, music and speech."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, Self

from game.audio.catalogue import (
    SHARED_NAMES,
    Cue,
    Loop,
    Looped,
    Music,
    OneShot,
    Piece,
    SoundName,
)
from game.audio.device import open_device
from game.audio.lines import Line
from game.audio.mixer import Mixer
from game.audio.soundtrack import Soundtrack
from game.audio.speaker import Speaker
from game.storage.drop_ins import Warn
from rules.core.numbers import TICKS_PER_SECOND
from ui.phrases import Language

CLICKS = (Cue.MOVE, Cue.CONFIRM, Cue.BACK)


class Sound:
    """The game's sound effects, music and speech. With no device, or once closed, it does nothing.

    A sound that was not loaded ahead is loaded when it is first played, which may cost a frame.
    """

    def __init__(
        self,
        names: Collection[SoundName] = SHARED_NAMES,
        *,
        silent: bool = False,
        soundtrack: Soundtrack | None = None,
    ) -> None:
        """Open the audio device, unless `silent` or given a `soundtrack` to record into instead.

        `names` are the sounds that are kept loaded, and that people's own files may replace.
        """
        device = None if silent or soundtrack else open_device()
        self._mixer = soundtrack if device is None else Mixer(device, names)
        self._piece: Piece | None = None
        self._speaker = Speaker(self._mixer) if self._mixer else None

    @property
    def available(self) -> bool:
        """Whether sounds go anywhere: to an open audio device, or to a soundtrack."""
        return self._mixer is not None

    def load(self, names: Iterable[SoundName]) -> None:
        """Load these sounds ahead of a match, along with the menus' clicks for its pause page."""
        if self._mixer:
            self._mixer.load((*CLICKS, *names))

    def refresh(self, warn: Warn) -> None:
        """Take up any of the player's own sounds that are new or have changed."""
        if isinstance(self._mixer, Mixer):
            self._mixer.refresh(warn)

    def update(self) -> None:
        """Feed streamed music and speech to the device and rebalance the volumes.

        Call this once a frame. Without it, the menus' music runs dry in three seconds.
        """
        if self._mixer:
            self._mixer.update()

    def start(self, semitones: Mapping[Any, int]) -> None:
        """Start several one-shot sounds together, given as a map from name to semitones raised."""
        if self._mixer and semitones:
            self._mixer.start(semitones.items())

    def play(self, name: OneShot) -> None:
        """Play a sound once, at its own pitch."""
        self.start({name: 0})

    def loop(self, name: Looped, playing: bool) -> None:
        """Start or stop a looping sound, such as breathing or Fever's music. `hush` stops it too.

        Fever's music mutes the piece that `music` is playing, and stays off if there is none.
        """
        if self._mixer:
            self._mixer.loop(name, playing and not (isinstance(name, Piece) and not self._piece))

    def music(self, piece: Piece | None, seconds: float = 0) -> None:
        """Change the looping music to `piece`, from `seconds` in, or stop it if that is None.

        Asking again for the piece that is playing does not restart it.
        """
        if self._mixer and piece is not self._piece:
            before, self._piece = self._piece, piece
            for other in (before, Music.FEVER):
                if other and other is not piece:
                    self._mixer.loop(other, False)
            if piece:
                self._mixer.loop(piece, True, seconds)

    def speech(self, line: Line | None, language: Language, ticks: int) -> None:
        """Give the line that fits what is on show, or None, with the ticks since the last call.

        Call this once a frame. `Speaker` decides whether and when the line is said.
        """
        if self._speaker:
            self._speaker.follow(line, language, ticks / TICKS_PER_SECOND)

    def hush(self) -> None:
        """Stop a match's breathing and Fever music, until its next tick starts them again.

        The piece that `music` was asked for plays on.
        """
        if self._mixer:
            self._mixer.loop(Music.FEVER, self._piece is Music.FEVER)
            self._mixer.loop(Loop.BREATHING, False)

    def set_volumes(self, effects: float, music: float) -> None:
        """Set the sliders, from 0 to 1, for sound effects and for music. Speech follows effects."""
        if self._mixer:
            self._mixer.set_gains(_gain(effects), _gain(music))

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def close(self) -> None:
        if self._mixer:
            self._mixer.close()
            self._mixer = self._speaker = None


SILENCE = Sound(silent=True)


def _gain(volume: float) -> float:
    """Return a volume squared, so that equal steps of a slider sound roughly equal."""
    return min(1.0, max(0.0, volume)) ** 2
