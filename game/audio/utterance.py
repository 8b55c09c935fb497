"""A recording of speech, decoded over a few frames so that none of them is dropped."""

from pathlib import Path

from panda3d.core import AudioManager, AudioSound, Datagram, MovieAudio, UserDataAudio

from game.platform.errors import UserError
from ui.toolkit.resources import filename

SLICE_SECONDS = 1 / 3
"""The length that is decoded in one frame. A thread would not help: Panda3D holds the GIL."""


class Utterance:
    """One saying of a line. It is heard only once it is whole, so a slow frame leaves no gap."""

    def __init__(self, manager: AudioManager, path: Path) -> None:
        """Open the recording, or raise `UserError` if it is missing or holds no sound."""
        cursor = MovieAudio.get(filename(path)).open() if path.is_file() else None
        if not (cursor and cursor.length()):
            raise UserError(f"{path}: missing, or not a sound file; install the game again")
        self._cursor, self._samples_left = cursor, int(cursor.length() * cursor.audio_rate())
        self._decoded = UserDataAudio(cursor.audio_rate(), cursor.audio_channels())
        # Streamed, a line takes no sample's place in the cache.
        self.sound = manager.get_sound(self._decoded, False, AudioManager.SM_stream)

    @property
    def is_under_way(self) -> bool:
        """Whether the line is being decoded or is playing."""
        return bool(self._samples_left) or self.sound.status() == AudioSound.PLAYING

    def advance(self) -> None:
        """Decode one more slice, and start playing after the last. Call this once a frame."""
        if not self._samples_left:
            return
        count = min(self._samples_left, round(SLICE_SECONDS * self._cursor.audio_rate()))
        self._cursor.read_samples(count, samples := Datagram())
        self._decoded.append(samples)
        self._samples_left -= count
        if not self._samples_left:
            self._decoded.done()
            self.sound.play()
