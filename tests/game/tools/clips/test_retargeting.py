"""Other people's rigs and takes, as our clips."""

from pathlib import Path

import numpy as np
import pytest

from game.animation.retargeting.vrm import VRM_NAMES
from game.animation.takes import ClipFile
from game.platform.errors import UserError
from tests.support.clip_files import BONES, BUILT_IN
from tests.support.strangers import KNOWN_RIGS, Y_UP, Stranger

CLIPS = BUILT_IN.clips
MAP = Path(__file__).parents[3] / "samples" / "bones_v1.toml"


def gap(clip, name):
    return np.abs(BONES.paths(clip) - BONES.paths(CLIPS[name])).max()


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
    takes = ClipFile(
        file.add_take("Rig|Jab", CLIPS["Punch_StraightL"]).save(tmp_path / "a.glb"), BUILT_IN
    )
    assert takes.find("jab") == "Rig|Jab"
    for wanted, cause in ((None, "choose a take"), ("Cross", 'no take is called "Cross"')):
        with pytest.raises(ValueError, match=rf"{cause}.*Rig\|Idle, Rig\|Jab"):
            takes.find(wanted)
