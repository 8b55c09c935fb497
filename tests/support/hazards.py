"""Things that flash unless the limiter stops them."""

import io
from contextlib import closing, contextmanager
from itertools import cycle

import numpy as np
from PIL import Image

from game.modes.registry import all_beasts
from game.platform.folders import home
from game.render.quality import Quality
from game.render.renderer import Renderer
from tests.support.strangers import HUMAN_BONES, Stranger, write_scenery
from ui.toolkit.canvas import HEIGHT, WIDTH, Rect
from ui.toolkit.paint import Paint

WHITE, BLACK = (1, 1, 1), (0, 0, 0)


def strobe():
    """A stand-in for a `draw` method, which covers the canvas in black and white by turns."""
    colours = cycle(("#000000", "#FFFFFF"))
    return lambda _, pen: pen.tint(Rect(0, 0, WIDTH, HEIGHT), Paint(next(colours)))


def write_striped_arena(folder):
    """The floor, and the wall behind each fighter, have stripes 1.2 m wide."""
    boxes = []
    for number, colour in zip(range(-4, 5), cycle((BLACK, WHITE))):
        boxes.append(((1.2 * number, 0, -0.1), (1.2, 8, 0.2), colour))
        boxes += [((1.2 * number, y, 3), (1.2, 0.2, 6), colour) for y in (-4, 4)]
    write_scenery(folder / "arenas" / "hall.glb", *boxes)


def write_white_character(folder):
    """It is broad, with a large head, and takes the place of the body "male"."""
    file = Stranger().add_armature("mixamo")
    for bone in HUMAN_BONES:
        file.add_box(bone, (0.2, 0.2, 0.25) if "." in bone else (0.5, 0.3, 0.4), colour=WHITE)
    file.save(folder / "characters" / "male.glb")


def stripes(pairs, dark=0, light=255, upright=True):
    """A PNG with this many pairs of stripes."""
    row = np.where(np.arange(256) * pairs // 128 % 2, light, dark).astype(np.uint8)
    pixels, png = np.tile(row, (256, 1)), io.BytesIO()
    Image.fromarray(pixels if upright else pixels.T).convert("RGB").save(png, "PNG")
    return png.getvalue()


ART = {"striped arena": write_striped_arena, "white character": write_white_character}


@contextmanager
def renderer_with(art, engine):
    """A renderer with one of `ART`."""
    ART[art](home())
    with closing(Renderer(engine, all_beasts(), Quality.LOW)) as renderer:
        yield renderer
