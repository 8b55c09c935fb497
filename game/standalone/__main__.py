"""Build the wheel, and the download for people with no Python."""

import argparse
import sys
import tempfile
from pathlib import Path

from game.platform.console import complain
from game.platform.errors import UserError
from game.standalone.archives import (
    SYSTEMS,
    build_archive,
    check_buildable,
    fresh_python,
    this_system,
)
from game.standalone.wheels import CHECKOUT, build_wheel


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m game.standalone", description=__doc__)
    parser.add_argument(
        "--only",
        choices=SYSTEMS,
        action="append",
        help="(default: this system; Linux can also build for Windows, under Wine)",
    )
    parser.add_argument("--out", type=Path, default=CHECKOUT / "dist", metavar="FOLDER")
    args = parser.parse_args()
    try:
        _build(args.only or [this_system()], args.out.resolve())
    except UserError as error:
        complain(str(error))
        return 2
    return 0


def _build(systems: list[str], folder: Path) -> None:
    for system in systems:
        check_buildable(system)
    wheel = build_wheel(folder)
    for system in systems:
        print(f"Building for {system}, which takes a few minutes", file=sys.stderr)
        with tempfile.TemporaryDirectory() as scratch:
            print(build_archive(system, wheel, fresh_python(system, Path(scratch))))


if __name__ == "__main__":
    sys.exit(main())
