"""What the soaks share. None of them may touch the user's files, speakers or Bluetooth."""

import os
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def scratch_home():
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DUALFIST_HOME=f"{folder}/home",
            DBUS_SYSTEM_BUS_ADDRESS=f"unix:path={folder}/no-bus",
            ALSOFT_DRIVERS="null",
        )
        yield Path(folder, "home")


@contextmanager
def machinery(size):
    """The engine, the stage, and a real mixer that nobody hears."""
    from game.audio.sound import Sound
    from game.engine import Engine
    from game.view.stage import Stage

    with (
        closing(Engine(True, size)) as engine,
        closing(Sound()) as sound,
        closing(Stage(engine)) as stage,
    ):
        yield engine, stage, sound
