"""The boss view: where gloves are, and what each half shows."""

from copy import deepcopy
from itertools import combinations

import numpy as np
import pytest

from game.animation.clip_files import built_in_library
from game.animation.contract import GLOVE_RADIUS, HEAD_RADIUS
from game.animation.poses import side
from game.modes.boss.animation import BossAnimation
from game.modes.boss.roster_files import built_in_roster
from game.modes.boss.shots import BossShot
from game.modes.boss.view import BossView, boss_contract
from game.modes.boss.view_state import BossViewState
from rules.boss.events import Hit, Hurt, Shielded
from tests.support.boss_fights import boss, boss_bout
from tests.support.pictures import changed, half, near, patch

CLIPS = boss_contract(built_in_library()).built_in
BONES = CLIPS.skeleton
GOLD = (255, 222, 70)


def begin(opponent):
    return BossViewState(CLIPS, opponent, ("female", "male"), seed=0)


@pytest.fixture
def frame(engine, renderer):
    def draw(state):
        renderer.view(BossView).show(state)
        engine.draw()
        return engine.screenshot()

    engine.resize(384, 216)
    return draw


def after(tick, inputs, opponent, **config):
    bout, state = boss_bout(inputs, opponent, **config), begin(opponent)
    for _ in range(tick + 1):
        state.follow(bout.fight, bout.step())
    return state


@pytest.fixture
def fought(frame):
    return lambda *bout, **config: frame(after(*bout, **config))


@pytest.mark.parametrize(
    ("key", "attack", "guard"),
    [("frog", "hop_hop", "200 1R raise"), ("bear", "paw_swipe", "200 1L raise, 200 1R raise")],
)
def test_every_glove_touches_what_it_hits_however_fast_they_come(key, attack, guard):
    kinds = ["straight", "hook", "straight", "uppercut", "straight"]
    flurry = [
        f"{tick} 1{'LR'[n % 3 % 2]} {kinds[n % 5]}" for n, tick in enumerate(range(0, 190, 7))
    ]
    opponent = boss(key, attack=attack, rest_ticks=1, health=9000)
    bout = boss_bout(", ".join([*flurry, guard]), opponent, fever_full=9000)
    animation, gaps = BossAnimation(CLIPS, opponent.look), {}
    size, to_boxer = animation.footing.size, animation.footing.to_boxer
    for _ in range(320):
        events = bout.step()
        animation.follow(bout.fight, events)
        for event in (each for each in events if isinstance(each, Hit | Hurt | Shielded)):
            foe, boxers = animation.poses()
            hand = event.hand if isinstance(event, Hit) else event.guard.hands[0]
            mine, theirs, reach = {
                Hit: (f"glove.{side(hand)}", "face", HEAD_RADIUS * size + GLOVE_RADIUS),
                Hurt: ("face", f"glove.{side(hand.other)}", HEAD_RADIUS + GLOVE_RADIUS * size),
                Shielded: (f"glove.{side(hand)}", f"glove.{side(hand.other)}", 2 * GLOVE_RADIUS),
            }[type(event)]
            apart = BONES.place(boxers[1], mine) - to_boxer(BONES.place(foe, theirs))
            gaps.setdefault(type(event), []).append(np.linalg.norm(apart) - reach)
    assert set(gaps) == {Hit, Hurt, Shielded}
    assert np.abs(np.concatenate(list(gaps.values()))).max() < 0.06


def test_the_three_straights_take_three_paths():
    heights = [
        CLIPS.path(f"Punch_{each}R", "glove.R")[24, 2] for each in ("Low", "Straight", "Over")
    ]
    assert np.diff(heights).min() > 0.15


def test_every_boss_has_its_own_look_and_arena(fought):
    frames = [fought(0, "", each) for each in built_in_roster().bosses.values()]
    for first, second in combinations(frames, 2):
        assert patch(changed(first, second), 0.42, 0.3, 0.58, 0.7).mean() > 0.5
        assert patch(changed(first, second, by=8), 0, 0.85, 0.15, 1).mean() > 0.5


@pytest.mark.parametrize(
    ("attack", "sides"), [("lily_left", [1]), ("lily_right", [2]), ("bear_hug", [1, 2])]
)
def test_a_wind_up_glints_on_the_side_to_guard(fought, attack, sides):
    checkpoint = built_in_roster().attacks[attack].checkpoints[0].frame
    picture = fought(61 + checkpoint - 24, "", boss("rabbit", attack=attack, rest_ticks=1))
    glint = patch(near(picture, GOLD, 22), 0.2, 0.1, 0.8, 0.6)
    assert [each for each in (1, 2) if half(glint, each).sum() > 20] == sides


def test_one_player_has_the_whole_screen_until_an_ally_arrives_in_blue(fought):
    def heads(picture):
        fur = patch(near(picture, (255, 154, 38), 25), 0, 0.3, 1, 0.5).any(axis=0)
        return [bool(fur[round(len(fur) * share)]) for share in (0.25, 0.5, 0.75)]

    assert heads(fought(0, "", boss("tiger"))) == [False, True, False]
    settled = fought(50, "0 join", boss("tiger"))
    assert heads(settled) == [True, False, True]
    bluer = (fought(1, "0 join", boss("tiger")).astype(int) - settled)[..., 2]
    assert half(bluer, 2).mean() > 40 > 5 > abs(half(bluer, 1).mean())


def test_fever_puts_waves_in_place_of_the_arena_and_fire_on_both_gloves(fought):
    for fever_full, wanted in ((30, True), (9000, False)):
        picture = fought(60, "0 1L straight", boss("robot"), fever_full=fever_full)
        red, _, blue = np.moveaxis(patch(picture, 0, 0, 0.3, 1).astype(int), -1, 0)
        assert ((blue > red + 70).mean() > 0.8) == wanted
        for player in (1, 2):
            fire = near(patch(picture, 0, 0.5, 1, 0.8), (199, 51, 133), 12)
            assert (half(fire, player).sum() > 30) == wanted


@pytest.mark.parametrize("shot", ["ENTRANCE", "DEATH", "VICTORY", "DEFEAT", "TRANSITION"])
def test_each_camera_move_moves_and_only_the_entrance_ends_at_the_eye(frame, shot):
    state = begin(boss("tiger"))
    eye = frame(state)
    state.cut(BossShot[shot])
    first = frame(state)
    for _ in range(150):
        state.rest()
    assert changed(first, frame(state)).mean() > 0.25
    assert (changed(eye, frame(state)).mean() < 0.08) == (shot == "ENTRANCE")


def test_a_copied_moment_is_drawn_again_the_same(frame, fought):
    before = frame(state := after(12, "0 1L hook", boss("frog")))
    copy = deepcopy(state)
    fought(3, "", boss("dragon"))
    assert not changed(frame(copy), before, by=2).any()
