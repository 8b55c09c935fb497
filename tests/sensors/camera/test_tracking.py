"""Drawn people before the real pose model."""

from contextlib import closing

import numpy as np
import pytest
from attrs import evolve

from game.tools.bench.puppet import GREEN, RED, room, standing
from sensors.camera.blazepose import Landmarker, PersonFinder
from sensors.camera.detector import settled
from sensors.camera.joints import body_size, chest
from sensors.camera.pipeline import Pipeline
from sensors.camera.readings import Advice
from tests.support.camera import RATE, SIZE, SPOTS, duet, filmed, performing
from tests.support.walking_up import ACROSS, CHIN, FOREHEAD, WIDE, moving, rest

BLUE = 190, 110, 40


def watch(pictures, players=(1, 2)):
    with closing(Pipeline(players)) as pipeline:
        return [pipeline.feed(n / RATE, picture) for n, picture in enumerate(pictures)]


def moves(readings, player):
    gestures = [each for reading in readings for each in reading.gestures.get(player, ())]
    return [f"{hand} {gesture.move}" for hand, gesture in settled(gestures)]


def test_trimming_the_model_moves_no_joint():
    picture = room([(standing(*SPOTS[1], left="guard"), RED)], SIZE)
    [crop] = PersonFinder().find(picture, 320, 640)
    trimmed, published = (Landmarker(each).place(picture, crop).joints for each in (True, False))
    assert np.allclose(trimmed, published, atol=0.01)
    assert np.abs(trimmed - standing(*SPOTS[1], left="guard")).mean() < 6


def test_each_player_has_their_own_side_and_their_own_hands():
    readings = watch(
        duet(["still", "left guard", "right hook"], ["still", "left hook", "right guard"])
    )
    assert moves(readings, 1) == ["left raise", "left lower", "right hook"]
    assert moves(readings, 2) == ["left hook", "right raise", "right lower"]


def test_a_parent_and_a_small_child_fit_one_picture_and_so_does_someone_seen_from_the_waist():
    parent = performing((470, 190, 150), "still", "right guard")
    child = performing((130, 220, 48), "still", "left guard")
    readings = watch(filmed((parent, RED), (child, GREEN)))
    assert [moves(readings, player)[0] for player in (1, 2)] == ["right raise", "left raise"]


def test_someone_who_walks_behind_takes_nobodys_place():
    walker = [standing(x, 120, 45) for x in np.linspace(700, -60, 70)]
    players = [performing(SPOTS[p], "still", "left guard", "right hook") for p in (1, 2)]
    readings = watch(filmed((walker, BLUE), (players[0], RED), (players[1], GREEN)))
    for player in (1, 2):
        assert moves(readings, player) == ["left raise", "left lower", "right hook"]
        assert all(abs(chest(each.bodies[player])[0] - SPOTS[player][0]) < 15 for each in readings)


def test_a_sibling_who_waves_is_not_taken_for_a_player_who_has_stepped_out():
    joining = performing(SPOTS[1], "still", "left guard")
    player = [*joining, *[None] * 70, *performing(SPOTS[1], "still", "right hook")]
    sibling = performing((150, 130, 70), *["still"] * 6, "right guard", "left hook")
    readings = watch(filmed((sibling, BLUE), (player, RED)), players=[1])
    assert not any(each.bodies for each in readings[len(joining) + 1 : len(joining) + 70])
    assert moves(readings, 1) == ["left raise", "left lower", "right hook"]


def test_a_boxer_on_a_poster_never_plays_and_gives_way_to_a_smaller_child():
    poster = [standing(150, 120, 85, "guard", "guard")]
    child = [*[None] * 45, *performing((480, 170, 55), "still", "still", "right guard")]
    readings = watch(filmed((poster, BLUE), (child, RED)), players=[1])
    assert not any(each.confirmed for each in readings[:45])
    assert moves(readings, 1) == ["right raise", "right lower"]
    assert body_size(readings[-1].bodies[1]) < 65


def test_a_thing_whose_joints_wander_while_its_picture_stays_still_never_plays(monkeypatch):
    """So it is with furniture that the pose model takes for a person."""
    place = Landmarker.place
    wandering = iter(performing(SPOTS[1], "still", "left guard", "right hook") * 2)

    def misplace(*given):
        return (body := place(*given)) and evolve(body, joints=next(wandering))

    monkeypatch.setattr(Landmarker, "place", misplace)
    still, rng = room([(standing(*SPOTS[1]), RED)], SIZE), np.random.default_rng(0)
    noisy = ((0.8 + n / 400) * still + rng.normal(0, 3, still.shape) for n in range(75))
    readings = watch((each.clip(0, 255).astype(np.uint8) for each in noisy), players=[1])
    assert all(each.bodies and not each.confirmed for each in readings)
    assert moves(readings, 1) == []


def test_someone_whose_arms_are_out_of_the_picture_does_nothing_and_is_told_to_step_back():
    seated = [standing(320 + 8 * np.sin(n / 5), 300, 190) for n in range(40)]
    readings = watch(filmed((seated, RED)), players=[1])
    assert moves(readings, 1) == []
    assert readings[-1].unseen[1] == {"left", "right"}
    assert {each.advice(1) for each in readings[RATE // 2 :]} == {Advice.STEP_BACK}


def test_someone_seen_from_the_chest_up_guards_and_punches_from_the_chin():
    steps = [*rest(0.5, CHIN), (FOREHEAD, CHIN, 0.3), (FOREHEAD, CHIN, 0.4), *rest(0.3, CHIN)]
    steps += [(CHIN, WIDE, 0.3), (CHIN, ACROSS, 0.2), *rest(0.3, CHIN)]
    readings = watch(filmed((moving((320, 265, 160), steps, (CHIN, CHIN)), RED)), players=[1])
    assert moves(readings, 1) == ["left raise", "left lower", "right hook"]
    assert {each.advice(1) for each in readings} == {None}


@pytest.mark.parametrize(
    ("spots", "brightness", "advice"),
    [
        (SPOTS.values(), 1, None),
        ([SPOTS[2]], 1, Advice.STEP_IN),
        ([(385, 130, 75), (255, 130, 75)], 1, Advice.STEP_APART),
        ([(480, 40, 100)], 1, Advice.STEP_BACK),
        (SPOTS.values(), 0.15, Advice.MORE_LIGHT),
    ],
)
def test_it_says_what_is_wrong_with_where_a_player_stands(spots, brightness, advice):
    picture = room([(standing(*spot), RED) for spot in spots], SIZE)
    assert watch([(picture * brightness).astype(np.uint8)] * 3)[-1].advice(1) is advice
