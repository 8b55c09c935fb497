"""Once the bell has gone, no file is read and no shader compiled."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.screen import MAIN

# In a process of its own, since whatever another test has loaded would stay loaded.
PROGRAM = """
import json, sys
from game.app import App
from game.bench import busy_match
from game.bench.script import LAST_TICK
from game.devices.presses import Press
from game.scenes.solo.bout import BossScene
from game.scenes.solo.beats import OPENING_TICKS
from game.signals import Frame
from game.storage.bosses import built_in_roster
from rules.replay import Setup
from rules.solo.run import Mode

with App.start(offscreen=True, size=(128, 72)) as app:
    context, versus = app.context, sys.argv[1] == "versus"
    if versus:
        busy_match.begin(app)
    else:
        course = built_in_roster().course(Mode.DUET, 0, "dragon")
        context.open(BossScene(context, course, Setup(("keyboard", "keyboard"))))
        for _ in range(OPENING_TICKS // 10 + 1):
            app.advance(Frame(10))
            app.draw()
    prepared, opened = context.engine.window.get_gsg().get_prepared_objects(), []
    before = prepared.get_num_prepared_shaders()
    sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
    for number in range(LAST_TICK // 3 if versus else 110):
        keys = (Press("wieo"[number % 4]), Press("wieo"[number % 4], down=False))
        app.advance(Frame(3) if versus else Frame(9, keys))
        app.draw()
    print(json.dumps([opened, before, prepared.get_num_prepared_shaders()]))
"""


@pytest.mark.parametrize("mode", ["versus", "duet"])
def test_a_match_reads_no_file_and_compiles_no_shader(engine, mode):
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM, mode],
        cwd=MAIN.parent,
        env=os.environ | {"ALSOFT_DRIVERS": "null"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    opened, shaders_before, shaders_after = json.loads(done.stdout.splitlines()[-1])
    assert opened == []
    assert shaders_after == shaders_before > 10
