"""Offscreen pictures. A buffer is idle except while `draw_buffers` draws it."""

import ctypes
import sys
from collections.abc import Collection

from panda3d.core import FrameBufferProperties, GraphicsBuffer, GraphicsOutput, Texture

BEFORE_THE_WINDOW = -10
"""The sort order of buffers. One drawn after the window would show there a frame late."""

Size = tuple[int, int]
UNUSED: Size = 1, 1
"""The size of a buffer that is not needed just now, so that it holds no memory."""


def make_buffer(
    window: GraphicsOutput,
    name: str,
    size: Size,
    *,
    depth: bool = True,
    smooth: bool = False,
    to_ram: bool = False,
) -> GraphicsBuffer:
    """Make an idle offscreen buffer of `size` pixels, which draws into a texture of its own.

    `smooth` turns anti-aliasing on, and `to_ram` copies each frame to main memory.
    """
    frame = FrameBufferProperties()
    frame.set_rgb_color(True)
    frame.set_rgba_bits(8, 8, 8, 8)
    frame.set_depth_bits(24 if depth else 0)
    frame.set_multisamples(4 if smooth else 0)
    picture = Texture(name)
    buffer = window.make_texture_buffer(name, *size, picture, to_ram, frame)
    assert isinstance(buffer, GraphicsBuffer), "OpenGL 3.2 always has framebuffer objects"
    buffer.sort, buffer.active = BEFORE_THE_WINDOW, False
    buffer.set_clear_depth_active(depth)
    picture.wrap_u = picture.wrap_v = Texture.WM_clamp
    return buffer


def blank_texture(name: str) -> Texture:
    """Return a texture of one clear, black pixel."""
    picture = Texture(name)
    picture.setup_2d_texture(1, 1, Texture.T_unsigned_byte, Texture.F_rgba)
    picture.set_ram_image(bytes(4))
    picture.wrap_u = picture.wrap_v = Texture.WM_clamp
    picture.minfilter = picture.magfilter = Texture.FT_nearest
    return picture


def size_of(output: GraphicsOutput) -> Size:
    return output.get_x_size(), output.get_y_size()


def resize(buffer: GraphicsBuffer, size: Size) -> None:
    """Give a buffer this size, unless it has it already."""
    if size_of(buffer) != size:
        buffer.set_size(*size)


def release(window: GraphicsOutput, buffer: GraphicsBuffer) -> None:
    """Free a buffer's memory until it is next resized."""
    if size_of(buffer) == UNUSED:
        return
    buffer.set_size(*UNUSED)
    # Panda3D resizes a buffer only as it draws it.
    regions = list(buffer.active_display_regions)
    for region in regions:
        region.active = False
    draw_buffers(window, [buffer])
    for region in regions:
        region.active = True
    if sys.platform == "linux":
        # A software driver's pictures are in the C heap, which would keep the holes they leave.
        ctypes.CDLL(None).malloc_trim(0)


def draw_buffers(window: GraphicsOutput, buffers: Collection[GraphicsOutput]) -> None:
    """Draw these buffers now, in their sort order, and leave the window as it is."""
    graphics = window.get_engine()
    graphics.open_windows()
    if shown := window.is_active():
        window.active = False
    for buffer in buffers:
        buffer.active = True
    graphics.render_frame()
    for buffer in buffers:
        buffer.active = False
    if shown:
        window.active = True
