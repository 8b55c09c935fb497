"""A match in the real window, on four simulated Joy-Cons that replay real recordings.

    python -m tests.soaks.joycons DATA

DATA is the detector's data folder, with gyroscopes. It fails unless each hand's punches are
counted within 10%, nine in ten are named rightly, every Joy-Con rumbles, and one that drops out
in the middle pauses the match and comes back.
"""

import json
import operator
import os
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import numpy as np

import main as dualfist
from game.controllers.fists import SLOTS
from game.controllers.wrists.bindings import Binding, save_bindings
from game.match.replay_files import saved_replays
from rules.core.inputs import PUNCHES
from sensors.motion.calibration import Calibration, vectors
from sensors.motion.lab.distortions import rotation
from sensors.motion.lab.takes import load_takes
from sensors.motion.samples import turned
from tests.support import fake_hid
from tests.support.replays import load_replay
from tests.support.screen import Screen

RECORDINGS = "lead_straight_2", "rear_hook_2", "lead_uppercut_3", "rear_straight_3"
GRIP = rotation(np.array([0.2, 1, 0.3]), 80)
SECONDS, PUNCHING_S = 40, 24


def play(data, folder):
    """In the game's own process. Each Joy-Con starts when the file `go` appears."""
    hid, takes = (
        fake_hid.install(operator.setitem),
        {Path(t.name).stem: t for t in load_takes(data)},
    )
    joycons = {slot: hid.add(slot.side) for slot in SLOTS}
    grip = Calibration(vectors(GRIP.T, 4))
    save_bindings(
        "joycons", {}, {s: Binding(j.address.upper(), "", grip) for s, j in joycons.items()}
    )
    thrown = {}

    def box():
        while not (folder / "go").exists():
            time.sleep(0.05)
        for (slot, joycon), name in zip(joycons.items(), RECORDINGS, strict=True):
            marks = takes[name].arrivals
            take = takes[name].between(marks[0] - 1, marks[marks < marks[0] + PUNCHING_S][-1] + 0.5)
            joycon.play(np.column_stack([take.rows[:, 0], turned(take.rows[:, 1:], GRIP)]))
            thrown[str(slot)] = take.kinds
        while any(each.motion for each in joycons.values()):
            time.sleep(0.1)
        joycon.awake = False
        time.sleep(2)
        joycon.awake = True
        rumbles = [len(each.rumbles) // 2 for each in joycons.values()]
        (folder / "thrown.json").write_text(json.dumps([thrown, rumbles]))

    threading.Thread(target=box, daemon=True).start()
    (rules := folder / "rules.toml").write_text(
        f"[match]\nticks = {60 * SECONDS}\nhealth = 99000\n"
    )
    return dualfist.main(
        ["play", "--p1", "joycons", "--p2", "joycons", "--config", str(rules), *sys.argv[3:]]
    )


def watch(data, folder):
    os.environ["DUALFIST_HOME"] = str(folder)
    with closing(Screen()) as screen:
        screen.start(
            data, folder, "--quality", "low", program=(sys.executable, "-m", __spec__.name)
        )
        screen.await_title("Match")
        (folder / "go").touch()
        screen.await_title("Paused")
        screen.until((folder / "thrown.json").exists)
        screen.until(lambda: screen.title != "Paused" or screen.xdotool("key", "Return"))
        screen.await_title("Results")
    thrown, rumbles = json.loads((folder / "thrown.json").read_text())
    inputs = [
        each for tick in load_replay(saved_replays()[0]).script.inputs.values() for each in tick
    ]
    passed = min(rumbles) > 0
    for slot, count in zip(SLOTS, rumbles, strict=True):
        named = []
        for each in inputs:
            if (each.player, each.hand) == (slot.player, slot.hand) and each.action in PUNCHES:
                named[len(named) - each.correct :] = [each.action.value]
        truth = thrown[str(slot)]
        print(f"{slot}: {len(truth)} {truth[0]}s read as {dict(Counter(named))}; {count} rumbles")
        passed &= len(named) <= 1.1 * len(truth) and named.count(truth[0]) >= 0.9 * len(truth)
    return int(not passed)


if __name__ == "__main__":
    if len(sys.argv) > 2:
        sys.exit(play(Path(sys.argv[1]), Path(sys.argv[2])))
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(watch(Path(sys.argv[1]), Path(scratch)))
