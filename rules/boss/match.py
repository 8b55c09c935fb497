"""One boss or a gauntlet of them, under one count of ticks, keeping all that a replay needs."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Self

from attrs import asdict, astuple, evolve, frozen

from rules.boss.config import BossConfig
from rules.boss.definition import Boss, Name
from rules.boss.definition_format import attacks_table, boss_table
from rules.boss.events import BossEvent
from rules.boss.fight import BossFight
from rules.boss.result import BossResult
from rules.boss.state import BossTally, Score, Team, Verdict
from rules.core.inputs import PLAYERS, Ally, Command
from rules.core.match import Match, Replay

TUNED_VERSION = 2
"""The version of a replay whose script has tunings. Any other is still written as version 1."""
BREAK_TICKS = 480
"""The break between two stages. Its ticks count in the run, but commands in it do nothing."""


class Variant(StrEnum):
    BOSS = "boss"
    GAUNTLET = "gauntlet"
    DUET = "duet"
    """One boss, with the ally in from the start."""


@frozen
class Course:
    """All that a boss match starts from: its mode, its bosses in order, its config and its seed."""

    mode: Variant
    bosses: tuple[Boss, ...]
    config: BossConfig
    seed: int


class BossMatch(Match):
    not_state = (*Match.not_state, "course")

    def __init__(self, course: Course) -> None:
        super().__init__(course.config, course.seed)
        self.course = course
        team = Team(course.config.health, ally_in=course.mode is Variant.DUET)
        self.fights = [BossFight(course.bosses[0], course.config, course.seed, team)]
        """The bouts begun so far. The next is added as soon as a stage is won."""
        self.had_ally = team.ally_in
        self.break_left = 0
        self._ticks = 0

    @property
    def ticks(self) -> int:
        return self._ticks

    @property
    def over(self) -> bool:
        return self.verdict is not None

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(self.fight.boxers)

    @property
    def participants(self) -> tuple[int, ...]:
        return PLAYERS[: 1 + self.had_ally]

    @property
    def in_break(self) -> bool:
        return self.break_left > 0

    @property
    def fight(self) -> BossFight:
        return self.fights[-1]

    @property
    def verdict(self) -> Verdict | None:
        return self.fight.verdict

    @property
    def cleared(self) -> int:
        """The number of bosses beaten so far."""
        return sum(fight.verdict is Verdict.VICTORY for fight in self.fights)

    @property
    def score(self) -> Score:
        """The score summed over all bouts so far."""
        return Score(*map(sum, zip(*(astuple(each.score) for each in self.fights), strict=True)))

    @property
    def tally(self) -> BossTally:
        """The counts summed over all bouts so far, with the best combo of any."""
        tallies = [fight.tally for fight in self.fights]
        summed = BossTally(*map(sum, zip(*map(astuple, tallies), strict=True)))
        return evolve(summed, best_combo=max(tally.best_combo for tally in tallies))

    def result(self) -> BossResult:
        bars = self.fight.team.health, self.fight.foe.health
        score = self.score
        return BossResult(
            self.ticks, self.verdict, self.cleared, *bars, score.total, score, self.tally
        )

    def _play(self, commands: Sequence[Command]) -> list[BossEvent]:
        events = []
        if self.break_left:
            self.break_left -= 1
        else:
            self.had_ally |= Ally.JOIN in commands
            events = self.fight.step(commands)
            if self.verdict is Verdict.VICTORY and len(self.fights) < len(self.course.bosses):
                self._next_stage()
        self._ticks += 1
        return events

    def _next_stage(self) -> None:
        config, team = self.fight.config, self.fight.team
        health = min(config.health, team.health + self.fight.tally.shields * config.shield_healing)
        boss = self.course.bosses[len(self.fights)]
        self.fights.append(BossFight(boss, config, self.seed, evolve(team, health=health)))
        self.break_left = BREAK_TICKS

    def _digest(self) -> str:
        fight = self.fight
        return f"{fight.foe.health} {fight.team.health} {fight.team.gauge} {fight.score.total}"

    def _blank_replay(self) -> "BossReplay":
        return BossReplay(self.course)


@frozen
class BossReplay(Replay[BossMatch]):
    """A boss match's replay. It holds its own bosses and config, so it needs no other file."""

    course: Course

    @property
    def mode(self) -> str:
        return self.course.mode

    @property
    def opponents(self) -> tuple[str, ...]:
        return tuple(boss.key for boss in self.course.bosses)

    def renamed(self, rename: Callable[[str], str]) -> Self:
        bosses = tuple(
            evolve(boss, name=Name(*map(rename, astuple(boss.name)))) for boss in self.course.bosses
        )
        return evolve(super().renamed(rename), course=evolve(self.course, bosses=bosses))

    def _new_match(self) -> BossMatch:
        return BossMatch(self.course)

    def _start_table(self) -> dict[str, object]:
        bosses = self.course.bosses
        return {
            "version": TUNED_VERSION if self.script.tunings else 1,
            "config": asdict(self.course.config),
            "bosses": [{"key": boss.key, "boss": boss_table(boss)} for boss in bosses],
            "attacks": attacks_table(bosses),
        }
