"""A replay drawn as `render` draws it, for a test to go through frame by frame."""

from game.match.offscreen import OffscreenRenderer
from game.tools.replay_renderer import ReplayRenderer


class Film:
    def __init__(self, engine, renderer, pen, hud=True):
        self.hud, self.offscreen = hud, OffscreenRenderer(engine, renderer, pen)

    def load(self, replay):
        self._drawn = ReplayRenderer(self.offscreen, replay)
        self.playback = self._drawn.playback

    def wind_to(self, tick):
        self.playback.seek(tick)

    @property
    def presenter(self):
        return self.playback.presenter

    def frame(self, seconds=None):
        self._drawn.hud = self.hud
        return self._drawn.frame(self.playback.position, seconds)
