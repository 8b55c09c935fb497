"""Setting up a fight in a line.

Inputs read "0 1L straight, 0 2R raise, 5 1L ~hook": tick, player and hand, action. A tilde marks
a correction.
"""

import random
from fractions import Fraction

from attrs import define

from rules.core.inputs import PLAYERS, PUNCHES, Action, Hand, Input
from rules.core.reading import parse_json, parse_toml
from rules.core.script import Script
from rules.versus.config import VersusConfig
from rules.versus.events import Blocked, Landed
from rules.versus.fight import Fight
from rules.versus.match import read_versus_replay

HANDS = {"L": Hand.LEFT, "R": Hand.RIGHT}

# Small bars and short timers, so that a few seconds of play reach every rule.
BRISK = """
match = {health = 9000, ticks = 420}
punch = {windup_ticks = 8, lock_ticks = 16, correction_ticks = 4}
stamina = {maximum = 6000, landing_gain = 1100, block_budget_per_second = 1234}
guard = {hold_ticks = 25, cooldown_ticks = 18}
opening = {ticks = 24, cooldown_ticks = 50}
winded = {recovery_per_second = 9001}
fever = {ticks = 40, stamina_needed = 2000}
combo = {window_ticks = 20}
"""


def script(text, ticks=None):
    inputs = {}
    for phrase in filter(None, text.split(",")):
        tick, (player, hand), action = phrase.split()
        entry = Input(int(player), HANDS[hand], Action(action.lstrip("~")), action[0] == "~")
        inputs[int(tick)] = (*inputs.get(int(tick), ()), entry)
    return Script(inputs, ticks)


def scuffle(seed, ticks=420):
    """Random inputs. They come on a beat, so that punches often arrive together."""
    dice = random.Random(seed)
    actions = [*PUNCHES, Action.RAISE, Action.RAISE, Action.LOWER, Action.LOWER]
    inputs = {}
    for tick in range(0, ticks, 8):
        entries = tuple(
            Input(dice.choice(PLAYERS), dice.choice(list(Hand)), dice.choice(actions))
            for _ in range(dice.randrange(5))
        )
        if entries:
            inputs[tick] = entries
            last = entries[-1]
            correction = Input(last.player, last.hand, dice.choice(PUNCHES), correct=True)
            inputs[tick + dice.randrange(1, 8)] = (correction,)
    return Script(inputs)


@define
class Bout:
    fight: Fight
    script: Script
    log: list

    @property
    def one(self):
        return self.fight.fighters[1]

    @property
    def two(self):
        return self.fight.fighters[2]

    def through(self, last_tick):
        """Play on until `last_tick` is settled, or the match ends."""
        while self.fight.ticks <= last_tick and not self.fight.outcome:
            tick = self.fight.ticks
            self.log += [(tick, each) for each in self.fight.step(self.script.inputs.get(tick, ()))]
        return self

    def events(self, kind):
        return [event for _, event in self.log if isinstance(event, kind)]

    def ticks_of(self, kind):
        return [tick for tick, event in self.log if isinstance(event, kind)]

    @property
    def damages(self):
        return [event.damage for event in self.events(Landed | Blocked)]


def bout(inputs="", config="", one=None, two=None):
    """A fight before its first tick. `config` is TOML; `one` and `two` preset the fighters."""
    fight = Fight(parse_config(config))
    for fighter, presets in zip(fight.fighters.values(), (one, two), strict=True):
        for name, value in (presets or {}).items():
            setattr(fighter, name, Fraction(value) if name == "stamina" else value)
    return Bout(fight, script(inputs) if isinstance(inputs, str) else inputs, [])


def parse_script(text):
    return read_versus_replay(parse_json(text), VersusConfig()).script


def parse_config(text):
    return VersusConfig().updated(parse_toml(text))
