"""Replays that are meant to make the picture flash: ways of moving, each at any pace."""

import math
import random

from attrs import evolve

from game.modes.boss.roster_files import built_in_roster
from rules.boss.match import BossReplay, Course, Variant
from rules.core.inputs import PUNCHES, Hand
from rules.core.script import Script
from rules.core.setup import Setup
from rules.training.config import TrainingConfig
from rules.training.match import Session, TrainingReplay
from rules.versus.config import VersusConfig
from rules.versus.match import VersusReplay
from tests.support.boss_fights import commands
from tests.support.fights import script

ACTIONS = (*PUNCHES, "raise", "raise", "lower", "lower")
# What a player does on their nth beat.
STYLES = {
    "alternating": lambda n, dice: [f"{'LR'[n % 2]} straight"],
    "hooks": lambda n, dice: [f"{'LR'[n % 2]} hook"],
    "uppercuts": lambda n, dice: [f"{'LR'[n % 2]} uppercut"],
    "every kind": lambda n, dice: [f"{'LR'[n % 2]} {PUNCHES[n % 3]}"],
    "one hand": lambda n, dice: [f"R {PUNCHES[n % 3]}"],
    "both hands": lambda n, dice: [f"{hand} {PUNCHES[n % 3]}" for hand in "LR"],
    "from a guard": lambda n, dice: ["L raise", "R raise", f"{'LR'[n % 2]} {PUNCHES[n % 3]}"],
    "punch and guard": lambda n, dice: [f"{'LR'[n // 2 % 2]} {('hook', 'raise')[n % 2]}"],
    "flapping": lambda n, dice: [f"{hand} {('raise', 'lower')[n % 2]}" for hand in "LR"],
    "guards in turn": lambda n, dice: [f"{'LR'[n % 2]} raise", f"{'RL'[n % 2]} lower"],
    "random": lambda n, dice: [
        f"{dice.choice('LR')} {dice.choice(ACTIONS)}" for _ in range(dice.randrange(3))
    ],
}


def moves(styles, gap, ticks, seed=0):
    """Each player keeps to a style, with a beat every `gap` ticks. 2P is half a beat behind."""
    dice = random.Random(f"{gap} {seed}")
    return ",".join(
        f"{tick} {player}{move}"
        for player, style in enumerate(styles, start=1)
        for n, tick in enumerate(range(gap // 2 * (player - 1), ticks, gap))
        for move in STYLES[style](n, dice)
    )


def against(boss, styles, gap, ticks, seed=0):
    """With two styles it is a duet."""
    roster, mode = built_in_roster(), Variant.DUET if len(styles) == 2 else Variant.BOSS
    course = Course(mode, (roster.bosses[boss],), roster.config, seed)
    return _cast(BossReplay(course, script=Script(commands(moves(styles, gap, ticks, seed)))), seed)


def versus(styles, gap, ticks, seed=0):
    return _cast(VersusReplay(VersusConfig(), script=script(moves(styles, gap, ticks, seed))), seed)


def drill(kind, styles, gap, ticks, seed=0):
    session = Session(kind, (1,) * len(styles), TrainingConfig(), seed)
    return _cast(TrainingReplay(session, script=script(moves(styles, gap, ticks, seed))), seed)


def dressed(characters, styles, gap, ticks, seed=0):
    return evolve(versus(styles, gap, ticks, seed), setup=Setup(characters=characters))


def _cast(replay, seed):
    """Odd seeds swap the two bodies."""
    return evolve(replay, setup=Setup(characters=Setup().characters[:: -1 if seed % 2 else 1]))


SHAKES = {
    "up and down": (1j, 1j),
    "in turn": (1j, -1j),
    "in and out": (1, -1),
    "aslant": (1 + 1j, -1 + 1j),
}
"""The way that each fist goes, the left first."""


def shaken(film, ticks, shake, period):
    """Like `filmed`, while the players shake their real fists far out and back every `period`."""
    for tick in ticks:
        film.wind_to(tick)
        swing = math.sin(2 * math.pi * tick / period)
        fists = {hand: way * swing for hand, way in zip(Hand, SHAKES[shake], strict=True)}
        for player in film.presenter.match.players:
            film.presenter.follow_fists(player, fists)
        yield film.frame()


def filmed(film, ticks):
    """The frames of a video of those ticks."""
    film.frame()
    for tick in ticks:
        film.wind_to(tick)
        yield film.frame(1 / 60)
