"""Every clip's telling frames on one page, each from both eyes."""

import numpy as np
from numpy.typing import NDArray

from game.animation.contract import IMPACT_FRAME, KIND_SHOWS_FRAME, WOUND_UP_FRAME, punch_clip
from game.clip_viewer.preview import Preview, Take
from game.engine import Engine
from rules.inputs import PUNCHES, Hand
from rules.replay import CHARACTERS
from ui.clips.panel import draw_caption
from ui.pen import Pen
from ui.phrases import Language

CELL = 480, 270
GUTTER = 3

_PUNCH_FRAMES = WOUND_UP_FRAME, KIND_SHOWS_FRAME, IMPACT_FRAME
ROWS = [
    [("Stay", 0), ("Guard_L", 0), ("Guard_R", 0), ("Guard_Both", 0), ("Winded", 0), ("Winded", 20)],
    *([(punch_clip(k, hand), f) for hand in Hand for f in _PUNCH_FRAMES] for k in PUNCHES),
    [("Hit_L", 7), ("Block_L", 3), ("Parry_L", 20), ("Hit_R", 7), ("Block_R", 3), ("Parry_R", 20)],
    [("Opening", 4), ("Opening", 11), ("Opening", 45), ("Opening", 85), ("Win", 0), ("Lose", 0)],
]


def contact_sheet(engine: Engine, preview: Preview) -> NDArray[np.uint8]:
    """The bodies take a row each in turn."""
    pen = Pen(engine.canvas, Language.ENGLISH)

    def cell(clip: str, frame: int, row: int) -> NDArray[np.uint8]:
        preview.show(Take(clip, frame, CHARACTERS[row % len(CHARACTERS)]))
        with pen.page():
            draw_caption(pen, f"{clip}   {frame}")
        engine.draw()
        return np.pad(engine.screenshot(), [(GUTTER, GUTTER)] * 2 + [(0, 0)], constant_values=255)

    rows = [np.hstack([cell(*moment, number) for moment in row]) for number, row in enumerate(ROWS)]
    pen.close()
    return np.vstack(rows)
