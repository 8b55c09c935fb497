"""What the coach says to people before the camera."""

import pytest

from tests.support import audience, camera, fake_cameras
from tests.support.fake_bluez import wait_until
from tests.support.fake_cameras import LINUX, FakeCamera
from tests.support.walking_up import JOIN, acting, hook, nobody, rest

heard, living_room, cameras = audience.heard, camera.living_room, fake_cameras.cameras
pytestmark = pytest.mark.usefixtures("canvas_only")


def test_the_question_about_the_camera_is_read_out(cameras, arcade, heard):
    cameras(LINUX, FakeCamera("Webcam"))
    arcade.restart()
    wait_until(lambda: arcade.scene.title == "Camera?", arcade.wait)
    arcade.wait(60)
    assert heard() == "camera_question"


def test_a_child_is_talked_from_an_empty_room_to_a_punch_and_a_block(heard, living_room, arcade):
    arcade.app.controllers["camera"].allow(True)
    living_room.show(nobody(1))
    assert heard() == "step_in"
    living_room.show(acting([*rest(0.8), *JOIN]))
    living_room.until(lambda: arcade.scene.title == "Match")
    assert heard() == "raise_both_fists ready fight"
    living_room.show(acting([*rest(0.3), *hook(), *rest(0.4)]))
    assert heard() == "punch block"
