"""players.json, which holds every profile."""

import json
from collections import Counter
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from attrs import asdict

from game.platform.folders import home
from game.players.career import MOST, career_table, read_career, read_day
from game.players.player_list import PlayerList, merge_lists, merge_profile
from game.players.profile import Activity, Profile, key_of
from game.players.renaming import Renaming
from game.storage.files import MEGABYTE, load_text
from game.storage.kept import FileFormat
from game.storage.salvage import LENIENT, STRICT, StrictReading
from rules.core.handicap import STEPS
from rules.core.reading import Value
from rules.core.setup import LONGEST_LABEL, LONGEST_NAME

VERSION = 2
"""The format's version. Version 1 has no ids or careers, and neither "deleted" nor "unfinished"."""
SIZE_LIMIT = 8 * MEGABYTE


def players_path() -> Path:
    return home() / "players.json"


def players_format() -> FileFormat[PlayerList]:
    lenient = partial(read_players, reading=LENIENT)
    parts = PlayerList, read_players, merge_lists, format_players, lenient
    return FileFormat(players_path(), *parts)


def read_players(path: Path, reading: StrictReading = STRICT) -> PlayerList:
    return load_text(path, partial(_parse, reading=reading), SIZE_LIMIT)


def format_players(players: PlayerList) -> bytes:
    """Return the content of players.json for this list, with one profile on each line."""

    def table(profile: Profile) -> dict[str, object]:
        days = {str(day): each._asdict() for day, each in sorted(profile.days.items())}
        own = {"medals": sorted(profile.medals), "days": days}
        return asdict(profile, recurse=False) | own | {"career": career_table(profile.career)}

    dumps = partial(json.dumps, ensure_ascii=False)
    unfinished = [asdict(each) for each in players.unfinished]
    head = dumps({"version": VERSION, "deleted": players.deleted, "unfinished": unfinished})
    lines = ",\n".join(dumps(table(each)) for each in players.profiles.values())
    return f'{head[:-1]}, "players": [\n{lines}\n]}}\n'.encode(errors="replace")


def _parse(text: str, reading: StrictReading) -> PlayerList:
    table = reading.parse(text)
    table.check_version(VERSION)
    fields = reading.fields(table, ["version", "players"], optional=["deleted", "unfinished"])
    players = PlayerList()
    for entry in fields["players"].items():
        with reading.part():
            _add_profile(players, _read_profile(entry, reading))
    with reading.part():
        for entry in fields["deleted"].items() if "deleted" in fields else ():
            players.deleted.append(entry.keyword(LONGEST_LABEL))
    with reading.part():
        for entry in fields["unfinished"].items() if "unfinished" in fields else ():
            names = entry.fields(["old", "new"])
            old, new = (names[each].label(LONGEST_LABEL) for each in ("old", "new"))
            players.unfinished.append(Renaming(old, new))
    return players


def _add_profile(players: PlayerList, profile: Profile) -> None:
    """Add a profile, or merge it into the one that has its name.

    Earlier releases listed a name twice if its accents had been typed in two ways.
    """
    if twin := players.profiles.get(profile.key):
        merge_profile(twin, Profile(), profile)
        return
    # An entry that was copied by hand must not pass for a renaming of the original.
    if any(each.id == profile.id for each in players.profiles.values()):
        profile.id = ""
    players.profiles[profile.key] = profile


def _read_profile(entry: Value, reading: StrictReading) -> Profile:
    fields = reading.fields(entry, ["name"], optional=[*_READERS, *_TABLES])
    profile = Profile(fields.pop("name").label(LONGEST_NAME))
    for name, value in fields.items():
        with reading.part():
            read = _TABLES[name](value, reading) if name in _TABLES else _READERS[name](value)
            setattr(profile, name, read)
    if "career" not in fields:
        profile.career.victories = min(MOST, sum(profile.wins.values()))
    return profile


def _read_days(table: Value, reading: StrictReading) -> dict[date, Activity]:
    days = {}
    for day, entry in table.entries().items():
        with reading.part():
            fields = entry.fields(Activity._fields)
            activity = Activity(*(fields[name].whole(0, MOST) for name in Activity._fields))
            days[read_day(day, entry)] = activity
    return days


def _read_counts(table: Value) -> dict[str, int]:
    counts = Counter[str]()
    for name, count in table.entries().items():
        counts[key_of(name)] += count.whole(0, MOST)
    return dict(counts)


_TABLES: dict[str, Callable[[Value, StrictReading], object]] = {
    "days": _read_days,
    "career": read_career,
}
"""The readers of the fields from which a damaged file's sound parts can be saved."""
_READERS: dict[str, Callable[[Value], object]] = {
    "id": lambda value: value.keyword(LONGEST_LABEL),
    "character": lambda value: value.keyword(LONGEST_LABEL),
    "source": lambda value: value.keyword(LONGEST_LABEL),
    "handicap": lambda value: value.whole(0, len(STEPS) - 1),
    "offered_mitts": Value.flag,
    "medals": lambda value: {each.keyword(LONGEST_LABEL) for each in value.items()},
    "best": _read_counts,
    "wins": _read_counts,
    "calibrations": lambda value: {name: each.text() for name, each in value.entries().items()},
}
