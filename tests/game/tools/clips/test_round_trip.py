"""Files that an artist drops in."""

from pathlib import Path

import numpy as np
import pytest

from game.animation.accents import ArmAccents
from game.animation.checks import timing
from game.animation.checks.problems import PUNCH_HANDS
from game.animation.clip_files import (
    FIGHTER_CLIPS,
    as_first_released,
    fighter_contract,
    load_library,
)
from game.animation.contract import LENGTHS, OPTIONAL_LENGTHS
from game.modes.boss.view import boss_contract
from game.tools.clips.report import judge, load_entries
from game.tools.clips.sightlines import sightlines
from models.__main__ import RECIPES
from tests.support.clip_files import BUILT_IN, retimed, with_glove_moved, write_clips

FIRST = as_first_released(BUILT_IN)
TWENTY = [name for name in LENGTHS if name not in OPTIONAL_LENGTHS]
HIGHER_HOOK = with_glove_moved(BUILT_IN.clips["Punch_HookR"], "R", (0, 0, 0.05), range(20, 28))


def lift(library):
    mine, built_in = (each.path("Punch_HookR", "glove.R")[24] for each in (library, BUILT_IN))
    return mine[2] - built_in[2]


@pytest.mark.parametrize("title", ["Punch_HookR", "punch_hookr", "Punch_HookR_Fighter.001"])
def test_a_dropped_in_clip_replaces_the_one_of_its_name_and_no_other(home, title):
    write_clips(home / "clips" / "Mine.GLB", {title: HIGHER_HOOK})
    library, notices = load_library(fighter_contract())
    assert notices == []
    assert lift(library) == pytest.approx(0.05, abs=0.002)
    assert [n for n in LENGTHS if library.clips[n] is not BUILT_IN.clips[n]] == ["Punch_HookR"]


def test_a_broken_clip_is_reported_and_its_neighbours_are_still_used(home):
    clips = {"Punch_HookR": HIGHER_HOOK, "Opening": retimed(BUILT_IN.clips["Opening"], range(37))}
    path = write_clips(home / "clips" / "mine.glb", clips)
    library, [notice] = load_library(fighter_contract())
    assert notice.startswith(f"{path}: JSG01_2P_Opening: is 36 frames long, and must be 90.")
    assert library.clips["Opening"] is BUILT_IN.clips["Opening"]
    assert lift(library) > 0.04


def test_a_half_written_file_is_reported_and_the_built_in_clips_are_used(home):
    path = write_clips(home / "clips" / "mine.glb", {"Punch_HookR": HIGHER_HOOK})
    path.write_bytes(path.read_bytes()[:5000])
    library, [notice] = load_library(fighter_contract())
    assert notice.startswith(f"{path}: header: the file is cut short")
    assert lift(library) == 0


def test_a_file_of_fighters_clips_is_not_opened_again_for_the_bosses(home, monkeypatch):
    write_clips(home / "clips" / "mine.glb", {"Punch_HookR": HIGHER_HOOK})
    fighters, _ = load_library(fighter_contract())
    monkeypatch.setattr("game.animation.clip_files.ClipFile", lambda *_: pytest.fail("opened"))
    assert load_library(boss_contract(fighters))[1] == []


@pytest.mark.parametrize("version", ["3.4", "5.0"])
def test_a_clip_exported_by_blender_has_every_frame_intact(home, version):
    """blender_round_trip.py made these files. It nods the head in them, from frame 36 to 48."""
    (home / "clips").mkdir(parents=True)
    export = Path(__file__).with_name(f"blender_{version}.glb")
    (home / "clips" / "hook.glb").write_bytes(export.read_bytes())
    library, notices = load_library(fighter_contract())
    assert notices == []
    hook = load_entries(export)[1][0].clip
    mine, first = (BUILT_IN.skeleton.paths(c) for c in (hook, FIRST.clips["Punch_HookR"]))
    moved = np.linalg.norm(mine - first, axis=-1) > 0.001
    assert moved.any(axis=1).nonzero()[0].tolist() == list(range(36, 49))
    assert moved.any(axis=0).nonzero()[0].tolist() == [BUILT_IN.skeleton.index("face")]
    assert library.path("Punch_HookR", "face")[40] == pytest.approx(mine[40, 6], abs=0.001)


@pytest.mark.parametrize("names", [["Punch_UpperL"], ["Stay"], ["Block_L", "Hit_R"], TWENTY])
def test_clips_made_for_the_first_stance_pass_and_are_fitted_to_todays(checker, home, names):
    path = write_clips(home / "clips" / "old.glb", {name: FIRST.clips[name] for name in names})
    assert judge(checker, *load_entries(path)).ok
    library, notices = load_library(fighter_contract())
    assert notices == []
    for name in names:
        assert library.clips[name] is not BUILT_IN.clips[name]
    assert [*timing.ends(list(PUNCH_HANDS), library), *timing.shared_wind_up(library)] == []


def test_a_single_guard_that_is_not_see_through_fails_the_check(engine, renderer, monkeypatch):
    engine.resize(480, 270)
    assert min(each.seen for each in sightlines(engine, BUILT_IN)) > 0.92
    monkeypatch.setattr("game.tools.clips.sightlines.ArmAccents", lambda clear: ArmAccents())
    hidden = [each for each in sightlines(engine, BUILT_IN) if each.problem]
    assert {(each.guard, each.wind_up[-1]) for each in hidden} == {
        ("Guard_L", "R"),
        ("Guard_R", "L"),
    }


def test_the_shipped_clips_are_what_the_workshop_builds(tmp_path):
    rebuilt = tmp_path / "clips.glb"
    rebuilt.write_bytes(RECIPES["clips.glb"]())
    for new, shipped in zip(load_entries(rebuilt)[1], load_entries(FIGHTER_CLIPS)[1], strict=True):
        places = BUILT_IN.skeleton.paths(new.clip)
        for clip in (shipped.clip, BUILT_IN.clips[new.name]):
            np.testing.assert_allclose(
                places, BUILT_IN.skeleton.paths(clip), 0, 1e-4, err_msg=new.title
            )
