"""One boss or a gauntlet of them, under one count of ticks, keeping all that a replay needs."""

import zlib
from collections.abc import Iterable
from enum import StrEnum

from attrs import astuple, evolve, frozen

from rules.match import CHECKPOINT_TICKS
from rules.solo.boss import Boss
from rules.solo.config import SoloConfig
from rules.solo.events import SoloEvent
from rules.solo.fight import BossFight, Command
from rules.solo.state import Ally, Score, Tally, Team, Verdict

BREAK_TICKS = 480
"""Between two stages. They count as ticks of the run, but commands given in them do nothing."""


class Mode(StrEnum):
    BOSS = "boss"
    GAUNTLET = "gauntlet"
    DUET = "duet"
    """One boss, with the ally in from the start."""


@frozen
class Course:
    mode: Mode
    bosses: tuple[Boss, ...]
    config: SoloConfig
    seed: int


class Run:
    def __init__(self, course: Course) -> None:
        self.course = course
        team = Team(course.config.health, ally_in=course.mode is Mode.DUET)
        self.fights = [BossFight(course.bosses[0], course.config, course.seed, team)]
        """Those begun so far. The next is added as soon as a stage is won."""
        self.had_ally = team.ally_in
        self.break_left = 0
        self.ticks = 0
        self.log: dict[int, tuple[Command, ...]] = {}
        self.checkpoints: list[int] = []

    @property
    def fight(self) -> BossFight:
        return self.fights[-1]

    @property
    def verdict(self) -> Verdict | None:
        return self.fight.verdict

    @property
    def cleared(self) -> int:
        return sum(fight.verdict is Verdict.VICTORY for fight in self.fights)

    @property
    def score(self) -> Score:
        return Score(*map(sum, zip(*(astuple(each.score) for each in self.fights), strict=True)))

    @property
    def tally(self) -> Tally:
        tallies = [fight.tally for fight in self.fights]
        summed = Tally(*map(sum, zip(*map(astuple, tallies), strict=True)))
        return evolve(summed, best_combo=max(tally.best_combo for tally in tallies))

    def step(self, commands: Iterable[Command] = ()) -> list[SoloEvent]:
        events = []
        if self.break_left:
            self.break_left -= 1
        else:
            if commands := tuple(commands):
                self.log[self.ticks] = commands
            self.had_ally |= Ally.JOIN in commands
            events = self.fight.step(commands)
            if self.verdict is Verdict.VICTORY and len(self.fights) < len(self.course.bosses):
                self._next_stage()
        self.ticks += 1
        if self.ticks % CHECKPOINT_TICKS == 0:
            self.checkpoints.append(_checksum(self.fight))
        return events

    def _next_stage(self) -> None:
        course, team = self.course, self.fight.team
        healing = self.fight.tally.shields * course.config.shield_healing
        health = min(course.config.health, team.health + healing)
        boss = course.bosses[len(self.fights)]
        self.fights.append(BossFight(boss, course.config, course.seed, evolve(team, health=health)))
        self.break_left = BREAK_TICKS


def _checksum(fight: BossFight) -> int:
    # Saved replays hold these, so the recipe is part of their format.
    bars = f"{fight.foe.health} {fight.team.health} {fight.team.gauge} {fight.score.total}"
    return zlib.crc32(bars.encode())
