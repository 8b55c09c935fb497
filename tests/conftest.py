import gc
import os
from contextlib import ExitStack, closing

import pytest

from game.controllers.camera.problems import installation_problem
from game.meeting import NETWORK_OFF
from game.modes.registry import all_beasts
from game.platform.errors import UserError
from sensors.camera.readings import CAMERAS_OFF, CameraProblem
from tests.support import fake_hid, needs
from ui.phrases import Language
from ui.toolkit.canvas import HEIGHT, WIDTH

hid = fake_hid.hid
if installation_problem() is CameraProblem.INTEL_MAC:
    # These import the camera's libraries.
    collect_ignore = [
        *("game/controllers/camera", "sensors/camera/test_tracking.py"),
        "game/modes/test_training.py",
    ]


def pytest_configure():
    """Give each worker's numpy and Mesa one thread, since the other workers need the cores."""
    for library, threads in (("OPENBLAS", "1"), ("OMP", "1"), ("LP", "0")):
        os.environ.setdefault(f"{library}_NUM_THREADS", threads)


def pytest_collection_finish():
    """Spare the garbage collector from going through all the modules and tests again and again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Stored files go to a fresh folder, never the user's own, and the system speaks English."""
    monkeypatch.setenv("LANGUAGE", "en")
    # No test may reach the computer's own Bluetooth, desktop, camera or network.
    for bus in ("SYSTEM", "SESSION"):
        monkeypatch.setenv(f"DBUS_{bus}_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")
    for name, value in (CAMERAS_OFF | NETWORK_OFF).items():
        monkeypatch.setenv(name, value)
    folder = tmp_path / "home"
    monkeypatch.setenv("DUALFIST_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def engine():
    """One offscreen GL context for the whole run: Panda3D allows one engine in a process."""
    from game.platform.engine import Engine

    try:
        engine = Engine(offscreen=True)
    except UserError as error:
        needs.lacking(str(error))
    yield engine
    engine.close()


@pytest.fixture(scope="session")
def _renderer(engine):
    from game.render.renderer import Renderer

    with closing(Renderer(engine, all_beasts())) as renderer:
        yield renderer


@pytest.fixture
def renderer(engine, _renderer):
    """One renderer for the whole run. A test may resize the engine: it is put back."""
    yield _renderer
    _renderer.reduced_motion = False
    engine.resize(WIDTH, HEIGHT)


@pytest.fixture
def canvas_only(engine, renderer, monkeypatch):
    """Frames hold only the canvas, on black. They are quick, and owe nothing to the 3D art."""
    monkeypatch.setattr(renderer, "compose", lambda *_: None)
    engine.compositor.eyes = ()


@pytest.fixture
def filming(engine, renderer):
    """`filming(replay, ...)` gives a `Film`, which draws any tick as `render` does."""
    from tests.support.film import Film
    from ui.toolkit.pen import Pen

    with ExitStack() as pens:

        def start(replay, size=(960, 540), language=Language.ENGLISH, mask_text=False, hud=True):
            pens.close()
            engine.resize(*size)
            pen = pens.enter_context(closing(Pen(engine.canvas, language, mask_text)))
            film = Film(engine, renderer, pen, hud)
            film.load(replay)
            return film

        yield start


@pytest.fixture
def arcade(engine, renderer):
    """The whole game, offscreen and silent, at its title screen."""
    from tests.support.arcade import Arcade

    with closing(Arcade(engine, renderer)) as arcade:
        yield arcade
