"""A replay drawn offscreen, through the same presenter as the window."""

import sys
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import repeat
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.audio.sound import SILENCE, Sound
from game.audio.soundtrack import RATE, Samples, Soundtrack
from game.controllers.registry import physical_names
from game.match.offscreen import OffscreenRenderer
from game.match.playback import Playback
from game.match.presenter import Camera, Presenter, play_scripted_tick, usual_viewer
from game.modes.registry import all_modes, all_sounds, screens_of
from game.render.renderer import Renderer
from game.storage.video import write_video
from rules.core.match import Match, Replay
from rules.core.numbers import TICKS_PER_SECOND

PROGRESS_STEPS = 20


def presenter_class(replay: Replay) -> type[Presenter]:
    """Return the class of presenter that shows this replay's mode."""
    return screens_of(all_modes()[replay.mode]).presenter_class()


def present(
    renderer: Renderer, replay: Replay, match: Match, camera: Camera, sound: Sound = SILENCE
) -> Presenter:
    """Make the presenter that shows `match`, which is played from `replay`, through `camera`."""
    kind, viewer = presenter_class(replay), usual_viewer(replay.setup, camera)
    return kind(renderer, sound, match, replay.setup, camera, physical_names(), viewer)


class ReplayRenderer:
    def __init__(self, offscreen: OffscreenRenderer, replay: Replay, hud: bool = True) -> None:
        self.hud, self._offscreen = hud, offscreen
        presenter = present(offscreen.renderer, replay, replay.start(), Camera.MATCH)
        self.playback = Playback(replay, presenter)

    def frame(self, tick: int, seconds: float | None = None) -> NDArray[np.uint8]:
        """Seek to this tick and return its picture, as rows of pixels.

        It is a still, unless it is to be shown `seconds` after the frame before.
        """
        self.playback.seek(tick)
        presenter = self.playback.presenter
        return self._offscreen.frame(presenter, presenter.draw if self.hud else None, seconds)

    def save_video(self, path: Path, ffmpeg: str) -> None:
        """Write the whole match, with its sound, as a video. `ffmpeg` is the program to use."""
        height, width, _ = self.frame(self.playback.ticks[0]).shape
        copies, sound = self._hear()
        write_video(self._frames(copies), (width, height), sound.tobytes(), RATE, path, ffmpeg)

    def _hear(self) -> tuple[list[int], Samples]:
        """Return how many video frames each tick lasts, and the match's mixed sound.

        A match that was played slowly shows some ticks twice.
        """
        replay, track, copies = self.playback.replay, Soundtrack(all_sounds()), list[int]()
        sound, frames = Sound(soundtrack=track), Fraction(0)
        presenter = present(self._offscreen.renderer, replay, replay.start(), Camera.MATCH, sound)
        for tick in self.playback.ticks:
            if tick > self.playback.ticks[0]:
                play_scripted_tick(presenter, replay)
            sound.music(presenter.music, presenter.music_seconds)
            sound.speech(presenter.line, self._offscreen.pen.language, ticks=1)
            before, frames = int(frames), frames + 1 / presenter.speed
            copies.append(int(frames) - before)
            track.seconds = int(frames) / TICKS_PER_SECOND
        return copies, track.mix()

    def _frames(self, copies: Sequence[int]) -> Iterator[bytes]:
        ticks, seconds = self.playback.ticks, 0.0
        for done, (tick, count) in enumerate(zip(ticks, copies, strict=True), start=1):
            if count:
                yield from repeat(self.frame(tick, seconds).tobytes(), count)
                seconds = count / TICKS_PER_SECOND
            if done * PROGRESS_STEPS % len(ticks) < PROGRESS_STEPS:
                # The game's export page reads these lines.
                print(f"Drawn {done} of {len(ticks)} ticks", file=sys.stderr)
