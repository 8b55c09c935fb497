"""A simulated playtest, played through the game: `python -m tests.support.afternoon FOLDER`.

Bots work the keyboard for three people. Mia learns which side to guard, and Leo only guesses.
"""

import os
import sys
from contextlib import closing

from attrs import evolve

from game.cli.play import playtest_for
from game.match.mode import Plan
from game.match.presenter import Phase
from game.modes.registry import all_beasts
from game.platform.engine import Engine
from game.render.renderer import Renderer
from game.tools.playtest.presets import save_preset
from main import make_parser
from rules.core.handicap import STEPS
from rules.core.setup import Setup
from rules.versus.bots import Bot
from rules.versus.strengths import STRENGTHS
from tests.support.arcade import Arcade
from tests.support.family import press, until_results
from tests.support.fights import parse_config
from tests.support.playtests import lettered, write

AGES = {"Mia": 2, "Leo": 1, "Dad": 5}
"""Turns of the dial."""
BOUTS = [
    *[("versus", None, ("Mia", "Leo"))] * 4,
    ("boss", "frog", ("Leo", "")),
    ("training", "reading", ("Mia", "")),
    *[("versus", None, ("Mia", "Dad"))] * 4,
    ("boss", "tiger", ("Leo", "")),
    ("duet", "bear", ("Mia", "Dad")),
    *[("versus", None, ("Leo", "Mia"))] * 4,
    *[("versus", None, ("Dad", "Mia"))] * 4,
]
QUITS = {3: 700, 10: 1500, 13: 500}
NOTES = {1: (400, "Leo raises both hands"), 10: (900, "the tiger is too quick for him")}
"""Both by the bout's number from 0, with a tick."""


def start_playtest(arcade, *flags):
    arguments = make_parser(flags).parse_args(flags)
    playtest_for(arguments)(arcade.app)


def bot_for(name, number, mode, player):
    if mode.keys != ("versus",):
        return mode.bot("easy" if name == "Leo" else "normal", player, number)
    wrong_hand = {"Leo": 0.5, "Dad": 0.25, "Mia": max(0.02, 0.55 - 0.045 * number)}[name]
    strength = evolve(STRENGTHS["normal"], notice=0.8, wrong_hand=wrong_hand, aim=0)
    return Bot(strength, player, number)


def play(arcade, bouts=None):
    save_preset("quick", arcade.versus, parse_config("match.health = 9000"))
    start_playtest(arcade, "--presets", "default,Quick")
    for number in bouts or range(len(BOUTS)):
        key, opponent, names = BOUTS[number]

        def source(player, mode, match, names=names, number=number):
            bot = bot_for(names[player - 1], number, mode, player)
            return lambda: bot.inputs(match.fight)

        arcade.app.controllers["keyboard"].source = source
        handicaps = STEPS[3 if names == ("Leo", "Mia") else 0], STEPS[0]
        plan = Plan(key, number, opponent, handicaps=handicaps)
        arcade.stack.open(arcade.navigator.match(plan, Setup(("keyboard",) * 2, names=names)))
        _finish(arcade, number, arcade.live)


def _finish(arcade, number, live):
    def reach(tick):
        arcade.wait_until(lambda: live.presenter.phase is Phase.FIGHT and live.match.ticks == tick)

    if number in NOTES:
        reach(NOTES[number][0])
        arcade.tap("n")
        write(arcade, NOTES[number][1])
    if number in QUITS:
        reach(QUITS[number])
        arcade.stack.home()
        return
    until_results(arcade)
    press(arcade, "Title screen")
    for player in live.match.participants:
        name = live.presenter.setup.names[player - 1]
        if "Age: not given" in lettered(arcade):
            for _ in range(AGES[name]):
                press(
                    arcade,
                    next(line for line in lettered(arcade) if line.startswith(("Age", "Under"))),
                )
        press(arcade, "Not fun" if name == "Leo" else "Fun!")


if __name__ == "__main__":
    os.environ.update(DUALFIST_HOME=sys.argv[1], LANGUAGE="en")
    with (
        closing(Engine(True)) as engine,
        closing(Arcade(engine, Renderer(engine, all_beasts()))) as arcade,
    ):
        play(arcade)
