import math

import pytest

from sensors.motion.calibration import Calibration

STORED = {
    "version": 1,
    "axes": [[0, 1, 0], [-1, 0, 0], [0, 0, 1]],
    "guard_deg": 55,
    "strength_g": 3.5,
    "examples": [],
}
HOOK = {"kind": "hook", "trace": [[0, 0, 1]] * 30}


def test_version_1_is_read_and_written_back():
    calibration = Calibration.from_data(STORED)
    assert calibration == Calibration(((0, 1, 0), (-1, 0, 0), (0, 0, 1)), 55, 3.5)
    assert calibration.to_data() == STORED


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "needs a newer Dual Fist"),
        ({"version": True}, "version: must be 1"),
        ({"guard": 50}, "unknown field 'guard'"),
        ({"guard_deg": 5}, "guard_deg: must be a number from 25 to 80"),
        ({"strength_g": math.nan}, "strength_g: must be a number"),
        ({"axes": [[1, 0, 0]]}, "axes: must be 3 lists"),
        ({"axes": [[1, 0, 0], [0, -1, 0], [0, 0, 1]]}, "axes: must be a rotation"),
        ({"examples": [HOOK]}, "all three kinds"),
        ({"examples": [HOOK | {"kind": "slap"}]}, r"examples\[0\].kind"),
        ({"examples": [HOOK | {"trace": []}]}, r"examples\[0\].trace"),
    ],
)
def test_a_damaged_calibration_names_its_field(change, cause):
    with pytest.raises(ValueError, match=cause):
        Calibration.from_data(STORED | change)
