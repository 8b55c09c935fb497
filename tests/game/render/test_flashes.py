"""The worst flurries that the rules allow, with the HUD, over the whole window."""

from contextlib import closing
from functools import partial
from itertools import islice

import numpy as np
import pytest

from game.animation.clip_files import built_in_library
from game.animation.viewpoints import eye_of
from game.modes.versus.presenter import VersusPresenter
from game.render.boxer_model import BoxerModel
from game.render.feedback import KNOCKOUT, Feedback
from game.tools.replay_renderer import ReplayRenderer
from rules.core.setup import Setup
from rules.training.drills import Drill
from rules.versus.config import MatchConfig, VersusConfig
from rules.versus.match import VersusReplay
from tests.support.fidgets import fidgeting, keys, watched
from tests.support.film import Film
from tests.support.flashes import Flashing, flashes_anywhere
from tests.support.flurries import against, dressed, drill, filmed
from tests.support.hazards import ART, renderer_with, strobe
from tests.support.moments import scripted
from tests.support.pictures import half, hue, patch
from tests.support.replays import played_by_bots
from ui.phrases import Language
from ui.toolkit.pen import Pen

TINY = 128, 72


def every_second(*swings):
    return ",".join(
        f"{tick + 60 * second} {swing}" for second in range(3) for tick, swing in swings
    )


# Each hand can land once a second, so four impacts a second is the most.
ALL_FISTS = every_second((0, "1L straight"), (15, "2L hook"), (30, "1R uppercut"), (45, "2R hook"))
FLURRIES = {
    "four hits a second": ALL_FISTS,
    "hits, blocks and openings": f"0 1R raise, 0 2R raise, {ALL_FISTS}",
    "double guards": f"0 1R raise, 0 2R raise, 0 1L raise, 0 2L raise, {ALL_FISTS}",
    "hits in Fever": "0 2L straight," * 18 + ALL_FISTS,
}
FLAPPING = ",".join(
    f"{tick} {fist} {'lower' if tick % 16 else 'raise'}"
    for tick in range(0, 120, 8)
    for fist in ("1L", "1R", "2L", "2R")
)


def frames_of(film, ticks=range(28, 96)):
    frames = []
    for tick in ticks:
        film.wind_to(tick)
        frames.append(film.frame())
    return np.array(frames)


@pytest.mark.parametrize("flurry", FLURRIES)
def test_effects_flash_at_most_three_times_a_second(filming, monkeypatch, flurry):
    stance = built_in_library().stance
    set_pose, eye = BoxerModel.set_pose, eye_of(built_in_library(), stance)
    # With the fighters and the cameras held still, every change of a pixel is an effect.
    monkeypatch.setattr(BoxerModel, "set_pose", lambda figure, *_: set_pose(figure, stance))
    monkeypatch.setattr(Feedback, "kicked", lambda *_: eye)
    assert flashes_anywhere(frames_of(filming(scripted(FLURRIES[flurry]), TINY))) <= 3


@pytest.mark.parametrize(
    ("replay", "ticks"),
    [
        (partial(scripted, FLURRIES["hits in Fever"]), range(28, 110)),
        (partial(scripted, FLAPPING), range(28, 96)),
        (partial(against, "dragon", ["alternating"], 7, 320), range(170, 320)),
        (partial(drill, Drill.BAG, ["uppercuts"], 20, 280, 20), range(130, 280)),
    ],
    ids=["Fever", "flapping guards", "a boss", "the bag"],
)
def test_no_field_of_view_flashes_more_than_three_times_a_second(filming, replay, ticks):
    assert Flashing.of(filmed(filming(replay(), TINY), ticks)).safe


@pytest.mark.parametrize("art", ART)
def test_an_artists_file_flashes_only_without_the_limiter(engine, renderer, art):
    engine.resize(*TINY)
    with (
        renderer_with(art, engine) as with_art,
        closing(Pen(engine.canvas, Language.ENGLISH)) as pen,
    ):
        film = Film(engine, with_art, pen)
        film.load(dressed(("male", "male"), ["hooks"] * 2, 30, 200))
        assert not Flashing.of(frames_of(film, range(25, 115))).safe
        assert Flashing.of(filmed(film, range(25, 115))).safe


def test_a_wind_ups_ring_stands_out_even_while_a_strobe_is_held_down(filming, engine):
    film = filming(scripted("0 2L straight"), (256, 144))
    film.wind_to(14)
    ring = hue(film.frame(), "yellow")
    draw = partial(strobe(), None)
    for _ in range(16):
        film.offscreen.frame(film.presenter, draw, 1 / 60)
    red, green, blue = film.frame(1 / 60)[ring].astype(int).T
    assert len(red) > 100
    assert engine.compositor.softening.gain.max() < 0.11
    assert (np.minimum(red, green) - blue).min() > 15
    assert np.median(red - blue) > 50


def test_an_ordinary_exchange_is_left_alone(filming, engine):
    """The sweep measures whole matches."""
    film = filming(played_by_bots("normal", "normal", 2).replay(Setup()), TINY)
    assert not any(engine.compositor.softening for _ in filmed(film, range(200, 400)))


def test_a_video_goes_through_the_limiter(filming, monkeypatch, tmp_path):
    film, frames = filming(scripted(), TINY), []
    video = ReplayRenderer(film.offscreen, VersusReplay(VersusConfig(match=MatchConfig(ticks=1))))
    monkeypatch.setattr(VersusPresenter, "draw", strobe())
    monkeypatch.setattr(
        "game.tools.replay_renderer.write_video", lambda drawn, *_: frames.extend(islice(drawn, 70))
    )
    video.save_video(tmp_path / "strobe.mp4", "ffmpeg")
    pixels = np.frombuffer(b"".join(frames), np.uint8).reshape(70, *TINY[::-1], 3)
    assert 2 <= Flashing.of(pixels).flashes.amount <= 3


@pytest.mark.parametrize("beats", [keys("enter", "escape"), keys("arrow_down")])
def test_flipping_through_the_menus_does_not_flash(arcade, engine, beats):
    engine.resize(*TINY)
    assert Flashing.of(watched(arcade, fidgeting(beats, 7, 90))).safe


def test_the_match_behind_the_title_has_reduced_flashes_whatever_is_chosen(
    arcade, engine, renderer
):
    engine.resize(*TINY)
    presenter = arcade.scene._presenter
    while not presenter.match.over or presenter.state.slow_age is None:
        arcade.scene.tick()
    presenter.state.feedback.add_impulse(1, KNOCKOUT)
    usual = arcade.look()
    assert not renderer.reduced_motion
    renderer.reduced_motion = True
    assert np.array_equal(arcade.look(), usual)


def test_the_count_catches_halves_that_take_turns():
    frames = np.full((90, 18, 32, 3), 40, np.uint8)
    for tick in range(5, 90, 15):
        half(frames[tick], 1 + tick // 15 % 2)[:] = 200
    assert flashes_anywhere(frames) == 4
    assert Flashing.of(frames).flashes.amount == 4


def test_the_opponent_stays_visible_all_through_an_opening(filming):
    counters = "0 1L straight, 0 2R raise, 31 2L straight, 31 2R lower, 45 2R hook, 91 2L uppercut"
    for frame in frames_of(filming(scripted(counters), (256, 144)), range(30, 122, 5)):
        red, _, blue = np.moveaxis(patch(half(frame, 1), 0.2, 0.3, 0.8, 0.9).astype(int), -1, 0)
        # 2P's blue, which the full red flash turns purple.
        assert ((blue > 170) & (blue > red + 45)).mean() > 0.06
