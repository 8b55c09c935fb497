"""Reading checked values from JSON and TOML. Every failure is a `ValueError("place: cause")`."""

import difflib
import json
import re
import tomllib
import unicodedata
from collections.abc import Collection, Iterable
from decimal import Decimal, InvalidOperation
from fractions import Fraction
from typing import TypeVar

MOST_DIGITS = 100
"""The limit on either side of a number's point. Exact arithmetic on 1e999999999 would never end."""
_LONGEST_QUOTE = 40
_RATIO = re.compile(r"(-?[0-9]{1,200})/([1-9][0-9]{0,200})")

_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_TO_ASCII = {0xA0: " ", 0x3000: " "} | {wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}

Word = TypeVar("Word", bound=str)


class NewerVersionError(ValueError):
    """The file may be sound, but it is from a later Dual Fist."""


class _Pairs(tuple[tuple[str, object], ...]):
    """A JSON object with any repeated keys still in it."""


def check_not_newer(place: str, version: int, newest: int) -> None:
    """Raise `NewerVersionError`, naming `place`, if `version` is above `newest`."""
    if version > newest:
        raise NewerVersionError(
            f"{place}: {version} is from a newer Dual Fist; this one reads up to {newest}"
        )


def narrow(text: str) -> str:
    """Turn a Chinese keyboard's full-width characters and a web page's hard spaces into ASCII."""
    return text.translate(_TO_ASCII)


def exact_number(text: str) -> Decimal:
    """Parse a number without rounding. Unreadable text gives infinity, which `Value` refuses."""
    try:
        return Decimal(text)
    except InvalidOperation:
        return Decimal("Infinity")


def parse_json(text: str) -> "Value":
    if not text.strip():
        raise ValueError("the file is empty")
    try:
        return Value(
            json.loads(
                text,
                object_pairs_hook=_Pairs,
                parse_float=exact_number,
                parse_int=exact_number,
                parse_constant=exact_number,
            )
        )
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        rest = text[error.pos :].partition("\n")[0]
        found = _quote(rest) if rest else "the end of the line"
        cause = error.msg.removesuffix(" at")
        raise ValueError(f"{place}: not valid JSON: {cause} at {found}") from error
    except RecursionError as error:
        raise ValueError("brackets are nested too deeply") from error


class Value:
    """A value found in a file, with its place there, such as "inputs[3].tick".

    Its methods return the content as a given type, or raise `ValueError("place: cause")`.
    """

    def __init__(self, content: object, place: str = "") -> None:
        self.content = content
        self.place = place

    def fault(self, cause: str) -> ValueError:
        """Return, without raising it, an error that gives this value's place and `cause`."""
        return ValueError(f"{self.place or 'top level'}: {cause}")

    def must_be(self, wanted: str) -> ValueError:
        return self.fault(f"must be {wanted}, not {_describe(self.content)}")

    def get(self, name: str) -> "Value | None":
        """Return one field of this table, or None if it is absent. Other fields are allowed."""
        return self._table().get(name)

    def entries(self) -> dict[str, "Value"]:
        """Return all the fields of this table, whatever their names."""
        return self._table()

    def fields(
        self,
        required: Collection[str] = (),
        optional: Collection[str] = (),
        elsewhere: Collection[str] = (),
    ) -> dict[str, "Value"]:
        """Return all the fields of this table, refusing an unknown or a missing one.

        `elsewhere` holds dotted names to suggest for a field that is in the wrong table.
        """
        table = self._table()
        known = [*required, *optional]
        for name in table:
            if name not in known:
                raise self.fault(
                    f"unknown field {_quote(name)}; {_suggest(name, known, elsewhere)}"
                )
        for name in required:
            if name not in table:
                raise self.fault(f'the field "{name}" is missing')
        return table

    def with_underscores(self) -> "Value":
        """Return this table with underscores for the spaces and hyphens in its fields' names."""
        pairs = ((re.sub("[ -]", "_", name), each.content) for name, each in self._table().items())
        return Value(_Pairs(pairs), self.place)

    def without(self, names: Collection[str]) -> "Value":
        """Return this table less the named fields, for a reader that does not know them."""
        pairs = ((name, each.content) for name, each in self._table().items() if name not in names)
        return Value(_Pairs(pairs), self.place)

    def items(self) -> list["Value"]:
        """Return the items of this list."""
        if not isinstance(self.content, list):
            raise self.must_be("a list")
        return [Value(item, f"{self.place}[{index}]") for index, item in enumerate(self.content)]

    def pair(self) -> tuple["Value", "Value"]:
        """Return the two items of this list, which must have one for each player."""
        items = self.items()
        if len(items) != 2:
            raise self.fault(f"must list one entry for each of the two players, not {len(items)}")
        return items[0], items[1]

    def number(self) -> Fraction:
        """Return this number exactly. It may also be written as a ratio such as "1/3"."""
        if isinstance(self.content, str) and (ratio := _RATIO.fullmatch(self.content)):
            return Fraction(int(ratio[1]), int(ratio[2]))
        return self._exact("a number")

    def whole(self, least: int | None = None, most: int | None = None) -> int:
        """Return this whole number, refusing one below `least` or above `most`."""
        number = self._exact("a whole number")
        if number.denominator != 1:
            raise self.must_be("a whole number")
        if least is not None and number < least:
            raise self.must_be(f"at least {least}")
        if most is not None and number > most:
            raise self.must_be(f"at most {most}")
        return int(number)

    def flag(self) -> bool:
        """Return this value, which must be true or false."""
        if not isinstance(self.content, bool):
            raise self.must_be("true or false")
        return self.content

    def text(self) -> str:
        if not isinstance(self.content, str):
            raise self.must_be("text in quotes")
        # Half of a surrogate pair, which JSON allows, could not be drawn or written out again.
        return self.content.encode(errors="replace").decode()

    def label(self, longest: int) -> str:
        """Return this text as a name, cut to `longest` characters.

        Control characters other than tabs and newlines are removed, since a name must stay readable
        in every log and note that it is copied to.
        """
        return unicodedata.normalize("NFC", _CONTROL_CHARACTER.sub("", self.text()))[:longest]

    def keyword(self, longest: int) -> str:
        """Return this text trimmed, in lower case and cut to `longest` letters.

        Unlike `choice` it accepts any word, so that a later version may add words.
        """
        return _tidy(self.label(longest))

    def choice(self, choices: Iterable[Word]) -> Word:
        """Return the one of `choices` that this text names, ignoring case and outer spaces."""
        by_name = {str(choice): choice for choice in choices}
        name = _tidy(self.content) if isinstance(self.content, str) else None
        if name not in by_name:
            raise self.must_be(_either(by_name))
        return by_name[name]

    def check_version(self, newest: int) -> None:
        """Raise `NewerVersionError` if this table has a "version" above `newest`.

        Call it before `fields`, so that a newer file is not blamed for its new fields.
        """
        if version := self.get("version"):
            check_not_newer(version.place, version.whole(least=1), newest)

    def _table(self) -> dict[str, "Value"]:
        if not isinstance(self.content, dict | _Pairs):
            raise self.must_be("a table of named fields")
        pairs = self.content.items() if isinstance(self.content, dict) else self.content
        table = {}
        for key, content in pairs:
            name = _tidy(key)
            if name in table:
                raise self.fault(f"the field {_quote(name)} is given twice")
            table[name] = Value(content, f"{self.place}.{name}" if self.place else name)
        return table

    def _exact(self, wanted: str) -> Fraction:
        if isinstance(self.content, bool) or not isinstance(self.content, int | Decimal):
            raise self.must_be(wanted)
        number = Decimal(self.content)
        exponent = number.as_tuple().exponent
        if not isinstance(exponent, int) or max(-exponent, number.adjusted() + 1) > MOST_DIGITS:
            raise self.must_be(f"{wanted} of ordinary size")
        return Fraction(number)


def _tidy(word: str) -> str:
    return narrow(word).strip().lower()


def _describe(content: object) -> str:
    match content:
        case str():
            return _quote(content)
        case bool() | None:
            return json.dumps(content)
        case int() | Decimal():
            return _shorten(str(Decimal(content)))
        case list():
            return "a list"
        case dict() | _Pairs():
            return "a table"
        case _:
            return "a date or time"


def _shorten(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."


def _quote(text: str) -> str:
    return json.dumps(_shorten(text), ensure_ascii=not text.isprintable())


def _either(names: Iterable[str]) -> str:
    *others, last = (f'"{name}"' for name in names)
    return f"{', '.join(others)} or {last}" if others else last


def _suggest(name: str, known: list[str], elsewhere: Collection[str]) -> str:
    strayed = [dotted for dotted in elsewhere if dotted.endswith(f".{name}")]
    if close := strayed or difflib.get_close_matches(_shorten(name), known, n=1):
        return f"did you mean {_either(close)}?"
    return f"expected {_either(known)}"


LONGEST_LINE = 1000
"""The longest line of TOML. The parser's cost grows with the square of a dotted key's length."""


def parse_toml(text: str, longest_line: int = LONGEST_LINE) -> Value:
    for number, line in enumerate(text.split("\n"), start=1):
        if len(line) > longest_line:
            raise ValueError(f"line {number}: longer than the limit of {longest_line} characters")
    try:
        table = tomllib.loads(narrow(text), parse_float=exact_number)
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"not valid TOML: {error}") from error
    except RecursionError as error:
        raise ValueError("brackets are nested too deeply") from error
    return Value(table)
