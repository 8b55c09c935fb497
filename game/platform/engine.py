"""Panda3D, started one way for the window, for pictures and for tests."""

import os
import sys
import time
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    EventQueue,
    FrameBufferProperties,
    GraphicsBuffer,
    GraphicsEngine,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsPipeSelection,
    GraphicsWindow,
    NodePath,
    RenderState,
    TransformState,
    WindowProperties,
    load_prc_file_data,
)

from game.platform.buffers import draw_buffers
from game.platform.clock import Stopwatch
from game.platform.compositor import Compositor
from game.platform.errors import UserError
from game.platform.opengl_libraries import EGL, GL, require_libraries
from ui.toolkit.canvas import HEIGHT, WIDTH

SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
SHARE_OF_DESKTOP = 0.85
TIDYING_FRAMES = 8
"""Unused render states are freed once in this many frames, since each search goes through all."""

SETTINGS = """
window-title Dual Fist
# For Windows only. On a Mac, Panda3D 1.10 always draws at half of a Retina screen's resolution.
dpi-aware true
# Otherwise Windows delivers nothing that is typed through a Chinese input method.
ime-aware true
gl-version 3 2
textures-power-2 none
framebuffer-srgb false
background-color 0 0 0 1
model-cache-dir
print-pipe-types false
notify-level error
default-directnotify-level error
notify-level-device fatal
notify-level-display fatal
notify-level-glgsg error
"""


class NoScreenError(UserError):
    """There is nowhere to open a window. Drawing offscreen may still work."""


class NoGraphicsError(UserError):
    """OpenGL would not open. Windows says this, too, where there is no screen."""


class Engine:
    """The window, or an offscreen buffer, and the 2D canvas that is drawn over its picture."""

    def __init__(self, offscreen: bool, size: tuple[int, int] | None = None) -> None:
        """Open the output. With no `size`, a picture is 1920x1080 and a window fits the desktop."""
        self.offscreen = offscreen
        self._title = ""
        load_prc_file_data("dualfist", f"{SETTINGS}sync-video {not offscreen}")
        self._pipe = pipe = _open_pipe(offscreen)
        self.outputs = GraphicsEngine.get_global_ptr()
        """Panda3D's graphics engine, which holds the window and every buffer."""
        self.window = self._open_window(pipe, size or _default_size(pipe, offscreen))

        self.canvas = NodePath("canvas")
        self.canvas.set_depth_test(False)
        self.canvas.set_depth_write(False)
        self.canvas.set_two_sided(True)
        self.canvas.set_bin("unsorted", 0)
        self.compositor = Compositor(self.window, self.canvas)
        self._stopwatch, self._frames = Stopwatch(), count()

    def canvas_rect(self) -> tuple[int, int, int, int]:
        """Return the canvas's left, bottom, width and height in window pixels.

        The width is even, so that the two halves are equal.
        """
        across, down = self.window.get_x_size(), self.window.get_y_size()
        scale = min(across / WIDTH, down / HEIGHT)
        width = max(2, int(WIDTH * scale + 0.5) // 2 * 2)
        height = max(1, round(HEIGHT * scale))
        return (across - width) // 2, (down - height) // 2, width, height

    def view_size(self) -> tuple[float, float]:
        """Return the whole window's size in canvas pixels. The canvas is in its middle."""
        _, _, width, height = self.canvas_rect()
        return WIDTH * self.window.get_x_size() / width, HEIGHT * self.window.get_y_size() / height

    def draw(self, seconds: float | None = None) -> float:
        """Draw and show one frame, and return the seconds that it then waited for the screen.

        Offscreen, the frame is a still unless it is said to come `seconds` after the one before.
        A window's frames always go through the flash limiter, by the real time between them.
        """
        if self.window.is_active():
            seconds = seconds if self.offscreen else self._stopwatch.lap()
            self.compositor.prepare(self.view_size(), seconds)
        self.outputs.render_frame()
        if next(self._frames) % TIDYING_FRAMES == 0:
            # Panda3D's own task loop, which would see to these, is never run.
            EventQueue.get_global_event_queue().clear()
            TransformState.garbage_collect()
            RenderState.garbage_collect()
        if self.offscreen:
            return 0
        # Panda3D's `ready_flip` waits for the GPU on Windows alone.
        self.finish()
        finished = time.perf_counter()
        self.outputs.flip_frame()
        return time.perf_counter() - finished

    def finish(self) -> None:
        """Wait until the driver has drawn all that it was given, by reading back one corner."""
        corner = self.window.make_mono_display_region(0, 0.01, 0, 0.01)
        corner.get_screenshot()
        self.window.remove_display_region(corner)

    def pump_events(self) -> None:
        """Have the window take in keys and clicks, which Panda3D does only as part of a frame."""
        draw_buffers(self.window, ())

    def resize(self, width: int, height: int) -> None:
        if isinstance(self.window, GraphicsBuffer):
            self.window.set_size(width, height)
        else:
            self._request(size=(width, height))

    def set_fullscreen(self, fullscreen: bool) -> None:
        if not isinstance(self.window, GraphicsWindow) or fullscreen == self.window.is_fullscreen():
            return
        pipe = self.window.get_pipe()
        desktop = pipe.get_display_width(), pipe.get_display_height()
        size = desktop if fullscreen else _default_size(pipe, offscreen=False)
        self._request(fullscreen=fullscreen, size=size)

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            self._request(title=title)

    @property
    def graphics(self) -> str:
        """The names of the graphics card and its OpenGL version, as one line."""
        driver = self.window.get_gsg()
        return f"{driver.get_driver_renderer()}, OpenGL {driver.get_driver_version()}"

    @property
    def draws_in_software(self) -> bool:
        """Whether OpenGL is running on the processor, and not on a graphics card."""
        renderer = self.window.get_gsg().get_driver_renderer().lower()
        return any(name in renderer for name in SOFTWARE_RENDERERS)

    @property
    def closed(self) -> bool:
        return isinstance(self.window, GraphicsWindow) and self.window.is_closed()

    def screenshot(self) -> NDArray[np.uint8]:
        """Return the frame last drawn, as height x width x RGB with the top row first."""
        picture = self.window.get_screenshot()
        pixels = np.frombuffer(picture.get_ram_image_as("RGB").get_data(), np.uint8)
        return pixels.reshape(picture.get_y_size(), picture.get_x_size(), 3)[::-1].copy()

    def close(self) -> None:
        self.outputs.remove_all_windows()

    def _request(self, **properties: Any) -> None:
        if isinstance(self.window, GraphicsWindow):
            self.window.request_properties(WindowProperties(**properties))

    def _open_window(self, pipe: GraphicsPipe, size: tuple[int, int]) -> GraphicsOutput:
        properties = WindowProperties(WindowProperties.get_default())
        properties.set_size(*size)
        frame = FrameBufferProperties()
        frame.set_rgb_color(True)
        frame.set_rgba_bits(8, 8, 8, 0)
        frame.set_back_buffers(0 if self.offscreen else 1)
        kind = GraphicsPipe.BF_refuse_window if self.offscreen else GraphicsPipe.BF_require_window
        window = self.outputs.make_output(pipe, "window", 0, frame, properties, kind)
        self.outputs.open_windows()
        if self.offscreen and sys.platform == "win32" and window is not None and window.is_valid():
            # Windows's own kind of buffer cannot be resized, so it only hosts one that can.
            host, kind = window, kind | GraphicsPipe.BF_resizeable
            host.set_active(False)
            window = self.outputs.make_output(
                pipe, "picture", 0, frame, properties, kind, host.get_gsg(), host
            )
            self.outputs.open_windows()
        if window is None or not window.is_valid():
            self.close()
            raise NoGraphicsError(
                "the graphics driver does not offer OpenGL 3.2; update it "
                "(on Debian or Ubuntu: sudo apt install libgl1-mesa-dri)"
            )
        # The compositor covers every pixel.
        window.disable_clears()
        return window


def _open_pipe(offscreen: bool) -> GraphicsPipe:
    """Open Panda3D's link to OpenGL. Only Linux needs another one, EGL, to draw offscreen."""
    linux = sys.platform == "linux"
    headless = linux and offscreen
    if linux and not offscreen and not os.environ.get("DISPLAY"):
        raise NoScreenError("there is no screen to open a window on (DISPLAY is not set)")
    if linux:
        require_libraries([GL, EGL] if headless else [GL])
    if headless:
        os.environ.setdefault("EGL_PLATFORM", "surfaceless")
    pipes = GraphicsPipeSelection.get_global_ptr()
    pipe = pipes.make_module_pipe("p3headlessgl" if headless else "pandagl")
    if pipe is not None and pipe.is_valid():
        return pipe
    if offscreen:
        raise UserError(
            "no OpenGL driver can draw here (on Debian or Ubuntu: "
            "sudo apt install libegl-mesa0 libgl1-mesa-dri)"
        )
    raise NoScreenError("there is no screen to open a window on")


def _default_size(pipe: GraphicsPipe, offscreen: bool) -> tuple[int, int]:
    across, down = pipe.get_display_width(), pipe.get_display_height()
    if offscreen or not across:
        return WIDTH, HEIGHT
    scale = SHARE_OF_DESKTOP * min(across / WIDTH, down / HEIGHT)
    return round(WIDTH * scale), round(HEIGHT * scale)
