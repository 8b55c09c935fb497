"""The two ways in which a file that names a player is renamed or forgotten."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.platform.errors import UserError
from game.players.kinds import Change, Fate, Plan
from game.players.renaming import Renaming
from game.storage.kept import is_damage
from game.storage.owners import owners_of, read_owners, record_for, write_owners
from game.tools.stored.names import UNREADABLE

FindNames = Callable[[Path], Sequence[str]]
Remove = Callable[[Path], object]


def whole_file(find_names: FindNames, remove: Remove = Path.unlink) -> Plan:
    """Return a plan for files that cannot be edited, and so are deleted with a player in them.

    A renaming is kept in the record of a file's owners, so that deleting the player under a later
    name still finds the file.
    """

    def plan(path: Path, renaming: Renaming) -> Change | None:
        recorded = owners_of(path)
        names = find_names(path) if recorded is None else recorded
        if not renaming.is_among(names):
            return None
        if not renaming.new:
            return Change(Fate.DELETED, partial(remove, path))
        if recorded is not None:
            return None
        return Change(Fate.CHANGED, partial(write_owners, record_for(path), map(renaming, names)))

    return plan


def edited(find_names: FindNames, edit: Plan, remove: Remove = Path.unlink) -> Plan:
    """Return a plan that uses `edit` on files that name the player.

    A file that is too damaged to edit is treated as `whole_file` treats it.
    """

    def plan(path: Path, renaming: Renaming) -> Change | None:
        names = [*find_names(path), *(owners_of(path) or ())]
        in_code_page = not renaming.old.isascii() and any(UNREADABLE in name for name in names)
        if not (renaming.is_among(names) or in_code_page):
            return None
        try:
            return edit(path, renaming)
        except UserError as error:
            if not is_damage(error):
                raise
        return whole_file(find_names, remove)(path, renaming)

    return plan


def edit_owners(record: Path, renaming: Renaming) -> Change | None:
    """Plan to rename a player in a record of a file's owners, or to delete the record with them.

    The file that the record describes has been dealt with by now.
    """
    names = read_owners(record)
    if (renamed := list(map(renaming, names))) == names:
        return None
    if renaming.new:
        return Change(Fate.CHANGED, partial(write_owners, record, renamed))
    return Change(Fate.DELETED, record.unlink)
