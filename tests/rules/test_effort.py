import pytest

from rules.effort import Effort
from rules.replay import Replay
from tests.support.fights import script


def test_effort_counts_whiffs_and_the_time_that_an_arm_is_at_work():
    inputs = "0 1L straight, 10 1L hook, 20 2R hook, 100 1R raise, 130 1R lower"
    match, effort = Replay(script=script(inputs)).start(), Effort()
    for _ in range(200):
        effort.follow(match.fight.fighters[1], match.step())
    assert effort == Effort(punches=2, active_ticks=60 + 30)
    assert effort.active_seconds(speed=0.5) == 3
    assert Effort(active_ticks=3600).kilocalories(speed=1) == pytest.approx(3.2, abs=0.05)
