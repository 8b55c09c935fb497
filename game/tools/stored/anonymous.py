"""Copies of files of rules for a crash report, written again without names or comments."""

import tomllib
from decimal import Decimal
from pathlib import Path

import tomli_w

from game.match.mode import CONFIG_LIMIT
from game.shell.journal import placeholder
from game.storage.files import load_text
from rules.core.reading import narrow


def anonymous_toml(path: Path, encoding: str | None = None) -> bytes:
    """Return a TOML file's content without comments, and with placeholders in its `name` table."""
    return load_text(path, _rewritten, CONFIG_LIMIT, encoding).encode()


def _rewritten(text: str) -> str:
    table = tomllib.loads(narrow(text), parse_float=Decimal)
    for key, names in table.items():
        if key.strip().lower() == "name" and isinstance(names, dict):
            table[key] = {language: placeholder(str(name)) for language, name in names.items()}
    return tomli_w.dumps(table)
