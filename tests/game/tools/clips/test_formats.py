"""The same take, however a valid file holds it."""

import base64
import json
import struct
import sys
from pathlib import Path

import numpy as np
import pytest

from game.animation.clip_files import fighter_contract, load_library
from game.animation.formats.container import Container
from game.animation.takes import ClipFile, ClipWriter
from game.platform.errors import UserError
from game.tools.clips.report import judge, load_entries
from main import main
from tests.support import needs
from tests.support.clip_files import BONES, BUILT_IN
from tests.support.strangers import Stranger

FBX = Path(__file__).parents[3] / "samples" / "fighter.fbx"
"""tests/soaks/blender.py wrote it: in inches, with Z up and X forward."""
HOOK, TITLE = BUILT_IN.clips["Punch_HookR"], "JSG01_2P_Punch_HookR"


def parts(clip=HOOK):
    data = ClipWriter(BONES).add_clips({TITLE: clip}).to_bytes()
    [size] = struct.unpack_from("<I", data, 12)
    return json.loads(data[20 : 20 + size]), data[28 + size :]


def embedded(data):
    return "data:application/octet-stream;base64," + base64.b64encode(data).decode()


def save(folder, header, binary):
    header["buffers"][0].setdefault("uri", embedded(binary))
    (path := folder / "take.gltf").write_text(json.dumps(header), "utf-8-sig")
    return path


def add_buffer(header, data):
    header["buffers"].append({"uri": embedded(data), "byteLength": len(data)})
    header["bufferViews"].append({"buffer": len(header["buffers"]) - 1, "byteLength": len(data)})
    return len(header["bufferViews"]) - 1


def separate_buffer(header, binary, folder):
    (folder / "my take.bin").write_bytes(binary)
    header["buffers"][0]["uri"] = "my%20take.bin"


def further_buffers(header, binary, folder):
    for accessor in header["accessors"]:
        view = header["bufferViews"][accessor["bufferView"]]
        start = view["byteOffset"]
        accessor["bufferView"] = add_buffer(header, binary[start : start + view["byteLength"]])
    header["buffers"][0]["uri"] = embedded(b"")


def sparse_accessors(header, binary, folder):
    for accessor in header["accessors"]:
        order = add_buffer(header, np.arange(accessor["count"], dtype="<u2").tobytes())
        accessor["sparse"] = {
            "count": accessor["count"],
            "indices": {"bufferView": order, "componentType": 5123},
            "values": {"bufferView": accessor.pop("bufferView")},
        }


def matrix_on_a_parent(header, binary, folder):
    """In centimetres, with Z up."""
    header["nodes"][0]["matrix"] = [100, 0, 0, 0, 0, 0, 100, 0, 0, -100, 0, 0, 0, 0, 0, 1]


def no_inverse_binds(header, binary, folder):
    del header["skins"][0]["inverseBindMatrices"]


def no_skin(header, binary, folder):
    del header["skins"]


def another_armature_first(header, binary, folder):
    count = len(header["nodes"])
    for node in header["nodes"][:count]:
        header["nodes"].append(node | {"children": [n + count for n in node.get("children", [])]})
    skin = header["skins"][0]
    header["skins"].append(skin | {"joints": [n + count for n in skin["joints"]]})
    for channel in header["animations"][0]["channels"]:
        channel["target"]["node"] += count


def no_markers(header, binary, folder):
    for node in header["nodes"]:
        node["name"] = "end" if node["name"].startswith(("face", "glove")) else node["name"]


def harmless_extension(header, binary, folder):
    header["extensionsRequired"] = ["KHR_materials_unlit"]


@pytest.mark.parametrize(
    "change",
    [
        separate_buffer,
        further_buffers,
        sparse_accessors,
        matrix_on_a_parent,
        no_inverse_binds,
        no_skin,
        another_armature_first,
        no_markers,
        harmless_extension,
    ],
)
def test_each_way_of_storing_a_take_gives_the_same_clip(tmp_path, change):
    header, binary = parts()
    change(header, binary, tmp_path)
    clip = ClipFile(save(tmp_path, header, binary), BUILT_IN).clip(TITLE)
    np.testing.assert_allclose(BONES.paths(clip), BONES.paths(HOOK), atol=0.001)


def test_our_bones_with_no_mesh_may_be_left_in_any_of_our_poses(tmp_path):
    header, binary = parts()
    file = Container(save(tmp_path, header, binary).read_bytes(), beside=pytest.fail)
    take = header["animations"][0]
    for channel in take["channels"]:
        keys = file.rows(take["samplers"][channel["sampler"]]["output"])
        header["nodes"][channel["target"]["node"]][channel["target"]["path"]] = keys[20].tolist()
    del header["skins"]
    clip = ClipFile(save(tmp_path, header, binary), BUILT_IN).clip(TITLE)
    np.testing.assert_allclose(
        clip.turns * np.sign(clip.turns[..., :1]),
        HOOK.turns * np.sign(HOOK.turns[..., :1]),
        atol=0.001,
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"extensionsRequired": ["KHR_texture_basisu"]}, "needs KHR_texture_basisu"),
        ({"asset": {"version": "1.0"}}, "is glTF 1.0"),
        ({"buffers": [{"uri": "gone.bin"}]}, "needs the file gone.bin"),
        ({"buffers": [{"uri": "../take.bin"}]}, "outside its own folder"),
        ({"buffers": [{"uri": "https://example.invalid/take.bin"}]}, "outside its own folder"),
        ({"nodes": [{"children": [1]}, {"children": [0]}]}, "is damaged"),
        ({"nodes": [{}] * 2001}, "more than 2000 objects"),
    ],
)
def test_what_cannot_be_read_is_named(tmp_path, change, cause):
    header, binary = parts()
    with pytest.raises(UserError, match=f"take.gltf: .*{cause}"):
        load_entries(save(tmp_path, header | change, binary))


@needs.ufbx
def test_blenders_fbx_passes_and_is_the_clip_that_went_out(checker):
    report = judge(checker, *load_entries(FBX))
    assert report.ok
    assert [entry.name for entry in report.entries] == ["Punch_HookR", "Stay"]
    np.testing.assert_allclose(BONES.paths(report.entries[0].clip), BONES.paths(HOOK), atol=0.01)


def test_without_ufbx_the_message_names_the_pythons_that_have_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "ufbx", None)
    assert main(["clips", str(FBX), "--check"]) == 2
    assert "Python 3.11 to 3.13" in capsys.readouterr().err


@needs.ufbx
def test_the_game_plays_a_dropped_in_fbx_and_names_what_it_ignores(home):
    (folder := home / "clips").mkdir(parents=True)
    (folder / "mine.FBX").write_bytes(FBX.read_bytes())
    (folder / "mine.blend").write_bytes(b"BLENDER")
    (folder / "Thumbs.db").touch()
    Stranger().add_armature("unity").add_take("Jab", HOOK).add_take("Run", HOOK).save(
        folder / "a.glb"
    )
    library, notices = load_library(fighter_contract())
    assert library.clips["Punch_HookR"] is not HOOK
    listed = ".glb, .gltf, .vrm, .fbx or .bvh"
    assert notices == [
        f"{folder / 'mine.blend'}: is ignored, since its name does not end in {listed}",
        f"{folder / 'a.glb'}: is ignored, since no take in it is named as one of our clips",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(
            lambda: FBX.read_bytes()[:20_000], "is damaged or incomplete", marks=needs.ufbx
        ),
        (lambda: b"PK\x03\x04", "is neither glTF nor FBX"),
        (lambda: bytes(50_000_001), "larger than the limit of 50 MB"),
        (lambda: Stranger().add_armature("german").add_take("Jab", HOOK).to_bytes(), "no humanoid"),
    ],
)
def test_a_bad_file_gets_one_message_as_json(tmp_path, capsys, content, cause):
    (path := tmp_path / "bad.fbx").write_bytes(content())
    assert main(["clips", str(path), "--json"]) == 2
    verdict = json.loads(capsys.readouterr().out)
    assert (verdict["ok"], verdict["clips"]) == (False, [])
    assert verdict["error"].startswith(f"{path}: ")
    assert cause in verdict["error"]


def test_a_rig_is_not_written_over_work_or_without_blender(tmp_path, capsys):
    assert main(["clips", "--rig", str(tmp_path), "--blender", str(tmp_path / "none")]) == 2
    assert "needs Blender" in capsys.readouterr().err
    (tmp_path / "fighter.blend").write_text("a week's work")
    assert main(["clips", "--rig", str(tmp_path)]) == 2
    assert "already exists" in capsys.readouterr().err
