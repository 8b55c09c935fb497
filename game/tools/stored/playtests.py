"""Renaming and forgetting a player in notes, answers, reports, videos and crash reports."""

import re
import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path

from attrs import evolve

from game.platform.errors import UserError
from game.platform.folders import home
from game.players.kinds import Change, Fate
from game.players.profile import composed
from game.players.renaming import Renaming
from game.storage.owners import owners_of
from game.tools.playtest.masking.answer_files import read_answers, write_answers
from game.tools.playtest.notes.files import REPLAY, read_note, save_note
from game.tools.stored.matches import names_in_match, read_replay
from game.tools.stored.names import names_by_side, names_in_json, names_in_tables, text_of
from game.tools.stored.plans import edited, whole_file

_REPLAY_IN_REPORT = re.compile(r"; replay ([\w-]{1,100}\.json)</small>")
_FIRST_JOURNAL = re.compile(r'[^\n]*"version": *1\b')


def plan_note(path: Path, renaming: Renaming) -> Change | None:
    """Plan to rename a player in a note, or to delete the note if it is on their match.

    A note on someone else's match that mentions a deleted player is only pointed out, since "Max"
    in it may be no name.
    """
    change = edited(_names_in_note, _edit_note, _remove_folder_of)(path, renaming)
    if change or renaming.new:
        return change
    word = rf"(?<![a-z]){re.escape(composed(renaming.old))}(?![a-z])"
    with suppress(UserError):
        if re.search(word, composed(read_note(path).text), re.IGNORECASE):
            return Change(Fate.UNSURE)
    return None


def edit_answers(path: Path, renaming: Renaming) -> Change | None:
    """Plan to rename or delete a file of masking test answers if it is the player's."""
    viewer, code = read_answers(path)
    if renaming(viewer) == viewer:
        return None
    if renaming.new:
        return Change(Fate.CHANGED, partial(write_answers, path, renaming.new, code))
    return Change(Fate.DELETED, path.unlink)


def names_in_report(path: Path) -> list[str]:
    """Return the names in a report's tables and in the replays that it mentions.

    The replays count because an earlier release may have renamed a player since.
    """
    page = text_of(path)
    replays = (home() / "replays" / name for name in _REPLAY_IN_REPORT.findall(page))
    return sorted({*names_in_tables(page), *(n for each in replays for n in names_in_match(each))})


def plan_video(path: Path, renaming: Renaming) -> Change | None:
    """Plan to delete a video with a player who is in it, or return None.

    A video from an earlier release has no record of its owners and holds names only as pictures, so
    it is only pointed out.
    """
    if not renaming.new and owners_of(path) is None:
        return Change(Fate.UNSURE)
    return whole_file(lambda _: ())(path, renaming)


def plan_crash(journal: Path, renaming: Renaming) -> Change | None:
    """Plan to delete a crash report of the first release with a player who is named in it.

    Only those reports hold names. They also hold whatever was typed, so the rest of them are
    pointed out.
    """
    if not _FIRST_JOURNAL.match(text_of(journal)):
        return None
    change = whole_file(_names_in_crash, _remove_folder_of)(journal, renaming)
    return change or (None if renaming.new else Change(Fate.UNSURE))


def _names_in_note(path: Path) -> list[str]:
    """Return the names in a note and its replay, which alone names an ally who had left by then."""
    names = names_by_side(path)
    with suppress(UserError):
        names += read_replay(path.with_name(REPLAY)).participants_names
    return names


def _edit_note(path: Path, renaming: Renaming) -> Change | None:
    note = read_note(path)
    if not renaming.new:
        theirs = renaming.is_among(_names_in_note(path))
        return Change(Fate.DELETED, partial(_remove_folder_of, path)) if theirs else None
    if (names := tuple(map(renaming, note.names))) == note.names:
        return None
    return Change(Fate.CHANGED, partial(save_note, evolve(note, names=names), path.parent))


def _names_in_crash(journal: Path) -> list[str]:
    return [name for path in journal.parent.rglob("*.json") for name in names_in_json(path)]


def _remove_folder_of(path: Path) -> None:
    """Delete a file's folder, with JSON last so that after a kill it still says whose it is."""
    others = (each for each in path.parent.iterdir() if each != path)
    for other in sorted(others, key=lambda each: each.is_dir() or each.suffix == ".json"):
        shutil.rmtree(other) if other.is_dir() and not other.is_symlink() else other.unlink()
    path.unlink()
    path.parent.rmdir()
