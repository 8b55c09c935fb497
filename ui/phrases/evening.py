"""What the game says of rounds, champions, best moments and prizes."""

# ruff: noqa: RUF001

from rules.versus.rivalry import Matchup
from ui.phrases import Phrase

ROUND = Phrase("Round {}", "第 {} 回合")
FINAL_ROUND = Phrase("Final round", "決勝回合")
WINS_ROUND = Phrase("{} wins round {}", "{} 拿下第 {} 回合")
CHAMPION = Phrase("{} IS CHAMPION!", "{} 是冠軍！")
NEW_SERIES = Phrase("Play again!", "再比一場！")
DETAILS = Phrase("Details", "詳細成績")

BEST_MOMENTS = Phrase("Best moments", "精彩重播")
THE_FINISH = Phrase("The finish", "決勝瞬間")
WHOLE_MATCH = Phrase("Whole match", "完整重播")

PRIZE = Phrase("A prize!", "得到獎品！")
WEAR = Phrase("Wear it!", "換上！")
NOT_NOW = Phrase("Not now", "下次再說")

WHO_IS_SMALLER = Phrase("Who needs a hand?", "要讓誰一點？")
EVEN = Phrase("Evenly matched", "實力相當")
MATCHUPS = {
    Matchup.YOUNGER_CHILD: Phrase("Younger against older", "小的對大的"),
    Matchup.CHILD: Phrase("Child against adult", "小孩對大人"),
    Matchup.SMALL_CHILD: Phrase("Small child against adult", "幼兒對大人"),
}
TEN_STEPS = Phrase("Ten steps", "自己調整")
