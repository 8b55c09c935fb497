"""Opening the audio device without a window, and without complaints where there is none."""

import atexit
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from panda3d.core import AudioManager, load_prc_file_data

STDERR = 2


def open_device() -> AudioManager | None:
    """Open the audio device and return its manager, or None if there is no device.

    Panda3D keeps the first audio library asked for, so nothing may make a manager earlier.
    """
    load_prc_file_data("dualfist-audio", "audio-library-name p3openal_audio")
    with _stderr_discarded():
        manager = AudioManager.create_AudioManager()
    if not manager.is_valid():
        return None
    # An error may end the game before it closes the device, and OpenAL would complain of that.
    atexit.register(manager.shutdown)
    return manager


@contextmanager
def _stderr_discarded() -> Iterator[None]:
    """Discard all that is written to the file descriptor of standard error.

    ALSA and OpenAL write to the descriptor itself, which no Python or Panda3D setting stops.
    """
    if sys.stderr:
        sys.stderr.flush()
    with ExitStack() as undo:
        # A program started from the desktop may have no stderr to discard.
        with suppress(OSError):
            kept = os.dup(STDERR)
            undo.callback(os.close, kept)
            nowhere = os.open(os.devnull, os.O_WRONLY)
            undo.callback(os.close, nowhere)
            os.dup2(nowhere, STDERR)
            undo.callback(os.dup2, kept, STDERR)
        yield
