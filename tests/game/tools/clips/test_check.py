"""`clips --check`, with a clip broken in each way that it looks for."""

import json
import re
import subprocess
import sys

import numpy as np
import pytest
from attrs import evolve
from PIL import Image

from game.animation.checks.problems import PUNCH_HANDS
from game.animation.checks.review import review
from game.animation.clip_files import (
    ACTING_CLIPS,
    BOSS_CLIPS,
    MODELS,
    built_in_library,
    fighter_contract,
    load_library,
)
from game.animation.contract import ACTING_LENGTHS, BOSS_PREFIX, LENGTHS
from game.animation.poses import Clip
from game.modes.boss.view import boss_contract
from game.tools.clips.report import PUNCH_LOOKS, judge, load_entries
from tests.support.clip_files import (
    BONES,
    BUILT_IN,
    retimed,
    with_glove_moved,
    with_hips_moved,
    write_clips,
)
from tests.support.screen import MAIN

CLIPS = BUILT_IN.clips
STRAIGHT, HOOK = CLIPS["Punch_StraightR"], CLIPS["Punch_HookR"]
LOOKING_AWAY = Clip.of([BONES.looking(HOOK.at(f), 50 * (f == 30)) for f in range(61)], HOOK.keyed)


def forward(clip, metres):
    return with_hips_moved(clip, np.linspace(0, metres, clip.frames + 1)[:, None] * (0, 1, 0))


BROKEN = {
    "name": ("Punch_HokR", HOOK, "no clip has this name; did you mean JSG01_2P_Punch_HookR"),
    "length": (
        "Punch_HookR",
        retimed(HOOK, range(0, 61, 2)),
        "30 frames long, and must be 60.*fps",
    ),
    "an idle guard": (
        "Stay_pip",
        with_glove_moved(CLIPS["Stay"], "R", (0, 0, 0.25), [20]),
        "frame 20, bone glove.R: the glove stays level with the head",
    ),
    "a taunt that winds up": (
        "Taunt",
        retimed(STRAIGHT, [*range(12), *[12] * 49, *range(11, -1, -1)]),
        "bone glove.R: the glove stays level with the head",
    ),
    "a lopsided stance": (
        "Stay_pip",
        retimed(CLIPS["Stay_luna"], [39, 39]),
        "bone face: the face is .* to one side on average",
    ),
    "an opening without gloves": ("Opening_Own", CLIPS["Opening"], "out of its owner's view"),
    "long block": ("Block_R", retimed(CLIPS["Block_R"], [0] * 40), "at most 30"),
    "reach": (
        "Punch_HookR",
        retimed(HOOK, [*range(13), *range(15, 61), 60, 60]),
        "frame 28, bone glove.R: the reach is furthest here",
    ),
    "hit-stop": (
        "Punch_HookR",
        retimed(HOOK, [*range(31), 30, 30, 30, *range(34, 61)]),
        "frame 32, bone glove.R: the glove rests at full reach",
    ),
    "frame 0": (
        "Punch_HookR",
        with_glove_moved(HOOK, "L", (0, 0, 0.03), [0]),
        r"frame 0, bone upper_arm.L: Punch_HookR is .* from the stance",
    ),
    "frame 60": (
        "Punch_HookR",
        retimed(HOOK, [*range(60), 44]),
        "frame 60, bone hips: Punch_HookR is .* from the stance",
    ),
    "stance": (
        "Stay",
        with_glove_moved(CLIPS["Stay"], "R", (0, 0.03, 0)),
        "frame 0, bone upper_arm.R: Punch_StraightL is .* from the stance",
    ),
    "loop": ("Winded", retimed(CLIPS["Winded"], range(20)), "frame 19, bone hips: ends"),
    "shared wind-up": (
        "Punch_HookR",
        with_glove_moved(HOOK, "R", (0, 0, 0.04), [7]),
        "frame 7, bone upper_arm.R: Punch_HookR is .* from Punch_StraightR",
    ),
    "wind-up peak": (
        "Punch_HookR",
        with_glove_moved(HOOK, "R", (0, -0.1, 0), [15]),
        "frame 15, bone glove.R: the wind-up is deepest here",
    ),
    "no wind-up": (
        "Punch_HookR",
        retimed(HOOK, [0] * 23 + [*range(23, 61)]),
        "frame 12, bone glove.R: drawn back only 0.0 cm",
    ),
    "unkeyed hand": (
        "Parry_R",
        evolve(CLIPS["Parry_R"], keyed=frozenset(b for b in HOOK.keyed if not b.endswith(".L"))),
        "frame 0, bone upper_arm.L: the left arm has no keys",
    ),
    "own view": (
        "Winded",
        with_glove_moved(CLIPS["Winded"], "L", (0, -0.2, -0.25)),
        "frame 0, bone glove.L: the glove is out of its owner's view",
    ),
    "opponent's view": (
        "Punch_HookR",
        with_glove_moved(HOOK, "R", (0.55, 0, 0), [25]),
        "frame 25, bone glove.R: the glove is out of the opponent's view",
    ),
    "in the trunk": (
        "Hit_L",
        with_glove_moved(CLIPS["Hit_L"], "R", (-0.18, -0.3, 0), [40]),
        "frame 40, bone glove.R: the glove is .* inside the trunk",
    ),
    "in the head": (
        "Guard_L",
        with_glove_moved(CLIPS["Guard_L"], "L", (0.12, -0.18, 0), [9]),
        "frame 9, bone glove.L: the glove is .* inside the head",
    ),
    "body blow": (
        "Punch_StraightR",
        with_glove_moved(STRAIGHT, "R", (0, 0, -0.3), range(24, 36)),
        "frame 30, bone glove.R: lands .* from head height",
    ),
    "short": (
        "Punch_StraightR",
        with_glove_moved(STRAIGHT, "R", (0, -0.2, 0), range(26, 38)),
        "frame 30, bone glove.R: stops .* from the opponent's face",
    ),
    "wrong side": (
        "Punch_StraightR",
        with_glove_moved(STRAIGHT, "R", (-0.15, 0, 0), [30]),
        "frame 30, bone glove.R: lands across the centre line",
    ),
    "straight as an uppercut": (
        "Punch_UpperR",
        STRAIGHT,
        "frame 30, bone forearm.R: lands as a straight; in an uppercut the forearm points 45",
    ),
    "hook as a straight": ("Punch_StraightR", HOOK, "lands as a hook; in a straight"),
    "level uppercut": (
        "Punch_UpperR",
        with_glove_moved(CLIPS["Punch_UpperR"], "R", (0, 0, 0.22), [24]),
        "frame 24, bone glove.R: an uppercut is 12.0 cm or more below",
    ),
    "face turned away": (
        "Punch_HookR",
        LOOKING_AWAY,
        "frame 30, bone head: the face is .* degrees",
    ),
    "face behind the glove": (
        "Punch_HookR",
        with_glove_moved(HOOK, "R", (-0.06, 0, 0), [30]),
        "frame 30, bone head: a glove hides the face",
    ),
    "standing knockdown": (
        "Knockdown_L",
        retimed(CLIPS["Knockdown_L"], [0] * 45),
        "frame 44, bone hips: ends 76.. cm up",
    ),
    "late low straight": (
        "Punch_LowR",
        retimed(CLIPS["Punch_LowR"], [0, 0, *range(58), 60]),
        "frame 32, bone glove.R: the reach is furthest here",
    ),
    "swapped guards": (
        "Guard_L",
        CLIPS["Guard_R"],
        "frame 0, bone glove.L: the glove must be above",
    ),
    "open double guard": (
        "Guard_Both",
        with_glove_moved(CLIPS["Guard_Both"], "R", (0.1, 0, 0)),
        "frame 0, bone glove.R: the centre of its owner's view is clear",
    ),
    "moving block": (
        "Block_R",
        with_glove_moved(CLIPS["Block_R"], "R", (0, -0.06, 0), [4]),
        "frame 4, bone glove.R: Block_R has the blocking glove",
    ),
    "inward parry": (
        "Parry_R",
        retimed(CLIPS["Parry_R"], range(28, -1, -1)),
        r"frame \d+, bone glove.R: the glove moves inwards",
    ),
    "still parry": ("Parry_R", retimed(CLIPS["Parry_R"], [0] * 29), "sweeps out 0.0 cm"),
    "parry's advance": (
        "Parry_L",
        forward(CLIPS["Parry_L"], 0.22),
        r"frame 28, bone hips: travels \+0.44 m forward, and must travel \+0.22",
    ),
    "opening's retreat": (
        "Opening",
        retimed(CLIPS["Opening"], [*[0] * 30, *range(30, 91)]),
        "bone hips: travels .* and must travel -0.40",
    ),
    "away from home": (
        "Win",
        with_hips_moved(CLIPS["Win"], (0.5, 0, 0)),
        "frame 0, bone hips: Win starts",
    ),
    "sliding": ("Lose", forward(CLIPS["Lose"], 0.3), r"frame \d+, bone foot.L: the foot has slid"),
    "sunk": (
        "Lose",
        with_hips_moved(CLIPS["Lose"], (0, 0, -0.05)),
        "bone foot.L: .* below the canvas",
    ),
}


def problems(path):
    contract, entries = load_entries(path)
    review(contract, entries, *PUNCH_LOOKS)
    return [str(problem) for entry in entries for problem in entry.problems]


def run(*arguments):
    command = [sys.executable, MAIN, "clips", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("fault", BROKEN)
def test_each_fault_is_named_with_its_frame_and_bone(tmp_path, fault):
    name, clip, expected = BROKEN[fault]
    found = problems(write_clips(tmp_path / "broken.glb", {name: clip}))
    assert any(re.search(expected, each) for each in found), found


def test_the_same_clips_unbroken_pass(tmp_path):
    assert problems(write_clips(tmp_path / "sound.glb", {n: CLIPS[n] for n in LENGTHS})) == []


@pytest.mark.parametrize(
    ("clips", "alike"),
    [
        ({"Punch_HookR": STRAIGHT}, "Punch_StraightR differs from Punch_HookR at frame 24 in 0%"),
        ({"Guard_L": CLIPS["Guard_R"]}, "Guard_L differs from Guard_R at frame 0 in 0%"),
        (
            {"Punch_StraightR": retimed(STRAIGHT, [0] * 13 + [*range(13, 61)])},
            "Punch_StraightR differs from Stay at frame 0 in 0%",
        ),
    ],
)
def test_silhouettes_that_are_too_alike_fail(checker, tmp_path, clips, alike):
    report = judge(checker, *load_entries(write_clips(tmp_path / "alike.glb", clips)))
    assert any(alike in str(problem) for problem in report.entries[0].problems)


def test_a_nearly_whole_set_must_be_whole(checker, tmp_path):
    path = write_clips(tmp_path / "set.glb", {n: CLIPS[n] for n in LENGTHS if n != "Win"})
    verdict = judge(checker, *load_entries(path)).as_json()
    assert verdict["clips"][-1] == {"name": "JSG01_2P_Win", "frames": 0, "problems": ["is missing"]}


def test_the_acting_clips_pass_and_are_those_that_the_game_plays():
    contract, entries = load_entries(ACTING_CLIPS)
    review(contract, entries)
    assert {each.name: each.problems for each in entries} == {name: [] for name in ACTING_LENGTHS}
    for each in entries:
        assert np.abs(BONES.paths(each.clip) - BONES.paths(CLIPS[each.name])).max() < 1e-4


@pytest.mark.parametrize(
    ("clips", "played"),
    [
        ({"Stay": CLIPS["Stay"]}, ["Stay_pip", "Stay_nana"]),
        ({"Stay": retimed(CLIPS["Stay"], range(0, 49, 2))}, ["Stay", "Stay"]),
        (
            {"Stay": retimed(CLIPS["Stay"], range(0, 49, 2)), "Stay_pip": CLIPS["Stay_bear"]},
            ["Stay_pip", "Stay"],
        ),
    ],
    ids=["exported untouched", "edited", "with a variant"],
)
def test_an_artists_stance_takes_the_place_of_each_bodys_own(home, clips, played):
    write_clips(home / "clips" / "mine.glb", clips)
    library, notices = load_library(fighter_contract())
    assert ([library.variant("Stay", body) for body in ("pip", "nana")], notices) == (played, [])


def test_every_built_in_clip_is_in_a_contract():
    bosses = boss_contract(BUILT_IN)
    assert {*CLIPS} == {*LENGTHS, *ACTING_LENGTHS}
    assert {*bosses.built_in.clips} == {*CLIPS, *bosses.lengths}


@pytest.mark.parametrize("fault", ["straight as an uppercut", "face turned away"])
def test_a_punch_that_a_release_played_is_played_still(home, fault):
    name, clip, _ = BROKEN[fault]
    write_clips(home / "clips" / "mine.glb", {name: clip})
    library, notices = load_library(fighter_contract())
    assert notices == []
    assert library.clips[name] is not CLIPS[name]


def test_a_releases_twenty_clips_are_a_whole_set_even_in_a_stance_of_their_own(checker, home):
    clips = {name: CLIPS[name] for name in built_in_library(MODELS / "first_clips").clips}
    for name in ("Stay", *PUNCH_HANDS):
        clips[name] = with_glove_moved(clips[name], "L", (0, 0, 0.02), [0, clips[name].frames])
    assert judge(checker, *load_entries(write_clips(home / "clips" / "mine.glb", clips))).ok
    assert load_library(fighter_contract())[1] == []


def test_the_shipped_clips_pass():
    done = run("--check", "--json")
    verdict = json.loads(done.stdout)
    assert (done.returncode, verdict["ok"]) == (0, True)
    assert {each["name"] for each in verdict["clips"]} == {f"JSG01_2P_{name}" for name in LENGTHS}
    assert len(verdict["silhouettes"]) == 14
    assert min(each["differ"] for each in verdict["silhouettes"]) >= 0.2


def test_a_broken_contract_exits_1_and_still_gets_its_sheet(tmp_path):
    sound = {name: CLIPS[name] for name in ("Win", "HandsOnTummy")}
    path = write_clips(tmp_path / "mine.glb", sound | dict([BROKEN["moving block"][:2]]))
    done = run(path, "--check", "--sheet", tmp_path / "sheet.png")
    assert done.returncode == 1
    assert re.search(r"FAIL +JSG01_2P_Block_R .*\n +frame 4, bone glove.R", done.stdout)
    headings = np.asarray(Image.open(tmp_path / "sheet.png").convert("RGB"))[8::276, 8::486]
    red, orange = (
        np.abs(headings - each).max(axis=2) < 20 for each in ((176, 32, 58), (242, 112, 13))
    )
    assert np.argwhere(red).tolist() == [[4, 4]]
    assert np.argwhere(orange).tolist() == [[5, 4], *([8, column] for column in range(6))]


def test_a_file_that_cannot_be_read_exits_2(tmp_path):
    path = tmp_path / "mine.glb"
    path.write_text('{"asset": {}}')
    done = run(path, "--check", "--json")
    assert (done.returncode, json.loads(done.stdout)["ok"]) == (2, False)
    assert (
        done.stderr
        == f"dualfist: {path}: header: is damaged or incomplete; export the file again\n"
    )


def test_the_bosses_clips_pass_and_strike_on_their_checkpoints(checker):
    report = judge(checker, *load_entries(BOSS_CLIPS))
    assert report.ok
    assert len(report.entries) == 32


@pytest.mark.parametrize(
    ("frames", "source", "expected"),
    [
        (
            [0, *range(179), 180],
            "lily_left",
            "frame 91, bone glove.R: the reach is furthest here",
        ),
        (range(181), "lily_right", "frame 90, bone glove.R: does not strike"),
        (range(181), "lily_right", "frame 90, bone glove.L: this hand strikes too"),
        ([0] * 80 + [*range(80, 181)], "lily_left", "frame 66, bone glove.R: wound up only"),
    ],
)
def test_an_attack_that_disagrees_with_its_checkpoint_fails(tmp_path, frames, source, expected):
    clip = retimed(boss_contract(BUILT_IN).built_in.clips[f"Attack_{source}"], frames)
    found = problems(write_clips(tmp_path / "boss.glb", {"Attack_lily_left": clip}, BOSS_PREFIX))
    assert any(expected in each for each in found), found
