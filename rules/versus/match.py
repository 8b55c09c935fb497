"""A versus match, and its replay."""

from collections.abc import Sequence

from attrs import Factory, asdict, frozen

from rules.core.config import config_table, later_changes
from rules.core.handicap import NO_HANDICAPS, Handicaps, read_handicaps
from rules.core.inputs import Input
from rules.core.match import (
    DEFAULT_MODE,
    FORMAT,
    LONGEST_DELAY,
    NO_DELAYS,
    RECORD_FIELDS,
    Delays,
    Match,
    Replay,
    read_delays,
    read_record,
)
from rules.core.reading import Value
from rules.core.script import Script, read_script, script_table
from rules.versus.config import VersusConfig
from rules.versus.events import VersusEvent
from rules.versus.fight import Fight
from rules.versus.result import VersusResult, read_result
from rules.versus.statistics import lead_of

VERSION, SCRIPT_VERSION = 3, 1
"""A replay is written as the oldest version that can hold it, so that older games play it too."""


class VersusMatch(Match):
    first_config: VersusConfig
    not_state = (*Match.not_state, "leads")

    def __init__(
        self,
        config: VersusConfig,
        seed: int = 0,
        delays: Delays = NO_DELAYS,
        handicaps: Handicaps = NO_HANDICAPS,
    ) -> None:
        super().__init__(config, seed, delays, handicaps)
        self._fight = Fight(config, delays, handicaps)
        self.leads: list[float] = []
        """Player 1's lead in health, after each tick in which something happened."""

    @property
    def fight(self) -> Fight:
        return self._fight

    @property
    def ticks(self) -> int:
        return self.fight.ticks

    @property
    def over(self) -> bool:
        return self.fight.outcome is not None

    def skip(self, most: int) -> None:
        self.fight.skip(most)

    def result(self) -> VersusResult:
        return VersusResult.of(self.fight)

    def _play(self, commands: Sequence[Input]) -> list[VersusEvent]:
        if events := self.fight.step(commands):
            self.leads.append(lead_of(self.fight, 1))
        return events

    def _digest(self) -> str:
        fighters = self.fight.fighters.values()
        return " ".join(f"{each.health} {each.stamina} {each.score}" for each in fighters)

    def _blank_replay(self) -> "VersusReplay":
        return VersusReplay(self.first_config, self.seed)


@frozen
class VersusReplay(Replay[VersusMatch]):
    config: VersusConfig = Factory(VersusConfig)
    seed: int = 0

    @property
    def mode(self) -> str:
        return DEFAULT_MODE

    def _new_match(self) -> VersusMatch:
        return VersusMatch(self.config, self.seed, self.delays, self.handicaps)

    def _version(self) -> int:
        tuned = {field for changes in self.script.tunings.values() for field in changes}
        if later_changes(self.config) or tuned.intersection(self.config.LATER_FIELDS):
            return 3
        if max(self.delays) > LONGEST_DELAY:
            return 3
        return 2 if any(self.delays) or any(self.handicaps) else 1

    def _start_table(self) -> dict[str, object]:
        table: dict[str, object] = {"version": self._version()}
        if any(self.delays):
            table |= {"delays": self.delays}
        if any(self.handicaps):
            table |= {"handicaps": list(map(asdict, self.handicaps))}
        return table | {"config": config_table(self.config)}

    def _script_table(self) -> dict[str, object]:
        return {"version": SCRIPT_VERSION} | script_table(self.script)


def read_versus_replay(table: Value, config: VersusConfig) -> VersusReplay:
    """Read a replay, or else a script to be played under `config`."""
    if not (format_name := table.get("format")):
        return VersusReplay(config, script=_read_script(table))
    format_name.choice([FORMAT])
    table.check_version(VERSION)
    fields = table.fields(required=[*RECORD_FIELDS, "script"], optional=["delays", "handicaps"])
    return VersusReplay(
        VersusConfig().updated(fields["config"]),
        fields["seed"].whole(),
        script=_read_script(fields["script"]),
        delays=read_delays(fields["delays"]) if "delays" in fields else NO_DELAYS,
        handicaps=read_handicaps(fields["handicaps"]) if "handicaps" in fields else NO_HANDICAPS,
        **read_record(fields, read_result),
    )


def _read_script(table: Value) -> Script:
    table.check_version(SCRIPT_VERSION)
    fields = table.fields(required=["inputs"], optional=["ticks", "tunings", "version"])
    return read_script(fields, VersusConfig())
