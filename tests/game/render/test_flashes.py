"""The worst flurries that the rules allow, with the HUD, over the whole window."""

import numpy as np
import pytest

from game.animation.clip_files import built_in_library
from game.animation.viewpoints import eye_of
from game.modes.boss.roster_files import built_in_roster
from game.render.boxer_model import BoxerModel
from game.render.feedback import Feedback
from rules.boss.bots import STYLES, BossBot
from rules.boss.match import BossMatch, Variant
from rules.core.setup import Setup
from rules.training.drills import Drill
from tests.support.fidgets import fidgeting, keys, watched
from tests.support.flashes import Flashing, flashes_anywhere
from tests.support.flurries import against, dressed, drill, filmed
from tests.support.moments import scripted
from tests.support.pictures import half, patch

TINY = 128, 72


def every_second(*swings):
    return ",".join(
        f"{tick + 60 * second} {swing}" for second in range(3) for tick, swing in swings
    )


# Each hand can land once a second, so four impacts a second is the most.
ALL_FISTS = every_second((0, "1L straight"), (15, "2L hook"), (30, "1R uppercut"), (45, "2R hook"))
FLURRIES = {
    "four hits a second": ALL_FISTS,
    "hits, blocks and openings": f"0 1R raise, 0 2R raise, {ALL_FISTS}",
    "double guards": f"0 1R raise, 0 2R raise, 0 1L raise, 0 2L raise, {ALL_FISTS}",
    "hits in Fever": "0 2L straight," * 18 + ALL_FISTS,
}
FLAPPING = ",".join(
    f"{tick} {fist} {'lower' if tick % 16 else 'raise'}"
    for tick in range(0, 120, 8)
    for fist in ("1L", "1R", "2L", "2R")
)


def frames_of(film, ticks=range(28, 96)):
    frames = []
    for tick in ticks:
        film.wind_to(tick)
        frames.append(film.frame())
    return np.array(frames)


@pytest.mark.parametrize("flurry", FLURRIES)
def test_effects_flash_at_most_three_times_a_second(filming, monkeypatch, flurry):
    stance = built_in_library().stance
    set_pose, eye = BoxerModel.set_pose, eye_of(built_in_library(), stance)
    # With the fighters and the cameras held still, every change of a pixel is an effect.
    monkeypatch.setattr(BoxerModel, "set_pose", lambda figure, *_: set_pose(figure, stance))
    monkeypatch.setattr(Feedback, "kicked", lambda *_: eye)
    assert flashes_anywhere(frames_of(filming(scripted(FLURRIES[flurry]), TINY))) <= 3


@pytest.mark.parametrize(
    "inputs", [*FLURRIES.values(), FLAPPING], ids=[*FLURRIES, "flapping guards"]
)
def test_no_field_of_view_flashes_more_than_three_times_a_second(filming, inputs):
    assert Flashing.of(frames_of(filming(scripted(inputs), TINY))).safe


@pytest.mark.parametrize(
    ("boss", "styles", "gap"),
    [
        ("dragon", ["alternating"], 7),
        ("tiger", ["every kind", "every kind"], 12),
        ("tiger", ["both hands"], 14),
        ("tiger", ["punch and guard"], 4),
    ],
)
def test_no_punch_rate_makes_a_boss_bout_flash(filming, boss, styles, gap):
    film = filming(against(boss, styles, gap, 320), TINY)
    assert Flashing.of(filmed(film, range(170, 320))).safe


@pytest.mark.parametrize(
    ("looks", "style", "gap", "first"),
    [
        (("frog/rabbit/bear", "robot/tiger/dragon"), "uppercuts", 16, 30),
        (("female", "male"), "uppercuts", 16, 25),
        (("female", "male"), "uppercuts", 16, 140),
        (("bear/robot/tiger", "dragon/frog/rabbit"), "from a guard", 7, 105),
    ],
)
def test_rings_flames_and_dark_gloves_do_not_flash_across_any_body(
    filming, looks, style, gap, first
):
    film = filming(dressed(looks, [style] * 2, gap, 260, gap), TINY)
    assert Flashing.of(filmed(film, range(first, first + 110))).safe


@pytest.mark.parametrize(("style", "gap"), [("uppercuts", 20), ("alternating", 19)])
def test_three_punches_a_second_do_not_make_the_bag_flash(filming, style, gap):
    film = filming(drill(Drill.BAG, [style], gap, 280, gap), TINY)
    assert Flashing.of(filmed(film, range(130, 280))).safe


def test_a_bosss_yellow_gloves_and_a_near_trail_do_not_flash(filming):
    film = filming(against("dragon", ["random"], 9, 480, 14), TINY)
    assert Flashing.of(filmed(film, range(90))).safe


@pytest.mark.parametrize(("boss", "seed"), [("robot", 3), ("rabbit", 4)])
def test_the_last_blows_and_a_bosss_fall_do_not_flash(filming, boss, seed):
    run = BossMatch(built_in_roster().course(Variant.BOSS, seed, boss))
    film = filming(run.play_out([BossBot(STYLES["hard"], 1, seed)]).replay(Setup()), TINY)
    assert Flashing.of(filmed(film, range(run.ticks - 60, run.ticks + 40))).safe


@pytest.mark.parametrize("beats", [keys("enter", "escape"), keys("arrow_down")])
def test_flipping_through_the_menus_does_not_flash(arcade, engine, beats):
    engine.resize(*TINY)
    assert Flashing.of(watched(arcade, fidgeting(beats, 7, 90))).safe


def test_the_count_catches_halves_that_take_turns():
    frames = np.full((90, 18, 32, 3), 40, np.uint8)
    for tick in range(5, 90, 15):
        half(frames[tick], 1 + tick // 15 % 2)[:] = 200
    assert flashes_anywhere(frames) == 4
    assert Flashing.of(frames).flashes.amount == 4


def test_the_opponent_stays_visible_all_through_an_opening(filming):
    counters = "0 1L straight, 0 2R raise, 31 2L straight, 31 2R lower, 45 2R hook, 91 2L uppercut"
    for frame in frames_of(filming(scripted(counters), (256, 144)), range(30, 122, 5)):
        red, _, blue = np.moveaxis(patch(half(frame, 1), 0.2, 0.3, 0.8, 0.9).astype(int), -1, 0)
        # 2P's blue, which the full red flash turns purple.
        assert ((blue > 170) & (blue > red + 45)).mean() > 0.06
