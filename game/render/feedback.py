"""What each player feels of a fight: flashes, camera kicks, sparks and moods, tick by tick."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from attrs import evolve, frozen

from game.animation.viewpoints import Viewpoint
from game.render.effects import SPARK_TICKS, Impact, Rgb, Spark, Wash
from rules.core.inputs import PLAYERS, Hand
from rules.core.numbers import TICKS_PER_SECOND

IMPULSE_TICKS, BURST_TICKS = 18, 70
MOOD_TICKS, CHEER_TICKS = 10, 70
VIGNETTE = 0.22
REDUCED_FLASH, REDUCED_SHAKE = 0.25, 0.2
WEAKENING = (1, 0.7, 0.2)
"""A flash's strength, by how many other ticks of the last second had an impact in either half.

With every flash and burst at full strength, the flash limiter would darken ordinary matches.
"""
FAINTEST_FLASH = 0.03
"""A fainter flash than this is dropped: it tells nothing, and only adds light to the glove's."""


@frozen
class Impulse:
    """A flash and a kick of the camera that one player gets from an impact, fading quickly."""

    colour: Rgb = (1, 1, 1)
    flash: float = 0
    push: float = 0
    """How far the camera is pushed forward, in metres."""
    shake: float = 0
    roll: float = 0
    at_edges: float = 0
    """How much of the flash is moved out from the middle, where the opponent is."""

    def dimmed(self, strength: float) -> "Impulse":
        """Return a copy weakened to `strength`, from 0 to 1. The flash weakens the most."""
        kick, flash = strength**0.5, self.flash * strength
        return Impulse(
            self.colour,
            flash if flash > FAINTEST_FLASH else 0,
            self.push * kick,
            self.shake * kick,
            self.roll * kick,
            self.at_edges,
        )

    def on_side(self, side: Hand) -> "Impulse":
        """Return a copy for a blow on this side. On the right, the camera's roll is reversed."""
        return evolve(self, roll=self.roll if side is Hand.LEFT else -self.roll)


I_LAND = Impulse((1, 0.95, 0.82), flash=0.13, push=0.07, shake=0.003)
I_AM_HIT = Impulse((0.95, 0.2, 0.18), flash=0.42, shake=0.03, roll=4, at_edges=1)
I_BLOCK = Impulse(shake=0.007)
I_AM_BLOCKED = Impulse((0.72, 0.72, 0.75), flash=0.10, push=-0.07)
KNOCKOUT = Impulse(flash=0.45)


class Mood(NamedTuple):
    """How strongly each of a fighter's lasting states is shown, from 0 to 1."""

    fever: float = 0
    winded: float = 0
    covered: float = 0
    open: float = 0

    def towards(self, other: "Mood") -> "Mood":
        """Return this mood moved one tick's step towards `other`."""
        if self == other:
            return self
        step, pairs = 1 / MOOD_TICKS, zip(self, other, strict=True)
        return Mood(*(min(now + step, max(now - step, goal)) for now, goal in pairs))


class Feedback:
    """The flashes, camera kicks, sparks and moods of one fight, which fade as it ticks."""

    def __init__(self, seed: int) -> None:
        self.clock = 0
        self.moods = dict.fromkeys(PLAYERS, Mood())
        self._seed = seed
        self._impulses: dict[int, deque[tuple[int, Impulse]]] = {
            p: deque(maxlen=6) for p in PLAYERS
        }
        self._impact_ticks: deque[int] = deque(maxlen=len(WEAKENING) - 1)
        self._next_bursts = dict.fromkeys(PLAYERS, 0)
        self._sparks: deque[Spark] = deque(maxlen=8)

    def tick(self) -> None:
        """Advance the clock by one tick, which ages the flashes, kicks and sparks."""
        self.clock += 1

    def count_impact(self) -> float:
        """Count this tick as one with an impact, and return the strength, up to 1, for its flashes.

        Call it once on such a tick. The strength falls as impacts crowd together.
        """
        recent = sum(self.clock - tick <= TICKS_PER_SECOND for tick in self._impact_ticks)
        self._impact_ticks.append(self.clock)
        return WEAKENING[recent]

    def add_impulse(self, player: int, impulse: Impulse) -> None:
        """Start a flash and a camera kick in this player's view."""
        self._impulses[player].append((self.clock, impulse))

    def ease_mood(self, player: int, mood: Mood) -> None:
        """Move the mood that is shown for this player one tick's step towards `mood`."""
        self.moods[player] = self.moods[player].towards(mood)

    def add_spark(self, spark: Spark) -> None:
        """Start a spark on this tick."""
        seed = (self._seed + self.clock) % 97
        self._sparks.append(evolve(spark, began=self.clock, seed=seed))

    def burst_for(self, halves: Sequence[int]) -> Impact:
        """Return the style for a hit's burst in these halves of the screen: bold, or else thin.

        Each half may have one bold burst in `BURST_TICKS`, and a bold answer uses that up.
        """
        if any(self.clock < self._next_bursts[half] for half in halves):
            return Impact.THIN
        self._next_bursts |= dict.fromkeys(halves, self.clock + BURST_TICKS)
        return Impact.BOLD

    def cut(self) -> None:
        """Clear moods, sparks and impulses for a camera cut. Only a knockout's flash carries on."""
        self.moods = dict.fromkeys(PLAYERS, Mood())
        self._sparks.clear()
        for player, impulses in self._impulses.items():
            kept = (each for each in impulses if each[1] == KNOCKOUT)
            self._impulses[player] = deque(kept, impulses.maxlen)

    @property
    def excitement(self) -> float:
        """How excited the crowd is, from 0 to 1. It peaks at each impact and then dies down."""
        since = self.clock - self._impact_ticks[-1] if self._impact_ticks else CHEER_TICKS
        return 0.12 + 0.88 * max(0, 1 - since / CHEER_TICKS)

    @property
    def sparks(self) -> list[Spark]:
        """The sparks to draw now: only the latest impact's, since overlapping ones say nothing."""
        newest = [spark for spark in self._sparks if spark.began == self._sparks[-1].began]
        return [spark for spark in newest if self.clock - spark.began < SPARK_TICKS]

    def wash(self, player: int, reduced_motion: bool) -> Wash:
        """Return the flash and other effects that now cover this player's whole view."""
        flashes = [
            (each.flash * left, each.at_edges, each.colour) for each, left in self._fading(player)
        ]
        strength, at_edges, colour = max(flashes, default=(0.0, 0.0, (0.0, 0.0, 0.0)))
        strength *= REDUCED_FLASH if reduced_motion else 1
        mood = self.moods[player]
        return Wash((*colour, strength), at_edges, mood.winded, VIGNETTE * mood.covered)

    def kicked(self, player: int, eye: Viewpoint, reduced_motion: bool) -> Viewpoint:
        """Return the viewpoint `eye`, shaken, pushed and rolled by the player's recent impacts."""
        if not (fading := list(self._fading(player))):
            return eye
        # A shake is one swing round. A jitter would make every edge in the picture flicker.
        angle = self._seed % 7 + 2 * math.pi * self.clock / IMPULSE_TICKS
        shake = push = roll = 0.0
        for impulse, left in fading:
            # From little, so that the tick of impact shows the glove where it really is.
            rise = min(1, 0.25 + (1 - left) * IMPULSE_TICKS / 2)
            swell = rise * left**2 * (REDUCED_SHAKE if reduced_motion else 1)
            shake += impulse.shake * swell
            push += impulse.push * swell
            roll += impulse.roll * swell
        return eye.moved(np.array([shake * math.cos(angle), push, shake * math.sin(angle)]), roll)

    def _fading(self, player: int) -> Iterator[tuple[Impulse, float]]:
        for began, impulse in self._impulses[player]:
            if (left := 1 - (self.clock - began) / IMPULSE_TICKS) > 0:
                yield impulse, left
