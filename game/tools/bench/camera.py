"""The camera's probes. Their players are drawn, so that no film of anyone is shipped."""

import math
import time
from collections.abc import Iterator
from pathlib import Path

from game.platform.folders import home
from game.tools.bench.puppet import GREEN, RED, room, save_video, standing
from sensors.camera.blazepose import Landmarker, Picture
from sensors.camera.pipeline import Pipeline
from sensors.camera.tracker import Tracker

FRAMES, RATE_HZ = 60, 30


def pictures() -> list[Picture]:
    """Draw the frames of a film in which two players raise and lower a guard."""
    frames = []
    for number in range(FRAMES):
        share = 0.5 - 0.5 * math.cos(math.tau * number / FRAMES)
        poses = (
            (1 - share) * standing(x, 260, 150) + share * standing(x, 260, 150, left="guard")
            for x in (960, 320)
        )
        frames.append(room(zip(poses, (RED, GREEN), strict=True)))
    return frames


def video() -> Path:
    """Save `pictures` as a video in the data folder, and return its path."""
    save_video(path := home() / "players.avi", pictures(), RATE_HZ)
    return path


def tracker_times() -> Iterator[float]:
    """Yield the seconds from each picture to both players' gestures, once both have joined."""
    pipeline = Pipeline((1, 2))
    for number, picture in enumerate(pictures() * 3):
        began = time.perf_counter()
        if len(pipeline.feed(number / RATE_HZ, picture).confirmed) == 2:
            yield time.perf_counter() - began


def published_times() -> Iterator[float]:
    """Yield the seconds that the untrimmed landmark model takes on both players, per picture."""
    tracker, model = Tracker((1, 2)), Landmarker(trimmed=False)
    for number, picture in enumerate(pictures()):
        tracker.track(number / RATE_HZ, picture)
        began = time.perf_counter()
        for body in filter(None, (place.body for place in tracker.places.values())):
            model.place(picture, body.crop)
        yield time.perf_counter() - began
