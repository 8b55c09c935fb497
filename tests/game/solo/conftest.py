import pytest


@pytest.fixture
def hud_only(stage, request, monkeypatch):
    """Frames hold only the canvas, on black, as with `house_lights_off`."""
    monkeypatch.setattr(stage.solo, "show", lambda: None)
    request.getfixturevalue("house_lights_off")
