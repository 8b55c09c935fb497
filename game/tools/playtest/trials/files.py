"""A file for each match of a playtest, named as its replay is."""

import json
from enum import StrEnum
from pathlib import Path

from attrs import asdict, frozen

from game.platform.folders import home
from game.storage.files import MEGABYTE, load_text, write_atomically
from rules.core.reading import Value, parse_json
from rules.core.setup import LONGEST_LABEL

VERSION = 1
SIZE_LIMIT = MEGABYTE // 100
FOLDER = "trials"


class Face(StrEnum):
    """The face that a player picks to rate a match."""

    SAD = "sad"
    NEUTRAL = "neutral"
    HAPPY = "happy"


class AgeBand(StrEnum):
    UNDER_7 = "under 7"
    FROM_7 = "7 to 9"
    FROM_10 = "10 to 12"
    FROM_13 = "13 to 17"
    ADULT = "adult"


@frozen
class Rating:
    player: int
    face: Face
    age: AgeBand | None


@frozen
class Trial:
    """What a playtest recorded of one match: the preset that it used, and the players' ratings."""

    preset: str = ""
    ratings: tuple[Rating, ...] = ()


def save_trial(trial: Trial, replay_name: str) -> None:
    """Save a trial in the trials folder, under the file name of its match's replay."""
    text = json.dumps({"version": VERSION} | asdict(trial), ensure_ascii=False) + "\n"
    write_atomically(home() / FOLDER / replay_name, text.encode())


def read_trial(path: Path) -> Trial:
    return load_text(path, _parse, SIZE_LIMIT)


def _parse(text: str) -> Trial:
    table = parse_json(text)
    table.check_version(VERSION)
    fields = table.fields(["version", "preset", "ratings"])
    ratings = tuple(map(_read_rating, fields["ratings"].items()))
    return Trial(fields["preset"].label(LONGEST_LABEL), ratings)


def _read_rating(table: Value) -> Rating:
    fields = table.fields(Rating.__match_args__)
    age = None if fields["age"].content is None else fields["age"].choice(AgeBand)
    return Rating(fields["player"].whole(1, 2), fields["face"].choice(Face), age)
