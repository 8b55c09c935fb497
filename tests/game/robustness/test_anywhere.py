"""Awkward computers, and what `doctor` says of them. `tests.soaks.installed` tries installs."""

import json
import os
import shutil
import subprocess
import sys
import time
from argparse import Namespace

import pytest

from game.cli.play import opening_for
from game.controllers.wrists.pairing import PairingScene
from game.input.signals import Press
from game.match.mode import Plan
from game.platform.clock import Stopwatch
from game.shell.scenes.pause import PauseScene
from game.storage.files import write_atomically
from game.tools.doctor import hardware, stored
from main import main
from rules.core.setup import Setup
from tests.support import needs
from tests.support.census import census
from tests.support.circuit import circuit
from tests.support.monkey import Monkey
from tests.support.places import AWKWARD_FOLDER, ROOT, bare_environment

SCRIPT = ROOT / "tests/support/model_counter.json"


def test_it_draws_from_an_awkward_folder_in_an_ascii_locale_on_the_gl_of_macos(engine, tmp_path):
    needs.linux("Mesa is held to the version of macOS")
    folder = tmp_path / AWKWARD_FOLDER
    for name in ("game", "models", "rules", "sensors", "shaders", "ui"):
        shutil.copytree(ROOT / name, folder / name)
    program = shutil.copy(ROOT / "main.py", folder)
    environment = bare_environment(folder / "home") | {
        "MESA_GL_VERSION_OVERRIDE": "4.1FC",
        "MESA_GLSL_VERSION_OVERRIDE": "410",
        "ALSOFT_DRIVERS": "none",
    }
    command = [sys.executable, program, "doctor", "--json"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    findings = {each["check"]: each for each in json.loads(done.stdout)["findings"]}
    assert "OpenGL 4.1 (Core Profile)" in findings["graphics"]["found"]
    assert "no sound device" in findings["sound"]["found"]
    assert "plug in a Bluetooth LE adapter" in findings["bluetooth"]["remedy"]


@pytest.mark.parametrize("encoding", ["ascii", "cp437", "cp950"])
def test_any_character_reaches_any_console(encoding):
    program = "import main; main.main(['simulate', 'é拳🥊']); print('é拳🥊\\udc80')"
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, env=environment, capture_output=True
    )
    assert done.returncode == 0
    assert b"\\U0001f94a: cannot be read" in done.stderr
    assert done.stdout.strip().endswith(b"\\U0001f94a\\udc80")


def test_it_runs_with_no_console_at_all(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert [main(["simulate", str(name)]) for name in (SCRIPT, "missing.json")] == [0, 2]


@pytest.mark.parametrize(
    ("name", "content", "remedy"),
    [
        ("settings.json", b"{", "correct it"),
        ("bands.json", b'{"version": 2}', "install the newer"),
        ("replays/a.json", b"[]", "correct it"),
        ("profiles/mine.toml", b"", "correct it"),
        ("bosses/mine.toml", b"stars = 9", "correct it"),
        ("log/rounds-2026-01-31.csv", b"\0", "correct it"),
        ("settings-damaged-1.json", b"{", "give it back its name"),
        ("crashes/then/report.txt", b"", "reproduce"),
    ],
)
def test_doctor_names_a_bad_file_and_leaves_it_alone(home, name, content, remedy):
    write_atomically(home / name, content)
    [finding] = stored.files()
    assert str(home / name.removesuffix("/report.txt")) in finding.found
    assert remedy in finding.remedy
    assert (home / name).read_bytes() == content


def test_doctor_goes_on_past_a_check_that_breaks_and_exits_1(monkeypatch, capsys):
    monkeypatch.setattr(hardware, "graphics", lambda: 1 / 0)
    monkeypatch.setattr(hardware, "sound", tuple)
    assert main(["doctor"]) == 1
    assert "ZeroDivisionError" in (said := capsys.readouterr().out)
    assert "all can be read" in said


def test_a_sleep_that_the_precise_clock_missed_pauses_even_the_opening(arcade, monkeypatch):
    match = arcade.navigator.match(Plan("versus"), Setup(("keyboard", "bot:hard")))
    arcade.stack.open(match)
    arcade.wait(5)
    stopwatch, later = Stopwatch(), time.time() + 3600
    monkeypatch.setattr(time, "time", lambda: later)
    arcade.queue(Press("enter"))
    arcade.app.loop.update(stopwatch.lap())
    assert isinstance(arcade.scene, PauseScene)
    assert match.live.presenter.age == 5


@pytest.mark.parametrize("mode", [None, "boss"])
def test_play_on_bands_pairs_them_first(arcade, mode):
    options = dict.fromkeys(["p2", "seed", "boss", "config", "replay", "tick"])
    opening_for(Namespace(p1="bands", mode=mode, rules="default", encoding=None, **options))(
        arcade.app
    )
    assert isinstance(arcade.scene, PairingScene)


@pytest.mark.usefixtures("canvas_only")
def test_any_name_or_path_can_be_drawn(arcade):
    arcade.start_match("keyboard", "keyboard", names=("\x1b[32m\0\n\t", "\u200d\u202e🥊"))
    plain = arcade.look()
    arcade.stack.warn("/\udce6\udc8b\udcb3/settings.json: \0 cannot be read")
    arcade.wait(20)
    assert (arcade.look() != plain).any()


def test_rematches_leave_nothing_behind(arcade, engine):
    engine.resize(64, 64)
    counts = []
    for _ in range(3):
        circuit(arcade.app, 1)
        counts.append(census(engine))
    for name in ("nodes", "textures", "outputs", "regions", "tasks", "threads", "scenes"):
        assert counts[2][name] <= counts[1][name], name


def test_half_a_minute_of_random_input_raises_nothing(arcade):
    monkey, seen = Monkey(1), set()
    for _ in range(1500):
        seen.add(type(arcade.scene))
        if not arcade.app.loop.advance(monkey.frame(arcade.scene)):
            arcade.restart()
    assert len(seen) > 3
