"""All that one game tells the other, apart from moves. It is sent whole when it changes."""

import json
import re
from collections.abc import Callable
from enum import StrEnum

from attrs import asdict, frozen

from rules.core.handicap import STEPS
from rules.core.match import LONGEST_DELAY, LONGEST_LINK_DELAY, Delays, read_delays
from rules.core.reading import Value, parse_json
from rules.core.seat import Seat
from rules.core.setup import LONGEST_NAME, SLOWEST_PERCENT

MOST = 2**16 - 1
"""The highest count of anything in a status."""
SHORTEST_LEAD = 2
_WORD = re.compile(r"[a-z0-9_:/-]{0,64}")


class Hold(StrEnum):
    """The reason why one side is holding the match up."""

    PAUSE = "pause"
    CONTROLLER = "controller"
    LINK = "link"


class Parting(StrEnum):
    """The reason why two games stopped talking."""

    LEFT = "left"
    LOST = "lost"
    OTHER_VERSION = "other_version"
    OTHER_RULES = "other_rules"
    BAD_DATA = "bad_data"
    FLOOD = "flood"
    DESYNC = "desync"


@frozen
class Entry:
    """One player, as the other computer knows them."""

    source: str
    look: str
    name: str = ""
    delay: int = 0
    """The ticks by which their controller is late, at full speed."""
    speed_percent: int = 100


@frozen
class Choice:
    """What the host has chosen to play."""

    mode: str
    challenge: str = ""
    rules: str = "default"
    """The name of one of the mode's sets of rules."""
    rounds: int = 1
    handicaps: tuple[int, int] = (0, 0)
    """Each player's handicap, as an index into `STEPS`."""

    @property
    def match(self) -> tuple[str, str, str]:
        return self.mode, self.challenge, self.rules


@frozen
class Terms:
    """All that a match starts from. The host sets them once both players are ready."""

    number: int
    choice: Choice
    seed: int
    sources: tuple[str, str]
    looks: tuple[str, str]
    delays: Delays
    """The players' delays: their controllers', and the link's."""
    lead: int
    """The link's delay, in ticks."""
    speed_percent: int
    new_series: bool


@frozen
class Status:
    """One side's part in the meeting. Matches are numbered from 1, and 0 stands for none."""

    entry: Entry
    choice: Choice | None = None
    terms: Terms | None = None
    ready_for: int = 0
    wants_new_series: bool = False
    begun: int = 0
    rules_checksum: int = 0
    """A checksum of the rules of the match last begun, so that the rules themselves stay here."""
    quit: int = 0
    """The last match that was left unfinished."""
    hold: Hold | None = None
    holds: int = 0
    """How often either side has held a match up. Both count down when one of these ends."""
    parting: Parting | None = None


def write_status(status: Status) -> bytes:
    return json.dumps(asdict(status), separators=(",", ":"), ensure_ascii=False).encode()


def read_status(data: bytes) -> Status:
    """Read the other game's status, or raise `ValueError` with the place and cause of a fault."""
    fields = parse_json(data.decode()).fields(required=Status.__match_args__)
    given = {name: value for name, value in fields.items() if value.content is not None}
    return Status(
        _read_entry(fields["entry"]),
        _read_choice(given["choice"]) if "choice" in given else None,
        _read_terms(given["terms"]) if "terms" in given else None,
        fields["ready_for"].whole(0, MOST),
        fields["wants_new_series"].flag(),
        fields["begun"].whole(0, MOST),
        fields["rules_checksum"].whole(0, 2**32 - 1),
        fields["quit"].whole(0, MOST),
        given["hold"].choice(Hold) if "hold" in given else None,
        fields["holds"].whole(0, MOST),
        given["parting"].choice(Parting) if "parting" in given else None,
    )


def _read_entry(table: Value) -> Entry:
    fields = table.fields(required=Entry.__match_args__)
    return Entry(
        _source(fields["source"]),
        _word(fields["look"]),
        " ".join(fields["name"].label(LONGEST_NAME).split()),
        fields["delay"].whole(0, LONGEST_DELAY),
        fields["speed_percent"].whole(SLOWEST_PERCENT, 100),
    )


def _read_choice(table: Value) -> Choice:
    fields = table.fields(required=Choice.__match_args__)
    first, second = (each.whole(0, len(STEPS) - 1) for each in fields["handicaps"].pair())
    if (rounds := fields["rounds"].whole()) not in (1, 3):
        raise fields["rounds"].must_be("1 or 3")
    mode, challenge, rules = (_word(fields[name]) for name in ("mode", "challenge", "rules"))
    return Choice(mode, challenge, rules, rounds, (first, second))


def _read_terms(table: Value) -> Terms:
    fields = table.fields(required=Terms.__match_args__)
    return Terms(
        fields["number"].whole(1, MOST),
        _read_choice(fields["choice"]),
        fields["seed"].whole(-(10**18), 10**18),
        _both(fields["sources"], _source),
        _both(fields["looks"], _word),
        read_delays(fields["delays"]),
        fields["lead"].whole(SHORTEST_LEAD, LONGEST_LINK_DELAY),
        fields["speed_percent"].whole(SLOWEST_PERCENT, 100),
        fields["new_series"].flag(),
    )


def _word(value: Value) -> str:
    if not _WORD.fullmatch(word := value.text()):
        raise value.must_be("one of the game's own words")
    return word


def _source(value: Value) -> str:
    if Seat.of(source := _word(value)).is_person_here:
        raise value.must_be("a bot or someone at another computer")
    return source


def _both(pair: Value, read: Callable[[Value], str]) -> tuple[str, str]:
    first, second = map(read, pair.pair())
    return first, second
