import numpy as np
import pytest
from scipy.ndimage import binary_erosion

from game.cli import bench
from game.cli.bench import SCHEDULE, measure
from game.render.art import Art
from game.render.meshes import load_parts
from game.render.quality import Quality, QualityGovernor
from game.tools.bench import textured_art
from game.tools.bench.figures import Run, as_json, lines
from game.tools.bench.script import LAST_TICK, SCRIPT, knockout_config
from rules.core.events import Whiffed
from rules.core.setup import CHARACTERS
from rules.versus.events import Blocked, FeverBegan, Landed, MatchEnded, WindedBegan
from rules.versus.match import VersusReplay
from tests.support.moments import block, flail
from tests.support.pictures import changed


def test_the_busy_match_has_every_effect_and_ends_in_a_knockout():
    match = VersusReplay(knockout_config(), script=SCRIPT).start()
    events = [event for tick in range(LAST_TICK + 1) for event in match.step(SCRIPT.at(tick))]
    assert {Landed, Blocked, Whiffed, WindedBegan, FeverBegan, MatchEnded} <= set(map(type, events))
    assert any(isinstance(event, Landed) and event.in_opening for event in events)
    assert match.fight.outcome.ending == "ko"


def test_figures_are_worked_out_from_each_frames_best_run():
    steady = [0.03] * 227
    # A stumble in only one run is the machine's. One that is in all three is the game's.
    runs = [[*steady[:-3], 0.06, 0.06, 0.06] for _ in range(3)]
    runs[0][5] = runs[1][6] = runs[2][7] = 0.3
    times = {probe: [[0.01] * 5] for probe in SCHEDULE} | {"medium": runs, "game": [[0.04]]}
    found = {probe: list(map(Run, its)) for probe, its in times.items()}
    # The computer was half as fast in the second run, and the first had a stumble.
    found["logic"] = [Run([1, 9], baseline=[0.1, 0.1]), Run([2, 6], baseline=[0.2, 0.2])]
    found["textured"] = found["rollback"] = [Run([3, 5], baseline=[2, 2])]
    ratios = as_json(found)["ratios"]
    assert (ratios["p99_vs_median"], ratios["startup"], ratios["low_vs_floor"]) == (2, 4, 1)
    assert (ratios["logic_vs_bare"], ratios["textured_vs_medium"]) == (20, 2)
    assert ratios["default_vs_floor"] == pytest.approx(3.16, abs=0.01)
    verdicts = {line.split()[0]: line.split()[-1] for line in list(lines(found))[1:-1]}
    assert (verdicts["startup"], verdicts["low_vs_floor"]) == ("MISSED", "met")


def test_the_textured_frame_has_characters_of_40000_triangles_and_stores_nothing(home):
    textured_art.put_in(art := Art({}))
    for body in ("female", "male"):
        meshes = [mesh for part in ("Body", "Arm_L", "Arm_R") for mesh in art.parts(body)[part]]
        assert sum(len(mesh.triangles) for mesh in meshes if mesh.material) >= 40_000
    assert art.parts("arenas/hall")["Scenery"][0].material.texture.x_size == 1024
    assert not home.exists()


@pytest.mark.parametrize(("probe", "count"), [("logic", 227), ("empty", 1)])
def test_a_probe_runs_and_stores_nothing_among_the_players_files(home, probe, count):
    assert len(measure(probe).seconds) == count
    assert not home.exists()


@pytest.mark.parametrize(
    ("frames", "settles_at"),
    [
        ([1 / 60] * 600, Quality.HIGH),
        (([1 / 60] * 20 + [0.4]) * 30, Quality.HIGH),
        ([1 / 30] * 50 + [1 / 60] * 600, Quality.MEDIUM),
        ([1 / 30] * 50 + [1 / 200] * 600, Quality.MEDIUM),
        ([1 / 30] * 50 + [1 / 200] * 1300, Quality.HIGH),
        ([1 / 8] * 26, Quality.LOW),
    ],
)
def test_quality_drops_for_slow_frames_not_for_a_hitch_and_climbs_back_warily(frames, settles_at):
    chosen, fixed = (
        QualityGovernor(Quality.HIGH, automatic=True),
        QualityGovernor(Quality.HIGH, automatic=False),
    )
    for seconds in frames:
        chosen.note_frame(seconds)
        fixed.note_frame(seconds)
    assert (chosen.quality, fixed.quality) == (settles_at, Quality.HIGH)


@pytest.mark.parametrize(("replay", "tick"), [(block(1, "L"), 33), (flail(2), 14)])
def test_no_quality_drops_a_cue(filming, renderer, monkeypatch, replay, tick):
    film = filming(replay, size=(1280, 720))
    film.wind_to(tick)
    best = film.frame()
    # A coarser glove catches the light elsewhere, so the meshes are compared apart, below.
    monkeypatch.setattr(renderer.ring._models, "_quality", lambda: Quality.HIGH)
    for quality in (Quality.MEDIUM, Quality.LOW):
        monkeypatch.setattr(renderer.governor, "quality", quality)
        differs = changed(film.frame(), best, by=60)
        # Only along edges: a missing star or glint would leave a solid patch.
        assert differs.any()
        assert not binary_erosion(differs, np.ones((15, 15))).any()


@pytest.mark.parametrize("body", CHARACTERS)
def test_no_quality_drops_a_part_of_a_body(body):
    def extents(quality):
        parts = load_parts(body, quality.detail)
        points = {name: np.vstack([m.vertices[:, :3] for m in parts[name]]) for name in parts}
        return {name: np.ptp(each, axis=0) for name, each in points.items()}

    best = extents(Quality.HIGH)
    for quality in (Quality.MEDIUM, Quality.LOW):
        assert extents(quality) == {name: pytest.approx(best[name], abs=0.03) for name in best}


def test_a_disturbed_run_of_the_logic_is_run_again(monkeypatch, capsys):
    quiet, crowded = Run([1]), Run([2], crowded=True)
    later = iter([crowded, quiet])
    monkeypatch.setattr(bench, "measure", lambda _: next(later, crowded))
    bench.retry_logic(runs := [quiet, crowded])
    assert runs == [quiet, quiet]
    assert "busy" not in capsys.readouterr().err
    bench.retry_logic([crowded])
    assert "busy" in capsys.readouterr().err
