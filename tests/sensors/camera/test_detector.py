"""The shipped network, on made-up people that it was not fitted on."""

import numpy as np
import pytest

from sensors.camera.detector import PoseDetector
from sensors.camera.joints import mirrored
from sensors.camera.lab import moves
from sensors.camera.lab.filming import imitate
from sensors.camera.lab.scoring import score
from sensors.camera.lab.simulated import simulate
from sensors.camera.lab.staging import stage


def scored(names, child, rest=""):
    rng = np.random.default_rng(99)
    shots = [stage(rng, simulate(rng, name, rest), child, "whole") for name in names]
    return score((s.performance, PoseDetector().run(imitate(rng, s).frames())) for s in shots)


@pytest.mark.parametrize("child", [False, True])
def test_punches_are_found_and_named(child):
    found = scored(["straight", "hook", "uppercut"] * 6, child)
    assert found.found.total > 100
    assert found.found.ratio > 0.93
    assert sum(each.count for each in found.named.values()) > 0.9 * found.found.count


@pytest.mark.parametrize("name", ["swing", "roundhouse", "short uppercut"])
def test_a_childs_punch_from_arms_at_the_sides_is_found_and_seldom_shows_as_a_guard(name):
    found = scored([name] * 5, child=True, rest="sides")
    assert found.found.ratio > 0.9
    assert found.shown_as_guards.ratio < 0.15


def test_four_punches_a_second_by_one_hand_are_mostly_found(monkeypatch):
    monkeypatch.setitem(moves.PUNCHING, "flurry", lambda *given: moves.flurry(*given, 0.25))
    found = scored(["flurry"] * 6, child=False)
    assert found.found.total > 100
    assert found.found.ratio > 0.8


@pytest.mark.parametrize("rest", moves.RESTS)
def test_quick_blocks_are_guards_and_no_punches_from_any_rest(rest):
    found = scored(["guard"] * 8, child=False, rest=rest)
    assert found.blocks_as_punches.total > 25
    assert found.blocks_as_punches.ratio <= 0.05
    assert found.guards_seen.ratio > 0.85


@pytest.mark.parametrize("child", [False, True])
def test_other_movements_are_no_punches(child):
    found = scored(["settle", "parry", "wave", "lift", "bounce", "walk", "cheer"] * 3, child)
    assert found.false_a_minute < 3


def test_neither_the_hand_nor_the_pictures_size_matters():
    rng = np.random.default_rng(3)
    frames = imitate(rng, stage(rng, simulate(rng, "hook"), child=False)).frames()
    plain = PoseDetector().run(frames)
    other = PoseDetector().run((t, mirrored(joints) * 3 + 500) for t, joints in frames)
    swap = {"left": "right", "right": "left"}
    assert len(plain) > 3
    assert {(swap[hand], gesture) for hand, gesture in plain} == set(other)
