"""Build the game for people with no Python: one archive for each system, made on any of them."""

import argparse
import compileall
import plistlib
import py_compile
import shutil
import tempfile
import zipfile
from pathlib import Path

from game.standalone.runtime import BUNDLE, PROGRAM, freeze
from game.standalone.wheels import CHECKOUT, Target, build_wheel, gather

TARGETS = {
    "linux": Target("manylinux2014_x86_64", "linux", "Linux"),
    "windows": Target("win_amd64", "win32", "Windows"),
    "macos-intel": Target("macosx_10_13_x86_64", "darwin", "Darwin"),
    "macos-arm": Target("macosx_11_0_arm64", "darwin", "Darwin"),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.standalone", description=__doc__)
    parser.add_argument("--only", choices=TARGETS, action="append", help="default: all")
    parser.add_argument("--out", type=Path, default=CHECKOUT / "dist", metavar="FOLDER")
    args = parser.parse_args()
    wheel = build_wheel(args.out.resolve())
    for name in args.only or TARGETS:
        with tempfile.TemporaryDirectory() as scratch:
            print(_build(name, wheel, Path(scratch)))


def _build(name: str, wheel: Path, scratch: Path) -> str:
    target, version = TARGETS[name], wheel.name.split("-")[1]
    wheels = gather(wheel, target, scratch / "wheels")
    [panda] = (each for each in wheels if each.name.lower().startswith("panda3d-"))
    folder = freeze(target, panda, scratch).rename(scratch / f"{PROGRAM}-{version}-{name}")
    lib = folder / "lib"
    if target.sys_platform == "darwin":
        contents = folder / f"{BUNDLE}.app" / "Contents"
        lib = contents / "Resources" / "lib"
        _describe_bundle(contents / "Info.plist", version)
    for each in wheels:
        _unpack(each, lib, only=("direct/", "panda3d-") if each == panda else ("",))
    # A build may lie where it cannot write, and archives do not keep exact times.
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    compileall.compile_dir(lib, quiet=2, optimize=1, invalidation_mode=unchecked, stripdir=str(lib))
    kind = "zip" if target.sys_platform == "win32" else "gztar"
    return shutil.make_archive(str(wheel.with_name(folder.name)), kind, scratch, folder.name)


def _unpack(wheel: Path, lib: Path, only: tuple[str, ...]) -> None:
    with zipfile.ZipFile(wheel) as archive:
        names = (name for name in archive.namelist() if name.lower().startswith(only))
        archive.extractall(lib, [name for name in names if "/tests/" not in name])


def _describe_bundle(path: Path, version: str) -> None:
    details = {
        "CFBundleName": BUNDLE,
        "CFBundleDisplayName": BUNDLE,
        "CFBundleIdentifier": f"org.{PROGRAM}.game",
        "CFBundleVersion": version,
        # Without this macOS ends the program as soon as it looks for a band.
        "NSBluetoothAlwaysUsageDescription": "Dual Fist reads punches from your wristbands.",
    }
    path.write_bytes(plistlib.dumps(plistlib.loads(path.read_bytes()) | details))


if __name__ == "__main__":
    main()
