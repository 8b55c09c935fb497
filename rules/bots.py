"""Opponents that watch, guess, counter and blunder, with a child's reaction time."""

import random
from collections import deque
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TypeVar

from attrs import frozen

from rules.config import Config
from rules.fight import Fight
from rules.inputs import PUNCHES, Action, Hand, Input
from rules.view import View

T = TypeVar("T")


@frozen
class Strength:
    reaction_ticks: int
    pause_ticks: range
    """Between one move and the next."""
    burst_sizes: tuple[int, ...]
    counter_size: int
    reserve: Fraction
    """Below this share of its stamina it throws single punches."""
    # Chances, from 0 to 1.
    attack: float
    """Of a move being an attack and not a guess at a guard."""
    aim: float
    """Of punching round a guard that it can see."""
    notice: float
    """Of answering a wind-up."""
    wrong_hand: float
    counter: float
    """Of pouncing on an open or winded opponent."""
    hurry: float
    """Of swinging a hand that is not back yet."""


STRENGTHS = {
    "easy": Strength(
        reaction_ticks=24,
        pause_ticks=range(90, 180),
        burst_sizes=(1, 1, 1, 1, 2),
        counter_size=1,
        reserve=Fraction(0),
        attack=0.5,
        aim=0.0,
        notice=0.2,
        wrong_hand=0.35,
        counter=0.3,
        hurry=0.9,
    ),
    "normal": Strength(
        reaction_ticks=21,
        pause_ticks=range(50, 110),
        burst_sizes=(1, 1, 2),
        counter_size=2,
        reserve=Fraction(1, 5),
        attack=0.6,
        aim=0.5,
        notice=0.45,
        wrong_hand=0.2,
        counter=0.65,
        hurry=0.1,
    ),
    "hard": Strength(
        reaction_ticks=17,
        pause_ticks=range(25, 65),
        burst_sizes=(1, 2, 2),
        counter_size=3,
        reserve=Fraction(1, 3),
        attack=0.6,
        aim=0.85,
        notice=0.7,
        wrong_hand=0.1,
        counter=0.9,
        hurry=0.03,
    ),
}
BOT_NAMES = tuple(STRENGTHS)

_BURST_GAP_TICKS = range(12, 24)
_GUARD_LINGER_TICKS = range(4, 12)
_GUESSES = (*[(hand,) for hand in Hand] * 3, tuple(Hand), ())


class Bot:
    def __init__(self, name: str, player: int, seed: int) -> None:
        self._strength = STRENGTHS[name]
        self._player = player
        # Only `random()` is used: Python promises the same numbers from it in every version.
        self._random = random.Random(f"{seed} {player}").random
        self._views: deque[View] = deque(maxlen=self._strength.reaction_ticks + 1)
        self._wait = self._pick(self._strength.pause_ticks)
        self._punches_left = 0
        self._raised: tuple[Hand, ...] = ()

    def inputs(self, fight: Fight) -> Iterable[Input]:
        return self._act(View.of(fight, self._player), fight.config)

    def _act(self, now: View, config: Config) -> list[Input]:
        self._views.append(now)
        if len(self._views) <= self._strength.reaction_ticks:
            return []
        before, seen = self._views[0], self._views[1]
        was_raised = self._raised
        self._wait -= 1
        self._react(before, seen, config)
        if self._wait <= 0 and not self._punches_left:
            self._choose_move(seen)
        # Its own arms it feels at once. Everything else it sees late.
        ready = self._wait <= 0 and self._punches_left
        punches = self._punch(seen, now.free_hands, config) if ready else []
        poses = [
            Input(self._player, hand, Action.RAISE if hand in self._raised else Action.LOWER)
            for hand in Hand
            if (hand in self._raised) != (hand in was_raised)
        ]
        return poses + punches

    def _react(self, before: View, seen: View, config: Config) -> None:
        strength = self._strength
        if seen.opponent_exposed and not before.opponent_exposed and self._chance(strength.counter):
            self._punches_left, self._wait = strength.counter_size, 0
        for hand in seen.opponent_windups:
            fresh = hand not in before.opponent_windups
            if fresh and seen.can_guard and self._chance(strength.notice):
                guard = config.guard.hand_that_blocks(hand)
                self._raised = (guard.other if self._chance(strength.wrong_hand) else guard,)
                to_land = config.punch.clamped_windup_ticks - strength.reaction_ticks
                self._wait = to_land + self._pick(_GUARD_LINGER_TICKS)

    def _choose_move(self, seen: View) -> None:
        strength = self._strength
        if self._chance(strength.attack):
            tired = seen.stamina_share < strength.reserve
            self._punches_left = 1 if tired else self._pick(strength.burst_sizes)
        else:
            self._raised = self._pick(_GUESSES)
            self._wait = self._pick(strength.pause_ticks)

    def _punch(self, seen: View, free_hands: tuple[Hand, ...], config: Config) -> list[Input]:
        if not free_hands:
            return []
        strength = self._strength
        hands = tuple(Hand) if self._chance(strength.hurry) else free_hands
        clear = [
            hand
            for hand in hands
            if config.guard.hand_that_blocks(hand) not in seen.opponent_guards
        ]
        hand = self._pick(clear if clear and self._chance(strength.aim) else hands)
        self._raised = ()
        self._punches_left -= 1
        self._wait = self._pick(_BURST_GAP_TICKS if self._punches_left else strength.pause_ticks)
        return [Input(self._player, hand, self._pick(PUNCHES))]

    def _chance(self, chance: float) -> bool:
        return self._random() < chance

    def _pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._random() * len(choices))]
