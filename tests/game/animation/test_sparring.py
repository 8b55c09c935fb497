"""Poses, measured in metres. What they look like on screen is tested in tests/game/render."""

import random
import re
from functools import cache
from itertools import pairwise, product

import numpy as np
import pytest
from attrs import frozen

from game.animation.clip_files import built_in_library
from game.animation.contract import GLOVE_RADIUS, HEAD_RADIUS, across_the_ring
from game.animation.poses import side
from game.modes.versus.animation import VersusAnimation
from rules.core.inputs import PLAYERS, Hand, opponent_of
from rules.versus.events import Blocked, Landed
from tests.support.fights import bout

CLIPS = built_in_library()
BONES = CLIPS.skeleton
MODEL_COUNTER = (
    "0 1L straight, 0 2R raise, 31 2R lower, 31 2L straight, 45 2R straight, 91 2L straight"
)
TOUCHING = 0.05


@frozen
class Tick:
    places: dict
    events: list
    guards: dict
    faces: dict

    def bone(self, player, name):
        return self.places[player][BONES.index(name)]

    def glove(self, player, hand):
        return self.bone(player, f"glove.{side(hand)}")

    def gap(self, impact):
        """Between the glove and what the rules say that it met."""
        glove, defender = self.glove(impact.player, impact.hand), opponent_of(impact.player)
        if isinstance(impact, Landed):
            target, radius = self.bone(defender, "face"), HEAD_RADIUS
        else:
            target, radius = self.glove(defender, impact.guard), GLOVE_RADIUS
        return np.linalg.norm(glove - across_the_ring(target)) - radius - GLOVE_RADIUS


@cache
def acted(inputs, ticks, config=""):
    played, sparring, film = bout(inputs, config), VersusAnimation(CLIPS), []
    for tick in range(ticks):
        events = played.fight.step(played.script.inputs.get(tick, ()))
        sparring.follow(played.fight, events)
        film.append(
            Tick(
                {player: BONES.places(pose) for player, pose in sparring.poses().items()},
                events,
                {player: fighter.guards for player, fighter in played.fight.fighters.items()},
                {player: each.face for player, each in sparring.animators.items()},
            )
        )
    return film


def brawl(seed):
    dice = random.Random(seed)
    actions = ["straight", "hook", "uppercut", "raise", "lower", "lower"]
    ticks = sorted(dice.randrange(300) for _ in range(36))
    return ", ".join(
        f"{tick} {dice.choice('12')}{dice.choice('LR')} {dice.choice(actions)}" for tick in ticks
    )


def brawls():
    """Little stamina, so that fighters get winded as well as opened."""
    config = "match = {health = 99999}\nstamina = {maximum = 9000}"
    return [acted(brawl(seed), 330, config) for seed in range(5)]


def impacts(film):
    for number, tick in enumerate(film):
        yield from ((number, e) for e in tick.events if isinstance(e, Landed | Blocked))


def test_each_punch_of_the_model_counter_arrives_on_its_tick_and_not_before():
    film = acted(MODEL_COUNTER, 130)
    assert [tick for tick, _ in impacts(film)] == [30, 61, 75, 121]
    for tick, impact in impacts(film):
        assert abs(film[tick].gap(impact)) < TOUCHING
        assert film[tick - 2].gap(impact) > TOUCHING


@pytest.mark.parametrize(("kind", "hand"), list(product(["straight", "hook", "uppercut"], "LR")))
def test_a_punch_meets_the_face_or_the_guard_on_its_own_side(kind, hand):
    for defence in ("", "0 2L raise", "0 2R raise", "0 2L raise, 0 2R raise"):
        film = acted(f"0 1{hand} {kind}, {defence}".rstrip(", "), 31)
        [(tick, impact)] = impacts(film)
        assert abs(film[tick].gap(impact)) < TOUCHING
        assert (film[tick].glove(1, impact.hand)[0] > 0) == (hand == "R")


def test_in_any_brawl_every_punch_makes_contact():
    gaps = [film[tick].gap(impact) for film in brawls() for tick, impact in impacts(film)]
    assert len(gaps) > 40
    assert max(map(abs, gaps)) < TOUCHING


def test_a_guard_shows_within_five_frames_from_any_pose():
    seen = 0
    for film, player, hand in product(brawls(), PLAYERS, Hand):
        for ticks in zip(*(film[start:] for start in range(5)), strict=False):
            if all(hand in tick.guards[player] for tick in ticks):
                seen += 1
                assert ticks[-1].glove(player, hand)[2] > ticks[-1].bone(player, "face")[2] - 0.08
    assert seen > 100


def test_nothing_pops_from_one_tick_to_the_next():
    for film, player in product(brawls(), PLAYERS):
        for before, after in pairwise(film):
            jumps = np.linalg.norm(after.places[player] - before.places[player], axis=1)
            assert jumps.max() < 0.33
            assert jumps[BONES.index("face")] < 0.22


def test_arms_keep_their_length_and_stay_on_the_shoulders():
    for film, player, letter in product(brawls(), PLAYERS, "LR"):
        chain = ["chest", *(f"{bone}.{letter}" for bone in ("upper_arm", "forearm", "hand"))]
        joints = np.array([[tick.bone(player, bone) for bone in chain] for tick in film])
        shoulder, upper, lower = np.linalg.norm(np.diff(joints, axis=1), axis=2).T
        assert upper == pytest.approx(0.29, abs=0.002)
        assert lower == pytest.approx(0.27, abs=0.002)
        assert shoulder.max() < 0.45


def test_swapping_the_players_or_the_hands_mirrors_every_pose():
    inputs = "0 1L hook, 9 1R uppercut, 20 2R straight, 70 1L raise, 72 1R raise, 75 2L hook"
    film = acted(inputs, 130)
    swapped = acted(re.sub("[12](?=[LR])", lambda found: str(3 - int(found[0])), inputs), 130)
    flipped = acted(inputs.translate(str.maketrans("LR", "RL")), 130)
    twins = [BONES.index(name.translate(str.maketrans("LR", "RL"))) for name in BONES.names]
    for tick, swap, mirror in zip(film, swapped, flipped, strict=True):
        for player in PLAYERS:
            assert swap.places[opponent_of(player)] == pytest.approx(tick.places[player])
            assert mirror.places[player][twins] * (-1, 1, 1) == pytest.approx(
                tick.places[player], abs=0.005
            )


@pytest.mark.parametrize(("defence", "frozen_for"), [("", 4), (", 0 2L raise, 0 2R raise", 3)])
def test_hit_stop_freezes_the_punch_which_then_catches_up_by_frame_60(defence, frozen_for):
    film = acted("0 1R straight" + defence, 75)
    gloves = [tick.glove(1, Hand.RIGHT) for tick in film]
    assert gloves[30 + frozen_for] == pytest.approx(gloves[30], abs=0.002)
    assert gloves[31 + frozen_for][1] < gloves[30][1] - 0.02
    assert gloves[60] == pytest.approx(CLIPS.path("Stay", "glove.R")[0], abs=0.02)


def test_a_winded_punch_lands_on_time_and_comes_back_slowly():
    config = "winded = {recovery_per_second = 300}"
    winded = acted("0 1L straight," * 19 + "5 1R hook", 66, config)
    fresh = acted("5 1R hook", 66)
    [(tick, hook)] = [each for each in impacts(winded) if each[1].hand is Hand.RIGHT]
    assert tick == 35
    assert abs(winded[tick].gap(hook)) < TOUCHING
    assert winded[55].glove(1, Hand.RIGHT)[1] > fresh[55].glove(1, Hand.RIGHT)[1] + 0.1


def test_only_a_block_that_makes_an_opening_is_a_parry():
    def sweep(inputs):
        film = acted(inputs, 50)
        return film[49].glove(2, Hand.RIGHT)[0] - film[29].glove(2, Hand.RIGHT)[0]

    assert sweep("0 1L straight, 0 2R raise") > 0.1
    assert abs(sweep("0 1L straight, 0 2R raise, 0 2L raise")) < 0.02


def test_hits_come_in_three_strengths():
    def reel(before, swing):
        films = acted(f"{before}{swing} 1L straight", swing + 41), acted(before, swing + 41)
        struck, spared = (film[-1].bone(2, "face") for film in films)
        return np.linalg.norm(struck - spared)

    plain = reel("", 0)
    combo = reel("0 1L straight,", 65)
    in_an_opening = reel("0 2L straight, 0 1R raise,", 45)
    assert 0.2 < plain < combo * 0.85 < in_an_opening * 0.78


def test_a_guard_begun_after_a_hit_takes_over_the_whole_body():
    struck = acted("0 1L straight, 36 2L raise", 46)[45]
    untouched = acted("36 2L raise", 46)[45]
    assert struck.places[2] == pytest.approx(untouched.places[2], abs=0.005)


def test_a_forced_drop_snaps_the_glove_down_below_the_stance():
    film = acted("0 1L raise", 183)
    assert film[179].glove(1, Hand.LEFT)[2] > 1.45
    assert film[182].glove(1, Hand.LEFT)[2] < CLIPS.path("Stay", "glove.L")[0, 2]


def test_faces_follow_the_fight():
    assert acted("0 1L straight", 31)[30].faces == {1: "fierce", 2: "hurt"}
    assert acted("0 1L straight," * 19, 46)[45].faces[1] == "winded"
    assert acted("0 1L straight, 0 2R raise", 46)[45].faces[1] == "shocked"


def test_a_fist_on_its_way_has_gritted_teeth_behind_it_when_its_owner_is_hit():
    assert acted("0 1L straight, 20 2R hook", 33)[32].faces[2] == "gritting"


def test_a_hit_snaps_the_head_clear_of_the_glove_during_the_hit_stop():
    film = acted("0 1R straight", 35)
    assert abs(film[33].bone(2, "face")[0] - film[30].bone(2, "face")[0]) > 0.12
