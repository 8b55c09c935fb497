"""Turns a line of text into a distance field, using the bundled fonts."""

import io
import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

import numpy as np
from attrs import evolve, frozen
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from panda3d.core import PNMImage, PNMTextGlyph, PNMTextMaker, Texture

from ui.toolkit.fields import MARGIN, REACH, TEXELS_PER_UNIT, Distances
from ui.toolkit.resources import ROOT, resource

OVERSAMPLING = 6
ROWS = round(1.25 * TEXELS_PER_UNIT) + 2 * MARGIN
BAKED, BAKED_STEP = ROOT / "ui" / "fonts" / "letters.npz", 1 / 1024
TRACKING = 1
"""The texels between letters, so that outlined ones stay apart."""
DEEPEST = 4
"""How many texels into a stroke are measured. Nothing is painted from further in."""
NOT_A_CHARACTER = 0xFFFF
ABOVE = 230
"""Unicode's combining class for an accent over its letter."""
# Chinese breaks best after its punctuation, and else after any character.
STOPS = "\u3001\u3002\uff01\uff09\uff0c\uff1a"
CLAUSE = re.compile(rf".[^{STOPS}]*[{STOPS}]*", re.DOTALL)
WORD = re.compile(rf"(?:[^\s\u3000-\uffef]+|\S)[{STOPS}]*\s*")


@frozen
class Font:
    file: str
    middle: float
    """How far above the baseline the middle of a capital is, in ems."""
    emboldening: float
    scale: float = 1


LATIN = Font("ui/fonts/latin.otf", middle=0.352, emboldening=0)
# Scaled to stand as high as LATIN's capitals and small letters, which they share words with.
CAPITALS = Font("ui/fonts/alphabets.otf", middle=LATIN.middle, emboldening=0.004, scale=0.98)
SMALL_LETTERS = evolve(CAPITALS, scale=0.92)
HAN = Font("ui/fonts/han.otf", middle=0.38, emboldening=0.007)


@cache
def font_for(character: str) -> Font | None:
    """Return the first bundled font that has this character, or None if none has it."""
    fonts = LATIN, CAPITALS if character.isupper() else SMALL_LETTERS, HAN
    return next((font for font in fonts if _holds(font, character)), None)


def can_draw(character: str) -> bool:
    return font_for(character) is not None


def stand_in(character: str) -> str:
    """Return the character if a font has it, or else its letter without the accent, or else "?"."""
    return next(filter(can_draw, (character, unicodedata.normalize("NFD", character)[0], "?")))


@lru_cache(maxsize=2048)
def line_width(text: str) -> float:
    """Return the width of a line of text, in ems."""
    return sum(map(_advance, _letters(text))) / TEXELS_PER_UNIT


@lru_cache(maxsize=256)
def wrap(text: str, room: float) -> tuple[str, ...]:
    """Break text into lines of at most `room` ems, unless a single word is wider."""
    lines = [""]
    for clause in CLAUSE.findall(text):
        for piece in [clause] if line_width(clause) <= room else WORD.findall(clause):
            if lines[-1] and line_width((lines[-1] + piece).rstrip()) > room:
                lines.append("")
            lines[-1] += piece
    return tuple(line.rstrip() for line in lines)


def line_field(text: str) -> Distances:
    """Return a line's distance field, in ems, with the middle of its capitals at the centre."""
    glyphs = [_glyph(letter) for letter in _letters(text)]
    width = sum(glyph.shape[1] - 2 * MARGIN for glyph in glyphs)
    line = np.full((ROWS, width + 2 * MARGIN), REACH, np.float32)
    x = 0
    for glyph in glyphs:
        place = line[:, x : x + glyph.shape[1]]
        np.minimum(place, glyph, out=place)
        x += glyph.shape[1] - 2 * MARGIN
    return line


def _letters(text: str) -> list[str]:
    """Split text into letters, each with any accents that Unicode cannot compose, as in Yoruba."""
    letters: list[str] = []
    for character in unicodedata.normalize("NFC", text):
        if not (letters and unicodedata.combining(character)):
            letters.append(character)
        elif can_draw(character):
            letters[-1] += character
    return letters


def _holds(font: Font, character: str) -> bool:
    maker: Any = _rasteriser(font)
    # Every character that a font lacks gets the same glyph object.
    return bool(maker.get_glyph(ord(character)).this != maker.get_glyph(NOT_A_CHARACTER).this)


def _outline(character: str) -> tuple[Font, PNMTextGlyph]:
    character = stand_in(character)
    font = font_for(character)
    assert font
    return font, _rasteriser(font).get_glyph(ord(character))


@cache
def _rasteriser(font: Font) -> PNMTextMaker:
    maker = PNMTextMaker(resource(font.file), 0)
    maker.set_scale_factor(1)  # We oversample already, and its own doubling is slow.
    maker.set_pixel_size(TEXELS_PER_UNIT * OVERSAMPLING * font.scale)
    return maker


@cache
def _advance(letter: str) -> int:
    baked = _baked(letter)
    return _traced_advance(letter) if baked is None else baked.shape[1] - 2 * MARGIN


def _traced_advance(letter: str) -> int:
    return round(_outline(letter[0])[1].get_advance() / OVERSAMPLING) + TRACKING


@cache
def _glyph(letter: str) -> Distances:
    """Return a letter's distance field. Tracing takes 10 ms, so the commonest are shipped ready."""
    baked = _baked(letter)
    return trace_glyph(letter) if baked is None else baked * np.float32(BAKED_STEP)


@cache
def _baked(letter: str) -> Distances | None:
    return _baked_file().get(str(ord(letter))) if len(letter) == 1 else None


@cache
def _baked_file() -> Any:
    return np.load(io.BytesIO(BAKED.read_bytes()))


def trace_glyph(letter: str) -> Distances:
    """Compute a letter's distance field from its font, with any accents that follow it."""
    font, glyph = _outline(letter[0])
    columns = _traced_advance(letter) + 2 * MARGIN
    image = PNMImage(columns * OVERSAMPLING, ROWS * OVERSAMPLING, 1)
    baseline = round((ROWS / 2 + font.middle * TEXELS_PER_UNIT) * OVERSAMPLING)
    glyph.place(image, MARGIN * OVERSAMPLING, baseline, (1, 1, 1, 1))
    top = glyph.get_top()
    for accent in letter[1:]:
        _, mark = _outline(accent)
        left = (image.get_x_size() - mark.get_width()) // 2 - mark.get_left()
        # The font has its accents at the height for an x.
        rise = 0
        if unicodedata.combining(accent) == ABOVE:
            rise = max(0, top - _outline("x")[1].get_top())
            top = mark.get_top() + rise
        mark.place(image, left, baseline - rise, (1, 1, 1, 1))
    texture = Texture()
    texture.load(image)
    grey = np.frombuffer(texture.get_ram_image().get_data(), np.uint8)
    inside = grey.reshape(ROWS * OVERSAMPLING, -1)[::-1] > 127
    signed = _distance_to(inside, MARGIN + 1) - _distance_to(~inside, DEEPEST)
    return (signed / (TEXELS_PER_UNIT * OVERSAMPLING) - font.emboldening).astype(np.float32)


def _distance_to(pixels: NDArray[np.bool_], most_texels: int) -> Distances:
    """Return each texel's distance to the nearest set pixel, by columns first and then by rows."""
    far = most_texels * OVERSAMPLING
    texels = slice(OVERSAMPLING // 2, None, OVERSAMPLING)
    row = np.arange(len(pixels), dtype=np.int16)[:, None]
    above = row - np.maximum.accumulate(np.where(pixels, row, -far))
    below = np.minimum.accumulate(np.where(pixels, row, len(pixels) + far)[::-1])[::-1] - row
    vertical = np.minimum(above, below)[texels].astype(np.float32) ** 2
    padded = np.pad(vertical, ((0, 0), (far, far)), constant_values=far**2)
    nearby = sliding_window_view(padded, 2 * far + 1, axis=1)[:, texels]
    sideways = np.arange(-far, far + 1, dtype=np.float32) ** 2
    distances: Distances = np.maximum(np.sqrt((nearby + sideways).min(axis=2)) - 0.5, 0)
    return distances
