"""Whose a file is, for files that cannot be edited, such as videos and reports.

The names are kept beside the file and not in it, so that they can be changed and do not travel with
it. A record is named for the file's content, so it still applies after the file is renamed.
"""

import hashlib
import json
import os
from collections.abc import Iterable
from pathlib import Path

from game.platform.folders import home
from game.storage.files import MEGABYTE, load_text, reading, write_atomically
from game.storage.kept import load_if_sound
from rules.core.reading import parse_json
from rules.core.setup import LONGEST_LABEL

VERSION = 1
SIZE_LIMIT = MEGABYTE
HASHED_BYTES = 65_536
"""How much is hashed at each end of a file, so that a long video is as quick as a short one."""
OUTPUT_FOLDERS = "reports", "videos"


def record_for(path: Path) -> Path:
    """Return where the record of this file's owners is, or would be."""
    with reading(path) as file:
        head, size = file.read(HASHED_BYTES), file.seek(0, os.SEEK_END)
        file.seek(max(len(head), size - HASHED_BYTES))
        digest = hashlib.sha256(b"%d %b%b" % (size, head, file.read()))
    return home() / "owners" / f"{digest.hexdigest()[:24]}.json"


def record_output(path: Path, names: Iterable[str]) -> None:
    """Record who is in a command's output, if it was written among the game's own."""
    if path.resolve().parent in ((home() / name).resolve() for name in OUTPUT_FOLDERS):
        write_owners(record_for(path), sorted(set(filter(None, names))))


def owners_of(path: Path) -> list[str] | None:
    """Return the names that are recorded for a file, or None if it has no sound record."""
    record = record_for(path)
    return load_if_sound(record, read_owners) if record.exists() else None


def write_owners(record: Path, names: Iterable[str]) -> None:
    text = json.dumps({"version": VERSION, "names": list(names)}, ensure_ascii=False)
    write_atomically(record, f"{text}\n".encode(errors="replace"))


def read_owners(record: Path) -> list[str]:
    return load_text(record, _parse, SIZE_LIMIT)


def _parse(text: str) -> list[str]:
    table = parse_json(text)
    table.check_version(VERSION)
    names = table.fields(["version", "names"])["names"]
    return [name.label(LONGEST_LABEL) for name in names.items()]
