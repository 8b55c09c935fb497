"""Matches and words for the playtest bench's tests."""

from functools import cache

from game.devices.presses import Typed
from rules.bots import Bot
from rules.config import Config, MatchConfig
from rules.match import Match
from rules.replay import Replay, Setup
from tests.support.fights import script

AWKWARD = """=1+1 <b>"it's"</b> 小明"""

SPARRING = Replay(
    Config(match=MatchConfig(health=4000)),
    script=script(
        "30 1L straight, 100 1R hook, 170 2L uppercut, 190 1R raise, 240 1R lower, 300 1L hook", 400
    ),
)
"""1P hits on ticks 60, 130 and 330, and blocks on 200, which leaves 2P open."""


@cache
def bot_match(first, second, seed=0):
    match = Match(Config(), [Bot(first, 1, seed), Bot(second, 2, seed)])
    while not match.fight.outcome:
        match.step()
    return Replay.of(match, seed, Setup())


def write(arcade, text):
    """Type a line and press Enter."""
    arcade.send(*map(Typed, text))
    arcade.tap("enter")
