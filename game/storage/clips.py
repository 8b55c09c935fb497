"""The built-in clips."""

from game.animation.contract import PREFIX, Repertoire
from game.animation.glb import ClipFile
from game.storage.files import MEGABYTE, load_bytes
from ui.resources import ROOT


def load_repertoire() -> tuple[Repertoire, list[str]]:
    file = load_bytes(ROOT / "models" / "clips.glb", ClipFile, 50 * MEGABYTE)
    skeleton = file.skeleton()
    clips = {name.removeprefix(PREFIX): file.clip(name, skeleton) for name in file.clip_names}
    return Repertoire(skeleton, clips), []
