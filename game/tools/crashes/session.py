"""A session in the window, recorded, and the same session played again offscreen."""

import secrets
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from game.app import App
from game.controllers.registry import controller_flags
from game.input.signals import Frame
from game.match.mode import SEEDS
from game.players.household import Household
from game.tools.crashes import snapshot
from game.tools.crashes.folders import STORED, unseen_crashes
from game.tools.crashes.journal import Journal, Start
from game.tools.crashes.recorder import CrashRecorder
from rules.core.match import Replay
from ui import phrases

SMALLEST = 64
"""The least width or height that `--size` takes."""
VALUES = ("p1", "p2", "mode", "boss", "rules", "seed", "quality", "tick")
FILES = {"config": snapshot.CONFIG, "replay": snapshot.REPLAY}
LAST_FRAMES_DRAWN = 60
FRAMES_AFTER = 90
"""Frames played after the journal's end, since a crash may come a second after its last line."""
PROGRESS_FRAMES = 3600


@contextmanager
def recording(app: App, args: Mapping[str, Any], title: bool) -> Iterator[None]:
    """Record the session for a crash report while the block runs, and announce any earlier crash.

    Enter it before the first scene opens. `args` are those of `play`, and `title` is whether the
    game opens on the title screen.
    """
    stack, given = app.stack, {name: value for name, value in args.items() if value is not None}
    for folder in unseen_crashes()[-1:]:
        stack.toasts.add(phrases.CRASHED.filled(folder))
    options = [f"--{name}={given[name]}" for name in VALUES if name in given]
    options += ["--mask-text"] * ("mask_text" in given)
    options += ["--playtest"] * ("playtest" in given)
    options += ["--presets=" + ",".join(snapshot.PRESETS)] * ("presets" in given)
    options += [flag for flag in controller_flags() if flag in given]
    options += [f"--{name}={copy}" for name, copy in FILES.items() if name in given]
    options += ["--size={}x{}".format(*(max(SMALLEST, n) for n in app.engine.canvas_rect()[2:]))]
    start = Start(tuple(options), title, secrets.randbits(60), app.settings.system_language)
    SEEDS.seed(start.seed)
    recorder = CrashRecorder(stack.replay_so_far, lambda: _names(app.household))
    before, stack.journal = stack.journal, recorder
    try:
        with recorder.recording(start, app.engine.graphics):
            profiles = app.household.profiles
            snapshot.save_snapshot(recorder.folder / STORED, app.settings, profiles, given)
            yield
    finally:
        stack.journal = before


def _names(household: Household) -> list[str]:
    renamings = *household.unfinished, *household.renamed_elsewhere
    return [each.name for each in household.named] + [each.old for each in renamings]


def prepare(app: App, start: Start) -> None:
    """Give the app a recorded session's language and seed. Call it before the first scene opens."""
    app.settings.system_language = start.language
    SEEDS.seed(start.seed)


def play_journal(app: App, journal: Journal) -> None:
    """Play a recorded session's frames through the app.

    Drawing is slow, so only each scene's first frame and the last few are drawn.
    """
    count = journal.count_frames()
    for number, frame in enumerate((*journal.frames(), *[Frame(1)] * FRAMES_AFTER)):
        before = app.stack.top
        if not app.loop.advance(frame):
            return
        if app.stack.top is not before or number >= count - LAST_FRAMES_DRAWN:
            app.loop.draw()
        if number and number % PROGRESS_FRAMES == 0:
            print(f"Played {number} of {count} frames", file=sys.stderr)


def play_replay(app: App, replay: Replay) -> None:
    """Play a crash report's replay to its end. It has the bands' moves, which the journal lacks."""
    viewer = app.navigator.viewer(replay)
    app.stack.open(viewer)
    last = viewer.playback.ticks[-1]
    while viewer.position < last:
        app.loop.advance(Frame(1))
        if viewer.position % LAST_FRAMES_DRAWN == 0 or viewer.position > last - LAST_FRAMES_DRAWN:
            app.loop.draw()
