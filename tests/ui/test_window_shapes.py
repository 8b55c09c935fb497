"""The HUD keeps to the window's edges, whatever its shape."""

import numpy as np
import pytest
from attrs import evolve

from rules.core.setup import Setup
from rules.training.drills import Drill
from tests.support.flurries import against, drill
from tests.support.moments import scripted
from ui.hud.frame import is_on_pause_button

SHAPES = {"4:3": (480, 360), "16:10": (480, 300), "21:9": (630, 270)}
SCALE = 4
GUARDS = scripted("0 1L raise, 0 1R raise, 0 2L raise, 0 2R raise")
AT_THE_TOP_ONLY = against("frog", ["flapping"] * 2, 200, 1)
WITH_SIDE_BARS = {
    "versus": GUARDS,
    "against a bot": evolve(GUARDS, setup=Setup(("keyboard", "bot:easy"))),
    "one pupil": drill(Drill.MITTS, ["flapping"], 200, 100),
    "two pupils": drill(Drill.MITTS, ["flapping"] * 2, 20, 20),
}

pytestmark = [pytest.mark.usefixtures("canvas_only"), pytest.mark.parametrize("shape", SHAPES)]


def bright(filming, replay, shape):
    film = filming(replay, SHAPES[shape])
    film.wind_to(25)
    return film.frame().max(axis=2) > 120


@pytest.mark.parametrize("match", WITH_SIDE_BARS)
def test_side_bars_run_down_the_windows_edges(filming, match, shape):
    marked = bright(filming, WITH_SIDE_BARS[match], shape)
    for column in (marked[:, 19 // SCALE], marked[:, -1 - 19 // SCALE]):
        assert column[len(column) // 4 : -40 // SCALE].all()


def test_the_rows_lie_along_the_top_and_leave_the_foot_to_the_gloves(filming, shape):
    marked = bright(filming, scripted(), shape)
    assert marked[0].mean() > 0.95
    assert not marked[144 // SCALE :].any()


@pytest.mark.parametrize("replay", [scripted(), AT_THE_TOP_ONLY], ids=["versus", "duet"])
def test_the_timer_is_at_the_top_and_the_pause_button_works_in_the_corner(filming, replay, shape):
    marked = bright(filming, replay, shape)
    height, width = marked.shape
    assert marked[: 60 // SCALE, width // 2 - 30 : width // 2 + 30].any()
    rows, columns = np.nonzero(marked[: 100 // SCALE, -100 // SCALE :])
    x = 960 + SCALE * (width / 2 + columns.mean()) - 100
    y = 540 + SCALE * (rows.mean() - height / 2)
    assert len(rows) > 40
    assert is_on_pause_button(x, y)
    assert not is_on_pause_button(x, 540)
