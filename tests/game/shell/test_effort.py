from datetime import date

import pytest
from attrs import evolve

from game.players.profile import Activity
from rules.core.effort import Effort
from rules.core.setup import Setup
from rules.versus.match import VersusReplay
from tests.support.family import seat
from tests.support.fights import script

INPUTS = "0 1L straight, 10 1L hook, 20 2R hook, 100 1R raise, 130 1R lower"


def test_effort_counts_whiffs_and_the_time_that_a_real_arm_is_at_work(filming):
    replay = VersusReplay(script=script(INPUTS))
    film = filming(evolve(replay, setup=Setup(("camera", "keyboard"))))
    film.wind_to(199)
    arms, keys = film.presenter.efforts.values()
    assert arms == Effort(punches=2, real_punches=2, active_ticks=60 + 30, physical=True)
    assert arms.active_seconds(speed=0.5) == 3
    assert evolve(arms, active_ticks=3600).kilocalories(speed=1) == pytest.approx(3.2, abs=0.05)
    assert keys == Effort(punches=1)
    assert (film.presenter.active_seconds(2), film.presenter.kilocalories(2)) == (None, None)


@pytest.mark.parametrize(("physical", "expected"), [(False, (50, 20)), (True, (52, 21))])
def test_only_real_arms_add_to_a_day(arcade, monkeypatch, physical, expected):
    monkeypatch.setattr(arcade.app.controllers["keyboard"], "physical", physical)
    seat(arcade, "Mia")
    arcade.app.household.profile("Mia").add_activity(date.today(), Activity(50, 20))
    arcade.start_match("keyboard", "bot:easy", names=("Mia", ""))
    arcade.tap("w", "e")
    arcade.wait(70)
    arcade.restart()
    assert arcade.app.household.profile("Mia").days == {date.today(): expected}
