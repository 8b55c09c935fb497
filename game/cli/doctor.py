"""Check graphics, sound, controllers, Bluetooth and stored files, and say what to mend."""

import argparse
import json
from collections.abc import Callable, Iterator

from attrs import asdict

from game.platform.errors import UserError
from game.platform.versions import versions
from game.tools.doctor import camera, hardware, stored
from game.tools.doctor.findings import Finding, Level

DoctorCheck = Callable[[], Iterator[Finding]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    """Run and print every check, and return 1 if any finds a fault.

    A warning is about something that the game can do without, and does not count.
    """
    checks: dict[str, DoctorCheck] = {
        "versions": lambda: iter([Finding(Level.OK, versions())]),
        "graphics": hardware.graphics,
        "sound": hardware.sound,
        "gamepads": hardware.gamepads,
        "joycons": hardware.joycons,
        "camera": camera.camera,
        "bluetooth": hardware.bluetooth,
        "video": hardware.video,
        "folder": stored.folder,
        "files": stored.files,
        "art": stored.art,
    }
    rows = []
    for name, check in checks.items():
        for finding in _findings(check):
            rows.append({"check": name} | asdict(finding))
            if not args.json:
                remedy = f"\n{'':19}To mend it: {finding.remedy}" if finding.remedy else ""
                print(f"{finding.level:8} {name:9} {finding.found}{remedy}", flush=True)
    ok = all(row["level"] is not Level.FAULT for row in rows)
    if args.json:
        print(json.dumps({"ok": ok, "findings": rows}))
    return int(not ok)


def _findings(check: DoctorCheck) -> Iterator[Finding]:
    """Yield a check's findings, turning an error into a fault so that other checks still run."""
    try:
        yield from check()
    except UserError as error:
        # These messages carry their own remedies.
        yield Finding(Level.FAULT, str(error))
    except Exception as error:
        yield Finding(Level.FAULT, f"{type(error).__name__}: {error}", "install the game again")
