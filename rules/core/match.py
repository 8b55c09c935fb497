"""A match under any rules, and its replay."""

import json
import sys
import zlib
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, Self

from attrs import Factory, asdict, evolve, frozen

from rules.core.config import Config, FieldValues, differences, with_settings
from rules.core.handicap import NO_HANDICAPS, Handicaps
from rules.core.inputs import PLAYERS, Ally, Command, Hand, Input
from rules.core.numbers import TICKS_PER_SECOND
from rules.core.reading import Value
from rules.core.script import Script, script_table
from rules.core.setup import Setup, read_setup, setup_table

FORMAT = "dualfist-replay"
DEFAULT_MODE = "versus"
"""The mode of a stored file that does not name one."""
CHECKPOINT_TICKS = TICKS_PER_SECOND

Delays = tuple[int, int]
"""How many ticks late each player's controller reports their moves. Rules may make up for it."""
NO_DELAYS: Delays = (0, 0)
LONGEST_DELAY, LONGEST_LINK_DELAY = 18, 18
"""The most ticks that are made up for: a controller's, and on top of them a link's."""


class FightState(Protocol):
    """The state of a fight, as far as it is the same under all rules."""

    @property
    def config(self) -> Config: ...

    def tune(self, config: Any) -> None: ...

    def is_raised(self, player: int, hand: Hand) -> bool: ...


class BotPlayer(Protocol):
    """A bot, which looks at the fight before each tick and returns its inputs for that tick."""

    def inputs(self, fight: Any) -> Iterable[Input]: ...


class Match(ABC):
    """A match under any rules, which steps its fight with no picture or clock.

    It keeps all that its replay needs.
    """

    not_state: ClassVar[tuple[str, ...]] = (
        *("first_config", "seed", "delays", "handicaps"),
        *("tunings", "log", "checkpoints"),
    )
    """The attributes that hold how the match began, and its history. All others are its state."""

    def __init__(
        self,
        config: Config,
        seed: int,
        delays: Delays = NO_DELAYS,
        handicaps: Handicaps = NO_HANDICAPS,
    ) -> None:
        self.first_config, self.seed = config, seed
        self.delays, self.handicaps = delays, handicaps
        self.tunings: dict[int, FieldValues] = {}
        """The config's changed fields, by the tick just before which they change."""
        self.log: dict[int, tuple[Command, ...]] = {}
        """The commands that were played, by tick."""
        self.checkpoints: list[int] = []
        """A checksum of the state after every `CHECKPOINT_TICKS` ticks."""

    @property
    @abstractmethod
    def fight(self) -> FightState: ...

    @property
    @abstractmethod
    def ticks(self) -> int:
        """The number of ticks played, which is also the number of the next tick."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    def players(self) -> tuple[int, ...]:
        """The players who are in the ring now."""
        return PLAYERS

    @property
    def participants(self) -> tuple[int, ...]:
        """The players who have been in the ring at any time in this match."""
        return self.players

    @property
    def in_break(self) -> bool:
        """Whether the match is in a break, during which ticks pass but commands do nothing."""
        return False

    @property
    def next_config(self) -> Config:
        """The config for the next tick, with any change that `tune` has scheduled."""
        return with_settings(self.fight.config, self.tunings.get(self.ticks, {}))

    @property
    def tuned(self) -> bool:
        """Whether any tick so far was played under a config other than the first."""
        return any(tick < self.ticks for tick in self.tunings)

    def tune(self, config: Config) -> None:
        """Switch to `config` from the next tick, and record the change for the replay.

        Of several calls between two ticks, only the last counts.
        """
        if self.over:
            raise ValueError("the match is over")
        changes = differences(self.fight.config, config)
        config.check_change(changes, self.ticks)
        self.tunings.pop(self.ticks, None)
        if changes:
            self.tunings[self.ticks] = changes

    def step(self, commands: Iterable[Command] = ()) -> Sequence[Any]:
        """Play one tick, and return its events."""
        if self.ticks in self.tunings:
            self.fight.tune(self.next_config)
        # The log comes first, so that a crash report holds the commands of a tick that fails.
        if played := () if self.in_break else tuple(commands):
            self.log[self.ticks] = played
        events = self._play(played)
        if self.ticks % CHECKPOINT_TICKS == 0:
            self.checkpoints.append(zlib.crc32(self._digest().encode()))
        return events

    def skip(self, most: int) -> None:  # noqa: B027
        """Pass up to `most` ticks without commands, stopping before any that could have an event.

        By default no ticks are passed.
        """

    def play_out(self, bots: Sequence[BotPlayer]) -> Self:
        """Play the match to its end with the bots' inputs, and return it."""
        while not self.over:
            self.step(each for bot in bots for each in bot.inputs(self.fight))
        return self

    @abstractmethod
    def result(self) -> Any:
        """Return how the match stands, finished or not, as an attrs instance that has `ticks`."""

    def replay(self, setup: Setup) -> "Replay":
        """Return a replay of the match so far, finished or not."""
        return evolve(
            self._blank_replay(),
            script=Script(dict(self.log), self.ticks, dict(self.tunings)),
            setup=setup,
            delays=self.delays,
            handicaps=self.handicaps,
            result=self.result(),
            checkpoints=tuple(self.checkpoints),
        )

    @abstractmethod
    def _play(self, commands: Sequence[Any]) -> Sequence[Any]: ...

    @abstractmethod
    def _digest(self) -> str:
        """Return the main figures as text. Replays hold its checksum, so it is in their format."""

    @abstractmethod
    def _blank_replay(self) -> "Replay":
        """Return a replay that starts as this match did, and has no commands."""


if TYPE_CHECKING:
    # Only mypy needs the default, which `typing.TypeVar` lacks before Python 3.13.
    from typing_extensions import TypeVar

    ReplayedT = TypeVar("ReplayedT", bound=Match, default=Match, covariant=True)
else:
    from typing import TypeVar

    ReplayedT = TypeVar("ReplayedT")


@frozen(kw_only=True)
class Replay(ABC, Generic[ReplayedT]):
    """A match stored as its start and its commands, with the result that they must give again."""

    script: Script = Factory(Script)
    setup: Setup = Factory(Setup)
    delays: Delays = NO_DELAYS
    handicaps: Handicaps = NO_HANDICAPS
    result: Any = None
    """The recorded result, or None for a plain script, which has none to check."""
    checkpoints: tuple[int, ...] = ()

    @property
    @abstractmethod
    def mode(self) -> str: ...

    @property
    def opponents(self) -> tuple[str, ...]:
        """The names of the opponents that the rules themselves play, such as bosses or a drill."""
        return ()

    @property
    def participants_names(self) -> tuple[str, ...]:
        """The names of the players who take part, by side, found without playing the match."""
        joined = any(Ally.JOIN in commands for commands in self.script.inputs.values())
        return self.setup.names[: len(PLAYERS if joined else self.start().participants)]

    def start(self) -> ReplayedT:
        """Return a new `Match` at tick 0, ready to be given this replay's commands."""
        match = self._new_match()
        match.tunings = dict(self.script.tunings)
        return match

    def is_over(self, match: Match) -> bool:
        """Return whether `match` has ended, or has reached the last tick of this replay."""
        return match.over or (self.script.ticks is not None and match.ticks >= self.script.ticks)

    def steps(self, match: Match) -> Iterator[Sequence[Any]]:
        """Step `match` through the rest of this replay's commands, yielding each tick's events."""
        while not self.is_over(match):
            yield match.step(self.script.at(match.ticks))

    def strides(self, match: Match) -> Iterator[Sequence[Any]]:
        """Play `match` on as `steps` does, but faster: a run of quiet ticks may yield one `()`."""
        script = self.script
        stops = sorted({*script.inputs, *script.tunings, (script.ticks or 0) - 1, sys.maxsize})
        while not self.is_over(match):
            before = match.ticks
            checkpoint = (CHECKPOINT_TICKS - 1 - before) % CHECKPOINT_TICKS
            match.skip(min(checkpoint, stops[bisect_left(stops, before)] - before))
            if match.ticks > before:
                yield ()
            yield match.step(script.at(match.ticks))

    def play(self) -> ReplayedT:
        """Play the whole replay in a new `Match`, and return that match."""
        for _ in self.strides(match := self.start()):
            pass
        return match

    def drift(self, played: Match) -> range | None:
        """Return the ticks in which `played` first differs from this replay's record.

        Return None if it never does, or if no result was recorded.
        """
        if self.result is None:
            return None
        agreed, end = 0, min(self.result.ticks, played.ticks)
        for before, now in zip(self.checkpoints, played.checkpoints, strict=False):
            if before != now:
                return range(agreed, agreed + CHECKPOINT_TICKS)
            agreed += CHECKPOINT_TICKS
        if played.result() == self.result:
            return None
        return range(max(0, min(agreed, end - 1)), max(1, end))

    def renamed(self, rename: Callable[[str], str]) -> Self:
        """Return a copy in which every name that a user wrote has been passed through `rename`."""
        first, second = map(rename, self.setup.names)
        return evolve(self, setup=evolve(self.setup, names=(first, second)))

    def without_gestures(self) -> Self:
        """Return a copy in which the fighters show nothing but what their commands make them do."""
        return self

    def to_json(self) -> str:
        table: dict[str, object] = {
            "format": FORMAT,
            "version": 1,
            "mode": self.mode,
            "seed": self.start().seed,
            "setup": setup_table(self.setup),
        }
        table |= self._start_table() | {
            "result": asdict(self.result) if self.result else None,
            "checkpoints": self.checkpoints,
            "script": self._script_table(),
        }
        return _lay_out(table) + "\n"

    @abstractmethod
    def _new_match(self) -> ReplayedT: ...

    @abstractmethod
    def _start_table(self) -> dict[str, object]:
        """Return the config, and whatever else the match starts from, as fields for JSON."""

    def _script_table(self) -> dict[str, object]:
        return script_table(self.script)


RECORD_FIELDS = ("format", "version", "mode", "seed", "setup", "config", "result", "checkpoints")


def read_record(fields: Mapping[str, Value], read_result: Callable[[Value], Any]) -> dict[str, Any]:
    """Read the setup, result and checkpoints of a replay file, as arguments for `Replay`."""
    fields["format"].choice([FORMAT])
    return {
        "setup": read_setup(fields["setup"]),
        "result": None if fields["result"].content is None else read_result(fields["result"]),
        "checkpoints": tuple(item.whole() for item in fields["checkpoints"].items()),
    }


def read_delays(pair: Value) -> Delays:
    first, second = (each.whole(0, LONGEST_DELAY + LONGEST_LINK_DELAY) for each in pair.pair())
    return first, second


def _lay_out(value: object, indent: str = "") -> str:
    """Return JSON with one innermost table to a line, so that people can compare replays."""
    flat = json.dumps(value)
    deeper = indent + "  "
    if "{" not in flat[1:] or not isinstance(value, dict | list | tuple):
        return flat
    if isinstance(value, dict):
        lines = [f'"{name}": {_lay_out(item, deeper)}' for name, item in value.items()]
    else:
        lines = [_lay_out(item, deeper) for item in value]
    body = ",\n".join(deeper + line for line in lines)
    return f"{flat[0]}\n{body}\n{indent}{flat[-1]}"
