"""What the soaks share. None may touch the user's files, speakers, camera, radio or network."""

import os
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from game.meeting import NETWORK_OFF
from game.modes.registry import all_beasts, all_sounds
from sensors.camera.readings import CAMERAS_OFF


@contextmanager
def scratch_home():
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DUALFIST_HOME=f"{folder}/home",
            DBUS_SYSTEM_BUS_ADDRESS=f"unix:path={folder}/no-bus",
            DBUS_SESSION_BUS_ADDRESS=f"unix:path={folder}/no-bus",
            ALSOFT_DRIVERS="null",
            **CAMERAS_OFF,
            **NETWORK_OFF,
        )
        yield Path(folder, "home")


@contextmanager
def machinery(size):
    """The engine, the renderer, and a real mixer that nobody hears."""
    from game.audio.sound import Sound
    from game.platform.engine import Engine
    from game.render.renderer import Renderer

    with (
        closing(Engine(True, size)) as engine,
        closing(Sound(all_sounds())) as sound,
        closing(Renderer(engine, all_beasts())) as renderer,
    ):
        yield engine, renderer, sound
