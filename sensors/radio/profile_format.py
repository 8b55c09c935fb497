"""Reads a profile from TOML. docs/bands.md describes the fields."""

import difflib
import re
import struct
import tomllib
import uuid
from collections.abc import Collection
from itertools import pairwise
from typing import Any

from sensors.radio.packets import Clock, Layout
from sensors.radio.profile import Profile, Step

VERSION = 1
LONGEST_PACKET = 512

AXIS_NUMBERS = {"int8": "b", "int16": "h", "int32": "i", "float32": "f"}
CLOCK_NUMBERS = {"uint8": "B", "uint16": "H", "uint32": "I", "uint64": "Q"}
BYTE_ORDERS = {"little": "<", "big": ">"}

FIELDS_OF_PROFILE = (
    *("version", "title", "name_contains", "advertised_service"),
    *("notify", "write_to", "rate_hz", "start", "stop", "packet"),
)
FIELDS_OF_STEP = ("send", "to", "pause_ms", "wait_for", "only_after")
FIELDS_OF_PACKET = (
    *("prefix", "header_bytes", "clock", "byte_order"),
    *("record_bytes", "record_prefix", "axes_at", "number", "counts_per_g"),
)
FIELDS_OF_CLOCK = ("at", "number", "per_second")


def parse_profile(text: str) -> Profile:
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"not valid TOML: {error}") from error
    except RecursionError as error:
        raise ValueError("not a profile: it is nested too deeply") from error
    top = _Table(data, "")
    # The version comes first: a newer file may well have fields that are unknown here.
    if (version := top.whole("version", 1, 1_000_000)) > VERSION:
        raise ValueError(f"version: {version} needs a newer game; this one reads {VERSION}")
    top.allow(FIELDS_OF_PROFILE)
    if "name_contains" not in top and "advertised_service" not in top:
        raise ValueError("name_contains or advertised_service: one is needed to recognise the band")
    write_to = top.uuid("write_to") if "write_to" in top else None
    return Profile(
        title=top.text("title"),
        name_contains=top.text("name_contains") if "name_contains" in top else None,
        advertised_service=top.uuid("advertised_service") if "advertised_service" in top else None,
        notify=top.uuid("notify"),
        rate_hz=top.number("rate_hz", 20, 2000),
        start=tuple(_step(table, write_to) for table in top.tables("start")),
        stop=tuple(_step(table, write_to) for table in top.tables("stop")),
        layout=_layout(top.table("packet")),
    )


def _step(table: "_Table", write_to: str | None) -> Step:
    table.allow(FIELDS_OF_STEP)
    replies = table.items("wait_for")
    return Step(
        to=table.uuid("to") if "to" in table or write_to is None else write_to,
        send=table.hex("send"),
        pause_s=table.number("pause_ms", 0, 5000) / 1000 if "pause_ms" in table else 0,
        wait_for=tuple(replies.hex(key) for key in replies.keys),
        only_after=table.hex("only_after") if "only_after" in table else None,
    )


def _layout(table: "_Table") -> Layout:
    table.allow(FIELDS_OF_PACKET)
    order = table.choice("byte_order", BYTE_ORDERS) if "byte_order" in table else "<"
    number = struct.Struct(order + table.choice("number", AXIS_NUMBERS))
    prefix = table.hex("prefix") if "prefix" in table else b""
    header_bytes = len(prefix)
    if "header_bytes" in table:
        header_bytes = table.whole("header_bytes", len(prefix), LONGEST_PACKET)
    record_bytes = table.whole("record_bytes", 3 * number.size, LONGEST_PACKET)
    record_prefix = table.hex("record_prefix") if "record_prefix" in table else b""
    if len(record_prefix) + 3 * number.size > record_bytes:
        raise table.error("record_prefix", "leaves no room in the record for three axes")
    axes = table.items("axes_at")
    axes_at = [axes.whole(key, len(record_prefix), record_bytes - number.size) for key in axes.keys]
    if len(axes_at) != 3 or any(b - a < number.size for a, b in pairwise(sorted(axes_at))):
        raise table.error("axes_at", "must be three offsets that do not overlap, as in [0, 2, 4]")
    return Layout(
        prefix=prefix,
        header_bytes=header_bytes,
        record_bytes=record_bytes,
        record_prefix=record_prefix,
        axes_at=tuple(axes_at),
        number=number,
        counts_per_g=table.number("counts_per_g", 0.001, 1e9),
        clock=_clock(table.table("clock"), order, header_bytes) if "clock" in table else None,
    )


def _clock(table: "_Table", order: str, header_bytes: int) -> Clock:
    table.allow(FIELDS_OF_CLOCK)
    number = struct.Struct(order + table.choice("number", CLOCK_NUMBERS))
    at = table.whole("at", 0, LONGEST_PACKET)
    if at + number.size > header_bytes:
        raise table.error("at", f"the clock must lie within the header's {header_bytes} bytes")
    return Clock(at, number, table.number("per_second", 1, 1e9))


class _Table:
    """Typed fields of one TOML table. Errors name the field by its whole path."""

    def __init__(self, data: dict[str, Any], place: str) -> None:
        self._place = place
        self._data: dict[str, Any] = {}
        for spelling, value in data.items():
            key = re.sub("[ -]", "_", spelling.strip().lower())
            if key in self._data:
                raise self.error(key, "is given twice")
            self._data[key] = value
        self.keys = list(self._data)

    def __contains__(self, key: str) -> bool:
        return key in self._data

    def error(self, key: str, cause: str) -> ValueError:
        return ValueError(f"{self._place}{key}: {cause}")

    def allow(self, known: Collection[str]) -> None:
        for key in self._data:
            if key not in known:
                close = difflib.get_close_matches(key, known, n=1)
                hint = f"did you mean {close[0]}?" if close else f"use {', '.join(known)}"
                raise self.error(key, f"unknown field; {hint}")

    def _get(self, key: str, kinds: tuple[type, ...], wanted: str) -> Any:
        if key not in self._data:
            raise self.error(key, f"is missing; it must be {wanted}")
        if type(value := self._data[key]) not in kinds:
            raise self.error(key, f"must be {wanted}, not {value!r:.40}")
        return value

    def text(self, key: str) -> str:
        if not (value := str(self._get(key, (str,), "text in quotes")).strip()):
            raise self.error(key, "must not be empty")
        return value

    def number(self, key: str, least: float, most: float) -> float:
        value = self._get(key, (int, float), "a number without quotes")
        if not least <= value <= most:
            raise self.error(key, f"must be from {least:.10g} to {most:.10g}, not {value!r:.40}")
        return float(value)

    def whole(self, key: str, least: int, most: int) -> int:
        if not (value := self.number(key, least, most)).is_integer():
            raise self.error(key, f"must be a whole number, not {value}")
        return int(value)

    def choice(self, key: str, options: dict[str, str]) -> str:
        if (value := self.text(key).lower()) not in options:
            raise self.error(key, f"must be one of {', '.join(options)}, not {value!r:.40}")
        return options[value]

    def hex(self, key: str) -> bytes:
        """Bytes as data sheets and packet viewers print them."""
        wanted = 'bytes in hex, as in "03 8a"'
        text = self._get(key, (str,), wanted)
        pairs = re.sub(r"0x|[\s,:-]", " ", text.lower()).strip()
        if not re.fullmatch("([0-9a-f]{2} *)+", pairs):
            raise self.error(key, f"must be {wanted}, not {text!r:.40}")
        return bytes.fromhex(pairs)

    def uuid(self, key: str) -> str:
        text = self.text(key)
        if short := re.fullmatch("(?:0x)?([0-9a-f]{4})", text.lower()):
            return f"0000{short[1]}-0000-1000-8000-00805f9b34fb"
        try:
            return str(uuid.UUID(text))
        except ValueError:
            raise self.error(key, f"must be a UUID of 32 or 4 digits, not {text!r:.50}") from None

    def table(self, key: str) -> "_Table":
        return _Table(self._get(key, (dict,), "a table"), f"{self._place}{key}.")

    def items(self, key: str) -> "_Table":
        """A list, as a table keyed `[1]`, `[2]`... A lone value counts as a list of one."""
        value = self._data.get(key, [])
        values = value if isinstance(value, list) else [value]
        return _Table({f"[{n}]": each for n, each in enumerate(values, 1)}, self._place + key)

    def tables(self, key: str) -> list["_Table"]:
        items = self.items(key)
        return [items.table(each) for each in items.keys]
