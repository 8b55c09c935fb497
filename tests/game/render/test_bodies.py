"""The baked bodies, and the looks that players choose for them."""

from contextlib import closing
from itertools import combinations, product

import numpy as np
import pytest

from game.animation.clip_files import MODELS, built_in_library
from game.animation.contract import OPENING_HIT
from game.animation.faces import Face
from game.animation.quaternions import matrices
from game.animation.tracks import ClipFrame
from game.animation.viewpoints import eye_of
from game.modes.boss.shots import BossShot
from game.modes.boss.view import BossView
from game.modes.boss.view_state import BossViewState
from game.modes.registry import all_beasts
from game.render import palette
from game.render.art import BEASTS, Art
from game.render.boxer_model import KIT, Appearance
from game.render.packing import pack, unpack
from game.render.portraits import PortraitRenderer
from rules.core.looks import CAST, RIVAL_BODIES, Look
from rules.core.setup import CHARACTERS
from tests.support.boss_fights import boss
from tests.support.pictures import changed, luminance, patch

BODIES = (*CHARACTERS, *CAST, *(BEASTS + each for each in all_beasts()))
MOST_TRIANGLES = {0: 30_450, 2: 12_900, 3: 7_850}
"""By level of detail: what a fighter draws with a face, emblems and outline."""
SOLIDS, DECALS = (
    ("Head", "Body", "Arm_L", "Arm_R"),
    ("Face_focused", "Kit_1P", "Glove_L_1P", "Glove_R_1P"),
)


def portrait(renderer, character, face=Face.FOCUSED, player=1):
    return pixels(renderer.portrait(character, player, face))


def pixels(texture):
    rows = np.frombuffer(texture.get_ram_image_as("RGB").get_data(), np.uint8)
    return rows.reshape(texture.y_size, texture.x_size, 3)[::-1]


def test_packed_numbers_come_back_exactly_and_larger_ones_are_refused():
    numbers = np.r_[np.random.default_rng(0).integers(-32767, 32768, 999), 32767, -32767, 0]
    assert unpack(pack(numbers)).tolist() == numbers.tolist()
    with pytest.raises(ValueError, match="too large"):
        pack([0, 2**15])


@pytest.mark.parametrize("body", BODIES)
def test_a_body_is_whole_and_has_every_face(body):
    for level in range(4):
        parts = Art(all_beasts()).parts(body, level)
        assert {f"Face_{face}" for face in Face} <= set(parts)
        rows = np.vstack([mesh.vertices for meshes in parts.values() for mesh in meshes])
        assert np.abs(rows[:, :3] - (0, 0, 1.05)).max() < 1.1, "a vertex has strayed"
        assert (rows[:, -3:].sum(axis=1) == 1).all(), "the skin weights must add up"


@pytest.mark.parametrize(("level", "most"), MOST_TRIANGLES.items())
def test_every_person_and_hairstyle_keeps_to_the_fighters_budget(level, most):
    art = Art({})
    for body, style in [*product(CHARACTERS, palette.HAIRSTYLES), *product(CAST, [""])]:
        parts = {**art.parts(body, level), "Head": art.head(body, style, level)}
        drawn = [m.triangles for name in SOLIDS + DECALS for m in parts.get(name, ())]
        drawn += [m.outline for name in SOLIDS for m in parts[name]]
        assert sum(map(len, drawn)) <= most, (body, style)


def test_all_the_bodies_take_less_room_than_the_first_eight_did():
    files = [each for each in MODELS.rglob("*.npz") if each.parent.name != "arenas"]
    assert sum(each.stat().st_size for each in files if "clips" not in each.name) < 8_512_000


@pytest.mark.parametrize(
    "sitters",
    [
        RIVAL_BODIES,
        [str(Look("male", hairstyle=each)) for each in palette.HAIRSTYLES],
        [str(Look("female", hair=each)) for each in palette.HAIR_COLOURS],
    ],
    ids=["rivals", "hairstyles", "hair"],
)
def test_every_choice_has_a_portrait_of_its_own(renderer, sitters):
    pictures = {each: portrait(renderer, each)[::4, ::4] for each in sitters}
    for first, second in combinations(sitters, 2):
        assert changed(pictures[first], pictures[second], by=16).mean() > 0.01, (first, second)


@pytest.mark.parametrize("skin", palette.SKINS)
def test_shut_eyes_stand_out_by_three_to_one_on_every_skin(renderer, skin):
    eyes = luminance(
        patch(portrait(renderer, f"male///{skin}", Face.JOYFUL), 0.36, 0.44, 0.64, 0.56)
    )
    dark, light = np.percentile(eyes, (3, 95))
    assert (light + 0.05) / (dark + 0.05) > 3


def test_no_rival_hides_a_glove_that_winds_up_or_guards(engine, renderer):
    def glove_pixels(body, pose):
        pictures = (
            pixels(camera.portrait_of(Appearance(body, KIT[2], 2, gloves), pose, Face.FIERCE, eye))
            for gloves in ("#000000", "#FFFFFF")
        )
        return changed(*pictures).sum()

    library = renderer.library
    eye = eye_of(library, library.stance).across_the_ring()
    with closing(PortraitRenderer(engine, renderer.art, library.skeleton, 96)) as camera:
        for clip in ("Punch_HookL", "Punch_UpperR", "Guard_R"):
            pose = ClipFrame.looping(library, clip, 12).pose(library)
            usual = glove_pixels("male", pose)
            for body in RIVAL_BODIES:
                assert glove_pixels(body, pose) > 0.9 * usual > 100, (body, clip)


@pytest.mark.parametrize("body", RIVAL_BODIES)
def test_no_collar_or_shoulder_comes_through_a_rivals_eyes(body):
    library, parts = built_in_library(), Art({}).parts(body, 0)
    skeleton, clips = library.skeleton, library.clips
    drawn = np.vstack([mesh.vertices[:, :3] for mesh in parts["Face_focused"]])
    eyes = drawn[drawn[:, 2] > np.median(drawn[:, 2])][::8]
    rows = np.vstack([mesh.vertices for mesh in parts["Body"]])
    rows = rows[rows[:, 2] > 1.3]
    bones, head = rows[:, 10:13].astype(int), skeleton.index("head")
    own = f"Stay_{body}", f"Taunt_{body}", "Weary", "Rage", "Opening"
    poses = [clips[name].at(frame) for name in own for frame in range(0, clips[name].frames, 8)]
    for reeling, frame in product((30, 46, 62), (4, 8, 21)):
        hit = clips["Hit_R"].movement.at(frame)
        poses.append(clips["Opening"].at(reeling).plus(hit, OPENING_HIT))
    for number, pose in enumerate(poses):
        turns, shifts = matrices(pose.turns), skeleton.shifts(pose)
        moved = np.einsum("vbij,vj->vbi", turns[bones], rows[:, :3]) + shifts[bones]
        about_head = (np.einsum("vb,vbi->vi", rows[:, 13:], moved) - shifts[head]) @ turns[head]
        across, ahead, up = (about_head[:, None] - eyes).T
        assert not ((np.hypot(across, up) < 0.02) & (np.abs(ahead) < 0.05)).any(), number


def test_a_free_colour_leaves_the_headgear_and_gloves_to_the_side():
    beasts = all_beasts()
    for player in (1, 2):
        for colour in palette.CLOTHES:
            worn = Appearance.of(f"male/{colour}", player, beasts)
            assert (worn.colour, worn.gloves, worn.team) == (KIT[player], None, player)
            assert worn.dyes.vest == palette.CLOTHES[colour]
    assert Appearance.of("male/frog", 1, beasts).colour == beasts["frog"]


def test_released_words_read_unchanged_and_unknown_parts_become_the_usual():
    for word in ("male", "frog/tiger/bear", "female//frog", "green giant"):
        assert str(Look.of(word)) == word
    assert Look.of("frog/tiger/bear") == Look("frog", "tiger", "bear")
    assert Appearance.of("male/puce//99/sky/mullet/x/y", 1, {}) == Appearance.of("male", 1, {})


def test_only_words_of_built_in_parts_are_built_in():
    ours = "male", "frog/tiger/bear", "female/mint/frog/10/teal/locs", "male////black", "luna"
    others = (
        "",
        "green giant",
        "male/",
        "male//mint",
        "male///11",
        "../male",
        "male/////crop/blue/x",
    )
    assert [w for w in (*ours, *others) if palette.is_built_in(w, all_beasts())] == [*ours]


@pytest.mark.parametrize(
    ("key", "shot", "ticks", "with_it"),
    [
        ("frog", BossShot.VICTORY, range(50, 90, 10), {"hair": "teal"}),
        ("bear", BossShot.ENTRANCE, range(125, 137, 3), {"gloves": "frog"}),
    ],
)
def test_no_shot_shows_an_arm_without_its_owner(engine, renderer, key, shot, ticks, with_it):
    def shows(**parts):
        frames = []
        for look in (Look("female"), Look("female", **parts)):
            state.characters = str(look), "male"
            view.show(state)
            engine.draw()
            frames.append(engine.screenshot())
        return changed(*frames).any()

    engine.resize(192, 108)
    view = renderer.view(BossView)
    state = BossViewState(view.library, boss(key), CHARACTERS, seed=0)
    state.cut(shot)
    for tick in range(ticks.stop):
        assert tick not in ticks or not shows(skin="10") or shows(**with_it), tick
        state.rest()
