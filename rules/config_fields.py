"""A config one field at a time, by dotted names such as "match.health"."""

import hashlib
import json
from collections.abc import Mapping
from fractions import Fraction

import attrs

from rules.config import Config
from rules.config_format import FIELDS, VERSION, config_table, exact_json, parse_config, read_config
from rules.reading import Value, narrow

Setting = int | bool | Fraction | tuple[Fraction, ...]
Settings = Mapping[str, Setting]


def settings_of(config: Config) -> dict[str, Setting]:
    return {
        f"{group}.{name}": setting
        for group, table in attrs.asdict(config, recurse=False).items()
        for name, setting in attrs.asdict(table, recurse=False).items()
    }


def differences(before: Config, after: Config) -> dict[str, Setting]:
    """The fields that differ, as `after` has them."""
    old = settings_of(before)
    return {field: new for field, new in settings_of(after).items() if new != old[field]}


def with_settings(config: Config, settings: Settings) -> Config:
    for field, setting in settings.items():
        group, name = field.split(".")
        table = attrs.evolve(getattr(config, group), **{name: setting})
        config = attrs.evolve(config, **{group: table})
    return config


def parse_setting(field: str, text: str) -> Setting:
    """A value as someone typed it. A bad field or value is a `ValueError("field: cause")`."""
    if field not in FIELDS:
        group, _, name = field.partition(".")
        read_config(Value({group: {name: 0}}))
        raise ValueError(f"{field}: not a field of the config")
    typed = " ".join(narrow(text).lower().split())
    if isinstance(settings_of(Config())[field], tuple):
        typed = "[" + ", ".join(map(_toml, typed.strip("[]").replace(",", " ").split())) + "]"
    else:
        typed = _toml(typed)
    return settings_of(parse_config(f"{field} = {typed}"))[field]


def format_setting(setting: Setting) -> str:
    """Exact, and in the form that `parse_setting` reads."""
    if isinstance(setting, tuple):
        return " ".join(map(format_setting, setting))
    if isinstance(setting, Fraction) and setting.denominator != 1:
        decimal = f"{float(setting):.6f}".rstrip("0")
        return decimal if Fraction(decimal) == setting else str(setting)
    return str(setting).lower()


def read_settings(table: Value) -> dict[str, Setting]:
    """Only those fields of a config that the table gives."""
    return {
        field: setting
        for field, setting in settings_of(read_config(table)).items()
        if (group := table.get(field.split(".")[0])) and group.get(field.split(".")[1])
    }


def settings_table(settings: Settings) -> dict[str, dict[str, object]]:
    """Ready for JSON, in the form that `read_settings` reads."""
    table: dict[str, dict[str, object]] = {}
    for field, setting in settings.items():
        group, name = field.split(".")
        plain = [*map(exact_json, setting)] if isinstance(setting, tuple) else exact_json(setting)
        table.setdefault(group, {})[name] = plain
    return table


def settings_toml(settings: Settings) -> str:
    """As a config file."""
    lines = (
        f"{group}.{name} = {json.dumps(plain)}\n"
        for group, table in settings_table(settings).items()
        for name, plain in table.items()
    )
    return f"version = {VERSION}\n" + "".join(lines)


def fingerprint(config: Config) -> str:
    """The same for equal configs. It starts with letters, or Excel would read 12e34 as a number."""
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
