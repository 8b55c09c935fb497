"""One pupil's side of any drill or workout: their coach, and how they have done."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import IntEnum

from attrs import define, frozen

from rules.core.events import Swung, Whiffed
from rules.core.inputs import Hand, Input
from rules.training.config import TrainingConfig
from rules.training.drills import Drill
from rules.training.sparring import Sparring
from rules.versus.events import VersusEvent


@frozen
class Judged:
    """A pupil passed or failed an exercise."""

    player: int
    hand: Hand
    success: bool
    level_change: int = 0


@frozen
class Strayed:
    """A pupil threw a punch that the workout did not ask for."""

    player: int
    hand: Hand


TrainingEvent = Swung | Whiffed | Judged | Strayed


class Grade(IntEnum):
    """How well a pupil did, as a number of stars."""

    LOST = 0
    GOOD_TRY = 1
    WELL_DONE = 2
    SUPERB = 3


@define
class Progress:
    done: int = 0
    missed: int = 0
    punches: int = 0
    best_streak: int = 0
    best_level: int = 0
    """The highest level at which an exercise was passed."""


class Lane(ABC):
    """One pupil's side of the gym: their sparring with the coach, level and progress."""

    def __init__(self, drill: Drill, level: int, sparring: Sparring, progress: Progress) -> None:
        self.drill, self.player, self.level = drill, sparring.pupil.player, level
        self.sparring, self.progress = sparring, progress
        self.streak = 0
        self.happened: Sequence[VersusEvent] = ()
        """The events of the sparring's last tick."""

    @property
    def finished(self) -> bool:
        """Whether the pupil has nothing left to do, though there is time."""
        return False

    @property
    def on_the_bag(self) -> bool:
        """Whether the pupil faces the bag, and not the coach."""
        return False

    @property
    def grade(self) -> Grade:
        """How well the pupil has done so far."""
        return Grade.WELL_DONE if self.progress.done > self.progress.missed else Grade.GOOD_TRY

    @abstractmethod
    def step(self, inputs: Sequence[Input], config: TrainingConfig) -> list[TrainingEvent]:
        """Play one tick, and return the pupil's swings and whatever was judged."""

    def _spar(self, inputs: Sequence[Input]) -> list[Swung | Whiffed]:
        """Play one tick of the sparring, and count and return the pupil's swings."""
        self.happened = self.sparring.step(inputs)
        swings = [
            event
            for event in self.happened
            if isinstance(event, Swung | Whiffed) and event.player == self.player
        ]
        self.progress.punches += len(swings)
        return swings

    def _count(self, success: bool) -> None:
        self.streak = self.streak + 1 if success else 0
        self.progress.done += success
        self.progress.missed += not success
        self.progress.best_streak = max(self.progress.best_streak, self.streak)
