"""Copies of files of rules for a crash report, written again without names or comments."""

import tomllib
from decimal import Decimal
from pathlib import Path

import tomli_w

from game.match.mode import CONFIG_LIMIT
from game.shell.journal import placeholder
from game.storage.files import load_text
from rules.core.reading import narrow

WORDED = "name", "about", "teaches", "hint"
"""The tables of a boss's or a rival's own words, any of which may name somebody."""


def anonymous_toml(path: Path, encoding: str | None = None) -> bytes:
    """Return a TOML file's content without comments, and with placeholders for its own words."""
    return load_text(path, _rewritten, CONFIG_LIMIT, encoding).encode()


def _rewritten(text: str) -> str:
    table = tomllib.loads(narrow(text), parse_float=Decimal)
    for key, words in table.items():
        if key.strip().lower() in WORDED and isinstance(words, dict):
            lines = {language: " ".join(str(each).split()) for language, each in words.items()}
            table[key] = {language: placeholder(line) for language, line in lines.items()}
    return tomli_w.dumps(table)
