"""`play`, `render` and no command at all. Those that draw run in a process of their own."""

import os
import re
import subprocess
import sys
from contextlib import nullcontext
from fractions import Fraction

import numpy as np
import pytest
from PIL import Image

from game.match.offscreen import OffscreenRenderer
from game.match.replay_files import save_replay, saved_replays
from game.modes.versus.presenter import VersusPresenter
from game.platform.errors import UserError
from game.platform.opengl_libraries import require_libraries
from main import main
from rules.core.setup import Setup
from rules.versus.match import VersusReplay
from tests.support import needs
from tests.support.arcade import same_picture
from tests.support.fights import script
from tests.support.places import ROOT
from tests.support.replays import load_replay
from tests.support.videos import streams_of

COUNTER = ROOT / "tests/support/model_counter.json"
REPLAY = (ROOT / "tests/rules/replay_v1.json").read_text()
BROKEN = {
    "missing": (None, "cannot be read"),
    "cut short": (COUNTER.read_text()[:60], "not valid JSON"),
    "wrong hand": (COUNTER.read_text().replace("left", "foot"), "inputs[0].hand"),
    "newer": (REPLAY.replace('"version": 1', '"version": 99', 1), "newer Dual Fist"),
    "edited": (REPLAY.replace('"straight_damage": 400', '"straight_damage": 9'), "no longer"),
}


def dualfist(*arguments):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    command = [sys.executable, ROOT / "main.py", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=environment)


def refusal(capsys, *arguments):
    assert main(list(map(str, arguments))) == 2
    out, error = capsys.readouterr()
    assert out == ""
    assert error.count("\n") == 1
    return error


@pytest.mark.parametrize("fault", BROKEN)
@pytest.mark.parametrize("command", ["play --replay", "render --tick 0 --out x.png"])
def test_a_broken_script_or_replay_gets_one_message(tmp_path, capsys, command, fault):
    path, (text, cause) = tmp_path / "match.json", BROKEN[fault]
    if text:
        path.write_text(text)
    message = refusal(capsys, *command.split(), path)
    assert message.startswith(f"dualfist: {path}: ")
    assert cause in message


@pytest.mark.parametrize("command", [["play"], ["render", COUNTER, "--tick", 0, "--out", "x.png"]])
def test_a_broken_config_gets_one_message(tmp_path, capsys, command):
    path = tmp_path / "easy.toml"
    path.write_text("[match]\nhelth = 1")
    assert f'{path}: match: unknown field "helth"' in refusal(capsys, *command, "--config", path)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "give both --tick and --out"),
        ("--tick 3", "give both --tick and --out"),
        ("--tick 3,4 --out x.png", "x.png: must have {tick} in it"),
        ("--tick 3 --out x.jpg", "x.jpg: the name must end in .png"),
        ("--video x.gif", "x.gif: the name must end in .mp4"),
        ("--tick 130 --out x.png", "there is no tick 130; its ticks run from 0 to 129"),
    ],
)
def test_render_says_what_is_wrong_with_its_options(capsys, options, cause):
    assert cause in refusal(capsys, "render", COUNTER, *options.split())


def test_a_video_with_no_ffmpeg_names_the_package(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "apt install ffmpeg" in refusal(capsys, "render", COUNTER, "--video", "x.mp4")


@pytest.mark.parametrize(
    "options", ["play --p1 bot:silly", "play --seed x", "--size 1x1", "render x --tick=-1"]
)
def test_a_bad_option_exits_2(options, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(options.split())
    assert "error: argument --" in capsys.readouterr().err


def test_the_command_line_is_read_without_panda3d():
    check = "import main, sys; sys.exit('panda3d.core' in sys.modules or 'bleak' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_with_no_screen_play_refuses_and_the_bare_command_plays_offscreen():
    refused = dualfist("play")
    assert refused.returncode == 2
    assert "no screen" in refused.stderr

    done = dualfist()
    assert done.returncode == 0, done.stderr
    assert "no screen" in done.stderr
    (path,) = saved_replays()
    replay = load_replay(path)
    winner = replay.result.winner
    assert (f"{winner}P wins" if winner else "a draw") in done.stdout
    picture = Image.open(re.search("Picture: (.*)", done.stdout)[1])
    assert picture.size == (1920, 1080)
    assert np.asarray(picture).std() > 30


def test_render_draws_what_the_window_draws_whatever_was_drawn_before(arcade, tmp_path):
    out = tmp_path / "new folder" / "{tick}.png"
    done = dualfist("render", COUNTER, "--tick", "75,31", "--out", out, "--size", "640x360")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")

    # This stage has shown the title, and draws other ticks on the way.
    viewer = arcade.navigator.viewer(load_replay(COUNTER))
    arcade.stack.open(viewer)
    while viewer.position < 75:
        arcade.wait()
        if viewer.age % 50 == 0:
            arcade.look()
    window, rendered = arcade.look(), np.asarray(Image.open(out.with_name("75.png")))
    assert same_picture(window, rendered)
    assert not same_picture(rendered, np.asarray(Image.open(out.with_name("31.png"))))


@pytest.mark.usefixtures("canvas_only")
def test_a_video_holds_every_tick_at_the_speed_played(filming, monkeypatch, capsys, tmp_path):
    # A process has one engine, so the command borrows that of the tests.
    monkeypatch.setattr(
        OffscreenRenderer,
        "start",
        lambda _beasts, size, *_, **__: nullcontext(filming(VersusReplay(), size).offscreen),
    )
    needs.program("ffmpeg")
    match = VersusReplay(script=script("0 1L straight", ticks=10)).play()
    replay = save_replay(match.replay(Setup(speed=Fraction(1, 2))))
    video = tmp_path / "-match.mp4"
    assert main(["render", str(replay), "--video", str(video), "--size", "129x72"]) == 0
    assert "Drawn 155 of 155 ticks" in capsys.readouterr().err
    stream, sound = streams_of(video)
    assert float(sound["duration"]) == pytest.approx(float(stream["duration"]), abs=0.05)
    assert int(stream["nb_frames"]) == -VersusPresenter.tick_range(VersusReplay())[0] - 1 + 2 * 11
    assert (stream["width"], stream["r_frame_rate"]) == (130, "60/1")
    assert [path.name for path in tmp_path.glob("*.mp4")] == ["-match.mp4"]


def test_a_missing_opengl_library_is_named_with_its_package():
    with pytest.raises(UserError, match=r"missing: libNone\.so.*apt install libnone1\."):
        require_libraries([("libNone.so", "libnone1", "none", "none")])
