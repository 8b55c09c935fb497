"""The file that holds one person's answers to the masking test."""

import json
from pathlib import Path

from game.storage.files import MEGABYTE, load_text, write_atomically
from rules.core.reading import parse_json

FORMAT = "dualfist-answers"
VERSION = 1
LIMIT = MEGABYTE // 10


def read_answers(path: Path, encoding: str | None = None) -> tuple[str, str]:
    """Return the viewer's name and answer code. The code can be checked only against its match."""
    return load_text(path, _parse, LIMIT, encoding)


def write_answers(path: Path, viewer: str, code: str) -> None:
    table = {"format": FORMAT, "version": VERSION, "viewer": viewer, "code": code}
    write_atomically(path, json.dumps(table, ensure_ascii=False).encode())


def _parse(text: str) -> tuple[str, str]:
    table = parse_json(text)
    if not (name := table.get("format")):
        raise ValueError("not a file of answers saved from the test's page")
    name.choice([FORMAT])
    table.check_version(VERSION)
    fields = table.fields(required=["format", "version", "viewer", "code"])
    return fields["viewer"].text(), fields["code"].text()
