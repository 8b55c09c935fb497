"""The built-in clips, and the artists' files that replace them by name."""

from functools import cache
from pathlib import Path

from attrs import evolve

from game.animation.contract import BOSS_PREFIX, PREFIX, Repertoire
from game.animation.glb import ClipFile
from game.animation.poses import Clip, Skeleton
from game.clip_checks import contracts
from game.clip_checks.contracts import Contract
from game.clip_checks.review import Entry, accept, read_entries
from game.errors import UserError
from game.storage.bosses import built_in_roster
from game.storage.files import MEGABYTE, load_bytes
from game.storage.folders import home

MODELS = Path(__file__).resolve().parents[2] / "models"
FIGHTER_CLIPS, BOSS_CLIPS = MODELS / "clips.glb", MODELS / "bosses" / "clips.glb"
SIZE_LIMIT = 50 * MEGABYTE


@cache
def built_in_repertoire() -> Repertoire:
    """The fighters'."""
    skeleton = _open(FIGHTER_CLIPS).skeleton()
    clips = _clips(FIGHTER_CLIPS, PREFIX, skeleton) | _clips(
        MODELS / "extras.glb", PREFIX, skeleton
    )
    return Repertoire(skeleton, clips)


def fighter_contract() -> Contract:
    return contracts.fighters(built_in_repertoire())


def boss_contract(fighters: Repertoire) -> Contract:
    """A boss stands, flinches and cheers with the fighters' clips."""
    clips = {**fighters.clips, **_clips(BOSS_CLIPS, BOSS_PREFIX, fighters.skeleton)}
    return contracts.bosses(evolve(fighters, clips=clips), built_in_roster().attacks)


def load_entries(path: Path) -> tuple[Contract, list[Entry]]:
    """A file's clips, and the set that most of them belong to."""
    file = _open(path)
    contract = boss_contract(built_in_repertoire()) if _for_bosses(file) else fighter_contract()
    return contract, read_entries(file, contract)


def load_repertoire(contract: Contract) -> tuple[Repertoire, list[str]]:
    """The clips to play, and a line about each dropped-in one that was refused."""
    notices: list[str] = []
    chosen: dict[str, tuple[Path, Entry]] = {}
    for path in _dropped_in():
        try:
            file = _open(path)
        except UserError as error:
            # Said once: the fighters' clips are always the first to be loaded.
            notices += [f"{error} (the built-in clips are used)"] * (contract.prefix == PREFIX)
            continue
        if _for_bosses(file) == (contract.prefix == BOSS_PREFIX):
            chosen |= {e.name or e.title: (path, e) for e in read_entries(file, contract)}
    repertoire = accept(contract, [entry for _, entry in chosen.values()])
    notices += [
        f"{path}: {entry.title}: {entry.problems[0]} (the built-in clip is used)"
        for path, entry in chosen.values()
        if entry.problems
    ]
    return repertoire, notices


def _dropped_in() -> list[Path]:
    """A later file wins over an earlier one."""
    folders = MODELS / "custom", home() / "clips"
    files = (path for folder in folders for path in sorted(folder.glob("[!.]*")))
    return [path for path in files if path.suffix.lower() == ".glb"]


def _open(path: Path) -> ClipFile:
    return load_bytes(path, ClipFile, SIZE_LIMIT)


@cache
def _clips(path: Path, prefix: str, skeleton: Skeleton) -> dict[str, Clip]:
    file = _open(path)
    return {title.removeprefix(prefix): file.clip(title, skeleton) for title in file.clip_names}


def _for_bosses(file: ClipFile) -> bool:
    titles = file.clip_names
    return sum(title.upper().startswith(BOSS_PREFIX) for title in titles) > len(titles) / 2
