"""Rebuild the sounds: `python -m models.workshop.sounds [NAME ...]`."""

import argparse
import io
import sys
from pathlib import Path

import numpy as np
import soundfile

from game.audio.catalogue import FOLDER, NAMES, file_of
from game.storage.files import write_atomically
from models.workshop.sounds.recipes import render
from models.workshop.sounds.signals import RATE, Signal
from rules.boss.definition import BODIES

COMPRESSION = 0.76
STAGE_COMPRESSION = 1.0
"""The stages' music is compressed harder: it is most of the folder, and plays under a fight."""


def _encoded(sound: Signal, compression: float) -> bytes:
    data = io.BytesIO()
    with soundfile.SoundFile(
        data, "w", RATE, channels=2, format="OGG", subtype="VORBIS", compression_level=compression
    ) as file:
        # The encoder overflows the stack when given a long sound at once.
        for start in range(0, sound.shape[1], RATE):
            file.write(sound[:, start : start + RATE].T)
    return data.getvalue()


def _sounds_the_same(path: Path, data: bytes) -> bool:
    """Compare the decoded sound, since each encoding's bytes carry a random serial number."""
    try:
        return np.array_equal(soundfile.read(path)[0], soundfile.read(io.BytesIO(data))[0])
    except soundfile.LibsndfileError:
        return False


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m models.workshop.sounds", description="Rebuild the sounds."
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="a file's name, without .ogg")
    parser.add_argument("--out", type=Path, default=FOLDER, metavar="FOLDER")
    args = parser.parse_args()
    if unknown := set(args.names) - set(map(str, NAMES)):
        parser.error(f"no sound is called {min(unknown)}")
    for name in NAMES:
        if str(name) in args.names or not args.names:
            compression = STAGE_COMPRESSION if name in BODIES else COMPRESSION
            path, data = file_of(name, args.out), _encoded(render(name), compression)
            if _sounds_the_same(path, data):
                print(f"{path}: unchanged", file=sys.stderr)
            else:
                write_atomically(path, data)
                print(f"{path}: {len(data) // 1000} kB", file=sys.stderr)


if __name__ == "__main__":
    main()
