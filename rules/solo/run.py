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
from rules.solo.state import Ally, Score, Tally, Verdict


class Mode(StrEnum):
    BOSS = "boss"
    GAUNTLET = "gauntlet"
    DUET = "duet"
    """One boss, with the ally invited on the first tick."""


@frozen
class Course:
    mode: Mode
    bosses: tuple[Boss, ...]
    config: SoloConfig
    seed: int


class Run:
    def __init__(self, course: Course) -> None:
        self.course = course
        self.fights = [BossFight(course.bosses[0], course.config, course.seed)]
        self.ticks = 0
        self.log: dict[int, tuple[Command, ...]] = {}
        self.checkpoints: list[int] = []

    @property
    def fight(self) -> BossFight:
        return self.fights[-1]

    @property
    def between_stages(self) -> bool:
        return self.fight.verdict is Verdict.VICTORY and len(self.fights) < len(self.course.bosses)

    @property
    def verdict(self) -> Verdict | None:
        return None if self.between_stages else self.fight.verdict

    @property
    def had_ally(self) -> bool:
        return any(Ally.JOIN in commands for commands in self.log.values())

    @property
    def score(self) -> Score:
        return Score(*map(sum, zip(*(astuple(each.score) for each in self.fights), strict=True)))

    @property
    def tally(self) -> Tally:
        tallies = [fight.tally for fight in self.fights]
        summed = Tally(*map(sum, zip(*map(astuple, tallies), strict=True)))
        return evolve(summed, best_combo=max(tally.best_combo for tally in tallies))

    def next_stage(self) -> None:
        """`step` does this by itself; a picture does it sooner, to show the boss entering."""
        course, last = self.course, self.fight
        health = min(course.config.health, last.team.health + course.config.stage_healing)
        team = evolve(last.team, health=health)
        self.fights.append(
            BossFight(course.bosses[len(self.fights)], course.config, course.seed, team)
        )
        for player, boxer in self.fight.boxers.items():
            boxer.raised = set(last.boxers[player].raised)

    def step(self, commands: Iterable[Command] = ()) -> list[SoloEvent]:
        if self.between_stages:
            self.next_stage()
        commands = tuple(commands)
        events = self.fight.step(commands)
        if commands:
            self.log[self.ticks] = commands
        self.ticks += 1
        if self.ticks % CHECKPOINT_TICKS == 0:
            self.checkpoints.append(_checksum(self.fight))
        return events


def _checksum(fight: BossFight) -> int:
    # Saved replays hold these, so the recipe is part of their format.
    bars = f"{fight.foe.health} {fight.team.health} {fight.team.gauge} {fight.score.total}"
    return zlib.crc32(bars.encode())
