import pytest

from game.errors import UserError
from tests.support import needs


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Stored files go to a fresh folder, never the user's own."""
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
