"""The numbers in a set of rules, one field at a time, by names such as "match.health"."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar, Self, TypeVar

import attrs
from attrs import Attribute

from rules.core.reading import Value, narrow, parse_toml

FieldValue = int | bool | Fraction | tuple[Fraction, ...]
FieldValues = Mapping[str, FieldValue]


AnyConfig = TypeVar("AnyConfig", bound="Config")
VERSION = 1


class Config:
    """The base of every mode's settings.

    Subclasses are frozen attrs classes, whose fields are values or groups of values.
    """

    LATER_FIELDS: ClassVar[tuple[str, ...]] = ()
    """The fields that were added after a release, whose defaults keep that release's rules.

    They are stored only when changed, so other configs keep their files and their fingerprints.
    """

    def updated(self, table: Value) -> Self:
        """Return a copy with the fields that `table` gives. A bad one raises `ValueError`."""
        table.check_version(VERSION)
        config: Self = _updated(self, table, list(settings_of(self)), ignored=["version"])
        return config

    def warnings(self) -> Iterator[str]:
        """Yield a message for each setting that is allowed, but unlikely to be meant."""
        yield from ()

    def check_change(self, changes: FieldValues, tick: int) -> None:
        """Raise `ValueError` if a match that has run for `tick` ticks cannot take `changes`."""


def settings_of(config: Any) -> dict[str, FieldValue]:
    """Return every field of a config in one flat dict, by dotted names such as "match.health"."""
    settings: dict[str, FieldValue] = {}
    for name, value in attrs.asdict(config, recurse=False).items():
        if attrs.has(type(value)):
            settings |= {f"{name}.{inner}": each for inner, each in settings_of(value).items()}
        else:
            settings[name] = value
    return settings


def differences(before: Config, after: Config) -> dict[str, FieldValue]:
    """Return the fields that differ, by dotted name, with their values in `after`."""
    old = settings_of(before)
    return {field: new for field, new in settings_of(after).items() if new != old[field]}


def with_settings(config: AnyConfig, settings: FieldValues) -> AnyConfig:
    """Return `config` with these fields, given by dotted name, checked and replaced."""
    return config.updated(Value(settings_table(settings))) if settings else config


def parse_setting(config: Config, field: str, text: str) -> FieldValue:
    """Parse and check the value that someone typed for one field of `config`.

    A bad field or value raises `ValueError("field: cause")`.
    """
    if field not in (settings := settings_of(config)):
        group, _, name = field.partition(".")
        config.updated(Value({group: {name: 0}}))
        raise ValueError(f"{field}: not a field of the config")
    typed = " ".join(narrow(text).lower().split())
    if isinstance(settings[field], tuple):
        typed = "[" + ", ".join(map(_toml, typed.strip("[]").replace(",", " ").split())) + "]"
    else:
        typed = _toml(typed)
    return settings_of(config.updated(parse_toml(f"{field} = {typed}")))[field]


def format_setting(setting: FieldValue) -> str:
    """Return a field's value as exact text, in the form that `parse_setting` reads."""
    if isinstance(setting, tuple):
        return " ".join(map(format_setting, setting))
    if isinstance(setting, Fraction) and setting.denominator != 1:
        decimal = f"{float(setting):.6f}".rstrip("0")
        return decimal if Fraction(decimal) == setting else str(setting)
    return str(setting).lower()


def read_settings(config: Config, table: Value) -> dict[str, FieldValue]:
    """Return only the fields that `table` gives, by dotted name, checked against `config`."""

    def is_given(field: str) -> bool:
        first, _, second = field.partition(".")
        return bool((value := table.get(first)) and (not second or value.get(second)))

    return {f: setting for f, setting in settings_of(config.updated(table)).items() if is_given(f)}


def settings_table(settings: FieldValues) -> dict[str, Any]:
    """Nest dotted fields into a table for JSON, in the form that `read_settings` reads."""
    table: dict[str, Any] = {}
    for field, setting in settings.items():
        group, _, name = field.rpartition(".")
        (table.setdefault(group, {}) if group else table)[name] = exact_json(setting)
    return table


def settings_toml(settings: FieldValues) -> str:
    """Return the text of a TOML config file that holds these fields."""
    lines = (f"{field} = {json.dumps(exact_json(each))}\n" for field, each in settings.items())
    return f"version = {VERSION}\n" + "".join(lines)


def config_table(config: Config) -> dict[str, object]:
    """Return `config` and the format's version as a nested table for JSON.

    Every field is in it, except for those of `LATER_FIELDS` that are at their defaults.
    """
    unused = set(config.LATER_FIELDS).difference(later_changes(config))
    stored = {field: each for field, each in settings_of(config).items() if field not in unused}
    return {"version": VERSION, **settings_table(stored)}


def later_changes(config: Config) -> list[str]:
    """Return those of the config's `LATER_FIELDS` that are not at their defaults."""
    changed = differences(type(config)(), config) if config.LATER_FIELDS else {}
    return [field for field in config.LATER_FIELDS if field in changed]


def fingerprint(config: Config) -> str:
    """Return a short hash that is the same for equal configs.

    It starts with letters, or Excel would read 12e34 as a number.
    """
    canonical = json.dumps(config_table(config), sort_keys=True)
    return "cfg-" + hashlib.sha256(canonical.encode()).hexdigest()[:8]


def _toml(word: str) -> str:
    """Anything that is not plainly a number or a flag goes in quotes, to be judged as text."""
    if word in ("true", "false"):
        return word
    digits = word.lstrip("-")
    if digits.isascii() and digits.replace(".", "", 1).isdigit() and word.count("-") <= 1:
        whole, _, decimals = digits.partition(".")
        sign = "-" if word.startswith("-") else ""
        return f"{sign}{whole.lstrip('0') or 0}.{decimals or 0}".removesuffix(".0")
    return json.dumps(word, ensure_ascii=False)


def exact_json(value: object) -> object:
    """Turn fractions in `value` into ints, or ratios such as "7/5", which JSON cannot round."""
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else str(value)
    return [*map(exact_json, value)] if isinstance(value, tuple) else value


def _updated(group: Any, table: Value, everywhere: list[str], ignored: Sequence[str] = ()) -> Any:
    before = attrs.asdict(group, recurse=False)
    for name, value in table.fields(optional=[*before, *ignored], elsewhere=everywhere).items():
        if name in ignored:
            continue
        nested = attrs.has(type(old := before[name]))
        new = _updated(old, value, everywhere) if nested else _read_like(old, value)
        try:
            group = attrs.evolve(group, **{name: new})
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


def within(low: int | Fraction, high: int | Fraction) -> Any:
    """Return an attrs validator: a value, or each in a tuple, must be from `low` to `high`."""

    def check(_: object, attribute: "Attribute[Any]", value: Any) -> None:
        values = value if isinstance(value, tuple) else (value,)
        if not values:
            raise ValueError(f"{attribute.name} must not be empty")
        if not all(low <= each <= high for each in values):
            raise ValueError(
                f"{attribute.name} must be from {float(low):.10g} to {float(high):.10g}"
            )

    return check
