"""What the log keeps of one match."""

import secrets
from collections.abc import Mapping
from datetime import datetime
from functools import cache

from attrs import Factory, frozen

from game.match.log_format import Figures, LogFormat, Reception
from game.modes.registry import all_modes
from rules.core.config import differences, fingerprint, format_setting
from rules.core.match import Match
from rules.core.numbers import TICKS_PER_SECOND
from rules.core.seat import Seat
from rules.core.setup import Setup


@frozen
class LoggedPlayer:
    name: str
    source: str
    reception: Reception = Factory(Reception)
    handicap: str = ""

    @property
    def seat(self) -> Seat:
        """Who played this side and with what, as read from `source`."""
        return Seat.of(self.source)


@frozen
class Round:
    """One match as the log records it: a row of the log."""

    key: str
    """The round's id: when it ended, and a random part.

    No spreadsheet takes it for a date or a number.
    """
    mode: str
    players: tuple[LoggedPlayer, ...]
    figures: Figures
    config: str
    """The fingerprint of the config on the match's last tick."""
    changes: str
    """How that config differs from the defaults, as field=value pairs joined by " | "."""
    tuned: bool
    speed_percent: int
    replay: str
    """The name of the replay's file, or "" if it could not be saved."""

    @classmethod
    def of(
        cls, match: Match, setup: Setup, replay: str = "", receptions: Mapping[int, Reception] = {}
    ) -> "Round":
        """Make the round for a match that has just ended, with a new key from the time now.

        `replay` is its replay's file name, and `receptions` is each player's radio reception.
        """
        key, config = match.replay(setup).mode, match.fight.config
        mode = all_modes()[key]
        changes = differences(mode.defaults, config)
        return cls(
            f"{datetime.now():%Y-%m-%d_%H-%M-%S-%f}_{secrets.token_hex(2)}",
            key,
            tuple(
                LoggedPlayer(
                    setup.names[p - 1],
                    setup.sources[p - 1],
                    receptions.get(p, Reception()),
                    str(match.handicaps[p - 1]),
                )
                for p in match.participants
            ),
            mode.log.figures(match) | {"ticks": match.ticks},
            fingerprint(config),
            " | ".join(f"{field}={format_setting(each)}" for field, each in changes.items()),
            match.tuned,
            round(setup.speed * 100),
            replay,
        )

    @property
    def format(self) -> LogFormat:
        """The layout of the log for this round's mode."""
        return all_modes()[self.mode].log

    @property
    def rule_set(self) -> str | None:
        """The name of the set of rules that the round ended under, if it is not the defaults."""
        return _rule_sets(self.mode).get(self.config)

    @property
    def ticks(self) -> int:
        return int(self.figures["ticks"])

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_PER_SECOND

    @property
    def time_of_day(self) -> str:
        """The time at which the match ended, as HH:MM."""
        return self.key[11:16].replace("-", ":")

    @property
    def counts(self) -> bool:
        """Whether the round is a fair sample of how matches between people go.

        It is if only people played, at one computer, with no handicap and under one config, and the
        match was not idle.
        """
        people = all(each.seat.is_person_here and not each.handicap for each in self.players)
        return people and not (self.tuned or self.format.is_idle(self.figures))


@cache
def _rule_sets(mode: str) -> dict[str, str]:
    """Return the names of a mode's sets of rules, by their fingerprints."""
    return {fingerprint(config): name for name, config in all_modes()[mode].rule_sets.items()}
