"""Install the game outside the checkout and try it: `python -m tests.soaks.installed WAY`.

Each way is tried from a path with a space and Chinese in it, and from another working folder. On
Linux it is also tried in an ASCII locale with no screen, and a download plays a camera match.
"""

import argparse
import contextlib
import json
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

from attrs import evolve

from game.standalone.pythons import Program
from game.standalone.wheels import CHECKOUT, SOURCES, build_wheel
from tests.soaks import family
from tests.soaks.rig import scratch_home
from tests.support.places import AWKWARD_FOLDER, bare_environment
from tests.support.screen import Screen

NOT_INSTALLED = (
    "game/standalone/",
    "models/workshop/",
    "sensors/camera/lab/",
    "sensors/motion/lab/",
)
LARGEST_MB = 150
PROGRAMS = "*/dualfist", "*/dualfist.exe", "*/*.app/Contents/MacOS/dualfist"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("way", help="wheel or git (the last commit), on Linux; or a download")
    parser.add_argument("--video", type=Path, help="of one boxer (default: a drawn one)")
    args = parser.parse_args()
    is_download = args.way not in ("wheel", "git")
    with scratch_home() as home:
        folder = home.with_name(AWKWARD_FOLDER)
        folder.mkdir()
        path = unpack(Path(args.way), folder) if is_download else install(args.way, folder)
        video = None if "macos-intel" in args.way else video_in(folder, args.video)
        with contextlib.chdir(folder.anchor):
            if sys.platform != "linux":
                family.try_the_commands(Program((path,)), folder, video)
            else:
                try_on_linux(path, folder, video, is_download)
    print(f"{args.way}: installed, and played")


def video_in(folder, given):
    return Path(shutil.copy(given or family.drawn_boxer(folder.parent), folder))


def unpack(archive, folder):
    """Check a download's size and licences, and return its program."""
    print(f"{archive.name}: {(size := archive.stat().st_size / 1e6):.0f} MB")
    assert size <= LARGEST_MB
    shutil.unpack_archive(archive, folder)
    for library in folder.glob("*/licences/*/"):
        # Only some of PyObjC's parts carry the licence that they share.
        has_licence = len(list(library.iterdir())) > 1 or library.name.startswith("pyobjc")
        assert has_licence, f"{library.name} comes with no licence"
    assert list(folder.glob("*/licences/Panda3D-*"))
    [program] = (path for pattern in PROGRAMS for path in folder.glob(pattern))
    return program


def install(way, folder):
    source = build_wheel(folder) if way == "wheel" else f"git+{CHECKOUT.as_uri()}"
    venv.create(folder / "venv")
    pip = [sys.executable, "-m", "pip", "--python", folder / "venv/bin/python", "--quiet"]
    subprocess.run([*pip, "install", "--no-compile", source], check=True)
    if way == "wheel":
        check_files(*folder.glob("venv/lib/*/site-packages"))
    return folder / "venv/bin/dualfist"


def check_files(packages, with_code=True):
    listing = subprocess.check_output(["git", "ls-files", "-z", *SOURCES], cwd=CHECKOUT, text=True)
    names = (name for name in listing.split("\0") if not name.startswith(NOT_INSTALLED))
    wanted = (n for n in names if (CHECKOUT / n).is_file() and (with_code or n[-3:] != ".py"))
    missing = [name for name in wanted if not (packages / name).is_file()]
    assert not missing, f"not installed: {', '.join(missing)}"


def try_on_linux(path, folder, video, is_download):
    home = folder / "home"
    bare = Program(("env", "-i", *map("=".join, bare_environment(home).items()), path))
    assert re.match("Result: (.P wins|a draw)", bare.run())
    [replay] = home.glob("replays/*.json")
    assert replay.with_suffix(".png").stat().st_size > 100_000
    assert json.loads(bare.run("simulate", replay))["ending"]
    family.try_the_commands(bare, folder, video)
    family.box_this_checkout(bare, folder)
    if is_download:
        check_files(path.with_name("lib"), with_code=False)
        assert family.punches_in(evolve(bare, command=("env", "-i", path)), video)
        home = folder / "evening"
        with contextlib.closing(Screen()) as screen:
            program = Program((path,), {"DUALFIST_HOME": str(home)})
            family.spend_an_evening(program, screen, home, video)


if __name__ == "__main__":
    main()
