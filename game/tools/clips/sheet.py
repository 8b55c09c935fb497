"""The contact sheet: the key frames of the clips on one page, each from both eyes."""

import numpy as np
from numpy.typing import NDArray

from game.animation.checks.attacks import TELL_FRAME
from game.animation.checks.contracts import Contract, Still
from game.animation.contract import (
    IMPACT_FRAME,
    KIND_SHOWS_FRAME,
    PREFIX,
    WOUND_UP_FRAME,
    punch_clip,
)
from game.platform.engine import Engine
from game.tools.clips.preview import Preview, PreviewState
from rules.core.inputs import PUNCHES, Hand
from ui.pages.clip_viewer import draw_caption
from ui.phrases import Language
from ui.toolkit.pen import Pen

CELL = 480, 270
GUTTER = 3

_PUNCH_FRAMES = WOUND_UP_FRAME, KIND_SHOWS_FRAME, IMPACT_FRAME
FIGHTER_ROWS = [
    [("Stay", 0), ("Guard_L", 0), ("Guard_R", 0), ("Guard_Both", 0), ("Winded", 0), ("Winded", 20)],
    *([(punch_clip(k, hand), f) for hand in Hand for f in _PUNCH_FRAMES] for k in PUNCHES),
    [("Hit_L", 7), ("Block_L", 3), ("Parry_L", 20), ("Hit_R", 7), ("Block_R", 3), ("Parry_R", 20)],
    [("Opening", 4), ("Opening", 11), ("Opening", 45), ("Opening", 85), ("Win", 0), ("Lose", 0)],
]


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


def contact_sheet(engine: Engine, preview: Preview) -> NDArray[np.uint8]:
    """Draw key frames of the clips as one picture, with the bodies taking a row each in turn."""
    pen, contract = Pen(engine.canvas, Language.ENGLISH), preview.report.contract

    def cell(clip: str, frame: int, row: int) -> NDArray[np.uint8]:
        preview.show(PreviewState(clip, frame, contract.bodies[row % len(contract.bodies)]))
        with pen.page():
            draw_caption(pen, f"{clip}   {frame}")
        engine.draw()
        return np.pad(engine.screenshot(), [(GUTTER, GUTTER)] * 2 + [(0, 0)], constant_values=255)

    rows = [
        np.hstack([cell(*moment, number) for moment in row])
        for number, row in enumerate(_rows(contract))
    ]
    pen.close()
    return np.vstack(rows)
