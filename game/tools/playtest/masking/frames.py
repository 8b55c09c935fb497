"""Clips as JPEG frames, drawn offscreen, for pages that must play with no game and no codec."""

import base64
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from panda3d.core import ConfigVariableInt

from game.match.offscreen import OffscreenRenderer
from game.match.questions import Moment
from game.modes.registry import all_beasts
from game.platform.progress import progress_line
from game.storage.pictures import encode_picture
from game.tools.playtest.masking.clips import MomentClip
from game.tools.playtest.masking.quiz import Quiz
from game.tools.replay_renderer import present
from rules.core.numbers import TICKS_PER_SECOND
from ui.phrases import Language

JPEG_QUALITY = 45
USUAL_SIZE = 576, 324

Size = tuple[int, int] | None


def jpeg_frames(
    clips: Sequence[tuple[Quiz, Moment, Sequence[int]]], size: Size, label: str
) -> list[list[str]]:
    """Draw the given ticks of each clip, and return them as JPEGs in base64.

    `label` names the work in the line of progress.
    """
    frames: list[list[str]] = [[] for _ in clips]
    if not (total := sum(len(ticks) for _, _, ticks in clips)):
        return frames
    progress = progress_line(label, "frames")
    ConfigVariableInt("jpeg-quality").set_value(JPEG_QUALITY)
    with OffscreenRenderer.start(all_beasts(), size or USUAL_SIZE, Language.ENGLISH) as offscreen:
        for drawn, (quiz, moment, ticks) in zip(frames, clips, strict=True):
            clip = MomentClip(partial(present, offscreen.renderer), quiz, moment)
            # The first frame is a still, so no clip is softened for the one drawn before it.
            for before, tick in pairwise([*ticks[:1], *ticks]):
                clip.wind_to(tick)
                seconds = (tick - before) / TICKS_PER_SECOND if tick > before else None
                pixels = offscreen.frame(clip.presenter, clip.draw, seconds)
                shown = pixels if moment.question.split else pixels[:, : pixels.shape[1] // 2]
                drawn.append(base64.b64encode(encode_picture(shown, ".jpg")).decode())
                progress(sum(map(len, frames)), total)
    return frames
