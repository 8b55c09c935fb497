"""Reading the sound parts of a JSON file that holds a wrong value."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

from rules.core.reading import Value, exact_number, parse_json


class StrictReading:
    """A way to read a JSON file, in which the first fault raises `ValueError`."""

    def parse(self, text: str) -> Value:
        return parse_json(text)

    def fields(
        self, table: Value, required: Collection[str] = (), optional: Collection[str] = ()
    ) -> dict[str, Value]:
        """Return a table's fields by name. A missing or unknown one raises `ValueError`."""
        return table.fields(required, optional)

    @contextmanager
    def part(self) -> Iterator[None]:
        """Enclose the reading of one part that the rest of the file can do without."""
        yield


class LenientReading(StrictReading):
    """A way to read a JSON file that skips unknown fields, and each `part` that has a fault."""

    def parse(self, text: str) -> Value:
        """Parse JSON text. If a field is given twice, the last one counts."""
        parse_json(text)
        return Value(json.loads(text, parse_float=exact_number, parse_int=exact_number))

    def fields(
        self, table: Value, required: Collection[str] = (), optional: Collection[str] = ()
    ) -> dict[str, Value]:
        """Return a table's known fields by name. A missing required one raises `ValueError`."""
        entries = table.fields(required, optional=table.entries())
        return {name: entries[name] for name in entries if name in (*required, *optional)}

    @contextmanager
    def part(self) -> Iterator[None]:
        """Enclose the reading of one part, and skip the rest of it on a `ValueError`."""
        with suppress(ValueError):
            yield


STRICT, LENIENT = StrictReading(), LenientReading()
