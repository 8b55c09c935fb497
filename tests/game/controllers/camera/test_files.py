"""`detect --camera`, and a video in place of the camera."""

import json
import subprocess
import sys
from contextlib import closing

import pytest

from game.match.replay_files import saved_replays
from game.tools.bench.puppet import RED, save_video
from main import main
from sensors.camera.joints import mirrored
from sensors.camera.pose_files import format_poses
from tests.support.camera import RATE, duet, filmed, performing
from tests.support.places import AWKWARD_FOLDER, bare_environment
from tests.support.replays import load_replay
from tests.support.screen import MAIN, Screen
from tests.support.walking_up import nobody

MOVES = performing((320, 130, 75), "still", "left hook", "right guard")
POSES = format_poses((n / RATE, joints) for n, joints in enumerate(MOVES)).decode()
FOUND = [(1, "left", "hook"), (1, "right", "raise"), (1, "right", "lower")]


def detect(capsys, path, *flags, warning=""):
    assert main(["detect", "--camera", str(path), "--json", *flags]) == 0
    out, err = capsys.readouterr()
    assert (warning in err and path.name in err) if warning else not err
    [file] = json.loads(out)["files"]
    return [(each["player"], each["hand"], each["action"]) for each in file["events"]]


def with_cells(change):
    header, *rows = (line.split(",") for line in POSES.splitlines())
    return "\n".join(map(",".join, [header, *(change(n, row) for n, row in enumerate(rows))]))


@pytest.mark.parametrize(
    "text",
    [
        POSES,
        "Poses\r\n\r\n" + POSES.upper().replace(",", ";").replace(".", ",").replace("\n", "\r\n"),
        "\n".join(",".join(line.split(",")[::-1]) for line in POSES.splitlines()),
        with_cells(lambda n, row: row[:-4] + [""] * 4),
        with_cells(lambda n, row: row if n % 7 else row[:1] + ["NaN"] * 18),
    ],
    ids=["plain", "spreadsheet", "reordered", "no hips", "dropped frames"],
)
def test_a_pose_file_gives_each_hands_moves(capsys, tmp_path, text):
    (path := tmp_path / "poses.CSV").write_text(text, "utf-8-sig")
    assert detect(capsys, path) == FOUND


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", POSES.replace("left_wrist_y", "other"), "the column left_wrist_y is missing"),
        ("a.csv", POSES.replace("0.1000,320.0", "0.1000,abc"), "line 4: nose_x is 'abc'"),
        ("a.csv", POSES.replace("0.1000,", "0.0100,"), "line 4: t_s is '0.0100'"),
        ("a.csv", with_cells(lambda n, row: [str(50 * n), *row[1:]]), "must be in seconds"),
        ("a.csv", "t_s,ax_g,ay_g,az_g\n0,0,0,1", "not a pose file"),
        ("a.mp4", "no video", "is neither a video"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_refused_with_its_place_and_cause(capsys, tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    assert main(["detect", "--camera", str(tmp_path / name)]) == 2
    assert cause in capsys.readouterr().err


def test_a_video_of_one_person_in_the_middle_has_one_player(capsys, tmp_path):
    save_video(path := tmp_path / "one.avi", filmed((MOVES, RED)), RATE)
    assert detect(capsys, path) == FOUND


@pytest.mark.parametrize(
    ("change", "flags", "warning"),
    [
        (lambda joints: joints * (-1, 1), [], "mirror image"),
        (lambda joints: joints * (1, -1), [], "upwards"),
        (lambda joints: joints * (-1, 1), ["--mirrored"], ""),
        (mirrored, ["--mirrored"], ""),
    ],
    ids=["mirrored", "y up", "said to be mirrored", "named in the mirror"],
)
def test_a_reversed_pose_file_reads_like_a_plain_one(capsys, tmp_path, change, flags, warning):
    poses = format_poses((n / RATE, change(joints)) for n, joints in enumerate(MOVES))
    (path := tmp_path / "poses.csv").write_bytes(poses)
    assert detect(capsys, path, *flags, warning=warning) == FOUND


def test_an_arm_with_empty_cells_does_nothing_and_the_other_is_still_read(capsys, tmp_path):
    (path := tmp_path / "poses.csv").write_text(with_cells(lambda n, r: [*r[:11], "", "", *r[13:]]))
    assert detect(capsys, path) == FOUND[1:]


def test_a_mirrored_video_that_is_cut_short_gives_what_it_holds_and_a_warning(capsys, tmp_path):
    pictures = (each[:, ::-1].copy() for each in filmed((MOVES, RED)))
    save_video(path := tmp_path / "short.avi", pictures, RATE)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 42 // 100])
    assert detect(capsys, path, "--mirrored", warning="ends early") == FOUND[:1]


def test_two_who_walk_in_late_are_two_players(capsys, tmp_path):
    late = [*nobody(8), *duet(["still", "left hook"], ["still", "right hook"])]
    save_video(path := tmp_path / "late.avi", late, RATE)
    assert sorted(detect(capsys, path)) == [(1, "left", "hook"), (2, "right", "hook")]


@pytest.mark.parametrize("command", [["play"], ["detect", "wrist.csv"]])
def test_mirrored_is_refused_where_there_is_no_video(capsys, command):
    assert main([*command, "--mirrored"]) == 2
    assert "needs --camera" in capsys.readouterr().err


def test_a_missing_video_is_refused_before_a_window_opens(capsys, tmp_path):
    assert main(["play", "--camera-video", str(tmp_path / "gone.mp4")]) == 2
    assert "gone.mp4: cannot be read" in capsys.readouterr().err


def test_a_video_with_a_chinese_name_is_read_in_an_ascii_locale(tmp_path, home):
    save_video(video := tmp_path / "boxer.avi", filmed((MOVES[:2], RED)), RATE)
    video = video.rename(video.with_stem(AWKWARD_FOLDER))
    command = sys.executable, MAIN, "detect", "--camera", video, "--json"
    done = subprocess.run(command, env=bare_environment(home), capture_output=True)
    assert done.returncode == 0, done.stderr


def test_two_play_a_match_to_its_end_in_the_window_from_a_video(tmp_path):
    pictures = duet(["still", "left hook", "right hook"], ["still", "right guard", "still"])
    save_video(video := tmp_path / "two.avi", pictures, RATE)
    (rules := tmp_path / "rules.toml").write_text("match.health = 400")
    flags = ["--p1", "camera", "--p2", "camera", "--camera-video", video, "--config", rules]
    with closing(Screen()) as screen:
        screen.start("play", *flags)
        screen.until(saved_replays)
    replay = load_replay(*saved_replays())
    assert (replay.result.winner, replay.setup.sources) == (1, ("simulated-camera",) * 2)
