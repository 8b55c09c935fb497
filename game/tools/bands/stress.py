"""`bands stress`: how the links hold up while the game draws a match."""

import json
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from game.app import App
from game.controllers.bands.controller import SIMULATED_FLAG, bands_of
from game.platform.engine import NoScreenError
from game.platform.folders import dated_name, home
from game.render.quality import Quality
from game.storage.outputs import Output, containing
from game.tools.bands.stress_report import Row, as_csv, band_row, print_report
from game.tools.bands.stress_scene import StressScene
from game.tools.bands.terminal import connect, say
from rules.core.inputs import PLAYERS
from sensors.radio.statistics import Statistics
from ui.toolkit.canvas import HEIGHT, WIDTH

VERSION = 1
PROGRESS_S = 30
RESULTS = Output("a stress test's results", (), containing(r"\A.*verdict.*packets_lost_in_game"))


def stress(
    seconds: float,
    path: Path | None,
    height: int | None,
    as_json: bool,
    simulated: bool,
    quality: Quality | None,
) -> int:
    """Measure the bands while matches are drawn, print the results, and save them to `path`.

    `height` draws offscreen at that many pixels. Return the exit status: 0 for a pass, or else 1.
    """
    path = path or home() / "stress" / f"{dated_name()}.csv"
    RESULTS.check(path)
    with _game(height, simulated, quality) as app:
        bands = bands_of(app.controllers)
        slots = connect(bands, PLAYERS, app.engine.pump_events)
        profiles = {s: link.profile for s in slots if (link := bands.wrists[s].link)}
        app.stack.open(
            StressScene(bands, {slot.player for slot in slots}, app.navigator.live_match)
        )
        # The first frame compiles the shaders, which is no part of play.
        app.loop.update(0)
        app.loop.draw()
        bands.poll()
        for slot in slots:
            bands.wrists[slot].statistics = Statistics()
        elapsed, frames = run_for(app, seconds)
        bands.poll()
        rows = [band_row(bands, slot, profile) for slot, profile in profiles.items() if profile]
        overflowed = bands.overflowed
    passed = not overflowed and not any(row["faults"] for row in rows)
    run: Row = {
        "version": VERSION,
        "verdict": "pass" if passed else "fail",
        "seconds": round(elapsed, 1),
        "frames_per_second": round(frames / elapsed, 1),
        "packets_lost_in_game": overflowed,
        "simulated": simulated,
    }
    if as_json:
        print(json.dumps(run | {"csv": str(path), "bands": rows}))
    else:
        print_report(run, rows)
    RESULTS.write(path, as_csv([run | row for row in rows]))
    say(f"Saved {path}")
    return 0 if passed else 1


def run_for(app: App, seconds: float) -> tuple[float, int]:
    """Run the frame loop until the time is up or the user stops it.

    Return the seconds that passed and the number of frames.
    """
    began = time.perf_counter()
    frames = reports = 0

    def each_frame() -> None:
        nonlocal frames, reports
        frames += 1
        if app.engine.offscreen:
            # Wait for each frame, as a window does, or the driver queues several and then stalls.
            app.engine.finish()
        elapsed = time.perf_counter() - began
        if elapsed >= seconds:
            app.stack.quit()
        elif elapsed >= reports * PROGRESS_S:
            reports += 1
            say(f"Measuring: {elapsed:.0f} of {seconds:g} s. Esc or Ctrl+C ends it early.")

    with suppress(KeyboardInterrupt):
        app.loop.run(each_frame)
    return time.perf_counter() - began, frames


@contextmanager
def _game(height: int | None, simulated: bool, quality: Quality | None) -> Iterator[App]:
    flags = [SIMULATED_FLAG] * simulated
    with ExitStack() as stack:
        if height is None:
            try:
                app = stack.enter_context(App.start(flags=flags, quality=quality))
            except NoScreenError as error:
                say(f"dualfist: {error}; drawing offscreen")
                height = HEIGHT
        if height is not None:
            size = (height * WIDTH // HEIGHT, height)
            app = stack.enter_context(App.start(True, size, flags, silent=True, quality=quality))
        yield app
