"""`clips --rig`: has Blender build a rig to animate in, and save it as its own file and as FBX."""

import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from game.animation.clip_files import FIGHTER_CLIPS, built_in_library
from game.animation.contract import (
    IMPACT_FRAME,
    LENGTHS,
    PREFIX,
    PUNCH_FRAMES,
    SEPARATION,
    WOUND_UP_FRAME,
)
from game.animation.viewpoints import HALF_ASPECT, eye_of
from game.platform.errors import UserError
from game.storage.files import check_writable, write_atomically
from rules.core.numbers import TICKS_PER_SECOND

SCRIPT = Path(__file__).with_name("blender_rig.py")
NAMES = "fighter.blend", "fighter.fbx"
PATIENCE_S = 600


def write_rig(folder: Path, blender: str | None) -> list[Path]:
    """Have Blender write the rig's .blend and .fbx files into the folder, and return their paths.

    `blender` names the program, or is None for the one on the PATH. No file is overwritten.
    """
    paths = [folder / name for name in NAMES]
    for path in paths:
        # An earlier one may hold an artist's work by now.
        if path.exists():
            raise UserError(f"{path}: already exists; choose another folder, or delete it first")
        check_writable(path)
    if not (program := shutil.which(blender or "blender")):
        raise UserError("--rig needs Blender 3.4 or later; install it, or name it with --blender")
    with tempfile.TemporaryDirectory() as scratch:
        (job := Path(scratch, "job.json")).write_text(json.dumps(_job()), "utf-8")
        quietly = "--background", "--factory-startup", "--python-exit-code", "1"
        command = program, *quietly, "--python", str(SCRIPT), "--", str(job)
        try:
            done = subprocess.run(command, capture_output=True, timeout=PATIENCE_S, check=False)
        except subprocess.TimeoutExpired as error:
            raise UserError(f"{program}: did not finish in {PATIENCE_S} s") from error
        if done.returncode or not all(Path(scratch, name).exists() for name in NAMES):
            raise UserError(f"{program}: could not build the rig: {_reason(done)}")
        for path in paths:
            write_atomically(path, Path(scratch, path.name).read_bytes())
    return paths


def _reason(done: subprocess.CompletedProcess[bytes]) -> str:
    """Return why Blender failed. It prints a script's exception with its ordinary output."""
    output, errors = (each.decode(errors="replace") for each in (done.stdout, done.stderr))
    lines = re.findall(r"(?m)^\w+Error: .*\S", output + errors) or errors.strip().splitlines()
    return lines[-1] if lines else "it gave no reason"


def _job() -> dict[str, object]:
    """Return all that the script needs to know, since Blender cannot import the game."""
    library = built_in_library()
    skeleton, eye = library.skeleton, eye_of(library, library.stance).across_the_ring()
    clips = {name: library.clips[name] for name in LENGTHS}
    return {
        "model": str(FIGHTER_CLIPS),
        "files": NAMES,
        "fps": TICKS_PER_SECOND,
        "frames": PUNCH_FRAMES,
        "markers": {"wound up": WOUND_UP_FRAME, "impact": IMPACT_FRAME},
        "separation": SEPARATION,
        "eye": [eye.position.tolist(), eye.target.tolist(), eye.fov, HALF_ASPECT],
        "bones": skeleton.names,
        "clips": {
            PREFIX + name: np.dstack([clip.turns, skeleton.paths(clip)]).tolist()
            for name, clip in clips.items()
        },
    }
