"""How each body stands, gestures and suffers, measured in metres."""

import copy
from itertools import combinations

import numpy as np
import pytest

from game.animation.acting import GESTURE_TICKS, Gesture
from game.animation.clip_files import built_in_library
from game.animation.contract import ACTORS, GESTURES, GLOVE_RADIUS, HEAD_RADIUS, WALK_ON_FRAMES
from game.animation.poses import glove_bone, side
from game.animation.quaternions import unit
from game.animation.viewpoints import eye_of
from game.match.presenter import OPENING
from game.modes.boss.animation import BossAnimation
from game.modes.boss.view import boss_contract
from game.modes.versus.presenter import VersusPresenter
from game.modes.versus.view_state import VersusViewState
from rules.boss.definition import BODIES
from rules.boss.match import BossMatch
from rules.core.inputs import Hand
from rules.core.looks import RIVAL_BODIES
from rules.core.setup import CHARACTERS
from tests.support.fights import bout
from tests.support.flurries import against

CLIPS = built_in_library()
BONES = CLIPS.skeleton
UPPER_BODY = [BONES.index(name) for name in ("face", "glove.L", "glove.R")]
EXCHANGE = "0 1L straight, 0 2R raise, 31 2R lower, 31 2L hook, 100 1R raise, 110 1R lower"


class Stage:
    """A scripted match in which 2P has this body."""

    def __init__(self, body, inputs="", config="", intro=False):
        self.played = bout(inputs, config)
        self.state = VersusViewState(CLIPS, ("male", f"{body}/frog"), 0, intro)
        self.tick = 0

    def run(self, ticks):
        fight, script = self.played.fight, self.played.script
        for tick in range(self.tick, self.tick + ticks):
            self.state.follow(fight, fight.step(script.inputs.get(tick, ())))
        self.tick += ticks
        return self

    @property
    def figure(self):
        return self.state.figures()[2]

    def place(self, bone):
        return BONES.place(self.figure.pose, bone)

    def gap_from(self, pose):
        return np.abs(BONES.places(self.figure.pose) - BONES.places(pose))[UPPER_BODY].max()


def test_every_built_in_body_stands_unlike_every_other():
    assert {*ACTORS} == {*CHARACTERS, *RIVAL_BODIES, *BODIES}
    loops = {body: BONES.paths(CLIPS.clips[f"Stay_{body}"])[:, UPPER_BODY] for body in ACTORS}
    ticks = np.arange(240)
    for one, other in combinations(loops.values(), 2):
        gaps = one[ticks % (len(one) - 1)] - other[ticks % (len(other) - 1)]
        assert np.linalg.norm(gaps, axis=-1).mean() > 0.05


@pytest.mark.parametrize("name", ["Weary", *(f"Stay_{body}" for body in ACTORS)])
def test_the_second_half_of_a_stance_mirrors_the_first(name):
    clip = CLIPS.clips[name]
    half = clip.frames // 2
    mirrored = BONES.paths(BONES.mirrored(clip))[: half + 1]
    assert np.abs(BONES.paths(clip)[half:] - mirrored).max() < 0.001


@pytest.mark.parametrize("body", RIVAL_BODIES)
def test_a_wind_up_is_the_same_from_any_stance_or_gesture(body):
    stage = Stage(body, "40 2L hook").run(10)
    stage.state.gesture(2, "taunt")
    assert stage.run(30 + 8).gap_from(CLIPS.clips["Punch_HookL"].at(7)) < 0.001


@pytest.mark.parametrize("idle", ["Weary", *(f"Stay_{body}" for body in ACTORS)])
def test_a_guard_stays_beside_the_head_however_the_body_moves(idle):
    guard = CLIPS.behind("Guard_R", idle)
    across, _, up = (CLIPS.path(guard, "glove.R") - CLIPS.path(guard, "face")).T
    assert across.min() > GLOVE_RADIUS
    assert np.abs(up).max() < HEAD_RADIUS
    assert (CLIPS.path(guard, "glove.L") < CLIPS.path(guard, "face") - HEAD_RADIUS)[:, 2].all()


def test_a_bodys_own_eye_sees_the_plain_stance():
    plain, acted = Stage("unknown", EXCHANGE), Stage("luna", EXCHANGE)
    furthest = 0
    for _ in range(150):
        expected, seen = (each.run(1).figure.pose for each in (plain, acted))
        gaps = BONES.places(seen.own or seen) - BONES.places(expected.own or expected)
        # Only the aim of its punch may differ, and that is the same in this script.
        assert np.abs(gaps).max() < 0.001
        furthest = max(furthest, acted.gap_from(expected))
    assert furthest > 0.1


@pytest.mark.parametrize("gesture", Gesture)
@pytest.mark.parametrize("ticks", [None, 150])
def test_a_gesture_shows_for_its_length_and_a_copy_goes_on_alike(gesture, ticks):
    stage, idle = Stage("disco").run(20), Stage("disco").run(20)
    stage.state.gesture(2, gesture.value, ticks)
    length = ticks or GESTURE_TICKS[gesture]
    assert stage.run(length // 2).gap_from(idle.run(length // 2).figure.pose) > 0.2
    twin = copy.deepcopy(stage)
    assert stage.run(length // 2 + 16).gap_from(idle.run(length // 2 + 16).figure.pose) < 0.001
    assert twin.run(length // 2 + 16).gap_from(stage.figure.pose) == 0


@pytest.mark.parametrize("hand", Hand)
def test_pointing_raises_the_fighters_own_hand_of_that_name(hand):
    stage = Stage("disco")
    stage.state.gesture(2, f"point_{hand}")
    high, low = (stage.run(15).place(glove_bone(each))[2] for each in (hand, hand.other))
    assert high > stage.place("face")[2] > low


@pytest.mark.parametrize(
    ("inputs", "gesture", "face"),
    [
        ("", "taunt", "joyful"),
        ("5 2L raise, 8 2L lower", "taunt", "focused"),
        ("0 1L straight", "taunt", "focused"),
        ("0 1L straight", "pant", "winded"),
    ],
)
def test_a_move_ends_any_gesture_but_a_hit_does_not_end_panting(inputs, gesture, face):
    stage = Stage("mochi", inputs)
    stage.state.gesture(2, gesture, 200)
    assert stage.run(100).figure.face == face


@pytest.mark.parametrize("body", RIVAL_BODIES)
def test_a_rival_comes_from_afar_and_is_in_its_stance_as_the_fight_begins(body):
    assert sum(VersusPresenter.lengths[phase] for phase in OPENING) >= WALK_ON_FRAMES
    stage = Stage(body, intro=True)
    assert stage.place("hips")[1] < -0.75
    for _ in range(WALK_ON_FRAMES):
        stage.state.rest()
    standing = CLIPS.clips[f"Stay_{body}"]
    assert all(stage.run(1).gap_from(standing.at(frame)) < 0.1 for frame in range(3))
    stage.state.winner = 1
    stage.state.celebrate()
    assert stage.gap_from(CLIPS.clips[f"Lose_{body}"].at(0)) < 0.001


@pytest.mark.parametrize("inputs", ["0 1R straight", "0 2R straight"])
def test_a_rage_takes_over_from_a_hit_or_a_landed_punch(inputs):
    stage = Stage("bruno", inputs).run(31)
    stage.state.gesture(2, "rage")
    assert stage.run(24).figure.face == "fierce"
    assert stage.gap_from(CLIPS.clips["Rage"].at(24)) < 0.001
    assert min(stage.place(glove_bone(hand))[2] for hand in Hand) > stage.place("face")[2] + 0.16


@pytest.mark.parametrize("clip", GESTURES)
def test_no_gesture_folds_a_raised_elbow_to_a_point(clip):
    for letter in "LR":
        shoulder, elbow, wrist = (
            CLIPS.path(clip, f"{bone}.{letter}") for bone in ("upper_arm", "forearm", "hand")
        )
        folded = (unit(shoulder - elbow) * unit(wrist - elbow)).sum(axis=1) > np.cos(np.radians(45))
        assert not (folded & (elbow[:, 2] > wrist[:, 2])).any()


def test_a_hit_goes_through_the_trunk_knees_and_gloves():
    struck, spared = Stage("unknown", "0 1R straight").run(31), Stage("unknown").run(31)
    moved = dict.fromkeys(("upper_arm.L", "hips", "glove.L", "glove.R"), 0)
    for _ in range(30):
        struck.run(1), spared.run(1)
        for bone, most in moved.items():
            moved[bone] = max(most, np.linalg.norm(struck.place(bone) - spared.place(bone)))
    assert min(moved.values()) > 0.12
    assert min(moved["glove.L"], moved["glove.R"]) > 0.25


@pytest.mark.parametrize(("health", "face"), [(500, "weary"), (600, "focused")])
def test_a_fighter_near_defeat_looks_it(health, face):
    stage = Stage("male", "0 1R straight", f"match = {{health = {health}}}").run(120)
    assert stage.figure.face == face
    assert (stage.gap_from(CLIPS.clips["Weary"].at(120)) < 0.001) == (face == "weary")


def test_an_open_fighter_has_arms_wide_and_up_and_still_sees_both_gloves():
    stage = Stage("male", "0 2L straight, 0 1R raise").run(48)
    for _ in range(55):
        pose = stage.run(1).figure.pose
        for bone in map(glove_bone, Hand):
            across, _, up = stage.place(bone) - stage.place("face")
            assert abs(across) > 0.4
            assert up > 0.1
            seen = eye_of(CLIPS, pose).project(BONES.place(pose.own, bone))
            assert np.abs(seen - 0.5).max() < 0.56


@pytest.mark.parametrize("boss", BODIES)
def test_a_hook_at_a_boss_lands_bent_with_the_spare_glove_clear(boss):
    replay = against(boss, ["hooks"], 40, 200)
    match = BossMatch(replay.course)
    animation = BossAnimation(boss_contract(CLIPS).built_in, match.fight.boss.look)
    footing, landed = animation.footing, 0
    for tick in range(200):
        animation.follow(match.fight, match.step(replay.script.inputs.get(tick, ())))
        if animation.foe.strikes or len(hooks := animation.boxers[1].strikes) != 1:
            continue
        (foe, boxers), [hook] = animation.poses(), hooks
        spare = BONES.place(boxers[1], glove_bone(hook.hand.other))
        theirs = footing.to_boxer(BONES.place(foe, hook.bone))
        assert np.linalg.norm(spare - theirs) > GLOVE_RADIUS * (1 + footing.size) - 0.01
        if hook.frames_to_go == 0:
            landed += 1
            arm = [f"{bone}.{side(hook.hand)}" for bone in ("upper_arm", "forearm", "hand")]
            upper, lower = unit(np.diff([BONES.place(boxers[1], bone) for bone in arm], axis=0))
            assert np.degrees(np.arccos(upper @ lower)) > 30
    assert landed
