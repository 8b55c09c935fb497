import numpy as np
import pytest

from sensors.camera.joints import ELBOWS, WRISTS
from sensors.camera.lab.performances import Mark, Performance
from sensors.camera.lab.wrists import wrist_takes
from sensors.motion.arm import direction
from sensors.motion.gestures import Move
from sensors.motion.samples import SIDES

TIMES = np.arange(0, 6, 1 / 30)


def forearms(bearing, elevation, **known):
    joints = np.zeros((len(TIMES), 9, 3))
    joints[:, ELBOWS] = (0, 0.2, 0), (0, -0.2, 0)
    joints[:, WRISTS] = joints[:, ELBOWS] + 0.25 * direction(bearing, elevation)[:, None]
    return Performance(TIMES, joints, **known)


@pytest.mark.parametrize("side", SIDES)
def test_a_forearm_that_circles_to_the_left_reads_so_on_either_wrist(side):
    [take] = wrist_takes(forearms(3 * TIMES, 0 * TIMES), side)
    readings = take.rows[len(take.rows) // 2, 1:]
    assert take.hand == side
    assert readings[0] == pytest.approx(-(3**2) * 0.225 / 9.81, abs=0.01)
    assert readings[1:3] @ readings[4:] == pytest.approx(np.degrees(3), rel=0.01)


def test_blocks_and_punches_of_doubtful_kind_are_cut_out():
    marks = Mark(1, "left", Move.HOOK), Mark(2.5, "left", Move.HOOK, Move.UPPERCUT)
    performance = forearms(0 * TIMES, 0 * TIMES, marks=marks, blocks=(5.5,))
    first, second = wrist_takes(performance, "left")
    assert (first.kinds, second.kinds) == ((Move.HOOK,), ())
    assert first.rows[-1, 0] < 2.2
    assert 2.8 < second.rows[0, 0] < second.rows[-1, 0] < 5.2
