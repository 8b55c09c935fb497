"""Windows must keep working: `python -m tests.soaks.windows`, on Linux with wine and micromamba.

Under Wine it builds the download. The pip install that this is made from, and then the download in
a new Windows with no Visual C++ Redistributable, each play a camera match from a Chinese folder.
"""

import argparse
import json
import os
import shutil
from contextlib import chdir, closing
from pathlib import Path

import pytest
from attrs import evolve

from game.platform.errors import UserError
from game.standalone.archives import build_archive
from game.standalone.pythons import Program, fresh_wine, system_folder, windows_python
from game.standalone.wheels import build_wheel
from tests.soaks import family
from tests.soaks.installed import check_files, unpack, video_in
from tests.soaks.rig import scratch_home
from tests.support.places import AWKWARD_FOLDER
from tests.support.screen import Screen


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--video", type=Path, help="of one boxer (default: a drawn one)")
    given = parser.parse_args().video
    with scratch_home() as home, closing(Screen()) as screen:
        os.environ["DISPLAY"] = screen.display
        (folder := home.with_name(AWKWARD_FOLDER)).mkdir()
        video, scratch = video_in(folder, given), home.parent
        python = windows_python(scratch)
        archive = build_archive("windows", build_wheel(scratch), python)
        with chdir("/"):
            installed = evolve(python, command=("wine", scratch / "python/Scripts/dualfist.exe"))
            play(installed, screen, folder / "pip", video)
            lack_the_redistributable(installed, scratch / "python", video)
            print("pip install: played, and names the Redistributable")
            play(download(archive, folder, scratch), screen, folder / "download", video)
            print("download: played")


def download(archive, folder, scratch):
    path = unpack(archive, folder)
    check_files(path.with_name("lib"), with_code=False)
    wine = fresh_wine(scratch / "new prefix")
    # Wine's own copies are not even a last resort.
    wine["WINEDLLOVERRIDES"] += ";msvcp140,vcruntime140,vcruntime140_1,vcruntime140_threads=n"
    return Program(("wine", path), wine)


def play(program, screen, home, video):
    program = evolve(program, environment=program.environment | {"DUALFIST_HOME": str(home)})
    family.spend_an_evening(program, screen, home, video)
    family.try_the_commands(program, home, video)
    family.box_this_checkout(program, home)


def lack_the_redistributable(program, python, video):
    """With none, with one from 2015, and with one that lacks only its newest library."""
    system = system_folder(program.environment)
    pandas, recent = python / "Lib/site-packages/panda3d/MSVCP140.dll", python / "recent.dll"
    (system / "msvcp140.dll").rename(recent)
    wine = program.environment | {
        "WINEDLLOVERRIDES": program.environment["WINEDLLOVERRIDES"] + ";msvcp140=n"
    }
    program = evolve(program, environment=wine)
    check_it_is_named(program, video)
    shutil.copy(pandas, system / "msvcp140.dll")
    check_it_is_named(program, video)
    shutil.copy(recent, system / "msvcp140.dll")
    (system / "vcruntime140_threads.dll").unlink()
    check_it_is_named(program, video)


def check_it_is_named(program, video):
    with pytest.raises(UserError, match=r"(?s)exited with 2.*Visual C\+\+ Redistributable"):
        program.run("play", "--p1=camera", "--camera-video", video)
    findings = json.loads(program.run("doctor", "--json"))["findings"]
    [camera] = (each["found"] for each in findings if each["check"] == "camera")
    assert "Visual C++ Redistributable" in camera, findings


if __name__ == "__main__":
    main()
