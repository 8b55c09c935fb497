"""Bosses and their attacks as people write them, in TOML, and as a replay carries them."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction

from attrs import asdict

from rules.boss.config import MOST_POINTS
from rules.boss.definition import BODIES, MOST_STARS, Attack, Boss, Checkpoint, Guard, Look, Name
from rules.core.config import exact_json
from rules.core.inputs import PUNCHES
from rules.core.numbers import HOUR, TICKS_PER_SECOND
from rules.core.reading import Value

VERSION = 1
ORDINARY_ATTACKS = 3
ATTACK_FRAMES = 3 * TICKS_PER_SECOND, 10 * TICKS_PER_SECOND
FIRST_CHECKPOINT = 60
CHECKPOINT_GAP = 50
FOLLOW_THROUGH = 36
SIZES = Fraction("0.85"), Fraction("1.25")
MOST_SECONDS = 999
LONGEST_NAME = 24


def read_attacks(table: Value) -> dict[str, Attack]:
    return {name: _read_attack(name, entry) for name, entry in table.entries().items()}


def read_boss(key: str, table: Value, attacks: Mapping[str, Attack]) -> Boss:
    """Read and check the boss called `key`, looking up the attacks that it names in `attacks`."""
    table.check_version(VERSION)
    if not key.isprintable():
        raise table.fault("the name of a boss's file must be printable")
    required = [name for name in Boss.__match_args__ if name != "key"]
    fields = table.fields(required, optional=["version"])
    ordinary = tuple(attacks[item.choice(attacks)] for item in fields["attacks"].items())
    if not len(ordinary) == len(set(ordinary)) == ORDINARY_ATTACKS:
        raise fields["attacks"].fault(f"must name {ORDINARY_ATTACKS} different attacks")
    return Boss(
        key=key,
        name=_read_name(fields["name"]),
        stars=fields["stars"].whole(1, MOST_STARS),
        look=_read_look(fields["look"]),
        music=fields["music"].choice(BODIES),
        health=fields["health"].whole(1, MOST_POINTS),
        damage=fields["damage"].whole(0, MOST_POINTS),
        seconds=fields["seconds"].whole(1, MOST_SECONDS),
        points=fields["points"].whole(0, MOST_POINTS),
        rest_ticks=fields["rest_ticks"].whole(1, HOUR),
        attacks=ordinary,
        special=attacks[fields["special"].choice(attacks)],
        special_at=_read_thresholds(fields["special_at"]),
    )


def boss_table(boss: Boss) -> dict[str, object]:
    """Return the boss as a table for JSON, in the form that `read_boss` reads."""
    table = asdict(boss, value_serializer=lambda _, __, value: exact_json(value))
    del table["key"]
    return table | {"attacks": [each.name for each in boss.attacks], "special": boss.special.name}


def attacks_table(bosses: Iterable[Boss]) -> dict[str, object]:
    """Return every attack that these bosses use, in the form that `read_attacks` reads."""
    return {
        attack.name: {"frames": attack.frames, "checkpoints": [*map(asdict, attack.checkpoints)]}
        for boss in bosses
        for attack in (*boss.attacks, boss.special)
    }


def _read_attack(name: str, table: Value) -> Attack:
    fields = table.fields(required=["frames", "checkpoints"])
    frames = fields["frames"].whole(*ATTACK_FRAMES)
    checkpoints = []
    earliest = FIRST_CHECKPOINT
    for item in fields["checkpoints"].items():
        given = item.fields(required=Checkpoint.__match_args__)
        frame = given["frame"].whole(earliest, frames - FOLLOW_THROUGH)
        guard, kind = given["guard"].choice(Guard), given["kind"].choice(PUNCHES)
        checkpoints.append(Checkpoint(frame, guard, kind))
        earliest = frame + CHECKPOINT_GAP
    if not checkpoints:
        raise fields["checkpoints"].fault("must not be empty")
    return Attack(name, frames, tuple(checkpoints))


def _read_name(table: Value) -> Name:
    names = {}
    for language, value in table.fields(required=Name.__match_args__).items():
        names[language] = name = " ".join(value.text().split())
        if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
            raise value.fault(f"must be from 1 to {LONGEST_NAME} printable characters")
    return Name(**names)


def _read_look(table: Value) -> Look:
    fields = table.fields(required=Look.__match_args__)
    size = fields["size"].number()
    smallest, largest = SIZES
    if not smallest <= size <= largest:
        raise fields["size"].fault(f"must be from {float(smallest)} to {float(largest)}")
    kit, hall = _read_colour(fields["kit"]), _read_colour(fields["hall"])
    return Look(fields["body"].choice(BODIES), kit, hall, size)


def _read_colour(value: Value) -> str:
    colour = value.text().strip().upper()
    if not re.fullmatch("#[0-9A-F]{6}", colour):
        raise value.fault('must be a colour such as "#FF8800"')
    return colour


def _read_thresholds(value: Value) -> tuple[int, ...]:
    shares = [item.whole(1, 99) for item in value.items()]
    if len(set(shares)) < len(shares):
        raise value.fault("must not list a share twice")
    return tuple(sorted(shares, reverse=True))
