"""People's own sounds, from the data folder. Each replaces ours of the same name."""

import difflib
import shutil
import tempfile
import weakref
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from attrs import frozen
from panda3d.core import MovieAudio

from game.audio.catalogue import Looped, SoundName, file_of, peak_of
from game.audio.containers import is_cut_short
from game.audio.loading import FULL_SCALE, decode
from game.audio.shortening import Samples, write_faded
from game.platform.errors import UserError
from game.platform.folders import home
from game.storage.drop_ins import DropIns, Warn
from game.storage.files import MEGABYTE, load_bytes
from ui.toolkit.resources import filename

SUFFIXES = ".ogg", ".wav"
SIZE_LIMIT = 50 * MEGABYTE
LONGEST_EFFECT_S, LONGEST_LOOP_S = 6, 300
LOPSIDED = 1.2


@frozen
class SoundFile:
    """The file from which a sound is played."""

    path: Path
    gain: float = 1
    """The factor that brings a loop down to the peak for which the mixer keeps room."""


class SoundFiles:
    """The file to play for each sound: the player's own if there is one, and otherwise ours.

    The player's files are not looked for until the first `refresh`.
    """

    def __init__(self, names: Iterable[SoundName]) -> None:
        self._names = {str(name): name for name in names}
        self._own = DropIns(home() / "sounds", self._checked, SUFFIXES, most=len(self._names))

    def __getitem__(self, name: SoundName) -> SoundFile:
        return self._own.items.get(str(name)) or SoundFile(file_of(name))

    def refresh(self, warn: Warn) -> list[SoundName]:
        """Look again at people's own sounds, and return the names of those that have changed."""
        before = self._own.items
        self._own.refresh(warn)
        now = self._own.items
        changed = (stem for stem in {*before, *now} if before.get(stem) is not now.get(stem))
        return [self._names[stem] for stem in changed]

    def _checked(self, stem: str, path: Path) -> SoundFile:
        if not (name := self._names.get(stem)):
            alike = difflib.get_close_matches(stem, self._names, 1)
            hint = "".join(f"; did you mean {each}?" for each in alike)
            raise UserError(f"{path}: no sound has this name{hint}")
        return load_bytes(path, lambda data: _measured(name, path, data), SIZE_LIMIT)


def _measured(name: SoundName, path: Path, data: bytes) -> SoundFile:
    cursor = MovieAudio.get(filename(path)).open()
    if not cursor or cursor.audio_channels() not in (1, 2) or not cursor.length() > 0:
        raise ValueError("is not a mono or stereo sound in Ogg Vorbis or WAV")
    if is_cut_short(data):
        raise ValueError("is cut short; copy or export it again")
    longest = LONGEST_LOOP_S if isinstance(name, Looped) else LONGEST_EFFECT_S
    samples, rate = decode(path, longest)
    if not len(samples):
        raise ValueError("is damaged or incomplete")
    if (
        str(name).endswith(("_left", "_right"))
        and _lean(samples) * _lean(decode(file_of(name))[0]) < 0
    ):
        raise ValueError("is louder in the wrong ear, so it would tell of the wrong guard")
    if cursor.length() > longest:
        return _shortened(name, samples, rate)
    peak = max(1, int(samples.max()), -int(samples.min())) / FULL_SCALE
    return SoundFile(path, min(1, peak_of(name) / peak) if isinstance(name, Looped) else 1)


def _shortened(name: SoundName, samples: Samples, rate: int) -> SoundFile:
    """Return a faded copy at the level of our sound. It is deleted once nothing refers to it."""
    folder = tempfile.mkdtemp(prefix="dualfist-")
    copy = SoundFile(Path(folder, f"{name}.wav"))
    weakref.finalize(copy, shutil.rmtree, folder, ignore_errors=True)
    write_faded(copy.path, samples, rate, like=decode(file_of(name)))
    return copy


def _lean(samples: np.ndarray) -> int:
    """Return -1 if the left ear is clearly the louder, 1 if the right is, or else 0."""
    left, right = samples[:, [0, -1]].std(axis=0)
    return int(right > LOPSIDED * left) - int(left > LOPSIDED * right)
