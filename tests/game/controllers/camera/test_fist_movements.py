"""How far a camera player's fists are from their own rest, and the gloves that follow them."""

import numpy as np
import pytest

from game.animation.poses import glove_bone
from game.controllers.camera.fist_movements import FistMovements
from game.match.mode import Plan
from game.match.presenter import Phase
from game.tools.bench.puppet import RED, standing
from rules.core.inputs import Hand
from rules.core.setup import Setup
from sensors.camera.joints import WRISTS
from sensors.camera.readings import Reading
from tests.support import camera
from tests.support.camera import SPOTS, duet, filmed, performing

living_room = camera.living_room
RESTS = {"sides": (0.5, 1.05), "chest": (0.25, 0.3), "chin": (0.15, -0.15)}
STILL = dict.fromkeys(Hand, pytest.approx(0, abs=0.02))


class Player:
    def __init__(self, rest):
        self.rest, self._movements, self._t = RESTS[rest], FistMovements(1), 0

    def holds(self, seconds, left=0j, raised=(), unseen=(), spot=(300, 200, 100)):
        """The left fist is `left` from its rest: to the player's right, and up."""
        (x, y), joints = self.rest, standing(*spot)
        joints[WRISTS] = np.array([(x - left.real, y - left.imag), (-x, y)]) * spot[2] + spot[:2]
        for _ in range(round(30 * seconds) or 1):
            self._t += 1 / 30
            seen = {1: joints}, frozenset({1}), {}, {1: frozenset(unseen)}, frozenset()
            moved = self._movements.of(Reading(self._t, (640, 480), 128, *seen), raised)
        return moved


@pytest.mark.parametrize("rest", RESTS)
@pytest.mark.parametrize("way", [0.4, -0.4, 0.4j, -0.4j])
def test_a_fist_is_followed_about_its_own_rest_from_the_first_picture(rest, way):
    player = Player(rest)
    assert player.holds(2) == STILL
    assert player.holds(0, way) == STILL | {Hand.LEFT: pytest.approx(way, abs=0.05)}
    assert player.holds(1, way)[Hand.LEFT] == pytest.approx(way, abs=0.05)
    assert player.holds(0) == STILL


def test_a_new_rest_is_learnt_but_a_held_guard_is_not_one():
    player = Player("chest")
    player.holds(3)
    assert player.holds(9, 0.5j, raised=[Hand.LEFT])[Hand.LEFT].imag > 0.4
    assert player.holds(0) == STILL
    player.rest = RESTS["sides"]
    assert player.holds(6) == STILL


def test_fists_that_were_held_up_to_start_the_match_are_soon_at_rest():
    player = Player("sides")
    assert Hand.LEFT not in player.holds(1, 1.2j, raised=[Hand.LEFT])
    player.holds(0.1, 0.6j)
    assert player.holds(0.3) == STILL


def test_walking_about_moves_no_fist():
    player = Player("chest")
    player.holds(1)
    assert player.holds(0, spot=(100, 150, 60)) == STILL


def test_an_unseen_arm_is_left_out_and_teaches_nothing():
    player = Player("chest")
    player.holds(1)
    assert player.holds(5, -1j, unseen=["left"]).keys() == {Hand.RIGHT}
    assert player.holds(0) == STILL


@pytest.mark.usefixtures("canvas_only")
def test_the_glove_rises_before_the_guard_is_detected(arcade, living_room, renderer):
    arcade.stack.open(arcade.navigator.match(Plan("versus"), Setup(("camera", "keyboard"))))
    living_room.show(duet(["still", "left guard"], []))
    presenter = arcade.live.presenter
    living_room.until(lambda: presenter.phase is Phase.FIGHT)
    library, fight = renderer.library, presenter.match.fight

    def rises(player):
        poses = presenter.followers[player].applied(library, library.stance), library.stance
        return [
            np.subtract(*(library.skeleton.place(p, glove_bone(h))[2] for p in poses)) for h in Hand
        ]

    assert rises(1) == pytest.approx([0, 0], abs=0.01)
    early = []
    for picture in filmed((performing(SPOTS[1], "right guard")[:16], RED)):
        living_room.show([picture])
        early += [rises(1)] * (not fight.is_raised(1, Hand.RIGHT))
    assert fight.is_raised(1, Hand.RIGHT)
    assert sum(right > 0.03 for _, right in early) >= 3
    assert max(abs(left) for left, _ in early) < 0.02
    assert rises(2) == [0, 0]
