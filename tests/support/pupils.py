"""A child's bot against the rivals, with or without knowing a habit.

Both kinds are the same bot. Knowing only adds answers to what the screen shows, and those are
noticed as late as anything else, and sometimes forgotten.
"""

from collections import deque
from typing import NamedTuple

from attrs import evolve

from rules.career import CHALLENGER, RIVAL
from rules.career.habit import Gesture, Move
from rules.career.match import LiveRivalMatch
from rules.core.dice import Dice
from rules.core.events import Swung
from rules.core.inputs import PUNCHES, Action, Hand, Input
from rules.core.numbers import HOUR
from rules.versus.balance.league import FOUNDERS, LEVELS
from rules.versus.balance.strategies import CHALLENGERS
from rules.versus.bots import Bot
from rules.versus.config import VersusConfig
from rules.versus.strengths import STRENGTHS

CHILD = LEVELS[0].playing(FOUNDERS["all-round"])
"""The league's young child, who reacts in 21 to 35 ticks to a wind-up of 30."""
FLAILING = CHALLENGERS["flail"]
REMEMBERS = 0.85
LEFT, RIGHT = Hand


class Part(NamedTuple):
    """Part of an answer. Meanwhile the bot still counters, and punches beside a guard."""

    ticks: int
    guards: tuple | None = ()
    """The hands to hold up, or None to play as usual."""
    punch: Hand | None = None


def child_at(level):
    """A child who has got here: the level's bot, up to normal, with a young child's reactions."""
    strength = STRENGTHS[min(level, "normal", key=list(STRENGTHS).index)]
    return evolve(strength, reaction_ticks=28, reaction_spread=7)


class Pupil:
    def __init__(self, seed, strength=CHILD, knows=None):
        self._bot, self._strength, self._knows = Bot(strength, CHALLENGER, seed), strength, knows
        self._dice = Dice(f"{seed} pupil")
        self._sights, self._answer = deque(), deque()
        self._doing, self._until = None, 0
        self._bots_guards = set()
        self._exposed = False
        self._last_hand = LEFT
        self.wakes = 0

    def watch(self, match, events):
        self._bot.watch(match.fight)
        if self._knows:
            spread = self._strength.reaction_spread
            gesture = match.gestures.get(match.ticks - 1)
            for sight in (*events, *[gesture] * bool(gesture)):
                if (answer := ANSWERS[self._knows](sight)) and self._dice.chance(REMEMBERS):
                    late = self._dice.pick(range(-spread, spread + 1))
                    noticed = match.ticks + self._strength.reaction_ticks - 1 + late
                    self._sights.append((noticed, answer))
        self._set_alarm(match.ticks)

    def act(self, fight):
        tick, own = fight.ticks, fight.fighters[CHALLENGER]
        punches = []
        for entry in self._bot.act(fight) if tick >= self._bot.wakes else ():
            if entry.action in PUNCHES:
                punches.append(entry)
            else:
                self._bots_guards ^= {entry.hand}
        while self._sights and self._sights[0][0] <= tick:
            self._answer, self._until = deque(self._sights.popleft()[1]), tick
        begins = tick >= self._until
        if begins:
            self._doing = self._answer.popleft() if self._answer else None
            self._until = tick + self._doing.ticks if self._doing else HOUR
        guards = self._bots_guards
        if self._doing and self._doing.guards is not None and not self._bot.sees_a_chance:
            _, guards, punch = self._doing
            spare = [hand for hand in Hand if hand not in guards and not own.arms[hand].swing]
            punches = [evolve(each, hand=spare[0]) for each in punches if guards and spare]
            if begins and punch in spare:
                punches = [Input(CHALLENGER, punch, Action.STRAIGHT)]
        if self._knows == "nana" and punches and self._dice.chance(REMEMBERS):
            hand = self._last_hand.other
            punches = [] if own.arms[hand].swing else [evolve(punches[0], hand=hand)]
        self._last_hand = punches[0].hand if punches else self._last_hand
        self._set_alarm(tick + 1)
        return [
            Input(CHALLENGER, hand, Action.RAISE if hand in guards else Action.LOWER)
            for hand, arm in own.arms.items()
            if arm.raised != (hand in guards)
        ] + punches

    def _set_alarm(self, soonest):
        sight = self._sights[0][0] if self._sights else HOUR
        self.wakes = max(soonest, min(self._bot.wakes, sight, self._until))


def guard(ticks, *hands):
    return Part(ticks, hands)


THREE_PUNCHES = [Part(20, punch=LEFT), Part(42, punch=RIGHT), Part(20, punch=LEFT)]
"""The bot's own counter is as long and as quick."""


def _pip(sight):
    match sight:
        case Gesture(Move.TAUNT):
            return [guard(80, LEFT)]


def _mochi(sight):
    match sight:
        case Gesture(Move.PANT):
            return THREE_PUNCHES


def _ziggy(sight):
    match sight:
        case Swung(player, hand) if player == RIVAL:
            return [guard(10, hand.other), Part(30, None), guard(50, hand)]


def _disco(sight):
    match sight:
        case Gesture(Move.POINT, hand=hand):
            return [guard(75, hand.other)]


def _luna(sight):
    match sight:
        case Swung(player, hand) if player == CHALLENGER:
            return [guard(65, hand)]


def _bruno(sight):
    match sight:
        case Gesture(Move.RAGE):
            return [Part(65, (RIGHT,), LEFT)] * 4


def _sifu(sight):
    match sight:
        case Gesture(Move.BOW):
            return [guard(155, RIGHT), guard(55, LEFT)]


ANSWERS = {
    "pip": _pip,
    "mochi": _mochi,
    "ziggy": _ziggy,
    "nana": lambda sight: None,
    "disco": _disco,
    "luna": _luna,
    "bruno": _bruno,
    "sifu": _sifu,
}


def played(rival, seed, strength=CHILD, knows=None, skipping=True):
    """A finished match. One that skips ticks is the same, but has no checkpoints for a replay."""
    match, pupil = LiveRivalMatch(rival, VersusConfig(), seed), Pupil(seed, strength, knows)
    while not match.over:
        if skipping:
            match.skip(pupil.wakes - match.ticks)
        pupil.watch(match, match.step(pupil.act(match.fight) if match.ticks >= pupil.wakes else ()))
    return match


def win_rate(rival, matches, strength=CHILD, knows=None, seed=0):
    results = (played(rival, seed + n, strength, knows).result() for n in range(matches))
    return sum(result.winner == CHALLENGER for result in results) / matches
