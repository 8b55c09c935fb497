"""Other people's rigs and takes, as our clips."""

import json
from pathlib import Path

import numpy as np
import pytest

from game.animation.checks.problems import PUNCH_HANDS
from game.animation.checks.review import review
from game.animation.poses import Clip
from game.animation.retargeting.vrm import VRM_NAMES
from game.animation.takes import ClipFile
from game.platform.errors import UserError
from game.tools.clips.fit import fit_take
from game.tools.clips.report import load_entries
from tests.game.tools.clips.test_check import run
from tests.support.clip_files import BONES, BUILT_IN, retimed
from tests.support.strangers import KNOWN_RIGS, Y_UP, Stranger

CLIPS = BUILT_IN.clips
MAP = Path(__file__).parents[3] / "samples" / "bones_v1.toml"
JAB = retimed(
    CLIPS["Punch_StraightL"], [0] * 9 + [*range(12, 30, 2)] + [30] * 12 + [*range(30, 61)]
)
"""It starts late, strikes at once, and holds its reach."""


def gap(clip, name):
    return np.abs(BONES.paths(clip) - BONES.paths(CLIPS[name])).max()


def fitted(tmp_path, take, name, own_wind_up=False):
    source = Stranger().add_armature("mixamo").add_take("Take", take).save(tmp_path / "take.glb")
    changes = fit_take(source, None, None, name, own_wind_up, tmp_path / "out.glb")
    contract, [entry] = load_entries(tmp_path / "out.glb")
    review(contract, [entry])
    return entry, " ".join(changes)


@pytest.mark.parametrize("rig", KNOWN_RIGS)
@pytest.mark.parametrize(("unit", "axes", "skin"), [(1, Y_UP, True), (100, np.eye(3), False)])
def test_a_take_survives_other_names_proportions_rest_poses_and_axes(
    tmp_path, rig, unit, axes, skin
):
    file = Stranger().add_armature(rig, unit, axes, skin).add_take("Hook", CLIPS["Punch_HookR"])
    clip = ClipFile(file.save(tmp_path / "a.glb"), BUILT_IN).clip("Hook")
    assert gap(clip, "Punch_HookR") < 0.03


def test_a_take_at_another_frame_rate_keeps_its_length(tmp_path):
    file = Stranger().add_armature("unity").add_take("Win", CLIPS["Win"], every=2)
    assert gap(ClipFile(file.save(tmp_path / "a.glb"), BUILT_IN).clip("Win"), "Win") < 0.04


def test_any_other_rig_needs_only_a_map_beside_it(tmp_path):
    path = (
        Stranger().add_armature("german").add_take("Stay", CLIPS["Stay"]).save(tmp_path / "a.glb")
    )
    (beside := tmp_path / "a.bones.toml").write_text(MAP.read_text())
    assert gap(ClipFile(path, BUILT_IN).clip("Stay"), "Stay") < 0.12
    beside.write_text(MAP.read_text().replace("Kopf", "Haupt"))
    with pytest.raises(UserError, match='no bone called "Haupt", which the map gives for head'):
        ClipFile(path, BUILT_IN)


@pytest.mark.parametrize("version", ["0.x", "1.0"])
def test_a_vrm_file_names_its_own_bones(tmp_path, version):
    # VRM 0.x faces the other way from glTF.
    axes = Y_UP if version == "1.0" else np.diag([-1, 1, -1]) @ Y_UP
    file = Stranger().add_armature("german", axes=axes).add_take("Hook", CLIPS["Punch_HookR"])
    file.node(None, name="Head")
    table = {VRM_NAMES[bone][-1]: {"node": node} for bone, node in file.nodes.items()}
    if version == "1.0":
        file.header["extensions"] = {"VRMC_vrm": {"humanoid": {"humanBones": table}}}
    else:
        table["upperChest"] = {"node": -1}
        listed = [{"bone": name, **entry} for name, entry in table.items()]
        file.header["extensions"] = {"VRM": {"humanoid": {"humanBones": listed}}}
    assert gap(ClipFile(file.save(tmp_path / "a.vrm"), BUILT_IN).clip("Hook"), "Punch_HookR") < 0.03
    table["hips"]["node"] = len(file.header["nodes"])
    file.header["extensions"] = {"VRMC_vrm": {"humanoid": {"humanBones": table}}}
    with pytest.raises(UserError, match=r"a\.vrm: armature: is damaged"):
        ClipFile(file.save(tmp_path / "a.vrm"), BUILT_IN)


def test_a_take_is_chosen_by_name_and_never_guessed(tmp_path):
    file = Stranger().add_armature("unity").add_take("Rig|Idle", CLIPS["Stay"])
    takes = ClipFile(file.add_take("Rig|Jab", JAB).save(tmp_path / "a.glb"), BUILT_IN)
    assert takes.find("jab") == "Rig|Jab"
    for wanted, cause in ((None, "choose a take"), ("Cross", 'no take is called "Cross"')):
        with pytest.raises(ValueError, match=rf"{cause}.*Rig\|Idle, Rig\|Jab"):
            takes.find(wanted)


@pytest.mark.parametrize("name", PUNCH_HANDS)
def test_a_jab_is_fitted_to_the_contract_of_any_punch(tmp_path, name):
    entry, changes = fitted(tmp_path, JAB, name)
    assert (entry.name, entry.problems) == (name, [])
    assert ("mirrored" in changes) == name.endswith("R")


def test_a_fitted_punch_keeps_the_takes_acting(tmp_path):
    glancing = Clip.of([BONES.looking(JAB.at(f), 40) for f in range(JAB.frames + 1)], JAB.keyed)
    plain, turned = (
        fitted(tmp_path, take, "Punch_StraightL")[0].clip.turns[:, BONES.index("head")]
        for take in (JAB, glancing)
    )
    degrees = np.degrees(2 * np.arccos(np.abs((plain * turned).sum(axis=1)).clip(0, 1)))
    assert degrees[[0, 12, 30, 60]] == pytest.approx([0, 0, 40, 0], abs=1)


def test_its_own_wind_up_is_kept_on_request_and_left_to_mend(tmp_path):
    entry, changes = fitted(tmp_path, JAB, "Punch_StraightL", own_wind_up=True)
    assert "shared wind-up" not in changes
    assert [problem.cause[-17:] for problem in entry.problems] == ["share frames 0-12"]


@pytest.mark.parametrize(
    ("take", "name"), [("Hit_R", "Hit_L"), ("Win", "Win"), ("Hit_L", "Opening")]
)
def test_other_clips_are_fitted_too(tmp_path, take, name):
    entry, changes = fitted(tmp_path, retimed(CLIPS[take], range(25)), name)
    assert entry.problems == []
    assert ("mirrored" in changes) == (name == "Hit_L")


def test_a_take_with_no_punch_is_refused(tmp_path):
    with pytest.raises(UserError, match=r"take\.glb: Take: holds no punch"):
        fitted(tmp_path, CLIPS["Stay"], "Punch_HookL")
    assert not (tmp_path / "out.glb").exists()


def test_the_command_exits_0_whenever_it_wrote_the_clip_and_spares_other_files(tmp_path):
    source = Stranger().add_armature("unreal").add_take("Jab", JAB).save(tmp_path / "a.glb")
    fit = source, "--take", "Jab", "--json", "--out", tmp_path / "b.glb", "--fit"
    for name, sound in (("Punch_StraightR", True), ("Punch_HookR", False)):
        done = run(*fit, name, *["--own-wind-up"] * (not sound))
        assert (done.returncode, json.loads(done.stdout)["ok"]) == (0, sound)
    with pytest.raises(UserError, match="already exists, and is not a fitted clip"):
        fit_take(tmp_path / "b.glb", None, None, "Win", False, source)
