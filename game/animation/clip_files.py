"""The built-in clips, and the artists' files that replace them by name."""

import io
from functools import cache, partial
from pathlib import Path

import numpy as np
from attrs import evolve

from game.animation import quaternions
from game.animation.checks import contracts
from game.animation.checks.contracts import Contract
from game.animation.checks.review import CheckedClip, accept, read_entries
from game.animation.contract import BOSS_PREFIX, PREFIX, ClipLibrary
from game.animation.formats.files import CLIP_SUFFIXES, COMPANIONS
from game.animation.poses import Clip, Skeleton
from game.animation.takes import ClipFile, bare
from game.platform.errors import UserError
from game.platform.folders import ROOT, home
from game.storage.drop_ins import dropped_in, listing, usable
from game.storage.files import Stamp

MODELS = ROOT / "models"
FIGHTER_CLIPS, BOSS_CLIPS = MODELS / "clips.glb", MODELS / "bosses" / "clips.glb"
FIRST_GAZE_DROP = 0.15
_prefixes: dict[tuple[Path, Stamp | None], str] = {}
"""Whose clips each file that was opened holds, so that the other set need not open it."""


@cache
def built_in_library(path: Path = FIGHTER_CLIPS) -> ClipLibrary:
    """Load the built-in clips from the arrays that `bake_library` made of the file at `path`."""
    with np.load(path.with_suffix(".npz")) as file:
        skeleton = Skeleton(file["bones"].tolist(), file["parents"].tolist(), file["t_pose"])
        frames = np.split(file["frames"].astype(float), file["ends"][:-1])
        keyed = frozenset(skeleton.names)
        clips = (Clip(quaternions.unit(each[..., :4]), each[..., 4:], keyed) for each in frames)
        return ClipLibrary(skeleton, dict(zip(file["clips"].tolist(), clips, strict=True)))


def bake_library(library: ClipLibrary) -> bytes:
    """Return the library's skeleton and clips as the content of a quick-loading .npz file."""
    skeleton, clips = library.skeleton, library.clips.values()
    np.savez_compressed(
        baked := io.BytesIO(),
        bones=skeleton.names,
        parents=skeleton.parents,
        t_pose=skeleton.t_pose,
        clips=list(library.clips),
        ends=np.cumsum([len(clip.turns) for clip in clips]),
        frames=np.vstack([np.dstack([c.turns, c.offsets.round(6)]) for c in clips], dtype="f4"),
    )
    return baked.getvalue()


def fighter_contract() -> Contract:
    return contracts.fighters(built_in_library(), partial(as_first_released, built_in_library()))


def as_first_released(library: ClipLibrary) -> ClipLibrary:
    """Return a copy of the library with the first release's fighters' clips and line of sight."""
    clips = {**library.clips, **built_in_library(MODELS / "first_clips").clips}
    return evolve(library, clips=clips, gaze_drop=FIRST_GAZE_DROP)


def load_library(contract: Contract) -> tuple[ClipLibrary, list[str]]:
    """Return the built-in clips with sound dropped-in ones in place, and a notice per refusal."""
    notices: list[str] = []
    chosen: dict[str, tuple[Path, CheckedClip]] = {}
    ignored: list[str] = []
    # A later file wins over an earlier one.
    stamps = listing(MODELS / "custom") | listing(home() / "clips")
    for path in usable(stamps, CLIP_SUFFIXES, COMPANIONS, ignored.append):
        if _prefixes.get(key := (path, stamps[path])) not in (None, contract.prefix):
            continue
        try:
            with dropped_in(path):
                file = ClipFile(path, contract.built_in)
                _prefixes[key] = BOSS_PREFIX if is_for_bosses(file) else PREFIX
                if _prefixes[key] != contract.prefix:
                    continue
                entries = read_entries(file, contract)
        except UserError as error:
            ignored.append(f"{error} (the built-in clips are used)")
            continue
        if len(entries) > 1 and not any(entry.name for entry in entries):
            notices.append(f"{path}: is ignored, since no take in it is named as one of our clips")
        else:
            chosen |= {entry.name or entry.title: (path, entry) for entry in entries}
    library = accept(contract, [entry for _, entry in chosen.values()])
    notices += [
        f"{path}: {entry.title}: {entry.problems[0]} (the built-in clip is used)"
        for path, entry in chosen.values()
        if entry.problems
    ]
    # Said once: the fighters' clips are always the first to be loaded.
    return library, ignored * (contract.prefix == PREFIX) + notices


def is_for_bosses(file: ClipFile) -> bool:
    """Return whether more than half of the file's clips are named as bosses' clips."""
    titles = file.clip_names
    return sum(bare(title).upper().startswith(BOSS_PREFIX) for title in titles) > len(titles) / 2
