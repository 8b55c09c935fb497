"""List the punches and guards that the game finds in wrist recordings, videos or pose files."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game.cli.options import add_encoding
from game.controllers.bands import BANDS
from game.controllers.camera.videos import gestures_in
from game.controllers.fists import Slot
from game.controllers.wrists.bindings import load_bindings
from game.controllers.wrists.calibration_files import load_calibration
from game.controllers.wrists.recordings import load_recording
from game.platform.errors import UserError, blaming, warn
from game.storage.outputs import RECORDING_PLOT
from rules.core.inputs import PLAYERS, Hand
from sensors.motion.calibration import Calibration
from sensors.motion.detector import Detector
from sensors.motion.gestures import Gesture, Move
from sensors.motion.recordings import options
from sensors.motion.recordings.options import Options
from sensors.motion.recordings.signs import Sign, by_punches
from sensors.motion.samples import Sample, to_rows

if TYPE_CHECKING:
    from sensors.motion.plot import Panel
MOST_PLOTTED = 24
READING_FLAGS = {
    "columns": ("TIME,X,Y,Z", "the columns to read, by name or number; TIME may be left out"),
    "device": ("NAME", "the device to read, where a file mixes the rows of several"),
    "rate": ("HZ", "samples a second, where a file has no usable times"),
    "time-unit": ("UNIT", "s, ms, us or ns"),
    "unit": ("UNIT", "of acceleration: g, m/s2, mg, or the number that a still sensor reads"),
    "sign": ("SIGN", "standard if a sensor lying face up reads Z = +1, apple if it reads -1"),
    "axes": ("X,Y,Z", "the file's axis for each of the wrist's, as in --axes=-x,-y,z"),
}

T = TypeVar("T")
Found = tuple[Gesture, Slot | None]
"""A gesture, with the player and hand that made it if the file can hold more than one hand."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a CSV of t_s,ax_g,ay_g,az_g, or an app's export"
    )
    parser.add_argument(
        "--camera", action="store_true", help="the files are videos, or CSVs of one person's joints"
    )
    parser.add_argument(
        "--mirrored", action="store_true", help="with --camera: they show a mirror image"
    )
    parser.add_argument(
        "--hand",
        type=str.lower,
        choices=[hand.value for hand in Hand],
        help="the wrist that wore the band (default: worked out from the punches)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    calibrated = parser.add_mutually_exclusive_group()
    calibrated.add_argument(
        "--player", type=int, choices=PLAYERS, help="use this player's calibration; needs --hand"
    )
    calibrated.add_argument(
        "--calibration", type=Path, metavar="JSON", help="use the calibration in this file"
    )
    parser.add_argument(
        "--plot",
        type=Path,
        nargs="?",
        const=Path("detect.png"),
        metavar="PICTURE",
        help="draw the signal with its events as PNG, SVG or PDF (default: detect.png)",
    )
    add_encoding(parser, "the recordings and the calibration")
    reading = parser.add_argument_group("what a file cannot show")
    for flag, (metavar, meaning) in READING_FLAGS.items():
        reading.add_argument(f"--{flag}", metavar=metavar, help=meaning)


def run(args: argparse.Namespace) -> int:
    found = list(_from_camera(args) if args.camera else _from_wrists(args))
    results = zip(args.files, found, strict=True)
    if args.json:
        files = [{"file": name, "events": [*map(_event, its)]} for name, its in results]
        print(json.dumps({"files": files}))
    else:
        print("\n".join(line for name, its in results for line in _listing(name, its)))
    return 0


def _from_wrists(args: argparse.Namespace) -> Iterator[list[Found]]:
    if args.mirrored:
        raise UserError("--mirrored is for videos and pose files, and needs --camera")
    if args.plot:
        _check_can_plot(args.plot, len(args.files))
    calibration = _calibration(args)
    options = _options(args, calibration)
    panels: list[Panel] = []
    for number, name in enumerate(args.files, start=1):
        if sys.stderr.isatty():
            print(f"{number} of {len(args.files)}", end="\r", file=sys.stderr)
        samples = load_recording(Path(name), options, args.encoding)
        if not calibration:
            _warn_if_backwards(name, samples)
        gestures = Detector(args.hand, calibration).run(samples)
        yield [(gesture, None) for gesture in gestures]
        if args.plot:
            panels.append((name, samples, gestures))
    if args.plot:
        _plot(args.plot, panels)


def _from_camera(args: argparse.Namespace) -> Iterator[list[Found]]:
    for flag in ("hand", "player", "calibration", "plot", *READING_FLAGS):
        if getattr(args, flag.replace("-", "_")):
            raise UserError(f"--{flag} is for wrist recordings, and does not go with --camera")
    for name in args.files:
        by_player = gestures_in(Path(name), args.encoding, args.mirrored).items()
        found = ((g, Slot(player, Hand(hand))) for player, each in by_player for hand, g in each)
        yield sorted(found, key=lambda each: each[0].t)


def _options(args: argparse.Namespace, calibration: Calibration | None) -> Options:
    def flag(name: str, parse: Callable[[str], T]) -> T | None:
        text = getattr(args, name.replace("-", "_"))
        with blaming(f"--{name} {text!r}"):
            return None if text is None else parse(text)

    return options.Options(
        columns=flag("columns", options.parse_columns) or (),
        device=args.device,
        rate_hz=flag("rate", options.parse_rate),
        time_unit_s=flag("time-unit", options.parse_time_unit),
        per_g=flag("unit", options.parse_unit),
        sign=flag("sign", options.parse_sign),
        axes=flag("axes", options.parse_axes),
        calibration=calibration,
    )


def _warn_if_backwards(name: str, samples: list[Sample]) -> None:
    """Warn if the punches run backwards, since no header says which way a sensor was worn."""
    if by_punches(to_rows(samples)) is Sign.APPLE:
        warn(
            f"{name}: the punches run backwards; give --axes=-x,-y,z if X points at the elbow,"
            " or the other --sign"
        )


def _calibration(args: argparse.Namespace) -> Calibration | None:
    if not args.player:
        return load_calibration(args.calibration, args.encoding) if args.calibration else None
    if not args.hand:
        raise UserError("--player needs --hand, since each wrist has its own calibration")
    slot = Slot(args.player, Hand(args.hand))
    bindings = load_bindings(BANDS)
    if slot not in bindings or not bindings[slot].calibration:
        raise UserError(f"{slot} has not been calibrated; do that on the pairing screen")
    return bindings[slot].calibration


def _check_can_plot(path: Path, count: int) -> None:
    RECORDING_PLOT.check(path)
    if count > MOST_PLOTTED:
        raise UserError(f"{path}: one picture holds up to {MOST_PLOTTED} recordings, not {count}")


def _plot(path: Path, panels: "list[Panel]") -> None:
    try:
        from sensors.motion.plot import draw
    except ModuleNotFoundError as error:
        raise UserError("--plot needs matplotlib: pip install matplotlib") from error
    RECORDING_PLOT.write(path, draw(panels, path.suffix.lower().lstrip("."), RECORDING_PLOT.name))
    print(f"Drew {path}", file=sys.stderr)


def _event(found: Found) -> dict[str, object]:
    gesture, slot = found
    whose = {"hand": slot.hand, "player": slot.player} if slot else {}
    return {"t": round(gesture.t, 6), "action": gesture.move, **whose}


def _listing(name: str, found: list[Found]) -> Iterator[str]:
    counts = Counter(gesture.move for gesture, _ in found)
    summary = ", ".join(f"{counts[move]} {move}" for move in Move if counts[move])
    yield f"{name}: {summary or 'no punch or guard'}"
    for gesture, slot in found:
        yield f"{gesture.t:10.3f}  " + (f"{slot!s:8}  " if slot else "") + gesture.move
