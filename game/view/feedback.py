"""What each player feels of the fight: flashes, camera kicks and moods, tick by tick."""

import random
from collections import deque
from collections.abc import Iterator, Sequence

import numpy as np
from attrs import evolve, frozen

from game.animation.viewpoints import Viewpoint
from game.view.split_screen import Wash
from rules.config import TICKS_PER_SECOND
from rules.events import Blocked, Event, Landed
from rules.fight import Fight
from rules.inputs import PLAYERS, Hand, opponent_of
from rules.state import Ending

IMPULSE_TICKS = 18
MOOD_TICKS = 10
HIT_WHILE_OPEN = 0.4
VIGNETTE = 0.22
CALM_FLASH, CALM_SHAKE = 0.25, 0.2
WEAKENING = (1, 0.7, 0.2)
"""By how many other ticks of the last second had an impact, in either half. From the third on, a
flash is too faint to count as one under WCAG 2.3.1."""


@frozen
class Impulse:
    colour: tuple[float, float, float] = (1, 1, 1)
    flash: float = 0
    push: float = 0
    """Metres forward."""
    shake: float = 0
    roll: float = 0
    began: int = 0


I_LAND = Impulse((1, 0.95, 0.82), flash=0.13, push=0.07, shake=0.003)
I_AM_HIT = Impulse((0.95, 0.2, 0.18), flash=0.42, shake=0.03, roll=4)
I_BLOCK = Impulse(shake=0.007)
I_AM_BLOCKED = Impulse((0.72, 0.72, 0.75), flash=0.10, push=-0.07)
I_PARRY = Impulse(push=0.07, shake=0.014)
KNOCKOUT = Impulse(flash=0.45)


class Feedback:
    def __init__(self, seed: int) -> None:
        self.clock = 0
        self.strength = 1.0
        """What is left of an effect for the latest impact, by `WEAKENING`."""
        self.fever = dict.fromkeys(PLAYERS, 0.0)
        self.winded = dict.fromkeys(PLAYERS, 0.0)
        self._covered = dict.fromkeys(PLAYERS, 0.0)
        self._seed = seed
        self._impulses: dict[int, deque[Impulse]] = {p: deque(maxlen=6) for p in PLAYERS}
        self._impact_ticks: deque[int] = deque(maxlen=len(WEAKENING) - 1)

    def follow(self, fight: Fight, events: Sequence[Event]) -> None:
        self.clock += 1
        if impacts := [event for event in events if isinstance(event, Landed | Blocked)]:
            recent = sum(self.clock - tick <= TICKS_PER_SECOND for tick in self._impact_ticks)
            self._impact_ticks.append(self.clock)
            self.strength = WEAKENING[recent]
            for impact in impacts:
                for player, impulse in _impulses_of(impact, self.strength):
                    self._impulses[player].append(evolve(impulse, began=self.clock))
        for player, fighter in fight.fighters.items():
            _drift(self.fever, player, fighter.fever > 0)
            _drift(self.winded, player, fighter.winded)
            _drift(self._covered, player, len(fighter.guards) == 2)
            if fight.outcome and fight.outcome.ending is Ending.KO:
                self._impulses[player].append(evolve(KNOCKOUT, began=self.clock))

    def rest(self) -> None:
        self.clock += 1

    def cut(self) -> None:
        """The match is over: only the knockout's flash carries across the cut."""
        for player, impulses in self._impulses.items():
            self.fever[player] = self.winded[player] = self._covered[player] = 0
            kept = [each for each in impulses if evolve(each, began=0) == KNOCKOUT]
            impulses.clear()
            impulses.extend(kept)

    def wash(self, player: int, calm: bool) -> Wash:
        flashes = [(each.flash * left, each.colour) for each, left in self._fading(player)]
        strength, (red, green, blue) = max(flashes, default=(0.0, (0.0, 0.0, 0.0)))
        strength *= CALM_FLASH if calm else 1
        return Wash(
            (red, green, blue, strength), self.winded[player], VIGNETTE * self._covered[player]
        )

    def kicked(self, player: int, eye: Viewpoint, calm: bool) -> Viewpoint:
        # The same dice for both players, and for a tick however often it is drawn.
        dice = random.Random(f"{self._seed} {self.clock // 2}")
        angle = dice.uniform(0, 2 * np.pi)
        shift, roll = np.zeros(3), 0.0
        for impulse, left in self._fading(player):
            # From nothing, so that the tick of impact shows the glove where it really is.
            swell = min(1, (1 - left) * IMPULSE_TICKS / 2) * left**2 * (CALM_SHAKE if calm else 1)
            shake = impulse.shake * np.array([np.cos(angle), 0, np.sin(angle)])
            shift += (shake + np.array([0, impulse.push, 0])) * swell
            roll += impulse.roll * swell
        return eye.moved(shift, roll)

    def _fading(self, player: int) -> Iterator[tuple[Impulse, float]]:
        for impulse in self._impulses[player]:
            if (left := 1 - (self.clock - impulse.began) / IMPULSE_TICKS) > 0:
                yield impulse, left


def _impulses_of(impact: Landed | Blocked, strength: float) -> Iterator[tuple[int, Impulse]]:
    attacker, defender = impact.player, opponent_of(impact.player)
    if isinstance(impact, Blocked):
        yield attacker, evolve(I_AM_BLOCKED, flash=I_AM_BLOCKED.flash * strength)
        yield defender, I_PARRY if impact.opened else I_BLOCK
        return
    yield attacker, evolve(I_LAND, flash=I_LAND.flash * strength)
    red = I_AM_HIT.flash * min(strength, HIT_WHILE_OPEN if impact.in_opening else 1)
    away = 1 if impact.guard is Hand.LEFT else -1
    yield defender, evolve(I_AM_HIT, flash=red, roll=I_AM_HIT.roll * away)


def _drift(levels: dict[int, float], player: int, present: bool) -> None:
    levels[player] = min(1, max(0, levels[player] + (1 if present else -1) / MOOD_TICKS))
