"""The contact sheet: the key frames of the clips on one page, each from both eyes."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from itertools import cycle

import numpy as np
from numpy.typing import NDArray

from game.animation.checks.attacks import TELL_FRAME
from game.animation.checks.contracts import Contract, Still
from game.animation.contract import (
    IMPACT_FRAME,
    KIND_SHOWS_FRAME,
    OTHER_STRAIGHTS,
    PREFIX,
    WOUND_UP_FRAME,
    punch_clip,
)
from game.platform.engine import Engine
from game.tools.clips.models import ModelReport
from game.tools.clips.preview import Preview, PreviewState
from rules.core.inputs import PUNCHES, Hand
from ui.pages.clip_viewer import Whose, draw_caption
from ui.phrases import Language
from ui.toolkit.pen import Pen

CELL = 480, 270
GUTTER = 3
COLUMNS, MOST_ADDED_ROWS = 6, 6

_PUNCH_FRAMES = WOUND_UP_FRAME, KIND_SHOWS_FRAME, IMPACT_FRAME
FIGHTER_ROWS = [
    [("Stay", 0), ("Guard_L", 0), ("Guard_R", 0), ("Guard_Both", 0), ("Winded", 0), ("Winded", 20)],
    *([(punch_clip(k, hand), f) for hand in Hand for f in _PUNCH_FRAMES] for k in PUNCHES),
    [("Hit_L", 7), ("Block_L", 3), ("Parry_L", 20), ("Hit_R", 7), ("Block_R", 3), ("Parry_R", 20)],
    [("Opening", 4), ("Opening", 11), ("Opening", 45), ("Opening", 85), ("Win", 0), ("Lose", 0)],
    [(f"Knockdown_{side}", frame) for side in "LR" for frame in (3, 14, 44)],
    [*((name, KIND_SHOWS_FRAME) for name in OTHER_STRAIGHTS), ("ArmsDown", 0), ("HandsOnHead", 0)],
]
ARENA_ROWS = [[("Stay", 0)], [("Opening", 11)]]


def _rows(contract: Contract) -> list[list[Still]]:
    if contract.prefix == PREFIX:
        return FIGHTER_ROWS
    attacks = [(name, frames[0]) for name, frames in contract.marks.items()]
    # Four attacks to a boss, showing a wind-up and a blow in turn.
    moments = [(n, frame - TELL_FRAME * (i % 2 == 0)) for i, (n, frame) in enumerate(attacks)]
    return [
        [
            (f"Entrance_{body}", 30),
            *moments[4 * row : 4 * row + 4],
            ("Death", 100) if row % 2 else ("Roar", 40),
        ]
        for row, body in enumerate(contract.bodies)
    ]


def contact_sheet(engine: Engine, preview: Preview, mark_own: bool = False) -> NDArray[np.uint8]:
    """Draw key frames of the clips as one picture, with the bodies taking a row each in turn.

    With `mark_own`, the file's clips are marked, and those that no cell shows get a row each.
    """
    report = preview.report
    own = {
        entry.name or entry.title: Whose.OWN_AND_FAULTY if entry.problems else Whose.OWN
        for entry in report.entries
        if mark_own and entry.clip
    }
    rows = _rows(report.contract)
    shown = {name for row in rows for name, _ in row}
    added = [
        [(name, round(f)) for f in np.linspace(0, report.library.clips[name].frames, COLUMNS)]
        for name in own
        if name not in shown
    ]
    return _drawn(engine, preview, rows + added[:MOST_ADDED_ROWS], report.contract.bodies, own)


def model_sheet(engine: Engine, preview: Preview, model: ModelReport) -> NDArray[np.uint8]:
    """Draw a character in the fighters' key frames, or an arena, larger, from both eyes."""
    if model.body:
        return _drawn(engine, preview, FIGHTER_ROWS, [model.body], {})
    engine.resize(*(side * COLUMNS // 2 for side in CELL))
    return _drawn(engine, preview, ARENA_ROWS, preview.report.contract.bodies, {})


def _drawn(
    engine: Engine,
    preview: Preview,
    rows: Sequence[Sequence[Still]],
    bodies: Sequence[str],
    own: Mapping[str, Whose],
) -> NDArray[np.uint8]:
    def cell(clip: str, frame: int, body: str) -> NDArray[np.uint8]:
        preview.show(PreviewState(clip, frame, body))
        with pen.page():
            draw_caption(pen, f"{clip}   {frame}", own.get(clip, Whose.BUILT_IN))
        engine.draw()
        return np.pad(engine.screenshot(), [(GUTTER, GUTTER)] * 2 + [(0, 0)], constant_values=255)

    with closing(Pen(engine.canvas, Language.ENGLISH)) as pen:
        cells = [[cell(*each, body) for each in row] for row, body in zip(rows, cycle(bodies))]
    return np.vstack([np.hstack(row) for row in cells])
