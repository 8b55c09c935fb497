"""The files that a session began with, written again without names or comments."""

import tomllib
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from decimal import Decimal
from pathlib import Path
from typing import Any

import tomli_w
from attrs import evolve

from game.match.mode import CONFIG_LIMIT
from game.match.replay_files import ReplayLoader, save_replay
from game.modes.boss.roster_files import boss_files, bosses_folder, load_roster
from game.modes.registry import all_modes
from game.platform.errors import UserError
from game.platform.folders import home
from game.players.files import Profiles, format_players, players_path
from game.players.profile import Profile, key_of
from game.shell.journal import placeholder
from game.shell.settings import Settings, format_settings, settings_path
from game.storage.files import load_text, write_atomically
from game.tools.playtest.presets import preset_path
from game.tools.playtest.retuning.files import retuned_path
from rules.core.reading import narrow

CONFIG, REPLAY = "config.toml", "watched.json"
PRESETS = "first.toml", "second.toml"


def save_snapshot(
    folder: Path, settings: Settings, profiles: Profiles, args: Mapping[str, Any]
) -> None:
    """`args` are those of `play`. A file that cannot be read is left out, as in the game."""
    config, encoding = args.get("config"), args.get("encoding")
    settings = deepcopy(settings)
    aliases = _aliases(profiles)
    for player in settings.players.values():
        player.name = aliases.get(key_of(player.name), placeholder(player.name))
    with suppress(UserError):
        anonymous = {key: _anonymous(each, aliases) for key, each in profiles.items()}
        write_atomically(folder / players_path().name, format_players(anonymous))
        write_atomically(folder / settings_path().name, format_settings(settings))
    if config:
        _copy_toml(config, folder / CONFIG, encoding)
    for path in (retuned_path(), *_own_bosses()):
        _copy_toml(path, folder / path.relative_to(home()))
    for name, copy in zip(args.get("presets", ()), PRESETS, strict=False):
        with suppress(UserError):
            _copy_toml(preset_path(name), folder / copy)
    if replay := args.get("replay"):
        with suppress(UserError):
            watched = ReplayLoader(all_modes(), config, encoding).read(replay)
            save_replay(watched.renamed(placeholder), folder / REPLAY)


def _aliases(profiles: Profiles) -> dict[str, str]:
    """By key. Names of one length would have one placeholder, so later ones end in a number."""
    aliases: dict[str, str] = {}
    for number, (key, profile) in enumerate(profiles.items()):
        alias = placeholder(profile.name)
        aliases[key] = f"{alias[:-2]}{number:02}" if alias in aliases.values() else alias
    return aliases


def _anonymous(profile: Profile, aliases: dict[str, str]) -> Profile:
    """Only what decides which pages open, and what is on them to press."""
    return evolve(profile, name=aliases[profile.key], days={}, wins={}, calibrations={})


def _own_bosses() -> list[Path]:
    """A boss's key seeds its attacks, so its file must keep its name."""
    files = boss_files(bosses_folder())
    known = load_roster(report=lambda problem: None).bosses if files else {}
    return [path for key, path in files if key in known]


def _copy_toml(path: Path | None, copy: Path, encoding: str | None = None) -> None:
    """No path stands for the default rules."""
    with suppress(UserError):
        text = load_text(path, _anonymous_toml, CONFIG_LIMIT, encoding) if path else "version = 1\n"
        write_atomically(copy, text.encode())


def _anonymous_toml(text: str) -> str:
    table = tomllib.loads(narrow(text), parse_float=Decimal)
    for key, names in table.items():
        if key.strip().lower() == "name" and isinstance(names, dict):
            table[key] = {language: placeholder(str(name)) for language, name in names.items()}
    return tomli_w.dumps(table)
