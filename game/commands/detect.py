"""Run the game's detector over wrist recordings, and list the punches and guards that it finds."""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from game.errors import UserError
from rules.inputs import PLAYERS, Hand
from sensors.motion.gestures import Gesture, Move

if TYPE_CHECKING:
    from sensors.motion.calibration import Calibration
    from sensors.motion.plot import Panel

PICTURES = (".png", ".svg", ".pdf")
MOST_PLOTTED = 24


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a CSV of t_s,ax_g,ay_g,az_g")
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


def run(args: argparse.Namespace) -> int:
    from game.storage.recordings import load_recording
    from sensors.motion.detector import Detector

    if args.plot:
        _check_can_plot(args.plot, len(args.files))
    calibration = _calibration(args)
    results: list[tuple[str, list[Gesture]]] = []
    panels: list[Panel] = []
    for number, name in enumerate(args.files, start=1):
        if sys.stderr.isatty():
            print(f"{number} of {len(args.files)}", end="\r", file=sys.stderr)
        samples = load_recording(Path(name))
        gestures = Detector(args.hand, calibration).run(samples)
        results.append((name, gestures))
        if args.plot:
            panels.append((name, samples, gestures))
    if args.plot:
        _plot(args.plot, panels)
    if args.json:
        files = [
            {"file": name, "events": [{"t": round(g.t, 6), "action": g.move} for g in gestures]}
            for name, gestures in results
        ]
        print(json.dumps({"files": files}))
    else:
        print("\n".join(_listing(name, gestures) for name, gestures in results))
    return 0


def _calibration(args: argparse.Namespace) -> "Calibration | None":
    from game.storage.bindings import Slot, load_bindings
    from game.storage.recordings import load_calibration

    if not args.player:
        return load_calibration(args.calibration) if args.calibration else None
    if not args.hand:
        raise UserError("--player needs --hand, since each wrist has its own calibration")
    slot = Slot(args.player, Hand(args.hand))
    bindings = load_bindings()
    if slot not in bindings or not bindings[slot].calibration:
        raise UserError(f"{slot} has not been calibrated; do that on the pairing screen")
    return bindings[slot].calibration


def _check_can_plot(path: Path, count: int) -> None:
    if path.suffix.lower() not in PICTURES:
        raise UserError(f"{path}: --plot takes a picture's name, ending in {', '.join(PICTURES)}")
    if count > MOST_PLOTTED:
        raise UserError(f"{path}: one picture holds up to {MOST_PLOTTED} recordings, not {count}")


def _plot(path: Path, panels: "list[Panel]") -> None:
    from game.storage.files import write_atomically

    try:
        from sensors.motion.plot import draw
    except ModuleNotFoundError as error:
        raise UserError("--plot needs matplotlib: pip install matplotlib") from error
    write_atomically(path, draw(panels, path.suffix.lower().lstrip(".")))
    print(f"Drew {path}", file=sys.stderr)


def _listing(name: str, gestures: list[Gesture]) -> str:
    counts = Counter(gesture.move for gesture in gestures)
    summary = ", ".join(f"{counts[move]} {move}" for move in Move if counts[move])
    lines = (f"{gesture.t:10.3f}  {gesture.move}" for gesture in gestures)
    return "\n".join([f"{name}: {summary or 'no punch or guard'}", *lines])
