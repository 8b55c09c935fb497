"""Frames and sound into an MP4 file, by way of ffmpeg."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import IO

from game.platform.errors import UserError
from game.storage.files import replacing
from game.storage.outputs import VIDEO
from game.storage.scratch import scratch_path
from rules.core.numbers import TICKS_PER_SECOND

# H.264 that every player can show needs even sides.
ENCODING = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p -crf 20 -movflags +faststart"
LIMITER = "alimiter=limit=0.85:attack=1:level=0"


def find_ffmpeg() -> str:
    if program := shutil.which("ffmpeg"):
        return program
    raise UserError(
        "--video needs ffmpeg, which was not found. On Debian or Ubuntu: sudo apt install ffmpeg. "
        "On macOS: brew install ffmpeg. On Windows: winget install ffmpeg"
    )


def write_video(
    frames: Iterable[bytes], size: tuple[int, int], sound: bytes, rate: int, path: Path, ffmpeg: str
) -> None:
    """Encode frames and sound as an MP4 file at `path`.

    Each frame is RGB, top row first, and lasts one tick. `sound` is stereo 32-bit floats, at `rate`
    samples a second.
    """
    width, height = size
    raw = f"-v error -y -f rawvideo -pix_fmt rgb24 -s {width}x{height} -r {TICKS_PER_SECOND} -i -"
    tag = "-metadata", f"comment={VIDEO.name}"
    with (
        replacing(path) as scratch,
        scratch_path(scratch.parent) as samples,
        tempfile.TemporaryFile() as complaints,
    ):
        samples.write_bytes(sound)
        heard = *f"-f f32le -ac 2 -ar {rate} -i".split(), f"file:{samples}", "-af", LIMITER
        command = [ffmpeg, *raw.split(), *heard, *ENCODING.split(), *tag, f"file:{scratch}"]
        encoder = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=complaints)
        assert encoder.stdin
        try:
            whole = all(_send(frame, encoder.stdin) for frame in frames)
        finally:
            # It closes the pipe, even a broken one, and waits.
            encoder.communicate()
        if encoder.returncode or not whole:
            complaints.seek(0)
            cause = complaints.read().decode(errors="replace").strip().rpartition("\n")[2]
            cause = cause or f"it stopped early, with status {encoder.returncode}"
            raise UserError(f"{path}: ffmpeg could not write it: {cause}")


def _send(frame: bytes, pipe: IO[bytes]) -> bool:
    try:
        pipe.write(frame)
        pipe.flush()
    except OSError:
        # A dead reader is EPIPE on most systems, and EINVAL on Windows.
        return False
    return True
