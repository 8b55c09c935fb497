"""The files that a session began with, written again without names or comments."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

from attrs import evolve

from game.match.mode import DEFAULT_RULES
from game.match.replay_files import ReplayLoader, save_replay
from game.modes.registry import all_modes
from game.platform.errors import UserError
from game.platform.folders import home
from game.players.career import Career
from game.players.files import format_players, players_path
from game.players.player_list import PlayerList
from game.players.profile import Profile, key_of
from game.shell.journal import placeholder
from game.shell.settings import Settings, format_settings, settings_path
from game.storage.files import write_atomically
from game.tools.crashes.privacy import anonymous_replay
from game.tools.playtest.presets import preset_path
from game.tools.stored.anonymous import anonymous_toml
from game.tools.stored.registry import KINDS
from rules.core.looks import impersonal

CONFIG, REPLAY = "config.toml", "watched.json"
PRESETS = "first.toml", "second.toml"


def save_snapshot(
    folder: Path, settings: Settings, profiles: Mapping[str, Profile], args: Mapping[str, Any]
) -> None:
    """Write nameless copies of the stored and given files that a session needs into the folder.

    `args` are those of `play`. A file that cannot be read is left out, as it is in the game.
    """
    config, encoding = args.get("config"), args.get("encoding")
    settings = deepcopy(settings)
    aliases = _aliases(profiles)
    for player in settings.players.values():
        player.name = aliases.get(key_of(player.name), placeholder(player.name))
        player.character = impersonal(player.character)
    with suppress(UserError):
        anonymous = {key: _anonymous(each, aliases) for key, each in profiles.items()}
        write_atomically(folder / players_path().name, format_players(PlayerList(anonymous)))
        write_atomically(folder / settings_path().name, format_settings(settings))
    if config:
        _copy_rules(config, folder / CONFIG, encoding)
    for kind in KINDS:
        if kind.anonymous:
            for path in kind.paths():
                with suppress(UserError):
                    write_atomically(folder / path.relative_to(home()), kind.anonymous(path))
    for name, copy in zip(args.get("presets", ()), PRESETS, strict=False):
        with suppress(UserError):
            _copy_rules(preset_path(name), folder / copy)
    if replay := args.get("replay"):
        with suppress(UserError):
            rules = args.get("rules", DEFAULT_RULES)
            watched = ReplayLoader(all_modes(), config, encoding, rules).read(replay)
            save_replay(anonymous_replay(watched), folder / REPLAY)


def _aliases(profiles: Mapping[str, Profile]) -> dict[str, str]:
    """Return a placeholder name for each profile, by key.

    Names of one length would have the same placeholder, so later ones end in a number.
    """
    aliases: dict[str, str] = {}
    for number, (key, profile) in enumerate(profiles.items()):
        alias = placeholder(profile.name)
        aliases[key] = f"{alias[:-2]}{number:02}" if alias in aliases.values() else alias
    return aliases


def _anonymous(profile: Profile, aliases: dict[str, str]) -> Profile:
    """Return a profile with only what decides which pages open and what is on them to press."""
    name, character = aliases[profile.key], impersonal(profile.character)
    career = Career(profile.career.beaten, profile.career.belts)
    forgotten = evolve(profile, days={}, wins={}, calibrations={}, id="")
    return evolve(forgotten, name=name, character=character, career=career)


def _copy_rules(path: Path | None, copy: Path, encoding: str | None = None) -> None:
    """Write a copy of a file of rules without its names. A `path` of None means the defaults."""
    with suppress(UserError):
        write_atomically(copy, anonymous_toml(path, encoding) if path else b"version = 1\n")
