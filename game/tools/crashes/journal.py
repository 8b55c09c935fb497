"""All that the frame loop was told in a session, as lines of JSON that are only ever added to.

The first line says how the game was started. Each of the others has one hexadecimal digit for each
of a run of frames, which is its count of ticks, and then the signals of the last of those frames.
A line with no digits adds its signals to the frame before it.
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from attrs import asdict, astuple, frozen

from game.input.signals import (
    Edited,
    FocusLost,
    Frame,
    Plugged,
    Press,
    Signal,
    Stalled,
    Submitted,
    Typed,
)
from rules.core.reading import Value, parse_json
from ui.phrases import Language
from ui.toolkit.menu import MenuCommand, Pointer

FORMAT = "dualfist-journal"
VERSION = 2
FRAMES_TO_A_LINE = 60
FARTHEST_POINT = 1e6


@frozen
class Start:
    """How a recorded session was started: the journal's first line."""

    options: tuple[str, ...]
    """The command-line options of `play`."""
    title: bool
    """Whether the game opened on the title screen, as it does with no command."""
    seed: int
    language: Language
    """The operating system's language."""


@frozen
class Journal:
    """A session's recorded input, from which it can be played again."""

    start: Start
    runs: Sequence[tuple[str, Sequence[Signal]]]

    def frames(self) -> Iterator[Frame]:
        """Yield each recorded frame in order, with its count of ticks and its signals."""
        for digits, signals in self.runs:
            yield from (Frame(int(digit, 16)) for digit in digits[:-1])
            yield Frame(int(digits[-1], 16), tuple(signals))

    def count_frames(self) -> int:
        return sum(len(digits) for digits, _ in self.runs)


def start_line(start: Start) -> str:
    return json.dumps({"format": FORMAT, "version": VERSION} | asdict(start)) + "\n"


def frames_line(ticks: Sequence[int], *signals: Signal) -> str:
    """Return a journal line for frames of these tick counts, the last of which had `signals`."""
    return json.dumps(["".join(f"{each:x}" for each in ticks), *map(_spelled, signals)]) + "\n"


def parse_journal(text: str) -> Journal:
    """Parse a journal's text, leaving out a last line that the crash cut short."""
    first, *others = text.split("\n")
    table = parse_json(first)
    table.check_version(VERSION)
    fields = table.fields(required=["format", "version", *Start.__match_args__])
    fields["format"].choice([FORMAT])
    languages = {language.lower(): language for language in Language}
    start = Start(
        tuple(option.text() for option in fields["options"].items()),
        fields["title"].flag(),
        fields["seed"].whole(),
        languages[fields["language"].choice(languages)],
    )
    runs: list[tuple[str, list[Signal]]] = []
    for number, line in enumerate(others, start=2):
        try:
            if line.strip():
                _read_line(parse_json(line), runs)
        except ValueError as error:
            if number <= len(others):
                raise ValueError(f"line {number}: {error}") from error
    return Journal(start, runs)


def _spelled(signal: Signal) -> list[object]:
    if isinstance(signal, MenuCommand):
        return ["command", signal.name.lower()]
    return [type(signal).__name__.lower(), *astuple(signal)]


def _read_line(line: Value, runs: list[tuple[str, list[Signal]]]) -> None:
    items = line.items()
    pattern = "[1-9a-fA-F]*" if runs else "[1-9a-fA-F]+"
    if not (items and re.fullmatch(pattern, digits := items[0].text())):
        raise line.fault("must begin with a digit for each frame")
    if digits:
        runs.append((digits, []))
    runs[-1][1].extend(map(_read_signal, items[1:]))


def _read_signal(signal: Value) -> Signal:
    kind, *values = signal.items() or [signal]
    make, *readers = _SIGNALS[kind.choice(_SIGNALS)]
    if len(values) != len(readers):
        raise signal.fault(f"must have {len(readers)} values after its name")
    read: Signal = make(*(reader(value) for reader, value in zip(readers, values, strict=True)))
    return read


def _pad(value: Value) -> int | None:
    return None if value.content is None else value.whole()


def _character(value: Value) -> str:
    if len(character := value.text()) != 1:
        raise value.fault("must be one character")
    return character


def _coordinate(value: Value) -> float:
    return max(-FARTHEST_POINT, min(FARTHEST_POINT, float(value.number())))


def _command(value: Value) -> MenuCommand:
    return MenuCommand[value.choice(command.name.lower() for command in MenuCommand).upper()]


_SIGNALS: dict[str, tuple[Callable[..., Any], ...]] = {
    "press": (Press, Value.text, Value.flag, _pad),
    "typed": (Typed, _character),
    "plugged": (Plugged, Value.whole, Value.flag),
    "focuslost": (FocusLost,),
    "stalled": (Stalled, Value.flag),
    "pointer": (Pointer, _coordinate, _coordinate, Value.flag, Value.flag),
    "edited": (Edited, Value.text),
    "submitted": (Submitted, Value.flag),
    "command": (MenuCommand, _command),
}
