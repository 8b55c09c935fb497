"""One measurement: `python -m game.tools.bench.probes NAME` prints its `Run` as JSON."""

import json
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import closing, redirect_stdout
from functools import partial
from importlib import import_module
from itertools import pairwise
from typing import Any, cast

from attrs import asdict
from panda3d.core import Camera

from game.app import App
from game.controllers.bands.controller import SIMULATED_FLAG, bands_of
from game.platform.engine import Engine
from game.platform.errors import UserError
from game.render.quality import Quality
from game.tools.bands.radio import polling
from game.tools.bands.terminal import connect
from game.tools.bench import baselines, busy_match, textured_art
from game.tools.bench.figures import STRIDE, Run
from rules.core.inputs import PLAYERS
from rules.versus.balance.duels import Pace, Series, skipping, stepping
from rules.versus.balance.strategies import REFERENCE
from rules.versus.config import VersusConfig
from sensors.camera.feed import Feed

PATIENCE_SECONDS = 30
SIMULATED_MATCHES = 20
LEAST_SHARE = 0.85
"""The share of the time for which a probe has a core to itself, unless the computer is busy."""


def _match(
    quality: Quality,
    stride: int = 1,
    bands: bool = False,
    begin: Callable[[App], None] = busy_match.begin,
) -> Run:
    with App.start(offscreen=True, flags=[SIMULATED_FLAG] * bands, quality=quality) as app:
        begin(app)
        if bands:
            connect(bands_of(app.controllers), PLAYERS)
        seconds, calls = [], 0
        for frame in busy_match.frame_times(app, True, stride):
            seconds.append(frame)
            calls = max(calls, _draw_calls(app.engine))
        return Run(seconds, calls, _peak_megabytes())


def _logic() -> Run:
    """Time each frame with drawing off, and its baseline straight after, at the same CPU speed."""
    with App.start(offscreen=True, quality=Quality.LOW) as app:
        busy_match.begin(app)
        app.engine.window.active = False
        bare = baselines.BareActors(app.engine, app.renderer.library.skeleton)
        began, had = time.perf_counter(), baselines.cpu_time()
        times = [(each, bare.frame_seconds()) for each in busy_match.frame_times(app, False, 1)]
        seconds, baseline = zip(*times, strict=True)
        share = (baselines.cpu_time() - had) / (time.perf_counter() - began)
        return Run(seconds, baseline=baseline, crowded=share < LEAST_SHARE)


def _textured() -> Run:
    """Time the match with artists' files, and as its baseline with ours, in processor time."""

    def times(textured: bool) -> list[float]:
        with App.start(offscreen=True, quality=Quality.MEDIUM) as app:
            if textured:
                textured_art.put_in(app.renderer.art)
            busy_match.begin(app)
            ends = [time.process_time() for _ in busy_match.frame_times(app, True, STRIDE)]
            return [end - start for start, end in pairwise(ends)]

    return Run(times(True), baseline=times(False))


def _rollback() -> Run:
    from game.tools.bench import rollback

    with App.start(offscreen=True, quality=Quality.MEDIUM) as app:
        return rollback.times(app)


def _draw_calls(engine: Engine) -> int:
    """Count the meshes that each active camera is shown, before any is culled."""
    outputs = *engine.compositor.buffers, engine.window
    cameras = (each.camera for output in outputs for each in output.active_display_regions)
    return sum(
        not mesh.is_hidden(cast(Camera, camera.node()).camera_mask)
        for camera in filter(None, cameras)
        for mesh in camera.get_top().find_all_matches("**/+GeomNode")
    )


def _peak_megabytes() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def _match_with_camera() -> Run:
    with closing(Feed(_camera("video"), PLAYERS)) as feed:
        readings = (reading for _ in polling(PATIENCE_SECONDS) for reading in feed.drain())
        if not any(len(reading.confirmed) == len(PLAYERS) for reading in readings):
            raise UserError("the camera's players were not found")
        return _match(Quality.MEDIUM, STRIDE)


def _camera(name: str) -> Any:
    """Call a function of `camera`, imported late since some computers lack its libraries."""
    return getattr(import_module("game.tools.bench.camera"), name)()


def _simulation(pace: Pace) -> Iterable[float]:
    """Return the mean seconds to simulate one match, as a list of one."""
    began = time.perf_counter()
    Series(REFERENCE, VersusConfig(), 0, range(SIMULATED_MATCHES)).play(pace)
    return [(time.perf_counter() - began) / SIMULATED_MATCHES]


PROBES: dict[str, Callable[[], Run | Iterable[float]]] = {
    "floor": lambda: baselines.floor_times(Engine(offscreen=True)),
    "logic": _logic,
    "stepping": partial(_simulation, stepping),
    "skipping": partial(_simulation, skipping),
    "bands": partial(_match, Quality.MEDIUM, STRIDE, bands=True),
    "boss": partial(_match, Quality.MEDIUM, STRIDE, begin=busy_match.begin_boss),
    "textured": _textured,
    "rollback": _rollback,
    "camera": _match_with_camera,
    "tracker": partial(_camera, "tracker_times"),
    "published": partial(_camera, "published_times"),
    "low": partial(_match, Quality.LOW),
    "medium": partial(_match, Quality.MEDIUM),
    "high": partial(_match, Quality.HIGH, 2 * STRIDE),
}

if __name__ == "__main__":
    try:
        with redirect_stdout(sys.stderr):
            found = PROBES[sys.argv[1]]()
            run = found if isinstance(found, Run) else Run(list(found))
    except UserError as error:
        sys.exit(str(error))
    print(json.dumps(asdict(run)))
