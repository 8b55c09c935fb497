"""`clips --fit`, on takes that go wrong in the ways that real ones do."""

import json

import numpy as np
import pytest
from attrs import evolve

from game.animation import quaternions
from game.animation.checks.problems import PUNCH_HANDS
from game.animation.poses import Clip
from game.platform.errors import UserError
from game.tools.clips.fit import fit_take
from game.tools.clips.report import judge, load_entries
from game.tools.clips.strokes import turned
from tests.game.tools.clips.test_check import problems, run
from tests.support.clip_files import BONES, BUILT_IN, retimed, with_glove_moved
from tests.support.strangers import Stranger

CLIPS = BUILT_IN.clips
JAB = retimed(
    CLIPS["Punch_StraightL"], [0] * 9 + [*range(12, 30, 2)] + [30] * 12 + [*range(30, 61)]
)
"""It starts late, strikes at once, and holds its reach."""


def looking(clip, degrees, frames):
    poses = [BONES.looking(clip.at(f), degrees * (f in frames)) for f in range(clip.frames + 1)]
    return Clip.of(poses, clip.keyed)


def bowed(clip, degrees):
    half = np.radians(degrees) / 2
    turns = quaternions.multiply(np.array([np.cos(half), -np.sin(half), 0, 0]), clip.turns)
    return evolve(clip, turns=np.where(BONES.below("spine"), turns, clip.turns))


@pytest.fixture
def fitted(checker, tmp_path):
    def fit(take, name, own_wind_up=False):
        file = Stranger().add_armature("mixamo").add_take("Take", take)
        source, out = file.save(tmp_path / "take.glb"), tmp_path / "out.glb"
        return out, " ".join(fit_take(checker, source, None, None, name, own_wind_up, out))

    return fit


@pytest.mark.parametrize("name", [*PUNCH_HANDS, "Punch_LowR"])
def test_a_jab_becomes_the_kind_of_punch_that_it_is_named(fitted, name):
    out, changes = fitted(JAB, name)
    assert problems(out) == []
    assert ("mirrored" in changes) == name.endswith("R")
    assert ("its arm lands as in a straight" in changes) == ("Hook" in name or "Upper" in name)


@pytest.mark.parametrize(
    ("take", "name"),
    [
        (
            retimed(
                CLIPS["Punch_HookR"], [*range(13), *np.repeat(range(13, 21), 5), *range(22, 61, 2)]
            ),
            "Punch_HookR",
        ),
        (with_glove_moved(CLIPS["Punch_HookR"], "R", (0.3, -0.1, 0), range(14, 28)), "Punch_HookR"),
        (bowed(looking(JAB, 70, range(15, 35)), 40), "Punch_StraightL"),
        (turned(BONES, JAB, (0, 1), (0, -1)), "Punch_StraightL"),
    ],
    ids=["late", "wide", "face down", "facing away"],
)
def test_an_awkward_punch_passes_the_whole_check(checker, fitted, take, name):
    out, changes = fitted(take, name)
    assert judge(checker, *load_entries(out)).ok
    assert "mirrored" not in changes


def test_a_fitted_punch_keeps_the_takes_acting(fitted):
    plain, glancing = (
        load_entries(fitted(take, "Punch_StraightL")[0])[1][0].clip.turns[:, BONES.index("head")]
        for take in (JAB, looking(JAB, -15, range(14, 34)))
    )
    degrees = np.degrees(2 * np.arccos(np.abs((plain * glancing).sum(axis=1)).clip(0, 1)))
    assert degrees[[0, 12, 30, 60]] == pytest.approx([0, 0, 13, 0], abs=1.5)


@pytest.mark.parametrize(
    ("take", "frames", "name"),
    [
        ("Hit_R", range(25), "Hit_L"),
        ("Win", range(25), "Win"),
        ("Hit_L", range(25), "Opening"),
        ("Knockdown_R", [*np.repeat(range(45), 2), *[44] * 60], "Knockdown_R"),
    ],
)
def test_other_clips_are_fitted_too(fitted, take, frames, name):
    out, changes = fitted(retimed(CLIPS[take], frames), name)
    assert problems(out) == []
    assert ("mirrored" in changes) == (name == "Hit_L")


@pytest.mark.parametrize(("name", "lacking"), [("Punch_HookL", "punch"), ("Knockdown_L", "fall")])
def test_a_take_of_something_else_is_refused(fitted, tmp_path, name, lacking):
    with pytest.raises(UserError, match=rf"take\.glb: Take: holds no {lacking}"):
        fitted(CLIPS["Stay"], name)
    assert not (tmp_path / "out.glb").exists()


def test_the_command_exits_0_whenever_it_wrote_and_claims_no_success_with_faults(checker, tmp_path):
    source = Stranger().add_armature("unreal").add_take("Jab", JAB).save(tmp_path / "a.glb")
    fit = source, "--take", "Jab", "--out", tmp_path / "b.glb", "--fit", "Punch_StraightR"
    done = run(*fit, "--json")
    assert (done.returncode, json.loads(done.stdout)["ok"]) == (0, True)
    done = run(*fit, "--own-wind-up")
    first, *_, verdict, fault = done.stdout.splitlines()
    assert (done.returncode, verdict) == (0, "It fails --check until you mend:")
    assert first.startswith("Punch_StraightR does not fit yet.")
    assert fault.endswith("share frames 0-12")
    assert "shared wind-up" not in done.stdout
    with pytest.raises(UserError, match="already exists, and is not a fitted clip"):
        fit_take(checker, tmp_path / "b.glb", None, None, "Win", False, source)
