"""The bosses that come with the game, and those that players drop into their own folder."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path

from attrs import evolve

from game.platform.errors import UserError, warn
from game.platform.folders import ROOT, home
from game.storage.toml_files import load_added, load_toml, toml_files
from rules.boss.config import read_boss_config
from rules.boss.definition import Boss
from rules.boss.definition_format import read_attacks, read_boss
from rules.boss.roster import Roster, read_rounds

SHIPPED = ROOT / "models" / "bosses"
NOT_BOSSES = ("attacks", "gauntlet", "rules")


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
    roster = built_in_roster()
    read = partial(read_boss, attacks=roster.attacks)
    return load_added(bosses_folder(), read, (*roster.bosses, *NOT_BOSSES), "boss")


def _easiest_first(bosses: Mapping[str, Boss]) -> dict[str, Boss]:
    return dict(sorted(bosses.items(), key=lambda item: (item[1].stars, item[1].health)))
