"""`clips FILE`, given a character or an arena."""

import json
from contextlib import closing

import numpy as np
import pytest
from PIL import Image

from game.animation.clip_files import FIGHTER_CLIPS
from game.modes.registry import all_beasts
from game.render.art import Art
from game.tools.clips.models import Content, ModelReport, content_of
from game.tools.clips.viewer import ClipViewer, WatchedFile
from tests.game.tools.clips.test_check import run
from tests.support.clip_files import BUILT_IN, retimed
from tests.support.strangers import Stranger, write_scenery
from ui.phrases import Language

GREEN = 0.1, 0.8, 0.1
FLOOR, WALL = ((0, 0, -0.5), (14, 14, 1), GREEN), ((0, 6, 2), (14, 1, 4), GREEN)
NOD = retimed(BUILT_IN.clips["Stay"], range(2))


def character(rig="mixamo"):
    return Stranger().add_armature(rig).add_body()


def green_share(picture):
    """Return how much of the left half, which is Eye_P1's, is green."""
    red, green, blue = np.moveaxis(picture[:, : picture.shape[1] // 2, :3].astype(int), -1, 0)
    return ((green > red + 15) & (green > blue + 15)).mean()


@pytest.mark.parametrize(
    ("write", "content"),
    [
        (lambda path: character().save(path), "character"),
        (lambda path: character().add_take("Idle", NOD).save(path), "character"),
        (lambda path: character("german").save(path), "character"),
        (lambda path: write_scenery(path, FLOOR, WALL), "arena"),
        (lambda path: character().add_take("JSG01_2P_Stay", NOD).save(path), "clips"),
        (lambda path: character().add_take("JSG1_2P_Stay", NOD).save(path), "clips"),
        (lambda path: Stranger().add_armature("unity").add_take("Jab", NOD).save(path), "clips"),
        (
            lambda path: path.write_bytes(
                FIGHTER_CLIPS.read_bytes().replace(b"JSG01_2P_", b"My punch ")
            ),
            "clips",
        ),
    ],
)
def test_a_file_is_judged_as_what_it_holds(tmp_path, write, content):
    write(path := tmp_path / "mine.glb")
    assert content_of(path) == content


def test_a_refused_character_fails_the_check_with_the_games_own_reason(tmp_path):
    path = character("german").save(tmp_path / "hans.glb")
    verdict = ModelReport.of(path, Content.CHARACTER, Art(all_beasts()))
    first, cause, _ = verdict.lines()
    assert (first, "holds no humanoid" in cause) == ("FAIL  hans.glb, as a character", True)
    done = run(path, "--json")
    assert (done.returncode, json.loads(done.stdout)) == (1, verdict.as_json())


def test_an_arena_of_any_name_passes_and_gets_a_sheet(tmp_path):
    path = write_scenery(tmp_path / "castle.glb", FLOOR, WALL)
    done = run(path, "--check", "--sheet", tmp_path / "sheet.png")
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "ok    castle.glb, as an arena")
    assert green_share(np.asarray(Image.open(tmp_path / "sheet.png"))) > 0.1


def test_the_viewer_shows_a_character_and_keeps_it_through_a_bad_save(checker, tmp_path):
    path = character().save(tmp_path / "Giant.glb")
    file = WatchedFile(path, content=content_of(path))
    with closing(ClipViewer(checker, file, Language.ENGLISH)) as viewer:
        for problems in (0, 1):
            viewer.update(1)
            viewer.draw()
            assert (viewer.state.body, len(viewer.panel.problems)) == ("giant", problems)
            assert green_share(checker.screenshot()) > 0.01
            path.write_bytes(path.read_bytes()[:999])
