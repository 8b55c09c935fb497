"""The built-in clips, and the artists' files that replace them by name."""

from functools import cache, partial
from pathlib import Path

from attrs import evolve

from game.animation.baked import read_baked
from game.animation.checks import contracts
from game.animation.checks.contracts import Contract
from game.animation.checks.review import CheckedClip, accept, read_entries
from game.animation.contract import BOSS_PREFIX, PREFIX, ClipLibrary
from game.animation.formats.files import CLIP_SUFFIXES, COMPANIONS
from game.animation.takes import ClipFile, bare
from game.platform.errors import UserError
from game.platform.folders import ROOT, home
from game.storage.drop_ins import dropped_in, listing, usable
from game.storage.files import Stamp

MODELS = ROOT / "models"
FIGHTER_CLIPS, BOSS_CLIPS = MODELS / "clips.glb", MODELS / "bosses" / "clips.glb"
ACTING_CLIPS = MODELS / "acting.glb"
FIRST_GAZE_DROP = 0.15
_prefixes: dict[tuple[Path, Stamp | None], str] = {}
"""Whose clips each file that was opened holds, so that the other set need not open it."""


@cache
def built_in_library(path: Path = FIGHTER_CLIPS) -> ClipLibrary:
    """Load the built-in clips from the arrays that `bake_library` made of the file at `path`."""
    return read_baked(path.with_suffix(".npz").read_bytes())


def fighter_contract() -> Contract:
    return contracts.fighters(built_in_library(), partial(as_first_released, built_in_library()))


def as_first_released(library: ClipLibrary) -> ClipLibrary:
    """Return a copy of the library with the first release's fighters' clips and line of sight."""
    first = library.with_clips(built_in_library(MODELS / "first_clips").clips)
    return evolve(first, gaze_drop=FIRST_GAZE_DROP)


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
