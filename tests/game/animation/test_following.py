"""Gloves that follow real fists: only in their owner's view, and never as a move."""

import cmath
import random

import numpy as np
import pytest

from game.animation.contract import HEAD_RADIUS
from game.animation.poses import glove_bone
from game.render.boxer_model import BoxerModel
from rules.core.inputs import PLAYERS, Hand, opponent_of
from rules.training.drills import Drill
from tests.support.flurries import against, drill, versus
from tests.support.pictures import changed, half

MODES = {
    "versus": versus,
    "duet": lambda *given: against("frog", *given),
    "training": lambda *given: drill(Drill.COUNTERS, *given),
}
SMALL, MILLIMETRE = (256, 144), 0.001


def hold(presenter, player, fists, ticks=60):
    for _ in range(ticks):
        presenter.follow_fists(player, fists)


@pytest.mark.parametrize(("mode", "player"), [("versus", 1), ("duet", 2), ("training", 2)])
def test_a_glove_follows_its_fist_in_its_owners_view_alone(filming, mode, player):
    film = filming(MODES[mode](["random"] * 2, 1, 0), SMALL, hud=False)
    film.wind_to(5)
    before = film.frame()
    hold(film.presenter, player, {Hand.LEFT: 0.5j})
    moved = changed(before, film.frame())
    left, right = np.split(half(moved, player), 2, axis=1)
    assert left.mean() > 0.05
    assert not right.any()
    assert not half(moved, opponent_of(player)).any()
    hold(film.presenter, player, {})
    assert not changed(before, film.frame()).any()


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.usefixtures("canvas_only")
def test_no_movement_of_the_fists_looks_like_a_guard_or_a_punch(filming, monkeypatch, mode):
    film, dice = filming(MODES[mode](["random"] * 2, 45, 300, 3)), random.Random(1)
    skeleton = film.offscreen.renderer.library.skeleton
    true, seen = {}, []
    monkeypatch.setattr(BoxerModel, "set_pose", lambda model, pose, *_: true.update({model: pose}))
    monkeypatch.setattr(
        BoxerModel,
        "set_own_arms",
        lambda model, pose: seen.append((true[model].own or true[model], pose)),
    )
    furthest, guards, punches = 0, 0, 0
    for tick in range(300):
        film.wind_to(tick)
        if tick % 40 == 0:
            fists = {h: cmath.rect(dice.choice([0.4, 1, 99]), dice.uniform(-1, 4)) for h in Hand}
        for player in PLAYERS:
            film.presenter.follow_fists(player, fists)
        film.presenter.show()
    for (pose, own), hand in ((poses, hand) for poses in seen for hand in Hand):
        real, shown = (skeleton.place(each, glove_bone(hand)) for each in (pose, own))
        chin, shift = skeleton.place(pose, "face")[2] - HEAD_RADIUS, np.abs(shown - real)
        assert (shown[2] > chin) == (real[2] > chin)
        assert (shift < (0.081, MILLIMETRE, 0.101)).all()
        guarding, punching = real[2] > 1.45, real[1] > 0.7
        assert shift.max() < MILLIMETRE or not (guarding or punching)
        furthest = max(furthest, shift.max())
        guards, punches = guards + guarding, punches + punching
    assert furthest > 0.07
    assert min(guards, punches) > 20


def test_a_fist_that_is_punching_moves_no_glove(filming):
    film = filming(versus(["one hand"], 99, 1), SMALL, hud=False)
    film.wind_to(57)
    before = film.frame()
    hold(film.presenter, 1, {Hand.RIGHT: 1j})
    assert not changed(before, film.frame()).any()
