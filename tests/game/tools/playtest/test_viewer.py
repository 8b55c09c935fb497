"""The replay viewer."""

import time
from fractions import Fraction

import pytest
from attrs import evolve

from game.input.signals import Press
from game.match.replay_files import saved_replays
from game.modes.versus.mode import VersusMode
from game.tools.playtest.notes.files import Note, save_note, saved_notes
from rules.core.setup import Setup
from tests.support import moments, needs
from tests.support.arcade import same_picture
from tests.support.playtests import AWKWARD, SPARRING, choose, lettered, write
from tests.support.replays import load_drawable
from tests.support.videos import streams_of
from ui.pages.viewer import TRACK
from ui.toolkit.menu import Pointer


def watch(arcade, replay=SPARRING, at=None):
    arcade.stack.open(viewer := arcade.navigator.viewer(replay))
    if at is not None:
        viewer.stop_at(at)
    arcade.wait()
    return viewer


def test_a_tick_looks_the_same_however_it_is_reached(arcade):
    viewer = watch(arcade)
    viewer.bar_hidden = True
    arcade.wait_until(lambda: viewer.position == 203)
    played = arcade.look()
    arcade.tap("end", "home")
    viewer.stop_at(205)
    arcade.tap(",")
    assert not same_picture(arcade.look(), played)
    arcade.tap(",")
    assert same_picture(arcade.look(), played)
    arcade.tap("t", "enter")
    arcade.tap("escape", "escape")
    assert same_picture(arcade.look(), played)


@pytest.mark.parametrize(
    ("keys", "played_at", "ticks"),
    [("", 1, 40), ("-", 1, 20), ("-----", 1, 4), ("==", 1, 80), ("", Fraction(1, 2), 20)],
)
def test_speeds(arcade, keys, played_at, ticks):
    viewer = watch(arcade, evolve(SPARRING, setup=Setup(speed=Fraction(played_at))), at=0)
    arcade.tap(*keys)
    arcade.send(Press("space"))
    arcade.wait(39)
    assert viewer.position == ticks


def test_it_steps_while_a_key_is_held_stops_at_the_ends_and_plays_again(arcade):
    viewer = watch(arcade, at=380)
    arcade.send(Press("."))
    assert viewer.position == 381
    arcade.wait(120)
    assert viewer.position == 399
    arcade.send(Press(".", down=False))
    arcade.tap("enter")
    assert (viewer.playing, viewer.position < 0) == (True, True)


def test_the_timeline_takes_a_click_a_drag_and_the_arrows(arcade):
    viewer = watch(arcade)
    x, y = TRACK.centre
    middle = (viewer.playback.ticks[0] + 399) / 2
    arcade.send(Pointer(x, y, clicked=True, held=True))
    assert viewer.position == middle
    arcade.send(Pointer(1919, 300, held=True))
    assert viewer.position == 399
    arcade.send(Pointer(x, y))
    arcade.tap("arrow_left")
    assert viewer.position == 339


def test_it_jumps_between_events_in_silence_and_says_what_each_is(arcade, monkeypatch):
    heard = []
    monkeypatch.setattr(
        "game.modes.versus.presenter.play_sounds",
        lambda sound, _, events: heard.extend(events if sound is arcade.app.sound else ()),
    )
    viewer, stops = watch(arcade), []
    for key in "]]]]][":
        arcade.tap(key)
        stops.append(viewer.position)
    assert (stops, heard) == ([60, 130, 200, 330, 330, 200], [])
    assert "1P blocks, and 2P is wide open" in lettered(arcade)
    arcade.tap("space")
    arcade.wait_until(lambda: not viewer.playing)
    assert [type(event).__name__ for event in heard] == ["GuardEnded", "Swung", "Landed"]


def test_it_finds_this_matchs_notes_wherever_they_were_made_and_shows_them_as_text(arcade):
    tuned = evolve(SPARRING, script=evolve(SPARRING.script, tunings={350: {"score.hit_gain": 1}}))
    save_note(
        Note.at_end_of(
            VersusMode(), evolve(tuned, script=evolve(tuned.script, ticks=251)), "one\ntwo"
        )
    )
    other = moments.combo(1)
    save_note(
        Note.at_end_of(VersusMode(), evolve(other, script=evolve(other.script, ticks=99)), "other")
    )
    viewer = watch(arcade, tuned, at=70)
    choose(arcade, "Note")
    write(arcade, AWKWARD)
    for tick, text in ((250, "one two"), (70, AWKWARD)):
        arcade.tap("j")
        assert viewer.position == tick
        assert text in lettered(arcade)
    [folder] = [folder for folder, note in saved_notes().items() if note.text == AWKWARD]
    assert load_drawable(folder / "replay.json").result.ticks == 71
    assert saved_replays() == []


def test_masking_hides_the_matchs_words_and_a_click_hides_the_bar(arcade):
    watch(arcade, at=61)
    assert {"-400", "1P hits for 400"} <= set(lettered(arcade))
    arcade.tap("m")
    assert not any("400" in line for line in lettered(arcade))
    arcade.click(500, 500)
    assert lettered(arcade) == []
    arcade.click(500, 500)
    assert "Show words" in lettered(arcade)


def test_it_exports_a_video_and_a_cancelled_one_leaves_nothing(arcade, home):
    needs.program("ffmpeg")
    arcade.app.engine.resize(128, 72)
    viewer = watch(arcade, evolve(SPARRING, script=evolve(SPARRING.script, ticks=6)))
    arcade.tap("v", "escape")
    assert list((home / "videos").iterdir()) == []
    arcade.tap("v")
    arcade.wait_until(lambda: time.sleep(0.02) or arcade.scene is viewer)
    [video] = (home / "videos").iterdir()
    picture, _ = streams_of(video)
    assert (picture["width"], int(picture["nb_frames"])) == (128, len(viewer.playback.ticks))
    assert str(video) in arcade.stack.toasts.waiting[-1].english


def test_with_no_ffmpeg_it_says_how_to_get_it(arcade, monkeypatch):
    monkeypatch.setenv("PATH", "")
    viewer = watch(arcade)
    arcade.tap("v")
    assert arcade.scene is viewer
    assert "install ffmpeg" in arcade.stack.toasts.waiting[-1]
