"""Notes as Markdown, with their state, events and tuned values."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from urllib.parse import quote

from game.match.replay_files import REPLAY_LIMIT
from game.storage.files import load_bytes
from game.storage.outputs import Output, containing
from game.tools.playtest.notes.files import PICTURE, REPLAY, Note
from rules.core.config import settings_toml
from ui.pages.common import clock_time

ATTACHMENTS = {PICTURE: "![Screenshot]({})", REPLAY: "[Replay]({})"}
MARKUP = re.compile(r"[\\`*_\[\]<>&|#~!$=+:@-]|(?<=[0-9w])[.)]")
"""Whatever could begin emphasis, a link, a tag, a table, a heading or a list."""
EXPORTED_LINE = "|".join(
    (
        r"## \d{4}-\d\d-\d\d \d\d:\d\d:\d\d \(.*\)",
        r"> .*|!\[Screenshot\]\(.*\)|\[Replay\]\(.*\)|\| .* \|",
        r"Last events, by tick:|    .*|Tuned values:|```(toml)?|[a-z_.]+ = .*|",
    )
)
EXPORT = Output(
    "an export of notes with nothing added",
    (".md",),
    containing(rf"\A# Playtest notes\n\n(?=## )(?:(?:{EXPORTED_LINE})\n)*+\Z"),
)


def notes_markdown(notes: Mapping[Path, Note], out: Path | None) -> bytes:
    """Return the notes, given by folder, as a Markdown file.

    `out` is where the caller will write it. If given, the pictures and replays are copied beside
    it.
    """
    blocks = ["# Playtest notes"]
    for folder, note in notes.items():
        blocks += _blocks(note, list(_attach(folder, out)))
    return ("\n\n".join(blocks) + "\n").encode(errors="replace")


def _attach(folder: Path, out: Path | None) -> Iterator[str]:
    for name, link in ATTACHMENTS.items():
        if not (path := folder / name).is_file():
            continue
        if out:
            copy = Path(f"{out.stem}_files", folder.name, name)
            _copy(path, out.parent / copy)
            yield link.format(quote(copy.as_posix()))
        else:
            yield link.format(path.absolute().as_uri())


def _copy(source: Path, target: Path) -> None:
    """Copy a file, but not over one that differs: someone may have drawn on an earlier copy."""
    data = load_bytes(source, bytes, REPLAY_LIMIT)
    same = partial(load_bytes, parse=data.__eq__, limit=REPLAY_LIMIT)
    Output(f"a copy of {source}", (), same).write(target, data)


def _blocks(note: Note, attachments: list[str]) -> Iterator[str]:
    when = f"{clock_time(note.tick)}, tick {note.tick}" if note.tick >= 0 else "before the bell"
    yield f"## {note.written:%Y-%m-%d %H:%M:%S} ({when})"
    yield "\\\n".join(f"> {_plain(line)}" for line in note.text.splitlines() if line.strip())
    yield from attachments
    heads = [f"{player}P {_plain(name)}".strip() for player, name in enumerate(note.names, start=1)]
    rows = [
        [_plain(name), *(_plain(each.get(name, "")) for each in note.state)]
        for name in note.state[0]
    ]
    yield "\n".join(
        f"| {' | '.join(row)} |" for row in [["", *heads], ["---"] * (1 + len(heads)), *rows]
    )
    if note.events:
        yield "Last events, by tick:"
        yield "\n".join(f"    {' '.join(event.split())}" for event in note.events)
    if note.tuned:
        yield "Tuned values:"
        yield f"```toml\n{settings_toml(note.tuned)}```"


def _plain(text: str) -> str:
    return MARKUP.sub(lambda found: f"\\{found[0]}", " ".join(text.split()))
