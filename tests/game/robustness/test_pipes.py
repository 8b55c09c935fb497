"""A reader that has gone: ffmpeg, or whoever reads our output. Windows reports it as EINVAL."""

import errno
import io
import os
import subprocess
import sys
import time
from itertools import repeat

import pytest

from game.cli import simulate
from game.platform.errors import UserError
from game.storage.video import write_video
from game.tools.playtest.video import VideoScene
from main import main
from tests.support import needs
from tests.support.places import ROOT
from tests.support.playtests import SPARRING

SCRIPT = ROOT / "tests/support/model_counter.json"
SIZE = 64, 64
FRAME = bytes(64 * 64 * 3)


class WindowsPipe(io.FileIO):
    def write(self, data):
        try:
            return super().write(data)
        except BrokenPipeError:
            raise OSError(errno.EINVAL, os.strerror(errno.EINVAL)) from None


class WindowsPopen(subprocess.Popen):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        with self.stdin as plain:
            self.stdin = io.BufferedWriter(WindowsPipe(os.dup(plain.fileno()), "w"))


def unread_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    return writing


def fake_ffmpeg(folder, script):
    program = folder / "ffmpeg"
    program.write_text(f"#!{needs.program('sh')}\n{script}\n")
    program.chmod(0o755)
    return str(program)


@pytest.mark.parametrize("popen", [subprocess.Popen, WindowsPopen])
@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo No space left >&2; exit 1", "No space left"),
        ("kill -9 $$", "it stopped early, with status -9"),
        ("exit 0", "it stopped early, with status 0"),
    ],
)
def test_a_dead_ffmpeg_is_reported_with_its_cause(monkeypatch, tmp_path, popen, script, cause):
    monkeypatch.setattr(subprocess, "Popen", popen)
    video = tmp_path / "match.mp4"
    with pytest.raises(UserError, match=f"ffmpeg could not write it: {cause}"):
        write_video(
            repeat(FRAME, 1000), SIZE, bytes(8000), 44100, video, fake_ffmpeg(tmp_path, script)
        )
    assert not video.exists()


def test_another_closed_pipe_does_not_pass_half_a_video_as_whole(tmp_path):
    def frames():
        yield FRAME
        raise BrokenPipeError(errno.EPIPE, "the progress lines' reader left")

    video = tmp_path / "match.mp4"
    with pytest.raises(UserError, match="reader left"):
        write_video(
            frames(), SIZE, bytes(8000), 44100, video, fake_ffmpeg(tmp_path, "cat > /dev/null")
        )
    assert not video.exists()


def test_an_export_that_is_killed_says_so(arcade, monkeypatch, tmp_path):
    program = fake_ffmpeg(tmp_path, "echo Drawn 1 of 9 ticks >&2; kill -9 $$")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "executable", program)
    arcade.stack.open(export := VideoScene(SPARRING, []))
    arcade.wait_until(lambda: time.sleep(0.001) or arcade.scene is not export)
    assert arcade.stack.toasts.waiting[-1].endswith("stopped early, with status -9")


@pytest.mark.parametrize(("system", "pipe"), [("linux", io.FileIO), ("win32", WindowsPipe)])
def test_output_that_nobody_reads_ends_the_command_quietly(capsys, monkeypatch, system, pipe):
    if (system, sys.platform) == ("linux", "win32"):
        pytest.skip("a real pipe is Windows's here")
    monkeypatch.setattr(simulate, "run", lambda _: print("a result") or 0)
    with io.TextIOWrapper(io.BufferedWriter(pipe(unread_pipe(), "w"))) as stdout:
        monkeypatch.setattr(sys, "stdout", stdout)
        monkeypatch.setattr(sys, "platform", system)
        status = main(["simulate", str(SCRIPT)])
        monkeypatch.undo()
    assert (status, capsys.readouterr().err) == (1, "")


def test_on_windows_a_bad_file_name_is_not_taken_for_a_closed_pipe(capsys, monkeypatch):
    def run(_):
        raise OSError(errno.EINVAL, "Invalid argument", "a?.json")

    monkeypatch.setattr(simulate, "run", run)
    monkeypatch.setattr(sys, "platform", "win32")
    assert main(["simulate", str(SCRIPT)]) == 2
    assert "a?.json: Invalid argument" in capsys.readouterr().err


@pytest.mark.parametrize(("arguments", "status"), [(["simulate", "gone"], 2), (["--help"], 0)])
def test_the_exit_status_stands_when_nobody_reads_the_message(monkeypatch, arguments, status):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with open(unread_pipe(), "wb") as pipe:  # noqa: PTH123
        command = [sys.executable, ROOT / "main.py", *arguments]
        assert subprocess.run(command, stdout=pipe, stderr=pipe).returncode == status
