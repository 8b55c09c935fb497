"""Notes made during a playtest: a folder for each, with its picture and its replay."""

import json
from collections import deque
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any

from attrs import asdict, evolve, frozen

from game.match.fingerprint import match_fingerprint
from game.match.mode import Mode
from game.modes.registry import all_modes
from game.platform.errors import UserError, warn
from game.platform.folders import dated_name, home
from game.storage.files import MEGABYTE, load_text, write_atomically
from rules.core.config import FieldValues, differences, read_settings, settings_table
from rules.core.inputs import PLAYERS, Hand
from rules.core.match import DEFAULT_MODE, Match, Replay
from rules.core.reading import Value, parse_json
from ui.phrases import HANDS, Phrase

FORMAT = "dualfist-note"
VERSION = 2
"""In version 1 a note has no "mode", and always two players."""
LIMIT = MEGABYTE // 10
EVENTS_KEPT = 10
NOTE, PICTURE, REPLAY = "note.json", "screenshot.png", "replay.json"


@frozen
class Note:
    """A playtester's written note, with the state of the match at the tick that it is about."""

    text: str
    written: datetime
    match: str
    """The fingerprint of the match up to and including `tick`."""
    tick: int
    """The last tick that was played, or -1 before the bell."""
    names: tuple[str, ...]
    state: tuple[dict[str, str], ...]
    events: tuple[str, ...]
    tuned: FieldValues
    """The settings that differed from the default rules."""
    mode: str

    @classmethod
    def at_end_of(cls, mode: Mode, replay: Replay, text: str) -> "Note":
        """Play the replay through, and make a note, dated now, about its last tick."""
        match, events = replay.start(), deque[str](maxlen=EVENTS_KEPT)
        for tick, happened in enumerate(replay.steps(match)):
            events += (_describe(tick, event) for event in happened)
        return cls(
            text,
            datetime.now().replace(microsecond=0),
            match_fingerprint(replay, match.ticks),
            match.ticks - 1,
            replay.setup.names[: len(match.players)],
            tuple(_state(mode, match, player) for player in match.players),
            tuple(events),
            differences(mode.defaults, match.next_config),
            replay.mode,
        )

    def is_about(self, replay: Replay) -> bool:
        """Return whether the replay is of this note's match, as far as the note's tick."""
        return self.match == match_fingerprint(replay, self.tick + 1)


def save_note(note: Note, folder: Path | None = None) -> Path:
    """Save a note in `folder` or a new one, and return the folder for its picture and replay."""
    folder = folder or home() / "notes" / dated_name(note.written)
    table = {"format": FORMAT, "version": VERSION} | asdict(evolve(note, tuned={}))
    table |= {"written": note.written.isoformat(), "tuned": settings_table(note.tuned)}
    text = json.dumps(table, ensure_ascii=False, indent=1)
    write_atomically(folder / NOTE, text.encode(errors="replace"))
    return folder


def saved_notes(warn: Callable[[str], None] = warn) -> dict[Path, Note]:
    """Return the saved notes by folder, oldest first, and warn of any that cannot be read."""
    notes = {}
    for path in sorted((home() / "notes").glob(f"*/{NOTE}")):
        try:
            notes[path.parent] = read_note(path)
        except UserError as error:
            warn(str(error))
    return notes


def read_note(path: Path) -> Note:
    return load_text(path, _parse, LIMIT)


def _parse(text: str) -> Note:
    table = parse_json(text)
    table.check_version(VERSION)
    fields = table.fields(["format", "version", *Note.__match_args__[:-1]], optional=["mode"])
    modes = all_modes()
    mode = fields["mode"].choice(modes) if "mode" in fields else DEFAULT_MODE
    names, state = fields["names"].items(), fields["state"].items()
    if not 0 < len(names) == len(state) <= len(PLAYERS):
        raise table.fault("names and state must each list one entry for each player")
    fields["format"].choice([FORMAT])
    try:
        written = datetime.fromisoformat(fields["written"].text())
    except ValueError as error:
        raise fields["written"].fault("must be a time such as 2026-01-31T14:05:00") from error
    return Note(
        fields["text"].text(),
        written,
        fields["match"].text(),
        fields["tick"].whole(least=-1),
        tuple(name.text() for name in names),
        tuple(map(_read_state, state)),
        tuple(event.text() for event in fields["events"].items()),
        read_settings(modes[mode].defaults, fields["tuned"]),
        mode,
    )


def _read_state(table: Value) -> dict[str, str]:
    """Read a player's state. Its keys are the screen's words, which a later release may change."""
    return {name: value.text() for name, value in table.entries().items()}


def _state(mode: Mode, match: Match, player: int) -> dict[str, str]:
    hands = {HANDS[hand]: mode.hand_state(match, player, hand) for hand in Hand}
    return {
        name.english: value.english if isinstance(value, Phrase) else value
        for name, value in (mode.player_state(match, player) | hands).items()
    }


def _describe(tick: int, event: Any) -> str:
    details = asdict(getattr(event, "outcome", event))
    said = (f"{name}={str(value).lower()}" for name, value in details.items())
    return " ".join([str(tick), type(event).__name__, *said])
