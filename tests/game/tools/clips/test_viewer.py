import os
from contextlib import closing
from unittest.mock import Mock

import pytest

from game.input.signals import Press
from game.tools.clips.report import load_entries
from game.tools.clips.viewer import ClipViewer, WatchedFile
from main import main
from tests.support.clip_files import BUILT_IN, with_glove_moved, write_clips
from tests.support.pictures import changed, half, near, patch
from tests.support.screen import Screen
from ui.pages.clip_viewer import TIMELINE, ClipPanel, Switch
from ui.phrases import Language
from ui.toolkit.canvas import HEIGHT, WIDTH
from ui.toolkit.menu import Pointer

HOOK = BUILT_IN.clips["Punch_HookR"]


@pytest.fixture
def path(tmp_path):
    return write_clips(tmp_path / "hook.glb", {"Punch_HookR": HOOK})


@pytest.fixture
def viewer(engine, path):
    engine.resize(320, 180)
    with closing(ClipViewer(engine, WatchedFile(path), Language.ENGLISH)) as viewer:
        yield viewer
    engine.resize(WIDTH, HEIGHT)


@pytest.fixture
def picture(engine, viewer):
    """The two eyes, under the panel, after these keys."""

    def after(*keys):
        for key in keys:
            viewer.handle(Press(key))
        viewer.update(0)
        viewer.draw()
        return patch(engine.screenshot(), 0, 0.27, 1, 1)

    return after


def scrub_to(viewer, frame):
    x, y = TIMELINE.x + TIMELINE.width * frame / 60, TIMELINE.centre[1]
    viewer.handle(Pointer(TIMELINE.x, y, clicked=True))
    viewer.handle(Pointer(x, y + 300, held=True))


def test_it_plays_steps_and_scrubs(viewer):
    assert (viewer.state.clip, viewer.panel.marks) == ("Punch_HookR", (12, 30))
    viewer.update(7)
    viewer.handle(Press("arrow_left"))
    viewer.update(5)
    assert viewer.state.frame == 6
    scrub_to(viewer, 30)
    assert viewer.state.frame == 30
    viewer.handle(Pointer(*Switch.PLAY.rect.centre, clicked=True))
    viewer.update(31)
    assert viewer.state.frame == 0
    viewer.handle(Press("arrow_down"))
    assert viewer.state.clip == "Punch_UpperL"


def test_each_switch_changes_the_picture_and_changes_it_back(viewer, picture):
    scrub_to(viewer, 24)
    plain = picture()
    for switch in set(Switch) - {Switch.PLAY, Switch.SLOW, Switch.OPPONENT}:
        assert changed(picture(switch.key), plain).mean() > 0.002, switch
        assert not changed(picture(switch.key), plain).any(), switch
    silhouette = picture("s")
    assert (near(silhouette, (245, 242, 235)) | near(silhouette, (15, 10, 31))).mean() > 0.95


def test_the_free_camera_turns_and_leaves_eye_p1_alone(viewer, picture):
    before = picture("f")
    viewer.handle(Pointer(1400, 600, clicked=True))
    viewer.handle(Pointer(1700, 600, held=True))
    moved = changed(picture(), before)
    assert half(moved, 2).mean() > 0.2
    assert not half(moved, 1).any()


def test_the_free_camera_and_the_built_in_clip_take_turns_in_the_right_half(viewer):
    rivals = Switch.FREE_CAMERA, Switch.BUILT_IN
    for switch in rivals * 2:
        viewer.handle(Press(switch.key))
        assert set(viewer.panel.switched_on) == {Switch.PLAY, switch}


def test_saving_the_file_reloads_it_and_a_bad_save_keeps_the_last_good_one(viewer, picture, path):
    scrub_to(viewer, 12)
    before = picture()
    write_clips(path, {"Punch_HookR": with_glove_moved(HOOK, "R", (0, 0, -0.3), [12])})
    os.utime(path, (1, 1))
    assert changed(picture(), before).mean() > 0.01
    assert viewer.panel.faulty == ["Punch_HookR"]
    path.write_bytes(b"glTF")
    picture()
    assert viewer.panel.problems[0].startswith(str(path))
    assert viewer.panel.faulty == ["Punch_HookR"]


def test_the_opponent_reacts_only_once_the_punch_lands(viewer, picture):
    for frame, reacts in ((24, False), (36, True)):
        scrub_to(viewer, frame)
        assert changed(picture(), picture("r")).any() == reacts
        picture("r")


def test_slow_motion_is_a_quarter_as_fast(viewer):
    viewer.handle(Press("w"))
    for _ in range(20):
        viewer.update(1)
    assert viewer.state.frame == 5


def test_a_problem_is_marked_and_jumped_to_and_covers_nothing(viewer, picture, path):
    before = picture("space")
    write_clips(path, {"Punch_HookR": with_glove_moved(HOOK, "R", (0, 0.3, 0), [34])})
    os.utime(path, (1, 1))
    assert not changed(picture(), before).any()
    assert viewer.panel.problem_frames == [34]
    picture("n")
    assert viewer.state.frame == 34


def test_the_built_in_clip_stands_beside_the_new_one(viewer, picture, path):
    scrub_to(viewer, 20)
    before = picture("c")
    write_clips(path, {"Punch_HookR": with_glove_moved(HOOK, "R", (0, 0, -0.3), [20])})
    os.utime(path, (1, 1))
    moved = changed(picture(), before)
    assert (half(moved, 1).any(), half(moved, 2).any()) == (True, False)


def test_the_real_window_takes_keys():
    with closing(Screen()) as screen:
        screen.start("clips")
        screen.await_title("clips: Stay")
        screen.press_for("clips: Guard_L", "Down")
        screen.xdotool("key", "Escape")
        assert screen.exit()[0] == 0


def test_the_command_reads_its_file_once(checker, path, monkeypatch):
    load = Mock(wraps=load_entries)
    monkeypatch.setattr("game.cli.clips.load_entries", load)
    monkeypatch.setattr("game.tools.clips.viewer.load_entries", load)
    monkeypatch.setattr("game.cli.clips.Engine", lambda **_: checker)
    monkeypatch.setattr(checker, "close", lambda: None)
    monkeypatch.setattr(ClipViewer, "run", lambda viewer: viewer.update(1))
    assert main(["clips", str(path)]) == 0
    assert load.call_count == 1


def test_the_viewer_speaks_the_language_chosen_in_the_game(checker, path, home, monkeypatch):
    home.mkdir()
    (home / "settings.json").write_text('{"language": "zh-TW"}')
    spoken = set()
    monkeypatch.setattr("game.cli.clips.Engine", lambda **_: checker)
    monkeypatch.setattr(checker, "close", lambda: None)
    monkeypatch.setattr(ClipViewer, "run", ClipViewer.draw)
    monkeypatch.setattr(ClipPanel, "draw", lambda _, pen: spoken.add(pen.language))
    assert main(["clips", str(path)]) == 0
    assert spoken == {Language.CHINESE}
