"""Whether a player with one glove up still sees the opponent wind up."""

from collections.abc import Iterator
from contextlib import closing
from itertools import product

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from game.animation.accents import Accents, ArmAccents
from game.animation.checks.problems import Problem
from game.animation.contract import (
    GLOVE_RADIUS,
    WOUND_UP_FRAME,
    ClipLibrary,
    across_the_ring,
    punch_clip,
    sided,
)
from game.animation.poses import Pose, glove_bone
from game.animation.viewpoints import eye_of
from game.modes.registry import all_beasts
from game.platform.engine import Engine
from game.render.art import Art
from game.render.boxer_model import ModelCache
from game.render.cameras import ALL_CAMERAS, NO_CAMERAS
from game.render.quality import Quality
from game.render.ring import Ring
from game.render.split_screen import SplitScreen
from rules.core.inputs import Action, Hand
from rules.core.setup import CHARACTERS

CHANGED, LEAST_SEEN = 40, 0.92


@frozen
class Sightline:
    """How well a player who holds the clip `guard` can see the opponent's `wind_up`."""

    guard: str
    wind_up: str
    seen: float
    """Of the pixels that the wind-up changes, the share that it changes behind the guard too."""
    fist_seen: bool

    @property
    def problem(self) -> Problem | None:
        """The problem to report if the guard hides the fist or too much of the wind-up, or None."""
        if self.seen >= LEAST_SEEN and self.fist_seen:
            return None
        hidden = f"{1 - self.seen:.0%}" if self.fist_seen else "the fist"
        cause = f"{self.guard} hides {hidden} of the wind-up of {self.wind_up} from its owner"
        return Problem(self.guard, cause, 0, against=(self.wind_up,))


def sightlines(engine: Engine, library: ClipLibrary) -> list[Sightline]:
    """Measure how much of each hand's wind-up a player sees from behind each one-handed guard."""
    with closing(SplitScreen(engine)) as screen:
        return list(_measure(engine, screen, library))


def _measure(engine: Engine, screen: SplitScreen, library: ClipLibrary) -> Iterator[Sightline]:
    """Yield a sightline for each guard and fist, with 1P guarding and 2P winding up."""
    ring = Ring(ModelCache(Art(all_beasts()), library.skeleton, lambda: Quality.MEDIUM))
    ring.set_characters(CHARACTERS)
    watcher, puncher = ring.boxers[1], ring.boxers[2]
    watcher.show_only_arms_to(ALL_CAMERAS)
    screen.fit(Quality.MEDIUM, wide=True)

    def picture(pose: Pose, gloves: bool) -> NDArray[np.int16]:
        puncher.set_pose(pose)
        watcher.hide_from(NO_CAMERAS if gloves else ALL_CAMERAS)
        engine.draw()
        return engine.screenshot().astype(np.int16)

    for guard, fist in product(Hand, Hand):
        names = sided("Guard", guard), punch_clip(Action.STRAIGHT, fist)
        guarding, wound_up = (
            library.clips[names[0]].at(0),
            library.clips[names[1]].at(WOUND_UP_FRAME),
        )
        left, right = (ArmAccents(clear=hand is guard) for hand in Hand)
        watcher.set_pose(guarding, accents=Accents(left, right))
        screen.eyes[1].look(ring.corners[1], eye := eye_of(library, guarding))
        changed, seen = (
            _differing(picture(wound_up, gloves), picture(library.stance, gloves))
            for gloves in (False, True)
        )
        glove = across_the_ring(library.skeleton.place(wound_up, glove_bone(fist)))
        corners = eye.project(glove + np.outer((-0.5, 0.5), (GLOVE_RADIUS, 0, -GLOVE_RADIUS))) - 0.5
        pixels = corners * eye.film / eye.film[1] * engine.canvas_rect()[3]
        (x, y), (end_x, end_y) = (pixels + np.divide(seen.shape[::-1], 2)).clip(0).astype(int)
        share = (changed & seen).sum() / max(1, changed.sum())
        on_fist = [each[y : end_y + 1, x : end_x + 1].sum() for each in (seen, changed)]
        yield Sightline(*names, float(share), bool(2 * on_fist[0] >= on_fist[1]))


def _differing(first: NDArray[np.int16], second: NDArray[np.int16]) -> NDArray[np.bool_]:
    # numpy is many times slower to reduce a short last axis than to combine its three slices.
    red, green, blue = np.moveaxis(np.abs(first - second) > CHANGED, -1, 0)
    return np.asarray(red | green | blue)
