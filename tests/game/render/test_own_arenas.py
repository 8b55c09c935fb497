"""Any scene becomes an arena: placed, turned, and as bright for one player as for the other."""

from contextlib import closing

import numpy as np
import pytest

from game.animation.clip_files import built_in_library
from game.animation.viewpoints import eye_of
from game.modes.registry import all_beasts
from game.platform.errors import UserError
from game.render.custom_art.arenas import load_arena
from game.render.custom_art.models import LUMINANCE
from game.render.renderer import CameraPlacement, Renderer
from tests.support.strangers import write_scenery

GREY, RED, WHITE, BLACK = (0.3,) * 3, (1, 0, 0), (1,) * 3, (0,) * 3
FLOOR = (0, 0, -0.1), (12, 12, 0.2), GREY
MARKER = (4, 1, 0.5), (0.2, 0.2, 1), RED
# The writer's axes are a fighter's, which a scene has half a turn round.
AS_LOADED = np.array([-1, -1, 1])


def room(scale=1, shift=(0, 0, 0)):
    """It has a flat roof, a pillar in its middle, and posts along its walls."""
    posts = [((x, y, 1), (0.2, 0.2, 2), WHITE) for x in range(-6, 7, 2) for y in (-5, 5)]
    boxes = FLOOR, ((0, 0, 6), (16, 16, 0.2), GREY), ((0, 0, 3), (1, 1, 6), GREY), MARKER, *posts
    return [(np.add(at, shift) * scale, np.multiply(size, scale), c) for at, size, c in boxes]


def points(arena, colour=None):
    rows = np.vstack([mesh.vertices for mesh in arena["Scenery"]])
    return rows[rows[:, 3] > 5 * rows[:, 4] + 0.1, :3] if colour is RED else rows[:, :3]


def placed(folder, boxes, placement):
    (folder / "hall.place.toml").write_text(placement)
    return load_arena(write_scenery(folder / "hall.glb", *boxes))


def views(engine, home, boxes):
    write_scenery(home / "arenas" / "hall.glb", *boxes)
    engine.resize(128, 72)
    with closing(Renderer(engine, all_beasts())) as renderer:
        assert not renderer.notices
        eye = eye_of(built_in_library(), built_in_library().stance)
        renderer.compose({p: CameraPlacement(at, eye) for p, at in renderer.ring.corners.items()})
        engine.draw()
        light = (engine.screenshot() / 255) ** 2.2
    engine.resize(1920, 1080)
    return np.hsplit(light, 2)


def test_a_scene_made_round_the_origin_stays_as_it_is_and_gets_our_ring_and_a_sky(tmp_path):
    arena = load_arena(write_scenery(tmp_path / "hall.glb", FLOOR, MARKER))
    assert points(arena, RED).mean(axis=0) == pytest.approx(MARKER[0] * AS_LOADED, abs=1e-4)
    assert arena.ring
    assert arena["Sky"]


@pytest.mark.parametrize("scale", [1, 100, 0.1])
def test_a_clear_spot_is_found_on_the_floor_and_not_the_roof_in_any_units(tmp_path, scale):
    arena = load_arena(write_scenery(tmp_path / "hall.glb", *room(scale, (30, -20, 7))))
    marker, everything = points(arena, RED), points(arena)
    assert marker[:, 2].min() == pytest.approx(0, abs=0.01)
    assert 0.9 < marker[:, 2].max() < 2
    standing = everything[everything[:, 2] > 0.15]
    assert np.hypot(*standing[:, :2].T).min() > 1.2


def test_a_scene_that_lies_on_its_side_is_stood_up(tmp_path):
    lying = [(at[[0, 2, 1]], size[[0, 2, 1]], colour) for at, size, colour in room()]
    marker = points(load_arena(write_scenery(tmp_path / "hall.glb", *lying)), RED)
    assert (marker[:, 2].min(), marker[:, 2].max()) == pytest.approx((0, 1), abs=0.01)


def test_a_placement_scales_moves_and_turns_it_and_takes_away_the_ring_and_sky(tmp_path):
    text = "version = 1\nscale = 2\nmove = [1, 0, -3]\nturn = 90\nring = false\nsky = false"
    arena = placed(tmp_path, [FLOOR, MARKER], text)
    assert points(arena, RED).mean(axis=0) == pytest.approx((2, -7, -2), abs=1e-4)
    assert not arena.ring
    assert not arena["Sky"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("scale = 0", "scale: must be from"),
        ("move = [1, 2]", "move: must list three numbers"),
        ("trun = 9", "did you mean"),
    ],
)
def test_a_bad_placement_is_named(tmp_path, text, cause):
    with pytest.raises(UserError, match=rf"hall\.place\.toml: .*{cause}"):
        placed(tmp_path, [FLOOR], text)


def test_a_dark_end_and_a_light_one_are_made_equally_bright(engine, home):
    ends = [((0, y, 3), (20, 0.2, 9), (shade,) * 3) for y, shade in ((5, 0.08), (-5, 0.9))]
    first, second = ((view @ LUMINANCE).mean() for view in views(engine, home, [FLOOR, *ends]))
    assert first == pytest.approx(second, rel=0.12)


def test_it_keeps_its_contrast_and_its_reds_and_is_drawn_far_away(engine, home):
    walls = [
        ((x, y, 30), (20, 1, 90), colour)
        for x, colour in ((-20, WHITE), (0, RED), (20, BLACK))
        for y in (-70, 70)
    ]
    top = views(engine, home, [FLOOR, *walls])[0][5]
    assert np.ptp(top @ LUMINANCE) > 0.6
    assert top[32, 0] > 0.6 > 0.01 > top[32, 1]


def test_it_is_turned_so_that_neither_player_faces_a_void(tmp_path):
    stands = [
        ((x, y, 2), (1, 1, 4), (y % 2 * 0.6 + 0.1,) * 3) for x in (-6, 6) for y in range(-3, 4)
    ]
    tall = points(load_arena(write_scenery(tmp_path / "hall.glb", FLOOR, *stands)))
    assert np.abs(tall[tall[:, 2] > 3, 1]).min() > 5


def test_stark_narrow_stripes_are_hazed_until_they_cannot_flash(engine, home):
    stripes = [
        ((0.3 * n, y, 3), (0.3, 0.2, 6), (BLACK, WHITE)[n % 2])
        for n in range(-16, 17)
        for y in (-4, 4)
    ]
    above_the_ropes = views(engine, home, [FLOOR, *stripes])[0][5] @ LUMINANCE
    assert 0.02 < np.ptp(above_the_ropes) < 0.11
