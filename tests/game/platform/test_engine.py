from types import SimpleNamespace

import pytest

GPU_S, REFRESH_S = 0.063, 0.005


class SlowGpu:
    """Stands in for the engine's outputs as they are on macOS and Linux.

    A frame is only queued. Its drawing is waited for by a read-back or the flip, and never by
    `ready_flip`.
    """

    def __init__(self):
        self.now = self.queued = 0

    def render_frame(self):
        self.queued = GPU_S

    def ready_flip(self):
        pass

    def read_back(self):
        self.now, self.queued = self.now + self.queued, 0

    def flip_frame(self):
        self.read_back()
        self.now += REFRESH_S


def test_a_slow_gpus_time_is_not_counted_as_waiting_for_the_screen(engine, monkeypatch):
    gpu = SlowGpu()
    monkeypatch.setattr(engine, "offscreen", False)
    monkeypatch.setattr(engine, "outputs", gpu)
    monkeypatch.setattr(engine, "finish", gpu.read_back)
    monkeypatch.setattr("game.platform.engine.time", SimpleNamespace(perf_counter=lambda: gpu.now))
    assert engine.draw() == pytest.approx(REFRESH_S)
