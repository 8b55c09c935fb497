"""What an outstretched arm chooses, and what nothing else does."""

import numpy as np
import pytest

from game.controllers.camera.pointing import Pointing, wrists_in
from game.controllers.fists import SLOTS
from tests.support import needs
from tests.support.walking_up import CHIN, FOREHEAD, SIDE, WIDE, towards
from ui.pages.common import dial
from ui.toolkit.canvas import Rect
from ui.toolkit.menu import Button, Menu, MenuCommand

LEFT, RIGHT = SLOTS[:2]
FIRST, SMALL, ADULTS, DIAL = (
    Rect.around(960, 500, 400, 120),
    Rect.around(300, 900, 60, 60),
    Rect.around(1000, 150, 300, 80),
    Rect.around(1400, 900, 480, 76),
)


class Page:
    def __init__(self):
        self.chosen, self.pointing = [], Pointing()
        buttons = [
            Button(FIRST, None, lambda: self.chosen.append("first")),
            Button(ADULTS, None, lambda: self.chosen.append("adults"), needs_key=True),
            Button(SMALL, None, lambda: self.chosen.append("small")),
            dial(DIAL, "", self.chosen.append),
        ]
        self.menu = Menu(buttons.copy)

    def hold(self, right, seconds, left=SIDE):
        self.see({LEFT: left[1], RIGHT: right[1]}, round(60 * seconds))

    def see(self, wrists, ticks):
        for _ in range(ticks):
            for signal in self.pointing.tick(self.menu, wrists):
                if action := self.menu.handle(signal):
                    action()

    def point(self, x, y, seconds):
        self.hold(WIDE, 0.5)
        self.hold(towards(x, y), seconds)


def test_resting_near_a_small_button_chooses_it_once():
    page = Page()
    page.point(SMALL.x + 200, SMALL.y - 100, 1)
    assert (page.menu.focus, page.chosen) == (2, [])
    page.hold(towards(SMALL.x + 200, SMALL.y - 100), 5)
    assert page.chosen == ["small"]


def test_a_dial_keeps_turning_towards_the_half_that_is_pointed_at():
    page = Page()
    page.point(DIAL.x, DIAL.y, 3)
    assert page.chosen == [-1, -1]


def test_an_arm_that_drops_leaves_the_focus_where_it_was():
    page = Page()
    page.point(*SMALL.centre, 0.8)
    page.hold(SIDE, 3)
    assert (page.menu.focus, page.chosen) == (0, [])


def test_an_arm_left_out_chooses_nothing_on_the_next_page():
    page = Page()
    page.point(*FIRST.centre, 1)
    page.pointing.reset()
    page.hold(towards(*FIRST.centre), 5)
    assert page.chosen == []


@pytest.mark.parametrize(
    ("left", "right"),
    [(CHIN, CHIN), (CHIN, WIDE), (SIDE, FOREHEAD), (WIDE, WIDE), (SIDE, towards(1400, 900))],
    ids=["stance", "lead hand out", "guard", "stretching", "leaning on something"],
)
def test_a_pose_that_is_held_chooses_nothing(left, right):
    page = Page()
    page.hold(right, 5, left)
    assert page.chosen == []


@pytest.mark.parametrize("turn", [-30, 0, 30])
def test_real_stances_footwork_blocks_and_punches_choose_nothing(turn):
    takes = [path for path in needs.shared("mocap").rglob("*.csv") if path.stem != "index"]
    page = Page()
    for path in takes:
        points = np.loadtxt(path, delimiter=",", skiprows=1)[:, 1:].reshape(-1, 9, 3)
        x, _, z = (points[:, 1] - points[:, 2]).mean(axis=0)
        angle = np.arctan2(z, x) + np.radians(turn)
        across = points @ (np.cos(angle), 0, np.sin(angle))
        for joints in np.stack([across, -points[..., 1]], axis=-1):
            page.see(wrists_in(joints, 1), ticks=2)
        page.hold(SIDE, 0.1)
    assert (len(takes), page.chosen) == (83, [])


def test_arms_pass_over_a_button_that_needs_a_key():
    page = Page()
    page.point(*ADULTS.centre, 3)
    assert "adults" not in page.chosen
    page.menu.focus = 0
    assert page.menu.by_arms(MenuCommand.NEXT) == [MenuCommand.NEXT] * 2
    page.menu.handle(MenuCommand.NEXT)
    assert page.menu.by_arms(MenuCommand.CONFIRM) == []
    assert page.menu.handle(MenuCommand.CONFIRM)
