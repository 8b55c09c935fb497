"""Plays clips so that their sum can never clip, however many start together."""

import time
from collections.abc import Iterable

from attrs import define
from panda3d.core import AudioManager, AudioSound

from game.audio.catalogue import NAMES, Looped, Music, Name, OneShot, file_of
from game.audio.clips import Clip

CEILING = 0.95
COPIES = 3
DEVICE_LAG_SECONDS = 0.05
"""The device mixes in blocks, so a sound may be this much younger than the clock says."""


@define
class _Voice:
    clip: Clip
    sound: AudioSound
    rate: float
    began: float
    share: float = 1.0
    """Of the effects volume. It falls to make room for later sounds, and never rises."""

    def peak_to_come(self, now: float) -> float:
        played = (now - self.began - DEVICE_LAG_SECONDS) * self.rate
        return self.share * self.clip.peak_after(played)


class Mixer:
    def __init__(self, manager: AudioManager) -> None:
        self._manager = manager
        # Panda3D forgets idle samples past this count, and would decode them again mid-match.
        manager.set_cache_limit(len(NAMES))
        self._clips: dict[Name, Clip] = {
            name: Clip(manager, file_of(name), COPIES if isinstance(name, OneShot) else 1)
            for name in NAMES
        }
        self._voices: list[_Voice] = []
        self._loops: dict[Looped, AudioSound] = {}
        self._effects_gain = self._music_gain = 1.0

    def start(self, pitched: Iterable[tuple[OneShot, int]]) -> None:
        """Start these together, each raised by its number of semitones."""
        now = time.monotonic()
        voices = []
        for name, semitones in pitched:
            clip = self._clips[name]
            voices.append(_Voice(clip, clip.take(), 2 ** (semitones / 12), now))
        for voice in voices:
            voice.sound.stop()
        self._manager.update()
        self._voices = [
            voice for voice in self._voices if voice.sound.status() == AudioSound.PLAYING
        ] + voices
        self._balance()
        for voice in voices:
            voice.sound.set_play_rate(voice.rate)
            voice.sound.play()

    def loop(self, name: Looped, playing: bool) -> None:
        if playing and name not in self._loops:
            sound = self._loops[name] = self._clips[name].take()
            self._balance()
            sound.set_loop(True)
            sound.play()
        elif not playing and name in self._loops:
            self._loops.pop(name).stop()
        self._manager.update()

    def set_gains(self, effects: float, music: float) -> None:
        self._effects_gain, self._music_gain = effects, music
        self._balance()

    def close(self) -> None:
        self._manager.shutdown()

    def _balance(self) -> None:
        """Loops keep their level, and the other sounds share the room that is left."""
        room = CEILING
        for name, sound in self._loops.items():
            gain = self._music_gain if isinstance(name, Music) else self._effects_gain
            sound.set_volume(gain)
            room -= gain * self._clips[name].peak_after(0)
        now = time.monotonic()
        wanted = self._effects_gain * sum(voice.peak_to_come(now) for voice in self._voices)
        fitting = min(1, max(0, room) / wanted) if wanted else 1
        for voice in self._voices:
            voice.share *= fitting
            voice.sound.set_volume(self._effects_gain * voice.share)
