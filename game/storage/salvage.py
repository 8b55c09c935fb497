"""Reading the sound parts of a JSON file that holds a wrong value."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

from rules.core.reading import Value, exact_number, parse_json


class StrictReading:
    """Reads a file so that its first fault raises `ValueError`."""

    def parse(self, text: str) -> Value:
        return parse_json(text)

    def fields(
        self, table: Value, required: Collection[str] = (), optional: Collection[str] = ()
    ) -> dict[str, Value]:
        return table.fields(required, optional)

    @contextmanager
    def part(self) -> Iterator[None]:
        """Enclose the reading of one part that the rest of the file can do without."""
        yield


class LenientReading(StrictReading):
    """Passes over unknown fields, and over each `part` that has a fault."""

    def parse(self, text: str) -> Value:
        """Of a field that is given twice, the last counts."""
        parse_json(text)
        return Value(json.loads(text, parse_float=exact_number, parse_int=exact_number))

    def fields(
        self, table: Value, required: Collection[str] = (), optional: Collection[str] = ()
    ) -> dict[str, Value]:
        entries = table.fields(required, optional=table.entries())
        return {name: entries[name] for name in entries if name in (*required, *optional)}

    @contextmanager
    def part(self) -> Iterator[None]:
        with suppress(ValueError):
            yield


STRICT, LENIENT = StrictReading(), LenientReading()
