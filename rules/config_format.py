"""A config as people write it, in TOML, and as a replay carries it."""

import tomllib
from fractions import Fraction
from typing import Any

import attrs

from rules.config import Config
from rules.reading import Value, exact_number, narrow

VERSION = 1
LONGEST_LINE = 1000
"""The TOML parser's time and memory grow with the square of a dotted key's length."""
FIELDS = tuple(
    f"{group}.{name}" for group, table in attrs.asdict(Config()).items() for name in table
)


def parse_config(text: str) -> Config:
    """The defaults, with whatever fields the TOML text gives."""
    return read_config(parse_toml(text))


def parse_toml(text: str) -> Value:
    for number, line in enumerate(text.split("\n"), start=1):
        if len(line) > LONGEST_LINE:
            raise ValueError(f"line {number}: longer than the limit of {LONGEST_LINE} characters")
    try:
        table = tomllib.loads(narrow(text), parse_float=exact_number)
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"not valid TOML: {error}") from error
    except RecursionError as error:
        raise ValueError("brackets are nested too deeply") from error
    return Value(table)


def read_config(table: Value) -> Config:
    table.check_version(VERSION)
    defaults = attrs.asdict(Config(), recurse=False)
    given = table.fields(optional=[*defaults, "version"], elsewhere=FIELDS)
    given.pop("version", None)
    return Config(**{name: _read_group(defaults[name], group) for name, group in given.items()})


def config_table(config: Config) -> dict[str, object]:
    """Every field, ready for JSON, in the form that `read_config` reads."""
    groups = attrs.asdict(config, value_serializer=lambda _, __, value: exact_json(value))
    return {"version": VERSION, **groups}


def exact_json(value: object) -> object:
    """A fraction becomes a ratio such as "7/5", which no JSON library will round."""
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else str(value)
    return value


def _read_group(defaults: Any, table: Value) -> Any:
    group = defaults
    given = table.fields(optional=attrs.fields_dict(type(defaults)), elsewhere=FIELDS)
    for name, value in given.items():
        setting = _read_like(getattr(defaults, name), value)
        try:
            group = attrs.evolve(group, **{name: setting})
        except ValueError as error:
            raise value.fault(str(error).removeprefix(f"{name} ")) from error
    return group


def _read_like(default: object, value: Value) -> object:
    match default:
        case bool():
            return value.flag()
        case int():
            return value.whole()
        case tuple():
            return tuple(item.number() for item in value.items())
        case _:
            return value.number()
