"""The bosses that come with the game, and those that players drop into their own folder."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from attrs import evolve

from game.platform.errors import UserError, warn
from game.platform.folders import ROOT, home
from game.storage.drop_ins import dropped_in
from game.storage.files import MEGABYTE, load_text
from rules.boss.config import read_boss_config
from rules.boss.definition import Attack, Boss
from rules.boss.definition_format import read_attacks, read_boss
from rules.boss.roster import Roster, read_rounds
from rules.core.reading import Value, parse_toml

SHIPPED = ROOT / "models" / "bosses"
SIZE_LIMIT = MEGABYTE // 10
NOT_BOSSES = ("attacks", "gauntlet", "rules")

T = TypeVar("T")


def bosses_folder() -> Path:
    """Return the folder into which players put their own bosses' files."""
    return home() / "bosses"


@cache
def built_in_roster() -> Roster:
    """Return the bosses, attacks, rules and gauntlet that ship with the game, read only once."""
    attacks = load_toml(SHIPPED / "attacks.toml", read_attacks)
    bosses = {
        key: load_toml(path, partial(read_boss, key, attacks=attacks))
        for key, path in toml_files(SHIPPED)
        if key not in NOT_BOSSES
    }
    config = load_toml(SHIPPED / "rules.toml", read_boss_config)
    rounds = load_toml(SHIPPED / "gauntlet.toml", partial(read_rounds, keys=bosses))
    return Roster(config, attacks, _easiest_first(bosses), rounds)


def load_roster(report: Callable[[str], None] = warn) -> Roster:
    """Return the built-in bosses with the player's own. A wrong file is reported, and left out."""
    roster, (own, refusals) = built_in_roster(), own_bosses()
    for refusal in refusals:
        report(str(refusal))
    bosses = {**roster.bosses, **{boss.key: boss for boss in own.values()}}
    return evolve(roster, bosses=_easiest_first(bosses))


def own_bosses() -> tuple[dict[Path, Boss], list[UserError]]:
    """Return the player's own bosses by file, and what is wrong with any that are left out."""
    roster, own, refusals = built_in_roster(), {}, []
    taken = dict(roster.bosses)
    for key, path in toml_files(bosses_folder()):
        try:
            own[path] = taken[key] = _load_own(key, path, taken, roster.attacks)
        except UserError as error:
            refusals.append(UserError(f"{error} (this boss is left out)"))
    return own, refusals


def _load_own(
    key: str, path: Path, taken: Mapping[str, Boss], attacks: Mapping[str, Attack]
) -> Boss:
    # Scores are kept by key, so two bosses must never share one.
    if key in taken or key in NOT_BOSSES:
        raise UserError(f'{path}: the name "{key}" is taken; give the file another')
    with dropped_in(path):
        return load_toml(path, partial(read_boss, key, attacks=attacks))


def toml_files(folder: Path) -> list[tuple[str, Path]]:
    """Return the key and path of each TOML file in a folder, sorted by key.

    A key is the file's name in lower case, without `.toml` or `.toml.txt`.
    """
    # Notepad adds ".txt" to a name without showing it.
    named = ((path.name.lower().removesuffix(".txt"), path) for path in folder.glob("[!.]*"))
    return sorted((name.removesuffix(".toml"), p) for name, p in named if name.endswith(".toml"))


def load_toml(path: Path, read: Callable[[Value], T]) -> T:
    return load_text(path, lambda text: read(parse_toml(text)), SIZE_LIMIT)


def _easiest_first(bosses: Mapping[str, Boss]) -> dict[str, Boss]:
    return dict(sorted(bosses.items(), key=lambda item: (item[1].stars, item[1].health)))
