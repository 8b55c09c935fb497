"""Saving a picture."""

import struct
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from panda3d.core import PNMImage, StringStream, Texture

from game.storage.outputs import FRAME, Output

PNG_HEADER_BYTES = 33


def save_picture(pixels: NDArray[np.uint8], path: Path, kind: Output = FRAME) -> None:
    """Save pixels (height x width x RGB, top row first) as a PNG or JPEG, by the name's ending."""
    kind.write(path, encode_picture(pixels, path.suffix, kind.name))


def encode_picture(pixels: NDArray[np.uint8], suffix: str, comment: str = "") -> bytes:
    texture, picture, file = Texture(), PNMImage(), StringStream()
    texture.setup_2d_texture(
        pixels.shape[1], pixels.shape[0], Texture.T_unsigned_byte, Texture.F_rgb
    )
    texture.set_ram_image_as(pixels[::-1].tobytes(), "RGB")
    texture.store(picture)
    picture.set_comment(comment)
    picture.write(file, f"picture{suffix.lower()}")
    return _with_comment(file.data, comment) if suffix.lower() == ".png" else file.data


def _with_comment(png: bytes, comment: str) -> bytes:
    """Add a comment to a PNG, since Panda3D writes comments only to JPEGs."""
    text = b"Comment\0" + comment.encode()
    chunk = struct.pack(f">I4s{len(text)}sI", len(text), b"tEXt", text, crc32(b"tEXt" + text))
    return png[:PNG_HEADER_BYTES] + chunk + png[PNG_HEADER_BYTES:]
