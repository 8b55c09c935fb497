import pytest

from game.tools.clips.sheet import CELL
from ui.toolkit.canvas import HEIGHT, WIDTH


@pytest.fixture
def checker(engine):
    """The engine, at the size at which `dualfist clips --check` draws."""
    engine.resize(*CELL)
    yield engine
    engine.resize(WIDTH, HEIGHT)
