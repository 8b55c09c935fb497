"""The camera, tried through the game's own feed and pose model."""

from collections.abc import Iterator
from contextlib import suppress

from game.controllers.camera.preferences import (
    CameraPreferences,
    preferences_path,
    read_preferences,
)
from game.controllers.camera.problems import WORDINGS, cause_of, installation_problem
from game.platform.errors import UserError
from game.tools.bands.radio import polling
from game.tools.doctor.findings import Finding, Level
from sensors.camera.feed import Feed
from sensors.camera.readings import DARK, CameraProblem, Reading

PATIENCE_S = 60
"""Seconds to wait for the camera, long enough for a person to give the system's permission."""
READINGS, SLOWEST_HZ = 30, 14


def camera() -> Iterator[Finding]:
    """Check that the chosen camera opens, and is bright and fast enough to play with."""
    if problem := installation_problem():
        yield _warning(problem)
        return
    preferences = CameraPreferences()
    with suppress(UserError):
        preferences = read_preferences(preferences_path())
    feed = Feed(preferences.choice, [1])
    try:
        readings, error = _watch(feed), feed.error
    finally:
        feed.close(wait_s=2)
    if error or not feed.camera or len(readings) < 2:
        yield (
            _warning(error.problem, error.detail) if error else _warning(CameraProblem.UNAVAILABLE)
        )
        return
    if feed.passed_over:
        remedy = WORDINGS[CameraProblem.BLACK].remedy
        yield Finding(Level.WARNING, f"{feed.passed_over.name} gives no picture", remedy)
    rate = (len(readings) - 1) / (readings[-1].t - readings[0].t)
    found = "{}: {}x{}, read {:.0f} times a second".format(
        feed.camera.name, *readings[-1].size, rate
    )
    if readings[-1].light < DARK:
        yield Finding(Level.WARNING, f"{found}, is too dark", "uncover it and add light")
    elif rate < SLOWEST_HZ:
        remedy = "close other programs, plug it straight into the computer, and try more light"
        yield Finding(Level.WARNING, f"{found}, is too slow", remedy)
    else:
        yield Finding(Level.OK, found)


def _watch(feed: Feed) -> list[Reading]:
    readings: list[Reading] = []
    for _ in polling(PATIENCE_S):
        readings += feed.drain()
        error = feed.error
        if len(readings) > READINGS or (error and error.problem is not CameraProblem.ASKING):
            break
    return readings


def _warning(problem: CameraProblem, detail: str = "") -> Finding:
    return Finding(Level.WARNING, cause_of(problem, detail), WORDINGS[problem].remedy)
