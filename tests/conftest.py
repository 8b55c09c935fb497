import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Stored files go to a fresh folder, never the user's own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DUALFIST_HOME", str(folder))
    return folder
