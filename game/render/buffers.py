"""Offscreen pictures."""

from panda3d.core import FrameBufferProperties, GraphicsOutput, Texture

from game.platform.engine import Engine

SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
BEFORE_THE_WINDOW = -10
"""The sort order of buffers. One drawn after the window would show there a frame late."""


def draws_in_software(engine: Engine) -> bool:
    """Return whether OpenGL is running on the processor, and not on a graphics card."""
    renderer = engine.window.get_gsg().get_driver_renderer().lower()
    return any(name in renderer for name in SOFTWARE_RENDERERS)


def make_buffer(
    engine: Engine, picture: Texture, size: tuple[int, int], smooth: bool, to_ram: bool = False
) -> GraphicsOutput:
    """Make an offscreen buffer of `size` pixels that draws into the texture `picture`.

    `smooth` turns anti-aliasing on, and `to_ram` copies each frame to main memory.
    """
    frame = FrameBufferProperties()
    frame.set_rgb_color(True)
    frame.set_rgba_bits(8, 8, 8, 8)
    frame.set_depth_bits(24)
    frame.set_multisamples(4 if smooth else 0)
    buffer = engine.window.make_texture_buffer(picture.name, *size, picture, to_ram, frame)
    buffer.sort = BEFORE_THE_WINDOW
    picture.wrap_u = picture.wrap_v = Texture.WM_clamp
    return buffer


def draw_only(engine: Engine, buffer: GraphicsOutput) -> None:
    """Draw one buffer now, leaving the window and every other buffer as they are."""
    graphics = engine.outputs
    graphics.open_windows()
    others = [output for output in graphics.windows if output.is_active() and output != buffer]
    for output in others:
        output.set_active(False)
    buffer.set_active(True)
    graphics.render_frame()
    buffer.set_active(False)
    for output in others:
        output.set_active(True)
