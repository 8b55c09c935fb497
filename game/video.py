"""A whole match as an MP4 file, encoded by ffmpeg."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import repeat
from pathlib import Path

from game.errors import UserError
from game.film import Film, first_tick, last_tick
from game.scenes.bout import Phase
from game.storage.any_mode import AnyReplay
from game.storage.files import replacing
from rules.config import TICKS_PER_SECOND

PROGRESS_STEPS = 20
# H.264 that every player can show needs even sides.
ENCODING = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p -crf 20 -movflags +faststart"


def find_ffmpeg() -> str:
    if program := shutil.which("ffmpeg"):
        return program
    raise UserError(
        "--video needs ffmpeg, which was not found. On Debian or Ubuntu: sudo apt install ffmpeg. "
        "On macOS: brew install ffmpeg. On Windows: winget install ffmpeg"
    )


def export_video(film: Film, replay: AnyReplay, path: Path, ffmpeg: str) -> None:
    film.load(replay)
    height, width, _ = film.frame().shape
    raw = f"-v error -y -f rawvideo -pix_fmt rgb24 -s {width}x{height} -r {TICKS_PER_SECOND} -i -"
    with replacing(path) as scratch, tempfile.TemporaryFile() as complaints:
        command = [ffmpeg, *raw.split(), *ENCODING.split(), f"file:{scratch}"]
        with (
            suppress(BrokenPipeError),
            subprocess.Popen(command, stdin=subprocess.PIPE, stderr=complaints) as encoder,
        ):
            assert encoder.stdin
            encoder.stdin.writelines(_frames(film, replay))
        if encoder.wait():
            complaints.seek(0)
            cause = complaints.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise UserError(f"{path}: ffmpeg could not write it: {cause}")


def _frames(film: Film, replay: AnyReplay) -> Iterator[bytes]:
    """Sixty to the second, so a match that was played slowly shows some ticks twice."""
    ticks = range(first_tick(replay), last_tick(replay) + 1)
    owed = Fraction(0)
    for done, tick in enumerate(ticks, start=1):
        film.wind_to(tick)
        owed += 1 / replay.setup.speed if film.bout.phase is Phase.FIGHTING else 1
        copies, owed = divmod(owed, 1)
        if copies:
            yield from repeat(film.frame().tobytes(), copies)
        if done * PROGRESS_STEPS % len(ticks) < PROGRESS_STEPS:
            print(f"Drawn {done} of {len(ticks)} ticks", file=sys.stderr)
