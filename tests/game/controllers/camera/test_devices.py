"""Finding, choosing and losing cameras, on stand-ins for each system's."""

import json
import shutil
import sys
import threading
from contextlib import closing

import cv2
import pytest

from game.controllers.camera.webcam import Webcam
from game.tools.doctor.camera import camera as doctor
from main import main
from sensors.camera.readings import CameraProblem
from tests.support import fake_cameras
from tests.support.fake_bluez import wait_until
from tests.support.fake_cameras import ALLOWED, DENIED, LINUX, MAC, UNDECIDED, WINDOWS, FakeCamera
from tests.support.places import ROOT
from tests.support.playtests import choose, lettered

cameras = fake_cameras.cameras
each_system = pytest.mark.parametrize("backend", [LINUX, WINDOWS, MAC], ids=["linux", "win", "mac"])


class Player:
    """Someone who keeps asking for the camera, as its pages do."""

    def __init__(self):
        self.warnings = []
        self.webcam = Webcam(None, self.warnings.append)
        self.webcam.agree(True)
        self.players = (1,)

    def until(self, condition):
        return wait_until(condition, lambda: (self.webcam.need(self.players), self.webcam.poll()))

    def camera(self):
        self.until(lambda: self.webcam.reading and not self.webcam.problem)
        return self.webcam.feed.camera.name

    def close(self):
        self.webcam.close(wait=True)


@pytest.fixture
def player(monkeypatch):
    """It closes before the stand-ins are taken away."""
    with closing(Player()) as player:
        yield player


def camera_on_another_day():
    with closing(Player()) as player:
        return player.camera()


def sees(arcade, words):
    wait_until(lambda: words in lettered(arcade), arcade.wait)


def to_the_camera_page(arcade):
    arcade.app.settings.players[1].source = "camera"
    arcade.to_fighters()
    arcade.tap("enter")


@each_system
@pytest.mark.parametrize(("compresses", "size"), [(True, (1280, 720)), (False, (640, 360))])
def test_a_camera_runs_at_30_pictures_a_second(cameras, player, backend, compresses, size):
    cameras(backend, webcam := FakeCamera("Webcam", compresses=compresses))
    player.camera()
    assert (webcam.size, webcam.rate) == (size, 30)


@each_system
def test_infrared_virtual_black_and_broken_cameras_are_passed_over(cameras, player, backend):
    unusual = FakeCamera("Integrated IR Camera", "grey"), FakeCamera("OBS Virtual Camera")
    useless = FakeCamera("A", "grey"), FakeCamera("B", "black"), FakeCamera("C", cv2.error("no"))
    cameras(backend, *unusual, FakeCamera("Kim's iPhone Camera"), *useless, FakeCamera("Webcam"))
    assert player.camera() == "Webcam"
    assert [each.openings for each in unusual] == [0, 0]


@each_system
def test_a_grey_camera_serves_when_no_other_works(cameras, player, backend):
    cameras(backend, FakeCamera("A", "black"), FakeCamera("B", "grey"))
    assert player.camera() == "B"
    assert player.webcam.feed.picture.shape == (180, 320, 3)


def test_a_camera_that_is_slow_to_start_is_waited_for(cameras, player):
    cameras(MAC, FakeCamera("FaceTime HD Camera", slow_reads=3), FakeCamera("Other"))
    assert player.camera() == "FaceTime HD Camera"


@each_system
def test_a_camera_that_is_needed_again_is_the_same_one_once_it_is_free(cameras, player, backend):
    system = cameras(backend, FakeCamera("Webcam"), other := FakeCamera("Other"))
    player.camera()
    player.webcam.close()
    assert (player.camera(), other.openings, system.most_open) == ("Webcam", 0, 1)


def test_a_second_player_is_followed_without_reopening_the_camera(cameras, player):
    cameras(WINDOWS, webcam := FakeCamera("Webcam"))
    player.camera()
    player.players, before = (1, 2), player.webcam.reading
    player.until(lambda: player.webcam.reading is not before)
    assert (player.webcam.feed.players, webcam.openings) == ((1, 2), 1)


def test_a_camera_is_found_again_under_another_number_and_no_other_is_switched_on(cameras, player):
    system = cameras(MAC, webcam := FakeCamera("Webcam"), other := FakeCamera("Other"))
    player.camera()
    system.cameras = [other]
    player.until(lambda: player.webcam.problem is CameraProblem.UNPLUGGED)
    system.cameras = [other, webcam]
    assert (player.camera(), other.openings) == ("Webcam", 0)


def test_the_other_camera_is_remembered_by_its_name_once_it_has_worked(cameras, player, home):
    system = cameras(
        WINDOWS, FakeCamera("Built in"), FakeCamera("Dead", "black"), FakeCamera("USB")
    )
    assert player.camera() == "Built in"
    player.webcam.next_camera()
    assert json.loads((home / "camera.json").read_text())["camera"] is None
    assert player.camera() == "USB"
    player.close()
    system.cameras.insert(0, FakeCamera("New"))
    assert camera_on_another_day() == "USB"
    usb = system.cameras.pop()
    assert camera_on_another_day() == "New"
    system.cameras.append(usb)
    assert camera_on_another_day() == "USB"


def test_every_camera_can_be_chosen_in_turn_even_two_of_one_name(cameras, player):
    cameras(WINDOWS, FakeCamera("IR Camera", "grey"), FakeCamera("Webcam"), FakeCamera("Webcam"))
    seen = []
    for _ in range(4):
        seen.append(player.camera())
        player.webcam.next_camera()
    assert seen == ["Webcam", "Webcam (2)", "IR Camera", "Webcam"]


def test_the_number_that_a_release_stored_becomes_a_name(cameras, home):
    cameras(LINUX, *map(FakeCamera, "ABC"))
    home.mkdir()
    shutil.copy(ROOT / "tests/samples/camera_v1.json", home / "camera.json")
    assert camera_on_another_day() == "C"
    stored = json.loads((home / "camera.json").read_text())
    assert stored == {"version": 2, "agreed": True, "camera": "C", "guard_heights": [-14, None]}


@pytest.mark.parametrize("error", [cv2.error("no codec"), AttributeError("no codec")])
def test_an_error_on_the_cameras_thread_is_told_once_and_survived(cameras, player, error):
    cameras(WINDOWS, webcam := FakeCamera("Webcam", error))
    player.until(lambda: webcam.openings > 2)
    assert player.webcam.problem is CameraProblem.FAILED
    assert ["no codec" in each for each in player.warnings] == [True]
    webcam.shows = "room"
    assert player.camera() == "Webcam"


def test_a_library_that_will_not_load_is_not_called_missing(monkeypatch):
    monkeypatch.setitem(sys.modules, "sensors.camera.pipeline", None)
    [finding] = doctor()
    assert finding.found.startswith("the camera failed (ModuleNotFoundError: import of sensors")


def test_a_mac_is_asked_once_and_the_doctor_waits_for_the_answer(cameras):
    system = cameras(MAC, FakeCamera("FaceTime HD Camera"))
    system.permission = UNDECIDED

    def answer():
        wait_until(lambda: system.questions)
        threading.Event().wait(0.3)
        system.permission = ALLOWED

    threading.Thread(target=answer).start()
    [finding] = doctor()
    assert (finding.found.split(",")[0], system.questions) == ("FaceTime HD Camera: 320x180", 1)


@pytest.mark.usefixtures("canvas_only")
@pytest.mark.parametrize(
    ("backend", "state", "said", "remedy"),
    [
        (LINUX, "absent", "No camera found. Plug one in", "plug one in"),
        (WINDOWS, "absent", "No camera found. Plug one in", "plug one in"),
        (LINUX, "busy", "The camera is busy. Close any video call", "close any video call"),
        (WINDOWS, "busy", "The picture is black. Close video calls", "close any video call"),
        (WINDOWS, "dead", "No picture. Close video calls", "privacy settings"),
        (LINUX, "refused", "The computer refuses the camera. Allow it", None),
        (MAC, "refused", "The computer refuses the camera. Allow it", None),
    ],
)
def test_a_camera_that_will_not_open_says_why(
    cameras, arcade, tmp_path, backend, state, said, remedy
):
    webcam = FakeCamera("Webcam", busy=state != "dead", slow_reads=99 * (state == "dead"))
    system = cameras(backend, *[webcam] * (state != "absent"))
    if state == "refused":
        (tmp_path / "video0").unlink()
        system.permission = DENIED if backend == MAC else ALLOWED
        remedy = "join the video group" if sys.platform == "linux" else "privacy settings"
    to_the_camera_page(arcade)
    wait_until(lambda: any(line.startswith(said) for line in lettered(arcade)), arcade.wait)
    arcade.tap("escape")
    assert arcade.scene.title == "Fighters"
    arcade.app.controllers["camera"].close()
    assert [remedy in each.remedy for each in doctor()] == [True]


@pytest.mark.usefixtures("canvas_only")
def test_the_page_names_the_camera_in_use_and_a_better_one_that_is_busy(cameras, arcade):
    cameras(WINDOWS, webcam := FakeCamera("Webcam", busy=True), FakeCamera("OBS Virtual Camera"))
    to_the_camera_page(arcade)
    sees(arcade, "OBS Virtual Camera")
    assert "Webcam gives no picture. Close any video call" in lettered(arcade)
    webcam.busy = False
    choose(arcade, "Other camera")
    sees(arcade, "Webcam")


def to_the_controller_page(arcade):
    arcade.to_fighters()
    choose(arcade, "Keyboard")
    assert arcade.scene.title == "Controller"
    return arcade.app.controllers["camera"]


@pytest.mark.usefixtures("canvas_only")
@each_system
def test_a_camera_is_shown_as_found_without_being_switched_on(cameras, arcade, backend):
    system = cameras(backend, webcam := FakeCamera("Webcam"))
    system.permission = UNDECIDED
    controller = to_the_controller_page(arcade)
    assert wait_until(controller.found).count == 1
    assert (webcam.openings, system.questions) == (0, 0)


@pytest.mark.usefixtures("canvas_only")
def test_a_camera_cannot_be_chosen_until_one_is_plugged_in(cameras, arcade, monkeypatch):
    monkeypatch.setattr("sensors.camera.watcher.LISTING_S", 0.01)
    system = cameras(LINUX)
    controller = to_the_controller_page(arcade)
    wait_until(controller.found)
    choose(arcade, "Camera")
    assert (arcade.scene.title, "No camera found. Plug one in" in lettered(arcade)) == (
        "Controller",
        True,
    )
    system.cameras.append(FakeCamera("Webcam"))
    wait_until(lambda: controller.found().count)
    arcade.app.controllers["camera"].allow(False)
    choose(arcade, "Camera")
    assert arcade.app.settings.setup.sources[0] == "camera"


def without_libraries(monkeypatch):
    monkeypatch.setitem(sys.modules, "ai_edge_litert", None)
    monkeypatch.setattr("platform.machine", lambda: "arm64")


def on_an_intel_mac(monkeypatch):
    without_libraries(monkeypatch)
    monkeypatch.setattr("platform.machine", lambda: "x86_64")
    monkeypatch.setattr(
        "game.controllers.camera.problems.sys", type("Mac", (), {"platform": "darwin"})
    )


def without_the_redistributable(monkeypatch):
    monkeypatch.setattr("game.platform.cpp_runtime.serves_the_camera", lambda: False)


@pytest.mark.usefixtures("canvas_only")
@pytest.mark.parametrize(
    ("computer", "on_screen", "in_a_terminal"),
    [
        (without_libraries, "This copy of the game cannot use a camera", "is not installed"),
        (on_an_intel_mac, "The game for Intel Macs cannot use a camera", "Intel Macs"),
        (
            without_the_redistributable,
            "For the camera, install Microsoft's Visual C++ Redistributable",
            "Visual C++ Redistributable",
        ),
    ],
)
def test_a_computer_that_cannot_have_the_camera_says_so_before_it_is_chosen(
    arcade, monkeypatch, capsys, computer, on_screen, in_a_terminal
):
    computer(monkeypatch)
    arcade.restart()
    to_the_controller_page(arcade)
    assert "Unavailable" in lettered(arcade)
    choose(arcade, "Camera")
    assert (arcade.scene.title, on_screen in lettered(arcade)) == ("Controller", True)
    arcade.stack.home()
    to_the_camera_page(arcade)
    assert on_screen in lettered(arcade)
    assert [in_a_terminal in each.found for each in doctor()] == [True]
    assert main(["detect", "--camera", "match.mp4"]) == 2
    assert in_a_terminal in capsys.readouterr().err
