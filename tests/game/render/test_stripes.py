"""Bold stripes on an artist's character would flash as it sways, so they are faded."""

from contextlib import closing

import numpy as np
import pytest

from game.animation.clip_files import built_in_library
from game.animation.viewpoints import Viewpoint
from game.modes.registry import all_beasts
from game.render.quality import Quality
from game.render.renderer import CameraPlacement, Renderer
from tests.support import strangers
from tests.support.hazards import BLACK, WHITE, stripes
from tests.support.pictures import luminance
from tests.support.strangers import Stranger

LIBRARY = built_in_library()


def wearing(picture):
    """A board on the chest, and a face with one pair of stripes."""
    file = Stranger().add_armature("unity").add_body(colour=WHITE, picture=stripes(1))
    return file.add_box("chest", (0.36, 0.02, 0.3), (0, 0.14, 0), WHITE, picture=picture)


def painted_in_materials(monkeypatch):
    file = wearing(b"")
    # Only each box's front, so that the light falls evenly on it.
    monkeypatch.setattr(strangers, "CUBE_FACES", strangers.CUBE_FACES[6:8])
    for number in range(-4, 5):
        file.add_box("chest", (0.02, 0, 0.3), (0.04 * number, 0.152, 0), BLACK)
    return file


@pytest.fixture
def contrasts(engine, home):
    """A function that gives the range of luminance on a file's chest, and on its face."""

    def measure(file):
        file.save(home / "characters" / "male.glb")
        engine.resize(128, 72)
        with closing(Renderer(engine, all_beasts(), Quality.LOW)) as renderer:
            assert not renderer.notices
            renderer.ring.dress(1, "male")
            (boxer := renderer.ring.boxers[1]).set_pose(LIBRARY.stance)
            for bone in ("chest", "face"):
                at = boxer.proportions.places(LIBRARY.stance)[LIBRARY.skeleton.index(bone)]
                view = Viewpoint(at + np.array([0, 1.5, 0]), at, fov=2.5)
                renderer.compose({1: CameraPlacement(renderer.ring.corners[1], view)})
                engine.draw()
                yield np.ptp(luminance(engine.screenshot()))

    yield measure
    engine.resize(1920, 1080)


@pytest.mark.parametrize(
    "file",
    [
        lambda _: wearing(stripes(7)),
        lambda _: wearing(stripes(14, 60, 160, upright=False)),
        painted_in_materials,
    ],
    ids=["black and white", "grey hoops", "materials"],
)
def test_bold_stripes_are_faded_until_they_cannot_flash_and_the_face_is_kept(
    contrasts, file, monkeypatch
):
    chest, face = contrasts(file(monkeypatch))
    assert 0.02 < chest < 0.1
    assert face > 0.5


def test_a_few_broad_stripes_are_kept(contrasts):
    chest, _ = contrasts(wearing(stripes(4)))
    assert chest > 0.5
