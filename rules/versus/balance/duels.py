"""Numbered matches between a bot and its opponents, and the little that is kept of each."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from attrs import frozen

from rules.core.inputs import PLAYERS, Input, opponent_of
from rules.versus.balance.strategies import REFERENCE
from rules.versus.bots import Bot
from rules.versus.config import VersusConfig
from rules.versus.events import Blocked, Landed, VersusEvent
from rules.versus.fight import Fight
from rules.versus.state import Ending
from rules.versus.statistics import count_reversals, lead_of
from rules.versus.strengths import Strength

Pace = Callable[[Fight, Sequence[Bot]], Iterator[list[VersusEvent]]]
"""A function that plays a fight to its end, and yields the events of each tick that it steps."""


def stepping(fight: Fight, bots: Sequence[Bot]) -> Iterator[list[VersusEvent]]:
    """Play the fight to its end, stepping every tick as the game does, and yield the events."""
    while not fight.outcome:
        yield fight.step([entry for bot in bots for entry in bot.inputs(fight)])


def skipping(fight: Fight, bots: Sequence[Bot]) -> Iterator[list[VersusEvent]]:
    """Play the fight to the same end as `stepping`, but faster.

    It steps, and yields events for, only the ticks in which a bot moves or something may happen.
    """
    first, second = bots
    while not fight.outcome:
        wakes = min(first.wakes, second.wakes)
        fight.skip(wakes - fight.ticks)
        inputs: list[Input] = []
        if fight.ticks == wakes:
            for bot in bots:
                if bot.wakes == wakes:
                    inputs += bot.act(fight)
            if not inputs:
                continue
        yield fight.step(inputs)
        first.watch(fight)
        second.watch(fight)


@frozen
class Duel:
    """The summary of one match between bots, from the challenger's side."""

    ticks: int
    knockout: bool
    lead: int
    """The challenger's lead in health at the end. The challenger won if it is above 0."""
    reversals: int
    single_blocks: int
    blocks: int
    """The blocks by both players together. `single_blocks` counts both players too."""
    staminas: tuple[Fraction, ...]
    """Both fighters' stamina at the end. Any tick that was skipped wrongly would show here."""


@frozen
class Series:
    """A run of numbered matches between a challenger and its opponents.

    Each match depends only on the seed and its own number, wherever it is played.
    """

    challenger: Strength
    config: VersusConfig
    seed: int
    numbers: range
    opponents: tuple[Strength, ...] = (REFERENCE,)
    """The bots that the challenger meets in turn, each from both sides."""

    def play(self, pace: Pace = skipping) -> list[Duel]:
        """Play every match in `numbers`, and return a summary of each."""
        return [self._duel(number, pace) for number in self.numbers]

    def _duel(self, number: int, pace: Pace) -> Duel:
        side = PLAYERS[number % 2]
        seed = self.seed << 32 | number
        opponent = self.opponents[number // 2 % len(self.opponents)]
        bots = [Bot(self.challenger if p == side else opponent, p, seed) for p in PLAYERS]
        fight = Fight(self.config)
        own, other = fight.fighters[side], fight.fighters[opponent_of(side)]
        leads, single_blocks = [], 0
        for events in pace(fight, bots):
            for event in events:
                if type(event) is Landed or type(event) is Blocked:
                    leads.append(lead_of(fight, side))
                    single_blocks += type(event) is Blocked and not event.double
        return Duel(
            fight.ticks,
            fight.outcome is not None and fight.outcome.ending is Ending.KO,
            own.health - other.health,
            count_reversals(leads),
            single_blocks,
            own.tally.blocks + other.tally.blocks,
            (own.stamina, other.stamina),
        )
