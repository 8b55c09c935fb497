"""What a boss bout looks like, measured on rendered frames with the text masked."""

import numpy as np
import pytest
from attrs import evolve
from scipy.ndimage import binary_fill_holes

from game.modes.boss.roster_files import built_in_roster
from game.render.effects import Effects
from game.render.feedback import Feedback
from rules.boss.match import BossMatch, BossReplay, Course, Variant
from rules.core.inputs import PLAYERS, PUNCHES
from rules.core.script import Script
from tests.support.boss_fights import DUMMY, boss, commands, volley
from tests.support.pictures import changed, half, hue, patch

SIZE = 480, 270
WEAK_POINT = 0.38, 0.57, 0.62, 0.8
SIDES = {"left": (0.15, 0.56, 0.4, 0.9), "right": (0.6, 0.56, 0.85, 0.9)}
HEALTH, BOSS_HEALTH = (0.14, 0.03, 0.43, 0.075), (0.57, 0.045, 0.86, 0.075)
FEVER_BAR = 0.18, 0.085, 0.39, 0.11


def scripted(inputs="", against=DUMMY, mode=Variant.BOSS, seed=0, **numbers):
    config = evolve(built_in_roster().config, **numbers)
    return BossReplay(Course(mode, (against,), config, seed), script=Script(commands(inputs)))


def count(frame, area, colour):
    return int(hue(patch(frame, *area), colour).sum())


@pytest.fixture
def frames(filming, hud_only):
    def draw(replay, *ticks):
        film = filming(replay, SIZE, mask_text=True)
        return [(film.wind_to(tick), film.frame())[1] for tick in ticks]

    return draw


def test_weak_points_differ_in_colour_and_in_shape(frames):
    seeds = {
        BossMatch(scripted(seed=seed).course).fight.boxers[1].weak_point: seed for seed in range(20)
    }
    shapes = []
    for kind, colour in zip(PUNCHES, ("yellow", "green", "red"), strict=True):
        [frame] = frames(scripted(seed=seeds[kind]), 12)
        found = {name: count(frame, WEAK_POINT, name) for name in ("yellow", "green", "red")}
        assert found.pop(colour) > 150 > 5 * max(found.values())
        rows, columns = np.nonzero(hue(patch(frame, *WEAK_POINT), colour))
        shapes.append(np.ptp(columns) / np.ptp(rows))
    round_, wide, tall = shapes
    assert (0.9 < round_ < 1.1, wide > 2, tall < 0.7) == (True, True, True)


def test_a_hit_drains_the_boss_fills_fever_and_shows_the_combo_and_its_damage(filming, hud_only):
    film = filming(scripted("0 1L hook", boss(health=60, special_at=()), fever_full=100), SIZE)
    before, after = ((film.wind_to(tick), film.frame())[1] for tick in (9, 10))
    assert count(after, BOSS_HEALTH, "yellow") > count(before, BOSS_HEALTH, "yellow") + 60
    assert count(after, FEVER_BAR, "red") > 40 > count(before, FEVER_BAR, "red")
    for area in ((0.03, 0.2, 0.22, 0.4), (0.3, 0.25, 0.45, 0.45)):
        assert count(after, area, "any") > 100 > count(before, area, "any")


def test_the_timer_counts_down(filming, hud_only):
    film = filming(scripted(), SIZE)
    first, same, next_ = (
        patch((film.wind_to(tick), film.frame())[1], 0.43, 0, 0.57, 0.12) for tick in (20, 50, 80)
    )
    assert not changed(first, same).any()
    assert changed(same, next_).sum() > 50


def test_a_warning_shows_for_the_second_before_an_attack_and_then_the_fever_bar_greys(frames):
    replay = scripted("0 1L hook", boss(rest_ticks=60), fever_full=40)
    resting, warning, attacking = frames(replay, 58, 90, 119)
    alarm = 0.4, 0.13, 0.6, 0.3
    assert [count(each, alarm, "red") > 200 for each in (resting, warning, attacking)] == [0, 1, 0]
    assert count(warning, FEVER_BAR, "red") > 40
    assert count(attacking, FEVER_BAR, "red") == 0 < count(attacking, FEVER_BAR, "any")


@pytest.mark.parametrize(
    ("attack", "tick", "sides"),
    [("lily_left", 150, ["left"]), ("lily_right", 150, ["right"]), ("bear_hug", 190, [*SIDES])],
)
def test_a_ring_shrinks_on_each_side_that_must_guard(frames, attack, tick, sides):
    def height(frame, side):
        rows = np.nonzero(hue(patch(frame, SIDES[side][0], 0.5, SIDES[side][2], 1), "any"))[0]
        return np.ptp(rows) if len(rows) else 0

    shots = frames(scripted("", boss(attack=attack, rest_ticks=1)), tick - 80, tick - 40, tick - 1)
    for side in SIDES:
        far, near, closed = (height(frame, side) for frame in shots)
        assert far > near > closed > 0 if side in sides else far == near == closed == 0


@pytest.mark.parametrize("body", ["frog", "dragon"])
def test_a_double_guard_hides_neither_ring_of_the_blow_that_asks_for_it(filming, body):
    hug = boss(body, attack="bear_hug", rest_ticks=1)
    film = filming(scripted("0 1L raise, 0 1R raise", hug), SIZE, hud=False)
    for tick in (150, 165, 180):
        film.wind_to(tick)
        shown = film.frame()
        with pytest.MonkeyPatch.context() as without:
            without.setattr(Effects, "glint", lambda *_, **__: None)
            rings = changed(shown, film.frame())
        for side in PLAYERS:
            # Only a whole ring has a hole.
            ring = half(rings, side)
            assert (binary_fill_holes(ring) & ~ring).sum() > 1000


@pytest.mark.parametrize(
    ("inputs", "colour", "other"), [("0 1L raise", "blue", "red"), ("", "red", "blue")]
)
def test_a_checkpoint_shows_a_shield_or_else_a_cross_and_lost_health(frames, inputs, colour, other):
    against = boss(attack="lily_left", rest_ticks=1, damage=300)
    before, after = frames(scripted(inputs, against), 149, 150)
    assert count(after, SIDES["left"], colour) > 800 > 3 * count(after, SIDES["left"], other)
    kept = count(after, HEALTH, "green") / count(before, HEALTH, "green")
    assert kept == 1 if inputs else 0.55 < kept < 0.85


@pytest.mark.parametrize(
    ("replay", "lasts"),
    [
        (scripted("0 1L hook", boss(special_at=(99,))), 90),
        (scripted("0 1L hook", fever_full=1), 50),
    ],
    ids=["special", "fever"],
)
def test_a_strip_cuts_in_across_the_whole_screen(frames, replay, lasts):
    def crosses(frame):
        return (patch(frame, 0, 0.55, 1, 0.95).max(axis=(0, 2)) > 40).all()

    assert [*map(crosses, frames(replay, 9, 30, lasts, lasts + 11))] == [False, True, True, False]


def test_ready_go_and_each_ending_have_a_card_of_their_own(frames):
    cards = frames(scripted(), -60, -16)
    cards += frames(scripted("0 1L hook", boss(health=1)), 60, 200)
    cards += frames(scripted("", boss(seconds=1)), 130)
    shapes = [hue(patch(card, 0, 0.17, 1, 1), "any") for card in cards]
    assert all(shape.sum() > 1500 for shape in shapes)
    assert all((one ^ other).sum() > 1000 for n, one in enumerate(shapes) for other in shapes[:n])


def test_a_loading_bar_fills_between_stages(frames):
    replay = scripted("0 1L hook")
    bosses = boss(health=1), boss("robot")
    replay = evolve(replay, course=evolve(replay.course, mode=Variant.GAUNTLET, bosses=bosses))
    between_portraits = 0.47, 0.74, 0.53, 0.78
    empty, part, full = (
        count(f, between_portraits, "yellow") for f in frames(replay, 140, 190, 240)
    )
    assert 0 == empty < part < full


def signs_of_a_joint_strike(film):
    """In the ally's half. The ally throws nothing here, so all that they do is the joint strike."""
    film.hud = False
    shaken = film.frame()
    with pytest.MonkeyPatch.context() as still:
        still.setattr(Feedback, "kicked", lambda _, __, eye, ___: eye)
        steady = film.frame()
        film.hud = True
        overlay = changed(film.frame(), steady)
    pink, blue = (count(steady, (0.62, 0.25, 0.9, 0.62), glove) for glove in ("pink", "blue"))
    return {
        "both fists": pink > 100 and blue > 1000,
        "burst": count(steady, (0.5, 0.15, 1, 0.8), "purple") > 300,
        "number": patch(overlay, 0.44, 0.27, 0.56, 0.44).mean() > 0.6,
        "shake": changed(half(shaken, 2), half(steady, 2)).mean() > 0.02,
    }


def test_the_joint_strikes_four_signs_come_on_one_tick_on_hits_4_8_and_12(filming):
    # The tiger's place has little blue to be taken for a glove.
    tiger = evolve(DUMMY, look=boss("tiger").look)
    film = filming(scripted(volley(12, gap=50), tiger, Variant.DUET, fever_full=10**6), SIZE)
    for hit in range(1, 13):
        lands, joint = 50 * (hit - 1) + 10, hit % 4 == 0
        if joint:
            film.wind_to(lands - 1)
            early = signs_of_a_joint_strike(film)
            assert not any(early[sign] for sign in ("burst", "number", "shake")), hit
        film.wind_to(lands)
        signs = signs_of_a_joint_strike(film)
        assert signs == dict.fromkeys(signs, joint), hit
