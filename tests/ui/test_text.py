"""Every word on every screen, in both languages."""

import itertools
import math
import re
import string
from contextlib import closing

import numpy as np
import pytest
from attrs import asdict

from tests.support import needs, tour
from tests.support.lettering import afresh
from tests.support.places import ROOT
from ui import phrases
from ui.hud.legend import KEY_NAMES
from ui.phrases import Language, Phrase
from ui.phrases import boss as boss_phrases
from ui.phrases import camera as camera_phrases
from ui.phrases import motion as motion_phrases
from ui.phrases import players as player_phrases
from ui.phrases import playtest as playtest_phrases
from ui.phrases import quiz as quiz_phrases
from ui.phrases import retuning as retune_phrases
from ui.phrases import training as training_phrases
from ui.phrases import wrists as band_phrases
from ui.toolkit.canvas import HEIGHT, WIDTH, Rect
from ui.toolkit.lettering import (
    BAKED,
    BAKED_STEP,
    can_draw,
    line_width,
    stand_in,
    trace_glyph,
    wrap,
)
from ui.toolkit.paint import Paint
from ui.toolkit.pen import CENTRE, Pen

SMALLEST = 17
"""Pixels of the canvas to the em: 11 in a window of 1280x720."""

each_language = pytest.mark.parametrize("language", Language)


def catalogue():
    modules = (
        phrases,
        band_phrases,
        motion_phrases,
        camera_phrases,
        playtest_phrases,
        quiz_phrases,
        boss_phrases,
        retune_phrases,
        player_phrases,
        training_phrases,
    )
    for value in itertools.chain(*(vars(module).values() for module in modules)):
        value = asdict(value, recurse=False) if isinstance(value, band_phrases.Wording) else value
        value = tuple(value.values()) if isinstance(value, dict) else value
        members = value if isinstance(value, tuple) else [value]
        yield from (member for member in members if isinstance(member, Phrase))


class Proofreader(Pen):
    """Draws nothing but the words, in plain white, and notes where each line lies."""

    def box(self, *_, **__):
        pass

    frame = tint = icon = picture = box
    keep = afresh

    def read(self, scene):
        self.found = []
        with self.page():
            scene.draw(self)
        return self.found

    def text(self, words, x, y, size, paint, align=CENTRE, room=math.inf, slant=0):
        super().text(words, x, y, size, Paint("#FFFFFF"), align, room, slant)
        full, (origin, turn, alpha) = self.text_width(words, size), self._frames[-1]
        if full and not self._mask_text and alpha == 1 and abs(turn) > 0:
            width = min(full, room)
            centre = origin + turn * complex(x + (CENTRE - align) * width, y)
            em = abs(turn) * size * width / full
            rect = Rect.around(centre.real, centre.imag, abs(turn) * width, em * 0.9)
            self.found.append((self._spell(words), rect, em))


def white_of(engine):
    """One channel of the last frame. A whole screenshot at 2160p takes longer than drawing it."""
    picture = engine.window.get_screenshot()
    pixels = np.frombuffer(picture.get_ram_image(), np.uint8)
    return pixels.reshape(picture.y_size, picture.x_size, -1)[::-1, :, 0].copy()


def overlap(first, second):
    return all(
        abs(a - b) < (extent + other) / 2 - 4
        for a, b, extent, other in zip(
            first.centre,
            second.centre,
            (first.width, first.height),
            (second.width, second.height),
            strict=True,
        )
    )


def test_the_fonts_hold_every_character_that_the_game_uses():
    words = [phrase.spelled(language) for phrase in catalogue() for language in Language]
    names = "陳怡君 林冠廷 張詠晴 王堉 张伟 김민준 さくら ㄅㄆㄇ José Zoë Nguyễn Мария"
    used = set("".join([*words, *KEY_NAMES.values(), names]))
    assert len(words) > 200
    assert [each for each in used if not can_draw(each)] == []


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Łukasz",
            "Győző",
            "Dvořák",
            "Ștefan",
            "I\u015f\u0131l",
            "Þórður",
            "Ēriks",
            "Ka\u02bbiulani",
            "D\u2019Arcy",
        ),
        *(
            "Ọlọ́run",
            "Ɓello",
            "Νίκος",
            "Їжак",
            "Ђорђе",
            "Әсел",
            "Արամ",
            "ნინო",
            "髙橋",
            "王喆",
            "邱垚",
        ),
    ],
)
def test_ordinary_names_are_drawn_with_their_own_letters(name):
    assert all(map(can_draw, name))


@pytest.mark.parametrize(("letter", "plain"), [("Ł", "L"), ("ő", "ö"), ("ř", "r"), ("ọ́", "ọ")])
def test_an_accent_shows(letter, plain):
    assert not np.array_equal(trace_glyph(letter), trace_glyph(plain))
    assert trace_glyph(letter).min() < 0


def test_a_character_that_the_fonts_lack_has_a_stand_in_and_is_never_a_box():
    assert "".join(map(stand_in, "Dvořák🥊")) == "Dvořák?"
    assert not any(map(can_draw, "🥊\u0e01\x07"))
    assert line_width("🥊") == line_width("?")


def test_both_languages_take_the_same_values():
    def blanks(text):
        return [
            (name, spec) for _, name, spec, _ in string.Formatter().parse(text) if name is not None
        ]

    assert [each for each in catalogue() if blanks(each.english) != blanks(each.chinese)] == []


def test_lines_break_between_words_and_never_before_chinese_punctuation():
    assert wrap("one two three", line_width("one two")) == ("one two", "three")
    assert wrap("一，二三", line_width("一二三")) == ("一，", "二三")  # noqa: RUF001
    assert wrap("一二三，四", line_width("一二三")) == ("一二", "三，四")  # noqa: RUF001


def test_the_pen_is_the_only_door_for_text():
    sources = [path for package in ("game", "ui") for path in (ROOT / package).rglob("*.py")]
    lettering = re.compile(r"line_field|TextNode|TextMaker|direct\.gui")
    writers = {path.name for path in sources if lettering.search(path.read_text("utf-8"))}
    assert writers == {"lettering.py", "pen.py"}


@each_language
@pytest.mark.parametrize("size", [(1280, 720), (3840, 2160)], ids=["720p", "2160p"])
@pytest.mark.usefixtures("canvas_only")
def test_no_text_is_missing_clipped_crowded_or_tiny(arcade, engine, language, size):
    engine.resize(*size)
    scale = size[0] / WIDTH
    with closing(Proofreader(engine.canvas, language)) as pen:
        for screen in itertools.chain(tour.pages(arcade), tour.match_states(arcade)):
            lines = pen.read(arcade.scene)
            engine.draw()
            ink = white_of(engine)
            assert lines, screen
            for text, rect, em in lines:
                place = f"{screen}: {text}"
                assert em >= SMALLEST, place
                assert 0 <= rect.x <= WIDTH - rect.width, place
                assert 0 <= rect.y <= HEIGHT - rect.height, place
                # Both ends must show. A tilted line's ends lie a little above and below its box.
                top = max(0, rect.y - em / 4)
                band = ink[int(top * scale) : int((top + 1.4 * em) * scale)]
                for left in (rect.x, rect.x + rect.width - min(em, rect.width)):
                    assert band[:, int(left * scale) : int((left + em) * scale)].max() > 128, place
            for (text, rect, _), (other, its_rect, _) in itertools.combinations(lines, 2):
                assert not overlap(rect, its_rect), f"{screen}: {text} and {other}"


@pytest.mark.parametrize("height", [720, 2160])
@pytest.mark.usefixtures("canvas_only")
def test_letters_have_edges_one_pixel_wide_at_any_size(engine, height):
    engine.resize(height * 16 // 9, height)
    with closing(Pen(engine.canvas, Language.ENGLISH)) as pen:
        with pen.page():
            pen.text("H", 960, 540, 200, Paint("#FFFFFF"))
        engine.draw()
        row = engine.screenshot()[height * 500 // 1080, :, 0]
    assert np.count_nonzero(np.diff(row > 128)) == 4
    assert np.count_nonzero((row > 16) & (row < 240)) <= 4


@pytest.mark.parametrize("letter", "A8g!")
def test_the_baked_letters_are_the_fonts(letter):
    needs.linux("they are baked with that wheel's FreeType, and others round differently")
    with np.load(BAKED) as baked:
        assert np.abs(baked[str(ord(letter))] * BAKED_STEP - trace_glyph(letter)).max() < BAKED_STEP
