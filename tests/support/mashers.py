"""Players who never look at the screen."""

import random

from rules.core.inputs import PUNCHES, Action, Hand, Input

# What each way of mashing does on its nth press.
WAYS = {
    "punches": lambda n, dice: [(list(Hand)[n % 2], dice.choice(PUNCHES))],
    "every key": lambda n, dice: [(dice.choice(list(Hand)), dice.choice(list(Action)))],
    "left up": lambda n, dice: [(Hand.LEFT, Action.RAISE), (Hand.RIGHT, dice.choice(PUNCHES))],
    "right up": lambda n, dice: [(Hand.RIGHT, Action.RAISE), (Hand.LEFT, dice.choice(PUNCHES))],
    "both up": lambda n, dice: [
        *((hand, Action.RAISE) for hand in Hand),
        (list(Hand)[n % 2], dice.choice(PUNCHES)),
    ],
}


class Masher:
    """It presses about every `gap` ticks, give or take a third."""

    def __init__(self, way, gap, seed=0, player=1):
        self._way, self._gap, self._player = WAYS[way], gap, player
        self._dice = random.Random(f"{way} {gap} {seed}")
        self._wait = self._presses = 0

    def inputs(self, fight):
        self._wait -= 1
        if self._wait > 0:
            return []
        self._wait = self._gap + self._dice.randint(-(self._gap // 3), self._gap // 3)
        self._presses += 1
        return [Input(self._player, *each) for each in self._way(self._presses, self._dice)]
