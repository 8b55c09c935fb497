"""A file's pictures, decoded and shrunk to fit a budget, and the materials that wear them."""

import struct
from collections.abc import Collection
from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d.core import PNMImage, PNMImageHeader, SamplerState, StringStream, Texture

from game.animation.formats.materials import CLAMP, MIRROR, FileMaterial
from game.animation.quaternions import Floats

Pixels = NDArray[np.uint8]
"""A picture as rows from the top, each pixel with red, green, blue and alpha."""

WIDEST_PICTURE, MOST_PICTURES, MOST_PIXELS_READ = 8192, 256, 600_000_000
KEPT_WIDTHS = 2048, 1024, 512, 256, 128
WHITE = np.full((1, 1, 4), 255, np.uint8)
_WRAPS: dict[int, Any] = {CLAMP: SamplerState.WM_clamp, MIRROR: SamplerState.WM_mirror}


def decode_all(pictures: Collection[bytes], most_pixels: int) -> dict[bytes, Pixels]:
    """Decode PNG, JPEG or WebP files, shrinking the largest until all fit in `most_pixels`.

    No bytes stand for a white picture. Too many pictures, or too large, raise `ValueError`.
    """
    if len(pictures := [each for each in pictures if each]) > MOST_PICTURES:
        raise ValueError(f"{len(pictures)} textures, and the limit is {MOST_PICTURES}")
    sizes = np.reshape([*map(_size, pictures)], (-1, 2))
    if sizes.max(initial=0) > WIDEST_PICTURE:
        raise ValueError(f"a texture is more than {WIDEST_PICTURE} pixels wide")
    if sizes.prod(axis=1).sum() > MOST_PIXELS_READ:
        raise ValueError(f"its textures come to more than {MOST_PIXELS_READ} pixels")
    fitting = (w for w in KEPT_WIDTHS if sizes.clip(max=w).prod(axis=1).sum() <= most_pixels)
    kept = sizes.clip(1, next(fitting, KEPT_WIDTHS[-1])).tolist()
    return {b"": WHITE} | {
        picture: (_decode_webp if _is_webp(picture) else _decode)(picture, *size)
        for picture, size in zip(pictures, kept, strict=True)
    }


def make_texture(pixels: Pixels, wraps: tuple[int, int], blocky: bool) -> Texture:
    """Return pixels as a texture, whose coordinates are measured from its top left."""
    texture, (height, width, _) = Texture("own art"), pixels.shape
    texture.setup_2d_texture(width, height, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.set_ram_image(pixels[..., (2, 1, 0, 3)].tobytes())
    texture.wrap_u, texture.wrap_v = (_WRAPS.get(each, SamplerState.WM_repeat) for each in wraps)
    texture.minfilter = SamplerState.FT_linear_mipmap_nearest
    texture.magfilter = SamplerState.FT_nearest if blocky else SamplerState.FT_linear
    return texture


def look_up(pixels: Pixels, material: FileMaterial, uv: Floats) -> Floats:
    """Return the colour and alpha, from 0 to 1, that a material's picture has at each of `uv`."""
    return np.asarray(pixels[texels_at(pixels.shape, material, uv)] / 255)


def texels_at(
    shape: tuple[int, ...], material: FileMaterial, uv: Floats
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Return the row and column of each of `uv`, in a material's picture of this shape."""
    places = []
    for along, wrap, size in zip(uv.T, material.wraps, shape[1::-1], strict=True):
        inside = {CLAMP: along, MIRROR: 1 - np.abs(along % 2 - 1)}.get(wrap, along % 1)
        places.append((inside * size).clip(0, size - 1).astype(int))
    return places[1], places[0]


def _is_webp(picture: bytes) -> bool:
    return picture.startswith(b"RIFF") and picture[8:12] == b"WEBP"


def _size(picture: bytes) -> tuple[int, int]:
    if _is_webp(picture):
        return _webp_size(picture)
    if not (header := PNMImageHeader()).read_header(
        StringStream(picture), report_unknown_type=False
    ):
        raise ValueError("a texture is not PNG, JPEG or WebP")
    return header.get_x_size(), header.get_y_size()


def _webp_size(picture: bytes) -> tuple[int, int]:
    """Read a WebP file's size from its header, since OpenCV tells it only after decoding."""
    if picture[12:16] == b"VP8X":
        width, height = (int.from_bytes(picture[at : at + 3], "little") for at in (24, 27))
        return width + 1, height + 1
    if picture[12:16] == b"VP8L":
        [bits] = struct.unpack_from("<I", picture, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", picture, 26)
    return width & 0x3FFF, height & 0x3FFF


def _decode(picture: bytes, width: int, height: int) -> Pixels:
    if not (whole := PNMImage()).read(StringStream(picture)):
        raise ValueError("a texture is damaged")
    small, texture = PNMImage(width, height, 4), Texture()
    small.quick_filter_from(whole)
    if not whole.has_alpha():
        small.alpha_fill(1)
    texture.load(small)
    levels = np.frombuffer(texture.get_ram_image_as("RGBA").get_data(), np.uint8)
    return levels.reshape(height, width, 4)[::-1]


def _decode_webp(picture: bytes, width: int, height: int) -> Pixels:
    # Panda3D reads no WebP. OpenCV comes with the camera, and Intel Macs have neither.
    try:
        import cv2
    except ImportError as error:
        raise ValueError("this copy cannot read WebP textures; export them as PNG") from error
    if (whole := cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_UNCHANGED)) is None:
        raise ValueError("a texture is damaged")
    small = cv2.resize(whole, (width, height), interpolation=cv2.INTER_AREA)
    order = cv2.COLOR_BGRA2RGBA if small.shape[2] == 4 else cv2.COLOR_BGR2RGBA
    return np.asarray(cv2.cvtColor(small, order), np.uint8)
