"""Plays sounds, and turns them down under speech, or where their sum would clip."""

import math
from collections.abc import Collection, Iterable
from pathlib import Path
from time import monotonic

from attrs import define
from panda3d.core import AudioManager, AudioSound, ConfigVariableDouble

from game.audio.catalogue import Looped, Music, OneShot, Piece, SoundName, peak_of
from game.audio.ducking import EFFECTS_UNDER_SPEECH, MUSIC_UNDER_SPEECH, SPEECH_PEAK, ducked
from game.audio.loading import LoadedSound, load
from game.audio.own import SoundFiles
from game.audio.utterance import Utterance
from game.storage.drop_ins import Warn
from ui.toolkit.resources import filename

CEILING = 0.95
DEVICE_LAG_SECONDS = 0.05
"""The device mixes in blocks, so a sound may be this much younger than the clock says."""
STREAMED = Music.MENU
"""Decoding all of it first would hold up the title. Streaming in a match would cost its frames."""
FIRST_LEAD_SECONDS, LEAD_STEP_SECONDS, FULL_LEAD_SECONDS = 0.7, 0.1, 3
"""How far ahead a stream is decoded. It grows frame by frame, so that no start is a late frame."""


@define
class _Voice:
    clip: LoadedSound
    sound: AudioSound
    rate: float
    began: float | None = None

    def peak_to_come(self, now: float) -> float:
        played = 0 if self.began is None else now - self.began - DEVICE_LAG_SECONDS
        return self.clip.peak_after(played * self.rate)


class Mixer:
    """The player of sounds and loops on an audio device. It keeps their sum from clipping."""

    def __init__(self, manager: AudioManager, names: Collection[SoundName]) -> None:
        self._manager, self._files = manager, SoundFiles(names)
        # Panda3D forgets idle samples past this count, and would decode them again mid-match.
        manager.set_cache_limit(len(names))
        self._clips: dict[OneShot, LoadedSound] = {}
        self._loops: dict[Looped, AudioSound] = {}
        self._trims: dict[Looped, float] = {}
        self._looping: set[Looped] = set()
        self._voices: list[_Voice] = []
        self._effects_gain = self._music_gain = 1.0
        self._lead = ConfigVariableDouble("audio-buffering-seconds")
        self._speech: Utterance | None = None
        self._speech_heard = -math.inf
        """The last time at which speech could be heard."""

    @property
    def speaking(self) -> bool:
        """Whether a recording of speech is playing, or is about to."""
        return self._speech is not None and self._speech.is_under_way

    def load(self, names: Iterable[SoundName]) -> None:
        """Load these sounds ahead of their first use, skipping any that are already loaded.

        A thread would not help: Panda3D decodes under the GIL.
        """
        for name in names:
            if name in self._clips or name in self._loops:
                continue
            path = self._files[name].path
            if isinstance(name, Looped):
                self._trims[name] = self._files[name].gain
                self._loops[name] = load(self._manager, path, name is STREAMED)
            else:
                self._clips[name] = LoadedSound(self._manager, path)

    def refresh(self, warn: Warn) -> None:
        """Forget the sounds whose files have changed. A loop that is playing starts again."""
        looping = set(self._looping)
        for name in self._files.refresh(warn):
            if isinstance(name, Looped):
                self.loop(name, False)
                self._loops.pop(name, None)
            elif clip := self._clips.pop(name, None):
                clip.stop()
            # Panda3D forgets a file only while nothing plays it.
            self._manager.uncache_sound(filename(self._files[name].path))
        for name in looping:
            self.loop(name, True)

    def start(self, pitched: Collection[tuple[OneShot, int]]) -> None:
        """Start these one-shot sounds together, each raised by its number of semitones."""
        self.load(name for name, _ in pitched)
        voices = [
            _Voice(self._clips[name], self._clips[name].take(), 2 ** (semitones / 12))
            for name, semitones in pitched
        ]
        self._balance(starting=voices)
        for voice in voices:
            voice.sound.set_play_rate(voice.rate)
            voice.sound.play()
            voice.began = monotonic()

    def loop(self, name: Looped, playing: bool, seconds: float = 0) -> None:
        """Start a loop from `seconds` in, or stop it. Do nothing if it is already as asked."""
        if playing == (name in self._looping):
            return
        self.load([name])
        self._looping ^= {name}
        sound = self._loops[name]
        sound.stop()
        self._balance()
        if playing:
            if name is STREAMED:
                self._lead.set_value(FIRST_LEAD_SECONDS)
            sound.set_loop(True)
            sound.set_time(seconds % (sound.length() or 1))
            sound.play()

    def speak(self, recording: Path | None) -> None:
        """Stop any speech, and play this recording, if one is given, at the volume of effects."""
        if self._speech is not None:
            self._speech.sound.stop()
        self._speech = Utterance(self._manager, recording) if recording else None
        self._balance()

    def update(self) -> None:
        """Feed music and speech to the device and rebalance the volumes. Call once a frame."""
        if self._speech is not None:
            self._speech.advance()
        if (lead := self._lead.get_value()) < FULL_LEAD_SECONDS:
            self._lead.set_value(lead + LEAD_STEP_SECONDS)
        self._balance()

    def set_gains(self, effects: float, music: float) -> None:
        """Set the factors, from 0 to 1, by which sound effects and music are scaled."""
        self._effects_gain, self._music_gain = effects, music
        self._balance()

    def close(self) -> None:
        """Shut the audio device down."""
        self._manager.shutdown()

    def _gain_of(self, name: Looped, since_speech: float) -> float:
        if not isinstance(name, Piece):
            return self._effects_gain * ducked(EFFECTS_UNDER_SPEECH, since_speech)
        # A piece runs on unheard beneath Fever's, so that it does not begin again each time.
        covered = Music.FEVER in self._looping and name is not Music.FEVER
        return 0.0 if covered else self._music_gain * ducked(MUSIC_UNDER_SPEECH, since_speech)

    def _balance(self, starting: Iterable[_Voice] = ()) -> None:
        """Set every volume: speech and loops keep their level, and other sounds share the rest.

        Room is kept for the loudest that each has yet to get, so no later call is needed.
        """
        self._manager.update()
        self._voices = [each for each in self._voices if each.sound.status() == AudioSound.PLAYING]
        self._voices += starting
        room, now = CEILING, monotonic()
        if self._speech is not None and self.speaking:
            self._speech.sound.set_volume(self._effects_gain)
            room -= self._effects_gain * SPEECH_PEAK
            if self._effects_gain:
                self._speech_heard = now
        since_speech = now - self._speech_heard
        for name in self._looping:
            gain = self._gain_of(name, since_speech)
            self._loops[name].set_volume(gain * self._trims[name])
            room -= gain * peak_of(name)
        wanted = sum(voice.peak_to_come(now) for voice in self._voices)
        most = self._effects_gain * ducked(EFFECTS_UNDER_SPEECH, since_speech)
        gain = min(most, room / wanted) if wanted else most
        for voice in self._voices:
            voice.sound.set_volume(gain)
