"""Cut the three bundled fonts from their sources. Needs fonttools.

    python -m models.workshop.fonts.subset FOLDER

FOLDER holds the files named below. Lilita One is in the npm package @fontsource/lilita-one 5.3.0,
and the rest in Debian 12's fonts-noto-extra and fonts-noto-cjk. The subsets get new names, as their
licence asks.
"""

import argparse
from contextlib import suppress
from pathlib import Path

from fontTools import subset
from fontTools.merge import Merger, Options
from fontTools.ttLib import TTFont

FOLDER = Path(__file__).parents[3] / "ui" / "fonts"
LILITA = "lilita-one-latin-400-normal.woff"
NOTO = [f"NotoSans{script}-SemiCondensedBlack.ttf" for script in ("", "Armenian", "Georgian")]
NOTO_CJK, TRADITIONAL_CHINESE_FACE = "NotoSansCJK-Bold.ttc", 3
NAME_RECORDS = (1, 3, 4, 6, 16)

LATIN = range(0x20, 0x100)
# What people may type into a name, or find printed on a key.
ALPHABETS = (
    range(0xA0, 0x370),  # extended Latin, modifier letters and combining accents
    range(0x370, 0x590),  # Greek, Cyrillic and Armenian
    range(0x10A0, 0x1100),  # Georgian
    range(0x1C90, 0x1CC0),  # its capitals
    range(0x1E00, 0x2000),  # more Latin, with Vietnamese, and more Greek
    range(0x2018, 0x201A),  # apostrophes, which are a whole em wide in the Chinese font
    range(0x2C60, 0x2C80),  # Latin for African languages and others
    range(0xA720, 0xA800),
)
EAST_ASIAN = (
    range(0x2010, 0x2030),  # punctuation
    range(0x2190, 0x2194),  # arrows
    range(0x3000, 0x3130),  # CJK punctuation, kana and Bopomofo
    range(0x4E00, 0xA000),  # the main block of Han, since names often use rare characters
    range(0xFF01, 0xFFA0),  # full-width forms and half-width kana
    [0x20BB7],  # in Japanese surnames, though in no character set below
)
# The Han characters of Hong Kong and Japan that lie outside that block, and the common Hangul.
CHARACTER_SETS = (
    ("big5hkscs", range(0x8740, 0xFEFF)),
    ("cp932", range(0xFA5C, 0xFC4C)),
    ("euc_kr", range(0xB0A1, 0xC8FF)),
)


def east_asian() -> list[int]:
    """Return the code points that the East Asian font keeps."""
    found = [code for script in EAST_ASIAN for code in script]
    for encoding, codes in CHARACTER_SETS:
        for code in codes:
            with suppress(UnicodeDecodeError):
                characters = code.to_bytes(2, "big").decode(encoding)
                found += [ord(each) for each in characters if each.isalpha() and each >= "\u3400"]
    return found


def alphabets(sources: list[Path]) -> TTFont:
    """Merge the source fonts into one."""
    font = Merger(Options(drop_tables=["GDEF", "GPOS", "GSUB"])).merge(sources)
    # So that the same sources give the same file.
    font.recalcTimestamp = False
    font["head"].created = font["head"].modified = TTFont(sources[0])["head"].modified
    return font


def cut(font: TTFont, characters: list[int], name: str, file_name: str) -> None:
    """Cut `font` down to these code points, rename it `name`, and save it in `ui/fonts`."""
    subsetter = subset.Subsetter(
        subset.Options(hinting=False, layout_features=[], notdef_outline=True, name_IDs=["*"])
    )
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    for record in font["name"].names:
        if record.nameID in NAME_RECORDS:
            record.string = name
    if "CFF " in font:
        font["CFF "].cff.fontNames = [name]
    font.flavor = None
    font.save(FOLDER / file_name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    cut(TTFont(folder / LILITA, recalcTimestamp=False), list(LATIN), "DualFistLatin", "latin.otf")
    letters = [code for script in ALPHABETS for code in script]
    cut(alphabets([folder / name for name in NOTO]), letters, "DualFistAlphabets", "alphabets.otf")
    han = TTFont(folder / NOTO_CJK, fontNumber=TRADITIONAL_CHINESE_FACE, recalcTimestamp=False)
    cut(han, east_asian(), "DualFistHan", "han.otf")


if __name__ == "__main__":
    main()
