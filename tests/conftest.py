from contextlib import ExitStack, closing

import pytest

from game.errors import UserError
from tests.support import needs
from ui.canvas import HEIGHT, WIDTH
from ui.phrases import Language


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Stored files go to a fresh folder, never the user's own, and the system speaks English."""
    monkeypatch.setenv("LANGUAGE", "en")
    # No test may reach the computer's own Bluetooth.
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")
    folder = tmp_path / "home"
    monkeypatch.setenv("DUALFIST_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def engine():
    """One offscreen GL context for the whole run: Panda3D allows one engine in a process."""
    from game.engine import Engine

    try:
        engine = Engine(offscreen=True)
    except UserError as error:
        needs.lacking(str(error))
    yield engine
    engine.close()


@pytest.fixture(scope="session")
def _stage(engine):
    from game.view.stage import Stage

    with closing(Stage(engine)) as stage:
        yield stage


@pytest.fixture
def stage(engine, _stage):
    """One stage for the whole run. A test may resize the engine: it is put back."""
    yield _stage
    _stage.calm = False
    engine.resize(WIDTH, HEIGHT)


@pytest.fixture
def house_lights_off(engine, stage, monkeypatch):
    """Frames hold only the canvas, on black. They are quick, and owe nothing to the 3D art."""
    from game.engine import CANVAS_SORT

    monkeypatch.setattr(stage, "show", lambda shot: None)
    buffers = [each for each in engine.base.graphicsEngine.windows if each != engine.window]
    regions = [each for each in engine.window.display_regions if each.sort < CANVAS_SORT]
    lit = [each for each in (*buffers, *regions) if each.active]
    for each in lit:
        each.active = False
    yield
    for each in lit:
        each.active = True


@pytest.fixture
def filming(engine, stage):
    """`filming(replay, ...)` gives a `Film`, which draws any tick as `render` does."""
    from game.film import Film
    from ui.pen import Pen

    with ExitStack() as pens:

        def start(replay, size=(960, 540), language=Language.ENGLISH, mask_text=False, hud=True):
            pens.close()
            engine.resize(*size)
            pen = pens.enter_context(closing(Pen(engine.canvas, language, mask_text)))
            film = Film(engine, stage, pen, hud)
            film.load(replay)
            return film

        yield start


@pytest.fixture
def arcade(engine, stage):
    """The whole game, offscreen and silent, at its title screen."""
    from tests.support.arcade import Arcade

    with closing(Arcade(engine, stage)) as arcade:
        yield arcade
