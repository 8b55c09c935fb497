"""Renaming and forgetting a player in replays, scores, ratings, kept motion and the log."""

import os
import re
from contextlib import suppress
from functools import partial
from pathlib import Path

from attrs import evolve

from game.match.replay_files import ReplayLoader, save_replay
from game.modes.boss.scores import read_score, write_score
from game.modes.registry import all_modes
from game.platform.errors import UserError
from game.platform.folders import home
from game.players.kinds import Change, Fate
from game.players.renaming import Renaming
from game.round_log.files import check_not_open, load_rounds, load_to_change, log_folder
from game.storage.files import alone_with, write_atomically
from game.storage.kept import load_if_sound
from game.storage.owners import owners_of
from game.tools.playtest.trials.files import read_trial, save_trial
from game.tools.stored.names import names_by_side
from rules.core.match import Replay

MOTION = re.compile(r"(?P<replay>.*)_(?P<side>[12])p_.*")


def read_replay(path: Path) -> Replay:
    return ReplayLoader(all_modes(lambda problem: None)).read(path)


def edit_replay(path: Path, renaming: Renaming) -> Change | None:
    """Plan a replay's change: delete it with its only person, or change the name in it, or None."""
    replay = read_replay(path)
    if renaming.deletes(replay.participants_names, replay.setup.seats.values()):
        return Change(Fate.DELETED, path.unlink)
    if (setup := renaming.in_setup(replay.setup)) == replay.setup:
        return None
    return Change(Fate.CHANGED, partial(_save_with_old_date, evolve(replay, setup=setup), path))


def edit_score(path: Path, renaming: Renaming) -> Change | None:
    """Plan a score's change: delete it with its only person, or change the name in it, or None."""
    entry = read_score(path)
    if renaming.deletes(entry.setup.names[: len(entry.players)], entry.setup.seats.values()):
        return Change(Fate.DELETED, path.unlink)
    if (setup := renaming.in_setup(entry.setup)) == entry.setup:
        return None
    return Change(Fate.CHANGED, partial(write_score, evolve(entry, setup=setup), path))


def edit_log(log: Path, renaming: Renaming) -> Change | None:
    """Plan the change to the player's rows in a log or a waiting row's file, or return None."""

    def make() -> None:
        with alone_with(log_folder() / log.name):
            check_not_open(log)
            table = load_to_change(log)
            table.rename(renaming)
            log.unlink() if table.is_empty else write_atomically(log, table.encode())

    return Change(Fate.CHANGED, make) if load_to_change(log).rename(renaming) else None


def replay_of_trial(trial: Path) -> Path:
    return home() / "replays" / trial.name


def forget_ratings(path: Path, renaming: Renaming) -> Change | None:
    """Plan to remove a deleted player's ratings from a trial's file, or return None.

    A rating holds a side and no name, so the replay says whose it is.
    """
    if not (sides := _sides_deleted(replay_of_trial(path), renaming)):
        return None
    if not (trial := load_if_sound(path, read_trial)):
        return Change(Fate.DELETED, path.unlink)
    others = tuple(each for each in trial.ratings if each.player not in sides)
    if others == trial.ratings:
        return None
    if others or trial.preset:
        return Change(Fate.DELETED, partial(save_trial, evolve(trial, ratings=others), path.name))
    return Change(Fate.DELETED, path.unlink)


def replay_of_motion(path: Path) -> Path:
    """Return the path of the replay that a file of kept motion or calibration goes with."""
    return path.with_name(MOTION.sub(r"\g<replay>.json", path.name))


def forget_motion(path: Path, renaming: Renaming) -> Change | None:
    """Plan to delete a file of kept motion if it is the deleted player's, or return None."""
    side = int(MOTION.sub(r"\g<side>", path.name))
    theirs = side in _sides_deleted(replay_of_motion(path), renaming)
    return Change(Fate.DELETED, path.unlink) if theirs else None


def names_in_match(replay: Path) -> list[str]:
    """Return the names by side, from the replay or, if that has been removed, from the log."""
    if replay.is_file():
        return owners_of(replay) or names_by_side(replay)
    day = replay.name.partition("_")[0]
    for log in log_folder().glob("*.csv"):
        with suppress(UserError):
            for round_ in load_rounds(log) if day in log.name else ():
                if round_.replay == replay.name:
                    return [player.name for player in round_.players]
    return []


def _sides_deleted(replay: Path, renaming: Renaming) -> list[int]:
    names = () if renaming.new else names_in_match(replay)
    return [side for side, name in enumerate(names, start=1) if renaming.matches(name)]


def _save_with_old_date(replay: Replay, path: Path) -> None:
    """Save a replay with its file's times unchanged, since the list of replays dates it by them."""
    times = path.stat()
    save_replay(replay, path)
    os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))
