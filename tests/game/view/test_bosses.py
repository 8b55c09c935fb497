"""The boss stage: where gloves are, and what each half shows."""

from itertools import combinations

import numpy as np
import pytest

from game.animation.contract import GLOVE_RADIUS, HEAD_RADIUS
from game.animation.poses import side
from game.animation.solo.encounter import Encounter
from game.storage.bosses import built_in_roster
from game.storage.clips import boss_contract, built_in_repertoire
from game.view.solo.stage import SoloShot
from rules.solo.events import Hit, Hurt, Shielded
from tests.support.boss_fights import boss, boss_bout
from tests.support.pictures import changed, half, near, patch

CLIPS = boss_contract(built_in_repertoire()).built_in
BONES = CLIPS.skeleton
PLAYERS = {1: "female", 2: "male"}
GOLD = (255, 222, 70)


@pytest.fixture
def solo(engine, stage):
    engine.resize(384, 216)
    return stage.solo


@pytest.fixture
def frame(engine, solo):
    def draw():
        solo.show()
        engine.draw()
        return engine.screenshot()

    return draw


@pytest.fixture
def fought(solo, frame):
    def until(tick, inputs, opponent, **config):
        bout = boss_bout(inputs, opponent, **config)
        solo.begin(opponent, PLAYERS, seed=0)
        for _ in range(tick + 1):
            solo.follow(bout.fight, bout.step())
        return frame()

    return until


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
    encounter, gaps = Encounter(CLIPS, float(opponent.look.size)), {}
    size, to_boxer = encounter.footing.size, encounter.footing.to_boxer
    for _ in range(320):
        events = bout.step()
        encounter.follow(bout.fight, events)
        for event in (each for each in events if isinstance(each, Hit | Hurt | Shielded)):
            foe, boxers = encounter.poses()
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
            assert (half(near(picture, (255, 92, 41), 14), player).sum() > 30) == wanted


@pytest.mark.parametrize("shot", ["ENTRANCE", "DEATH", "VICTORY", "DEFEAT", "TRANSITION"])
def test_each_camera_move_moves_and_only_the_entrance_ends_at_the_eye(solo, frame, shot):
    solo.begin(boss("tiger"), PLAYERS, seed=0)
    eye = frame()
    solo.cut(SoloShot[shot])
    first = frame()
    for _ in range(150):
        solo.rest()
    assert changed(first, frame()).mean() > 0.25
    assert (changed(eye, frame()).mean() < 0.08) == (shot == "ENTRANCE")


def test_a_remembered_moment_is_drawn_again_the_same(solo, frame, fought):
    before = fought(12, "0 1L hook", boss("frog"))
    memory = solo.remember()
    fought(3, "", boss("dragon"))
    solo.recall(memory)
    assert not changed(frame(), before, by=2).any()
