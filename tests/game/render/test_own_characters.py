"""An artist's character keeps its shape, its materials and its face."""

import io
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from game.animation.clip_files import built_in_library
from game.animation.faces import BLINK_CYCLE, Face, blinking
from game.animation.quaternions import rotate
from game.animation.viewpoints import Viewpoint
from game.modes.registry import all_beasts
from game.platform.errors import UserError
from game.render.custom_art import textures
from game.render.custom_art.characters import load_character
from game.render.custom_art.tells import posed
from game.render.meshes import FINISHES
from game.render.quality import Quality
from game.render.renderer import CameraPlacement, Renderer
from tests.support import needs
from tests.support.strangers import KNOWN_RIGS, Stranger

LIBRARY = built_in_library()
FINISH = 9


def picture(kind="PNG", size=(8, 8), middle=(0, 0, 255, 255), **options):
    """White, with a bar down its middle."""
    image = Image.new("RGBA", size, "white")
    image.paste(middle, (size[0] * 3 // 8, 0, size[0] * 5 // 8, size[1]))
    image.convert("RGB" if kind == "JPEG" else "RGBA").save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def with_head(picture, **material):
    file = Stranger().add_armature("unity").add_body(colour=(1, 1, 1), picture=picture)
    file.header["materials"][4] |= material
    return file


def in_stance(character, *parts):
    bones = character.proportions.bones(LIBRARY.stance)
    return np.vstack([posed(bones, m) for p in parts for m in character[p] if m.material])


@pytest.fixture
def face_of(engine, home):
    """A function that draws a file's face, close up on a clear ground."""

    def draw(file, face=Face.FOCUSED, blink=False):
        file.save(home / "characters" / "male.glb")
        engine.resize(128, 72)
        with closing(Renderer(engine, all_beasts())) as renderer:
            assert not renderer.notices
            renderer.ring.dress(1, "male")
            renderer.ring.arena.scenery.hide()
            (boxer := renderer.ring.boxers[1]).set_pose(LIBRARY.stance, face)
            if blink:
                boxer.blink()
            at = boxer.proportions.places(LIBRARY.stance)[LIBRARY.skeleton.index("face")]
            view = Viewpoint(at + np.array([0, 1.5, 0]), at, fov=4)
            renderer.compose({1: CameraPlacement(renderer.ring.corners[1], view)})
            engine.draw()
            return engine.screenshot().astype(int)

    yield draw
    engine.resize(1920, 1080)


@pytest.mark.parametrize("rig", KNOWN_RIGS)
def test_it_stands_on_the_floor_with_its_face_where_ours_is(tmp_path, rig):
    file = Stranger().add_armature(rig, unit=100).add_body()
    body = in_stance(load_character(file.save(tmp_path / "a.glb")), "Body")
    face = LIBRARY.skeleton.place(LIBRARY.stance, "face")[2]
    assert (body[:, 2].min(), body[:, 2].max() - 0.125) == pytest.approx((0, face), abs=0.07)


@pytest.mark.parametrize("head", [0.15, 1.1])
def test_a_head_keeps_its_size_beside_the_chest(tmp_path, head):
    file = Stranger().add_armature("unity")
    file.add_box("head", (head,) * 3, (0, 0, head / 2), picture=picture())
    file.add_box("chest", (0.3, 0.2, 0.2)).add_box("foot.L", (0.1, 0.1, 0.2))
    meshes = load_character(file.save(tmp_path / "a.glb"))["Body"]
    widths = [np.ptp(each.vertices[:, 0]) for each in meshes if each.material]
    assert widths[0] / widths[1] == pytest.approx(head / 0.3, rel=0.05)


@pytest.mark.parametrize("head", [0.25, 1.1])
def test_its_arms_stay_joined_and_reach_our_gloves_in_every_clip(tmp_path, head):
    file = (
        Stranger().add_armature("mixamo").add_body().add_box("head", (head,) * 3, (0, 0, head / 2))
    )
    body = load_character(file.save(tmp_path / "a.glb")).proportions
    chain = [body.ours.index(f"{bone}.R") for bone in ("clavicle", "upper_arm", "forearm", "hand")]

    def carried(bones, bone, joint):
        point = body.in_mesh[joint] * (1 + bones[bone, 7], 1, 1)
        return rotate(bones[bone, :4], point) + bones[bone, 4:7]

    for pose in (clip.at(frame) for clip in LIBRARY.clips.values() for frame in (0, 24, 30)):
        bones = body.bones(pose)
        for above, below in pairwise(chain):
            gap = carried(bones, above, below) - carried(bones, below, below)
            assert np.abs(gap).max() < 0.01
        wrist = carried(bones, chain[-1], chain[-1])
        assert wrist == pytest.approx(body.ours.place(pose, "hand.R"), abs=1e-5)


@pytest.mark.parametrize("rig", KNOWN_RIGS)
def test_its_bones_are_known_when_a_download_site_has_numbered_them(tmp_path, rig):
    file = Stranger().add_armature(rig).add_body()
    plain = in_stance(load_character(file.save(tmp_path / "a.glb")), "Body")
    for number, node in enumerate(file.header["nodes"]):
        node["name"] = f"{node.get('name', 'Object')}_{number:02}"
    assert in_stance(load_character(file.save(tmp_path / "b.glb")), "Body") == pytest.approx(plain)


def test_a_bone_that_is_wrongly_taken_for_a_hand_is_named(tmp_path):
    (tmp_path / "a.bones.toml").write_text(
        '[bones]\n"hand.R" = "RightShoulder"\n"clavicle.R" = "HeadTop_End"'
    )
    with pytest.raises(UserError, match=r'"RightShoulder" is taken for hand\.R'):
        load_character(Stranger().add_armature("unity").add_body().save(tmp_path / "a.glb"))


def test_feet_that_touch_at_rest_have_no_outline_between_them(tmp_path):
    file = Stranger().add_armature("unity").add_body()
    for bone in ("foot.L", "foot.R"):
        file.add_box(bone, (0.2, 0.1, 0.1))
    [hull] = [m for m in load_character(file.save(tmp_path / "a.glb"))["Body"] if len(m.outline)]
    assert not np.ptp(hull.vertices[hull.outline, 12], axis=1).any()


@needs.ufbx
def test_it_comes_as_fbx_too():
    body = in_stance(load_character(Path(__file__).parents[2] / "samples" / "fighter.fbx"), "Body")
    assert 1.6 < body[:, 2].max() < 2


def test_only_a_team_material_takes_the_team_colour(tmp_path):
    file = Stranger().add_armature("unity").add_body(name="Steampunk hat")
    file.add_box("foot.L", (0.1, 0.1, 0.1), name="socksTeam")
    meshes = load_character(file.save(tmp_path / "a.glb"))["Body"]
    body = np.vstack([each.vertices for each in meshes if each.material])
    assert np.count_nonzero(body[:, FINISH] == FINISHES["team"]) == 8


@pytest.mark.parametrize(
    ("kind", "options"), [("PNG", {}), ("JPEG", {"quality": 95}), ("WEBP", {"lossless": True})]
)
def test_a_texture_is_drawn_between_the_vertices(face_of, kind, options):
    if kind == "WEBP":
        pytest.importorskip("cv2")
    row = face_of(with_head(picture(kind, (64, 64), **options)))[36]
    blue, white = row[:, 2] > row[:, 0] + 100, row.min(axis=1) > 110
    assert 30 < blue.sum() < 110
    assert white[0] or white[-1]


def test_a_card_is_cut_out_and_has_no_outline(face_of, tmp_path):
    card = picture(size=(64, 64), middle=(255, 255, 255, 0))
    solid, cut = (face_of(with_head(card, alphaMode=mode))[36] for mode in ("OPAQUE", "MASK"))
    assert solid.min() > 110
    assert 30 < np.count_nonzero(cut.max(axis=1) < 70) < 110

    def outline_top(mode):
        file = with_head(clear(), alphaMode=mode)
        [hull] = [
            m for m in load_character(file.save(tmp_path / "a.glb"))["Body"] if len(m.outline)
        ]
        return hull.vertices[:, 2].max()

    assert outline_top("BLEND") < outline_top("OPAQUE") - 0.1


def clear():
    Image.new("RGBA", (2, 2)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def morphing(naming):
    """A head with one morph target, which lifts it out of the picture."""
    file = with_head(b"")
    mesh = file.header["meshes"][4]
    mesh["primitives"][0]["targets"] = [{"POSITION": file.accessor(np.tile((0, 0, 1), (8, 1)))}]
    node = next(n for n, each in enumerate(file.header["nodes"]) if each.get("mesh") == 4)
    bind = {"index": 0, "mesh": 4, "node": node}
    mesh["extras"] = {"targetNames": [naming]}
    file.header["extensions"] = {
        "VRM 0": {
            "VRM": {
                "blendShapeMaster": {
                    "blendShapeGroups": [{"presetName": "blink", "binds": [bind | {"weight": 100}]}]
                }
            }
        },
        "VRM 1": {
            "VRMC_vrm": {
                "expressions": {"preset": {"blink": {"morphTargetBinds": [bind | {"weight": 1}]}}}
            }
        },
    }.get(naming, {})
    return file


@pytest.mark.parametrize("naming", ["VRM 0", "VRM 1", "blendShape1.eyeBlink_L", "Fcl_EYE_Close"])
def test_a_face_that_can_shut_its_eyes_winces_and_blinks(tmp_path, naming):
    character = load_character(morphing(naming).save(tmp_path / "a.glb"))
    tops = {f: in_stance(character, f"Face_{f}")[:, 2].max() for f in (*Face, "blink")}
    assert {f for f in tops if tops[f] > tops[Face.FOCUSED] + 0.5} >= {Face.HURT, "blink"}
    assert tops[Face.JOYFUL] == tops[Face.FOCUSED]


def test_a_blink_is_drawn_but_never_over_an_expression(face_of):
    file = morphing("blink")
    assert face_of(file, blink=True).mean() < 70 < 110 < face_of(file, Face.JOYFUL, True).mean()
    ticks = [[blinking(tick, player) for tick in range(BLINK_CYCLE)] for player in (1, 2)]
    assert 0.02 < np.mean(ticks) < 0.06
    assert not np.logical_and(*ticks).any()


def test_large_textures_are_shrunk_to_the_budget_and_small_ones_kept():
    large, small = picture(size=(1000, 600)), picture(size=(64, 32))
    found = textures.decode_all([large, small], 300_000)
    assert (found[large].shape, found[small].shape) == ((512, 512, 4), (32, 64, 4))


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (lambda: picture(size=(8193, 1)), "more than 8192 pixels wide"),
        (lambda: picture("WEBP", (8193, 1), lossless=True), "more than 8192 pixels wide"),
        (lambda: picture("WEBP", (8193, 1)), "more than 8192 pixels wide"),
        (lambda: picture("WEBP", (1, 8193), (0, 0, 0, 0)), "more than 8192 pixels wide"),
        (lambda: picture("WEBP", (64, 64))[:40], "a texture is damaged|cannot read WebP"),
        (lambda: b"not a picture", "not PNG, JPEG or WebP"),
    ],
)
def test_a_bad_texture_is_named(tmp_path, bad, cause):
    with pytest.raises(UserError, match=rf"a\.glb: meshes: .*({cause})"):
        load_character(with_head(bad()).save(tmp_path / "a.glb"))


def test_too_many_textures_are_refused_unread():
    with pytest.raises(ValueError, match="257 textures, and the limit is 256"):
        textures.decode_all([b"%d" % number for number in range(257)], 10**6)


def test_at_a_lower_quality_only_its_gloves_and_outlines_are_simpler(tmp_path):
    fine = load_character(Stranger().add_armature("unity").add_body().save(tmp_path / "a.glb"))
    coarse = fine.at(Quality.MEDIUM.detail)
    assert fine.at(Quality.HIGH.detail) is fine
    for name, meshes in fine.items():
        assert [m for m in coarse[name] if m.material] == [m for m in meshes if m.material]
    before, after = (sum(len(m.triangles) for m in each["Arm_L"]) for each in (fine, coarse))
    assert 0.2 * before < after < 0.8 * before
