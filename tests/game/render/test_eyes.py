"""The two eyes, on rendered frames."""

from itertools import pairwise

import numpy as np
import pytest
from scipy import ndimage

from game.animation.contract import across_the_ring
from game.modes.versus.slow_motion import BLOW_TICK
from game.modes.versus.view_state import KO_FREEZE_TICKS
from game.render.meshes import load_parts
from rules.core.inputs import PLAYERS, opponent_of
from rules.core.setup import CHARACTERS, Setup
from rules.versus.config import MatchConfig, VersusConfig
from rules.versus.match import VersusReplay
from tests.support.fights import script
from tests.support.moments import knockout, scripted, time_up
from tests.support.pictures import changed, half, linear, luminance, patch

SMALL = 480, 270
FACE = 0.44, 0.375, 0.56, 0.5
MODEL_COUNTER = (
    "0 1L straight, 0 2R raise, 31 2R lower, 31 2L straight, 45 2R straight, 91 2L straight"
)


def team_colour(picture, player):
    """Pixels of that team's gloves and kit, which a flash leaves recognisable."""
    red, green, blue = np.moveaxis(picture.astype(int), -1, 0)
    if player == 1:
        return (red > 170) & (red > green + 70) & (blue > green)
    return (blue > 170) & (blue > red + 45) & (green > red + 8)


def nearest_glove(picture, player):
    """The radius in pixels of the largest disc of a team's colour: a glove, as it comes closer."""
    solid = ndimage.binary_fill_holes(ndimage.binary_closing(team_colour(picture, player), None, 4))
    return ndimage.distance_transform_edt(np.pad(solid, 1)).max()


@pytest.mark.parametrize("character", CHARACTERS)
def test_both_faces_and_both_halves_are_equally_lit(filming, character):
    film = filming(VersusReplay(setup=Setup(characters=(character, character))), hud=False)
    film.wind_to(0)
    halves = [half(film.frame(), player) for player in PLAYERS]
    for pictures in (halves, [patch(each, *FACE) for each in halves]):
        for brightness in (np.mean, lambda each: luminance(each).mean()):
            first, second = map(brightness, pictures)
            assert first == pytest.approx(second, rel=0.02)
    red, _, blue = linear(patch(halves[0], *FACE)).mean(axis=(0, 1))
    assert red > 0.5 > blue, "that patch is no longer the face"


def test_each_half_is_its_own_mirror_image(filming):
    film = filming(VersusReplay(), SMALL, hud=False)
    film.wind_to(0)
    picture = half(film.frame(), 1).astype(int)
    assert np.abs(picture - picture[:, ::-1]).mean() < 2


@pytest.mark.parametrize("size", [(480, 300), (400, 300), (630, 270)])
def test_any_window_is_filled_with_the_arena_and_alike_for_both(filming, size):
    film = filming(VersusReplay(), size, hud=False)
    film.wind_to(0)
    picture = film.frame().astype(int)
    for edge in (picture[:4], picture[-4:], picture[:, :4], picture[:, -4:]):
        assert edge.max(axis=2).min() > 20
    assert picture[:, :4].std() > 10
    assert np.abs(picture - picture[:, ::-1])[: size[1] // 6].mean() < 2


@pytest.mark.parametrize("player", PLAYERS)
def test_against_a_bot_the_one_player_has_the_whole_screen(filming, player):
    sources = ("keyboard", "bot:easy")[:: 1 if player == 1 else -1]
    film = filming(VersusReplay(setup=Setup(sources)), SMALL, hud=False)
    film.wind_to(0)
    kit = patch(team_colour(film.frame(), opponent_of(player)), 0, 0.25, 1, 0.4)
    headgear = ndimage.binary_opening(kit, iterations=2).any(axis=0)
    assert [headgear[n : n + 40].any() for n in (100, 220, 340)] == [False, True, False]


def test_every_glove_of_the_model_counter_arrives_on_the_tick_that_health_drops(
    filming, renderer, monkeypatch
):
    renderer.reduced_motion = True
    # The burst lies in front of the glove.
    monkeypatch.setattr("game.render.effects.Effects.spark", lambda *_: None)
    film = filming(VersusReplay(script=script(MODEL_COUNTER)), (960, 540), hud=False)
    fighters = film.presenter.match.fight.fighters
    # The blocked one is half hidden by the guard, so its sign is the shield where they meet.
    for tick in (29, 30):
        film.wind_to(tick)
        shield = bool(film.presenter.state.feedback.sparks)
        assert shield == (fighters[2].health < fighters[1].health) == (tick == 30)
    for landing, attacker, hand in [(61, 2, "L"), (75, 2, "R"), (121, 2, "L")]:
        sizes, healths = [], []
        for tick in (landing - 2, landing - 1, landing, landing + 1):
            film.wind_to(tick)
            left, right = (0.35, 1) if hand == "L" else (0, 0.65)
            view = patch(half(film.frame(), opponent_of(attacker)), left, 0.45, right, 0.95)
            sizes.append(nearest_glove(view, attacker))
            healths.append(fighters[opponent_of(attacker)].health)
        assert healths[0] == healths[1] > healths[2] == healths[3]
        assert sizes[2] > 35, "a glove in the stance is about 27"


def test_a_frame_does_not_lag_and_depends_only_on_its_tick(filming):
    replay = scripted("0 1L hook, 4 2R uppercut")
    film = filming(replay, SMALL, hud=False)
    for tick in (10, 31, 36):
        film.wind_to(tick)
        first = film.frame()
    assert not changed(film.frame(), first, by=2).any()
    film = filming(replay, SMALL, hud=False)
    film.wind_to(36)
    assert not changed(film.frame(), first, by=2).any()


@pytest.mark.parametrize("player", PLAYERS)
def test_your_own_gloves_show_your_stance_guard_and_tiredness(filming, player):
    def own_gloves(inputs):
        film = filming(scripted(inputs), SMALL, hud=False)
        film.wind_to(100)
        return team_colour(half(film.frame(), player), player)

    ready = own_gloves("")
    assert patch(ready, 0, 0.75, 0.3, 1).mean() > 0.5
    assert patch(ready, 0.7, 0.75, 1, 1).mean() > 0.5
    assert patch(ready, 0.3, 0.3, 0.7, 0.65).mean() < 0.03
    left = own_gloves(f"0 {player}L raise")
    assert patch(left, 0, 0.45, 0.2, 0.7).mean() > 0.6 > 0.05 > patch(left, 0.3, 0, 1, 0.7).mean()
    shut = own_gloves(f"0 {player}L raise, 0 {player}R raise")
    assert patch(shut, 0.3, 0.35, 0.7, 0.5).mean() > 0.8


@pytest.mark.parametrize(("replay", "ends", "held"), [(knockout(2), 30, 7), (time_up(), 29, 0)])
def test_an_ending_is_a_hard_cut_and_only_a_knockout_waits_for_it(
    filming, renderer, replay, ends, held
):
    renderer.reduced_motion = True
    film = filming(replay, SMALL, hud=False)
    frames = []
    for tick in (ends, ends + held, ends + held + 1, ends + held + 2):
        film.wind_to(tick)
        frames.append(film.frame().astype(int))
    before, cut, after = (np.abs(b - a).mean() for a, b in pairwise(frames))
    assert cut > 3 * max(before, after)


def test_a_spent_glove_is_dark_until_it_can_punch_again(filming):
    film = filming(scripted("0 1L straight"), SMALL, hud=False)

    def bright(tick):
        film.wind_to(tick)
        view = patch(half(film.frame(), 1), 0, 0.5, 0.5, 1)
        return (team_colour(view, 1) & (view[..., 0] > 220)).mean()

    assert 2 * bright(44) < bright(52) < bright(60)


def test_a_knockout_is_shown_again_slowly_until_it_is_skipped(arcade):
    arcade.versus.config = VersusConfig(match=MatchConfig(health=400))
    arcade.start_match("keyboard", "keyboard")
    arcade.tap("w")
    arcade.wait(50)
    state, skeleton = arcade.live.presenter.state, arcade.app.renderer.library.skeleton
    heights = []
    for _ in range(2):
        heights.append(skeleton.place(state.figures()[2].pose, "face")[2])
        arcade.tap("w")
        arcade.wait(0 if heights[1:] else 90)
    assert (heights[0] > 1.4, heights[1] < 1, state.celebrating) == (True, True, False)
    arcade.tap("enter")
    assert state.celebrating


@pytest.mark.parametrize("kind", ["straight", "hook", "uppercut"])
def test_the_knockouts_glove_follows_the_head_back(filming, renderer, kind):
    film = filming(scripted(f"0 1L {kind}", health=400), SMALL)
    film.wind_to(30 + KO_FREEZE_TICKS + BLOW_TICK + 8)
    figures, skeleton = film.presenter.state.figures(), renderer.library.skeleton
    face = across_the_ring(skeleton.place(figures[2].pose, "face"))
    assert (face - skeleton.place(figures[1].pose, "glove.L"))[1] < 0.36


def test_a_landed_glove_makes_way_for_a_wind_up_on_its_side(filming):
    def glove_at(wind_up):
        film = filming(scripted(f"0 1L straight, 18 {wind_up} straight"), SMALL, hud=False)
        film.wind_to(33)
        return np.argwhere(patch(team_colour(half(film.frame(), 1), 1), 0, 0.35, 0.7, 0.6))[:, 1]

    assert np.median(glove_at("2R")) > np.median(glove_at("2L")) + 15


def test_portraits_differ_by_character_team_and_face(renderer):
    sitters = [("female", 1, "focused"), ("male", 1, "focused"), ("male", 2, "focused")]
    sitters += [("male", 2, face) for face in ("fierce", "hurt", "winded", "joyful")]
    pictures = {bytes(renderer.portrait(*each).get_ram_image()) for each in sitters}
    assert len(pictures) == len(sitters)


@pytest.mark.parametrize("level", range(4))
def test_a_gloves_outline_is_its_whole_surface_in_far_fewer_triangles(level):
    def area(mesh, triangles):
        first, second, third = mesh.vertices[triangles.T, :3]
        return np.linalg.norm(np.cross(second - first, third - first), axis=1).sum()

    for arm in ("Arm_L", "Arm_R"):
        _, glove = load_parts("female", level)[arm]
        assert len(glove.outline) < 0.6 * len(glove.triangles)
        assert area(glove, glove.outline) == pytest.approx(area(glove, glove.triangles), rel=0.001)
