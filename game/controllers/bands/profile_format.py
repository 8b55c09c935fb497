"""Reads a profile from TOML. docs/bands.md describes the fields."""

import re
import struct
import unicodedata
import uuid
from itertools import pairwise

from rules.core.reading import Value, parse_toml
from sensors.radio.packets import Clock, Layout
from sensors.radio.profile import Profile, Step

VERSION = 3
"""Each has only added fields, so earlier ones read as they always did."""
LONGEST_PACKET = 512
LONGEST_LINE = 2000

AXIS_NUMBERS = {"int8": "b", "int16": "h", "int32": "i", "float32": "f"}
CLOCK_NUMBERS = {"uint8": "B", "uint16": "H", "uint32": "I", "uint64": "Q"}
BYTE_ORDERS = {"little": "<", "big": ">"}

STRAIGHT_QUOTES = {0x2018: "'", 0x2019: "'", 0x201C: '"', 0x201D: '"'}

RECOGNISING_FIELDS = ("name_starts_with", "name_contains", "advertised_service")


def parse_profile(text: str) -> Profile:
    top = _load(text).with_underscores()
    top.check_version(VERSION)
    fields = top.fields(
        ("version", "title", "notify", "rate_hz", "packet"),
        (*RECOGNISING_FIELDS, "write_to", "start", "stop"),
    )
    if not any(name in fields for name in RECOGNISING_FIELDS):
        raise ValueError(f"{', '.join(RECOGNISING_FIELDS)}: one is needed to recognise the band")
    starts_with, contains, service = map(fields.get, RECOGNISING_FIELDS)
    write_to = _uuid(fields["write_to"]) if "write_to" in fields else None
    return Profile(
        title=_text(fields["title"]),
        name_starts_with=_text(starts_with) if starts_with else None,
        name_contains=_text(contains) if contains else None,
        advertised_service=_uuid(service) if service else None,
        notify=_uuid(fields["notify"]),
        rate_hz=_number(fields["rate_hz"], 20, 2000),
        start=tuple(_step(each, write_to) for each in _one_or_more(fields.get("start"))),
        stop=tuple(_step(each, write_to) for each in _one_or_more(fields.get("stop"))),
        layout=_layout(fields["packet"]),
    )


def _load(text: str) -> Value:
    text = re.sub("(?m)^```.*", "", text)  # The fence comes along when the manual is copied.
    try:
        return parse_toml(text, LONGEST_LINE)
    except ValueError:
        # Word processors curl quotes, and web pages have many kinds of space.
        plain = unicodedata.normalize("NFKC", text).translate(STRAIGHT_QUOTES)
        return parse_toml(plain, LONGEST_LINE)


def _step(table: Value, write_to: str | None) -> Step:
    fields = table.with_underscores().fields(
        ("send",), ("to", "pause_ms", "wait_for", "only_after")
    )
    to = _uuid(fields["to"]) if "to" in fields else write_to
    if to is None:
        raise table.fault('the field "to" is missing, and there is no "write_to"')
    return Step(
        to=to,
        send=_hex(fields["send"]),
        pause_s=_number(fields["pause_ms"], 0, 5000) / 1000 if "pause_ms" in fields else 0,
        wait_for=tuple(map(_hex, _one_or_more(fields.get("wait_for")))),
        only_after=_hex(fields["only_after"]) if "only_after" in fields else None,
    )


def _layout(table: Value) -> Layout:
    table = table.with_underscores()
    gyroscope = "gyroscope_at", "counts_per_dps"
    required = "record_bytes", "axes_at", "number", "counts_per_g"
    optional = "prefix", "header_bytes", "clock", "byte_order", "record_prefix", *gyroscope
    turns = any(map(table.get, gyroscope))
    fields = table.fields(required + gyroscope if turns else required, optional)
    order = BYTE_ORDERS[fields["byte_order"].choice(BYTE_ORDERS)] if "byte_order" in fields else "<"
    number = order + AXIS_NUMBERS[fields["number"].choice(AXIS_NUMBERS)]
    size = struct.calcsize(number)
    prefixes = tuple(map(_hex, _one_or_more(fields.get("prefix")))) or (b"",)
    header_bytes = len(prefixes[0])
    if any(len(prefix) != header_bytes for prefix in prefixes):
        raise fields["prefix"].fault("all in the list must be of one length")
    if "header_bytes" in fields:
        header_bytes = fields["header_bytes"].whole(header_bytes, LONGEST_PACKET)
    record_bytes = fields["record_bytes"].whole(3 * size, LONGEST_PACKET)
    record_prefix = _hex(fields["record_prefix"]) if "record_prefix" in fields else b""
    if len(record_prefix) + 3 * size > record_bytes:
        raise fields["record_prefix"].fault("leaves no room in the record for three axes")

    def offsets(axes: Value, taken: tuple[int, ...]) -> tuple[int, ...]:
        found = tuple(each.whole(len(record_prefix), record_bytes - size) for each in axes.items())
        if len(found) != 3 or any(b - a < size for a, b in pairwise(sorted(found + taken))):
            example = [len(taken) * 2 + offset for offset in (0, 2, 4)]
            raise axes.fault(f"must be three offsets that do not overlap, as in {example}")
        return found

    axes_at = offsets(fields["axes_at"], ())
    return Layout(
        prefixes=prefixes,
        header_bytes=header_bytes,
        record_bytes=record_bytes,
        record_prefix=record_prefix,
        axes_at=axes_at,
        number=number,
        counts_per_g=_number(fields["counts_per_g"], 0.001, 1e9),
        clock=_clock(fields["clock"], order, header_bytes) if "clock" in fields else None,
        gyroscope_at=offsets(fields["gyroscope_at"], axes_at) if turns else (),
        counts_per_dps=_number(fields["counts_per_dps"], 0.001, 1e9) if turns else 1,
    )


def _clock(table: Value, order: str, header_bytes: int) -> Clock:
    fields = table.with_underscores().fields(("at", "number", "per_second"))
    number = order + CLOCK_NUMBERS[fields["number"].choice(CLOCK_NUMBERS)]
    at = fields["at"].whole(0, LONGEST_PACKET)
    if at + struct.calcsize(number) > header_bytes:
        raise fields["at"].fault(f"the clock must lie within the header's {header_bytes} bytes")
    return Clock(at, number, _number(fields["per_second"], 1, 1e9))


def _one_or_more(value: Value | None) -> list[Value]:
    """Return a list's items. A lone value counts as a list of one, and a missing one as empty."""
    if value is None:
        return []
    return value.items() if isinstance(value.content, list) else [value]


def _text(value: Value) -> str:
    if not (text := unicodedata.normalize("NFKC", value.text()).strip()):
        raise value.fault("must not be empty")
    return text


def _number(value: Value, least: float, most: float) -> float:
    if not least <= (number := float(value.number())) <= most:
        raise value.must_be(f"from {least:.10g} to {most:.10g}")
    return number


def _hex(value: Value) -> bytes:
    """Read bytes as data sheets and packet viewers print them."""
    text = unicodedata.normalize("NFKC", value.content) if isinstance(value.content, str) else ""
    pairs = re.sub(r"0x|[\s,:-]", " ", text.lower()).strip()
    if not re.fullmatch("([0-9a-f]{2} *)+", pairs):
        raise value.must_be('bytes in hex, as in "03 8a"')
    return bytes.fromhex(pairs)


def _uuid(value: Value) -> str:
    text = _text(value)
    if short := re.fullmatch("(?:0x)?([0-9a-f]{4})", text.lower()):
        return f"0000{short[1]}-0000-1000-8000-00805f9b34fb"
    try:
        return str(uuid.UUID(text))
    except ValueError:
        raise value.must_be("a UUID of 32 or 4 digits") from None
