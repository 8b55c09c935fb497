"""The stored files: whether more can be written, and whether each can be read. None is changed."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from game.animation.clip_files import fighter_contract, load_library
from game.audio.own import SoundFiles
from game.modes.boss.view import boss_contract
from game.modes.registry import all_beasts, all_sounds
from game.platform.errors import UserError
from game.platform.folders import home
from game.players.files import players_path, read_players
from game.players.kinds import StoredKind, inventory
from game.render.art import Art
from game.storage.files import MEGABYTE, CodePageError, check_folder
from game.tools.crashes.folders import crashes
from game.tools.doctor.findings import Finding, Level
from game.tools.stored.registry import DAMAGED_COPIES, KINDS, WAITING_ROWS
from rules.core.reading import NewerVersionError

LEAST_ROOM = 50 * MEGABYTE
MEND = "correct it, or move it away"


def folder() -> Iterator[Finding]:
    """Check that the data folder can be written to, and that its disk has room."""
    try:
        check_folder(home())
    except UserError as error:
        remedy = "free some space, allow writing there, or set DUALFIST_HOME to another folder"
        yield Finding(Level.FAULT, f"{error}, so nothing is saved", remedy)
        return
    if (room := shutil.disk_usage(home()).free) < LEAST_ROOM:
        yield Finding(
            Level.WARNING, f"{home()}: only {room // MEGABYTE} MB free", "free some space"
        )
    else:
        yield Finding(Level.OK, str(home()))


def files() -> Iterator[Finding]:
    """Check that each stored file can be read, and list what crashes and failures left behind."""
    findings = []
    if os.access(home(), os.R_OK):
        findings = [*_unreadable(inventory(KINDS)), *_left_behind()]
    yield from findings or [Finding(Level.OK, "all can be read")]


def art() -> Iterator[Finding]:
    """Check that the player's own clips, characters, arenas and sounds can be used."""
    fighters, notices = load_library(fighter_contract())
    notices += load_library(boss_contract(fighters))[1]
    for notice in notices:
        yield Finding(Level.WARNING, notice, "see `dualfist clips FILE --check`")
    problems: list[str] = []
    Art(all_beasts()).refresh(problems.append)
    SoundFiles(all_sounds()).refresh(problems.append)
    yield from (Finding(Level.WARNING, problem, MEND) for problem in problems)
    if not notices + problems:
        yield Finding(Level.OK, "any clips, characters, arenas and sounds of your own are in use")


def _unreadable(stored: Mapping[Path, StoredKind]) -> Iterator[Finding]:
    for kind in KINDS:
        for error in kind.check(_of(kind, stored)) if kind.check else ():
            yield Finding(Level.FAULT, str(error), _remedy(error))


def _of(kind: StoredKind, stored: Mapping[Path, StoredKind]) -> list[Path]:
    return [path for path, each in stored.items() if each is kind]


def _remedy(error: UserError) -> str:
    if isinstance(error.__cause__, NewerVersionError):
        return "install the newer Dual Fist"
    if isinstance(error.__cause__, OSError):
        return "allow reading it, and close any program that has it open"
    return "save it as UTF-8" if isinstance(error.__cause__, CodePageError) else MEND


def _left_behind() -> Iterator[Finding]:
    for path in DAMAGED_COPIES.paths():
        remedy = "correct it and give it back its name, or delete it"
        yield Finding(Level.WARNING, f"{path}: was damaged, and has been set aside", remedy)
    with suppress(UserError):
        if read_players(players_path()).unfinished:
            found = f"{players_path()}: a player's old name is still in some files"
            yield Finding(Level.WARNING, found, "run `dualfist players`, which takes it out")
    if waiting := WAITING_ROWS.paths():
        found = f"{waiting[0].parent}: {len(waiting)} rounds are not yet in the log"
        yield Finding(Level.WARNING, found, "close the log in any spreadsheet, and start the game")
    for report in crashes():
        remedy = "send us the folder or try `dualfist reproduce` on it, and then delete it"
        yield Finding(Level.WARNING, f"{report}: the game did not close cleanly", remedy)
