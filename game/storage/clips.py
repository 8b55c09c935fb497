"""The built-in clips, and the artists' files that replace them by name."""

from functools import cache
from pathlib import Path

from game.animation.contract import PREFIX, Repertoire
from game.animation.glb import ClipFile
from game.clip_checks.review import Entry, accept, read_entries
from game.errors import UserError
from game.storage.files import MEGABYTE, load_bytes
from game.storage.folders import home

MODELS = Path(__file__).resolve().parents[2] / "models"
BUILT_IN_CLIPS = MODELS / "clips.glb"
SIZE_LIMIT = 50 * MEGABYTE


@cache
def built_in_repertoire() -> Repertoire:
    files = [load_bytes(p, ClipFile, SIZE_LIMIT) for p in (BUILT_IN_CLIPS, MODELS / "coaching.glb")]
    skeleton = files[0].skeleton()
    clips = {
        title.removeprefix(PREFIX): file.clip(title, skeleton)
        for file in files
        for title in file.clip_names
    }
    return Repertoire(skeleton, clips)


def load_entries(path: Path) -> list[Entry]:
    def parse(data: bytes) -> list[Entry]:
        if entries := read_entries(ClipFile(data), built_in_repertoire()):
            return entries
        raise ValueError("holds no clips; export it with 'Animation' ticked")

    return load_bytes(path, parse, SIZE_LIMIT)


def dropped_in_files() -> list[Path]:
    """A later file wins over an earlier one."""
    folders = MODELS / "custom", home() / "clips"
    files = (path for folder in folders for path in sorted(folder.glob("[!.]*")))
    return [path for path in files if path.suffix.lower() == ".glb"]


def load_repertoire() -> tuple[Repertoire, list[str]]:
    """The clips to play, and a line about each dropped-in one that was refused."""
    notices: list[str] = []
    chosen: dict[str, tuple[Path, Entry]] = {}
    for path in dropped_in_files():
        try:
            chosen |= {entry.name or entry.title: (path, entry) for entry in load_entries(path)}
        except UserError as error:
            notices.append(f"{error} (the built-in clips are used)")
    repertoire = accept(built_in_repertoire(), [entry for _, entry in chosen.values()])
    notices += [
        f"{path}: {entry.title}: {entry.problems[0]} (the built-in clip is used)"
        for path, entry in chosen.values()
        if entry.problems
    ]
    return repertoire, notices
