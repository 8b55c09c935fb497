"""Time frames, start-up and simulation, each beside its baseline from the same run."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict

from game.controllers.camera.problems import installation_problem
from game.platform.errors import UserError
from game.platform.folders import ROOT
from game.tools.bench.figures import Run, as_json, lines

LAUNCHES = ("empty", "game")
# Baselines run between the probes that use them, so that both are timed under the same load.
SCHEDULE = (
    *(*LAUNCHES, "logic", "floor", "medium", "low"),
    *(*LAUNCHES, "logic", "floor", "bands", "medium", "rollback"),
    *(*LAUNCHES, "logic", "floor", "boss", "textured", "high", "stepping", "skipping"),
)
CAMERA_SCHEDULE = ("camera", "tracker", "published")
RETRIES = 6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    if hasattr(sys, "frozen"):
        raise UserError("bench needs Python for its baselines; install the game with pip")
    runs: dict[str, list[Run]] = defaultdict(list)
    schedule = SCHEDULE + CAMERA_SCHEDULE * (not installation_problem())
    for done, probe in enumerate(schedule):
        print(f"bench: {done + 1} of {len(schedule)}: {probe}", file=sys.stderr)
        runs[probe].append(measure(probe))
    retry_logic(runs["logic"])
    print(json.dumps(as_json(runs)) if args.json else "\n".join(lines(runs)))
    return 0


def retry_logic(runs: list[Run]) -> None:
    """Run again each run that other programs disturbed, since even its CPU time can be double."""
    for _ in range(RETRIES):
        if (crowded := next((n for n, run in enumerate(runs) if run.crowded), None)) is None:
            return
        print("bench: logic again", file=sys.stderr)
        runs[crowded] = measure("logic")
    if any(run.crowded for run in runs):
        print("bench: other programs are busy, so the figures read too high", file=sys.stderr)


def measure(probe: str) -> Run:
    """Run one probe in a fresh process, which keeps out of the player's files and is silent."""
    module = "launch" if probe in LAUNCHES else "probes"
    command = [sys.executable, "-m", f"game.tools.bench.{module}", probe]
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile("w+") as errors:
        environment = os.environ | {"DUALFIST_HOME": home, "ALSOFT_DRIVERS": "null"}
        # An installed game has its bytecode, as the baseline's libraries have.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        began = time.perf_counter()
        with subprocess.Popen(
            command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, stderr=errors, text=True
        ) as child:
            answer = child.stdout.readline() if child.stdout else ""
            seconds = time.perf_counter() - began
        if not answer:
            errors.seek(0)
            raise UserError(f"the {probe} probe failed: {''.join(errors.readlines()[-1:]).strip()}")
    return Run([seconds]) if probe in LAUNCHES else Run(**json.loads(answer))
