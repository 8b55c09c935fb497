"""The shipped files, and the scripts that make them."""

from itertools import cycle

import numpy as np
import pytest

from game.audio.catalogue import (
    FOLDER,
    Cue,
    Effect,
    Loop,
    Looped,
    file_of,
    peak_of,
)
from game.modes.boss.assets import BossEffect, Call, Cry
from game.modes.registry import all_sounds
from models.workshop.sounds.recipes import render
from rules.boss.definition import BODIES
from tests.game.audio.listening import RATE, energy, shipped

SOME_CRIES = list(map(Cry, BODIES, cycle(Call)))
"""Every voice and every call, but not all thirty pairings."""


def test_the_folder_holds_the_catalogue_and_stays_small():
    assert sorted(FOLDER.iterdir()) == sorted(file_of(name) for name in all_sounds())
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 3_800_000


def test_every_sound_is_heard_within_five_milliseconds():
    for name in all_sounds():
        levels = np.abs(shipped(name))
        assert levels[: RATE // 200].max() > 0.1 * levels.max(), name


def test_every_effect_ends_without_a_click():
    for name in (each for each in all_sounds() if not isinstance(each, Looped)):
        assert np.abs(shipped(name)[-20:]).max() < 0.003, name


def test_breathing_keeps_under_the_peak_that_the_mixer_allows_it():
    assert np.abs(shipped(Loop.BREATHING)).max() <= peak_of(Loop.BREATHING)


@pytest.mark.parametrize("name", [*Effect, *BossEffect, *Cue, *Loop, *SOME_CRIES], ids=str)
def test_a_shipped_effect_is_what_its_recipe_makes(name):
    made, sound = render(name).T, shipped(name)
    assert len(made) == pytest.approx(len(sound), abs=RATE // 100)
    length = min(len(made), len(sound))
    assert energy(made[:length] - sound[:length]) < 0.15 * energy(made)
