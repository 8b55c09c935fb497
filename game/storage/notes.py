"""Notes made during a playtest: a folder for each, with its picture and its replay."""

import json
from collections import deque
from datetime import datetime
from pathlib import Path

from attrs import asdict, evolve, frozen

from game.errors import UserError
from game.fingerprint import match_fingerprint
from game.storage.files import MEGABYTE, load_text, write_atomically
from game.storage.folders import dated_name, home
from rules.config import Config
from rules.config_fields import Settings, differences, read_settings, settings_table
from rules.events import Event, MatchEnded
from rules.reading import Value, parse_json
from rules.replay import Replay
from rules.state import Fighter
from ui.phrases import HANDS, Phrase
from ui.playtest.readout import arm_state, bars_and_timers

FORMAT = "dualfist-note"
VERSION = 1
LIMIT = MEGABYTE // 10
EVENTS_KEPT = 10
NOTE, PICTURE, REPLAY = "note.json", "screenshot.png", "replay.json"


@frozen
class Note:
    text: str
    written: datetime
    match: str
    """The fingerprint of the match up to and with `tick`."""
    tick: int
    """The last that was played: -1 before the bell."""
    names: tuple[str, ...]
    state: tuple[dict[str, str], ...]
    events: tuple[str, ...]
    tuned: Settings
    """What differed from the default rules."""

    @classmethod
    def at_end_of(cls, replay: Replay, text: str) -> "Note":
        match, events = replay.start(), deque[str](maxlen=EVENTS_KEPT)
        fight = match.fight
        while not replay.script.is_over(fight):
            events += (_describe(fight.ticks - 1, event) for event in match.step())
        return cls(
            text,
            datetime.now().replace(microsecond=0),
            match_fingerprint(replay, fight.ticks),
            fight.ticks - 1,
            replay.setup.names,
            tuple(_state(fighter, fight.config) for fighter in fight.fighters.values()),
            tuple(events),
            differences(Config(), match.next_config),
        )

    def is_about(self, replay: Replay) -> bool:
        return self.match == match_fingerprint(replay, self.tick + 1)


def save_note(note: Note) -> Path:
    """Returns its new folder, for the picture and the replay."""
    folder = home() / "notes" / dated_name(note.written)
    table = {"format": FORMAT, "version": VERSION} | asdict(evolve(note, tuned={}))
    table |= {"written": note.written.isoformat(), "tuned": settings_table(note.tuned)}
    text = json.dumps(table, ensure_ascii=False, indent=1)
    write_atomically(folder / NOTE, text.encode(errors="replace"))
    return folder


def saved_notes() -> tuple[dict[Path, Note], list[str]]:
    """Those that can be read, by folder and oldest first, and what is wrong with the rest."""
    notes, problems = {}, []
    for path in sorted((home() / "notes").glob(f"*/{NOTE}")):
        try:
            notes[path.parent] = read_note(path)
        except UserError as error:
            problems.append(str(error))
    return notes, problems


def read_note(path: Path) -> Note:
    return load_text(path, _parse, LIMIT)


def _parse(text: str) -> Note:
    table = parse_json(text)
    table.check_version(VERSION)
    fields = table.fields(required=["format", "version", *Note.__match_args__])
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
        tuple(name.text() for name in fields["names"].pair()),
        tuple(map(_read_state, fields["state"].pair())),
        tuple(event.text() for event in fields["events"].items()),
        read_settings(fields["tuned"]),
    )


def _read_state(table: Value) -> dict[str, str]:
    """Its names are the screen's words when it was written, which a later release may change."""
    return {name: value.text() for name, value in table.entries().items()}


def _state(fighter: Fighter, config: Config) -> dict[str, str]:
    arms = {HANDS[hand]: arm_state(arm, config) for hand, arm in fighter.arms.items()}
    return {
        name.english: value.english if isinstance(value, Phrase) else value
        for name, value in (bars_and_timers(fighter) | arms).items()
    }


def _describe(tick: int, event: Event) -> str:
    details = asdict(event.outcome if isinstance(event, MatchEnded) else event)
    said = (f"{name}={str(value).lower()}" for name, value in details.items())
    return " ".join([str(tick), type(event).__name__, *said])
