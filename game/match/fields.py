"""A config's fields as people read them."""

import re
from collections.abc import Mapping
from fractions import Fraction

from attrs import frozen

from rules.core.config import FieldValue, format_setting
from rules.core.numbers import TICKS_PER_SECOND, round_half_up
from rules.core.reading import narrow
from ui.phrases import Phrase
from ui.phrases.playtest import SECONDS


@frozen
class FieldWords:
    """The name and explanation of one field of a config, as the tuning panel shows them."""

    name: Phrase
    about: Phrase | str = ""


FieldGroups = Mapping[Phrase, Mapping[str, FieldWords]]
"""The tuning panel's pages, and the fields on each."""


def described(name: str, about: str, chinese_name: str, chinese_about: str) -> FieldWords:
    """Return a field's name and explanation, given both in English and in Chinese."""
    return FieldWords(Phrase(name, chinese_name), Phrase(about, chinese_about))


def is_time(field: str) -> bool:
    """Return whether the named config field is a length of time, counted in ticks."""
    return field.endswith("ticks")


def shown(field: str, setting: FieldValue) -> Phrase | str:
    """Return a config field's value as people read it, with ticks turned into seconds."""
    if is_time(field) and isinstance(setting, int):
        return SECONDS.filled(f"{round(setting / TICKS_PER_SECOND, 2):g}")
    return format_setting(setting)


def as_stored(field: str, typed: str) -> str:
    """Return what was typed for a field as a config holds it, with a time turned into ticks.

    A time is typed in seconds, or as in "30 ticks". Anything else is returned unchanged, for the
    config to accept or refuse.
    """
    time = re.fullmatch(
        r"(\d{1,9}(?:[.,]\d{0,9})?|[.,]\d{1,9}) *(s|秒|ticks?)?", narrow(typed).strip().lower()
    )
    if not (is_time(field) and time):
        return typed
    unit = 1 if "tick" in time[0] else TICKS_PER_SECOND
    return str(round_half_up(Fraction(time[1].replace(",", ".")) * unit))
