"""Cut the two bundled fonts from their sources. Needs fonttools.

    python ui/fonts/build.py lilita-one-latin-400-normal.woff NotoSansCJK-Bold.ttc

The first is in the npm package @fontsource/lilita-one 5.3.0, the second in Debian's
fonts-noto-cjk. Both subsets get new names, as their licence asks.
"""

import argparse
from contextlib import suppress
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FOLDER = Path(__file__).parent
TRADITIONAL_CHINESE_FACE = 3
NAME_RECORDS = (1, 3, 4, 6, 16)

LATIN = range(0x20, 0x100)
# What people may type into a name, or find printed on a key.
OTHER_SCRIPTS = (
    range(0xA0, 0x250),  # accented Latin
    range(0x370, 0x460),  # Greek and Cyrillic
    range(0x1EA0, 0x1F00),  # Vietnamese
    range(0x2010, 0x2030),  # punctuation
    range(0x2190, 0x2194),  # arrows
    range(0x3000, 0x3130),  # CJK punctuation, kana and Bopomofo
    range(0xFF01, 0xFF5F),  # full-width forms
)
# All of Big5, since names often use its rarer characters; the common simplified ones; and Hangul.
CHARACTER_SETS = (
    ("big5", range(0xA440, 0xF9D6)),
    ("gb2312", range(0xB0A1, 0xD7FA)),
    ("euc_kr", range(0xB0A1, 0xC8FF)),
)


def east_asian() -> list[int]:
    found = []
    for encoding, codes in CHARACTER_SETS:
        for code in codes:
            with suppress(UnicodeDecodeError):
                found.append(ord(code.to_bytes(2, "big").decode(encoding)))
    return found


def cut(font: TTFont, characters: list[int], name: str, file_name: str) -> None:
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
    parser.add_argument("lilita", type=Path)
    parser.add_argument("noto", type=Path)
    args = parser.parse_args()
    cut(TTFont(args.lilita, recalcTimestamp=False), list(LATIN), "DualFistLatin", "latin.otf")
    noto = TTFont(args.noto, fontNumber=TRADITIONAL_CHINESE_FACE, recalcTimestamp=False)
    others = [code for script in OTHER_SCRIPTS for code in script]
    cut(noto, others + east_asian(), "DualFistHan", "han.otf")


if __name__ == "__main__":
    main()
