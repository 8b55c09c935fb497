"""Plays takes through OpenAL's wave writer. It is a program, because OpenAL starts only once."""

import json
import sys
import time
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np

from game.audio import mixer, own
from game.audio import sound as sound_module
from game.audio.catalogue import Cue, Effect, Music
from game.audio.device import open_device
from game.audio.lines import Announcement
from game.audio.sound import Sound
from game.modes.boss.assets import Theme
from game.modes.boss.sounds import roar_of, sounds_of
from game.modes.registry import all_sounds
from game.modes.versus.sounds import SOUNDS
from tests.game.audio.moments import BOSS, MOMENTS, VERSUS, follow_tick
from tests.support.boss_fights import boss, boss_bout
from tests.support.fights import BRISK, bout, scuffle
from ui.phrases import Language

RATE = 44100
FRAME_BYTES = 8
SECONDS_HEARD = 0.15
"""A take of an effect is cut off soon after this, since recording runs in real time."""
SECONDS_OF_MENU = 3.4
"""Longer than Panda3D decodes ahead."""
SECONDS_OF_SPEECH = 1.6
"""Long enough for a short line, and for the music to come back after it."""
FRAMES_TO_DECODE = 6
"""More than a short line takes to start."""


class Tape:
    """The growing recording is the clock, so a busy machine only makes a take slower."""

    def __init__(self, path, device):
        self.path, self.device = path, device
        self.takes = {}

    def frames(self):
        return self.path.stat().st_size // FRAME_BYTES

    def wait(self, seconds):
        end = self.frames() + seconds * RATE
        while self.frames() < end:
            time.sleep(0.004)

    def record(self, name, action, seconds=0):
        start = self.frames()
        action()
        self.wait(seconds + 0.08)
        self.device.stop_all_sounds()
        self.wait(0.05)
        while np.fromfile(self.path, "<u4", offset=(self.frames() - 2048) * FRAME_BYTES).any():
            self.wait(0.02)
        self.takes[name] = (start, self.frames())


def versus(sound, tape):
    sound.load(SOUNDS)
    moments(sound, tape, VERSUS)


def bosses(sound, tape):
    sound.load(sounds_of(boss()))
    moments(sound, tape, BOSS)


def moments(sound, tape, chosen):
    with no_files():
        for name, moment in chosen.items():
            tape.record(name, partial(follow_tick, sound, *moment), SECONDS_HEARD)
            sound.hush()


def no_files():
    """A sound that was not prepared now fails to load."""
    return patch.object(own, "file_of", side_effect=AssertionError("loaded in mid-match"))


def cues(sound, tape):
    for cue in Cue:
        tape.record(cue, partial(sound.play, cue), SECONDS_HEARD)
    tape.record("tiger_roar", partial(sound.play, roar_of(boss("tiger"))), SECONDS_HEARD)


def pieces(sound, tape):
    for piece in (*Music, *Theme):
        tape.record(f"music {piece}", partial(sound.music, piece), SECONDS_HEARD)


def fever(sound, tape):
    fight = boss_bout("0 1L hook", fever_full=30)

    def through_fever():
        sound.music(Theme.FROG)
        for tick in (0, 11, 371):
            follow_tick(sound, fight, tick)
            tape.wait(0.6)
        sound.music(None)

    def paused():
        feverish = boss_bout("0 1L hook", fever_full=30)
        sound.music(Theme.FROG)
        follow_tick(sound, feverish, 11)
        tape.wait(0.2)
        sound.music(None)
        follow_tick(sound, feverish, 12)
        tape.wait(0.3)

    sound.load(sounds_of(boss()))
    sound.set_volumes(0, 1)
    with no_files():
        tape.record("through fever", through_fever)
        tape.record("paused in fever", paused)
    sound.set_volumes(1, 1)


def volumes(sound, tape):
    def both(effects, music):
        sound.set_volumes(effects, music)
        sound.music(Music.MENU)
        sound.play(Cue.MOVE)
        tape.wait(0.25)
        sound.music(None)

    def menu():
        sound.music(Music.FEVER)
        sound.set_volumes(1, 1)
        for _ in range(round(10 * SECONDS_OF_MENU) + 1):
            sound.music(Music.MENU)
            sound.update()
            tape.wait(0.1)
        sound.music(None)

    for effects, music in [(0.5, 1), (1, 0.5), (0, 1), (7, -1)]:
        tape.record(f"volumes {effects} {music}", partial(both, effects, music))
    tape.record("menu", menu)


def speech(sound, tape):
    def over_music(effects):
        sound.set_volumes(effects, 1)
        sound.music(Music.MATCH)
        sound.speech(None, Language.ENGLISH, 1)
        sound.speech(Announcement.FIGHT, Language.ENGLISH, 1)
        end = tape.frames() + SECONDS_OF_SPEECH * RATE
        while tape.frames() < end:
            sound.update()
            tape.wait(0.02)
        sound.music(None)

    def in_a_storm():
        sound.set_volumes(1, 1)
        sound.music(Music.MATCH)
        sound.speech(Announcement.KNOCKOUT, Language.ENGLISH, 1)
        for _ in range(FRAMES_TO_DECODE):
            sound.update()
        sound.start(dict.fromkeys([*Effect, Cue.KO], 0))
        tape.wait(0.3)
        sound.music(None)

    for effects in (1, 0.5, 0):
        tape.record(f"speech {effects}", partial(over_music, effects))
    tape.record("speech in a storm", in_a_storm)


def winded(sound, tape):
    def until_recovered():
        fight = bout(one={"winded": True, "stamina": 0}, two={"stamina": 2000})
        for tick in range(0, 130, 4):
            follow_tick(sound, fight, tick)
            tape.wait(0.06)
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
        for tick in range(120):
            follow_tick(sound, brawl, tick)
            if tick % 3 == 0:
                tape.wait(0.01)
        sound.hush()
        sound.music(None)

    sound.load(SOUNDS)
    sound.load(sounds_of(boss()))
    tape.record("storm", everything)
    with patch.object(mixer, "CEILING", 100):
        tape.record("storm with no ceiling", everything)


REELS = {
    "versus": [versus],
    "bosses": [bosses, fever],
    "cues": [cues],
    "volumes": [volumes],
    "pieces": [pieces],
    "speech": [speech],
    "storm": [winded, storm],
}

if __name__ == "__main__":
    reel, path = sys.argv[1:]
    device = open_device()
    sound_module.open_device = lambda: device
    sound, tape = Sound(all_sounds()), Tape(Path(path), device)
    # Unlike a sound card, the wave writer falls behind the wall clock on a busy machine.
    mixer.monotonic = lambda: tape.frames() / RATE
    tape.wait(0.1)
    for part in REELS[reel]:
        part(sound, tape)
    sound.close()
    print(json.dumps(tape.takes))
