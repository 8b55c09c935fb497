"""The design card's two offscreen eyes, and the pass that puts them together."""

import numpy as np
import pytest
from PIL import Image

from game.render.quality import Quality
from rules.core.setup import Setup
from rules.versus.match import VersusReplay
from tests.support.moments import scripted
from tests.support.pictures import changed, half


def pixels_of(buffer):
    picture = buffer.get_texture()
    assert buffer.get_engine().extract_texture_data(picture, buffer.get_gsg())
    pixels = np.frombuffer(picture.get_ram_image_as("RGB").get_data(), np.uint8)
    picture.clear_ram_image()
    return pixels.reshape(picture.y_size, picture.x_size, 3)[::-1]


def cameras_of(output):
    return [region.camera.name for region in output.active_display_regions if region.camera]


@pytest.mark.parametrize(
    ("quality", "size"),
    [(Quality.LOW, (480, 540)), (Quality.MEDIUM, (512, 576)), (Quality.HIGH, (512, 576))],
)
def test_each_eye_has_a_buffer_and_the_window_shows_them_side_by_side(
    filming, engine, renderer, monkeypatch, quality, size
):
    monkeypatch.setattr(renderer.governor, "quality", quality)
    film = filming(scripted("0 1L hook"), (1024, 576), hud=False)
    film.wind_to(20)
    frame = film.frame()
    assert cameras_of(engine.window) == ["window"], "no eye draws into the window"
    eyes = engine.compositor.eyes
    assert [cameras_of(each)[0] for each in eyes] == ["Eye_P1", "Eye_P2"]
    for player, buffer in enumerate(eyes, start=1):
        assert tuple(buffer.size) == size
        assert buffer.get_fb_properties().multisamples == 4 * quality.multisampled
        eye = Image.fromarray(pixels_of(buffer)).resize((512, 576), Image.Resampling.BILINEAR)
        assert changed(half(frame, player), np.asarray(eye), by=4).mean() < 0.002
    assert changed(half(frame, 1), half(frame, 2)).mean() > 0.1


@pytest.mark.parametrize("sources", [("keyboard", "keyboard"), ("keyboard", "bot:easy")])
def test_the_eyes_fill_a_window_of_odd_width_pixel_for_pixel(filming, engine, sources):
    film = filming(VersusReplay(setup=Setup(sources)), (321, 180), hud=False)
    frame = film.frame()
    assert not changed(frame, np.hstack([*map(pixels_of, engine.compositor.eyes)]), by=1).any()


@pytest.mark.parametrize("size", [(321, 180), (300, 240)])
def test_the_canvas_is_the_same_in_the_eyes_buffers_as_in_its_own(
    filming, engine, renderer, monkeypatch, size
):
    monkeypatch.setattr(renderer.governor, "quality", Quality.MEDIUM)
    film = filming(scripted("0 1L hook"), size)
    film.wind_to(34)
    in_the_eyes = film.frame()
    assert engine.compositor.buffers == engine.compositor.eyes
    monkeypatch.setattr("game.platform.overlay._can_hold", lambda *_: False)
    monkeypatch.setattr(engine.compositor, "canvas_size", size)
    assert changed(film.frame(), in_the_eyes, by=8).mean() < 0.001
    assert len(engine.compositor.buffers) == 3
