"""What the career says. Each rival's own words are in its file."""

# ruff: noqa: RUF001

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.phrases import Phrase

if TYPE_CHECKING:
    from rules.career.rival import Words

CAREER = Phrase("Career", "生涯")
ABOUT_CAREER = Phrase("Spot their habits and win belts.", "看穿對手，贏得腰帶。")
GO_ON = Phrase("Go on", "繼續")
CIRCUITS = {
    "bronze": Phrase("Bronze circuit", "銅級巡迴賽"),
    "silver": Phrase("Silver circuit", "銀級巡迴賽"),
    "gold": Phrase("Gold circuit", "金級巡迴賽"),
    "champion": Phrase("Champions' circuit", "冠軍巡迴賽"),
    "home": Phrase("Home circuit", "自製巡迴賽"),
}
BELTS = {
    "bronze": Phrase("BRONZE BELT!", "銅腰帶！"),
    "silver": Phrase("SILVER BELT!", "銀腰帶！"),
    "gold": Phrase("GOLD BELT!", "金腰帶！"),
    "champion": Phrase("CHAMPION!", "總冠軍！"),
    "home": Phrase("HOME BELT!", "自製腰帶！"),
}
COACH_SAYS = Phrase("THE COACH'S TIP", "教練的提示")
BLOCK_TO_CLIMB = Phrase("BLOCK MORE TO MOVE UP!", "多擋幾拳才能晉級！")

# A player's page
WINS = Phrase("Wins: {}", "{} 勝")
READING = Phrase("Punches read", "看穿的拳")
THIS_WEEK = Phrase("This week", "這週")
LAST_WEEK = Phrase("Last week", "上週")
BETTER = Phrase("Reads punches better than last week!", "比上週更會看拳！")
SAME = Phrase("Reads punches as well as last week", "看拳和上週差不多")
WORSE = Phrase("Read punches better last week", "上週看拳比較準")


def phrase_of(words: Words) -> Phrase:
    return Phrase(words.en, words.zh)
