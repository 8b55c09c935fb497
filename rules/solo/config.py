"""The numbers that all boss bouts share. Their values are data, in models/bosses/rules.toml."""

from typing import Any

import attrs
from attrs import field, frozen

from rules.config import HOUR
from rules.reading import Value

VERSION = 1
MOST_POINTS = 1_000_000


def _whole(least: int, most: int = MOST_POINTS) -> Any:
    return field(metadata={"least": least, "most": most})


@frozen
class SoloConfig:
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


def read_solo_config(table: Value, defaults: SoloConfig | None = None) -> SoloConfig:
    """Without `defaults`, every field must be given."""
    table.check_version(VERSION)
    limits = {name: each.metadata for name, each in attrs.fields_dict(SoloConfig).items()}
    given = table.fields(required=() if defaults else limits, optional=[*limits, "version"])
    numbers = {name: given[name].whole(**limits[name]) for name in limits if name in given}
    return attrs.evolve(defaults, **numbers) if defaults else SoloConfig(**numbers)
