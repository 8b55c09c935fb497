"""What Panda3D costs with no game in it."""

import sys
import time
from collections.abc import Iterator
from statistics import median
from typing import Any

from direct.actor.Actor import Actor
from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    AnimBundle,
    AnimBundleNode,
    AnimChannelMatrixXfmTable,
    AnimGroup,
    Camera,
    Character,
    CharacterJoint,
    CPTA_float,
    Mat4,
    NodePath,
    PartGroup,
    PTA_float,
    load_prc_file_data,
)

from game.animation.contract import PUNCH_FRAMES
from game.animation.poses import Skeleton
from game.platform.buffers import make_buffer
from game.platform.compositor import add_card, screen_on
from game.platform.engine import Engine
from ui.toolkit.canvas import HALF, HEIGHT
from ui.toolkit.resources import load_shader

FLOOR_FRAMES = 60
cpu_time = time.perf_counter if sys.platform == "win32" else time.thread_time
"""A clock that stands still while other programs run. That of Windows is too coarse to use."""


def floor_times(engine: Engine) -> Iterator[float]:
    """Yield each frame's seconds for two empty eye buffers and a plain composite, read back."""
    engine.window.remove_all_display_regions()
    engine.window.set_clear_color_active(True)
    screen = screen_on(engine.window)
    screen.set_shader(load_shader("post", "screen", "copy"))
    for left in (0, 0.5):
        buffer = make_buffer(engine.window, "eye", (HALF, HEIGHT))
        buffer.active = True
        buffer.make_mono_display_region().camera = NodePath("empty").attach_new_node(Camera("eye"))
        add_card(screen, left, left + 0.5).set_shader_input("eye", buffer.get_texture())
    for _ in range(FLOOR_FRAMES):
        began = time.perf_counter()
        engine.outputs.render_frame()
        engine.window.get_screenshot()
        yield time.perf_counter() - began


class BareActors:
    """Two of Panda3D's own actors, with this skeleton, and its task loop. Nothing is drawn."""

    def __init__(self, engine: Engine, skeleton: Skeleton) -> None:
        load_prc_file_data("", "audio-library-name null")
        self._base = ShowBase(windowType="none")
        self._base.win = engine.window
        self._actors = [_actor(skeleton) for _ in range(2)]

    def frame_seconds(self) -> float:
        """Return the median time to pose both and step the loop, over one pass through a clip."""
        return median(map(self._time, range(PUNCH_FRAMES)))

    def _time(self, frame: int) -> float:
        began = cpu_time()
        for actor in self._actors:
            actor.pose("clip", frame)
            actor.update(force=True)
        self._base.taskMgr.step()
        return cpu_time() - began


def _actor(skeleton: Skeleton) -> Actor:
    body, clip = Character("body"), AnimBundle("body", 60, PUNCH_FRAMES)
    bundle = body.get_bundle(0)
    joints, channels = [PartGroup(bundle, "<skeleton>")], [AnimGroup(clip, "<skeleton>")]
    angles = CPTA_float(PTA_float(list(map(float, range(PUNCH_FRAMES)))))
    for number, name in enumerate(skeleton.names):
        parent = skeleton.parents[number] + 1 if number else 0
        joints.append(CharacterJoint(body, bundle, joints[parent], name, Mat4.ident_mat()))
        channel = AnimChannelMatrixXfmTable(channels[parent], name)
        for axis in "hpr":
            channel.set_table(axis, angles)
        channels.append(channel)
    clips: dict[str, Any] = {"clip": NodePath(AnimBundleNode("clip", clip))}
    return Actor(NodePath(body), clips)
