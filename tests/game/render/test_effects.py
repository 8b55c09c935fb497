"""Each effect, in the half that it belongs to and not in the other."""

from itertools import product

import numpy as np
import pytest
from scipy.ndimage import binary_opening

from game.render.cameras import EyeCamera
from game.render.effects import Effects, Wash
from rules.core.inputs import PLAYERS, opponent_of
from tests.support import moments
from tests.support.moments import scripted
from tests.support.pictures import (
    DEUTERANOPIA,
    GREYSCALE,
    PROTANOPIA,
    changed,
    half,
    hue,
    near,
    patch,
    seen_with,
)

SMALL = 480, 270
SWEAT = 158, 219, 255
GOLD, BURST, FIRE = (255, 222, 70), (255, 221, 225), (199, 51, 133)
TEAM = {1: (250, 90, 130), 2: (70, 150, 245)}

pytestmark = pytest.mark.parametrize("player", PLAYERS)


@pytest.fixture
def views(filming, player):
    """The player's half and the opponent's, on one tick."""

    def at(replay, tick, hud=False):
        film = filming(replay, SMALL, hud=hud, mask_text=True)
        film.wind_to(tick)
        frame = film.frame()
        return half(frame, player), half(frame, opponent_of(player))

    return at


@pytest.fixture
def no_sparks(monkeypatch):
    """Their streaks reach the rafters, where washes are measured."""
    monkeypatch.setattr(Effects, "spark", lambda *_: None)


@pytest.fixture
def drawn_by(views):
    """The player's and the opponent's pixels that one of `Effects`' methods changes."""

    def pixels(method, replay, tick):
        shown = views(replay, tick)
        with pytest.MonkeyPatch.context() as without:
            without.setattr(Effects, method, lambda *_, **__: None)
            return [changed(*pair) for pair in zip(shown, views(replay, tick), strict=True)]

    return pixels


def by_side(pixels):
    return [part.sum() for part in np.split(pixels, 2, axis=1)]


def rafters(view):
    """The darkest part of the hall, where nothing but a wash changes the colour."""
    return np.percentile(patch(view, 0.3, 0, 0.7, 0.12).reshape(-1, 3), 25, axis=0)


def post_effects(view, plain, colour):
    """How strong a wash of this colour must be, to turn `plain` into `view`."""
    towards = np.array(colour) - rafters(plain)
    return (rafters(view) - rafters(plain)) @ towards / (towards @ towards)


RED, WARM_WHITE, GREY = (242, 51, 46), (255, 242, 209), (184, 184, 191)


def test_being_hit_is_red_and_landing_is_warm_white(views, no_sparks, player):
    plain, _ = views(scripted(), 30)
    hit, landing = views(moments.hit(player, "L"), 30)
    assert post_effects(hit, plain, RED) == pytest.approx(0.3, abs=0.04)
    assert post_effects(landing, plain, WARM_WHITE) == pytest.approx(0.13, abs=0.04)
    assert rafters(hit)[0] > 2 * rafters(hit)[1]
    assert rafters(landing)[0] < 1.3 * rafters(landing)[1]


def test_the_red_keeps_to_the_edges(views, player, monkeypatch):
    washed, _ = views(moments.hit(player, "L"), 30)
    monkeypatch.setattr("game.render.feedback.Feedback.wash", lambda *_: Wash())
    change = np.abs(washed.astype(int) - views(moments.hit(player, "L"), 30)[0])
    assert patch(change, 0, 0, 0.2, 0.2).mean() > 5 * patch(change, 0.35, 0.35, 0.65, 0.65).mean()


def test_a_hit_while_open_is_two_fifths_as_red(views, player):
    other = opponent_of(player)
    plain, _ = views(scripted(), 30)
    hit, _ = views(scripted(f"0 {player}L straight, 0 {other}R raise, 70 {other}L straight"), 100)
    assert post_effects(hit, plain, RED) == pytest.approx(0.3 * 0.4, abs=0.04)


def test_flashes_weaken_when_they_repeat_and_when_asked_to(views, renderer, player):
    other = opponent_of(player)
    plain, _ = views(scripted(), 30)
    flurry = scripted(f"0 {other}L straight, 20 {player}L straight, 40 {other}R straight")
    assert 0.03 < post_effects(views(flurry, 70)[0], plain, RED) < 0.13
    renderer.reduced_motion = True
    assert 0.06 < post_effects(views(moments.hit(player, "L"), 30)[0], plain, RED) < 0.15


def test_a_block_greys_only_the_attacker(views, no_sparks, player):
    plain, _ = views(scripted(), 30)
    blocker, blocked = views(moments.block(player, "L"), 30)
    assert post_effects(blocked, plain, GREY) == pytest.approx(0.10, abs=0.04)
    assert post_effects(blocker, plain, GREY) == pytest.approx(0, abs=0.03)


@pytest.mark.parametrize("side", "LR")
def test_a_block_shows_a_shield_at_that_guard_in_both_halves(drawn_by, player, side):
    blocker, blocked = (
        by_side(binary_opening(each, iterations=4))[:: 1 if side == "L" else -1]
        for each in drawn_by("spark", moments.block(player, side), 36)
    )
    assert blocker[0] > 1000 > 5 * blocker[1]
    assert blocked[1] > 800 > 5 * blocked[0]


def test_the_blockers_shield_is_blue_and_the_attackers_is_grey_and_smaller(views, drawn_by, player):
    block = moments.block(player, "L")
    shields = [binary_opening(each, iterations=4) for each in drawn_by("spark", block, 36)]
    blocker, blocked = (view[part] for view, part in zip(views(block, 36), shields, strict=True))
    assert hue(blocker, "blue").mean() > 0.4
    assert (np.ptp(blocked, axis=1) < 30).mean() > 0.9
    assert len(blocker) > 1.5 * len(blocked)


@pytest.mark.parametrize("tick", [33, 73], ids=["bold", "thin"])
def test_a_hits_burst_is_not_the_yellow_of_a_wind_up_in_any_eyes(views, drawn_by, player, tick):
    hits = scripted(f"0 {player}L straight, 40 {player}R straight")
    for view, burst in zip(views(hits, tick), drawn_by("spark", hits, tick), strict=True):
        assert burst.sum() > 500
        assert hue(view[burst], "yellow").mean() < 0.01
        for vision in (DEUTERANOPIA, PROTANOPIA):
            tell = seen_with(np.array(GOLD), vision)
            assert near(seen_with(view[burst], vision), tell, 40).mean() < 0.03


def test_only_the_one_who_lands_a_punch_sees_a_burst_and_sweat(
    views, drawn_by, monkeypatch, player
):
    def counts(replay, colour):
        sparks = zip(views(replay, 38), drawn_by("spark", replay, 38), strict=True)
        return [binary_opening(near(v, colour, 14) & own, iterations=2).sum() for v, own in sparks]

    hit, block = moments.hit(player, "L"), moments.block(player, "L")
    victim, attacker = counts(hit, BURST)
    assert attacker > 300 > 20 * max(victim, *counts(block, BURST))
    sweat = near(views(hit, 40)[1], SWEAT, 14) & drawn_by("spark", hit, 40)[1]
    assert sweat.sum() > 8
    wet, spark = [views(each, 40)[1] for each in (hit, block)], Effects.spark
    monkeypatch.setattr(Effects, "spark", lambda *given: spark(*given[:3], sweat=False))
    assert changed(wet[0], views(hit, 40)[1]).sum() > 8
    assert changed(wet[1], views(block, 40)[1]).sum() < 3


def test_rays_stand_behind_an_open_opponent_and_fade_for_a_tell(drawn_by, player):
    other = opponent_of(player)
    blocked = f"0 {other}L straight, 0 {player}R raise"
    chance, opened = drawn_by("rays", scripted(blocked), 60)
    assert chance.mean() > 0.1 > 0 == opened.sum()
    winding, _ = drawn_by("rays", scripted(f"{blocked}, 48 {other}R hook"), 60)
    assert winding.sum() < chance.sum() / 4


@pytest.mark.parametrize("kind", ["straight", "hook", "uppercut"])
def test_the_ring_stays_in_view_though_its_owner_reels(drawn_by, player, kind):
    reeling = scripted(f"0 {player}L hook, 26 {opponent_of(player)}L {kind}")
    for tick in range(38, 50, 3):
        ring, _ = drawn_by("glint", reeling, tick)
        assert ring.sum() > 200
        assert max(ring[:, 0].sum(), ring[:, -1].sum()) < 25, "only a point may cross the edge"


def test_fevers_fire_never_covers_a_wind_up(views, drawn_by, monkeypatch, player):
    other = opponent_of(player)
    replay = scripted(f"0 {other}L straight," * 19 + f"0 {player}R raise")
    fire, _ = drawn_by("fever", replay, 12)
    monkeypatch.setattr(Effects, "fever", lambda *_, **__: None)
    fist = binary_opening(near(views(replay, 12)[0], TEAM[other], 25), iterations=2)
    assert fist.sum() > 500
    assert (fist & fire).sum() < 20


@pytest.mark.parametrize("side", "LR")
def test_a_wind_up_glints_on_the_side_to_guard_even_through_that_guard(views, player, side):
    punch = f"0 {opponent_of(player)}{moments.OTHER[side]} hook, 0 {player}{side} raise"
    watcher, puncher = (
        patch(near(v, GOLD, 22), 0, 0.15, 1, 0.6) for v in views(scripted(punch), 12)
    )
    left, right = by_side(watcher)
    assert (left > 40 > 5 > right) if side == "L" else (right > 40 > 5 > left)
    assert puncher.sum() < 5


def test_a_punch_leaves_a_trail(drawn_by, player):
    trail, _ = drawn_by("trail", scripted(f"0 {opponent_of(player)}R uppercut"), 25)
    left, right = by_side(trail)
    assert left > 100 > 5 > right


def test_a_hit_shakes_far_more_than_a_block_and_little_when_calm(views, renderer, player):
    other = opponent_of(player)
    guarded = f"0 {player}L raise, 0 {player}R raise, 0 {other}L straight"

    def shake(replay):
        """In metres."""
        eyes = []
        with pytest.MonkeyPatch.context() as watching:
            watching.setattr(EyeCamera, "look", lambda _, __, eye: eyes.append(eye.position))
            for tick in (30, 34):
                views(replay, tick)
        return np.linalg.norm((eyes[player + 1] - eyes[player - 1])[::2])

    hit = shake(moments.hit(player, "R"))
    assert hit > 0.02
    assert shake(scripted(guarded)) < hit / 3
    renderer.reduced_motion = True
    assert shake(moments.hit(player, "R")) < hit / 2


def test_landing_pushes_the_camera_in_and_being_blocked_pulls_it_back(views, renderer, player):
    other = opponent_of(player)

    def growth(inputs):
        """How much lower the opponent's buckle is than it is with the kicks turned down."""

        def buckle(reduced_motion):
            renderer.reduced_motion = reduced_motion
            view = patch(views(scripted(inputs), 33)[0], 0.4, 0.7, 0.6, 1)
            return np.argwhere(near(view, (240, 190, 85), 34))[:, 0].mean()

        return buckle(reduced_motion=False) - buckle(reduced_motion=True)

    assert growth(f"0 {player}L straight") > 2
    assert growth(f"0 {player}L straight, 0 {other}L raise, 0 {other}R raise") < -1


def test_a_double_guard_darkens_only_its_own_corners(views, player):
    plain, _ = views(scripted(), 20)
    covered, other = views(scripted(f"0 {player}L raise, 0 {player}R raise"), 20)
    corner = 0, 0, 0.15, 0.15
    assert patch(covered, *corner).mean() / patch(plain, *corner).mean() == pytest.approx(
        0.8, abs=0.08
    )
    assert patch(other, *corner).mean() == pytest.approx(patch(plain, *corner).mean(), rel=0.01)


def test_winded_is_grey_with_sagging_gloves_while_the_opponent_has_stars_waves_and_fire(
    views, player
):
    plain, _ = views(scripted(), 108)
    winded, feverish = views(moments.flail(player), 108)
    red, green, _ = rafters(winded) - rafters(plain)
    assert green > 12
    assert red < green + 3

    def gloves(view):
        red, green, _ = np.moveaxis(patch(view, 0, 0.74, 0.25, 0.87).astype(int), -1, 0)
        return (red > green + 30 if player == 1 else green > red + 20).mean()

    assert gloves(plain) > 0.3 > 0.15 > gloves(winded)

    for sign in (
        lambda view: patch(near(view, GOLD, 22), 0.2, 0.2, 0.8, 0.5).sum(),
        lambda view: patch(near(view, FIRE, 14), 0, 0.4, 0.5, 1).sum(),
        lambda view: patch(near(view, FIRE, 14), 0.5, 0.4, 1, 1).sum(),
        lambda view: patch(near(view, (15, 95, 200), 30), 0, 0, 1, 0.2).sum(),
    ):
        assert sign(feverish) > 40
        assert sign(winded) == sign(plain) == 0


def test_block_and_hit_differ_without_colour(views, player):
    hit, block = (
        views(make(player, "L"), 32, hud=True)[0] for make in (moments.hit, moments.block)
    )
    for vision, edge in product(
        [GREYSCALE, DEUTERANOPIA, PROTANOPIA], [(0, 0, 1, 1), (0.97, 0.3, 1, 0.7)]
    ):
        first, second = (patch(seen_with(view, vision), *edge) for view in (hit, block))
        assert changed(first, second).mean() > 0.35
