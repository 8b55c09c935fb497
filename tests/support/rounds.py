"""Finished matches for the round log."""

from functools import cache

from attrs import evolve

from game.match.replay_files import save_replay
from game.round_log.files import save_round, todays_log
from game.round_log.round import Round
from rules.core.setup import Setup
from rules.versus.match import VersusReplay
from rules.versus.state import Ending
from tests.support.fights import parse_config, script

PEOPLE = Setup(sources=("keyboard", "gamepad"))
HOSTILE_NAMES = (
    "=1+1",
    "<b>",
    'say "hi", ok',
    "two\nlines",
    "小明",
    "'x",
    "007",
    "-",
    " a",
    "TRUE",
)

# With 6000 health a clear lead is 300, and far behind is 1800. Each line is counted by hand.
COMEBACK_RULES = "match.health = 6000"
COMEBACK = ",".join(
    (
        "0 1L straight, 0 2R raise",  # 30: blocked for 100, and 1 is open.      6000 to 5900
        "31 2R lower, 31 2L straight",  # 61: 400 x 2.5 in the opening.          5000 to 5900
        "45 2R straight",  # 75: 400 x 1.4 x 2.5. Now 1 is far behind.           3600 to 5900
        "200 2L straight, 200 1R raise",  # 230: blocked for 100, and 2 is open. 3500 to 5900
        "231 1R lower, 231 1L straight",  # 261: 1000.                           3500 to 4900
        "245 1R straight",  # 275: 1400. Level: a comeback.                      3500 to 3500
        "291 1L straight",  # 321: 720, after the opening. A reversal.           3500 to 2780
        "305 1R straight, 351 1L straight, 365 1R straight",  # 720 each.        3500 to 620
        "411 1L straight",  # 441: 720, and the 442nd tick is a KO.
    )
)


def finished(inputs=COMEBACK, rules=COMEBACK_RULES, tunings=None, seed=0):
    return VersusReplay(
        parse_config(rules), seed, script=evolve(script(inputs), tunings=tunings or {})
    ).play()


def logged(match=None, **setup):
    """Saved with its replay, as the game does."""
    match, setup = match or finished(), evolve(PEOPLE, **setup)
    round_ = Round.of(match, setup, save_replay(match.replay(setup)).name)
    save_round(round_, todays_log())
    return round_


def lasting(seconds, rules="", ending=Ending.KO, **changes):
    """A round between people of any length, without the wait. `changes` are fields or figures."""
    round_ = Round.of(_over(rules), PEOPLE)
    figures = {name: changes.pop(name) for name in list(changes) if name in round_.figures}
    figures |= {"ticks": round(seconds * 60), "ending": ending}
    return evolve(round_, figures=round_.figures | figures, **changes)


@cache
def _over(rules):
    config = parse_config(rules)
    match = VersusReplay(config).start()
    while not match.fight.outcome:
        match.fight.skip(config.match.ticks)
        match.step()
    return match
