"""Plays takes through OpenAL's wave writer. It is a program, because OpenAL starts only once."""

import json
import sys
import time
from functools import partial
from pathlib import Path

import numpy as np

from game.audio import mixer
from game.audio.sound import Cue, Music, Sound
from tests.support.fights import BRISK, bout, scuffle

RATE = 44100
FRAME_BYTES = 8

# The files that should be heard, and the tick of a fight that should give them.
MOMENTS = {
    "windup_left": (bout("0 1L straight"), 0),
    "windup_right": (bout("0 1R straight"), 0),
    "windup_left windup_right": (bout("0 1L hook, 0 2L hook, 0 2R hook"), 0),
    "whoosh_left": (bout("0 2L straight"), 22),
    "whoosh_right": (bout("0 2R straight"), 22),
    "whiff": (bout("0 1L straight, 5 1L straight"), 5),
    "hit_straight": (bout("0 1L straight"), 30),
    "hit_hook": (bout("0 2L hook"), 30),
    "hit_uppercut": (bout("0 1R straight, 3 1R ~uppercut"), 30),
    "hit_in_opening": (bout("0 1L straight, 0 2R raise, 35 2L hook"), 65),
    "block": (bout("0 1L straight, 0 2R raise, 0 2L raise"), 30),
    "parry": (bout("0 1L straight, 0 2R raise"), 30),
    "guard_drop": (bout("0 1L raise"), 180),
    "stars breathing": (bout(one={"stamina": 1}, two={"stamina": 2000}), 0),
    "fever stars breathing": (bout(one={"stamina": 1}), 0),
}
SECONDS_WINDED = 1.5


class Tape:
    """The growing recording is the clock, so a busy machine only makes a take slower."""

    def __init__(self, path):
        self.path = path
        self.takes = {}

    def frames(self):
        return self.path.stat().st_size // FRAME_BYTES

    def wait(self, seconds):
        end = self.frames() + seconds * RATE
        while self.frames() < end:
            time.sleep(0.002)

    def record(self, name, action):
        start = self.frames()
        action()
        self.wait(0.12)
        while np.fromfile(self.path, "<u4", offset=(self.frames() - 2048) * FRAME_BYTES).any():
            self.wait(0.02)
        self.takes[name] = (start, self.frames())


def follow_tick(sound, fight, tick):
    fight.through(tick)
    sound.follow(fight.fight, [event for at, event in fight.log if at == tick])


def moments(sound, tape):
    def moment(name):
        follow_tick(sound, *MOMENTS[name])
        if "breathing" in name:
            tape.wait(SECONDS_WINDED + 0.1)
            sound.hush()

    for name in MOMENTS:
        tape.record(name, partial(moment, name))


def cues(sound, tape, chosen):
    for cue in chosen:
        tape.record(cue, partial(sound.play, cue))


def volumes(sound, tape):
    def both(effects, music):
        sound.set_volumes(effects, music)
        sound.music(Music.MATCH)
        sound.play(Cue.MOVE)
        tape.wait(0.5)
        sound.music(None)

    def menu():
        sound.music(Music.MATCH)
        sound.set_volumes(1, 1)
        for _ in range(20):
            sound.music(Music.MENU)
            tape.wait(0.02)
        tape.wait(0.2)
        sound.music(None)

    for effects, music in [(1, 1), (0.5, 1), (1, 0.5), (0, 1), (1, 0), (7, -1)]:
        tape.record(f"volumes {effects} {music}", partial(both, effects, music))
    tape.record("menu", menu)


def winded(sound, tape):
    def until_recovered():
        fight = bout(one={"winded": True, "stamina": 0}, two={"stamina": 2000})
        for tick in range(0, 130, 4):
            follow_tick(sound, fight, tick)
            tape.wait(0.1)
        follow_tick(sound, fight, 150)
        tape.wait(0.3)

    def paused():
        follow_tick(sound, bout(one={"winded": True, "stamina": 0}), 0)
        tape.wait(0.2)
        sound.hush()
        tape.wait(0.3)

    tape.record("winded", until_recovered)
    tape.record("paused", paused)


def storm(sound, tape):
    def everything():
        """The heaviest sounds together, then all at once, which no tick can do, then a brawl."""
        sound.music(Music.MATCH)
        follow_tick(sound, *MOMENTS["hit_in_opening"])
        sound.play(Cue.KO)
        tape.wait(0.2)
        for moment in MOMENTS.values():
            follow_tick(sound, *moment)
        sound.play(Cue.KO)
        brawl = bout(scuffle(seed=3), BRISK)
        for tick in range(180):
            follow_tick(sound, brawl, tick)
            if tick % 3 == 0:
                tape.wait(0.01)
        sound.hush()
        sound.music(None)

    tape.record("storm", everything)
    mixer.CEILING = 100
    tape.record("storm with no ceiling", everything)


REELS = {
    "moments": [moments],
    "openings": [partial(cues, chosen=[Cue.READY, Cue.FIGHT, Cue.KO, Cue.TIME_UP, Cue.MOVE])],
    "endings": [partial(cues, chosen=[Cue.WIN, Cue.LOSE, Cue.CONFIRM, Cue.BACK])],
    "loops": [winded, volumes],
    "storm": [storm],
}

if __name__ == "__main__":
    reel, path = sys.argv[1:]
    sound, tape = Sound(), Tape(Path(path))
    # Unlike a sound card, the wave writer falls behind the wall clock on a busy machine.
    mixer.monotonic = lambda: tape.frames() / RATE
    tape.wait(0.1)
    for part in REELS[reel]:
        part(sound, tape)
    sound.close()
    print(json.dumps(tape.takes))
