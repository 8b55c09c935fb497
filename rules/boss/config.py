"""The numbers that all boss bouts share. Their values are data, in models/bosses/rules.toml."""

from typing import Any, Self

import attrs
from attrs import field, frozen

from rules.core.config import Config
from rules.core.numbers import HOUR
from rules.core.reading import Value

VERSION = 1
MOST_POINTS = 1_000_000


def _whole(least: int, most: int = MOST_POINTS) -> Any:
    return field(metadata={"least": least, "most": most})


@frozen
class BossConfig(Config):
    health: int = _whole(1)
    shield_healing: int = _whole(0)
    hit_damage: int = _whole(0)
    weak_damage: int = _whole(0)
    fever_damage: int = _whole(0)
    joint_damage: int = _whole(0)
    joint_every: int = _whole(1, 12)
    fever_full: int = _whole(1)
    fever_gain: int = _whole(0)
    fever_ticks: int = _whole(1, HOUR)
    fever_hits: int = _whole(1)
    combo_cap: int = _whole(0)
    dizzy_misses: int = _whole(1)
    dizzy_ticks: int = _whole(0, HOUR)
    damage_score: int = _whole(0)
    combo_score: int = _whole(0)
    second_score: int = _whole(0)
    health_score: int = _whole(0)

    def updated(self, table: Value) -> Self:
        return attrs.evolve(self, **_read_numbers(table, complete=False))


def read_boss_config(table: Value) -> BossConfig:
    """Read a boss config from a table that must give every field."""
    return BossConfig(**_read_numbers(table, complete=True))


def _read_numbers(table: Value, complete: bool) -> dict[str, int]:
    table.check_version(VERSION)
    limits = {name: each.metadata for name, each in attrs.fields_dict(BossConfig).items()}
    given = table.fields(required=limits if complete else (), optional=[*limits, "version"])
    return {name: given[name].whole(**limits[name]) for name in limits if name in given}
