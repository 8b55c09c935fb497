"""What the log keeps of one match."""

import secrets
from collections.abc import Mapping
from datetime import datetime

from attrs import evolve, frozen

from game.devices.presses import BANDS, GAMEPAD, KEYBOARD
from rules.config import TICKS_PER_SECOND, Config
from rules.config_fields import differences, fingerprint, format_setting
from rules.inputs import PLAYERS, PUNCHES
from rules.match import Match
from rules.replay import Setup
from rules.state import Ending
from rules.statistics import count_comebacks, count_reversals

SIMULATED = "simulated-bands"


@frozen
class Reception:
    """How one player's bands got through."""

    loss_percent: float | None = None
    """Of the worse band."""
    drops: int | None = None


@frozen
class Side:
    name: str
    source: str
    openings: int
    opening_hits: int
    comebacks: int
    reception: Reception = Reception()

    @property
    def counter_rate(self) -> float | None:
        return self.opening_hits / self.openings if self.openings else None


@frozen
class Round:
    key: str
    """When it ended, and a random part. No spreadsheet takes this for a date or a number."""
    ticks: int
    ending: Ending
    winner: int | None
    sides: tuple[Side, ...]
    reversals: int
    max_health: int
    damages: tuple[int, ...]
    config: str
    """The fingerprint. Like the health and damages, it is that of the match's last tick."""
    changes: str
    """How that config differs from the defaults."""
    tuned: bool
    speed_percent: int
    replay: str
    """A file's name, or nothing if it could not be saved."""

    @classmethod
    def of(
        cls, match: Match, setup: Setup, replay: str, receptions: Mapping[int, Reception]
    ) -> "Round":
        fight, config = match.fight, match.fight.config
        if not fight.outcome:
            raise ValueError("the match is not over")
        sides = (
            Side(
                setup.names[player - 1],
                setup.sources[player - 1],
                fight.fighters[player].tally.openings,
                fight.fighters[player].tally.opening_hits,
                count_comebacks(lead if player == 1 else -lead for lead in match.leads),
                receptions.get(player, Reception()),
            )
            for player in PLAYERS
        )
        changes = differences(Config(), config)
        return cls(
            f"{datetime.now():%Y-%m-%d_%H-%M-%S-%f}_{secrets.token_hex(2)}",
            fight.ticks,
            fight.outcome.ending,
            fight.outcome.winner,
            tuple(sides),
            count_reversals(match.leads),
            config.match.health,
            tuple(config.punch.damage(kind) for kind in PUNCHES),
            fingerprint(config),
            " | ".join(f"{field}={format_setting(each)}" for field, each in changes.items()),
            match.tuned,
            round(setup.speed * 100),
            replay,
        )

    def with_bands_simulated(self) -> "Round":
        """A rehearsal, which must not pass for a match between people."""
        sides = (evolve(s, source=SIMULATED) if s.source == BANDS else s for s in self.sides)
        return evolve(self, sides=tuple(sides))

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_PER_SECOND

    @property
    def time_of_day(self) -> str:
        return self.key[11:16].replace("-", ":")

    @property
    def between_people(self) -> bool:
        return all(side.source in (KEYBOARD, GAMEPAD, BANDS) for side in self.sides)
