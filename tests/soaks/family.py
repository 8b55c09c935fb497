"""What a family does with an installed game, checked from outside it."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from attrs import evolve

from game.players.files import read_players
from game.tools.bench.puppet import save_video
from tests.support.camera import RATE, duet
from tests.support.namespaces import running
from tests.support.places import ROOT
from tests.support.replays import load_replay
from tests.support.screen import NAME_BUTTON, QUIT_BUTTON

LONGEST_MATCH_S = 600
"""A computer that draws in software may play in slow motion."""
SMALL = "--size", "320x180"


def drawn_boxer(folder):
    pictures = duet(["still", "left hook", "right hook", "right guard"], [])
    save_video(video := folder / "boxer.avi", pictures, RATE)
    return video


def try_the_commands(program, folder, video):
    duet_replay = ROOT / "tests/rules/boss/duet_v1.json"
    assert json.loads(program.run("simulate", ROOT / "tests/rules/replay_v1.json"))["ending"]
    picture = folder / "duet.png"
    program.run("render", duet_replay, "--tick=99", "--out", picture, "--language=zh-TW", *SMALL)
    assert picture.stat().st_size > 10_000
    findings = json.loads(program.run("doctor", "--json"))["findings"]
    working = {each["check"] for each in findings if each["level"] == "ok"}
    assert {"sound", "gamepads", "joycons", "folder", "art"} <= working, findings
    recording = ROOT / "tests/samples/recording_v1.csv"
    assert "files" in json.loads(program.run("detect", recording, "--json"))
    assert json.loads(program.run("balance", "--matches", "1", "--json"))
    if video:
        assert punches_in(program, video)


def box_this_checkout(program, folder):
    """Join, with no screen, a game that the checkout hosts. Both must keep the same replay."""
    (config := folder / "short.toml").write_text("match.health = 600")
    options = "--code", "red cat", "--with", "bot:easy", "--config", config, "--json"
    with running(
        [sys.executable, ROOT / "main.py", "host", "--port", "0", *options],
        env=os.environ | {"DISPLAY": ""},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as host:
        port = re.search(r"port (\d+)", host.stderr.readline())[1]
        unseen = evolve(program, environment=program.environment | {"DISPLAY": ""})
        theirs = json.loads(unseen.run("join", f"127.0.0.1:{port}", *options))
        ours = json.loads(host.communicate(timeout=60)[0])
    assert ours["ending"] == theirs["ending"] == "finished"
    path = Path(theirs["replay"].removeprefix("Z:").replace("\\", "/"))
    assert load_replay(path) == load_replay(Path(ours["replay"]))


def punches_in(program, video):
    [file] = json.loads(program.run("detect", "--camera", video, "--json"))["files"]
    return [each for each in file["events"] if each["action"] not in ("raise", "lower")]


def spend_an_evening(program, screen, home, video):
    """Add a player, have them box a bot before the camera, and write the day's report."""
    start = {"program": program.command, "environment": program.environment}
    screen.start(**start)
    screen.press_for("Modes", "Return")
    screen.press_for("Players?", "Return")
    screen.xdotool("key", "Right")
    screen.press_for("Fighters", "Return")
    screen.click(NAME_BUTTON)
    screen.await_title("Players")
    screen.press_for("Name", "Return")
    screen.xdotool("type", "--delay", 200, "mia")
    screen.press_for("Fighters", "Return")
    _quit(screen)
    name = read_players(home / "players.json").profiles["mia"].name

    screen.start("play", "--p1=camera", "--p2=bot:easy", "--camera-video", video, **start)
    screen.until(lambda: _is_over(screen), LONGEST_MATCH_S)
    _quit(screen)
    [path] = home.glob("replays/*.json")
    replay = load_replay(path)
    thrown = replay.play().fight.fighters[1].tally
    assert replay.result.ending, "the match did not end"
    assert (replay.setup.names[0], thrown.hits > 0) == (name, True)
    assert not list(home.glob("crashes/*")), "the game did not close cleanly"

    program.run("report", "--out", report := Path(home, "報告.html"))
    assert name in report.read_text("utf-8")
    print(f"{name} landed {thrown.hits} punches, and the match ended: {replay.result}")


def _is_over(screen):
    """A busy machine stalls the game, which then pauses."""
    if screen.title == "Paused":
        screen.xdotool("key", "Return", "sleep", 0.5)
    return screen.title == "Results"


def _quit(screen):
    screen.until(lambda: screen.title == "Title" or screen.xdotool("key", "Escape", "sleep", 0.5))
    screen.click(QUIT_BUTTON)
    status, errors = screen.exit()
    assert (status, "Traceback" in errors) == (0, False), errors
