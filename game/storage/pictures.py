"""Saving a picture."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from panda3d.core import PNMImage, StringStream, Texture

from game.storage.files import write_atomically


def save_picture(pixels: NDArray[np.uint8], path: Path) -> None:
    """Height x width x RGB, top row first, as a PNG or JPEG by the name's ending."""
    write_atomically(path, encode_picture(pixels, path.suffix))


def encode_picture(pixels: NDArray[np.uint8], suffix: str) -> bytes:
    texture, picture, file = Texture(), PNMImage(), StringStream()
    texture.setup_2d_texture(
        pixels.shape[1], pixels.shape[0], Texture.T_unsigned_byte, Texture.F_rgb
    )
    texture.set_ram_image_as(pixels[::-1].tobytes(), "RGB")
    texture.store(picture)
    picture.write(file, f"picture{suffix.lower()}")
    return file.data
